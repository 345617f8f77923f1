"""Numbers as people and spreadsheets write them."""

import math
import re
import unicodedata
from collections.abc import Iterable, Sequence
from contextlib import suppress

import numpy as np
from numpy.typing import NDArray

from .errors import NetworkFileError, problem, reading

_MISSING = frozenset(
    {"", "-", "–", "—", "--", ".", "na", "nan", "n/a", "#n/a", "<na>", "null", "(null)", "none"}
)
_GROUPED = {
    ".": re.compile(r"[-+]?[1-9]\d{0,2}([, '’]\d{3})+(\.\d*)?"),
    ",": re.compile(r"[-+]?[1-9]\d{0,2}([. '’]\d{3})+(,\d*)?"),
}
_PLAIN = re.compile(r"-?\d+(\.\d+)?([eE][-+]\d+)?")
_STARS = "*† "  # of significance
_TRUTH = {
    word: value
    for value, words in (
        (1.0, "true wahr vrai verdadero verdadeiro vero waar истина"),
        (0.0, "false falsch faux falso onwaar ложь"),
    )
    for word in words.split()
}


def is_missing(cell: str) -> bool:
    return cell.strip().lower() in _MISSING


def is_number(cell: str) -> bool:
    return not math.isnan(value_of(cell))


def value_of(cell: str) -> float:
    """A cell's value by itself, to judge by: NaN if it is no number."""
    value = _parse(cell, ".")
    return _parse(cell, ",") if math.isnan(value) and "," in cell else value


def truth_as_number(cell: str) -> str:
    """R, pandas and Excel write a thresholded matrix as TRUE and FALSE, in their own language."""
    value = _TRUTH.get(cell.strip().lower())
    return cell if value is None else f"{value:.0f}"


def mostly_numbers(cells: Iterable[str]) -> bool:
    """Whether at least half of the cells that hold anything hold numbers."""
    filled = [cell for cell in cells if not is_missing(cell)]
    return bool(filled) and 2 * sum(map(is_number, filled)) >= len(filled)


def are_fractions(cells: Sequence[str]) -> bool:
    """Whether these are numbers like 0.25 or 25%, which nobody would use as names."""
    fraction = re.compile(r"[-−]?0?[.,]\d*[1-9].*|.*\d(%|[eE]-\d+)")
    return any(map(fraction.fullmatch, cells)) and mostly_numbers(cells)


def is_counting(cells: Sequence[str]) -> bool:
    """Whether the cells count up from 0 or from 1."""
    numbers = [str(number) for number in range(len(cells) + 1)]
    return [cell.strip() for cell in cells] in (numbers[:-1], numbers[1:])


def parse_weights(
    cells: Sequence[str], lines: Sequence[int], decimal: str | None
) -> NDArray[np.float64]:
    """The value of each cell, NaN where it is missing. All cells share one decimal mark."""
    joined = "\n".join(cells)
    decimal = decimal or (decimal_mark(cells, lines) if "," in joined else None) or "."
    if "_" not in joined and (decimal == "." or "." not in joined):
        plain = cells if decimal == "." else joined.replace(",", ".").split("\n")
        with suppress(ValueError):
            values = np.fromiter(map(float, plain), np.float64)
            if len(values) == len(cells) and not np.isinf(values).any():
                return values
    known = {cell: _parse(cell, decimal) for cell in set(cells)}
    values = np.fromiter(map(known.__getitem__, cells), np.float64, len(cells))
    for position in np.flatnonzero(~np.isfinite(values)).tolist():
        if not is_missing(cells[position]):
            raise problem("bad_weight", lines[position], value=cells[position].strip())
    return values


def parse_count(word: str, line: int) -> int:
    """A count or a node's number."""
    if not (word.isdecimal() and len(word) < 19):
        raise problem("bad_count", line, value=word)
    return int(word)


def decimal_mark(cells: Sequence[str], lines: Sequence[int]) -> str | None:
    """The mark of the first cell that can be read in only one way. None if no cell has a mark."""
    question = None
    for cell, line in zip(cells, lines, strict=True):
        if "," not in cell and "." not in cell:
            continue
        with_point, with_comma = _parse(cell, "."), _parse(cell, ",")
        if math.isnan(with_point) != math.isnan(with_comma):
            return "," if math.isnan(with_point) else "."
        if question is None and abs(with_point - with_comma) > 0:
            question = _which_mark(cell.strip(), line)
    if question:
        raise question
    return None


def _which_mark(cell: str, line: int) -> NetworkFileError:
    return problem("ambiguous_number", line, value=cell).offering(
        *(
            reading("decimal", {"decimal": mark}, cell=cell, value=f"{_parse(cell, mark):.12g}")
            for mark in ",."
        )
    )


def _parse(cell: str, decimal: str) -> float:
    if decimal == "." and _PLAIN.fullmatch(cell):
        return float(cell)
    if not cell.isascii():
        cell = unicodedata.normalize("NFKC", cell).replace("−", "-").replace("–", "-")
    cell = cell.strip().rstrip(_STARS).strip("$€£¥ ")
    scale = 100 if cell.endswith("%") else 1
    cell = cell.removesuffix("%").rstrip()
    other = "," if decimal == "." else "."
    if _GROUPED[decimal].fullmatch(cell):
        cell = re.sub(f"[{other} '’]", "", cell)
    if other in cell or "_" in cell:
        return math.nan
    try:
        return float(cell.replace(",", ".")) / scale
    except ValueError:
        return math.nan
