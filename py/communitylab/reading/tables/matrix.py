"""Adjacency and correlation matrices, with or without names."""

import re
from collections import Counter
from itertools import chain

from ...messages import text
from ..errors import check_size, problem
from ..listing import Listing, clean_name
from ..numbers import are_fractions, is_counting, is_missing, is_number, mostly_numbers
from ..options import Options
from .columns import key
from .rows import Row
from .table import Table

_MAX_SIDE = 10_000
_TRUTH = {"TRUE": "1", "True": "1", "true": "1", "FALSE": "0", "False": "0", "false": "0"}


def is_matrix(table: Table) -> bool:
    """Whether the table is meant as a matrix. If it is then not square, reading says so."""
    rows = [_as_numbers(cells[:30]) for _, cells in table.head[:30]]
    width = max((i + 1 for cells in rows for i, cell in enumerate(cells) if cell), default=30)
    rows = [(cells + [""] * width)[:width] for cells in rows]
    if table.known_header or len(rows) < 2 or width < 2:
        return False
    inner = [[cells[i] for cells in rows[1:]] for i in range(1, width)]
    if not _are_values(inner[0]) or not _are_values(list(chain(*inner))):
        return False
    if len(rows) > 2 and any(_are_names(cells) and all(cells) for cells in inner[:3]):
        return False  # the other end of an edge, among numeric ids
    return width > 4 or _is_small_matrix(rows)


def _is_small_matrix(rows: list[list[str]]) -> bool:
    """Up to four columns could as well be two ends, a weight and a time."""
    top, left, width = rows[0], [cells[0] for cells in rows], len(rows[0])
    if width > 2 and _has_margins(top, left):
        return True
    has_default_header = len(rows) == width > 2 and _are_default_names(top[1:])
    if has_default_header and _is_square_network([cells[1:] for cells in rows[1:]]):
        return True
    if _are_names(left[1:]):
        return len(rows) == width - 1 == 3 and _are_values(top[1:])
    has_header = _are_names(top) or (is_counting(top) and len(rows) == width + 1 > 3)
    body = rows[has_header:]
    if any(are_fractions([cells[i] for cells in body]) for i in (0, 1)):
        return True
    return len(body) == width and _is_square_network(body)


def _is_square_network(body: list[list[str]]) -> bool:
    is_hollow = all(_is_zero(cells[i]) for i, cells in enumerate(body))
    return is_hollow or (len(body) > 2 and _is_symmetric(body))


def _is_symmetric(body: list[list[str]]) -> bool:
    return body == [list(column) for column in zip(*body, strict=True)]


def read_matrix(table: Table, options: Options) -> Listing:
    rows = _load(table)
    top, left = rows[0][1], [cells[0].strip() for _, cells in rows]
    height, width = len(rows), len(top)
    has_header = options.header
    if has_header is None:
        is_numbered = height == width + 1 and (
            is_counting(top) or (_are_ids(top) and _is_symmetric([c for _, c in rows[1:]]))
        )
        has_header = _are_names(top[1:]) or is_numbered or _has_margins(top, left)
    size = height - has_header
    left = left[has_header:]
    has_corner = has_header and (_same_names(top[1:], left) or _are_default_names(top[1:]))
    has_row_names = _are_names(left) or (width == size + 1 and (is_counting(left) or has_corner))
    if size == 0 or width - has_row_names != size:
        raise problem("not_square", rows=size, columns=width - has_row_names)

    listing = Listing(text("read.matrix", layout=table.layout), is_matrix=True)
    listing.number_nodes(size)
    column_names = top[has_row_names:] if has_header else []
    order = list(range(size))
    if has_row_names:
        listing.names = check_names(left, [line for line, _ in rows[has_header:]])
        if has_header:
            order = _match_columns(column_names, listing.names, rows[0][0])
    elif has_header:
        listing.names = check_names(column_names, [rows[0][0]] * size)
    _add_entries(listing, rows[has_header:], order)
    return listing


def _add_entries(listing: Listing, rows: list[Row], order: list[int]) -> None:
    """The last cells of each row are its entries, for the nodes in `order`."""
    # Fisher's z of a correlation of 1 is infinite, or about 18 where rounding came between.
    diagonal = (rows[node][1][place - len(order)] for place, node in enumerate(order))
    if skip_diagonal := any(cell.strip().lower() == "inf" for cell in diagonal):
        listing.note("diagonal")
    for row, (line, cells) in enumerate(rows):
        for column, cell in zip(order, cells[-len(order) :], strict=True):
            if not _is_zero(cell) and not (row == column and skip_diagonal):
                listing.add_edge(row, column, cell, line)


