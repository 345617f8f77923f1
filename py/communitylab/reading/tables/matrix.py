"""Adjacency, correlation and incidence matrices, whole or as a triangle, with or without names."""

import math
import re
from collections import Counter
from dataclasses import dataclass
from typing import Any

from ...messages import text
from .. import errors
from ..errors import NetworkFileError, check_size, problem, reading
from ..listing import Listing, check_names, clean_name
from ..numbers import is_counting, is_missing, truth_as_number, value_of
from ..options import Options
from ..weighing import Candidate, decide, either
from .columns import key
from .matrix_shape import (
    are_default_names,
    are_ids,
    are_names,
    has_margins,
    is_stair,
    is_symmetric,
    is_zero,
    same_names,
)
from .rows import Row, trimmed
from .table import Table

_MAX_SIDE = 10_000
_TOTAL = re.compile("(grand|row|column)?(total|sum)s?|all|margin|summe|gesamt|合计|总计|总和")


@dataclass
class _Matrix:
    """Entries with their margins taken off. Rows of a triangle are not yet filled up."""

    lines: list[int]
    entries: list[list[str]]
    row_names: list[str]
    column_names: list[str]
    header_line: int

    @property
    def width(self) -> int:
        return max([len(self.column_names), *map(len, self.entries)])


def read_matrix(table: Table, options: Options) -> Listing:
    two_mode = options.format == "incidence" or options.two_mode or options.project is not None
    listing = Listing(text("read.matrix", layout=table.grid.layout), is_matrix=True)
    matrix = _without_margins(_load(table, listing, options), options.header, bool(two_mode))
    _drop_totals(matrix, listing)
    if not two_mode:
        _complete_triangle(matrix, options.diagonal)
    lengths = Counter(map(len, matrix.entries))
    width = max(len(matrix.column_names), lengths.most_common(1)[0][0]) if lengths else 0
    for line, cells in zip(matrix.lines, matrix.entries, strict=True):
        if len(cells) < width or trimmed(cells[width:]):
            named = bool(matrix.row_names)
            raise problem("row_width", line, found=len(cells) + named, expected=width + named)
    if two_mode or _is_incidence(matrix, options):
        listing.format = text("read.incidence", layout=table.grid.layout)
        order = _name_sides(listing, matrix)
    else:
        order = _name_nodes(listing, matrix)
    _add_entries(listing, matrix, order)
    return listing


def _load(table: Table, listing: Listing, options: Options) -> list[Row]:
    """All rows, without empty columns at the right."""
    if table.width > _MAX_SIDE + 2:
        raise problem("matrix_too_large", limit=_MAX_SIDE)
    rows: list[Row] = []
    entries = 0
    for line, cells in table.rows():
        if any(truth_as_number(cell) != cell for cell in (*cells[1:3], *cells[-2:])):
            cells = list(map(truth_as_number, cells))
        if rows and options.threshold and table.width**2 > errors.MAX_EDGES:
            weak = [
                i for i, c in enumerate(cells) if i and 0 < abs(value_of(c)) < options.threshold
            ]
            listing.too_weak += len(weak)
            for column in weak:
                cells[column] = "0"
        if rows:  # one shared "0" keeps a large sparse matrix small
            cells[1:] = ["0" if cell and is_zero(cell) else cell for cell in cells[1:]]
        entries += len(cells) - cells.count("0") - cells.count("")
        check_size(edges=entries)
        rows.append((line, cells))
    # The first row of a triangle may be only a name, which looked like a title.
    if table.titles and is_stair([len(trimmed(cells)) for _, cells in (table.titles[-1], *rows)]):
        rows.insert(0, table.titles.pop())
    filled = max(len(trimmed(cells)) for _, cells in rows)
    side = len(rows) - are_names(rows[0][1])  # a last column may be empty and still a node's
    for _, cells in rows:
        del cells[max(filled, side) if abs(side - filled) <= 1 else filled :]
    return rows


def _without_margins(rows: list[Row], has_header: bool | None, two_mode: bool) -> _Matrix:
    top, left = rows[0][1], [cells[0].strip() for _, cells in rows]
    height, width = len(rows), max(len(cells) for _, cells in rows)
    if has_header is None:
        is_numbered = height == width + 1 and (
            is_counting(top) or (are_ids(top) and is_symmetric([c for _, c in rows[1:]]))
        )
        is_below_corner = not left[0] and all(left[1:]) and are_names(left[1:])
        has_header = are_names(top[1:]) or is_numbered or has_margins(top, left) or is_below_corner
        has_header = has_header or (
            are_names(left) and len(top) > 3 and is_counting(trimmed(top[1:]))
        )
    body, left = rows[has_header:], left[has_header:]
    has_corner = has_header and (same_names(top[1:], left) or are_default_names(top[1:]))
    is_keyed = has_header and two_mode and are_ids(left) and max(map(len, left), default=0) > 0
    has_row_names = (
        are_names(left)
        or (width == len(body) + 1 and (is_counting(left) or has_corner))
        or (has_header and (not top[0].strip() or (is_keyed and len(left) > 2)))
    )
    column_names = []
    if has_header:
        # R leaves out the corner above its row names.
        column_names = trimmed(top[has_row_names and (len(top) == width or not top[0].strip()) :])
    return _Matrix(
        lines=[line for line, _ in body],
        entries=[cells[has_row_names:] for _, cells in body],
        row_names=left if has_row_names else [],
        column_names=[name.strip() for name in column_names],
        header_line=rows[0][0],
    )


