import networkx as nx
import pytest

import communitylab as cl
from communitylab.core.provenance import Provenance


@pytest.fixture
def G():
    G = nx.Graph()
    G.add_weighted_edges_from(
        [("a", "b", 0.9), ("b", "c", 0.5), ("c", "d", 0.1), ("d", "e", 0.5), ("a", "e", -0.8)]
    )
    G.add_edge("a", "c", weight=0)
    G.nodes["a"]["lobe"] = "frontal"
    return G


def pairs(G):
    return sorted("".join(sorted(edge)) for edge in G.edges())


def test_negative_and_zero_weights_go_in_plain_sight(G, capsys):
    assert pairs(cl.filter_network(G)) == ["ab", "bc", "cd", "de"]
    assert capsys.readouterr().out.splitlines() == [
        "Dropped 1 edge of negative weight.",
        "Dropped 1 edge of weight 0.",
        "5 nodes, 4 edges, weights from 0.1 to 0.9, connected.",
    ]


@pytest.mark.parametrize(
    ("options", "expected", "nodes"),
    [
        ({"threshold": 0.5}, ["ab", "bc", "de"], 5),
        ({"threshold": -1}, ["ab", "bc", "cd", "de"], 5),
        ({"threshold": 0.5, "largest_component": True}, ["ab", "bc"], 3),
        ({"strongest": 0.25}, ["ab"], 5),
        ({"strongest": 0.5}, ["ab", "bc", "de"], 5),
        ({"strongest": 0.5, "threshold": 0.6}, ["ab"], 5),
    ],
)
def test_what_is_kept(G, options, expected, nodes):
    H = cl.filter_network(G, **options)
    assert (pairs(H), len(H), H.nodes["a"]) == (expected, nodes, {"lobe": "frontal"})


def test_the_original_is_untouched(G):
    before = G.copy()
    H = cl.filter_network(G, threshold=0.5, largest_component=True)
    H["a"]["b"]["weight"] = H.nodes["a"]["lobe"] = 7
    assert nx.utils.graphs_equal(G, before)


def test_a_tie_between_components_does_not_depend_on_order():
    for edges in (["ab", "cd"], ["dc", "ba"]):
        assert set(cl.filter_network(nx.Graph(edges), largest_component=True)) == {"a", "b"}


def test_directed_and_parallel_edges():
    G = nx.MultiDiGraph([(1, 2, {"w": 3}), (1, 2, {"w": 1}), (3, 2, {"w": 3}), (4, 5, {"w": 3})])
    H = cl.filter_network(G, threshold=2, weight="w", largest_component=True)
    assert list(H.edges(keys=True)) == [(1, 2, 0), (3, 2, 0)]


def test_errors(G):
    with pytest.raises(ValueError, match=r"highest weight is 0\.9"):
        cl.filter_network(G, threshold=700)
    with pytest.raises(ValueError, match="strongest=10"):
        cl.filter_network(G, strongest=10)
    G["c"]["d"]["weight"] = float("nan")
    with pytest.raises(ValueError, match="'c' – 'd'"):
        cl.filter_network(G)


def test_negative_weights_can_stay_and_then_count_by_their_size(G):
    assert pairs(cl.filter_network(G, negative="keep")) == ["ab", "ae", "bc", "cd", "de"]
    for options in ({"threshold": 0.6}, {"strongest": 0.4}):
        H = cl.filter_network(G, negative="keep", **options)
        assert (pairs(H), H["a"]["e"]["weight"]) == (["ab", "ae"], -0.8)
    with pytest.raises(ValueError, match="negative="):
        cl.filter_network(G, negative="flip")


def test_self_loops_go_before_the_share_is_taken(G):
    G.add_edge("b", "b", weight=5)
    assert pairs(cl.filter_network(G, strongest=0.2)) == ["bb"]
    assert pairs(cl.filter_network(G, strongest=0.25, self_loops=False)) == ["ab"]


def test_selection_by_attributes():
    G = nx.Graph()
    G.add_edge("a", "b", type="pp", year=2001.0)
    G.add_edge("b", "c", type="pd", year=2010.0)
    G.add_edge("c", "d")
    assert pairs(cl.filter_network(G, types="pp")) == ["ab"]
    assert pairs(cl.filter_network(G, types=["pp", "pd"], where={"year": 2010})) == ["bc"]
    assert pairs(cl.filter_network(G, where={"year": lambda year: year < 2005})) == ["ab"]
    with pytest.raises(ValueError, match=r"“PP”.*pd, pp"):
        cl.filter_network(G, types="PP")
    with pytest.raises(ValueError, match=r"“Year”.*type, year"):
        cl.filter_network(G, where={"Year": 2001})


def test_the_record_has_the_filters_in_order_and_the_nodes_that_went(G):
    H = cl.filter_network(G, threshold=0.5, largest_component=True)
    record = Provenance.of(cl.filter_network(H, threshold=0.6, largest_component=True))
    kinds = [step.kind for step in record.filters]
    assert kinds == ["negative_dropped", *["threshold", "largest_component"] * 2]
    assert record.removed == ("d", "e", "c")


def test_nodes_left_without_an_edge_can_go_and_the_paragraph_says_so():
    G = nx.Graph([("a", "b", {"weight": 2}), ("b", "c", {"weight": 1})])
    H = cl.filter_network(G, threshold=2, isolated=False)
    assert (list(H), len(G)) == (["a", "b"], 3)
    assert "without any edge were left out (n = 1)" in cl.methods_paragraph(H, cl.leiden(H))
