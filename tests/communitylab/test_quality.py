from itertools import combinations

import bct
import networkx as nx
import numpy as np
import pytest
from graphs import correlations, signed_graphs
from hypothesis import given, settings

import communitylab as cl


@pytest.mark.parametrize("resolution", [0.5, 1, 1.7])
def test_signed_modularity_is_that_of_the_brain_connectivity_toolbox(resolution):
    matrix = correlations(0, 20, blocks=3)
    np.fill_diagonal(matrix, 0)
    labels, q = bct.modularity_louvain_und_sign(matrix, gamma=resolution, qtype="sta", seed=1)
    G, options = nx.from_numpy_array(matrix), {"quality": "signed", "resolution": resolution}
    theirs = cl.modularity(G, cl.to_communities(list(G), labels), **options)
    if resolution == 1:  # the toolbox reports Q at γ = 1, whichever γ it used
        assert theirs == pytest.approx(q)
    assert cl.leiden(G, runs=10, **options).scores.max() >= theirs - 1e-9


@settings(derandomize=True, deadline=None, max_examples=60)
@given(signed_graphs())
def test_cpm_and_signed_modularity_follow_their_formulas(G):
    communities = cl.to_communities(list(G), [node % 3 for node in G])
    inside = sum(G.subgraph(c).size("weight") for c in communities)
    pairs = sum(1 for c in communities for _ in combinations(c, 2))
    assert cl.modularity(G, communities, quality="cpm", resolution=0.3) == pytest.approx(
        inside - 0.3 * pairs
    )

    sizes, scores = [], []
    for sign in (1, -1):
        H = nx.empty_graph(G)
        H.add_weighted_edges_from(
            (u, v, sign * w) for u, v, w in G.edges(data="weight") if sign * w > 0
        )
        sizes.append(H.size("weight"))
        scores.append(nx.community.modularity(H, communities, resolution=2) if H.edges else 0)
    expected = scores[0] - sizes[1] / (sum(sizes) or 1) * scores[1]
    assert cl.modularity(G, communities, quality="signed", resolution=2) == pytest.approx(expected)


def test_the_best_run_is_the_best_by_the_chosen_quality():
    G = nx.gnm_random_graph(80, 300, seed=1)
    runs = cl.leiden(G, quality="cpm", resolution=0.15)
    assert runs.scores.argmax() != runs.modularity.argmax()
    best = cl.modularity(G, runs.communities, quality="cpm", resolution=0.15)
    assert best == pytest.approx(runs.scores.max())
