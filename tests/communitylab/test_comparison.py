from itertools import combinations

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.metrics import adjusted_rand_score, normalized_mutual_info_score

import communitylab as cl


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.lists(st.tuples(st.integers(0, 4), st.sampled_from("abc")), max_size=20))
def test_ari_and_nmi_are_scikit_learns(pairs):
    a, b = [x for x, _ in pairs], [y for _, y in pairs]
    assert cl.ari(a, b) == pytest.approx(adjusted_rand_score(a, b), abs=1e-12)
    assert cl.nmi(a, b) == pytest.approx(normalized_mutual_info_score(a, b), abs=1e-12)


def test_counts_of_pairs_do_not_overflow():
    a = np.arange(150_000) % 2
    b = a ^ (np.arange(150_000) % 11 == 0)
    assert cl.ari(a, b) == pytest.approx(adjusted_rand_score(a, b))


@pytest.mark.parametrize("measure", [cl.ari, cl.nmi])
def test_sets_dicts_and_labels_agree(measure):
    expected = measure([0, 0, 1, 1, 1], [0, 0, 0, 1, 1])
    assert measure([{"a", "b"}, {"c", "d", "e"}], [["e", "d"], ["c", "b", "a"]]) == expected
    assert measure({"c": 1, "a": 0, "e": 1, "b": 0, "d": 1}, [set("abc"), set("de")]) == expected
    assert measure([0, 0, 1, 1, 1], [{3, 4}, {0, 1, 2}]) == expected
    assert measure([(0, 1), (2, 3, 4)], [(3, 4), (0, 1, 2)]) == expected
    assert measure([np.array([0, 1]), np.array([2, 3, 4])], [range(3), range(3, 5)]) == expected
    assert measure([("a", "L")] * 2 + [("a", "R")] * 3, [0, 0, 0, 1, 1]) == expected


@pytest.mark.parametrize("measure", [cl.ari, cl.nmi])
def test_a_series_goes_by_its_index(measure):
    labels = pd.Series([0, 0, 1, 1, 1], index=list("abcde"))
    mixed = labels.iloc[[2, 0, 3, 1, 4]]
    assert measure(labels, mixed) == measure(mixed, labels.to_dict()) == 1
    assert measure([set("ab"), set("cde")], mixed) == 1
    assert measure(labels.index.to_series().groupby(labels).apply(set), mixed) == 1
    assert measure(mixed, [1, 0, 1, 0, 1]) == 1  # a list has only positions
    twice = labels.set_axis(list("aabbc"))
    assert measure(twice, twice + 1) == 1
    with pytest.raises(ValueError, match="'a' more than once"):
        measure(twice, labels)
    with pytest.raises(ValueError, match="'e'"):
        measure(labels, labels[:4])


def test_a_result_is_a_partition():
    result = cl.leiden(cl.datasets.karate(), runs=1)
    assert cl.ari(result, result.communities[::-1]) == 1


@pytest.mark.parametrize(
    "wrong",
    [5, {0: [0, 1]}],
    ids=["number", "members by label"],
)
def test_what_is_no_partition_gets_the_forms_that_are(wrong):
    with pytest.raises(TypeError, match=r"result\.communities"):
        cl.ari(wrong, [0, 0])


@pytest.mark.parametrize(
    ("a", "b", "message"),
    [
        ([0, 1], [0, 1, 1], "2 and 3"),
        ([{"a"}, {"b"}], [{"a"}, {"c"}], "'b' is in no community"),
        ([{"a"}, {"a", "b"}], [{"a", "b"}], "more than one"),
        ([0, 1], [{"a"}, {"b"}], "one form"),
    ],
)
def test_partitions_of_different_nodes_are_refused(a, b, message):
    with pytest.raises(ValueError, match=message):
        cl.ari(a, b)


def test_stability_is_the_mean_over_all_pairs_of_runs():
    runs = cl.louvain(cl.datasets.karate(), runs=8, resolution=2)
    scores = [adjusted_rand_score(a, b) for a, b in combinations(runs.labels, 2)]
    assert runs.stability == pytest.approx(np.mean(scores))
    assert runs.stability < 1
