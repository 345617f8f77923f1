"""The plane of participation and within-community z, with the borders of the roles."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import pairwise

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import to_rgba
from matplotlib.figure import Figure

from ...core.network import Floats, Ints
from ...messages import text
from .. import style
from ..geometry.names import shown
from .canvas import colors_of, text_width
from .flow import GREY

_MOST_NAMES = 14
_MOST_VECTOR_DOTS = 5000
_NAME_POINTS = 9
_ROOM = 0.09  # of the height, above and below the dots, for the names of the roles


def plot_roles(
    ax: Axes | None,
    participation: Floats,
    z: Floats,
    labels: Ints,
    names: Sequence[str],
    *,
    hub_z: float,
    borders: tuple[Mapping[str, float], Mapping[str, float]],
) -> Figure:
    """One dot for each node. `borders` has the roles below and above `hub_z`, with their ends."""
    ax = style.new_axes(ax, size=(6.8, 5.0))
    low, high = z.min(initial=-1), z.max(initial=hub_z + 0.5)
    low, high = low - _ROOM * (high - low), high + 1.4 * _ROOM * (high - low)
    ax.set(xlim=(-0.025, 1), ylim=(low, high), ylabel=text("roles.plot.z"))
    ax.set_xlabel(text("roles.plot.participation"))
    ax.axhline(hub_z, color=GREY, lw=0.8, zorder=1)
    for roles, edge, side in (borders[0], low, 1), (borders[1], high, -1):
        ax.vlines(list(roles.values())[:-1], edge, hub_z, color=GREY, lw=0.8, zorder=1)
        for role, (start, end) in zip(roles, pairwise([0, *roles.values()]), strict=True):
            if end - start > 0.1:
                ax.annotate(
                    text(f"role.{role}"),
                    ((start + end) / 2, edge),
                    (0, 9 * side),
                    textcoords="offset points",
                    ha="center",
                    va="center",
                    color="#5d636c",
                    size=10,
                )
    if len(z):
        colors = colors_of(np.maximum(labels, 0))
        colors[labels < 0] = to_rgba(GREY)
        area = np.interp(np.log10(len(z)), [1.5, 3.5, 5], [48, 12, 3])
        areas = np.where(z >= hub_z, max(area, min(2.2 * area, 30)), area)
        many = len(z) > _MOST_VECTOR_DOTS
        ax.scatter(participation, z, areas, colors, alpha=0.8, lw=0, zorder=2, rasterized=many)
        _name_highest(ax, participation, z, names)
    return style.finish(ax, description=text("roles.plot.alt", count=len(z)))


def _name_highest(ax: Axes, participation: Floats, z: Floats, names: Sequence[str]) -> None:
    """Name the nodes of highest z, each on a side where it covers no other name or such node."""
    highest = np.argsort(-z, kind="stable")[:_MOST_NAMES]
    highest = highest[z[highest] > 0]
    to_points = 72 / ax.figure.dpi
    places = ax.transData.transform(np.column_stack([participation, z])[highest]) * to_points
    left, right = np.array(ax.bbox.intervalx) * to_points
    taken = [(x - 2, x + 2, y) for x, y in places]
    for node, (x, y) in zip(highest, places, strict=True):
        name = style.literal(shown(names[node]))
        width = text_width(name, _NAME_POINTS)
        for side, start in (1, x + 5), (-1, x - 5 - width):
            end = start + width
            covers = any(a < end and start < b and abs(y - at) < _NAME_POINTS for a, b, at in taken)
            if left < start and end < right and not covers:
                taken.append((start, end, y))
                ax.annotate(
                    name,
                    (participation[node], z[node]),
                    (5 * side, 0),
                    textcoords="offset points",
                    ha="left" if side > 0 else "right",
                    va="center",
                    size=_NAME_POINTS,
                    color=style.INK,
                )
                break