def _drop_totals(matrix: _Matrix, listing: Listing) -> None:
    """A last row or column is a total if it has that name and outweighs all, or holds the sums."""
    entries = matrix.entries
    if len(entries) < 3 or any(len(cells) < 3 for cells in entries):
        return

    if all(
        names and _TOTAL.fullmatch(key(names[0]))
        for names in (matrix.row_names, matrix.column_names)
    ):
        margins: list[list[Any]] = [matrix.row_names, matrix.column_names, matrix.lines, entries]
        for cells in (*margins, *entries):  # totals that come first
            cells.append(cells.pop(0))

    def values(cells: list[str]) -> list[float]:
        return [0 if cell == "0" or math.isnan(v := value_of(cell)) else v for cell in cells]

    def are_totals(lists: list[list[float]], name: list[str]) -> tuple[bool, bool]:
        is_named = bool(name) and bool(_TOTAL.fullmatch(key(name[0])))
        adds_up = all(math.isclose(v[-1], sum(v[:-1]), rel_tol=1e-3) for v in lists)
        is_largest = all(v[-1] >= max(v[:-1]) for v in lists)
        return is_named and (adds_up or is_largest), adds_up and any(v[-1] for v in lists)

    side = min(20, len(entries) - 1, min(map(len, entries)) - 1)
    last_column = [values(cells) for cells in entries[:side]]
    last_row = [values([cells[i] for cells in entries]) for i in range(side)]
    column, column_adds = are_totals(last_column, matrix.column_names[-1:])
    row, row_adds = are_totals(last_row, matrix.row_names[-1:])
    corner = values(entries[-1])
    if (
        column_adds
        and row_adds
        and len(entries) > 3
        and math.isclose(corner[-1], sum(corner[:-1]), rel_tol=1e-3)
    ):
        column = row = True
    if row:
        del entries[-1], matrix.lines[-1], matrix.row_names[-1:]
    if column:
        width = matrix.width - 1
        del matrix.column_names[width:]
        for cells in entries:
            del cells[width:]
    if row or column:
        listing.note("totals")
        listing.did("totals")


def _complete_triangle(matrix: _Matrix, has_diagonal: bool | None) -> None:
    """Fill a triangle up to a square, with a row and a column more if it lacks the diagonal."""
    rows, columns, entries = matrix.row_names, matrix.column_names, matrix.entries
    filled = [trimmed(cells) for cells in entries]
    lengths, size = list(map(len, filled)), len(entries)
    is_lower = lengths in (list(range(size)), list(range(1, size + 1))) and size > 1
    stairs = [size - i for i in range(size)]
    if (
        size > 1
        and lengths in (stairs, [n - 1 for n in stairs])
        and len(set(map(len, entries))) > 1
    ):
        entries[:] = [[""] * (size - len(cells)) + cells for cells in filled]  # an upper one
    is_upper = size > 1 and all(
        len(trimmed(cells)) == size and not trimmed(cells[:i]) for i, cells in enumerate(entries)
    )
    if rows and columns and len(rows) == len(columns) > 1 and not same_names(columns, rows):
        is_lower = same_names(columns[1:], rows[:-1], in_order=True)
        is_upper = not is_lower and same_names(columns[:-1], rows[1:], in_order=True)
        lacks_diagonal = is_lower or is_upper
    elif (rows and columns) or len(columns) == size or not (is_upper or (is_lower and lengths[0])):
        lacks_diagonal = False
    elif columns:
        lacks_diagonal = len(columns) == size + 1
    else:
        edge = [cells[i] for i, cells in enumerate(entries)]
        lacks_diagonal = not (_is_diagonal(edge, filled) if has_diagonal is None else has_diagonal)
        if lacks_diagonal and rows:
            raise problem("unnamed_in_triangle", matrix.header_line)

    if lacks_diagonal:
        size += 1
        if is_lower:
            entries.insert(0, [])
            matrix.lines.insert(0, matrix.header_line)
            rows[:0] = columns[: bool(rows)]
        else:
            entries[:] = [*(["", *cells] for cells in entries), []]
            matrix.lines.append(matrix.lines[-1])
            rows += columns[-1:] if rows else []
    if lacks_diagonal or is_lower:
        entries[:] = [(cells + [""] * size)[:size] for cells in entries]
        if rows and (lacks_diagonal or len(columns) == size - 1):
            columns.clear()


