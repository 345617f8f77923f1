"""The figure of a resolution scan."""

from __future__ import annotations

from itertools import pairwise
from typing import TYPE_CHECKING

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import (
    FixedLocator,
    Locator,
    LogLocator,
    MaxNLocator,
    NullLocator,
    PercentFormatter,
)

from ...core.network import Floats
from ...messages import text
from .. import style

if TYPE_CHECKING:
    from ...detection.scan import Scan

_LINE, _SUGGESTED, _NULL = style.PALETTE[0], style.PALETTE[5], style.PALETTE[3]
_MOST_COUNT_LABELS = 12
_MOST_TICKS = 9


def plot_scan(scan: Scan, ax: Axes | None) -> Figure:
    """One panel for each measure, or only stability in given axes."""
    if ax is None:
        heights = [1.5, 1.1, 0.8, 1.2] if scan.null else [1.5, 1.1, 0.8]
        size = (6.4, 1.2 + 1.45 * sum(heights))
        panels = style.new_panels(len(heights), 1, size=size, sharex=True, height_ratios=heights)
        _draw_counts(scan, panels[1])
        _draw_largest(scan, panels[2])
        if scan.null:
            _draw_modularity(scan, panels[3])
    else:
        panels = [ax]
    _draw_stability(scan, panels[0])
    if ax is not None:
        _label_counts(scan, ax)
    for panel in panels:
        _mark_resolutions(scan, panel)
    _draw_gamma_axis(scan, panels[-1])
    _draw_key(panels[0], above=ax is None)
    return style.finish(*panels, description=text("scan.plot.alt"))


def _draw_stability(scan: Scan, ax: Axes) -> None:
    _draw_curve(scan, ax, scan.stability)
    if scan.null:
        _draw_null(scan, ax, scan.null.stability)
    ax.set_ylim(-0.04, 1.15)
    ax.set_yticks([0, 0.25, 0.5, 0.75, 1])
    ax.set_ylabel(text("scan.plot.stability"))
    ax.set_title(text("scan.plot.title", runs=scan.runs), fontsize=13)


