import math
from decimal import Decimal
from fractions import Fraction

import networkx as nx
import numpy as np
import pytest
from graphs import merged, networkx_modularity, shuffled, small_graphs
from hypothesis import given, settings
from hypothesis import strategies as st

import communitylab as cl
from communitylab.core.network import Network, sorted_nodes

quick = settings(derandomize=True, deadline=None, max_examples=60)


@quick
@given(small_graphs())
def test_the_arrays_hold_the_merged_graph(G):
    network, expected = Network.from_graph(G), merged(G)
    np.testing.assert_allclose(
        nx.to_numpy_array(network.to_graph()), nx.to_numpy_array(expected), rtol=1e-12
    )
    assert network.strengths == pytest.approx([k for _, k in expected.degree(weight="weight")])
    components = cl.to_communities(network.nodes, network.components)
    assert sorted(map(sorted, components)) == sorted(map(sorted, nx.connected_components(expected)))


@quick
@given(small_graphs())
def test_the_order_of_entry_changes_no_bit(G):
    first, second = Network.from_graph(G), Network.from_graph(shuffled(G, 1))
    for name in ("nodes", "starts", "neighbours", "weights", "loops"):
        assert np.array_equal(getattr(first, name), getattr(second, name))


@quick
@given(
    small_graphs(), st.randoms(), st.sampled_from([0, 0.5, 1, 3]), st.sampled_from(["weight", None])
)
def test_modularity_is_networkxs(G, rng, resolution, weight):
    communities = cl.to_communities(list(G), [rng.randrange(3) for _ in G])
    expected = networkx_modularity(G, communities, resolution, weight)
    assert cl.modularity(G, communities, resolution=resolution, weight=weight) == pytest.approx(
        expected
    )


def test_nodes_of_mixed_kinds_have_one_order():
    nodes = [-1, 0.5, np.int64(2), "10", "9", (1, 2), (1, "a"), ("a",), frozenset({1})]
    assert sorted_nodes(reversed(nodes)) == nodes


@pytest.mark.parametrize("value", [True, np.float32(1), np.int8(1), Decimal(1), Fraction(1)])
def test_a_weight_may_be_any_kind_of_number(value):
    assert Network.from_graph(nx.Graph([(0, 1, {"weight": value})])).weights.tolist() == [1, 1]


@pytest.mark.parametrize("value", [-1, -math.inf, math.inf, math.nan, "3", None, [1], 1j, 10**400])
@pytest.mark.parametrize("kind", [nx.Graph, nx.MultiDiGraph])
def test_a_bad_weight_names_its_edge_and_the_remedy(value, kind):
    G = kind([("a", "b", {"weight": 2}), ("b", "c", {"weight": value}), ("c", "d")])
    remedy = "filter_network.*signed" if value == -1 else "weight=None"
    with pytest.raises(ValueError, match=f"'b' – 'c'.*{remedy}"):
        cl.louvain(G)
    assert cl.louvain(G, weight=None, runs=5).communities == [{"a", "b"}, {"c", "d"}]


def test_a_path_is_not_taken_for_a_graph():
    with pytest.raises(TypeError, match="read_network"):
        cl.louvain("edges.csv")


@pytest.mark.parametrize(
    ("communities", "message"),
    [
        ([{0, 1}, {1, 2}], "1 is in more than one"),
        ([{0, 1}], "2 is in no community"),
        ([{0, 1}, {2, 3}], "3, which is not one of the nodes"),
    ],
)
def test_communities_must_be_a_partition(communities, message):
    with pytest.raises(ValueError, match=message):
        cl.modularity(nx.path_graph(3), communities)


def test_karate_has_the_order_that_the_published_figures_depend_on():
    G, expected = cl.datasets.karate(), nx.Graph(nx.karate_club_graph().edges())
    assert [(u, list(G[u])) for u in G] == [(u, list(expected[u])) for u in expected]
    assert not any(attributes for *_, attributes in G.edges(data=True))


@pytest.mark.parametrize("weight", ["combined_score", True], ids=str)
def test_a_weight_that_no_edge_has_is_refused(weight):
    G = nx.karate_club_graph()
    with pytest.raises(ValueError, match=f"No edge has the attribute {weight!r}"):
        cl.kernighan_lin(G, weight=weight)


@pytest.mark.parametrize(
    "wrong",
    [[0, 0], {"a": 0, "b": 0}, cl.louvain(nx.Graph(["ab"]))],
    ids=["labels", "dict", "result"],
)
def test_what_is_no_list_of_communities_gets_the_remedy(wrong):
    with pytest.raises(TypeError, match=r"result\.communities.*to_communities"):
        cl.modularity(nx.Graph(["ab"]), wrong)


def test_labels_of_any_kind_become_communities():
    labels = [None, 1, "1", ("x", 2), ("x", 2)]
    assert cl.to_communities("abcde", labels) == [{"d", "e"}, {"a"}, {"b"}, {"c"}]
    with pytest.raises(ValueError, match="Nodes: 4; labels: 5"):
        cl.to_communities("abcd", labels)


def test_modularity_refuses_a_bad_resolution():
    with pytest.raises(ValueError, match="resolution"):
        cl.modularity(nx.Graph(["ab"]), [{"a", "b"}], resolution=-1)
