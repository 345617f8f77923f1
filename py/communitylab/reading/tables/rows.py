"""Delimited text as rows of cells."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice

from ..errors import NetworkFileError, problem
from ..source import Source

Row = tuple[int, list[str]]
"""The number of the line that a row starts on, and its cells."""

SAMPLE_ROWS = 100
COMMENT_MARKS = ("#", "%")
DELIMITER_NAMES = {"\t": "tabs", ",": "commas", "，": "commas", ";": "semicolons", " ": "spaces"}


def split_rows(lines: Iterable[tuple[int, str]], delimiter: str) -> Iterator[Row]:
    """The rows that hold anything. A space as delimiter stands for any run of white space."""
    held: list[str] = []
    start = 0

    def feed() -> Iterator[str]:
        nonlocal start
        for number, line in lines:
            if not held:
                start = number
                if line.startswith(COMMENT_MARKS) and line.count('"') % 2:
                    line = line.replace('"', "'")
            if delimiter == " ":
                line = " ".join(line.split())
            held.append(line)
            yield line

    try:
        for cells in csv.reader(feed(), delimiter=delimiter, skipinitialspace=True):
            # Stray quotes within a line are harmless, but one must not swallow the lines below.
            if len(held) > 1:
                next(csv.reader(held, delimiter=delimiter, skipinitialspace=True, strict=True))
            held.clear()
            if cells and (cells[0].strip() or "".join(cells).strip()):
                yield start, cells
    except csv.Error:
        raise problem("open_quote", start) from None


def text_lines(source: Source, skip: int = 0) -> Iterator[tuple[int, str]]:
    """The lines after the first `skip`, without Excel's "sep=" line or a Markdown code fence."""
    for number, line in islice(source.lines(), skip, None):
        if not (line.startswith("```") or (number == 1 and re.fullmatch(r"sep=.\s*", line))):
            yield number, line


def find_delimiter(lines: Iterable[tuple[int, str]]) -> str:
    """The delimiter that splits the first lines most evenly.

    csv.Sniffer is misled by comments, titles, decimal commas and names with spaces.
    """
    plain: list[tuple[int, str]] = []
    marked: list[tuple[int, str]] = []
    for number, line in islice(lines, 10 * SAMPLE_ROWS):
        if line.strip():
            (marked if line.startswith(COMMENT_MARKS) else plain).append((number, line))
        if len(plain) >= (SAMPLE_ROWS if len(line) < 2000 else 10):
            break
    sample = plain or marked
    content = "".join(line for _, line in sample)
    fit = {delimiter: _fit(sample, delimiter) for delimiter in DELIMITER_NAMES}
    usable = [d for d in DELIMITER_NAMES if fit[d][0] >= 0.5]
    if "\t" in usable:
        # Columns lined up by eye mix tabs with spaces.
        mixed = fit[" "][1] > fit["\t"][1] or (
            fit[" "] > fit["\t"] and re.fullmatch(r"[-\d.\s]*", content)
        )
        return " " if mixed else "\t"
    if "," in usable and {";", " "} & set(usable) and not re.search(r"\D,|,\D", content):
        usable.remove(",")  # a decimal mark
    # "Smith, J;Doe, A" has names with commas, and "a,b,GO:1;GO:2" a note with semicolons.
    if "," in usable and ";" in usable and fit[","][:2] == fit[";"][:2]:
        return ";" if re.match("[^,]*(,[^,]*)?;", sample[-1][1]) else ","
    return max((d for d in usable if d != " "), key=fit.__getitem__, default=" ")


def usual_width(rows: Iterable[list[str]]) -> int:
    """The commonest number of cells in rows that have several; the earliest wins a tie."""
    widths = Counter(len(cells) for cells in rows if len(cells) > 1)
    return max(widths, key=widths.__getitem__, default=1)


def _fit(sample: list[tuple[int, str]], delimiter: str) -> tuple[float, float, int]:
    """The share of lines that split at all, the share of the usual width, and that width."""
    rows = []
    try:
        for _, cells in split_rows(sample, delimiter):
            rows.append(cells)
    except NetworkFileError:
        pass  # judge by the rows before the quote, which may only be cut off by the sample
    width = usual_width(rows)
    if width == 1:
        return 0, 0, 1
    split = sum(len(cells) > 1 for cells in rows)
    return split / len(rows), sum(len(cells) == width for cells in rows) / len(rows), width
