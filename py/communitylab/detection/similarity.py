"""How alike runs are, and which nodes they never separate."""

from __future__ import annotations

import numpy as np

from .. import engine
from ..core.network import Floats, Ints
from ..engine import given
from ..kernels.overlaps import count_shared_pairs, find_inseparable

_WORK_PER_CALL = 10_000_000


def inseparable_groups(labels: Ints) -> tuple[Ints, Ints]:
    """The groups of nodes that no run separated: each node's group, and each group's first node."""
    groups, firsts = np.zeros((2, labels.shape[1]), np.int32)
    count = engine.run(find_inseparable, given(labels, np.int32), len(labels), groups, firsts)
    return groups.astype(np.intp), firsts[: int(count)].astype(np.intp)


def pairwise_ari(labels: Ints, workers: int | None = None) -> Floats:
    """The ARI between all rows of a runs × nodes array, whose labels are below the node count."""
    runs, n = labels.shape
    groups, firsts = inseparable_groups(labels)
    arrays = given(labels[:, firsts], np.int32), runs, given(np.bincount(groups), np.float64)
    step = min(runs * runs * len(firsts) // (2 * _WORK_PER_CALL) + 1, runs, 8)
    parts = np.zeros((step, runs, runs))
    calls = [(*arrays, first, step, part) for first, part in enumerate(parts)]
    engine.run_all(count_shared_pairs, calls, workers=workers)
    shared = parts.sum(axis=0)
    in_both = (np.maximum(shared, shared.T) - n) / 2
    in_one = in_both.diagonal()
    by_chance = in_one[:, None] * in_one / max(n * (n - 1) / 2, 1)
    at_most = (in_one[:, None] + in_one) / 2
    scores = np.ones((runs, runs))
    np.divide(in_both - by_chance, at_most - by_chance, out=scores, where=in_both < at_most)
    return scores


def mean_ari(labels: Ints, workers: int | None = None) -> float:
    """The mean of `pairwise_ari` over all pairs of runs; 1 for a single run."""
    if len(labels) < 2:
        return 1.0
    return float(pairwise_ari(labels, workers)[np.triu_indices(len(labels), 1)].mean())
