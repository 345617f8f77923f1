"""One disc for each community, where that community lies in the full drawing."""

from __future__ import annotations

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import to_rgba_array
from matplotlib.figure import Figure

from ...core.network import Network
from ...messages import text
from .. import style
from ..geometry.edges import strongest_edges
from ..geometry.forces import Points, centres, separate
from ..geometry.names import shown
from ..geometry.page import Discs
from ..geometry.placement import node_radii
from ..scene import Scene
from .canvas import Canvas, axes_for, darker, ink_on
from .labels import Labeller

_MOST_NUMBERED = 150
_MOST_DETAILED = 16


def draw_communities(ax: Axes | None, scene: Scene, points: Points, *, title: str) -> Figure:
    """Everything that `draw_overview` shows, from checked arguments."""
    network = scene.network
    numbers, groups, sizes = np.unique(scene.groups, return_inverse=True, return_counts=True)
    # Stray members on the shelves of small components should not drag a disc down there.
    middles = centres(groups, points, np.where(network.in_small_component, 1e-9, 1))
    if scene.sizes[-1] and len(numbers) > 1:  # they lie all over, so their disc stands aside
        middles[-1] = complex(points.real.max() + 0.5 * np.sqrt(sizes[-1]), middles.imag.min())
    radii = 0.44 * np.sqrt(sizes)
    middles = separate(middles, 1.2 * radii, rounds=4)
    middles, radii = middles / radii.max(), radii / radii.max()  # few discs need not fill a page

    tails, heads, weights = network.edges
    assigned = (scene.groups[tails] != scene.unassigned) & (scene.groups[heads] != scene.unassigned)
    between = (groups[tails] != groups[heads]) & assigned
    shares = weights[between] / weights.max(initial=0)
    links = Network.from_edges(numbers, groups[tails[between]], groups[heads[between]], shares)
    tails, heads, weights = strongest_edges(links, min(max(36, 3 * len(links)), 30_000))

    notes = [text("overview.note")]
    if len(weights) < links.n_edges:
        notes.append(text("overview.note.strongest", shown=len(weights), total=links.n_edges))
    if scene.negative.n_edges:
        notes.append(text("overview.note.negative"))
    discs = Discs(middles, 1.1 * radii, name_widths=70)
    ax = axes_for(discs, ax)
    canvas = Canvas(ax, discs, title=title, notes=notes)
    widest = min(9, 0.7 * np.median(radii) * canvas.scale)
    widths = np.maximum(widest * weights / weights.max(initial=0), 0.4)
    canvas.lines(middles[tails], middles[heads], colors="#6b7079", alpha=0.4, lw=widths, zorder=1)
    colors = to_rgba_array(scene.colors)[numbers]
    canvas.discs(middles, radii, c=colors, edgecolors=darker(colors), linewidths=0.8, zorder=2)

    labeller = Labeller(canvas, middles, radii)
    importance = node_radii(network)
    largest = np.argsort(-sizes, kind="stable")[:_MOST_NUMBERED].tolist()
    labeller.protect(largest)
    for rank, group in enumerate(largest):
        members, ink = np.flatnonzero(groups == group), ink_on(colors[group])
        if numbers[group] == scene.unassigned:
            labeller.caption(group, text("draw.unassigned"), f"n={sizes[group]:,}", ink)
            continue
        hub = shown(network.nodes[members[importance[members].argmax()]])
        detail = text("overview.detail", hub=hub, size=sizes[group]) * (rank < _MOST_DETAILED)
        labeller.caption(group, shown(scene.titles[numbers[group]]), detail, ink)
    return style.finish(ax, description=text("overview.alt", count=len(scene.communities)))