def _is_diagonal(edge: list[str], rows: list[list[str]]) -> bool:
    """Whether a triangle's longest side is the diagonal: all alike, or the greatest of each row."""
    values = [value_of(cell) for cell in edge]
    others = {cell for cells in rows for cell in cells} - set(edge)
    if all(is_missing(cell) for cell in edge) or len(set(values)) == 1:
        points = 4 if values[0] != 1 or others - {"0", ""} else 0
    else:
        highest = [
            max(v for c in (*cells, "-inf") if not math.isnan(v := value_of(c))) for cells in rows
        ]
        is_dominant = values == highest and bool(others - {"0", ""})
        is_certain = len(edge) > 5 or math.inf in values
        points = -4 if not is_dominant else 4 if is_certain else 0 if max(values) > 1 else -2
    with_it, without = (
        reading(key, {"diagonal": key == "diagonal"}, count=len(edge) + (key != "diagonal"))
        for key in ("diagonal", "no_diagonal")
    )
    return either(points, with_it, without, "ask_diagonal")


def _is_incidence(matrix: _Matrix, options: Options) -> bool:
    """Whether rows and columns are different nodes. A table of measurements has that shape too."""
    rows, columns = matrix.row_names, matrix.column_names
    height, width = len(matrix.entries), matrix.width
    shared = {clean_name(name) for name in rows} & {clean_name(name) for name in columns}
    are_apart = bool(rows and columns) and not shared
    are_generic = is_counting(rows) or is_counting(columns) or are_default_names(columns)
    if height == width > 0 and (not are_apart or are_generic or same_names(columns, rows)):
        return False
    refusal: NetworkFileError = problem("not_square", rows=height, columns=width)
    if height == width > 0:
        refusal = problem("names_differ", matrix.header_line, name=columns[0])
    if not height or not width or (shared and are_names(rows)) or options.two_mode is False:
        raise refusal
    cells = Counter(cell.strip() for cells in matrix.entries[:200] for cell in cells)
    is_binary = all(is_zero(cell) or value_of(cell) == 1 for cell in cells)
    is_sparse = 2 * sum(count for cell, count in cells.items() if is_zero(cell)) > cells.total()
    is_named = are_apart or (is_counting(rows) and are_names(columns))
    points = (
        4
        if is_binary and is_named and not are_default_names(columns)
        else 0
        if is_binary or is_sparse
        else -4
    )
    incidence = reading("incidence", {"format": "incidence"}, rows=height, columns=width)
    return bool(decide([Candidate(0, refusal), Candidate(points, incidence)], refusal))


def _name_sides(listing: Listing, matrix: _Matrix) -> list[int]:
    height, width = len(matrix.entries), matrix.width
    listing.number_sides(height, width)
    listing.numbered = not (matrix.row_names or matrix.column_names)
    if matrix.row_names:
        listing.names[:height] = check_names(matrix.row_names, matrix.lines)
    if matrix.column_names:
        listing.names[height:] = check_names(matrix.column_names, [matrix.header_line] * width)
    return list(range(height, height + width))


def _name_nodes(listing: Listing, matrix: _Matrix) -> list[int]:
    """Name the nodes, and give the node of each column."""
    size, columns = len(matrix.entries), matrix.column_names
    listing.number_nodes(size)
    order = list(range(size))
    if matrix.row_names:
        listing.names = check_names(matrix.row_names, matrix.lines)
        if columns:
            order = _match_columns(columns, listing.names, matrix.header_line)
    elif columns:
        listing.names = check_names(columns, [matrix.header_line] * size)
    listing.numbered = is_counting(listing.names) or are_default_names(listing.names)
    return order


def _add_entries(listing: Listing, matrix: _Matrix, order: list[int]) -> None:
    # Fisher's z of a correlation of 1 is infinite, or about 18 where rounding came between.
    diagonal = (matrix.entries[node][i] for i, node in enumerate(order) if not listing.sides)
    if skip_diagonal := any(cell.strip().lower() == "inf" for cell in diagonal):
        listing.note("diagonal")
        listing.did("diagonal")
    for row, (line, cells) in enumerate(zip(matrix.lines, matrix.entries, strict=True)):
        for column, cell in zip(order, cells, strict=False):
            if not is_zero(cell) and not (row == column and skip_diagonal):
                listing.add_edge(row, column, cell, line)


def _match_columns(column_names: list[str], row_names: list[str], line: int) -> list[int]:
    """The row that each column stands for."""
    if same_names(column_names, row_names, in_order=True):
        return list(range(len(row_names)))
    positions = {name: position for position, name in enumerate(row_names)}
    column_names = check_names(column_names, [line] * len(column_names))
    strangers = [name for name in column_names if name not in positions]
    if not strangers:
        return [positions[name] for name in column_names]
    if is_counting(column_names) or are_default_names(column_names):
        return list(range(len(row_names)))
    if is_counting(row_names):
        row_names[:] = column_names
        return list(range(len(row_names)))
    raise problem("names_differ", line, name=strangers[0])
