"""Finds the table in a file, below any titles and comments."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain, islice

from ...messages import text
from ..errors import problem
from ..numbers import is_number
from ..options import Options
from . import columns
from .cells import Grid
from .rows import COMMENT_MARKS, Block, Row, usual_width

_TITLE_ROWS = 20
# How much of a table is evidence.
_SAMPLE_ROWS = 2000
_SAMPLE_CELLS = 30_000
_FEWEST_ROWS = 40
_BLOCK_ROWS = 20_000


@dataclass
class Table:
    """A table whose first row may be a header."""

    grid: Grid
    head: list[Row]  # the first rows, stripped, to judge by
    is_whole: bool  # whether those are all
    width: int
    titles: list[Row]  # what stands above, but for comments
    known_header: bool
    first_line: str  # of the file, which may be a comment that tells its kind
    is_comment: Callable[[list[str]], bool]
    change: Callable[[list[str]], list[str]] | None = None  # a dialect's, already made in the head
    _comments: list[int] = field(default_factory=list)

    @property
    def height(self) -> int:
        """The number of rows; of a long table, with any empty lines."""
        return len(self.head) if self.is_whole else self.grid.line_count - self.head[0][0] + 1

    def rows(self) -> Iterator[Row]:
        yield self.head[0][0], list(self.head[0][1])
        if len(self.head) > 1:
            yield from self._content(self.grid.rows(self.head[1][0]))

    def blocks(self, has_header: bool, width: int, needed: int) -> Iterator[Block]:
        """The rows below any header. Each must have from `needed` to `width` cells."""
        if len(self.head) <= has_header:
            return
        first_line = self.head[has_header][0]
        pieces = (
            [self.grid.rows(first_line)] if self.change else self.grid.pieces(first_line, width)
        )
        for piece in pieces:
            if isinstance(piece, Block):
                yield piece
                continue
            rows = self._content(piece)
            while (block := _evened(islice(rows, _BLOCK_ROWS), width, needed)).lines:
                yield block

    def _content(self, rows: Iterable[Row]) -> Iterator[Row]:
        for row in rows:
            if row[1][0].startswith(COMMENT_MARKS) and self.is_comment(row[1]):
                self._comments.append(row[0])
            else:
                yield (row[0], self.change(row[1])) if self.change else row

    def notes(self) -> Iterator[str]:
        """What was passed over, once the rows have been read."""
        if self.titles:
            example = " ".join(self.titles[0][1]).strip()[:40]
            yield text("read.titles", line=self.head[0][0], example=example)
        if self._comments:
            yield text("read.comments", count=len(self._comments), line=self._comments[0])


def _evened(rows: Iterable[Row], width: int, needed: int) -> Block:
    lines: list[int] = []
    flat: list[str] = []
    for line, cells in rows:
        if len(cells) != width:
            extra = "".join(cells[width:]).strip()
            if len(cells) < needed or (extra and not extra.startswith("#")):
                raise problem("row_width", line, found=len(cells), expected=width)
            cells = (cells + [""] * width)[:width]
        lines.append(line)
        flat += cells
    return Block(lines, flat, width)


def find_table(grid: Grid, options: Options) -> Table:
    top: list[Row] = []
    plain: list[list[str]] = []
    size = 0
    is_whole = True
    for number, cells in grid.rows(options.skip + 1):
        is_enough = len(plain) >= _SAMPLE_ROWS or (
            size > _SAMPLE_CELLS and len(plain) > _FEWEST_ROWS
        )
        if is_enough or len(top) > 2 * _SAMPLE_ROWS or size > 100 * _SAMPLE_CELLS:
            is_whole = False
            break
        top.append((number, cells := [cell.strip() for cell in cells]))
        plain += [cells] * (not cells[0].startswith(COMMENT_MARKS))
        size += len(cells)
    width = usual_width(plain or (cells for _, cells in top))
    hashtags = any(re.match(r"#\w", cell) for _, cells in top for cell in cells[1:2])

    def is_comment(cells: list[str], *, in_body: bool = True) -> bool:
        if not cells[0].startswith(COMMENT_MARKS) or options.comments is False:
            return False
        could_be_name = len(cells) == width and re.match(r".[^\s#%]", cells[0])
        is_name = could_be_name and (hashtags or (in_body and grid.delimiter != " "))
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

    head = list(chain([top[start]], (row for row in top[start + 1 :] if not is_comment(row[1]))))
    if len(head) > 1:
        width = usual_width(cells for _, cells in head[1:])
        # R leaves out the corner above its row names.
        if width == len(head[0][1]) + 1 and options.header is not False and _has_row_names(head):
            head[0][1].insert(0, "")
        width = len(head[0][1]) if header is not None else usual_width(c for _, c in head)
    return Table(
        grid=grid,
        head=head,
        is_whole=is_whole,
        width=width,
        titles=[row for row in top[:start] if not is_comment(row[1], in_body=False)],
        known_header=header is not None,
        first_line=" ".join(top[0][1]),
        is_comment=is_comment,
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
        below = rows[position + 1 : position + 100]
        ends = (
            columns.known_pairs(names, certain=True) if len(names) == width or not is_marked else []
        )
        # pandas calls a nameless column of values "0".
        if ends and not any(is_number(name) for name in names if name != "0"):
            is_doubtful = not is_marked and columns.find_weight(names) is None
            if not (is_doubtful and _continues_series(names[ends[0][0]], below)):
                return position
        if not is_marked:
            titles += 1
            is_edge = len(cells) == width > 1 and all(cells[:2])
            is_edge = is_edge and (any(map(is_number, cells[2:3])) or _recurs(cells[:2], below))
            if is_edge or titles > _TITLE_ROWS:
                break
    return None


def _continues_series(name: str, below: list[list[str]]) -> bool:
    """Whether "gene1" is a node rather than a heading, because "gene2" or "gene7" stands below."""
    series = re.compile(re.escape(name[:-1]) + r"(\d+|[A-Za-z])")
    return name[-1] in "1Aa" and any(series.fullmatch(cell) for row in below for cell in row[:2])


def _recurs(names: list[str], below: list[list[str]]) -> bool:
    """Whether one of the names is also an end of an edge below."""
    return any(name in cells[:2] for name in names if name for cells in below)


def _count_titles(rows: list[list[str]], width: int) -> int:
    """How many rows at the top are too short to belong to the table."""
    for count, cells in enumerate(rows[:_TITLE_ROWS]):
        if sum(map(bool, cells)) >= width:
            is_header = sum(map(columns.is_heading, cells[:10])) > 1
            if is_header and not any(map(is_number, cells)) and not _recurs(cells, rows[:count]):
                return count
            break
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
