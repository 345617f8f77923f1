"""The replay of Louvain and Leiden is a true record of the compiled run; and the game's data."""

import json
from itertools import pairwise

import networkx as nx
import pytest

import communitylab as cl

KARATE = cl.datasets.karate()
SIGNED = nx.Graph((u, v, {"weight": -1 if (u + v) % 5 == 0 else 1}) for u, v in KARATE.edges)
CASES = {
    "plain": (KARATE, {}),
    "weights and loops": (
        nx.Graph([*nx.les_miserables_graph().edges(data=True), ("Myriel", "Myriel")]),
        {"resolution": 1.5},
    ),
    "cpm": (KARATE, {"quality": "cpm", "resolution": 0.2}),
    "signed": (SIGNED, {"quality": "signed"}),
    "sparse": (nx.gnm_random_graph(60, 75, seed=1), {}),
    "no edges": (nx.empty_graph(3), {}),
}


def assert_true_record(G, runs, run, options):
    replay = runs.replay(run)
    assert replay.communities == cl.to_communities(runs.nodes, runs.labels[run])
    for before, step in pairwise(replay.steps):
        assert step.quality == pytest.approx(cl.modularity(G, step.communities, **options))
        old, new = (s.parts if step.kind == "join" else s.communities for s in (before, step))
        change = cl.modularity(G, new, **options) - cl.modularity(G, old, **options)
        assert step.gain == pytest.approx(change)
        if step.kind in ("move", "join"):
            assert step.gain > 0
            stayed = ({frozenset(c - step.nodes) for c in p} - {frozenset()} for p in (old, new))
            assert next(stayed) == next(stayed)
        elif step.kind != "split":
            assert old == new
        assert all(any(part <= c for c in step.communities) for part in step.parts or [])
    return replay


@pytest.mark.parametrize("case", CASES)
@pytest.mark.parametrize("method", [cl.louvain, cl.leiden])
def test_each_gain_is_real_and_the_end_is_the_compiled_runs(method, case):
    G, options = CASES[case]
    replay = assert_true_record(G, method(G, runs=3, seed=7, **options), 2, options)
    kinds = {step.kind for step in replay.steps}
    assert ("join" in kinds) == (method is cl.leiden and case != "no edges")
    json.dumps(replay._repr_blocks_(still=False), allow_nan=False)


def test_a_community_that_fell_apart_is_seen_to_split():
    # Node 0 holds two stars together, until the clique draws it away.
    G = nx.complete_graph([0, *range(7, 14)])
    G.add_edges_from([(1, 2), (1, 3), (4, 5), (4, 6)])
    G.add_weighted_edges_from([(0, 1, 2), (0, 4, 2), (20, 21, 100)])
    steps = assert_true_record(G, cl.louvain(G, runs=1), 0, {}).steps
    broken = next(before for before, step in pairwise(steps) if step.kind == "split")
    assert not all(nx.is_connected(G.subgraph(nodes)) for nodes in broken.communities)


def test_a_community_keeps_its_colour_and_ends_in_that_of_a_drawing():
    replay = cl.leiden(KARATE, runs=1).replay()
    (block,) = replay._repr_blocks_(still=False)
    colors = [
        [frame["colors"][node] for node in block["graphs"][frame["graph"]]["merged"]]
        for frame in block["steps"]
    ]
    for step, (old, new) in zip(replay.steps[1:], pairwise(colors), strict=True):
        assert all(old[v] == new[v] or -1 in (old[v], new[v]) for v in set(KARATE) - step.nodes)
    assert colors[-1] == cl.to_labels(sorted(KARATE), replay.communities).tolist()


def test_what_cannot_be_replayed_is_refused():
    with pytest.raises(ValueError, match="201 nodes"):
        cl.louvain(nx.path_graph(201), runs=1).replay()
    with pytest.raises(ValueError, match="no run 2"):
        cl.louvain(KARATE, runs=2).replay(2)
    with pytest.raises(ValueError, match="library's own"):
        cl.louvain(KARATE, runs=1, method=nx.community.louvain_communities).replay()


def test_the_game_keeps_matching_colours_and_refuses_too_many():
    sides = [set(range(17)), set(range(17, 34))]
    rival = [set(range(17, 34)), set(range(10)), set(range(10, 17))]
    (block,) = cl.modularity_game(KARATE, sides, rival)._repr_blocks_(still=False)
    assert [block["rival"][node] for node in (0, 16, 33)] == [0, 2, 1]
    with pytest.raises(ValueError, match="12 communities"):
        cl.modularity_game(KARATE, [{node} for node in KARATE], rival)
