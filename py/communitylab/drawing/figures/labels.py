"""Names beside their nodes, each where it hides least and touches no other name."""

from __future__ import annotations

from collections.abc import Sequence
from enum import Enum, auto

import numpy as np
from matplotlib.collections import PathCollection
from matplotlib.text import Text
from matplotlib.textpath import TextPath
from matplotlib.transforms import Affine2D

from ...core.network import Floats
from .. import style
from ..geometry.forces import Points
from ..geometry.names import PADDING
from ..geometry.page import xy
from .canvas import Canvas, Colors, font_for, ink_on, text_width

LEAST_NAMED_RADIUS = 2.4
_LEAST_SIZE = 7
# Above, below, right, left, then the corners: the order in which equally good places are taken.
_DIRECTIONS = np.exp(1j * np.pi / 4 * np.array([2, 6, 0, 4, 1, 3, 7, 5]))
_FAR_DIRECTIONS = np.exp(1j * np.pi / 8 * np.arange(16))
_LEADERS = (10, 20, 34, 52, 76, 110, 150)  # points


class Need(Enum):
    """How much a name is wanted."""

    LOW = auto()  # only where it hides no disc
    MEDIUM = auto()  # anywhere next to its disc
    HIGH = auto()  # if need be further off, at the end of a line


class Labeller:
    """Puts text on a canvas full of discs. Its own lengths are typographic points."""

    def __init__(self, canvas: Canvas, points: Points, radii: Floats) -> None:
        self._ax, self._scale = canvas.ax, canvas.scale
        self.canvas = canvas
        self._points, self._radii = points * canvas.scale, radii * canvas.scale
        self._frame = canvas.frame
        self._taken = np.empty((0, 2, 2))  # the middle and half the size of each box
        self._inside: list[Text] = []

    def inside(self, names: Sequence[str]) -> bool:
        """Write every disc's name in it, if they all fit."""
        if max(map(len, names)) > 4:
            return False
        widths = np.array([text_width(name, 10) for name in names])
        size = min(11, 10 * float((2 * self._radii / np.hypot(widths, 8)).min()))
        if size < _LEAST_SIZE:
            return False
        for name, point, width in zip(names, self._points, widths * size / 10, strict=True):
            self._inside.append(self.write(name, point, size, color=style.INK))
            self._reserve(point, np.array([width / 2, 0.6 * size]))
        return True

    def contrast(self, fills: Colors) -> None:
        """Make the names that are in discs stand out from these fills."""
        for label, fill in zip(self._inside, fills, strict=False):
            label.set_color(ink_on(fill))

    def protect(self, discs: Sequence[int]) -> None:
        """Keep names off these discs."""
        for disc in discs:
            self._reserve(self._points[disc], np.full(2, max(0.7 * self._radii[disc], 2)))

    def beside(self, disc: int, name: str, size: float, *, need: Need) -> bool:
        """Name a disc, if there is room."""
        point, radius = self._points[disc], max(self._radii[disc], LEAST_NAMED_RADIUS)
        half = np.array([text_width(name, size) / 2 + PADDING, 0.58 * size])
        middle = self._claim(point, radius + 0.8, half, _DIRECTIONS, clear=need is Need.LOW)
        for length in _LEADERS if need is Need.HIGH and middle is None else ():
            if (middle := self._claim(point, radius + length, half, _FAR_DIRECTIONS)) is not None:
                self._lead(point, radius, middle, half)
                break
        if middle is None:
            return False
        self._add_halo(self.write(name, middle, size, color=style.INK), half[0] - PADDING)
        return True

    def caption(self, disc: int, heading: str, detail: str, ink: str) -> None:
        """Write a heading and any detail in a disc, and whichever does not fit beside it."""
        point, room = self._points[disc], 1.9 * self._radii[disc]
        size = min(10, 10 * room / np.hypot(text_width(heading, 10), 8))
        if detail and np.hypot(max(text_width(heading, 13), text_width(detail, 9)), 26) < room:
            self.write(heading, point + 6.5j, 13, color=ink)
            self.write(detail, point - 7.5j, 9, color=ink)
        elif size >= _LEAST_SIZE:
            self.write(heading, point, size, color=ink)
            if detail:
                self.beside(disc, detail, 8.5, need=Need.MEDIUM)
        elif detail:
            self.beside(disc, f"{heading}: {detail}", 8.5, need=Need.MEDIUM)

    def badge(self, name: str, around: Points, color: Floats) -> None:
        """Put a coloured tag at the rim of a crowd of points."""
        around = around * self._scale
        centre = complex(np.median(around.real), np.median(around.imag))
        radius = float(np.quantile(np.abs(around - centre), 0.85))
        half = np.array([text_width(name, 9) / 2 + 3.5, 7.5])
        if (middle := self._claim(centre, radius, half, _FAR_DIRECTIONS)) is not None:
            box = {"boxstyle": "round,pad=0.25", "facecolor": color, "edgecolor": "white"}
            self.write(name, middle, 9, color=ink_on(color)).set_bbox(box)

    def write(self, name: str, middle: complex, size: float, *, color: str) -> Text:
        """Write a name, whatever is there."""
        baseline = (middle - 0.36j * size) / self._scale
        return self._ax.text(
            baseline.real,
            baseline.imag,
            name,
            fontproperties=font_for(name, size),
            color=color,
            ha="center",
            va="baseline",
            parse_math=False,
            in_layout=False,
            zorder=6,
        )

    def _claim(
        self,
        centre: complex,
        distance: float,
        half: Floats,
        directions: Points,
        *,
        clear: bool = False,
    ) -> complex | None:
        """Take the best free box that lies `distance` from `centre`, and give its middle."""
        middles = xy(centre + distance * directions) + half * np.clip(2 * xy(directions), -1, 1)
        apart = np.abs(middles[:, None] - self._taken[:, 0]) >= half + self._taken[:, 1]
        in_frame = (middles - half >= self._frame[0]) & (middles + half <= self._frame[1])
        middles = middles[np.all(apart.any(axis=2), axis=1) & in_frame.all(axis=1)]
        if not len(middles):
            return None
        near = np.abs(self._points - centre) < distance + 2.2 * half[0] + 12 + self._radii
        radii = self._radii[near][:, None]
        reach = half + radii - np.abs(middles[:, None] - xy(self._points[near]))
        covered = np.clip(reach, 0, 2 * radii).prod(axis=2).sum(axis=1)
        if clear and covered.min() > 40:
            return None
        best = complex(*middles[np.argmin(covered.round(-1))])
        self._reserve(best, half)
        return best

    def _reserve(self, middle: complex, half: Floats) -> None:
        self._taken = np.append(self._taken, [[[middle.real, middle.imag], half]], axis=0)

    def _lead(self, point: complex, radius: float, middle: complex, half: Floats) -> None:
        centre = np.array([middle.real, middle.imag])
        end = complex(*np.clip([point.real, point.imag], centre - half, centre + half))
        start = point + radius * (end - point) / abs(end - point)
        ends = np.array([[start], [end]]) / self._scale
        self.canvas.lines(*ends, colors=style.INK, linewidths=0.6, zorder=5)

    def _add_halo(self, label: Text, half_width: float) -> None:
        """A white outline of its own, as a path effect would turn the name into curves in a PDF."""
        if not label.get_text():
            return
        letters = TextPath(
            (-half_width, 0), style.literal(label.get_text()), prop=label.get_fontproperties()
        )
        halo = PathCollection(
            [letters],
            sizes=[1],
            offsets=[label.get_position()],
            offset_transform=self._ax.transData,
            transform=Affine2D(),
            facecolors="none",
            edgecolors=[(1, 1, 1, 0.9)],
            linewidths=2.6,
            joinstyle="round",
            in_layout=False,
            zorder=5.5,
        )
        self._ax.add_collection(halo, autolim=False)
