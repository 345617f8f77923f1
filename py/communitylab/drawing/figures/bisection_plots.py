"""Plots of Kernighan–Lin's passes and of a size sweep."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from ...core.network import Floats, Ints
from ...messages import text
from .. import style

_LINE, _BEST = style.PALETTE[0], style.PALETTE[5]


def plot_passes(curves: Sequence[Sequence[float]], keeps: Sequence[int], ax: Axes | None) -> Figure:
    """Q along every pass and the swaps that it keeps, with a title and a key."""
    ax = style.new_axes(ax, size=(6.8, 4.2))
    trace_passes(curves, keeps, ax)
    ax.set_title(text("kl.plot.title"), fontsize=13, pad=20)
    ax.set_xlabel(text("kl.plot.swaps"))
    ax.set_ylabel(text("kl.plot.q"))
    ax.margins(y=0.12)
    ax.legend(loc="upper center", bbox_to_anchor=(0.5, -0.18), ncols=3, frameon=False, fontsize=11)
    return style.finish(ax)


def trace_passes(curves: Sequence[Sequence[float]], keeps: Sequence[int], ax: Axes) -> None:
    """Draw the passes one after another, each from the best point of the one before."""
    length, count = len(curves[0]) - 1, len(curves)
    marker = "o" if length * count <= 80 else ""
    for number, (q, kept) in enumerate(zip(curves, keeps, strict=True)):
        x = number * length + np.arange(length + 1)
        (good,) = ax.plot(x[: kept + 1], q[: kept + 1], color=_LINE, lw=2, marker=marker, ms=4)
        (undone,) = ax.plot(x[kept:], q[kept:], color="#b4b8bf", marker=marker, ms=3, zorder=1.9)
        (best,) = ax.plot(x[kept], q[kept], "o", color=_BEST, ms=8, mec="white")
        if number + 1 < count:
            ax.plot([x[kept], x[-1]], [q[kept]] * 2, ":", color=_BEST, lw=1.2, zorder=1.8)
        if number % 2:
            ax.axvspan(x[0], x[-1], color="#f2f3f5", lw=0, zorder=0)
        if number % (1 + count // 20) == 0:
            name = text("kl.plot.pass", number=number + 1) if count <= 6 else str(number + 1)
            ax.text(
                x.mean(), 1.01, name, ha="center", va="bottom", transform=ax.get_xaxis_transform()
            )
    good.set_label(text("kl.plot.kept"))
    undone.set_label(text("kl.plot.undone"))
    best.set_label(text("kl.plot.best"))
    ax.margins(x=0.02)
    ax.xaxis.set_major_locator(MaxNLocator(6, integer=True, steps=[1, 2, 5, 10]))


def plot_sweep(
    smaller_sizes: Ints,
    modularities: Floats,
    cuts: Floats,
    chosen_sizes: tuple[int, int],
    ax: Axes | None,
) -> Figure:
    """Modularity by size, and below it the cut if there is a figure to fill."""
    panels = (
        [ax] if ax else style.new_panels(2, 1, size=(6.4, 5), sharex=True, height_ratios=[3, 2])
    )
    curves = [(modularities, "sweep.plot.modularity"), (cuts, "sweep.plot.cut")]
    chosen = chosen_sizes[1]
    for panel, (values, name) in zip(panels, curves, strict=False):
        panel.axvline(chosen, color=_BEST, ls=":", lw=1.2)
        panel.plot(smaller_sizes, values, "o-", color=_LINE, ms=4.5)
        panel.plot(chosen, values[smaller_sizes == chosen], "o", color=_BEST, ms=9, mec="white")
        panel.set_ylabel(text(name))
        panel.margins(y=0.1)
        panel.grid(axis="y", color=style.FAINT)
    panels[0].set_title(text("sweep.plot.title", sizes=chosen_sizes), fontsize=13)
    panels[-1].set_xlabel(text("sweep.plot.size"))
    panels[-1].xaxis.set_major_locator(MaxNLocator(integer=True, steps=[1, 2, 5, 10]))
    return style.finish(*panels)
