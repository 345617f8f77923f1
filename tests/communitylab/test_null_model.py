from collections import Counter

import networkx as nx
import numpy as np
import pytest
from graphs import correlations, merged, planted, small_graphs
from hypothesis import given, settings
from scipy import stats

import communitylab as cl


def weights_of(G):
    return sorted(weight for *_, weight in G.edges(data="weight"))


def with_weights(G, draw):
    weights = draw(np.random.default_rng(0), G.number_of_edges()).tolist()
    nx.set_edge_attributes(G, dict(zip(G.edges, weights, strict=True)), "weight")
    return G


@settings(derandomize=True, deadline=None, max_examples=50)
@given(small_graphs())
def test_the_null_model_keeps_degrees_weights_and_loops(G):
    G, null = merged(G), cl.null_model(G)
    assert dict(null.degree) == dict(G.degree)
    assert set(nx.nodes_with_selfloops(null)) == set(nx.nodes_with_selfloops(G))
    assert weights_of(null) == pytest.approx(weights_of(G))


@pytest.mark.parametrize(("inside", "between"), [(0.3, 0), (1, 0.6)], ids=["sparse", "dense"])
def test_rewiring_leaves_no_trace_of_the_communities(inside, between):
    G, communities = planted(4, 40, inside, between)
    null = cl.null_model(G)
    assert dict(null.degree) == dict(G.degree)
    assert cl.modularity(null, communities) == pytest.approx(0, abs=0.03)


def test_rewiring_draws_every_graph_with_these_degrees_equally_often():
    G = nx.disjoint_union(nx.path_graph(4), nx.path_graph(2))
    drawn = Counter(frozenset(cl.null_model(G, seed=seed).edges) for seed in range(360))
    # The two nodes of degree 2 are on one path (12 ways) or on one each (6 ways).
    assert len(drawn) == 18
    assert stats.chisquare(list(drawn.values())).pvalue > 0.01


@pytest.mark.parametrize("density", [0.1, 1])
def test_a_weighted_network_keeps_its_strengths(density):
    G = nx.gnp_random_graph(100, density, seed=1)
    G.add_weighted_edges_from((u, v, (1 + u) * (1 + v) % 7 + u + v + 1) for u, v in G.edges)

    def errors(null):
        return np.abs([null.degree(v, "weight") / G.degree(v, "weight") - 1 for v in G])

    assert errors(cl.null_model(G)).mean() < 0.05
    assert errors(cl.null_model(G, kind="degree")).mean() > 0.2


def thresholded(matrix, threshold):
    return nx.from_numpy_array(np.where(matrix > threshold, matrix, 0))


NETWORKS = {
    "unweighted": (cl.datasets.karate(), "degree"),
    "counts": (nx.les_miserables_graph(), "strength"),
    "scores": (
        with_weights(planted(4, 20, 0.5, 0.05)[0], lambda r, m: r.uniform(0.4, 1, m)),
        "strength",
    ),
    "weak scores": (
        with_weights(planted(4, 20, 0.5, 0.05)[0], lambda r, m: r.uniform(0.2, 0.5, m)),
        "strength",
    ),
    "fibre shares": (
        with_weights(nx.complete_graph(40), lambda r, m: r.lognormal(-6, 1.5, m)),
        "strength",
    ),
    "correlations": (nx.from_numpy_array(correlations(0, 100)), "correlation"),
    "with a diagonal": (nx.from_numpy_array(correlations(0, 20) + np.eye(60)), "correlation"),
    "Fisher's z, positive": (
        thresholded(np.arctanh(correlations(0, 50, blocks=3, shared=2)), 0),
        "correlation",
    ),
    "thresholded by hand": (thresholded(correlations(0, 8), 0.5), "correlation"),
    "filtered, then copied": (
        cl.filter_network(
            nx.from_numpy_array(correlations(0, 100)), strongest=0.1, quiet=True
        ).copy(),
        "correlation",
    ),
}


@pytest.mark.parametrize("name", NETWORKS)
def test_the_kind_follows_the_data(name):
    G, kind = NETWORKS[name]
    assert cl.resolution_scan(G, [1], runs=2, null=True, quality="signed").null.kind == kind


def test_random_correlations_are_filtered_alike_and_as_transitive():
    G = cl.filter_network(nx.from_numpy_array(correlations(1, 8)), threshold=0.4, quiet=True)
    null = cl.null_model(G)
    assert weights_of(null) == weights_of(G)
    assert nx.transitivity(null) == pytest.approx(nx.transitivity(G), abs=0.1)
    assert nx.transitivity(cl.null_model(G, kind="degree")) < nx.transitivity(G) - 0.15


def test_an_unknown_kind_is_refused():
    with pytest.raises(ValueError, match='"strength"'):
        cl.resolution_scan(cl.datasets.karate(), null="weights")
