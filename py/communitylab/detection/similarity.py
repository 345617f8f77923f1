"""How alike runs are."""

from __future__ import annotations

import numpy as np

from ..core.network import Floats, Ints, sum_by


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
