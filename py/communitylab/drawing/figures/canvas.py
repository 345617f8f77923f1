"""Axes that show layout units at a known scale, with discs, lines and a key."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, TypeAlias, cast

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection, PathCollection
from matplotlib.colors import to_rgba_array
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from matplotlib.legend import Legend
from matplotlib.lines import Line2D
from matplotlib.textpath import text_to_path

from ...core.network import Floats, Ints
from .. import style
from ..geometry.forces import Points
from ..geometry.page import Discs, xy

Colors: TypeAlias = Floats
"""One row of red, green, blue and opacity for each thing."""

_KEY_GAP = 9  # points, which a late note may take
_LEAST_RADIUS = 0.65  # points


def colors_of(labels: Ints) -> Colors:
    """The colour of each community number."""
    return to_rgba_array(style.community_colors(int(labels.max()) + 1))[labels]


def darker(colors: Colors, factor: float = 0.62) -> Colors:
    """A shade for outlines and thin lines."""
    return colors * [factor, factor, factor, 1]


def ink_on(color: Floats) -> str:
    """The colour of text that can be read on `color`."""
    red, green, blue, opacity = color
    lightness = 1 - opacity * (1 - 0.3 * red - 0.59 * green - 0.11 * blue)
    return "white" if lightness < 0.52 else "black"


def font_for(name: str, size: float) -> FontProperties:
    """The font that `style.finish` will give this text."""
    return FontProperties(family=None if name.isascii() else style.font_families(), size=size)


def text_width(name: str, size: float) -> float:
    """In points."""
    return text_to_path.get_text_width_height_descent(name, font_for(name, size), False)[0]


def axes_for(discs: Discs, ax: Axes | None) -> Axes:
    """`ax` if it is given, else a new figure as large as is needed."""
    return style.new_axes(ax, size=discs.page_size())


def dot_key(label: str, color: str, *, opacity: float = 1) -> Line2D:
    """An entry of the key that shows a node."""
    return Line2D(
        [], [], ls="", marker="o", ms=9, mfc=(color, opacity), mec=color, label=style.literal(label)
    )


class Canvas:
    """Axes fitted around some discs.

    Attributes:
        scale: Typographic points per layout unit.
        frame: The lower and upper corner of the room above the key, in points.
    """

    def __init__(
        self,
        ax: Axes,
        discs: Discs,
        *,
        title: str = "",
        key: Sequence[Line2D] = (),
        notes: Sequence[str] = (),
    ) -> None:
        self.ax = ax
        self._figure = cast(Figure, ax.get_figure(root=True))
        ax.set_axis_off()
        ax.set(xticks=[], yticks=[])  # even hidden ones take long to make
        if title:
            ax.set_title(style.literal(title), fontproperties=font_for(title, 13), color=style.INK)
        room = self._room()
        self._legend = self._add_key(key, notes, width=room[0] - 10)
        style.finish(ax)  # the fonts decide how much room the key takes
        # The key lies inside the axes, so that it cannot spill into the next panel of a figure.
        key_height = self._legend.get_window_extent().height * 72 / self._figure.dpi + _KEY_GAP
        key_height = min(key_height, room[1] / 2)
        room[1] -= key_height
        self.scale, low, high = discs.fit(room)
        self.frame = (low + high) / 2 * self.scale + np.array([-room, room]) / 2
        ax.set_xlim(*self.frame[:, 0] / self.scale)
        ax.set_ylim(*(self.frame[:, 1] - [key_height, 0]) / self.scale)
        ax.set_aspect("equal")

    def _room(self) -> Floats:
        """The size in points that the axes will have."""
        if engine := self._figure.get_layout_engine():
            engine.execute(self._figure)
        room: Floats = np.array(self.ax.bbox.size) * 72 / self._figure.dpi
        return room

    def _add_key(self, key: Sequence[Line2D], notes: Sequence[str], *, width: float) -> Legend:
        size = 11 if width > 300 else 9 if width > 220 else 7.5
        entries = np.array([text_width(str(entry.get_label()), size) + 3 * size for entry in key])
        columns = max(len(key), 1)
        while columns > 1 and sum(map(max, np.array_split(entries, columns))) > width:
            columns -= 1
        legend = self.ax.legend(
            key,
            [str(entry.get_label()) for entry in key],
            title="\n".join(notes),
            ncols=columns,
            loc="lower center",
            frameon=False,
            fontsize=size,
            title_fontsize=np.clip(width / 42, 6.5, 10),
            labelcolor=style.INK,
            borderaxespad=0,
            columnspacing=1.2,
            handlelength=1.5,
            handletextpad=0.4,
        )
        legend.set_in_layout(False)
        legend.get_title().set(color="#555a62", multialignment="center")
        return legend

    def add_note(self, note: str) -> None:
        """Add a line to the notes above the key."""
        self._legend.set_title(f"{self._legend.get_title().get_text()}\n{note}".strip())

    def discs(self, points: Points, radii: Floats, **look: Any) -> PathCollection:
        """Draw circles with radii in layout units."""
        sizes = (2 * np.maximum(radii * self.scale, _LEAST_RADIUS)) ** 2
        return self.ax.scatter(points.real, points.imag, s=sizes, **look)

    def lines(self, tails: Points, heads: Points, **look: Any) -> LineCollection:
        """Draw straight lines."""
        lines = LineCollection(list(xy(np.column_stack([tails, heads]))), **look)
        lines.set_in_layout(False)
        self.ax.add_collection(lines, autolim=False)
        return lines
