import random
from itertools import combinations

import matplotlib.pyplot as plt
import networkx as nx
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from matplotlib.animation import AbstractMovieWriter

import communitylab as cl


@pytest.fixture(autouse=True)
def close_figures():
    yield
    plt.close("all")


def cut_of(G, side):
    return nx.cut_size(G, side, set(G) - side, weight="weight")


@settings(derandomize=True, deadline=None, max_examples=100)
@given(
    n=st.integers(2, 11),
    density=st.floats(0, 1),
    weights=st.sampled_from([[1], [0, 1, 2, 9], [0.1, 0.2, 0.7]]),
    start=st.sampled_from(["multilevel", "random"]),
    seed=st.integers(0, 10**6),
)
def test_the_record_replays_to_the_result_by_brute_force(n, density, weights, start, seed):
    rng = random.Random(seed)
    G = nx.gnp_random_graph(n, density, seed=seed)
    nx.set_edge_attributes(G, {edge: rng.choice(weights) for edge in G.edges}, "weight")
    size = rng.randrange(1, n)
    result = cl.kernighan_lin(G, sizes=(size, n - size), restarts=2, start=start, seed=seed)

    total, side = G.size("weight"), result.initial[0]
    for one_pass in result.passes:
        free, sides = set(G), [side]
        for a, b, gain, q in one_pass.swaps:
            cuts = {(u, v): cut_of(G, side ^ {u, v}) for u in free & side for v in free - side}
            assert cuts[a, b] == pytest.approx(min(cuts.values()))
            assert gain == pytest.approx(cut_of(G, side) - cuts[a, b])
            assert q == pytest.approx(total - 2 * cuts[a, b])
            side, free = side ^ {a, b}, free - {a, b}
            sides.append(side)
        assert len(one_pass.swaps) == min(size, n - size)
        side = sides[one_pass.kept]
        assert cut_of(G, side) == pytest.approx(min(cut_of(G, other) for other in sides))
        assert (one_pass.kept == 0) == (one_pass is result.passes[-1])
    assert side in result.communities
    assert result.cut == pytest.approx(cut_of(G, side)) == min(result.cuts)
    assert tuple(map(len, result.communities)) == (max(size, n - size), min(size, n - size))


@pytest.mark.parametrize(
    ("G", "options", "cut"),
    [
        (cl.datasets.karate(), {}, 10),
        (cl.datasets.karate(), {"sizes": (10, 24), "restarts": 100}, 11),
        (cl.datasets.karate(), {"sizes": (29, 5), "restarts": 100}, 4),
        (nx.karate_club_graph(), {}, 23),
        (nx.karate_club_graph(), {"weight": None}, 10),
        (nx.les_miserables_graph(), {"weight": None}, 26),
        (nx.grid_2d_graph(12, 20), {}, 12),
        (nx.grid_2d_graph(60, 90), {}, 60),
        (nx.grid_2d_graph(60, 90), {"sizes": (100, 5300)}, 20),
        (nx.ring_of_cliques(200, 6), {}, 2),
        (nx.balanced_tree(2, 11), {}, 1),
        (nx.star_graph(5001), {}, 2501),
        (nx.caveman_graph(400, 5), {}, 0),
    ],
)
def test_known_least_cuts(G, options, cut):
    result = cl.kernighan_lin(G, **options)
    weight = options.get("weight", "weight")
    assert result.cut == cut == nx.cut_size(G, *result.communities, weight=weight)
    assert result.modularity == pytest.approx(
        nx.community.modularity(G, result.communities, weight=weight)
    )


def test_two_triangles_with_and_without_loops():
    G = nx.Graph(["ab", "bc", "ca", "de", "ef", "fd", "cd"])
    looped = G.copy()
    looped.add_weighted_edges_from((node, node, 9) for node in G)
    results = [cl.kernighan_lin(H, initial=(set("abd"), set("cef"))) for H in (G, looped)]
    for result in results:
        assert (result.cut, result.communities) == (1, [set("abc"), set("def")])
        assert result.passes[0].swaps[0] == ("d", "c", 4, 5)
    assert [p.swaps for p in results[0].passes] == [p.swaps for p in results[1].passes]


def test_a_given_start_is_used_as_it_is_whatever_the_seed():
    G = cl.datasets.karate()
    start = (set(range(0, 34, 3)), set(G) - set(range(0, 34, 3)))
    first, second = (cl.kernighan_lin(G, initial=start, seed=seed) for seed in (1, 2))
    assert first.initial == start
    assert [p.swaps for p in first.passes] == [p.swaps for p in second.passes]
    assert (first.sizes, first.restarts, first.seed) == ((22, 12), 1, None)


