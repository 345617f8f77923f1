"""Figures of an ensemble's runs and of the consensus matrix."""

from __future__ import annotations

from itertools import pairwise
from typing import TYPE_CHECKING

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import PatchCollection
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle
from matplotlib.ticker import MaxNLocator

from ...core.network import Ints
from ...core.results import counted
from ...detection.co_assignment import co_assignment_matrix
from ...detection.ensemble import Ensemble, span
from ...messages import text
from .. import style

if TYPE_CHECKING:
    from ...detection.consensus import Consensus

_MOST_COUNTS_IN_KEY = 6
_MOST_CELLS = 600
_SMALLEST_NAME_POINTS = 6
_LONGEST_NAME = 18


def plot_runs(ensemble: Ensemble, ax: Axes | None) -> Figure:
    """Each run's modularity, from best to worst."""
    ax = style.new_axes(ax, size=(6.4, 3.8))
    order = np.argsort(-ensemble.modularity, kind="stable")
    ranks = np.arange(1, ensemble.runs + 1)
    scores, counts = ensemble.modularity[order].round(12), ensemble.n_communities[order]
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
    ax.set_ylabel(text("scan.plot.modularity"))
    ax.set_title(text("louvain.plot.title", resolution=ensemble.resolution), fontsize=13)
    return style.finish(ax)


def plot_consensus(result: Consensus, ax: Axes | None) -> Figure:
    """The first round's consensus matrix, with each community framed and in its colour."""
    n = len(result.labels)
    if not n:
        raise ValueError(text("draw.error.empty"))
    ax = style.new_axes(ax, size=(6.8, 6.2))
    nodes = _rows(result)
    matrix = co_assignment_matrix(result.ensemble.labels[:, nodes])
    image = ax.imshow(matrix, cmap="Blues", vmin=0, vmax=1, extent=(0, len(nodes), len(nodes), 0))
    bar = ax.figure.colorbar(image, ax=ax, shrink=0.7, fraction=0.06, pad=0.03)
    bar.set_label(text("consensus.plot.share"), fontsize=11)
    bar.outline.set_visible(False)
    ax.spines[:].set_visible(False)
    ax.tick_params(length=0)
    _mark_communities(ax, result.labels[nodes])

    communities = counted(
        "count.communities", len(result.communities) - len(result.small_components)
    )
    title = text("consensus.plot.title", resolution=result.resolution, communities=communities)
    ax.set_title(title, fontsize=13)
    sampled = len(nodes) < n
    ax.set_xlabel(
        text("consensus.plot.sampled" if sampled else "consensus.plot.all", shown=len(nodes), of=n)
    )
    _name_nodes(ax, [result.network.nodes[node] for node in nodes])
    return style.finish(ax, bar.ax, description=text("consensus.plot.alt", title=title))


def _rows(result: Consensus) -> Ints:
    """The nodes by community, then from sure to unsure; of a large network, evenly spaced ones."""
    agreement = np.array(list(result.agreement.values()))
    order = np.lexsort((-agreement, result.labels, result.network.in_small_component))
    shown = min(len(order), _MOST_CELLS)
    return order.take(np.arange(shown) * len(order) // shown)


def _mark_communities(ax: Axes, labels: Ints) -> None:
    n = len(labels)
    bounds = [0, *(np.flatnonzero(np.diff(labels)) + 1), n]
    gap, band = n * 0.008, n * 0.025
    frames, bands, colors, ticks = [], [], [], {}
    for start, end in pairwise(bounds):
        size = end - start
        if size >= n / 100:
            frames.append(Rectangle((start, start), size, size))
        bands += [Rectangle((start, n + gap), size, band), Rectangle((-gap, start), -band, size)]
        colors += [style.community_color(labels[start])] * 2
        if size >= n / 25:
            ticks[(start + end) / 2] = str(labels[start] + 1)
    ax.add_collection(PatchCollection(frames, facecolor="none", edgecolor=style.INK, lw=0.7))
    ax.add_collection(PatchCollection(bands, facecolor=colors, lw=0))
    ax.set(xlim=(-gap - band, n + gap), ylim=(n + gap + band, -gap))
    ax.set_xticks(list(ticks), list(ticks.values()))


def _name_nodes(ax: Axes, nodes: list[object]) -> None:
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
