"""The hypergeometric test and the Benjamini–Hochberg correction, for many tests at once."""

from __future__ import annotations

import math

import numpy as np

from ..core.network import Floats, Ints


def log_hypergeometric_tail(hits: Ints, marked: Ints, drawn: Ints, total: int) -> Floats:
    """ln P(X ≥ hits), where X of `drawn` items out of `total` are among the `marked` ones.

    Logarithms still rank the probabilities that are too small for a float.
    """
    log_factorials = np.fromiter(map(math.lgamma, range(1, total + 2)), float, total + 1)

    def log_choose(n: Ints | int, k: Ints) -> Floats:
        ways: Floats = log_factorials[n] - log_factorials[k] - log_factorials[n - k]
        return ways

    # Terms fall away from the mean, so below it the other tail is summed: that of the unmarked.
    is_low = hits <= marked * (drawn / max(total, 1))
    first = np.where(is_low, drawn - hits + 1, hits)
    marked = np.where(is_low, total - marked, marked)
    logs = np.full(len(hits), -np.inf)
    possible = first <= np.minimum(marked, drawn)
    first, marked, drawn = first[possible], marked[possible], drawn[possible]
    logs[possible] = (
        log_choose(marked, first)
        + log_choose(total - marked, drawn - first)
        - log_choose(total, drawn)
        + np.log(_sum_of_ratios(first, marked, drawn, total))
    )
    logs[is_low] = np.log1p(-np.exp(logs[is_low]))
    return logs.clip(max=0)


def _sum_of_ratios(first: Ints, marked: Ints, drawn: Ints, total: int) -> Floats:
    """The sum of P(X = k) / P(X = first) over all k from `first` up."""
    sums, terms, active = np.ones(len(first)), np.ones(len(first)), np.arange(len(first))
    k, K, n = first.astype(float), marked.astype(float), drawn.astype(float)
    while len(active):
        terms *= (K - k) * (n - k) / ((k + 1) * (total - K - n + k + 1))
        sums[active] += terms
        going = np.flatnonzero(terms > 1e-16)
        active, terms, k, K, n = active[going], terms[going], k[going] + 1, K[going], n[going]
    return sums


def log_benjamini_hochberg(log_p: Floats, tests: int) -> Floats:
    """ln q for these of `tests` tests. All the others have p = 1."""
    order = np.argsort(log_p)
    scaled = log_p[order] + np.log(float(tests) / np.arange(1, len(log_p) + 1))
    log_q = np.empty(len(log_p))
    log_q[order] = np.minimum(np.minimum.accumulate(scaled[::-1])[::-1], 0)
    return log_q
