"""A table as data, so that it can be printed, shown in a page or written to a file."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any
from unicodedata import east_asian_width


@dataclass(frozen=True)
class Column:
    """A heading and its values, which are text, numbers or None.

    Attributes:
        format: How numbers are written, as for `format`. A column without one holds text.
        align: "<" or ">". By default numbers go right and text goes left.
    """

    name: str
    values: Sequence[Any]
    format: str | None = None
    align: str = ""

    def written(self, most: int | None = None) -> list[str]:
        """The first values as text."""
        values = self.values[:most]
        return ["" if value is None else format(value, self.format or "") for value in values]


@dataclass(frozen=True, repr=False)
class Table:
    """Columns of equal length.

    Attributes:
        printed_rows: How many rows the text form has room for, or None for all.
        rest: The line that stands for the other rows in the text form.
    """

    columns: Sequence[Column]
    printed_rows: int | None = None
    rest: str = ""

    def __len__(self) -> int:
        return len(self.columns[0].values)

    def __repr__(self) -> str:
        padded = [_padded(column, self.printed_rows) for column in self.columns]
        lines = ["  ".join(row).rstrip() for row in zip(*padded, strict=True)]
        is_cut = len(lines) - 1 < len(self)
        return "\n".join([*lines, self.rest or "…"] if is_cut else lines)


def _padded(column: Column, most: int | None) -> list[str]:
    cells = [column.name, *column.written(most)]
    width, side = max(map(_width, cells)), column.align or ("<" if column.format is None else ">")
    return [format(cell, f"{side}{width - _width(cell) + len(cell) or ''}") for cell in cells]


def _width(cell: str) -> int:
    return sum(2 if east_asian_width(character) in "WF" else 1 for character in cell)
