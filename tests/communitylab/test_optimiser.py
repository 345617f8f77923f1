"""Louvain and Leiden."""

from itertools import combinations

import networkx as nx
import numpy as np
import pytest
from graphs import merged, networkx_modularity, planted, shuffled, signed_graphs, small_graphs
from hypothesis import given, settings
from hypothesis import strategies as st

import communitylab as cl

quick = settings(derandomize=True, deadline=None, max_examples=70)
both = pytest.mark.parametrize("method", [cl.louvain, cl.leiden], ids=["louvain", "leiden"])
resolutions = st.sampled_from([0, 0.3, 1, 2])


def partitions_of(runs):
    return [cl.to_communities(runs.nodes, labels) for labels in runs.labels]


@both
@quick
@given(small_graphs(), resolutions)
def test_every_run_is_connected_and_scored_rightly(method, G, resolution):
    runs = method(G, runs=2, resolution=resolution)
    for communities, labels, q in zip(
        partitions_of(runs), runs.labels, runs.modularity, strict=True
    ):
        assert np.array_equal(cl.to_labels(runs.nodes, communities), labels)
        assert all(nx.is_connected(merged(G).subgraph(c)) for c in communities)
        assert q == pytest.approx(networkx_modularity(G, communities, resolution), abs=1e-9)


def assert_no_move_or_merger_gains(G, **options):
    runs = cl.leiden(G, runs=1, iterations=None, **options)
    [labels], [score] = runs.labels, runs.scores

    def score_of(labels):
        return cl.modularity(G, cl.to_communities(runs.nodes, labels), **options)

    assert score == pytest.approx(score_of(labels), abs=1e-8)
    for node, to in np.ndindex(len(G), labels.max() + 2):
        assert score_of(np.where(np.arange(len(G)) == node, to, labels)) <= score + 1e-8
    for a, b in combinations(range(labels.max() + 1), 2):
        assert score_of(np.where(labels == a, b, labels)) <= score + 1e-8
    return runs.communities


@settings(quick, max_examples=40)
@given(small_graphs(), resolutions)
def test_stable_leiden_leaves_no_move_that_gains(G, resolution):
    assert_no_move_or_merger_gains(G, resolution=resolution)


@pytest.mark.parametrize("quality", ["cpm", "signed"])
@settings(quick, max_examples=40)
@given(signed_graphs(), resolutions)
def test_nor_with_negative_weights(quality, G, resolution):
    communities = assert_no_move_or_merger_gains(G, resolution=resolution, quality=quality)
    assert quality == "signed" or all(nx.is_connected(G.subgraph(c)) for c in communities)


@both
@pytest.mark.parametrize("options", [{}, {"quality": "cpm", "resolution": 0.01}], ids=str)
def test_communities_are_connected_where_hubs_move_away_from_them(method, options):
    G = nx.barabasi_albert_graph(1500, 2, seed=1)
    for communities in partitions_of(method(G, runs=5, **options)):
        assert all(nx.is_connected(G.subgraph(c)) for c in communities)


def test_leiden_beats_louvain_and_gains_from_iterations():
    G = nx.powerlaw_cluster_graph(1000, 2, 0.4, seed=1)
    once, twice, stable = (cl.leiden(G, runs=10, iterations=i).scores for i in (1, 2, None))
    assert (once <= twice).all() and (twice <= stable).all()
    assert cl.louvain(G, runs=10).scores.max() < twice.mean() < stable.mean()


@both
def test_cpm_has_no_resolution_limit(method):
    G = nx.ring_of_cliques(100, 5)
    assert len(method(G, runs=3).communities) < 50
    assert len(method(G, runs=3, quality="cpm", resolution=0.2).communities) == 100


def test_signed_modularity_finds_camps_that_only_negative_weights_show():
    G = nx.complete_graph(12)
    for u, v, attributes in G.edges(data=True):
        attributes["weight"] = 1 if u % 3 == v % 3 else -1
    assert cl.leiden(G, quality="signed").communities == [set(range(i, 12, 3)) for i in range(3)]
    with pytest.raises(ValueError, match=r'filter_network.*quality="signed"'):
        cl.leiden(G)


