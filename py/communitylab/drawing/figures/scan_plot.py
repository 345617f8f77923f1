"""The figure of a resolution scan."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import pairwise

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

from ...core.network import Bools, Floats, Ints
from ...messages import text
from .. import style
from ..colors import follow_colors
from .flow import draw_flow

_LINE, _SUGGESTED, _NULL = style.PALETTE[0], style.PALETTE[5], style.PALETTE[3]
_MOST_COUNT_LABELS = 12
_MOST_TICKS = 9


@dataclass(frozen=True)
class Curves:
    """A scan's measures, one entry for each resolution. `counts` has a row of all runs for each."""

    resolutions: Floats
    runs: int
    quality: str
    stability: Floats
    counts: Ints
    largest_share: Floats
    scores: Floats
    trivial: Bools
    suggested: float | None
    null_stability: Floats | None
    null_scores: Floats | None

    @property
    def n_communities(self) -> Floats:
        medians: Floats = np.median(self.counts, axis=1)
        return medians


def plot_scan(scan: Curves, scales: Mapping[float, Ints], ax: Axes | None) -> Figure:
    """A panel for each measure and one for the scales' labels, or only stability in given axes."""
    if ax is None:
        heights = [1.4, 1.15, 0.9, *([] if scan.null_scores is None else [1])]
        count = len(heights)
        heights += [2.1] if len(scales) > 1 else []
        size = (6.4, 1.2 + 1.35 * sum(heights))
        everything = style.new_panels(len(heights), 1, size=size, height_ratios=heights)
        panels = everything[:count]
        for panel in panels[:-1]:
            panel.sharex(panels[-1])
            panel.tick_params(labelbottom=False)
        panels[0].figure.align_ylabels(panels)
        _draw_counts(scan, panels[1])
        _draw_largest(scan, panels[2])
        if scan.null_scores is not None:
            _draw_scores(scan, panels[3], scan.null_scores)
        if len(scales) > 1:
            _draw_nesting(scales, scan.suggested, everything[-1])
    else:
        everything = panels = [ax]
    _draw_stability(scan, panels[0])
    if ax is None:
        _ring_scales(scan, list(scales), panels[0])
    else:
        _label_counts(scan, ax)
    for panel in panels:
        _mark_resolutions(scan, panel)
    _draw_gamma_axis(scan, panels[-1])
    _draw_key(panels[0], above=ax is None)
    return style.finish(*everything, description=text("scan.plot.alt"))


def _ring_scales(scan: Curves, gammas: list[float], ax: Axes) -> None:
    if (shown := np.isin(scan.resolutions, gammas)).any():
        points = scan.resolutions[shown], scan.stability[shown]
        ax.plot(*points, "o", ms=11, mfc="none", mec=style.INK, label=text("scan.plot.scales"))


def _draw_nesting(scales: Mapping[float, Ints], suggested: float | None, ax: Axes) -> None:
    partitions = list(scales.values())
    anchor = 0 if suggested is None else list(scales).index(suggested)
    headings = [f"γ = {gamma:g}" for gamma in scales]
    draw_flow(ax, partitions, headings=headings, colors=follow_colors(partitions, anchor))
    ax.set_title(text("scan.plot.nesting"), fontsize=13, pad=10)


def _draw_stability(scan: Curves, ax: Axes) -> None:
    _draw_curve(scan, ax, scan.stability)
    if scan.null_stability is not None:
        _draw_null(scan, ax, scan.null_stability)
    ax.set_ylim(-0.04, 1.15)
    ax.set_yticks([0, 0.25, 0.5, 0.75, 1])
    ax.set_ylabel(text("scan.plot.stability"))
    ax.set_title(text("scan.plot.title", runs=scan.runs), fontsize=13)


def _label_counts(scan: Curves, ax: Axes) -> None:
    order = np.argsort(scan.resolutions)
    shown = order[:: -(-len(order) // _MOST_COUNT_LABELS)]
    points = zip(scan.resolutions[shown], scan.stability[shown], strict=True)
    for point, count in zip(points, scan.n_communities[shown], strict=True):
        label = ax.annotate(f"{count:g}", point, (0, 8), textcoords="offset points", ha="center")
        label.set(fontsize=11, bbox={"facecolor": "white", "lw": 0, "pad": 0.5})
    ax.plot([], [], " ", marker="$4$", mew=0.2, ms=8, c=style.INK, label=text("scan.plot.median"))


def _draw_counts(scan: Curves, ax: Axes) -> None:
    least, most = scan.counts.min(axis=1), scan.counts.max(axis=1)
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


def _draw_largest(scan: Curves, ax: Axes) -> None:
    _draw_curve(scan, ax, scan.largest_share)
    ax.set_ylim(-0.08, 1.1)
    ax.set_yticks([0, 0.5, 1])
    ax.yaxis.set_major_formatter(PercentFormatter(1))
    ax.set_ylabel(text("scan.plot.largest"))


def _draw_scores(scan: Curves, ax: Axes, null_scores: Floats) -> None:
    _draw_curve(scan, ax, scan.scores)
    _draw_null(scan, ax, null_scores)
    ax.margins(y=0.1)
    ax.set_ylabel(text(f"scan.plot.{scan.quality}"))


def _draw_curve(scan: Curves, ax: Axes, values: Floats) -> None:
    order = np.argsort(scan.resolutions)
    x, y, trivial = scan.resolutions[order], values[order], scan.trivial[order]
    ax.plot(x, y, "o-", color=style.MUTED, mfc="white", ms=5, lw=1)
    ax.plot(x, np.where(trivial, np.nan, y), "o-", color=_LINE, ms=5.5, lw=1.8)
    ax.grid(axis="y", color=style.FAINT)


def _draw_null(scan: Curves, ax: Axes, values: Floats) -> None:
    order = np.argsort(scan.resolutions)
    x, y = scan.resolutions[order], values[order]
    ax.plot(x, y, "s--", color=_NULL, ms=4, zorder=1.9, label=text("scan.plot.null"))


def _mark_resolutions(scan: Curves, ax: Axes) -> None:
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


def _is_wide(scan: Curves) -> bool:
    return bool(scan.resolutions.max() > 3 * scan.resolutions.min() > 0)


def _draw_gamma_axis(scan: Curves, ax: Axes) -> None:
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
            ncols=4,
            columnspacing=1,
            handletextpad=0.4,
            frameon=False,
            fontsize=11,
        )
    else:
        ax.legend(*entries, edgecolor="none", fontsize=11)
