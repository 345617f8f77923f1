"""A network on a canvas: its nodes, the edges that are shown, and the names of some nodes."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import to_rgba
from matplotlib.lines import Line2D
from numpy.typing import NDArray

from ...core.network import Floats, Ints, Network
from ...core.partitions import CERTAIN, in_small_components
from ...messages import text
from .. import style
from ..geometry.forces import Points
from ..geometry.names import shown, size_for
from ..geometry.page import xy
from ..geometry.placement import (
    NAME_ALL_UP_TO,
    Edges,
    has_names_beside,
    node_discs,
    node_radii,
    strongest_edges,
)
from .canvas import Canvas, Colors, axes_for, colors_of, darker, dot_key
from .labels import LEAST_NAMED_RADIUS, Labeller, Need

_MOST_IN_KEY = 8
_MOST_BADGES = 24
_MOST_NAMES = 400  # more than a page has room for
_BETWEEN = "#3d4148"
_SMALL_COMPONENT = "#9a9fa8"


class Picture:
    """Nodes and edges that can be painted again in other colours."""

    def __init__(self, canvas: Canvas, network: Network, points: Points, edges: Edges) -> None:
        self._points, self._radii = points, node_radii(network)
        self._tails, self._heads, weights = edges
        typical_radius = float(np.median(self._radii)) * canvas.scale
        relative = np.sqrt(weights / np.median(weights)) if len(weights) else weights
        width = np.interp(typical_radius, [0.5, 3, 10], [0.2, 0.7, 1.2])
        self._widths = width * np.clip(relative, 0.6, 3)
        self._scale, self._area = canvas.scale, canvas.scale**2 * len(points)
        if has_names_beside(network):
            self._area *= 0.55  # names take the rest, and need a pale ground
        self._between = canvas.lines(points[:0], points[:0], zorder=1)
        self._inside = canvas.lines(points[:0], points[:0], zorder=1.5)
        self._order = np.argsort(self._radii, kind="stable")
        discs = points[self._order], self._radii[self._order]
        canvas.discs(*discs, color="white", linewidths=0, zorder=2)  # faded nodes still hide edges
        self._nodes = canvas.discs(*discs, linewidths=min(0.9, typical_radius / 7), zorder=3)

    def paint(self, labels: Ints, colors: Colors, opacity: Floats) -> Colors:
        """Colour nodes and edges, mark the edges between communities, and give the nodes' fills."""
        fills = np.column_stack([colors[:, :3], opacity])
        outlines = np.where(opacity[:, None] < 1, darker(colors, 0.88), darker(colors))
        self._nodes.set(facecolor=fills[self._order], edgecolor=outlines[self._order])
        ends = np.column_stack([self._points[self._tails], self._points[self._heads]])
        ink = np.abs(ends[:, 0] - ends[:, 1]) * self._scale * self._widths / self._area
        cut = labels[self._tails] != labels[self._heads]
        dashed = _is_dashed(cut, labels)
        # The more of the page a kind of edge would cover, the fainter it is.
        self._inside.set(
            segments=xy(ends[~cut]),
            color=darker(colors[self._tails[~cut]], 0.88),
            linewidth=self._widths[~cut],
            alpha=np.clip(0.17 / (ink[~cut].sum() + 1e-9), 0.14, 0.7),
        )
        self._between.set(
            segments=xy(ends[cut]),
            color=_BETWEEN,
            linewidth=np.maximum(self._widths[cut], 0.5) if dashed else self._widths[cut],
            linestyle=(0, (3.5, 2)) if dashed else "solid",
            alpha=np.clip(0.09 / (ink[cut].sum() + 1e-9), 0.015, 0.85 if dashed else 0.38),
            zorder=1.8 if dashed else 1,
        )
        return fills


def _is_dashed(cut: NDArray[np.bool_], labels: Ints) -> bool:
    """Dashes mark a cut, or a handful of edges. More of them only make a drawing restless."""
    return bool(cut.sum() <= (150 if labels.max() == 1 else 30))


def cut_key(label: str, *, dashed: bool) -> Line2D:
    """An entry of the key that shows an edge between communities."""
    return Line2D([], [], color=_BETWEEN, ls="--" if dashed else "-", lw=1, label=label)


def edges_to_show(network: Network, most: int | None) -> Edges:
    """At most `most` edges, or else a readable number of them."""
    readable = int(np.clip(7 * len(network), 400, 30_000))
    return strongest_edges(network, readable if most is None else most)


