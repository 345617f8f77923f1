import itertools
import math
import pickle

import networkx as nx
import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.stats import false_discovery_control, hypergeom

import communitylab as cl
from communitylab.analysis.statistics import log_hypergeometric_tail


def expected_rows(communities, sets, background):
    """scipy's p and q for every community and set, by (number, name)."""
    tested = {
        (number, name): (len(c & members & background), len(members & background), len(inside))
        for (number, c), (name, members) in itertools.product(
            enumerate(communities, 1), sets.items()
        )
        if (inside := c & background) and members & background
    }
    k, K, n = np.array(list(tested.values())).T
    p = hypergeom.sf(k - 1, len(background), K, n).clip(max=1)
    figures = zip(k, K, p, false_discovery_control(p), strict=True)
    return {key: row for key, row in zip(tested, figures, strict=True) if row[0]}


def blocks(*sizes, name=lambda node: f"g{node}"):
    ends = list(itertools.accumulate(sizes, initial=0))
    communities = [set(map(name, range(a, b))) for a, b in itertools.pairwise(ends)]
    return nx.empty_graph(set().union(*communities)), communities


@pytest.mark.parametrize("kind", ["annotated", "network", "genome", "part"])
@pytest.mark.parametrize("seed", range(3))
def test_p_and_q_are_scipys(seed, kind):
    rng = np.random.default_rng(seed)
    G, communities = blocks(150, 60, 30, 9, 1)
    sets = {
        f"set {number}": {f"g{node}" for node in rng.integers(low, low + span, size)}
        for number, (low, span, size) in enumerate(rng.integers(1, [280, 200, 90], (25, 3)))
    }
    background = {
        "annotated": None,
        "network": G,
        "genome": [f"g{node}" for node in range(400)],
        "part": [f"g{node}" for node in range(100, 300, 2)],
    }[kind]
    annotated = set(G) & set().union(*sets.values())
    expected = expected_rows(communities, sets, set(background or annotated))
    enriched = cl.enrich(G, communities, sets, background=background)
    assert enriched.matched == len(annotated)
    assert enriched.background == len(background or annotated)
    assert len(enriched.rows) == len(expected)
    for row in enriched.rows:
        found = row.overlap, row.size, row.p, row.q
        assert found == pytest.approx(expected[row.community, row.name], rel=1e-9, abs=0)
        members = communities[row.community - 1] & sets[row.name] & set(background or G)
        assert set(enriched.members(row)) == members
    assert enriched.rows == sorted(enriched.rows, key=lambda row: (row.community, row.p))
    assert enriched.significant == [row for row in enriched.rows if row.q <= 0.05] != []


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.data(), st.sampled_from([1, 7, 300, 90_000]))
def test_the_tail_is_scipys_on_both_sides_of_the_mean(data, total):
    K, n = (data.draw(st.integers(1, total)) for _ in range(2))
    low, high, mean = max(1, K + n - total), min(K, n), K * n // total
    k = np.unique(np.clip([low, mean - 40, mean, mean + 1, mean + 40, high], low, high))
    logs = log_hypergeometric_tail(k, np.full(len(k), K), np.full(len(k), n), total)
    assert np.exp(logs) == pytest.approx(hypergeom.sf(k - 1, total, K, n), rel=1e-7, abs=1e-290)


def test_sets_whose_p_is_too_small_for_a_float_are_still_ranked():
    G, communities = blocks(2000, 2000, name=int)
    sets = {"most": set(range(1900)), "all of it": communities[0], "rest": communities[1]}
    enriched = cl.enrich(G, communities, sets)
    assert [row.p for row in enriched.rows] == [0, 0, 0]
    assert enriched.names == ["all of it", "rest"]


@pytest.mark.parametrize(
    "catch_all",
    ["molecular_function", "Biological Process (GO:0008150)", "GO:0005575", "type: other", "未知"],
)
def test_a_catch_all_is_tested_and_names_nothing(catch_all):
    G, (a, b) = blocks(20, 20)
    sets = {catch_all: a, "ribosome": set(sorted(a)[:12]), "other glycan degradation": b}
    enriched = cl.enrich(G, [a, b], sets)
    assert enriched.rows[0].name == catch_all
    assert enriched.names == ["ribosome", "other glycan degradation"]


