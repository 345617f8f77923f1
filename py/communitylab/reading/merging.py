"""Pairs that a file lists more than once, in the same direction or in both."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .errors import problem
from .listing import Listing, Positions, Weights

Mask = NDArray[np.bool_]


class Merged(NamedTuple):
    first: NDArray[np.intp]  # for each edge, its first row; in the file's order
    weights: Weights  # for each edge
    edge: NDArray[np.intp]  # for each row, its edge
    mirror: Positions  # for each row: 1 or -1 if its opposite counts in its place, else 0
    rule: str


def merge(
    listing: Listing,
    sources: Positions,
    targets: Positions,
    weights: Weights,
    types: Positions,
    rule: str | None,
) -> Merged:
    """Each pair once. `rule` is "sum", "max", "mean", "collapse" without weights, or None."""
    pairs = np.minimum(sources, targets) * len(listing.names) + np.maximum(sources, targets)
    _, first, edge = np.unique(pairs, return_index=True, return_inverse=True)
    is_first = np.zeros(len(pairs), np.bool_)
    is_first[first] = True
    first, edge = np.flatnonzero(is_first), (is_first.cumsum(dtype=np.intp) - 1)[first][edge]
    mirror = np.zeros(len(pairs), np.int64)
    repeated = len(pairs) - len(first)
    if not repeated:
        return Merged(first, weights, edge, mirror, rule or "sum")

    if rule is None and _are_copies(weights, first, edge):
        rule = "mean"
    if rule != "sum":
        direction = np.sign(targets - sources)
        mirrored, count = _mirrored(edge, direction, weights, types, rule == "collapse")
        mirror = direction * mirrored
        if is_whole := bool(count) and bool((mirrored == (direction != 0)).all()):
            listing.note("mirrored")
        elif count and rule is None:
            listing.note("mirrored_some", count=count)
        if is_whole or (count and rule is None):
            listing.did("mirrored")
            repeated -= count

    if rule == "max":
        merged = np.full(len(first), -np.inf)
        np.maximum.at(merged, edge, weights)
    elif rule == "mean":
        merged = np.bincount(edge, weights) / np.bincount(edge)
    else:
        merged = np.bincount(edge, np.where(mirror, weights / 2, weights)).astype(np.float64)
    if not np.isfinite(merged).all():
        raise problem("bad_weight", value=f"{weights[first[np.isfinite(merged).argmin()]]:g} + …")
    if repeated:
        listing.note(f"repeats_{rule or 'sum'}", count=repeated)
        listing.did(f"repeats_{rule or 'sum'}")
    return Merged(first, merged, edge, mirror, rule or "sum")


def _are_copies(weights: Weights, first: NDArray[np.intp], edge: NDArray[np.intp]) -> bool:
    """Whether these are correlations, or similar scores that their repeats only copy."""
    if np.abs(weights).max() > 1 or not (weights % 1).any():
        return False
    return bool(weights.min() < 0 or _equal(weights, weights[first][edge]).all())


def _mirrored(
    edge: NDArray[np.intp], direction: Positions, weights: Weights, types: Positions, any_two: bool
) -> tuple[Mask, int]:
    """The rows of pairs whose two directions say the same thing, and how many such pairs there are.

    Where most pairs differ between their directions, the network is directed, and equal weights
    are chance. Each type of edge is judged by itself.
    """
    group = edge
    if types.any():
        group = np.unique(edge * (types.max() + 1) + types, return_inverse=True)[1]
    count = int(group.max()) + 1
    kind = np.zeros(count, np.int64)
    kind[group] = types

    def total(side: int, values: Weights) -> Weights:
        return np.bincount(group, values * (direction == side), count).astype(np.float64)

    ones = np.ones(len(group))
    both = (total(1, ones) > 0) & (total(-1, ones) > 0)
    equal = both if any_two else both & _equal(total(1, weights), total(-1, weights))
    agreeing, two_way = np.bincount(kind, equal)[kind], np.bincount(kind, both)[kind]
    is_symmetric = agreeing > 0.9 * np.bincount(kind)[kind]  # so the few that differ are slips
    once = (equal & (2 * agreeing >= two_way)) | (both & is_symmetric)
    return once[group], int(once.sum())


def _equal(one: Weights, other: Weights) -> Mask:
    """Up to the rounding of fractions."""
    if not (one % 1).any() and not (other % 1).any():
        return np.equal(one, other)
    last_digit = 1.1e-3 * min(1.0, 2 * float(np.abs(one).max()))
    return np.isclose(one, other, rtol=1e-3, atol=last_digit)