def name_nodes(
    labeller: Labeller,
    network: Network,
    labels: Ints,
    asked: Mapping[int, object],
    hubs: int | None,
) -> list[int]:
    """Name the nodes asked for, then hubs, or all of a small network. Give the nodes to ring."""
    n = len(network)
    name_all = hubs is None and n <= NAME_ALL_UP_TO

    def name(node: int) -> str:
        return shown(asked.get(node, network.nodes[node]))

    if name_all and labeller.inside([name(node) for node in range(n)]):
        return []
    radii = node_radii(network)
    order = np.lexsort((-np.diff(network.starts), -radii))
    first = [node for node in order.tolist() if node in asked][:_MOST_NAMES]
    others = (
        order if name_all else _hubs(order[~network.in_small_component[order]], radii, labels, hubs)
    )
    chosen = list(dict.fromkeys(first + others.tolist()[:_MOST_NAMES]))
    labeller.protect(chosen)
    size = size_for(len(chosen)) if name_all else size_for(2 * len(chosen)) + 0.5
    named = []
    for rank, node in enumerate(chosen):
        need = Need.LOW if name_all and rank >= 10 else Need.MEDIUM
        if node in asked or rank < len(first) + 3:
            need = Need.HIGH
        if labeller.beside(node, name(node), size, need=need):
            named.append(node)
    if unnamed := len(asked.keys() - set(named)):
        labeller.canvas.add_note(text("draw.note.no_room", count=unnamed))
    return [] if name_all else named


def _hubs(order: Ints, radii: Floats, labels: Ints, count: int | None) -> Ints:
    """The best-linked node of each large community, then the best-linked of all."""
    if count is None:
        count = 24
        order = order[radii[order] > 1.1 * np.median(radii)]  # a lattice has no hubs
    communities, firsts = np.unique(labels[order], return_index=True)
    largest = np.argsort(-np.bincount(labels)[communities], kind="stable")[: 2 * count // 3]
    leaders = np.sort(firsts[largest])
    return np.concatenate([order[leaders], np.delete(order, leaders)])[:count]


def draw_network(
    ax: Axes | None,
    network: Network,
    labels: Ints,
    points: Points,
    *,
    names: Sequence[str],
    agreement: Floats,
    asked: Mapping[int, object],
    hubs: int | None,
    max_edges: int | None,
    title: str,
) -> Axes:
    """Everything that `draw` shows, from checked arguments."""
    discs, edges = node_discs(network, points), edges_to_show(network, max_edges)
    sizes, colors = np.bincount(labels), colors_of(labels)
    # Among many colours some look alike, and would suggest that a stray pair belongs elsewhere.
    grey = in_small_components(network, labels)[labels] & (len(sizes) > _MOST_IN_KEY)
    colors[grey] = to_rgba(_SMALL_COMPONENT)
    coloured = np.unique(labels[~grey]).tolist()
    opacity = np.where(agreement < CERTAIN, np.interp(agreement, [0.3, CERTAIN], [0.1, 0.5]), 1)

    key = []
    # Tags on the drawing are easier to match than a long key, if names leave room for them.
    tagged = len(coloured) > _MOST_IN_KEY * (2 if len(network) <= NAME_ALL_UP_TO else 1)
    if not tagged:
        for label in coloured:
            entry = text("draw.key.community", name=shown(names[label]), size=sizes[label])
            key.append(dot_key(entry, style.community_color(label)))
    tails, heads, _ = network.edges
    cut = labels[tails] != labels[heads]
    if cut.any():
        entry = text("draw.key.cut" if len(sizes) == 2 else "draw.key.between", count=cut.sum())
        key.append(cut_key(entry, dashed=_is_dashed(labels[edges[0]] != labels[edges[1]], labels)))
    if opacity.min() < 1:
        key.append(dot_key(text("draw.key.uncertain", limit=CERTAIN), style.MUTED, opacity=0.25))
    if grey.any():
        key.append(dot_key(text("draw.key.small"), _SMALL_COMPONENT))
    notes = []
    if len(edges[0]) < network.n_edges:
        how = "draw.note.strongest" if np.ptp(network.weights) else "draw.note.sample"
        notes.append(text(how, shown=len(edges[0]), total=network.n_edges))

    ax = axes_for(discs, ax)
    canvas = Canvas(ax, discs, title=title, key=key, notes=notes)
    fills = Picture(canvas, network, points, edges).paint(labels, colors, opacity)
    labeller = Labeller(canvas, points, discs.radii)
    named = name_nodes(labeller, network, labels, asked, hubs)
    labeller.contrast(fills)
    ring = np.maximum(discs.radii[named], LEAST_NAMED_RADIUS / canvas.scale)
    canvas.discs(points[named], ring, color="white", lw=2.6, zorder=3.5)
    canvas.discs(points[named], ring, c=fills[named], edgecolors=style.INK, lw=0.8, zorder=4)
    if tagged:
        worth_a_tag = [label for label in coloured if sizes[label] > 2]
        for label in sorted(worth_a_tag, key=lambda label: -sizes[label])[:_MOST_BADGES]:
            members = labels == label
            labeller.badge(shown(names[label]), points[members], colors[members][0])
    return ax