def check_names(names: list[str], lines: list[int] | list[None]) -> list[str]:
    """The names of a matrix's rows, which must all differ."""
    cleaned = [clean_name(name) for name in names]
    seen = set()
    for name, line in zip(cleaned, lines, strict=True):
        if not name or name in seen:
            raise problem("repeated_name" if name else "empty_name", line, name=name)
        seen.add(name)
    return cleaned


def _load(table: Table) -> list[Row]:
    """All rows, equally long, without empty columns at the right."""
    if table.width > _MAX_SIDE + 1:
        raise problem("matrix_too_large", limit=_MAX_SIDE)
    rows: list[Row] = []
    entries = 0
    for line, cells in table.rows:
        if not _TRUTH.keys().isdisjoint(cells[-2:]):
            cells = _as_numbers(cells)
        if rows:  # one shared "0" keeps a large sparse matrix small
            cells[1:] = ["0" if cell and _is_zero(cell) else cell for cell in cells[1:]]
        entries += len(cells) - cells.count("0") - cells.count("")
        check_size(edges=entries)
        rows.append((line, cells))
    width = Counter(len(cells) for _, cells in rows).most_common(1)[0][0]
    lengths = [len(cells) for _, cells in rows]
    is_triangle = lengths[1:] == list(range(2, len(rows) + 1)) and lengths[0] <= len(rows)
    if is_triangle:
        if 1 < lengths[0] < len(rows):  # a header without its corner
            rows[0][1].insert(0, "")
        return [(line, cells + [""] * (len(rows) - len(cells))) for line, cells in rows]
    for line, cells in rows:
        if len(cells) < width or "".join(cells[width:]).strip():
            raise problem("row_width", line, found=len(cells), expected=width)
    while width > len(rows) - _are_names(rows[0][1]) and not any(
        cells[width - 1].strip() for _, cells in rows
    ):
        width -= 1
    for _, cells in rows:
        del cells[width:]
    return rows


def _match_columns(column_names: list[str], row_names: list[str], line: int) -> list[int]:
    """The row that each column stands for."""
    if _same_names(column_names, row_names, in_order=True):
        return list(range(len(row_names)))
    positions = {name: position for position, name in enumerate(row_names)}
    column_names = check_names(column_names, [line] * len(column_names))
    strangers = [name for name in column_names if name not in positions]
    if not strangers:
        return [positions[name] for name in column_names]
    if is_counting(column_names) or _are_default_names(column_names):
        return list(range(len(row_names)))
    if is_counting(row_names):
        row_names[:] = column_names
        return list(range(len(row_names)))
    raise problem("names_differ", line, name=strangers[0])


def _has_margins(top: list[str], left: list[str]) -> bool:
    """Whether the first row and column are names. In a symmetric matrix they are alike anyway."""
    corner = top[0].strip()
    is_value = is_number(corner) or (corner and is_missing(corner))
    are_measured = mostly_numbers(top[1:]) and not all(c.strip().isalnum() for c in top[1:])
    return not (is_value or are_measured) and _same_names(top[1:], left[1:])


def _same_names(one: list[str], other: list[str], *, in_order: bool = False) -> bool:
    """Whether two lists name the same nodes. R writes the column of "1-a" as "X1.a"."""
    one, other = [clean_name(name) for name in one], [clean_name(name) for name in other]
    if sorted(one) == sorted(other):
        return len(set(one)) == len(one) > 0 and (one == other or not in_order)
    return [key(n.removeprefix("X")) for n in one] == [key(n.removeprefix("X")) for n in other]


def _as_numbers(cells: list[str]) -> list[str]:
    """R and pandas write a thresholded matrix as TRUE and FALSE."""
    return [_TRUTH.get(cell, cell) for cell in map(str.strip, cells)]


def _are_default_names(names: list[str]) -> bool:
    """R and MATLAB call columns that have no names V1, X1 or Var1, and so on."""
    return _are_names(names) and is_counting([re.sub("^(Var|V|X)", "", name) for name in names])


def _are_ids(cells: list[str]) -> bool:
    return len(set(cells)) == len(cells) and all(cell.strip().isdecimal() for cell in cells)


def _are_values(cells: list[str]) -> bool:
    return sum(is_number(cell) or is_missing(cell) for cell in cells) >= 0.7 * len(cells)


def _are_names(cells: list[str]) -> bool:
    return not mostly_numbers(cells) and not all(map(is_missing, cells))


def _is_zero(cell: str) -> bool:
    """A quick test for the usual spellings; others are parsed, and dropped then."""
    return not cell or (cell[0] == "0" and not cell.strip("0.,e+"))
