"""What all results share: they cannot be changed, and they print as a readable summary."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from unicodedata import east_asian_width

import numpy as np

from ..messages import text


class Result(ABC):
    """The base of results. Declare them with `@dataclass(frozen=True, eq=False, repr=False)`."""

    def __post_init__(self) -> None:
        # Sorting one array in place would silently put it out of step with the others.
        for value in vars(self).values():
            if isinstance(value, np.ndarray):
                value.flags.writeable = False

    @abstractmethod
    def _summary(self) -> Iterable[str]:
        """The lines to print, in the language of the moment."""

    def __repr__(self) -> str:
        return "\n".join(self._summary())


def table(rows: Sequence[Sequence[str]], *, align: str) -> list[str]:
    """Lines of aligned columns. `align` has one `<` or `>` for each column."""
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]

    def pad(cell: str, width: int, side: str) -> str:
        return format(cell, f"{side}{width - _width(cell) + len(cell) or ''}")

    return ["  ".join(map(pad, row, widths, align)).rstrip() for row in rows]


def listing(items: Sequence[object], *, limit: int = 12) -> str:
    """The first items with commas between, and how many more there are."""
    shown = ", ".join(map(str, items[:limit]))
    if len(items) <= limit:
        return shown
    return text("listing.more", shown=shown, more=len(items) - limit)


def counted(key: str, count: float) -> str:
    """A number with its noun, from the message `key`, or for 1 from `key.one`."""
    return text(f"{key}.one" if count == 1 else key, count=count)


def _width(cell: str) -> int:
    return sum(2 if east_asian_width(character) in "WF" else 1 for character in cell)
