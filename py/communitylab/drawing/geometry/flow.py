"""Where the bars and ribbons of a flow diagram lie, from 0 at the top to 1 at the bottom."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ...core.matching import ABSENT, overlaps
from ...core.network import Floats, Ints, sum_by

OTHERS = -1
"""The label of the last bar, which holds nodes left alone and communities too small to see."""

_MOST_BARS = 60
_LEAST_SHARE = 0.004
_GAP, _ALL_GAPS = 0.02, 0.22


class Bars(NamedTuple):
    """One partition from top to bottom: each bar's community, nodes, top and height."""

    labels: Ints
    sizes: Ints
    tops: Floats
    heights: Floats


class Ribbons(NamedTuple):
    """The nodes that bars of neighbouring partitions share. `left` and `right` count bars."""

    left: Ints
    right: Ints
    sizes: Ints
    left_tops: Floats
    right_tops: Floats
    heights: Floats


def lay_out_flow(partitions: Sequence[Ints]) -> tuple[list[Bars], list[Ribbons]]:
    """The bars of each row of labels, and the ribbons from each row to the next.

    Labels may be `ALONE` or `ABSENT`. An absent node has no ribbon.
    """
    rows: list[Ints] = []
    orders: list[Ints] = []
    for labels in partitions:
        order, bar_of_node = _stack(labels, rows[-1] if rows else None)
        orders.append(order)
        rows.append(bar_of_node)
    most_gaps = max(max(map(len, orders)) - 1, 0)
    all_gaps = min(_GAP * most_gaps, _ALL_GAPS)
    unit = (1 - all_gaps) / max(1, *(int((row >= 0).sum()) for row in rows))

    columns = []
    for order, row in zip(orders, rows, strict=True):
        sizes = np.bincount(row[row >= 0], minlength=len(order))
        gap = min(all_gaps / max(len(order) - 1, 1), 3 * _GAP)
        steps = sizes * unit + gap
        tops = steps.cumsum() - steps + (1 - steps.sum() + gap) / 2
        columns.append(Bars(order, sizes, tops, sizes.astype(float) * unit))

    ribbons = []
    for place in range(len(rows) - 1):
        left, right, sizes, _ = overlaps(rows[place], rows[place + 1])
        left_tops = columns[place].tops[left] + unit * _above(left, sizes)
        right_tops = columns[place + 1].tops[right] + unit * _above(right, sizes)
        heights = sizes.astype(float) * unit
        ribbons.append(Ribbons(left, right, sizes, left_tops, right_tops, heights))
    return columns, ribbons


def _stack(labels: Ints, bars_before: Ints | None) -> tuple[Ints, Ints]:
    """The labels of the bars from top to bottom, and the bar of each node."""
    sizes = np.bincount(labels[labels >= 0])
    order = np.argsort(-sizes, kind="stable")[:_MOST_BARS]
    order = order[sizes[order] >= _LEAST_SHARE * np.count_nonzero(labels != ABSENT)]
    if bars_before is not None:
        # Each stands by the bar that gave it most, on the side from which its other nodes come.
        source, target, shared, _ = overlaps(bars_before, labels)
        main = np.full(len(sizes), len(labels))
        rising = np.lexsort((-source, shared))
        main[target[rising]] = source[rising]
        pull = sum_by(target, np.sign(source - main[target]) * shared / sizes[target], len(sizes))
        order = order[np.lexsort((pull[order].round(1), main[order]))]
    bar_of_label = np.full(len(sizes) + 1, len(order))
    bar_of_label[order] = np.arange(len(order))
    bars = np.where(labels == ABSENT, ABSENT, bar_of_label[np.maximum(labels, -1)])
    return (np.append(order, OTHERS) if (bars == len(order)).any() else order), bars


def _above(bars: Ints, sizes: Ints) -> Ints:
    """For each ribbon, the nodes in the earlier ribbons of its bar."""
    order = np.argsort(bars, kind="stable")
    before = sizes[order].cumsum() - sizes[order]
    above = np.empty_like(sizes)
    above[order] = before - before[np.searchsorted(bars[order], bars[order])]
    return above
