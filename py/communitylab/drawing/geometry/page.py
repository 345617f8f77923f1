"""How large discs come out on a page."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ...core.network import Floats
from .forces import Points

_WIDTH, _MOST_HEIGHT = 7.2, 8.4  # inches: what a journal's page has room for
_LEAST_WIDTH = 5.2
_KEY_HEIGHT = 0.8
_MARGIN = 14  # points
_MOST_POINTS_PER_UNIT = 64


def xy(points: Points) -> Floats:
    """Points as matplotlib takes them, with x and y along a last axis."""
    return np.stack([points.real, points.imag], axis=-1)


@dataclass(frozen=True)
class Discs:
    """What a canvas must have room for.

    Attributes:
        points: The middles, in layout units.
        radii: The radii, in layout units.
        name_widths: The width in points of the name above each disc.
    """

    points: Points
    radii: Floats
    name_widths: Floats | float = 0

    def fit(self, room: Floats) -> tuple[float, Floats, Floats]:
        """The points per unit at which all fit in `room`, and the corners of a box around them."""
        room = np.maximum(room - 2 * _MARGIN, room / 2)
        scale, middles = float(_MOST_POINTS_PER_UNIT), xy(self.points)
        for _ in range(5):  # names keep their size as the scale shrinks
            overhang = np.minimum(self.name_widths / 2 - _MARGIN + 1, room[0] / 5) / scale
            reach = np.column_stack([np.maximum(self.radii, overhang), self.radii])
            low, high = (middles - reach).min(axis=0), (middles + reach).max(axis=0)
            scale = float(min(*room / (high - low), scale))
        return scale, low, high

    def fit_page(self) -> tuple[float, Floats, Floats]:
        """The same for a figure of their own."""
        return self.fit(72 * np.array([_WIDTH - 0.1, _MOST_HEIGHT - _KEY_HEIGHT]))

    def page_size(self) -> tuple[float, float]:
        """The width and height in inches of a figure that is as large as is needed."""
        scale, low, high = self.fit_page()
        width, height = ((high - low) * scale + 2 * _MARGIN) / 72
        return np.clip(width + 0.1, _LEAST_WIDTH, _WIDTH), max(height + _KEY_HEIGHT, 2.4)
