"""Figures of an ensemble's runs and of the consensus matrix."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import PatchCollection
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle
from matplotlib.ticker import MaxNLocator

from ...core.matching import ALONE
from ...core.network import Floats, Ints
from ...core.results import span
from ...messages import text
from .. import style

_MOST_COUNTS_IN_KEY = 6
_SMALLEST_NAME_POINTS = 6
_LONGEST_NAME = 18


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
    _mark_communities(ax, labels)

    ax.set_title(title, fontsize=13)
    sampled = len(nodes) < of
    ax.set_xlabel(
        text("consensus.plot.sampled" if sampled else "consensus.plot.all", shown=len(nodes), of=of)
    )
    _name_nodes(ax, nodes)
    return style.finish(ax, bar.ax, description=text("consensus.plot.alt", title=title))


def _mark_communities(ax: Axes, labels: Ints) -> None:
    n = len(labels)
    bounds = [0, *(np.flatnonzero(np.diff(labels)) + 1), n]
    gap, band = n * 0.008, n * 0.025
    frames, bands, colors, ticks = [], [], [], {}
    for start, end in pairwise(bounds):
        size = end - start
        alone = labels[start] == ALONE
        if size >= n / 100 and not alone:
            frames.append(Rectangle((start, start), size, size))
        bands += [Rectangle((start, n + gap), size, band), Rectangle((-gap, start), -band, size)]
        colors += [style.MUTED if alone else style.community_color(labels[start])] * 2
        if size >= n / 25:
            ticks[(start + end) / 2] = text("scan.unassigned") if alone else str(labels[start] + 1)
    ax.add_collection(PatchCollection(frames, facecolor="none", edgecolor=style.INK, lw=0.7))
    ax.add_collection(PatchCollection(bands, facecolor=colors, lw=0))
    ax.set(xlim=(-gap - band, n + gap), ylim=(n + gap + band, -gap))
    ax.set_xticks(list(ticks), list(ticks.values()))


def _name_nodes(ax: Axes, nodes: Sequence[object]) -> None:
    points_per_row = 0.92 * ax.bbox.height * 72 / ax.figure.dpi / len(nodes)
    if points_per_row < _SMALLEST_NAME_POINTS:
        ax.set_yticks([])
        return
    names = [str(node) for node in nodes]
    names = [
        name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1]}…" for name in names
    ]
    ax.set_yticks(
        np.arange(len(nodes)) + 0.5, map(style.literal, names), fontsize=min(points_per_row, 11)
    )
