"""The room that names take."""

from __future__ import annotations

from collections.abc import Sequence
from unicodedata import east_asian_width

import numpy as np

from ...core.characters import fit_for_xml
from ...core.network import Floats
from .forces import Points
from .page import Discs

PADDING = 1.5  # points
_LONGEST_NAME = 28
_AREA_FOR_NAMES = 135_000  # square points: half of a page


def shown(name: object) -> str:
    """A name on one line, and not too long."""
    line = fit_for_xml(" ".join(str(name).split()))
    return line if len(line) <= _LONGEST_NAME else line[: _LONGEST_NAME - 1] + "…"


def size_for(count: int) -> float:
    """The size of type at which so many names are written."""
    return 10 if count <= 24 else 9 if count <= 45 else 8


def name_widths(names: Sequence[str]) -> Floats:
    """How wide each name is, with a little space around it, if all are written."""
    ems: Floats = np.array([sum(map(_letter_width, name)) for name in names])
    return ems * size_for(len(names)) + 2 * PADDING


def _letter_width(letter: str) -> float:
    """Roughly, in ems of a wide sans-serif font, so that a layout depends on no font."""
    if letter in "mwMW%@" or east_asian_width(letter) in "WF":
        return 1
    if letter in " .,:;'|!-/()[]fijlrtIJ":
        return 0.34
    return 0.69 if letter.isupper() else 0.62


def make_room(points: Points, radii: Floats, names: Sequence[str]) -> Points:
    """Nudge discs until each has room above for its name, or as many as a page can hold."""
    size, widths = size_for(len(names)), name_widths(names) + 3
    by_radius = np.argsort(-radii, kind="stable")
    named = np.empty(len(names), dtype=bool)
    named[by_radius] = np.cumsum(widths[by_radius]) * 2.6 * size < _AREA_FOR_NAMES
    least_scale = 0.65 * Discs(points, radii).fit_page()[0]
    for _ in range(200):
        scale = max(Discs(points, radii, widths).fit_page()[0], least_scale)
        name_height = named * (1.16 * size + 2.5) / scale
        half_x = np.maximum(named * widths / 2 / scale, radii + 1 / scale)
        half_y = radii + name_height / 2 + 1 / scale
        middles = points + 0.5j * name_height
        apart = middles[:, None] - middles
        deep_x = half_x[:, None] + half_x - np.abs(apart.real)
        deep_y = half_y[:, None] + half_y - np.abs(apart.imag)
        push = np.where(
            deep_x < 1.3 * deep_y, np.sign(apart.real) * deep_x, 1j * np.sign(apart.imag) * deep_y
        )
        steps = 0.4 * push.sum(axis=1, where=(deep_x > 0) & (deep_y > 0))
        points = points + steps
        if np.abs(steps).max() * scale < 0.05:
            break
    return points
