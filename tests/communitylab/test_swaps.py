"""The kernels of Kernighan–Lin: against brute force, and compiled against interpreted."""

import networkx as nx
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import communitylab as cl
from communitylab import engine
from communitylab.core.network import Network
from communitylab.kernels import bisection, queues


def arrays_of(G):
    network = Network.from_graph(G)
    return network.starts.astype("u4"), network.neighbours.astype("u4"), network.weights


def with_hubs(G, hubs, weight):
    """Hubs that are neighbours of all other nodes."""
    G = nx.convert_node_labels_to_integers(G)
    n = len(G)
    G.add_edges_from(((n + hub, node) for hub in range(hubs) for node in range(n)), weight=weight)
    return G


def weighted(G):
    rng = np.random.default_rng(0)
    nx.set_edge_attributes(G, {edge: rng.random() for edge in G.edges}, "weight")
    return G


SHAPES = {
    "star": nx.star_graph(60),
    "wheel": nx.wheel_graph(61),
    "windmill": nx.windmill_graph(20, 4),
    "bipartite": nx.complete_bipartite_graph(4, 51),
    "clique": nx.disjoint_union(nx.complete_graph(30), nx.empty_graph(1)),
    "multipartite": nx.complete_multipartite_graph(10, 10, 11),
    "caves": nx.caveman_graph(3, 15),
    "mesh": nx.convert_node_labels_to_integers(nx.grid_2d_graph(10, 15)),
    "weighted": weighted(nx.barabasi_albert_graph(120, 2, seed=0)),
    "pieces": nx.gnm_random_graph(150, 60, seed=0),
    "heavy hub": with_hubs(nx.caveman_graph(50, 3), 1, 20),
    "heavy hubs": with_hubs(nx.random_regular_graph(3, 160, seed=0), 3, 50),
}


def check_pass(G, sides):
    """Replay the first pass, comparing each swap with every pair that it could have been."""
    matrix = nx.to_numpy_array(G, nodelist=sorted(G))
    np.fill_diagonal(matrix, 0)
    start = np.flatnonzero(~sides).tolist(), np.flatnonzero(sides).tolist()
    swaps = cl.kernighan_lin(G, initial=start).passes[0].swaps
    assert len(swaps) == min(sides.sum(), (~sides).sum())
    sides, free = sides.copy(), np.ones(len(G), dtype=bool)
    for a, b, gain, _ in swaps:
        assert free[a] and free[b] and not sides[a] and sides[b]
        d = np.where(sides[:, None] != sides, matrix, -matrix).sum(axis=1)
        gains = (d[:, None] + d - 2 * matrix)[np.ix_(free & ~sides, free & sides)]
        assert gain == pytest.approx(gains.max(), abs=1e-9)
        cut = matrix[np.ix_(sides, ~sides)].sum()
        sides[a], sides[b], free[[a, b]] = True, False, False
        assert gain == pytest.approx(cut - matrix[np.ix_(sides, ~sides)].sum(), abs=1e-9)


@settings(derandomize=True, deadline=None, max_examples=200)
@given(
    n=st.integers(2, 24),
    density=st.floats(0, 1),
    weights=st.sampled_from([[1], [0, 1, 2, 9], [0.1, 0.2, 0.3], np.linspace(0.01, 5, 997)]),
    seed=st.integers(0, 10**6),
)
def test_each_swap_is_the_best_pair_and_its_gain_is_real(n, density, weights, seed):
    rng = np.random.default_rng(seed)
    G = nx.gnp_random_graph(n, density, seed=seed)
    G.add_edge(0, 0)
    nx.set_edge_attributes(G, {edge: rng.choice(weights) for edge in G.edges}, "weight")
    check_pass(G, rng.permutation(n) < rng.integers(1, n))


@pytest.mark.parametrize("shape", SHAPES)
def test_hubs_and_cliques_get_the_best_pair_too(shape):
    G = SHAPES[shape]
    for seed in range(8 if len(G) < 100 else 2):
        check_pass(G, np.random.default_rng(seed).permutation(len(G)) < len(G) // 2)
    check_pass(G, np.isin(range(len(G)), list(cl.kernighan_lin(G).communities[1])))


@pytest.mark.parametrize("multilevel", [0, 1])
@pytest.mark.parametrize("shape", SHAPES)
def test_a_compiled_run_is_the_interpreted_one(shape, multilevel):
    graph, n = arrays_of(SHAPES[shape]), len(SHAPES[shape])

    options = n // 2, multilevel, 7, 3

    def outcome(call):
        start, sides = np.zeros((2, n), "u1")
        passes = int(call(bisection.fresh_run, *graph, 0.0, *options, start, sides))
        again, swaps, kept = start.copy(), np.zeros(2 * (n // 2), "u4"), np.zeros(1, "u4")
        assert call(bisection.given_run, *graph, 0.0, again, swaps, kept) == passes
        assert np.array_equal(again, sides)
        call(bisection.resize, *graph, again, n // 5)
        assert (start.sum(), sides.sum(), again.sum()) == (n // 2, n // 2, n // 5)
        differences = np.zeros(n)
        call(bisection.find_differences, *graph, sides, differences)
        return [array.tolist() for array in (start, sides, swaps, kept, again, differences)]

    assert outcome(engine.run) == outcome(lambda kernel, *arguments: kernel(*arguments))


@settings(derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.integers(0, 11), st.sampled_from([None, -2, 0, 0.5, 3, 512, 1e30]))))
def test_a_queue_gives_a_node_of_the_highest_key(changes):
    queue, keys = queues.new_queue(queues.new_links(12)), {}
    for node, key in changes:
        if keys.pop(node, None) is not None:
            queues.dequeue(queue, node)
        if key is not None:
            queues.enqueue(queue, node, key)
            keys[node] = key
        assert {node for node in range(12) if queues.is_queued(queue, node)} == set(keys)
    for key in sorted(keys.values(), reverse=True):
        node = queues.first_in(queue)
        assert keys.pop(node) == key
        queues.dequeue(queue, node)
    assert not queues.has_nodes(queue)
