"""Figures with a bar for each community, or for each of its sets."""

from __future__ import annotations

import math
from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from ...core.network import Floats, Ints
from ...messages import text
from .. import style
from ..geometry.names import shown

_MOST_BARS = 24
_LONGEST_SET_NAME = 38


def plot_survival(
    ax: Axes | None,
    labels: Ints,
    titles: Sequence[str],
    sizes: Ints,
    trials: Floats,
    *,
    marks: Sequence[float],
    title: str,
) -> Figure:
    """Each community's mean survival as a bar, and each of its trials as a dot."""
    names = [
        style.literal(text("assess.plot.row", title=shown(name), size=size))
        for name, size in zip(titles[:_MOST_BARS], sizes, strict=False)
    ]
    trials = trials[:, :_MOST_BARS]
    ax = _bars(ax, labels, names, trials.mean(axis=0), text("assess.plot.axis"))
    rows = np.arange(len(names)) + np.linspace(-0.2, 0.2, len(trials) + 2)[1:-1, None]
    ax.scatter(trials, rows, s=7, color=style.INK, alpha=0.5, lw=0, zorder=3, clip_on=False)
    for mark in marks:
        ax.axvline(mark, color=style.MUTED, lw=0.9, ls=(0, (4, 3)), zorder=2.5)
    ax.set_ylabel(text("assess.plot.rows"), fontsize=11)
    ax.set(xlim=(0, 1), xticks=[0, 0.25, 0.5, 0.75, 1])
    ax.set_title(title, fontsize=12)
    return style.finish(ax, description=title)


def plot_enrichment(
    ax: Axes | None,
    labels: Ints,
    sets: Sequence[str],
    scores: Floats,
    counts: Sequence[str],
    *,
    alpha: float,
) -> Figure:
    """A bar of −log₁₀ q for each community and set, with the counts at its end."""
    names = [
        style.literal(f"{_shortened(name)} · {label + 1}")
        for label, name in zip(labels[:_MOST_BARS], sets, strict=False)
    ]
    scores = scores[:_MOST_BARS]
    ax = _bars(ax, labels, names, scores, text("enrich.plot.axis"))
    for row, (score, count) in enumerate(zip(scores, counts, strict=False)):
        ax.annotate(count, (score, row), (4, 0), textcoords="offset points", va="center", size=9)
    ax.axvline(-math.log10(alpha), color=style.MUTED, lw=0.9, ls=(0, (4, 3)), zorder=2.5)
    ax.set_ylabel(text("enrich.plot.rows"), fontsize=11)
    ax.set_xlim(0, 1.22 * scores.max(initial=2))
    title = text("enrich.plot.title" if names else "enrich.nothing", alpha=alpha)
    ax.set_title(title, fontsize=12, loc="right")
    return style.finish(ax, description=title)


def _shortened(name: str) -> str:
    line = " ".join(name.split())
    return line if len(line) <= _LONGEST_SET_NAME else f"{line[: _LONGEST_SET_NAME - 1]}…"


def _bars(
    ax: Axes | None, labels: Ints, names: Sequence[str], lengths: Floats, caption: str
) -> Axes:
    ax = style.new_axes(ax, size=(6.8, max(1.3 + 0.25 * len(names), 2.4)))
    colors = [style.community_color(label) for label in labels[: len(names)]]
    ax.barh(range(len(names)), lengths, 0.72, color=colors or None, alpha=0.8)
    ax.set_yticks(range(len(names)), names, fontsize=10)
    ax.set_ylim(max(len(names), 1) - 0.4, -0.6)
    ax.tick_params(axis="y", length=0)
    if len(labels) > len(names):
        caption += "\n" + text("bars.first", shown=len(names), of=len(labels))
    ax.set_xlabel(caption, fontsize=11)
    return ax