def _label_counts(scan: Scan, ax: Axes) -> None:
    order = np.argsort(scan.resolutions)
    shown = order[:: -(-len(order) // _MOST_COUNT_LABELS)]
    points = zip(scan.resolutions[shown], scan.stability[shown], strict=True)
    for point, count in zip(points, scan.n_communities[shown], strict=True):
        label = ax.annotate(f"{count:g}", point, (0, 8), textcoords="offset points", ha="center")
        label.set(fontsize=11, bbox={"facecolor": "white", "lw": 0, "pad": 0.5})
    ax.plot([], [], " ", marker="$4$", mew=0.2, ms=8, c=style.INK, label=text("scan.plot.median"))


def _draw_counts(scan: Scan, ax: Axes) -> None:
    counts = np.array([e.n_communities for e in scan.ensembles])
    least, most = counts.min(axis=1), counts.max(axis=1)
    ax.vlines(scan.resolutions, least, most, color=_LINE, alpha=0.3, lw=7)
    _draw_curve(scan, ax, scan.n_communities)
    if most.max() > 12 * least.min() > 0:
        ax.set_yscale("log")
        ax.yaxis.set_major_locator(LogLocator(subs=(1, 3)))
        ax.yaxis.set_major_formatter("{x:g}")
        ax.yaxis.set_minor_locator(NullLocator())
    else:
        ax.yaxis.set_major_locator(MaxNLocator(4, integer=True, min_n_ticks=1))
    ax.margins(y=0.1)
    ax.set_ylabel(text("scan.plot.count"))


def _draw_largest(scan: Scan, ax: Axes) -> None:
    _draw_curve(scan, ax, scan.largest_share)
    ax.set_ylim(-0.08, 1.1)
    ax.set_yticks([0, 0.5, 1])
    ax.yaxis.set_major_formatter(PercentFormatter(1))
    ax.set_ylabel(text("scan.plot.largest"))


def _draw_modularity(scan: Scan, ax: Axes) -> None:
    assert scan.null
    _draw_curve(scan, ax, scan.modularity)
    _draw_null(scan, ax, scan.null.modularity)
    ax.margins(y=0.1)
    ax.set_ylabel(text("scan.plot.modularity"))


def _draw_curve(scan: Scan, ax: Axes, values: Floats) -> None:
    order = np.argsort(scan.resolutions)
    x, y, trivial = scan.resolutions[order], values[order], scan.trivial[order]
    ax.plot(x, y, "o-", color=style.MUTED, mfc="white", ms=5, lw=1)
    ax.plot(x, np.where(trivial, np.nan, y), "o-", color=_LINE, ms=5.5, lw=1.8)
    ax.grid(axis="y", color=style.FAINT)


def _draw_null(scan: Scan, ax: Axes, values: Floats) -> None:
    order = np.argsort(scan.resolutions)
    x, y = scan.resolutions[order], values[order]
    ax.plot(x, y, "s--", color=_NULL, ms=4, zorder=1.9, label=text("scan.plot.null"))


def _mark_resolutions(scan: Scan, ax: Axes) -> None:
    """Grey out the trivial stretches, and mark the suggestion."""
    gammas, firsts = np.unique(scan.resolutions, return_index=True)
    middles = (
        np.sqrt(gammas[1:] * gammas[:-1]) if _is_wide(scan) else (gammas[1:] + gammas[:-1]) / 2
    )
    stretches = pairwise([gammas[0], *middles, gammas[-1]])
    for (low, high), trivial in zip(stretches, scan.trivial[firsts], strict=True):
        if trivial:
            ax.axvspan(low, high, color="#eceef0", lw=0, zorder=0, label=text("scan.trivial"))
    if scan.suggested is not None:
        label = text("scan.plot.suggested", gamma=scan.suggested)
        ax.axvline(scan.suggested, color=_SUGGESTED, ls=":", lw=1.8, zorder=1, label=label)


def _is_wide(scan: Scan) -> bool:
    return bool(scan.resolutions.max() > 3 * scan.resolutions.min() > 0)


def _draw_gamma_axis(scan: Scan, ax: Axes) -> None:
    ax.set_xlabel(text("scan.plot.gamma"))
    if not _is_wide(scan):
        return
    ax.set_xscale("log")
    ax.xaxis.set_major_locator(_gamma_locator(np.unique(scan.resolutions)))
    ax.xaxis.set_major_formatter("{x:.3g}")
    ax.xaxis.set_minor_locator(NullLocator())


def _gamma_locator(gammas: Floats) -> Locator:
    """Ticks at the resolutions themselves if they have room, else at round values."""
    low, high = gammas[0], gammas[-1]
    if np.diff(np.log(gammas)).min() > np.log(high / low) / 11:
        return FixedLocator(gammas.tolist())
    for subs in [(1, 1.5, 2, 3, 5, 7), (1, 2, 5), (1, 3), (1,)]:
        ticks = [x for x in LogLocator(subs=subs).tick_values(low, high) if low <= x * 1.001]
        if sum(x <= high for x in ticks) < _MOST_TICKS:
            break
    return LogLocator(subs=subs)


def _draw_key(ax: Axes, *, above: bool) -> None:
    handles, labels = ax.get_legend_handles_labels()
    key = dict(zip(labels, handles, strict=True))
    if not key:
        return
    entries = key.values(), key.keys()
    if above:
        ax.set_title(ax.get_title(), fontsize=13, pad=28)
        ax.legend(
            *entries,
            loc="lower center",
            bbox_to_anchor=(0.5, 0.98),
            ncols=3,
            frameon=False,
            fontsize=11,
        )
    else:
        ax.legend(*entries, edgecolor="none", fontsize=11)