@both
def test_a_run_depends_only_on_the_seed_and_its_number(method):
    G = nx.barabasi_albert_graph(2000, 4, seed=1)
    fifty = method(G, runs=50, seed=3, workers=1)
    more = method(G, runs=51, seed=3, workers=2)
    assert np.array_equal(fifty.labels, more.labels[:50])
    assert np.array_equal(fifty.scores, more.scores[:50])
    assert not np.array_equal(fifty.labels[0], method(G, runs=1, seed=2**40).labels[0])


@both
@pytest.mark.parametrize("factor", [1e-300, 1e-160, 3e-12, 0.1, 7, 1e160, 1e300])
def test_the_scale_of_the_weights_does_not_matter(method, factor):
    G = nx.les_miserables_graph()
    scaled = nx.Graph((u, v, {"weight": w * factor}) for u, v, w in G.edges(data="weight"))
    ours, theirs = method(G, runs=10), method(scaled, runs=10)
    assert np.array_equal(ours.labels, theirs.labels)
    assert ours.modularity == pytest.approx(theirs.modularity)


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

    def test_a_hubs_leaves_do_not_all_rush_in(self):
        # Five hubs share 100 leaves. One at a time, networkx's moves reach Q = -0.0691.
        runs = cl.louvain(nx.complete_bipartite_graph(5, 100), resolution=1.5, runs=20)
        assert runs.modularity.mean() == pytest.approx(-0.0691, abs=2e-4)


@pytest.mark.parametrize(
    ("G", "highest"),
    [(cl.datasets.karate(), 0.419790), (nx.les_miserables_graph(), 0.560008)],
    ids=["karate", "Les Misérables"],
)
@both
def test_it_reaches_the_known_highest_modularity(method, G, highest):
    assert method(G, runs=200, weight=None).modularity.max() == pytest.approx(highest, abs=1e-6)


def test_stability_on_karate_follows_the_published_curve():
    scan = cl.resolution_scan(
        cl.datasets.karate(), [0.3, 0.5, 0.8, 1, 1.5, 2.5], runs=200, method="louvain"
    )
    assert scan.stability == pytest.approx([0.907, 0.978, 0.895, 0.859, 0.782, 0.727], abs=0.06)


def test_runs_are_as_alike_within_a_seed_as_across_seeds():
    G = nx.gnm_random_graph(300, 900, seed=1)
    first, second = cl.louvain(G, runs=40), cl.louvain(G, runs=40, seed=1)
    across = np.mean(list(map(cl.ari, first.labels, second.labels)))
    assert first.stability == pytest.approx(across, abs=0.02)
    assert len({row.tobytes() for row in [*first.labels, *second.labels]}) == 80


def test_planted_communities_are_found_in_every_run():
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
    [{"runs": 0}, {"runs": 2.5}, {"seed": -1}, {"seed": None}, {"method": "walktrap"}]
    + [{"executor": 4}, {"workers": 0}, {"quality": "surprise"}]
    + [{"resolution": value} for value in (-1, None, "1", float("nan"), float("inf"))],
    ids=str,
)
def test_a_bad_option_is_named(options):
    with pytest.raises((ValueError, TypeError), match=next(iter(options))):
        cl.louvain(cl.datasets.karate(), **options)


@pytest.mark.parametrize("method", [cl.louvain, cl.leiden])
@pytest.mark.parametrize("sides", [2, 3])
def test_a_node_halfway_between_communities_joins_each_as_often(method, sides):
    G = nx.disjoint_union_all([nx.complete_graph(6)] * sides)
    G.add_edges_from((6 * sides, 6 * side) for side in range(sides))
    labels = method(G, runs=600).labels
    shares = (labels[:, :-1:6] == labels[:, -1:]).mean(axis=0)
    assert shares == pytest.approx([1 / sides] * sides, abs=0.08)


def test_a_graph_that_is_visited_block_by_block_is_divided_as_well():
    count = 11_001  # triangles, in all more nodes than are shuffled as one
    labels = cl.leiden(nx.caveman_graph(count, 3), runs=1).labels.reshape(count, 3)
    assert (labels == labels[:, :1]).all() and len(np.unique(labels)) == count