def test_the_result_depends_on_the_seed_and_not_on_how_the_graph_was_built():
    G = nx.barabasi_albert_graph(120, 2, seed=0)
    backwards = nx.Graph((v, u) for u, v in reversed(list(G.edges)))
    result = cl.kernighan_lin(G, seed=5)
    assert (result.restarts, result.seed, result.weight) == (10, 5, "weight")
    assert cl.kernighan_lin(backwards, seed=5).communities == result.communities
    assert cl.kernighan_lin(G, seed=6).cuts != result.cuts


def test_any_names_an_odd_count_and_several_components():
    groups = [{"x", 1, (2, 3), frozenset({4})}, {"社团", 2.5}]
    G = nx.Graph(pair for group in groups for pair in combinations(group, 2))
    G.add_node("alone")
    result = cl.kernighan_lin(G)
    assert (result.cut, result.communities) == (0, [groups[0], groups[1] | {"alone"}])
    assert cl.kernighan_lin(nx.empty_graph(3)).sizes == (2, 1)


def test_parallel_and_opposite_edges_add_up():
    G = nx.MultiDiGraph([(0, 1), (1, 2), (2, 1), (1, 2), (1, 2), (2, 3)])
    result = cl.kernighan_lin(G)
    assert (result.cut, result.communities) == (2, [{0, 3}, {1, 2}])
    assert "directed" in str(result)


def test_a_run_depends_on_its_number_and_not_on_the_other_runs_or_the_workers():
    G = nx.barabasi_albert_graph(4000, 3, seed=0)
    many, alone = (cl.kernighan_lin(G, restarts=9, workers=workers) for workers in (2, 1))
    assert (many.cuts, many.communities) == (alone.cuts, alone.communities)
    assert len(set(many.cuts)) > 5
    assert cl.kernighan_lin(G, restarts=4).cuts == many.cuts[:4]


