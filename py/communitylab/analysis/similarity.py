"""How alike two partitions of the same nodes are, in whatever form they come."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Set
from typing import Any, TypeAlias

import numpy as np

from ..core.network import Ints
from ..core.partitions import by_label, to_labels
from ..core.results import Division
from ..detection.similarity import mean_ari
from ..messages import text

Partition: TypeAlias = "Division | Iterable[Any]"


def ari(a: Partition, b: Partition) -> float:
    r"""The adjusted Rand index: 1 for equal partitions, and about 0 for unrelated ones.

    $$\mathrm{ARI} = \frac{p_{ab} - p_a p_b / p}{(p_a + p_b) / 2 - p_a p_b / p}$$

    Of all $p$ pairs of nodes, $p_a$ are together in `a`, $p_b$ in `b` and $p_{ab}$ in both.

    Args:
        a: A result, a list of sets of nodes, a dict from node to label, a pandas Series of labels
            indexed by node, or a sequence of labels.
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
        a: A result, a list of sets of nodes, a dict from node to label, a pandas Series of labels
            indexed by node, or a sequence of labels.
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


def _entropy(labels: Ints) -> float:
    shares = np.sort(np.unique(labels, return_counts=True)[1]) / len(labels)
    return float(-(shares * np.log(shares)).sum())


def _aligned(a: Partition, b: Partition) -> tuple[Ints, Ints]:
    """Both partitions as integer labels in one order of nodes."""
    (first, first_names_nodes), (second, second_names_nodes) = map(_groups, _without_series(a, b))
    nodes = [node for group in first for node in group]
    others = [node for group in second for node in group]
    if first_names_nodes != second_names_nodes and set(nodes) != set(others):
        raise ValueError(text("error.labels_and_sets"))
    if not first_names_nodes and len(nodes) != len(others):
        raise ValueError(text("error.label_lengths", a=len(nodes), b=len(others)))
    nodes = list(dict.fromkeys(nodes))
    return to_labels(nodes, first), to_labels(nodes, second)


def _without_series(a: Any, b: Any) -> tuple[Partition, Partition]:
    """A Series goes by its index, unless the other has the same one or has only positions."""
    if _is_series(a) and _is_series(b):
        return (list(a), list(b)) if a.index.equals(b.index) else (_by_index(a), _by_index(b))
    if _is_series(b):
        return _without_series(b, a)[::-1]
    if not _is_series(a):
        return a, b
    b = list(b) if isinstance(b, Iterator) else b
    return (_by_index(a) if _groups(b)[1] else list(a)), b


def _is_series(partition: object) -> bool:
    return hasattr(partition, "iloc") and getattr(partition, "ndim", None) == 1


def _by_index(series: Any) -> Partition:
    if _are_communities(values := list(series)):  # as `groupby(...).apply(set)` gives
        return values
    if not series.index.is_unique:
        raise ValueError(text("error.index_twice", node=series.index[series.index.duplicated()][0]))
    return dict(series.items())


def _groups(partition: Partition) -> tuple[list[Any], bool]:
    """The communities, and whether they hold nodes rather than positions in a sequence."""
    if isinstance(partition, Division):
        return partition.communities, True
    if not isinstance(partition, Iterable) or hasattr(partition, "columns"):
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
