"""A network on a canvas: its nodes, the edges that are shown, and the names of some nodes."""

from __future__ import annotations

from collections.abc import Mapping

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import to_rgba_array
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from numpy.typing import NDArray

from ...core.network import Floats, Ints, Network
from ...core.partitions import CERTAIN
from ...messages import text
from .. import style
from ..geometry.edges import Edges, edge_budgets, readable_count, strongest_edges
from ..geometry.forces import Points
from ..geometry.names import shown, size_for
from ..geometry.page import xy
from ..geometry.placement import (
    NAME_ALL_UP_TO,
    has_names_beside,
    node_discs,
    node_radii,
)
from ..scene import Scene
from .canvas import Canvas, Colors, axes_for, darker, dot_key
from .labels import LEAST_NAMED_RADIUS, Labeller, Need

_MOST_IN_KEY = 8
_MOST_BADGES = 24
_MOST_NAMES = 400  # more than a page has room for
_BETWEEN = "#3d4148"
_NEGATIVE = "#c0392b"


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

    def add_negative(self, canvas: Canvas, edges: Edges) -> None:
        """Draw edges of negative weight, behind all others."""
        tails, heads = self._points[edges[0]], self._points[edges[1]]
        ink = np.abs(tails - heads).sum() * self._scale / self._area
        opacity = np.clip(0.08 / (ink + 1e-9), 0.08, 0.8)
        canvas.lines(tails, heads, colors=_NEGATIVE, lw=0.8, ls=":", alpha=opacity, zorder=0.5)


def _is_dashed(cut: NDArray[np.bool_], labels: Ints) -> bool:
    """Dashes mark a cut, or a handful of edges. More of them only make a drawing restless."""
    return bool(cut.sum() <= (150 if labels.max() == 1 else 30))


def cut_key(label: str, *, dashed: bool) -> Line2D:
    """An entry of the key that shows an edge between communities."""
    return Line2D([], [], color=_BETWEEN, ls="--" if dashed else "-", lw=1, label=label)


def edges_to_show(network: Network, most: int | None) -> Edges:
    """At most `most` edges, or else a readable number of them."""
    return strongest_edges(network, readable_count(network) if most is None else most)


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
    scene: Scene,
    points: Points,
    *,
    agreement: Floats,
    asked: Mapping[int, object] = {},
    hubs: int | None = None,
    max_edges: int | None = None,
    title: str,
) -> Figure:
    """Everything that `draw` shows, from checked arguments."""
    network, groups, sizes = scene.network, scene.groups, scene.sizes
    most = readable_count(network) if max_edges is None else max_edges
    budgets = edge_budgets(network, scene.negative, most)
    edges, negative = map(strongest_edges, (network, scene.negative), budgets)
    discs = node_discs(network, points)
    colors = to_rgba_array(scene.colors)
    faded = (agreement < CERTAIN) & (groups != scene.unassigned)
    opacity = np.where(faded, np.interp(agreement, [0.3, CERTAIN], [0.1, 0.5]), 1)

    key = []
    # Tags on the drawing are easier to match than a long key, if names leave room for them.
    tagged = len(scene.communities) > _MOST_IN_KEY * (2 if len(network) <= NAME_ALL_UP_TO else 1)
    for group in [] if tagged else scene.communities:
        entry = text("draw.key.community", name=shown(scene.titles[group]), size=sizes[group])
        key.append(dot_key(entry, scene.colors[group]))
    if sizes[-1]:
        entry = text("draw.key.community", name=text("draw.unassigned"), size=sizes[-1])
        key.append(dot_key(entry, scene.colors[-1]))
    tails, heads, _ = network.edges
    if count := np.count_nonzero(groups[tails] != groups[heads]):
        entry = text("draw.key.cut" if len(scene.titles) == 2 else "draw.key.between", count=count)
        key.append(cut_key(entry, dashed=_is_dashed(groups[edges[0]] != groups[edges[1]], groups)))
    if len(negative[0]):
        key.append(Line2D([], [], color=_NEGATIVE, ls=":", lw=1.2, label=text("draw.key.negative")))
    if faded.any():
        key.append(dot_key(text("draw.key.uncertain", limit=CERTAIN), style.MUTED, opacity=0.25))
    notes = []
    drawn, total = len(edges[0]) + len(negative[0]), scene.annotated.network.n_edges
    if drawn < total:
        weighted = np.ptp(np.abs(scene.annotated.network.weights))
        how = "draw.note.strongest" if weighted else "draw.note.sample"
        notes.append(text(how, shown=drawn, total=total))

    ax = axes_for(discs, ax)
    canvas = Canvas(ax, discs, title=title, key=key, notes=notes)
    picture = Picture(canvas, network, points, edges)
    fills = picture.paint(groups, colors[groups], opacity)
    if len(negative[0]):
        picture.add_negative(canvas, negative)
    labeller = Labeller(canvas, points, discs.radii)
    named = name_nodes(labeller, network, groups, asked, hubs)
    labeller.contrast(fills)
    ring = np.maximum(discs.radii[named], LEAST_NAMED_RADIUS / canvas.scale)
    canvas.discs(points[named], ring, color="white", lw=2.6, zorder=3.5)
    canvas.discs(points[named], ring, c=fills[named], edgecolors=style.INK, lw=0.8, zorder=4)
    if tagged:
        worth_a_tag = [group for group in scene.communities if sizes[group] > 2]
        for group in sorted(worth_a_tag, key=lambda group: -sizes[group])[:_MOST_BADGES]:
            labeller.badge(shown(scene.titles[group]), points[groups == group], colors[group])
    described = text("draw.alt", nodes=len(network), edges=total, count=len(scene.communities))
    return style.finish(ax, description=described)
