import gc
from itertools import combinations
from unittest import mock

import networkx as nx
import numpy as np
import pytest
from communitylab.engine.level import Level
from graphs import merged, networkx_modularity, planted, shuffled, small_graphs
from hypothesis import given, settings
from hypothesis import strategies as st

import communitylab as cl
from communitylab.core.network import Network
from communitylab.engine import moves

quick = settings(derandomize=True, deadline=None, max_examples=90)


def partitions_of(runs):
    return [cl.to_communities(runs.nodes, labels) for labels in runs.labels]


SEARCHES = ["sorting", "table", "full rows"]


def searching_by(search):
    """Make the engine use one of its ways to find a move, whatever the graph's density."""
    return mock.patch.multiple(
        moves,
        _TABLE_CELLS_PER_ARC=0 if search == "sorting" else 1e9,
        _FULL_CELLS_PER_ARC=1e9 if search == "full rows" else 0,
    )


@pytest.fixture(params=SEARCHES)
def each_search(request):
    with searching_by(request.param):
        yield


@quick
@given(small_graphs(), st.sampled_from([0, 0.5, 1, 2]), st.sampled_from(SEARCHES))
def test_every_run_is_connected_scored_rightly_and_has_no_merger_left(G, resolution, search):
    with searching_by(search):
        runs = cl.louvain(G, runs=3, resolution=resolution)
    for communities, labels, q in zip(
        partitions_of(runs), runs.labels, runs.modularity, strict=True
    ):
        assert np.array_equal(cl.to_labels(runs.nodes, communities), labels)
        assert all(nx.is_connected(merged(G).subgraph(c)) for c in communities)
        assert q == pytest.approx(networkx_modularity(G, communities, resolution))
        for a, b in combinations(communities, 2):
            joined = [a | b, *(c for c in communities if c not in (a, b))]
            assert cl.modularity(G, joined, resolution=resolution) <= q + 1e-9


@quick
@given(small_graphs(kinds=[nx.Graph]), st.sampled_from([0.5, 1, 3]), st.sampled_from(SEARCHES))
def test_a_node_makes_the_best_move_and_gains_what_was_predicted(G, resolution, search):
    G.add_edge(0, len(G))
    network = Network.from_graph(G)
    with searching_by(search):
        state = moves.LocalMoves(Level.first(network, 1), resolution, np.random.default_rng(0))

    def quality(labels):
        return cl.modularity(G, cl.to_communities(network.nodes, labels), resolution=resolution)

    for node in np.tile(np.flatnonzero(state.level.degrees), 2):
        before = quality(state.labels)
        is_node = np.arange(len(G)) == node
        best = max(quality(np.where(is_node, to, state.labels)) for to in {*state.labels, len(G)})
        if state._take_turn(np.array([node]), hold_crowds=False):
            assert 2 * state.leads[node] == pytest.approx(best - before, abs=1e-8)
        assert quality(state.labels) == pytest.approx(best, abs=1e-8)


def test_a_community_that_has_fallen_apart_is_split_when_merging():
    level = Level.first(Network.from_graph(nx.path_graph(5)), 1)
    upper, new_nodes = level.merge(np.array([0, 0, 1, 0, 0]))
    assert new_nodes.tolist() == [0, 0, 1, 2, 2]
    assert (upper.strengths * 8).tolist() == [3, 2, 3]


@pytest.mark.usefixtures("each_search")
class TestHardInputs:
    def test_the_graph_on_which_louvain_cycled(self):
        pairs = ["01", "02", "05", "06", "12", "14", "23", "25", "26", "34"]
        assert cl.louvain(nx.Graph(map(tuple, pairs)), runs=200).modularity.max() == pytest.approx(
            0.155
        )

    def test_a_self_loop(self):
        runs = cl.louvain(nx.Graph([(1, 1), (1, 2), (1, 3), (1, 4), (2, 4), (3, 5)]))
        assert runs.communities == [{1, 2, 4}, {3, 5}]
        assert runs.modularity.max() == pytest.approx(0.208333, abs=1e-6)

    def test_parallel_edges(self):
        G = nx.MultiGraph()
        G.add_weighted_edges_from([("a", "b", 2), ("a", "b", 3), ("b", "c", 1), ("c", "d", 5)])
        runs = cl.louvain(G)
        assert runs.communities == [{"a", "b"}, {"c", "d"}]
        assert runs.modularity == pytest.approx(0.409091, abs=1e-6)

    def test_a_cycle_entered_in_two_orders(self):
        G = nx.cycle_graph(6)
        assert np.array_equal(cl.louvain(G).labels, cl.louvain(shuffled(G, 1)).labels)

    def test_a_triangle_an_edge_and_a_node(self):
        G = nx.Graph([(0, 1), (1, 2), (0, 2), (3, 4)])
        G.add_node(5)
        assert partitions_of(cl.louvain(G, runs=5)) == [[{0, 1, 2}, {3, 4}, {5}]] * 5

    @pytest.mark.parametrize("scale", [1e-12, 1e12, 1e-300, 1e300])
    def test_the_scale_of_the_weights_does_not_matter(self, scale):
        G = nx.les_miserables_graph()
        for *_, attributes in G.edges(data=True):
            attributes["weight"] *= scale
        assert cl.louvain(G).modularity.mean() == pytest.approx(0.5660, abs=0.001)

    def test_a_hubs_leaves_do_not_all_rush_in(self):
        # Five hubs share 100 leaves. One at a time, networkx's moves reach Q = -0.0691.
        runs = cl.louvain(nx.complete_bipartite_graph(5, 100), resolution=1.5, runs=20)
        assert runs.modularity.mean() == pytest.approx(-0.0691, abs=2e-4)


