"""What every algorithm promises, on every kind of graph."""

import copy
import dataclasses
import pickle

import matplotlib.pyplot as plt
import networkx as nx
import numpy as np
import pytest
from graphs import networkx_modularity, shuffled

import communitylab as cl


def karate(name=lambda node: node, kind=nx.Graph, **attributes):
    return kind((name(u), name(v), attributes) for u, v in cl.datasets.karate().edges)


def scan(G, **options):
    return cl.resolution_scan(G, [1, 0], runs=3, null=True, **options)


GRAPHS = {
    "plain": karate(),
    "weighted": nx.karate_club_graph(),
    "strings": karate(lambda node: f"$基因 {node}"),
    "tuples": karate(lambda node: divmod(node, 5)),
    "mixed names": karate(lambda node: (node, str(node), (node, "x"))[node % 3]),
    "directed": nx.gnm_random_graph(20, 90, directed=True, seed=1),
    "parallel": nx.MultiGraph(
        [*karate().edges, *[(0, 33, {"weight": w}) for w in (0.1, 0.2, 0.7)]]
    ),
    "loops": nx.Graph([*karate().edges, (0, 0), (9, 9, {"weight": 5})]),
    "only loops": nx.Graph([(0, 0), (1, 1)]),
    "components": nx.disjoint_union_all([karate(), nx.path_graph(3), nx.empty_graph(2)]),
    "no edges": nx.empty_graph(4),
    "zero weights": karate(weight=0),
    "one edge": nx.path_graph(2),
    "frozen view": karate().subgraph(range(20)),
}
ENSEMBLES = {
    "louvain": lambda G, **options: cl.louvain(G, runs=3, **options),
    "leiden": lambda G, **options: cl.leiden(G, runs=3, **options),
    "consensus": lambda G, **options: cl.consensus(G, runs=5, **options),
    "scan": scan,
}
ALGORITHMS = ENSEMBLES | {
    "kernighan_lin": lambda G, **options: cl.kernighan_lin(G, restarts=2, **options),
    "size_sweep": lambda G, **options: cl.size_sweep(G, restarts=1, **options),
}


@pytest.fixture(autouse=True)
def close_figures():
    yield
    plt.close("all")


def partition_of(result):
    """A result's communities, and the modularity that it gives for them."""
    if isinstance(result, cl.Scan):
        result = result.ensembles[0]
    is_ensemble = isinstance(result, cl.Ensemble)
    return result.communities, result.modularity.max() if is_ensemble else result.modularity


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("kind", GRAPHS)
@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_every_algorithm_on_every_kind_of_graph(algorithm, kind):
    run, G = ALGORITHMS[algorithm], GRAPHS[kind]
    edges = copy.deepcopy(list(G.edges(data=True)))
    result = run(G, seed=3)
    communities, modularity = partition_of(result)

    assert nx.community.is_partition(G, communities)
    assert all(isinstance(community, set) and community for community in communities)
    assert communities == sorted(communities, key=len, reverse=True)
    assert modularity == pytest.approx(networkx_modularity(G, communities))
    assert (result.seed, result.weight) == (3, "weight")
    assert list(G.edges(data=True)) == edges
    assert ("made undirected" in str(result)) == G.is_directed()
    assert "nan" not in str(result).split()
    assert repr(pickle.loads(pickle.dumps(result))) == str(result)
    with pytest.raises(dataclasses.FrozenInstanceError):
        setattr(result, dataclasses.fields(result)[0].name, None)
    values = [getattr(result, field.name) for field in dataclasses.fields(result)]
    assert not any(value.flags.writeable for value in values if isinstance(value, np.ndarray))

    again = run(shuffled(G, 1), seed=3)
    assert (partition_of(again), str(again)) == (partition_of(result), str(result))


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_weights_come_from_the_named_attribute(algorithm):
    run, weighted = ALGORITHMS[algorithm], GRAPHS["weighted"]
    renamed = nx.Graph((u, v, {"score": w}) for u, v, w in weighted.edges(data="weight"))
    assert partition_of(run(renamed, weight="score")) == partition_of(run(weighted))
    assert partition_of(run(weighted, weight=None)) == partition_of(run(GRAPHS["plain"]))


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("G", [nx.Graph(), nx.empty_graph(1), GRAPHS["zero weights"]], ids=str)
@pytest.mark.parametrize("method", [None, nx.community.louvain_communities], ids=["ours", "nx"])
def test_without_weight_every_node_is_alone(G, method):
    own_range = cl.resolution_scan(G, runs=2, method=method)
    assert "No preferred scale" in str(own_range)
    for name in ("louvain", "consensus", "scan"):
        result = ENSEMBLES[name](G, method=method)
        assert partition_of(result) == ([{node} for node in sorted(G)], 0)
        assert "nan" not in str(result).split()


@pytest.mark.filterwarnings("error", "ignore:Glyph")
@pytest.mark.parametrize(("kind", "language"), [("strings", "zh"), ("no edges", "en")])
@pytest.mark.parametrize("algorithm", ENSEMBLES)
def test_results_print_and_plot_in_both_languages(algorithm, kind, language, monkeypatch):
    result = ENSEMBLES[algorithm](GRAPHS[kind])
    monkeypatch.setenv("COMMUNITYLAB_LANG", language)
    assert ("社团" in str(result)) == (language == "zh")
    result.plot().draw_without_rendering()
    figure, ax = plt.subplots()
    assert result.plot(ax=ax) is figure
    assert ax.has_data()


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_a_weight_attribute_that_no_edge_has_is_an_error(algorithm):
    with pytest.raises(ValueError, match=r"'wieght'.*'weight', None"):
        ALGORITHMS[algorithm](GRAPHS["weighted"], weight="wieght")
