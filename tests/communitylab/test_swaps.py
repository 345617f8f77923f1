"""Both searches for the best pair, against brute force."""

import networkx as nx
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from communitylab.bisection import swaps
from communitylab.core.network import Network

RUNNERS = pytest.mark.parametrize("runner", [swaps.sparse_runner, swaps.dense_runner])


def check_pass(G, sides, runner):
    """Replay a pass, comparing each swap with every pair that it could have been."""
    matrix = nx.to_numpy_array(G, nodelist=sorted(G))
    np.fill_diagonal(matrix, 0)
    steps = runner(Network.from_graph(G))(sides)
    assert len(steps.gains) == min(sides.sum(), (~sides).sum())
    sides, free = sides.copy(), np.ones(len(G), dtype=bool)
    for a, b, gain in zip(*steps, strict=True):
        assert free[a] and free[b] and not sides[a] and sides[b]
        d = np.where(sides[:, None] != sides, matrix, -matrix).sum(axis=1)
        gains = (d[:, None] + d - 2 * matrix)[np.ix_(free & ~sides, free & sides)]
        assert gain == pytest.approx(gains.max(), abs=1e-9)
        cut = matrix[np.ix_(sides, ~sides)].sum()
        sides[a], sides[b], free[[a, b]] = True, False, False
        assert gain == pytest.approx(cut - matrix[np.ix_(sides, ~sides)].sum(), abs=1e-9)


@RUNNERS
@settings(derandomize=True, deadline=None, max_examples=200)
@given(
    n=st.integers(2, 24),
    density=st.floats(0, 1),
    weights=st.sampled_from([[1], [0, 1, 2, 9], [0.1, 0.2, 0.3], np.linspace(0.01, 5, 997)]),
    seed=st.integers(0, 10**6),
)
def test_each_swap_is_the_best_pair_and_its_gain_is_real(runner, n, density, weights, seed):
    rng = np.random.default_rng(seed)
    G = nx.gnp_random_graph(n, density, seed=seed)
    G.add_edge(0, 0)
    nx.set_edge_attributes(G, {edge: rng.choice(weights) for edge in G.edges}, "weight")
    check_pass(G, rng.permutation(n) < rng.integers(1, n), runner)


@RUNNERS
@pytest.mark.parametrize(
    "G",
    [
        nx.star_graph(60),
        nx.wheel_graph(61),
        nx.windmill_graph(20, 4),
        nx.complete_bipartite_graph(4, 51),
        nx.disjoint_union(nx.complete_graph(30), nx.empty_graph(1)),
        nx.complete_multipartite_graph(10, 10, 11),
    ],
    ids=["star", "wheel", "windmill", "bipartite", "clique", "multipartite"],
)
def test_hubs_and_cliques_get_the_best_pair_too(runner, G):
    for seed in range(8):
        check_pass(G, np.random.default_rng(seed).permutation(len(G)) < len(G) // 2, runner)


def test_a_hub_that_stays_on_top_is_not_compared_with_every_leaf_at_every_step():
    class CountingLinks(dict):
        looks = 0

        def get(self, *args):
            CountingLinks.looks += 1
            return super().get(*args)

    n = 2001
    links = [CountingLinks.fromkeys(range(1, n), 2)] + [{0: 2}] * (n - 1)
    sides = [0] + [0, 1] * (n // 2)
    costs = [0] + [1, -1] * (n // 2)
    steps = swaps._SparsePass(links, costs, sides).run()
    assert 0 not in steps.first[:-1]
    assert n < CountingLinks.looks < 5 * n
