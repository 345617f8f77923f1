"""Finds the table in a file, below any titles and comments, and tells what kind it is."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, islice

from ...messages import text
from ..errors import problem
from ..numbers import is_number
from ..options import Options
from ..source import Source
from . import columns
from .rows import (
    COMMENT_MARKS,
    DELIMITER_NAMES,
    SAMPLE_ROWS,
    Row,
    find_delimiter,
    split_rows,
    text_lines,
    usual_width,
)
from .workbook import sheet_rows

_TITLE_ROWS = 20


@dataclass
class Table:
    """A table whose first row may be a header."""

    head: list[Row]  # the first rows, to judge by
    rows: Iterator[Row]  # all rows, the head included
    width: int
    layout: str  # for the report: the delimiter or the sheet
    delimiter: str | None  # None for a sheet, or for any white space
    notes: list[str]  # complete once the rows have been read
    known_header: bool
    first_line: str  # of the file, which may be a comment that tells its kind


def open_table(source: Source, options: Options) -> Table:
    delimiter = None
    if source.is_workbook:
        sheet, rows = sheet_rows(source.data, options.sheet, options.skip)
        layout = text("read.sheet", name=sheet)
    else:
        source.check_line_count()
        delimiter = options.delimiter or find_delimiter(text_lines(source, options.skip))
        rows = split_rows(text_lines(source, options.skip), delimiter)
        layout = text(f"read.{DELIMITER_NAMES.get(delimiter, 'delimiter')}", mark=delimiter)

    top: list[Row] = []
    unmarked = 0
    for number, cells in islice(rows, 10 * SAMPLE_ROWS):
        top.append((number, [cell.strip() for cell in cells]))
        unmarked += not cells[0].startswith(COMMENT_MARKS)
        if unmarked == SAMPLE_ROWS:
            break
    plain = [cells for _, cells in top if not cells[0].startswith(COMMENT_MARKS)]
    width = usual_width(plain or (cells for _, cells in top))
    hashtags = any(re.match(r"#\w", cell) for _, cells in top for cell in cells[1:2])

    def is_comment(cells: list[str], *, in_body: bool) -> bool:
        if not cells[0].startswith(COMMENT_MARKS) or options.comments is False:
            return False
        could_be_name = len(cells) == width and re.match(r".[^\s#%]", cells[0])
        is_name = could_be_name and (hashtags or (in_body and delimiter != " "))
        return options.comments or not is_name

    header = None if options.header is False else _find_known_header(top, width)
    start = header
    if start is None:
        content = [i for i, (_, cells) in enumerate(top) if not is_comment(cells, in_body=False)]
        if not content:
            raise problem("empty")
        start = content[_count_titles([top[i][1] for i in content], width)]
    else:
        top[start] = top[start][0], _without_mark(top[start][1])

    notes = []
    if titles := [row for row in top[:start] if not is_comment(row[1], in_body=False)]:
        example = " ".join(titles[0][1]).strip()[:40]
        notes.append(text("read.titles", line=top[start][0], example=example))

    def body() -> Iterator[Row]:
        yield top[start]
        comments = []
        for row in chain(top[start + 1 :], rows):
            if row[1][0].startswith(COMMENT_MARKS) and is_comment(row[1], in_body=True):
                comments.append(row[0])
            else:
                yield row
        if comments:
            notes.append(text("read.comments", count=len(comments), line=comments[0]))

    remaining = body()
    head = list(islice(remaining, SAMPLE_ROWS))
    if len(head) > 1:
        width = usual_width(cells for _, cells in head[1:])
        # R leaves out the corner above its row names.
        if width == len(head[0][1]) + 1 and _has_row_names(head):
            head[0][1].insert(0, "")
        width = len(head[0][1]) if header is not None else usual_width(c for _, c in head)
    return Table(
        head=head,
        rows=chain(head, remaining),
        width=width,
        layout=layout,
        delimiter=None if delimiter == " " else delimiter,
        notes=notes,
        known_header=header is not None,
        first_line=" ".join(top[0][1]),
    )


def _without_mark(cells: list[str]) -> list[str]:
    """A header without the "#" that STRING, BioGRID and SNAP put before it."""
    if cells[0] in COMMENT_MARKS and len(cells) > 2:
        return cells[1:]
    return [cells[0].lstrip("#% "), *cells[1:]]


def _find_known_header(top: list[Row], width: int) -> int | None:
    """The position of a header with known column names, if one comes before any edge."""
    rows = [cells for _, cells in top]
    titles = 0
    for position, cells in enumerate(rows):
        is_marked = cells[0].startswith(COMMENT_MARKS)
        names = _without_mark(cells)
        below = rows[position + 1 :]
        ends = columns.find_ends(names) if len(names) == width or not is_marked else None
        # pandas calls a nameless column of values "0".
        if ends and not any(is_number(name) for name in names if name != "0"):
            is_doubtful = not is_marked and columns.find_weight(names) is None
            if not (is_doubtful and _continues_series(names[ends[0]], below)):
                return position
        if not is_marked:
            titles += 1
            is_edge = len(cells) == width > 1 and all(cells[:2])
            is_edge = is_edge and (any(map(is_number, cells[2:3])) or recurs(cells[:2], below))
            if is_edge or titles > _TITLE_ROWS:
                break
    return None


def _continues_series(name: str, below: list[list[str]]) -> bool:
    """Whether "gene1" is a node rather than a heading, because "gene2" or "gene7" stands below."""
    series = re.compile(re.escape(name[:-1]) + r"(\d+|[A-Za-z])")
    return name[-1] in "1Aa" and any(series.fullmatch(cell) for row in below for cell in row[:2])


def recurs(names: list[str], below: list[list[str]]) -> bool:
    """Whether one of the names is also an end of an edge below."""
    return any(name in cells[:2] for name in names if name for cells in below)


def _count_titles(rows: list[list[str]], width: int) -> int:
    """How many rows at the top are too short to belong to the table."""
    for count, cells in enumerate(rows[:_TITLE_ROWS]):
        filled = sum(map(bool, cells))
        if filled >= 2 or is_number(cells[0]) or (len(cells) == width and not cells[0]):
            return count
    return 0


def _has_row_names(head: list[Row]) -> bool:
    """Whether a first row that is one cell short is a header over rows with distinct names."""
    first, below = head[0][1], [cells for _, cells in head[1:]]
    names = [cells[0] for cells in below]
    is_counted = all(name.isdecimal() for name in names) and not any(map(is_number, first))
    is_mirrored = columns.key(first[0]).lstrip("x") == columns.key(names[0]).lstrip("x")
    return len(set(names)) == len(names) and (is_counted or is_mirrored)
