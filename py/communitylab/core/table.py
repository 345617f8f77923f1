"""A table as data, so that it can be printed, shown in a page or written to a file."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from numbers import Integral, Real
from typing import Any
from unicodedata import east_asian_width

from .display import Block, Shown


@dataclass(frozen=True)
class Column:
    """A heading and its values, which are text, numbers or None.

    Attributes:
        format: How numbers are written, as for `format`. A column without one holds text.
        align: "<" or ">". By default numbers go right and text goes left.
        printed: False for long texts, such as all members, that only a page has room for.
    """

    name: str
    values: Sequence[Any]
    format: str | None = None
    align: str = ""
    printed: bool = True

    def written(self, most: int | None = None) -> list[str]:
        """The first values as text."""
        values = self.values[:most]
        return ["" if value is None else format(value, self.format or "") for value in values]

    @property
    def side(self) -> str:
        """The side that values are aligned to: "<" or ">"."""
        return self.align or ("<" if self.format is None else ">")


@dataclass(frozen=True, repr=False)
class Table(Shown):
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
        padded = [_padded(column, self.printed_rows) for column in self.columns if column.printed]
        lines = ["  ".join(row).rstrip() for row in zip(*padded, strict=True)]
        is_cut = len(lines) - 1 < len(self)
        return "\n".join([*lines, self.rest or "…"] if is_cut else lines)

    def block(self) -> Block:
        """Every row and column, as data for a page."""
        return {"type": "table", "rows": len(self), "columns": list(map(_data, self.columns))}

    def _repr_blocks_(self, *, still: bool) -> list[Block]:
        return [self.block()]


def _data(column: Column) -> dict[str, Any]:
    texts = column.written()
    kinds = set(map(type, column.values)) - {type(None)}
    numeric = column.format is not None and all(issubclass(kind, Real) for kind in kinds)
    data = {
        "name": column.name,
        "numeric": numeric,
        "align": "right" if column.side == ">" else "left",
        "values": list(map(_number, column.values)) if numeric else texts,
    }
    return data | ({"text": texts} if numeric else {}) | ({} if column.printed else {"long": True})


def _number(value: Any) -> float | str | None:
    """As JSON can hold it."""
    if value is None or math.isnan(value):
        return None
    if math.isinf(value):
        return str(float(value))
    return int(value) if isinstance(value, Integral) else float(value)


def _padded(column: Column, most: int | None) -> list[str]:
    cells = [column.name, *column.written(most)]
    width, side = max(map(_width, cells)), column.side
    return [format(cell, f"{side}{width - _width(cell) + len(cell) or ''}") for cell in cells]


def _width(cell: str) -> int:
    return sum(2 if east_asian_width(character) in "WF" else 1 for character in cell)
