"""One disc for each community, where that community lies in the full drawing."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes

from ...core.network import Ints, Network
from ...core.partitions import in_small_components
from ...messages import text
from ..geometry.forces import Points, centres, separate
from ..geometry.names import shown
from ..geometry.page import Discs
from ..geometry.placement import node_radii, strongest_edges
from .canvas import Canvas, axes_for, colors_of, darker, ink_on
from .labels import Labeller

_MOST_NUMBERED = 150
_MOST_DETAILED = 16


def draw_communities(
    ax: Axes | None,
    network: Network,
    labels: Ints,
    points: Points,
    *,
    names: Sequence[str],
    title: str,
) -> Axes:
    """Everything that `draw_overview` shows, from checked arguments."""
    left_out = in_small_components(network, labels)[labels]
    numbers, groups, sizes = np.unique(labels[~left_out], return_inverse=True, return_counts=True)
    placed = ~network.in_small_component[~left_out]
    middles = centres(groups[placed], points[~left_out][placed], np.ones(placed.sum()))
    radii = 0.44 * np.sqrt(sizes)
    middles = separate(middles, 1.2 * radii, rounds=4)
    middles, radii = middles / radii.max(), radii / radii.max()  # few discs need not fill a page

    group_of = np.searchsorted(numbers, labels)
    tails, heads, weights = network.edges
    between = (labels[tails] != labels[heads]) & ~left_out[tails] & ~left_out[heads]
    links = Network.from_edges(
        numbers, group_of[tails[between]], group_of[heads[between]], weights[between]
    )
    tails, heads, weights = strongest_edges(links, max(36, 3 * len(links)))

    notes = [text("overview.note")]
    if len(weights) < links.n_edges:
        notes.append(text("overview.note.strongest", shown=len(weights), total=links.n_edges))
    if left_out.any():
        count = len(np.unique(labels[left_out]))
        notes.append(text("overview.note.small", count=count, nodes=left_out.sum()))
    discs = Discs(middles, 1.1 * radii, name_widths=70)
    ax = axes_for(discs, ax)
    canvas = Canvas(ax, discs, title=title, notes=notes)
    widest = min(9, 0.7 * np.median(radii) * canvas.scale)
    widths = np.maximum(widest * weights / weights.max(initial=0), 0.4)
    canvas.lines(middles[tails], middles[heads], colors="#6b7079", alpha=0.4, lw=widths, zorder=1)
    colors = colors_of(numbers)
    canvas.discs(middles, radii, c=colors, edgecolors=darker(colors), linewidths=0.8, zorder=2)

    labeller = Labeller(canvas, middles, radii)
    importance = node_radii(network)
    largest = np.argsort(-sizes, kind="stable")[:_MOST_NUMBERED].tolist()
    labeller.protect(largest)
    for rank, group in enumerate(largest):
        label = int(numbers[group])
        members = np.flatnonzero(labels == label)
        hub = shown(network.nodes[members[importance[members].argmax()]])
        detail = (
            text("overview.detail", hub=hub, size=sizes[group]) if rank < _MOST_DETAILED else ""
        )
        labeller.caption(group, shown(names[label]), detail, ink_on(colors[group]))
    return ax
