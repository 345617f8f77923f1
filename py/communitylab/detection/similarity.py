"""How alike partitions are."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Set
from typing import Any, TypeAlias

import numpy as np

from ..core.network import Floats, Ints, sum_by
from ..core.partitions import by_label, to_labels
from ..messages import text

Partition: TypeAlias = Iterable[Any]


def ari(a: Partition, b: Partition) -> float:
    r"""The adjusted Rand index: 1 for equal partitions, and about 0 for unrelated ones.

    $$\mathrm{ARI} = \frac{p_{ab} - p_a p_b / p}{(p_a + p_b) / 2 - p_a p_b / p}$$

    Of all $p$ pairs of nodes, $p_a$ are together in `a`, $p_b$ in `b` and $p_{ab}$ in both.

    Args:
        a: A list of sets of nodes, a dict from node to label, or a sequence of labels.
        b: The same for the other partition. Two sequences of labels must be in the same order.

    Example:
        >>> cl.ari([0, 0, 1, 1], ["x", "x", "y", "y"])
        1.0
        >>> round(cl.ari([{1, 2, 3}, {4, 5, 6}], [{1, 2}, {3, 4, 5, 6}]), 3)
        0.324

    References:
        Hubert and Arabie (1985), Comparing partitions, *Journal of Classification* 2, 193–218.
    """
    return mean_ari(np.array(_aligned(a, b)))


def nmi(a: Partition, b: Partition) -> float:
    r"""Normalised mutual information: 1 for equal partitions, 0 for independent ones.

    $$\mathrm{NMI} = \frac{2 I(a, b)}{H(a) + H(b)}$$

    $I$ is the mutual information of the labels and $H$ their entropy. Unlike `ari`, it is not
    corrected for chance: many small communities score above 0 even when drawn at random.

    Args:
        a: A list of sets of nodes, a dict from node to label, or a sequence of labels.
        b: The same for the other partition. Two sequences of labels must be in the same order.

    Example:
        >>> round(cl.nmi([0, 0, 1, 1], [0, 0, 1, 2]), 3)
        0.8

    References:
        Danon, Díaz-Guilera, Duch and Arenas (2005), Comparing community structure identification,
        *Journal of Statistical Mechanics* P09008.
    """
    first, second = _aligned(a, b)
    apart = _entropy(first) + _entropy(second)
    if apart == 0:
        return 1.0
    joint = _entropy(first.astype(np.int64) * len(first) + second)
    return min(max(2 * (apart - joint) / apart, 0.0), 1.0)


def mean_ari(labels: Ints) -> float:
    """The mean ARI over all pairs of rows of a runs × nodes array; 1 for a single row."""
    if len(labels) < 2:
        return 1.0
    # Joint labels sort fastest in the smallest type that holds them.
    count = int(labels.max(initial=0)) + 1
    labels = labels.astype(np.min_scalar_type(count * count))
    together = _pairs_together(labels)
    scores = [
        _adjusted(labels[run], together[run], labels[run + 1 :], together[run + 1 :], count)
        for run in range(len(labels) - 1)
    ]
    return float(np.concatenate(scores).mean())


def _adjusted(one: Ints, in_one: float, others: Ints, in_others: Floats, count: int) -> Floats:
    n = len(one)
    if n < 2:
        return np.ones(len(others))
    # In the order of `one` the joint labels are nearly sorted already.
    order = one.argsort(kind="stable")
    joint = others[:, order] + one[order] * count
    in_both = _pairs_together(joint)
    by_chance = in_one * in_others / (n * (n - 1) / 2)
    at_most = (in_one + in_others) / 2
    scores = np.ones(len(others))
    np.divide(in_both - by_chance, at_most - by_chance, out=scores, where=in_both < at_most)
    return scores


def _pairs_together(labels: Ints) -> Floats:
    """For each row, how many pairs of its entries are equal."""
    labels = np.sort(labels, axis=1, kind="stable")
    is_first = np.ones(labels.shape, bool)
    is_first[:, 1:] = labels[:, 1:] != labels[:, :-1]
    firsts = np.flatnonzero(is_first)
    sizes = np.diff(firsts, append=labels.size).astype(float)
    return sum_by(firsts // labels.shape[1], sizes * (sizes - 1) / 2, len(labels))


def _entropy(labels: Ints) -> float:
    shares = np.sort(np.unique(labels, return_counts=True)[1]) / len(labels)
    return float(-(shares * np.log(shares)).sum())


def _aligned(a: Partition, b: Partition) -> tuple[Ints, Ints]:
    """Both partitions as integer labels in one order of nodes."""
    (first, first_names_nodes), (second, second_names_nodes) = _groups(a), _groups(b)
    nodes = [node for group in first for node in group]
    others = [node for group in second for node in group]
    if first_names_nodes != second_names_nodes and set(nodes) != set(others):
        raise ValueError(text("error.labels_and_sets"))
    if not first_names_nodes and len(nodes) != len(others):
        raise ValueError(text("error.label_lengths", a=len(nodes), b=len(others)))
    nodes = list(dict.fromkeys(nodes))
    return to_labels(nodes, first), to_labels(nodes, second)


def _groups(partition: Partition) -> tuple[list[Any], bool]:
    """The communities, and whether they hold nodes rather than positions in a sequence."""
    if not isinstance(partition, Iterable):
        raise TypeError(text("error.partition"))
    if isinstance(partition, Mapping):
        labelled, names_nodes = list(partition.items()), True
    else:
        items = list(partition)
        if _are_communities(items):
            return items, True
        labelled, names_nodes = list(enumerate(items)), False
    try:
        return by_label(labelled), names_nodes
    except TypeError:
        raise TypeError(text("error.partition")) from None


def _are_communities(items: list[Any]) -> bool:
    if not items or not all(
        isinstance(item, Set | list | tuple | range | np.ndarray) for item in items
    ):
        return False
    if not all(isinstance(item, tuple) for item in items):
        return True
    # Tuples may be labels too, such as (lobe, side), but those repeat their parts.
    members = [member for item in items for member in item]
    return len(set(members)) == len(members)
