"""What separates the cells of a text. csv.Sniffer is misled by titles, comments and decimals."""

import re
from itertools import islice
from typing import NamedTuple

from ..errors import NetworkFileError, reading
from ..weighing import either
from .rows import COMMENT_MARKS, Lines, split_rows, usual_width

_SAMPLE_LINES = 100
_USUAL = ("\t", ",", "，", ";", " ")
# These stand between names that may hold spaces.
_BETWEEN_WORDS = (
    " -> ",
    " --> ",
    " <-> ",
    " → ",
    " -- ",
    " - ",
    " – ",
    "->",
    "→",
    "::",
    "、",
    "；",
    "  ",
)

Sample = list[tuple[int, str]]


class _Fit(NamedTuple):
    split: float  # the share of lines that split at all
    even: float  # the share that have the usual width
    width: int


def find_delimiter(lines: Lines) -> str:
    """The delimiter that splits the first lines most evenly."""
    plain: Sample = []
    marked: Sample = []
    for number, line in islice(lines, 10 * _SAMPLE_LINES):
        if line.strip():
            (marked if line.startswith(COMMENT_MARKS) else plain).append((number, line))
        if len(plain) >= (_SAMPLE_LINES if len(line) < 2000 else 10):
            break
    sample = plain or marked
    content = "".join(line for _, line in sample)
    fit = {delimiter: _fit(sample, delimiter) for delimiter in _USUAL}
    usable = [d for d in _USUAL if fit[d].split >= 0.5 or fit[d].split > fit[" "].split]
    if "\t" in usable:
        # Columns lined up by eye mix tabs with spaces.
        mixed = fit[" "].even > fit["\t"].even or (
            fit[" "] > fit["\t"] and re.fullmatch(r"[-\d.\s]*", content)
        )
        return " " if mixed and fit[" "].even > 0.9 else "\t"
    bars = _fit(sample, "|")
    has_rival = bool({";", " "} & set(usable)) or bars.split >= 0.5
    if "," in usable and has_rival and not re.search(r"\D,|,\D", content):
        usable.remove(",")  # a decimal mark
    # "Smith, J;Doe, A" has names with commas, and "a,b,GO:1;GO:2" a note with semicolons.
    if "," in usable and ";" in usable and fit[","][:2] == fit[";"][:2]:
        return ";" if re.match("[^,]*(,[^,]*)?;", sample[-1][1]) else ","
    best = max((d for d in usable if d != " "), key=fit.__getitem__, default=" ")
    if best != " ":
        return "|" if bars.even > max(0.9, fit[best].even) else best
    if bars.split >= 0.5 and _bars_separate(sample, fit[" "]):
        return "|"
    return _between_words(sample, fit[" "]) or " "


def _between_words(sample: Sample, spaces: _Fit) -> str | None:
    """A longer delimiter that makes even rows, where spaces would cut names in pieces."""
    for delimiter in _BETWEEN_WORDS:
        fit = _fit(sample, delimiter)
        if fit.even < 1 or (fit.width == spaces.width and spaces.even == 1):
            continue
        rows = _rows(sample, delimiter)
        # In "a -> b 0.5" the arrow is one column among others.
        if not all(re.search(r" [-\d.]+\s*$", cells[-1]) for cells in rows):
            return delimiter
    return None


def _bars_separate(sample: Sample, spaces: _Fit) -> bool:
    """False where bars are part of ids, as in "sp|P04637|P53 sp|Q00987|MDM2"."""
    words = [cells for cells in _rows(sample, " ") if len(cells) > 1]
    if spaces.even < 0.5 or any(word != word.strip("|") for cells in words for word in cells):
        return True
    counts = [[word.count("|") for word in cells] for cells in words]
    if all(row[0] == row[1] > 0 for row in counts):
        return False

    def shared(rows: list[list[str]]) -> int:
        pairs = [[cell.strip() for cell in cells] for cells in rows if len(cells) > 1]
        return len({cells[0] for cells in pairs} & {cells[1] for cells in pairs})

    points = 3 * (shared(_rows(sample, "|")) - shared(words))
    points += 2 * (spaces.even < 1 or any(row != counts[0] for row in counts))
    bars, blanks = (
        reading("delimiter", {"delimiter": mark}, cells=" · ".join(_rows(sample, mark)[0]).strip())
        for mark in "| "
    )
    return either(points, bars, blanks, "ask_delimiter")


def _rows(sample: Sample, delimiter: str) -> list[list[str]]:
    rows = []
    try:
        for _, cells in split_rows(sample, delimiter):
            rows.append(cells)
    except NetworkFileError:
        pass  # judge by the rows before the quote, which may only be cut off by the sample
    return rows


def _fit(sample: Sample, delimiter: str) -> _Fit:
    is_there = delimiter == " " or any(delimiter in line for _, line in sample)
    rows = _rows(sample, delimiter) if is_there else []
    width = usual_width(rows)
    if width == 1:
        return _Fit(0, 0, 1)
    split = sum(len(cells) > 1 for cells in rows)
    return _Fit(split / len(rows), sum(len(cells) == width for cells in rows) / len(rows), width)
