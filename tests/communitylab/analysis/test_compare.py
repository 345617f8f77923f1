import networkx as nx
import numpy as np
import pytest
from graphs import planted
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.metrics import adjusted_rand_score

import communitylab as cl
from communitylab.analysis.movement import beyond_noise
from communitylab.core.matching import ABSENT, ALONE
from communitylab.drawing.colors import follow_colors
from communitylab.drawing.geometry.flow import OTHERS, lay_out_flow

LABELS = st.dictionaries(st.integers(1, 14), st.integers(0, 3))


@settings(derandomize=True, deadline=None, max_examples=80)
@given(LABELS, LABELS)
def test_figures_are_of_the_shared_nodes(first, second):
    first[0] = second[0] = 0
    a, b = (cl.to_communities(list(labels), labels.values()) for labels in (first, second))
    shared = first.keys() & second.keys()
    comparison = cl.compare(a, b)
    expected = adjusted_rand_score([first[n] for n in shared], [second[n] for n in shared])
    assert comparison.ari == pytest.approx(expected)
    assert set(comparison.only_a) == first.keys() - shared
    assert set(comparison.only_b) == second.keys() - shared

    matches, stayed = comparison.matches, set()
    assert len({match.a for match in matches}) == len({m.b for m in matches}) == len(matches)
    for match in matches:
        one, other = a[match.a - 1] & shared, b[match.b - 1] & shared
        assert (match.shared, match.jaccard) == (
            len(one & other),
            len(one & other) / len(one | other),
        )
        assert comparison.colors[0][match.a - 1] == comparison.colors[1][match.b - 1]
        stayed |= one & other
    best = max(len(x & y) / len((x | y) & shared) for x in a for y in b if x & y)
    assert max(match.jaccard for match in matches) == best
    assert len({*comparison.colors[0], *comparison.colors[1]}) == len(a) + len(b) - len(matches)
    assert set(comparison.changed) == set(comparison.moved) == shared - stayed


def test_rewired_nodes_move_and_no_others():
    G, blocks = planted(4, 25, 0.5, 0.02)
    H = G.copy()
    for node in 0, 1, 2:
        H.remove_edges_from(list(H.edges(node)))
        H.add_edges_from((node, other) for other in sorted(blocks[3])[node::2])
    H.remove_node(30)
    H.add_edge("new", 60)
    comparison = cl.compare(cl.consensus(G, runs=20), cl.consensus(H, runs=20))
    assert (comparison.moved, comparison.only_a, comparison.only_b) == ([0, 1, 2], [30], ["new"])
    assert len(comparison.matches) == 4


def test_another_seed_changes_nodes_but_moves_none():
    G = nx.barabasi_albert_graph(300, 2, seed=0)
    comparison = cl.compare(cl.leiden(G, seed=1), cl.leiden(G, seed=2))
    assert len(comparison.changed) > 30
    assert comparison.moved == []


def test_moves_by_brute_force():
    rng = np.random.default_rng(0)
    old, new = rng.integers(3, size=(2, 40))
    runs = [np.where(rng.random((21, 40)) < 0.8, x, rng.integers(3, size=40)) for x in (old, new)]

    def score(run, node):
        here, there, together = old == old[node], new == new[node], run == run[node]
        return together[there & ~here].mean() - together[here & ~there].mean()

    def scores(side, node):
        return sorted(score(run, node) for run in runs[side])

    expected = [scores(0, node)[-3] < scores(1, node)[2] for node in range(40)]
    assert beyond_noise(old, new, np.ones(40, bool), *runs).tolist() == expected
    assert 0 < sum(expected) < 40


def test_nothing_in_common_shows_both_kinds_of_id():
    with pytest.raises(ValueError, match=r"no node in common.*1, 2.*'1', '2'"):
        cl.compare([{1, 2}], [{"1", "2"}])


def test_the_largest_part_keeps_the_colour_in_both_directions():
    coarse = np.array([0] * 10)
    middle = np.array([1] * 4 + [0] * 6)
    fine = np.array([1, 1, 1, ALONE, 0, 0, 0, 0, 2, 2])
    colors = follow_colors([coarse, middle, fine], anchor=1)
    assert [numbers.tolist() for numbers in colors] == [[0], [0, 1], [0, 1, 2]]
    assert follow_colors([middle, 1 - middle])[1].tolist() == [1, 0]


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(st.tuples(*[st.integers(ABSENT, 4)] * 3), min_size=1, max_size=30))
def test_ribbons_fill_their_bars_without_overlap(nodes):
    partitions = list(np.array(nodes).T)
    columns, ribbons = lay_out_flow(partitions)
    for labels, bars in zip(partitions, columns, strict=True):
        counts = [np.sum(labels == (ALONE if bar == OTHERS else bar)) for bar in bars.labels]
        assert bars.sizes.tolist() == counts and sum(counts) == np.sum(labels != ABSENT)
        edges = np.column_stack([bars.tops, bars.tops + bars.heights]).ravel()
        assert (np.diff([0, *edges, 1]) > -1e-9).all()
    for place, between in enumerate(ribbons):
        assert (
            between.sizes.sum() == (np.array(partitions[place : place + 2]) != ABSENT).all(0).sum()
        )
        ends = (between.left, between.left_tops), (between.right, between.right_tops)
        for bars, (owners, tops) in zip(columns[place:], ends, strict=False):
            order = tops.argsort()
            assert (tops[order][1:] >= (tops + between.heights)[order][:-1] - 1e-9).all()
            assert (tops >= bars.tops[owners] - 1e-9).all()
            assert (tops + between.heights <= (bars.tops + bars.heights)[owners] + 1e-9).all()
