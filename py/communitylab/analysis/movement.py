"""Whether a node's change of community is more than the runs' own noise."""

from __future__ import annotations

import math

import numpy as np

from ..core.network import Bools, Floats, Ints

AGREEING = 0.9
"""The share of each side's runs that must bear a move out."""


def beyond_noise(old: Ints, new: Ints, asked: Bools, old_runs: Ints, new_runs: Ints) -> Bools:
    """For the nodes asked about, whether the new runs lean further to `new` than the old runs."""
    moved = np.zeros(len(old), bool)
    if asked.any():
        before, after = (_leanings(old, new, asked, runs) for runs in (old_runs, new_runs))
        moved[asked] = _high_end(before) < -_high_end(-after)
    return moved


def _high_end(scores: Floats) -> Floats:
    """For each node, the least score that the agreeing share of the runs stays within."""
    within: Floats = np.sort(scores, axis=0)[math.ceil(round(AGREEING * len(scores), 6)) - 1]
    return within


def _leanings(old: Ints, new: Ints, asked: Bools, runs: Ints) -> Floats:
    """Runs × asked nodes: the share of gained companions with the node, less that of lost ones."""
    _, both = np.unique(_joined(old, new), return_inverse=True)
    kept = np.bincount(both)[both[asked]]
    lost, gained = np.bincount(old)[old[asked]] - kept, np.bincount(new)[new[asked]] - kept
    leanings = np.empty((len(runs), len(kept)))
    for row, run in zip(leanings, runs, strict=True):
        # Nodes that agree in all three labels are counted together, and there are few such groups.
        _, first, group, sizes = np.unique(
            _joined(both, run), return_index=True, return_inverse=True, return_counts=True
        )
        with_old, with_new = (_totals(_joined(c[first], run[first]), sizes) for c in (old, new))
        own = group[asked]
        row[:] = (with_new - sizes)[own] / np.maximum(gained, 1)
        row -= (with_old - sizes)[own] / np.maximum(lost, 1)
    return leanings


def _joined(a: Ints, b: Ints) -> Ints:
    return a.astype(np.int64) * (int(b.max()) + 1) + b


def _totals(keys: Ints, sizes: Ints) -> Floats:
    """For each entry, the sum of `sizes` over the entries with its key."""
    _, inverse = np.unique(keys, return_inverse=True)
    return np.bincount(inverse, sizes).astype(float)[inverse]