@settings(derandomize=True, deadline=None, max_examples=60)
@given(n=st.integers(26, 600), degree=st.floats(0, 8), share=st.floats(0, 1), seed=st.integers(0))
def test_multilevel_starts_have_the_exact_sizes(n, degree, share, seed):
    G = nx.gnm_random_graph(n, int(degree * n / 2), seed=n)
    size = 1 + int(share * (n // 2 - 1))
    result = cl.kernighan_lin(G, sizes=(size, n - size), restarts=2, seed=seed)
    assert result.sizes == tuple(map(len, result.initial)) == (n - size, size)
    assert result.cut == cut_of(G, result.communities[0]) <= cut_of(G, result.initial[0])
    assert max(result.passes[-1].q) == len(G.edges) - 2 * result.cut


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("scale", [1e-300, 1e-15, 0.1, 1e18, 1e300])
@pytest.mark.parametrize("method", [cl.kernighan_lin, cl.size_sweep])
@pytest.mark.parametrize("G", [nx.grid_2d_graph(9, 9), nx.les_miserables_graph()], ids=str)
def test_the_unit_of_the_weights_does_not_matter(G, method, scale):
    scaled = nx.Graph((u, v, {"weight": w * scale}) for u, v, w in G.edges.data("weight", 1))
    plain, result = method(G), method(scaled)
    assert result.communities == plain.communities
    assert np.divide(result.cuts, scale) == pytest.approx(plain.cuts)
    assert result.modularity == pytest.approx(plain.modularity)


@pytest.mark.filterwarnings("error")
def test_weights_of_any_size_can_be_mixed():
    G = nx.cycle_graph(60)
    nx.set_edge_attributes(G, 1e300, "weight")
    G.add_edges_from([(7, 8), (37, 38)], weight=1e-300)
    assert cl.kernighan_lin(G).cut == 2e-300


def test_only_a_multilevel_run_ends_after_a_pass_that_gains_a_trifle():
    G = nx.gnm_random_graph(4000, 20_000, seed=0)
    runs = [cl.kernighan_lin(G, restarts=1, seed=seed) for seed in range(6)]
    for run in runs:
        cuts = np.array([20_000 - each.q[0] for each in run.passes] + [2 * run.cut]) / 2
        assert (cuts[1:] > 0.999 * cuts[:-1]).tolist() == [False] * (len(cuts) - 2) + [True]
    ended_early = next(run for run in runs if run.passes[-1].kept)
    assert cl.kernighan_lin(G, initial=ended_early.initial).passes[-1].kept == 0
    assert cl.kernighan_lin(G, restarts=1, start="random").passes[-1].kept == 0


def test_a_dense_network_is_cut_between_its_groups():
    G = nx.random_partition_graph([60, 40], 0.9, 0.5, seed=0)
    assert cl.kernighan_lin(G, sizes=(40, 60)).communities == G.graph["partition"]


@pytest.mark.parametrize(
    ("n", "options", "message"),
    [
        (0, {}, "at least 2 nodes"),
        (1, {}, "at least 2 nodes"),
        (4, {"sizes": (1, 2)}, "add up to the 4 nodes"),
        (4, {"sizes": (0, 4)}, "above 0"),
        (4, {"sizes": (1.5, 2.5)}, "whole numbers"),
        (4, {"sizes": 2}, "two whole numbers"),
        (4, {"initial": [{0, 1}, {2}]}, "3 is in no community"),
        (4, {"initial": [{0, 1}, {1, 2, 3}]}, "1 is in more than one"),
        (4, {"initial": [{0, 1}, {2, 3, 9}]}, "9, which is not one of the nodes"),
        (4, {"initial": [{0, 1, 2, 3}, set()]}, "neither of them empty"),
        (4, {"initial": [{0}, {1}, {2, 3}]}, "two sets"),
        (4, {"initial": {0, 1}}, "two sets"),
        (4, {"initial": [{0}, {1, 2, 3}], "sizes": (2, 2)}, "Swaps keep the sizes"),
        (4, {"start": "grown"}, '"multilevel" or "random"'),
        (4, {"start": [{0, 1}, {2, 3}]}, "pass them as initial"),
        (4, {"workers": 0}, "workers"),
        (4, {"restarts": 0}, "restarts"),
        (4, {"seed": -1}, "seed"),
    ],
)
def test_impossible_requests_say_what_is_wrong(n, options, message):
    with pytest.raises(ValueError, match=message):
        cl.kernighan_lin(nx.path_graph(n), **options)


def test_summaries_are_short_and_follow_the_language(monkeypatch):
    result = cl.kernighan_lin(nx.path_graph(2000), restarts=2)
    assert "2 communities of 1,000 and 1,000 nodes\nCut 1," in str(result)
    assert len(str(result)) < 400
    monkeypatch.setenv("COMMUNITYLAB_LANG", "zh")
    assert "2 个社团" in str(result)


def test_the_runs_that_the_lesson_describes():
    G = cl.datasets.karate()
    first, second, _ = cl.kernighan_lin(G, restarts=1, start="random", seed=1375).passes
    assert first.q[: first.kept + 1] == (2, 14, 28, 36, 44, 42, 42, 38, 42, 46, 52, 54)
    assert [swap.b for swap in first.swaps[6:11]] == [10, 4, 6, 5, 16]
    assert second.q[second.kept] == 58
    escape = cl.kernighan_lin(G, restarts=1, start="random", seed=85).passes[1]
    assert escape.swaps[0].gain < 0 < escape.kept
    ends = [cl.kernighan_lin(G, restarts=1, start="random", seed=seed).cut for seed in range(200)]
    assert ends.count(10) == 199
    torn = cl.kernighan_lin(G, sizes=(10, 24), restarts=100)
    assert [len(side & set(G[0])) for side in torn.communities] == [8, 8]

    streets, lots = nx.grid_2d_graph(60, 30), random.Random(0)
    streets.remove_edges_from([edge for edge in streets.edges if lots.random() < 0.3])
    assert cl.kernighan_lin(streets, start="random").cut == 23
    assert cl.kernighan_lin(streets).cut == 12


def test_the_plot_shows_every_value_of_q():
    result = cl.kernighan_lin(cl.datasets.karate(), restarts=1, start="random", seed=1375)
    plotted = {tuple(point) for line in result.plot().axes[0].lines for point in line.get_xydata()}
    assert plotted >= {
        (17 * number + step, q)
        for number, one_pass in enumerate(result.passes)
        for step, q in enumerate(one_pass.q)
    }


class FrameReader(AbstractMovieWriter):
    """Notes each frame's caption, and how many edges are drawn as cut."""

    def setup(self, fig, outfile, dpi=None):
        super().setup(fig, outfile, dpi)
        self.frames = []

    def grab_frame(self, **options):
        ax = self.fig.axes[0]
        self.frames.append((ax.get_title(), len(ax.collections[0].get_segments())))

    def finish(self):
        pass


def frames_of(animation, tmp_path):
    reader = FrameReader()
    animation.save(tmp_path / "replay", writer=reader)
    return reader.frames


def test_the_replay_shows_each_swap_with_the_cut_that_it_leaves(tmp_path):
    G = nx.Graph(["ab", "bc", "ca", "de", "ef", "fd", "cd"])
    result = cl.kernighan_lin(G, initial=("abd", "cef"))
    frames = frames_of(result.replay(), tmp_path)
    assert len(frames) == 1 + 2 * (3 + 1)
    assert frames[0] == ("The start\ncut 5, Q = -3", 5)
    assert frames[1] == ("Pass 1, swap 1: d ↔ c\ngain +4, cut 1, Q = 5", 1)
    assert all(f"cut {drawn}," in caption for caption, drawn in frames)


def test_the_player_has_the_frames_of_the_film_until_the_figure_is_changed(tmp_path):
    G = cl.datasets.karate()
    result = cl.kernighan_lin(G, restarts=1, start="random", seed=1375)
    film = result.replay()
    (block,) = film._repr_blocks_(still=False)
    (graph,), steps = block["graphs"], block["steps"]
    cuts = [sum(s["colors"][u] != s["colors"][v] for u, v, _ in graph["edges"]) for s in steps]
    captions = [f"{step['text']}\n{step['score']}" for step in steps]
    assert frames_of(film, tmp_path) == list(zip(captions, cuts, strict=True))
    first, second = ([str(swap.a), str(swap.b)] for swap in result.passes[0].swaps[:2])
    assert [graph["names"][node] for node in steps[2]["pale"]] == first
    assert [graph["names"][node] for node in steps[2]["ringed"]] == second
    assert steps[-1]["colors"] == cl.to_labels(result.network.nodes, result.communities).tolist()

    film = result.replay(max_frames=2)
    assert len(film._repr_blocks_(still=False)[0]["steps"]) == 2
    plt.suptitle("My own title")
    assert film._repr_blocks_(still=False) == []


def test_a_long_replay_keeps_its_start_and_end(tmp_path):
    result = cl.kernighan_lin(nx.grid_2d_graph(12, 12), restarts=1, start="random")
    frames = frames_of(result.replay(max_frames=5), tmp_path)
    assert len(frames) == 5
    assert frames[0][0].startswith("The start")
    assert "done" in frames[-1][0] and frames[-1][1] == result.cut
    assert all(f"cut {drawn}," in caption for caption, drawn in frames)


@pytest.mark.parametrize("sizes", [(73, 27), (263, 137), (551, 249)])
def test_the_sweep_finds_planted_sizes_that_lie_between_its_steps(sizes):
    G = nx.disjoint_union_all(nx.gnm_random_graph(n, 5 * n, seed=0) for n in sizes)
    G.add_edges_from([(0, sizes[0]), (1, sizes[0] + 1)])
    sweep = cl.size_sweep(G, restarts=2)
    assert sweep.communities == [set(range(sizes[0])), set(range(sizes[0], sum(sizes)))]
    assert 20 <= len(sweep.smaller_sizes) <= 26


def test_a_good_split_at_one_size_rescues_its_neighbours():
    G = nx.stochastic_block_model([73, 27], [[12 / 73, 0.02], [0.02, 12 / 27]], seed=0)
    sweep = cl.size_sweep(G, restarts=2)
    assert sweep.communities == G.graph["partition"]
    assert np.all(np.diff(sweep.cuts[sweep.smaller_sizes >= 27]) > 0)


def test_the_sweep_of_a_small_network_tries_every_size():
    G = cl.datasets.karate()
    sweep = cl.size_sweep(G)
    assert sweep.smaller_sizes.tolist() == list(range(1, 18))
    assert (sweep.best.sizes, sweep.cut, sweep.restarts, sweep.seed) == ((17, 17), 10, 4, 0)
    assert sweep.modularity == sweep.modularities.max()
    assert sweep.modularity == pytest.approx(nx.community.modularity(G, sweep.communities))
    assert "17 + 17   10       0.372  ← highest" in str(sweep)
    upper, lower = sweep.plot().axes
    assert np.array_equal(upper.lines[1].get_ydata(), sweep.modularities)
    assert np.array_equal(lower.lines[1].get_ydata(), sweep.cuts)


@pytest.mark.parametrize("G", [nx.empty_graph(2), nx.empty_graph(5), nx.complete_graph(3)])
def test_the_sweep_of_a_network_without_communities_still_has_two_sides(G):
    sweep = cl.size_sweep(G)
    assert len(sweep.communities) == 2 and nx.community.is_partition(G, sweep.communities)
