"""How often runs put two nodes in the same community."""

from __future__ import annotations

import math
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from ..core.network import Floats, Ints, connected_labels
from ..core.partitions import community_cells, largest_first

_CELLS_PER_BLOCK = 2**17


def co_assignment_matrix(labels: Ints) -> Floats:
    """For runs × nodes labels, the share of runs that put each pair of nodes together."""
    runs, n = labels.shape
    matrix = np.eye(n)
    for rows, columns, counts in count_together(labels):
        matrix[np.ix_(rows, columns)] += counts / runs
    return matrix


def count_together(labels: Ints) -> Iterator[tuple[Ints, Ints, Ints]]:
    """In how many runs two different nodes were together, as blocks of rows, columns and counts.

    Each node is a row of one block, whose columns hold every node that it was ever with.

    One machine word holds the same bit of a node's label in many runs. Two nodes are apart in
    the runs where any such word differs, so a few operations compare up to 64 runs.
    """
    runs, n = labels.shape
    order, begins, ends = _circles(labels)
    words = [_bit_planes(labels[first : first + 64, order]) for first in range(0, runs, 64)]
    start = 0
    while start < n:
        width = max(int(ends[start] - begins[start]), math.isqrt(_CELLS_PER_BLOCK))
        stop = min(start + max(_CELLS_PER_BLOCK // width, 1), n)
        left, right = begins[start], ends[stop - 1]
        counts = np.full((stop - start, right - left), runs, np.min_scalar_type(runs))
        for planes in words:
            apart = np.zeros(counts.shape, np.uint64)
            for plane in planes:
                apart |= plane[start:stop, None] ^ plane[left:right]
            counts -= np.bitwise_count(apart)
        np.fill_diagonal(counts[:, start - left :], 0)
        yield order[start:stop], order[left:right], counts
        start = stop


def _circles(labels: Ints) -> tuple[Ints, Ints, Ints]:
    """The nodes circle by circle, largest first, and where the circle of each begins and ends.

    A *circle* is the nodes that a chain of shared communities links. No run mixes two circles.
    """
    runs, n = labels.shape
    cells, width = community_cells(labels)
    linked = connected_labels(n + runs * width, np.tile(np.arange(n), runs), n + cells)
    circles = largest_first(linked[:n])
    order = circles.argsort(kind="stable")
    circles = circles[order]
    return order, circles.searchsorted(circles), circles.searchsorted(circles, side="right")


def _bit_planes(labels: Ints) -> list[NDArray[np.uint64]]:
    places = np.arange(len(labels), dtype=np.uint64)[:, None]
    return [
        ((labels >> bit & 1).astype(np.uint64) << places).sum(axis=0)
        for bit in range(int(labels.max(initial=0)).bit_length())
    ]
