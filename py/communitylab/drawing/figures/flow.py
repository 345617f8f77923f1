"""The flow diagram: partitions side by side, with ribbons for the nodes that communities share."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import PolyCollection
from matplotlib.colors import to_rgba_array
from matplotlib.figure import Figure

from ...core.network import Floats, Ints
from ...messages import text
from .. import style
from ..colors import follow_colors
from ..geometry.flow import OTHERS, Bars, Ribbons, lay_out_flow
from ..geometry.names import shown
from .canvas import ink_on

GREY = "#c3c7cd"
_BAR_POINTS = 20
_TEXT_POINTS = 9


def draw_flow(
    ax: Axes,
    partitions: Sequence[Ints],
    *,
    headings: Sequence[str],
    colors: Sequence[Ints] | None = None,
    names: tuple[Sequence[str], Sequence[str]] | None = None,
) -> None:
    """Draw partition `i` as a column of bars at x = `i`. The caller ends with `style.finish`.

    Args:
        ax: The axes to draw in.
        partitions: Rows of labels for the same nodes, which may be `ALONE` or `ABSENT`.
        headings: What stands under each column.
        colors: Colour numbers from `follow_colors`. By default they follow the first partition.
        names: What to write beside the communities of the first and of the last partition.
    """
    colors = follow_colors(partitions) if colors is None else colors
    columns, ribbons = lay_out_flow(partitions)
    fills = [_fills(bars, numbers) for bars, numbers in zip(columns, colors, strict=True)]
    width, height = np.array(ax.bbox.size) * 72 / ax.figure.dpi
    half = min(_BAR_POINTS / 2 * max(len(columns) - 1, 1) / width * (1.5 if names else 1), 0.15)
    for x, bars in enumerate(columns):
        _draw_bars(ax, bars, fills[x], x, half, least_height=_TEXT_POINTS / height)
    for x, between in enumerate(ribbons):
        _draw_ribbons(ax, between, fills[x][between.left], x + half, x + 1 - half)
    if names:
        last = len(columns) - 1
        _name_bars(ax, columns[0], names[0], -half, -1, _TEXT_POINTS / height)
        _name_bars(ax, columns[last], names[1], last + half, 1, _TEXT_POINTS / height)
    margin = half * 1.1 if ribbons else 0.5
    ax.set(xlim=(-margin, len(columns) - 1 + margin), ylim=(1.005, -0.005), yticks=[])
    ax.set_xticks(range(len(columns)), [style.literal(heading) for heading in headings])
    ax.tick_params(length=0)
    ax.spines[:].set_visible(False)


def _fills(bars: Bars, numbers: Ints) -> Floats:
    return to_rgba_array(
        [
            GREY if label == OTHERS else style.community_color(int(numbers[label]))
            for label in bars.labels
        ]
    )


def _draw_bars(
    ax: Axes, bars: Bars, fills: Floats, x: int, half: float, *, least_height: float
) -> None:
    boxes = [
        [(x - half, top), (x + half, top), (x + half, bottom), (x - half, bottom)]
        for top, bottom in zip(bars.tops, bars.tops + bars.heights, strict=True)
    ]
    ax.add_collection(PolyCollection(boxes, facecolors=fills, linewidths=0, zorder=2))
    for label, top, height, fill in zip(bars.labels, bars.tops, bars.heights, fills, strict=True):
        is_others = label == OTHERS
        if height >= least_height * (3.5 if is_others else 0.9):
            ax.text(
                x,
                top + height / 2,
                text("flow.others") if is_others else str(label + 1),
                ha="center",
                va="center" if is_others else "center_baseline",
                rotation=90 if is_others else 0,
                color=ink_on(fill),
                fontsize=_TEXT_POINTS,
            )


def _draw_ribbons(ax: Axes, ribbons: Ribbons, fills: Floats, start: float, end: float) -> None:
    steps = np.linspace(0, 1, 25)
    xs, bend = start + (end - start) * steps, steps * steps * (3 - 2 * steps)
    order = np.argsort(ribbons.sizes, kind="stable")
    upper = np.outer(ribbons.left_tops, 1 - bend) + np.outer(ribbons.right_tops, bend)
    ys = np.hstack([upper, upper[:, ::-1] + ribbons.heights[:, None]])[order]
    outlines = np.stack(np.broadcast_arrays(np.append(xs, xs[::-1]), ys), axis=-1)
    faint = fills[order] * [1, 1, 1, 0.42]
    ax.add_collection(PolyCollection(list(outlines), facecolors=faint, linewidths=0, zorder=1))


def _name_bars(
    ax: Axes, bars: Bars, names: Sequence[str], x: float, side: int, line: float
) -> None:
    """Write names beside the bars, the largest first, leaving out those that find no room."""
    taken: list[float] = []
    for bar in np.argsort(-bars.sizes, kind="stable"):
        label, middle = bars.labels[bar], bars.tops[bar] + bars.heights[bar] / 2
        if label != OTHERS and names[label] and all(abs(middle - y) > 1.1 * line for y in taken):
            taken.append(middle)
            ax.annotate(
                style.literal(shown(names[label])),
                (x, middle),
                (4 * side, 0),
                textcoords="offset points",
                ha="left" if side > 0 else "right",
                va="center",
                fontsize=_TEXT_POINTS,
                color=style.INK,
                annotation_clip=False,
            )


def plot_comparison(
    ax: Axes | None,
    labels: Ints,
    colors: Sequence[Ints],
    headings: Sequence[str],
    names: tuple[Sequence[str], Sequence[str]],
    title: str,
) -> Figure:
    """The flow diagram of two partitions, as a figure."""
    is_named = any(map(any, names))
    most = max(len(numbers) for numbers in colors)
    ax = style.new_axes(ax, size=(7.2 if is_named else 6.2, float(np.clip(most / 2, 3.6, 6.8))))
    ax.set_title(title, fontsize=12)
    draw_flow(ax, list(labels), headings=headings, colors=colors, names=names if is_named else None)
    return style.finish(ax, description=text("compare.plot.alt", title=" ".join(title.split())))
