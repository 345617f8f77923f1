"""How the communities of two partitions overlap, and which of them correspond."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from .network import Floats, Ints

ALONE = -1
"""The label of a node that was left out of every community."""
ABSENT = -2
"""The label of a node that a partition's network does not have."""


class Overlaps(NamedTuple):
    """The pairs of communities that share nodes, ordered by the first and then the second."""

    first: Ints
    second: Ints
    shared: Ints
    jaccard: Floats


def overlaps(a: Ints, b: Ints) -> Overlaps:
    """The overlaps of two rows of labels. Jaccard's index counts the nodes that both have."""
    present = (a != ABSENT) & (b != ABSENT)
    a, b = a[present], b[present]
    both = (a >= 0) & (b >= 0)
    width = int(b.max(initial=0)) + 1
    pairs, shared = np.unique(a[both].astype(np.int64) * width + b[both], return_counts=True)
    first, second = (part.astype(np.intp) for part in np.divmod(pairs, width))
    either = np.bincount(a[a >= 0])[first] + np.bincount(b[b >= 0])[second] - shared
    return Overlaps(first, second, shared, shared / either)


def matches(a: Ints, b: Ints) -> Overlaps:
    """The overlaps that pair communities off one to one, taking the most alike first.

    A pair must be the largest overlap of at least one of the two, or leftovers that have a stray
    node in common would be matched.
    """
    found = overlaps(a, b)
    is_main = np.zeros(len(found.shared), bool)
    for side in found.first, found.second:
        largest = np.zeros(side.max(initial=0) + 1, found.shared.dtype)
        np.maximum.at(largest, side, found.shared)
        is_main |= found.shared == largest[side]
    order = np.lexsort((-found.shared, -found.jaccard))
    first, second = found.first.tolist(), found.second.tolist()
    chosen = np.zeros(len(order), bool)
    taken_first, taken_second = set(), set()
    for pair in order[is_main[order]].tolist():
        if first[pair] not in taken_first and second[pair] not in taken_second:
            taken_first.add(first[pair])
            taken_second.add(second[pair])
            chosen[pair] = True
    return Overlaps(
        found.first[chosen], found.second[chosen], found.shared[chosen], found.jaccard[chosen]
    )
