"""The cells of one worksheet, straight from its XML.

openpyxl builds several objects for each cell, which takes the browser over a minute for a million
rows. A pattern picks out the plain cells instead, and only the others go through an XML parser.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import datetime
from functools import cache, lru_cache, partial
from typing import IO
from xml.etree.ElementTree import fromstring

from openpyxl.styles.numbers import is_date_format
from openpyxl.utils import column_index_from_string
from openpyxl.utils.datetime import from_excel

from .. import errors
from .rows import Row

_PREFIX = re.compile(r"(</?)\w+:")
_ROW_OR_CELL = re.compile(
    r'<(?:c(?: r="([A-Z]+)\d+"|\b)([^<>/]*)'  # a cell's column and other attributes, then
    r"(?:>(?:<f\b[^<]*(?:</f>)?)?<(?:v|is><t)>([^<&]*)</(?:v|t></is)></c>"  # a plain value,
    r"|/>|>((?:(?!<c\b).)*?)</c>)"  # or nothing, or any other content
    r'|(row)(?: r="(\d+)"|\b))',  # or the start of a row, and its number
    re.DOTALL,
)
_ATTRIBUTE = re.compile(r"""(\w+)\s*=\s*["'](\w*)""")


@dataclass(frozen=True)
class Lookups:
    """What a workbook keeps outside its sheets."""

    strings: list[str]
    number_formats: list[str]  # by style
    epoch: datetime


def read_rows(xml: IO[str], lookups: Lookups) -> Iterator[Row]:
    """The rows that hold anything, as Excel shows them, without empty cells at the right."""
    column_of = cache(column_index_from_string)
    understand = lru_cache(4096)(partial(_understand, lookups))
    number = column = 0
    cells: list[str] = []
    for piece in _whole_rows(xml):
        for letters, attributes, value, content, is_row, row in _ROW_OR_CELL.findall(piece):
            if is_row:
                if cells:
                    yield number, cells
                number, column, cells = int(row or number + 1), 0, []
                continue
            show, given_column = understand(attributes)
            column = column_of(letters) if letters else given_column or column + 1
            if content:
                value = _value_within(content)
            if value and (shown := show(value)):
                if len(cells) != column - 1:
                    cells += [""] * (column - 1 - len(cells))
                cells.append(shown)
    if cells:
        yield number, cells


def _whole_rows(xml: IO[str]) -> Iterator[str]:
    """The text in pieces that end with a row, without namespace prefixes."""
    rest = xml.read(1 << 12)
    is_prefixed = re.search(r"<\w+:worksheet\b", rest)
    while True:
        more = xml.read(1 << 16)
        rest = _PREFIX.sub(r"\1", rest + more) if is_prefixed else rest + more
        rows, end, rest = rest.rpartition("</row>")
        yield rows + end
        if not more:
            break
        if len(rest) > errors.MAX_LINE_LENGTH:
            raise errors.problem("long_line", limit=errors.MAX_LINE_LENGTH)
    if not rest.rstrip().endswith("</worksheet>"):
        raise ValueError("</worksheet>")


def _value_within(content: str) -> str:
    """Such as text with entities, or with runs in several fonts."""
    cell = fromstring(f"<c>{content}</c>")
    parts = [*cell.findall("v"), *cell.findall("is/t"), *cell.findall("is/r/t")]
    return "".join(part.text or "" for part in parts)


def _understand(lookups: Lookups, attributes: str) -> tuple[Callable[[str], str], int]:
    """How a cell with these attributes shows its value, and its column if they tell it."""
    given = dict(_ATTRIBUTE.findall(attributes))
    column = column_index_from_string(given["r"].rstrip("0123456789")) if "r" in given else 0
    kind, strings = given.get("t", "n"), lookups.strings
    if kind == "s":
        return lambda value: strings[int(value)], column
    if kind == "b":
        return lambda value: "TRUE" if value in ("1", "true") else "FALSE", column
    if kind != "n":
        return str.strip, column
    # Excel stores 1-Mar as a date, and 007 as a 7 with the format 000.
    style = int(given.get("s", 0))
    shown = lookups.number_formats[style] if style < len(lookups.number_formats) else "General"
    if is_date_format(shown):
        return partial(_date, shown, lookups.epoch), column
    if not shown.strip("0"):
        return lambda value: _number(value).zfill(len(shown)), column
    return _number, column


def _number(value: str) -> str:
    """Excel writes 17 digits, so that 250.01 is stored as 250.00999999999999."""
    if len(value) > 15 or "E" in value:
        value = value if value.isdecimal() else repr(float(value))
    return value.removesuffix(".0")


def _date(shown: str, epoch: datetime, value: str) -> str:
    date = from_excel(float(value), epoch)
    if not isinstance(date, datetime):  # a time of day, or a duration
        return str(date)
    if shown.lower().replace("\\", "") in ("d-mmm", "dd-mmm"):
        return f"{date.day}-{date:%b}"
    if shown.startswith('m"月"d"日"'):
        return f"{date.month}月{date.day}日"
    return str(date).removesuffix(" 00:00:00")