def test_a_name_must_stand_for_its_community():
    G, communities = blocks(100, 100, 100, 100, 100, name=int)
    sets = {"a few": set(range(8)), "cytoplasm": set(range(350)), "nucleus": set(range(400, 500))}
    enriched = cl.enrich(G, communities, sets, background=G)
    assert {row.name for row in enriched.significant if row.community == 1} >= {"a few"}
    assert enriched.names == ["", "", "", "", "nucleus"]


def test_an_attribute_a_dict_and_a_series_of_labels_agree():
    G = cl.datasets.karate()
    sides, clubs = cl.kernighan_lin(G), dict(G.nodes(data="club"))
    rows = cl.enrich(G, sides, "club").rows
    assert rows == cl.enrich(G, sides, clubs).rows == cl.enrich(G, sides, pd.Series(clubs)).rows
    G.nodes[0]["club"], G.nodes[1]["club"], G.nodes[2]["club"] = math.nan, "", ["Mr. Hi", "both"]
    enriched = cl.enrich(G, sides, "club")
    assert enriched.matched == 32
    assert {row.name for row in enriched.rows} == {"Mr. Hi", "Officer", "both"}
    with pytest.raises(ValueError, match="There are: club"):
        cl.enrich(G, sides, "clubs")


def test_numbers_match_their_text_and_count_once():
    G, communities = blocks(5, 5, name=int)
    plain = cl.enrich(G, communities, {"x": {0, 1, 2}, "y": {7, 8}}).rows
    assert cl.enrich(G, communities, {"x": ["0", "1", 1, 2, 2], "y": {"7", "8"}}).rows == plain


def test_symbols_are_matched_where_ids_are_not():
    G, communities = blocks(10, 10)
    named = cl.annotate(G, communities, symbols={node: f"SYM{node}" for node in G})
    sets = {name: {f"SYM{n}" for n in c} for name, c in zip("ab", communities, strict=True)}
    enriched = cl.enrich(G, named, sets)
    assert enriched.names == ["a", "b"]
    assert "by their symbols" in str(enriched)


@pytest.mark.parametrize(
    ("sets", "advice"),
    [
        ({"x": {"ENSG01", "ENSG02"}}, "kind of id"),
        ({"x": {"G1", "G2"}}, "upper and lower case"),
        ({"g1": {"x"}, "g2": {"x"}}, "swapped"),
    ],
)
def test_ids_of_another_kind_are_said_plainly(sets, advice):
    G, communities = blocks(20, 20)
    with pytest.raises(ValueError, match=f"None of the 40 nodes.*another kind.*like g.*{advice}"):
        cl.enrich(G, communities, sets)


def test_a_few_chance_matches_do_not_hide_that():
    G, communities = blocks(20, 20)
    wrong = {"x": {"g1", *(f"ENSG{number}" for number in range(50))}}
    assert "only 1 of 40 nodes matched" in str(cl.enrich(G, communities, wrong))
    assert "another kind" not in str(cl.enrich(G, communities, {"x": {"g1", "g2"}}))


def test_size_limits_narrow_the_tests_but_not_the_background():
    G, communities = blocks(10, 10, name=int)
    sets = {"tiny": {0}, "fit": set(range(6)), "huge": set(range(20))}
    enriched = cl.enrich(G, communities, sets, min_size=2, max_size=10)
    assert (enriched.tests, enriched.background) == (2, 20)
    assert [row.name for row in enriched.rows] == ["fit"]
    nothing = pickle.loads(pickle.dumps(cl.enrich(G, communities, sets, min_size=50)))
    assert nothing.rows == [] and "No set is enriched" in str(nothing)


@pytest.mark.parametrize(
    ("sets", "options", "message"),
    [
        ([{"g1"}], {}, "dict from names"),
        ({"x": set()}, {}, "No set has"),
        ({"x": {"g1"}}, {"alpha": 5}, "alpha"),
        ({"x": {"g1"}}, {"background": 20_000}, "collection of ids"),
        ({"x": {"g1"}}, {"background": ["ENSG1"]}, "is in the background"),
    ],
)
def test_bad_input_is_explained(sets, options, message):
    with pytest.raises((TypeError, ValueError), match=message):
        cl.enrich(*blocks(3, 3), sets, **options)


def test_a_set_that_is_the_lesser_part_of_a_community_does_not_pass_for_it():
    G = nx.empty_graph(60)
    parts = [set(range(40)), set(range(40, 60))]
    enriched = cl.enrich(G, parts, {"few": set(range(12)), "half": set(range(40, 50))})
    assert enriched.names == ["few", "half"]
    assert cl.annotate(G, parts, enriched).names == ("incl. few", "half")