@pytest.mark.parametrize(
    ("G", "highest"),
    [(cl.datasets.karate(), 0.419790), (nx.les_miserables_graph(), 0.560008)],
    ids=["karate", "Les Misérables"],
)
def test_it_reaches_the_known_highest_modularity(G, highest):
    assert cl.louvain(G, runs=200, weight=None).modularity.max() == pytest.approx(highest, abs=1e-6)


def test_stability_on_karate_follows_the_published_curve():
    scan = cl.resolution_scan(cl.datasets.karate(), [0.3, 0.5, 0.8, 1, 1.5, 2.5], runs=200)
    assert scan.stability == pytest.approx([0.907, 0.978, 0.895, 0.859, 0.782, 0.727], abs=0.06)


def test_runs_are_as_alike_within_a_batch_as_across_seeds():
    G = nx.gnm_random_graph(300, 900, seed=1)
    first, second = cl.louvain(G, runs=40), cl.louvain(G, runs=40, seed=1)
    across = np.mean(list(map(cl.ari, first.labels, second.labels)))
    assert first.stability == pytest.approx(across, abs=0.02)
    assert len({row.tobytes() for row in [*first.labels, *second.labels]}) == 80


def test_planted_communities_are_found_in_every_batch():
    G, communities = planted(20, 50, 0.3, 0.002)
    runs = cl.louvain(G, runs=70)
    assert len(runs.labels) == 70
    assert all(found == communities for found in partitions_of(runs))


def test_faint_communities_get_the_modularity_of_moving_one_node_at_a_time():
    chances = np.kron([[0.026, 0.014], [0.014, 0.026]], np.ones((500, 500)))
    linked = np.random.default_rng(1).random(chances.shape) < chances
    G = nx.from_numpy_array(np.triu(linked, 1).astype(int))
    # The mean of 100 runs of networkx is 0.2009 ± 0.0003.
    assert cl.louvain(G, runs=100).modularity.mean() > 0.2009 - 0.002


def test_lone_nodes_do_not_cut_the_search_short():
    G = nx.gnm_random_graph(80, 400, seed=1)
    without = cl.louvain(G).modularity.mean()
    G.add_nodes_from(range(80, 16_000))
    assert cl.louvain(G, runs=20).modularity.mean() == pytest.approx(without, abs=0.005)


def test_more_nodes_than_16_bits_can_number():
    G = nx.ring_of_cliques(22_000, 3)
    communities = cl.louvain(G, runs=1, resolution=4000).communities
    assert communities == [set(range(start, start + 3)) for start in range(0, 66_000, 3)]


def test_no_level_waits_for_the_garbage_collector():
    gc.collect()
    gc.disable()
    try:
        cl.louvain(cl.datasets.karate())
        assert not any(type(thing) is Level for thing in gc.get_objects())
    finally:
        gc.enable()


def test_a_method_gets_the_graph_as_given_and_consecutive_seeds():
    G, calls = nx.DiGraph([(0, 1, {"w": 2})]), []

    def everyone_together(graph, **options):
        calls.append((graph, options))
        return [set(graph)]

    runs = cl.louvain(G, runs=12, seed=2, resolution=3, weight="w", method=everyone_together)
    assert calls == [(G, {"weight": "w", "resolution": 3, "seed": seed}) for seed in range(24, 36)]
    assert runs.method.endswith("everyone_together")
    assert "the method got it so" in str(runs)


@pytest.mark.parametrize(
    "options",
    [{"runs": 0}, {"runs": 2.5}, {"seed": -1}, {"seed": None}, {"method": "leiden"}]
    + [{"executor": 4}]
    + [{"resolution": value} for value in (-1, None, "1", float("nan"), float("inf"))],
    ids=str,
)
def test_a_bad_option_is_named(options):
    with pytest.raises((ValueError, TypeError), match=next(iter(options))):
        cl.louvain(cl.datasets.karate(), **options)
