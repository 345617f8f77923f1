"""Matrices whose rows and columns are sorted by community."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from matplotlib import colormaps
from matplotlib.axes import Axes
from matplotlib.collections import PatchCollection
from matplotlib.colors import ListedColormap
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle

from ...core.network import Floats, Ints, Network, sum_by
from ...core.results import counted
from ...messages import text
from .. import style
from ..geometry.names import shown
from .flow import GREY

_MOST_EXACT, _CELLS = 500, 250
_SMALLEST_NAME_POINTS = 6


def plot_matrix(
    ax: Axes | None,
    network: Network,
    order: Ints,
    labels: Ints,
    titles: Sequence[str],
    names: Sequence[str],
    title: str,
) -> Figure:
    """The weights of the nodes in `order`, whose `names` are in that order too."""
    n = len(network)
    if ax is None:
        ax = style.new_axes(size=(7.8 if max(map(len, titles)) > 12 else 7.0, 6.0))
        style.finish(ax).set_layout_engine("compressed")  # else a square pushes names off the page
    matrix = _cells(network, order)
    values = np.abs(matrix[matrix != 0])
    is_plain = len(np.unique(values)) <= 1 and matrix.min() >= 0
    # A few heavy edges would leave all the others pale.
    top = float(np.quantile(values, 0.98)) if len(values) else 1.0
    if matrix.min() < 0:
        colors, low = colormaps["RdBu_r"], -top
    else:  # in a sparse matrix the lightest edge must still stand out from no edge
        palest = 0.05 if len(values) > matrix.size / 2 else 0.3
        colors, low = ListedColormap(colormaps["Reds"](np.linspace(palest, 1, 256))), 0.0
    image = ax.imshow(
        np.ma.masked_equal(matrix, 0),
        cmap=colors,
        vmin=low,
        vmax=top,
        extent=(0, n, n, 0),
        interpolation="nearest",
    )
    axes = [ax]
    if not is_plain:
        is_cut = values.max() > top
        ends = "neither" if not is_cut else "both" if matrix.min() < -top else "max"
        bar = ax.figure.colorbar(image, ax=ax, shrink=0.6, fraction=0.05, pad=0.03, extend=ends)
        bar.set_label(text("matrix.weight" if len(matrix) == n else "matrix.mean"), fontsize=11)
        bar.outline.set_visible(False)
        axes.append(bar.ax)
    mark_communities(ax, labels[order], names, titles)
    note = text("matrix.nodes" if len(matrix) == n else "matrix.binned", count=n, each=n / _CELLS)
    ax.set_xlabel(note, fontsize=11)
    ax.set_title(style.literal(title), fontsize=13)
    communities = counted("count.communities", len(np.unique(labels[labels >= 0])))
    return style.finish(*axes, description=text("matrix.alt", count=n, communities=communities))


def _cells(network: Network, order: Ints) -> Floats:
    """The mean weight in each cell, which in a small network is one pair of nodes."""
    n = len(network)
    side = n if n <= _MOST_EXACT else _CELLS
    cell = np.empty(n, np.intp)
    cell[order] = np.arange(n, dtype=np.int64) * side // n
    places = cell[network.sources] * side + cell[network.neighbours]
    sums = sum_by(places, network.weights, side * side).reshape(side, side)
    sums[np.diag_indices(side)] += sum_by(cell, network.loops, side)
    counts = np.bincount(cell).astype(float)
    sums /= np.outer(counts, counts)
    return sums


def mark_communities(
    ax: Axes, labels: Ints, names: Sequence[object], titles: Sequence[str] = ()
) -> None:
    """Frame and colour the blocks of a matrix with these labels, which may be `ALONE`.

    Rows get the nodes' names if those fit, and else the communities' titles.
    """
    n = len(labels)
    bounds = [0, *(np.flatnonzero(np.diff(labels)) + 1), n]
    gap, band = n * 0.008, n * 0.025
    frames, bands, colors, columns = [], [], [], {}
    rows: dict[float, str] = {}
    for start, end in pairwise(bounds):
        size, label, middle = end - start, labels[start], (start + end) / 2
        if size >= n / 100 and label >= 0:
            frames.append(Rectangle((start, start), size, size))
        bands += [Rectangle((start, n + gap), size, band), Rectangle((-gap, start), -band, size)]
        colors += [style.community_color(label) if label >= 0 else GREY] * 2
        if size >= n / 25 and label >= 0:
            columns[middle] = str(label + 1)
        if size >= n / 60 and titles and middle - max(rows, default=-n) >= n / 36:
            rows[middle] = titles[label] if label >= 0 else text("matrix.unassigned")
    ax.add_collection(PatchCollection(frames, facecolor="none", edgecolor=style.INK, lw=0.7))
    ax.add_collection(PatchCollection(bands, facecolor=colors, lw=0))
    ax.set(xlim=(-gap - band, n + gap), ylim=(n + gap + band, -gap))
    ax.spines[:].set_visible(False)
    ax.tick_params(length=0)
    ax.set_xticks(list(columns), list(columns.values()))

    points_per_row = 0.92 * ax.bbox.height * 72 / ax.figure.dpi / n
    if points_per_row >= _SMALLEST_NAME_POINTS:
        rows, points = dict(zip(np.arange(n) + 0.5, map(str, names), strict=True)), points_per_row
    else:
        points = 8.5
    written = [style.literal(shown(name)) for name in rows.values()]
    ax.set_yticks(list(rows), written, fontsize=min(points, 11))
