"""Figures of an ensemble's runs and of the consensus matrix."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from ...core.network import Floats, Ints
from ...core.results import span
from ...messages import text
from .. import style
from .matrix import mark_communities

_MOST_COUNTS_IN_KEY = 6


def plot_runs(
    scores: Floats, counts: Ints, resolution: float, quality: str, ax: Axes | None
) -> Figure:
    """Each run's quality, from best to worst."""
    ax = style.new_axes(ax, size=(6.4, 3.8))
    order = np.argsort(-scores, kind="stable")
    ranks = np.arange(1, len(scores) + 1)
    scores, counts = scores[order].round(12), counts[order]
    distinct = np.unique(counts)
    for number, group in enumerate(
        np.array_split(distinct, min(len(distinct), _MOST_COUNTS_IN_KEY))
    ):
        chosen = np.isin(counts, group)
        color = style.community_color(number)
        ax.plot(ranks[chosen], scores[chosen], "osD^vP"[number], c=color, ms=5, label=span(group))
    ax.legend(title=text("scan.count"), fontsize=11, title_fontsize=11, ncols=3, loc="lower left")
    ax.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1, steps=[1, 2, 5, 10]))
    ax.ticklabel_format(axis="y", useOffset=False)
    ax.grid(axis="y", color=style.FAINT)
    ax.set_xlabel(text("louvain.plot.rank"))
    ax.set_ylabel(text(f"scan.plot.{quality}"))
    ax.set_title(text("louvain.plot.title", resolution=resolution), fontsize=13)
    return style.finish(ax)


def plot_consensus(
    matrix: Floats, labels: Ints, nodes: Sequence[object], *, of: int, title: str, ax: Axes | None
) -> Figure:
    """The consensus matrix of some nodes out `of` all, with each community framed and coloured."""
    ax = style.new_axes(ax, size=(6.8, 6.2))
    image = ax.imshow(matrix, cmap="Blues", vmin=0, vmax=1, extent=(0, len(nodes), len(nodes), 0))
    bar = ax.figure.colorbar(image, ax=ax, shrink=0.7, fraction=0.06, pad=0.03)
    bar.set_label(text("consensus.plot.share"), fontsize=11)
    bar.outline.set_visible(False)
    ax.spines[:].set_visible(False)
    ax.tick_params(length=0)

    ax.set_title(title, fontsize=13)
    sampled = len(nodes) < of
    ax.set_xlabel(
        text("consensus.plot.sampled" if sampled else "consensus.plot.all", shown=len(nodes), of=of)
    )
    mark_communities(ax, labels, nodes)
    return style.finish(ax, bar.ax, description=text("consensus.plot.alt", title=title))
