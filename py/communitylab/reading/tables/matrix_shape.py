"""The evidence that a table is a matrix, and on which of its margins hold names."""

import re
from itertools import chain, pairwise

from ..listing import clean_name
from ..numbers import (
    are_fractions,
    is_counting,
    is_missing,
    is_number,
    mostly_numbers,
    truth_as_number,
)
from .columns import is_id, key, known_pairs
from .rows import trimmed
from .table import Table

_CLEAR, _UNLIKELY = 16, -20
_CORNER = 30  # rows and columns to judge by


def matrix_points(table: Table) -> float:
    """The points for a matrix. If it then is not square, reading says so."""
    rows = [
        list(map(truth_as_number, trimmed(cells[:_CORNER]))) for _, cells in table.head[:_CORNER]
    ]
    lengths = list(map(len, rows))
    width = max(lengths)
    rows = [(cells + [""] * width)[:width] for cells in rows]
    if table.known_header or len(rows) < 2 or width < 2:
        return _UNLIKELY
    inner = [[cells[i] for cells in rows[1:]] for i in range(1, width)]
    if not _are_values(inner[0]) or not _are_values(list(chain(*inner))):
        return _UNLIKELY
    if len(rows) > 2 and any(are_names(cells) and all(cells) for cells in inner[:3]):
        return _UNLIKELY  # the other end of an edge, among numeric ids
    left = [cells[0] for cells in rows]
    if is_stair(lengths[1:]) and (len(rows) > 3 or lengths == [1, 2, 3] or are_fractions(inner[0])):
        return _CLEAR
    is_binary = {cell for cells in inner for cell in cells} <= {"0", "1", ""}
    signs = is_binary + are_names(left[1:]) + (not left[0])  # of rows and columns that are nodes
    if signs > 1 and width > 2 and are_names(rows[0][1:]):
        return _CLEAR
    if width <= 4:
        return _CLEAR if _is_small_matrix(rows) else _UNLIKELY
    if known_pairs(rows[0]) or sum(map(is_id, rows[0][:3])) > 1:
        return _UNLIKELY
    if abs(table.height - table.width) <= 2 or are_names(left[1:]):
        return _CLEAR
    # A long table of numbers has edges if its first two columns are unlike the next.
    ends, third = {*left[1:], *inner[0]}, set(inner[1])
    are_ids = not are_fractions(list(ends)) and len(ends) > 2
    is_apart = are_fractions(list(third)) or not _are_alike(ends, {*third, *inner[2], *inner[3]})
    return 0 if are_ids and is_apart else _CLEAR


def _are_alike(one: set[str], other: set[str]) -> bool:
    lengths = [sum(map(len, cells)) / len(cells) for cells in (one, other)]
    return abs(lengths[0] - lengths[1]) < 0.7 and len(other) >= len(one)


def is_stair(lengths: list[int]) -> bool:
    """Whether each row is one cell longer than the last, or each one shorter."""
    steps = {b - a for a, b in pairwise(lengths)}
    return steps in ({1}, {-1})


def _is_small_matrix(rows: list[list[str]]) -> bool:
    """Up to four columns could as well be two ends, a weight and a time."""
    top, left, width = rows[0], [cells[0] for cells in rows], len(rows[0])
    if width > 3 and has_margins(top, left[:-1]):  # with a row of totals
        return True
    is_shifted = top[2:] == left[1:-1] or top[1:-1] == left[2:]  # a triangle without its diagonal
    if width > 2 and (
        has_margins(top, left) or (is_shifted and are_names(top[1:]) and len(rows) == width)
    ):
        return True
    has_default_header = len(rows) == width > 2 and are_default_names(top[1:])
    if has_default_header and _is_square_network([cells[1:] for cells in rows[1:]]):
        return True
    if are_names(left[1:]):
        return len(rows) == width - 1 == 3 and _are_values(top[1:])
    has_header = are_names(top) or (is_counting(top) and len(rows) == width + 1 > 3)
    body = rows[has_header:]
    if any(are_fractions([cells[i] for cells in body]) for i in (0, 1)):
        return True
    return len(body) == width and _is_square_network(body)


def _is_square_network(body: list[list[str]]) -> bool:
    is_hollow = all(is_zero(cells[i]) for i, cells in enumerate(body))
    return is_hollow or (len(body) > 2 and is_symmetric(body))


def is_symmetric(body: list[list[str]]) -> bool:
    return body == [list(column) for column in zip(*body, strict=True)]


def has_margins(top: list[str], left: list[str]) -> bool:
    """Whether the first row and column are names. In a symmetric matrix they are alike anyway."""
    corner = top[0].strip()
    is_value = is_number(corner) or (corner and is_missing(corner))
    are_measured = mostly_numbers(top[1:]) and not all(c.strip().isalnum() for c in top[1:])
    return not (is_value or are_measured) and same_names(top[1:], left[1:])


def same_names(one: list[str], other: list[str], *, in_order: bool = False) -> bool:
    """Whether two lists name the same nodes. R writes the column of "1-a" as "X1.a"."""
    one, other = [clean_name(name) for name in one], [clean_name(name) for name in other]
    if sorted(one) == sorted(other):
        return len(set(one)) == len(one) > 0 and (one == other or not in_order)
    return [key(n.removeprefix("X")) for n in one] == [key(n.removeprefix("X")) for n in other]


def are_default_names(names: list[str]) -> bool:
    """R and MATLAB call columns that have no names V1, X1 or Var1, and so on."""
    return are_names(names) and is_counting([re.sub("^(Var|V|X)", "", name) for name in names])


def are_ids(cells: list[str]) -> bool:
    return len(set(cells)) == len(cells) and all(cell.strip().isdecimal() for cell in cells)


def _are_values(cells: list[str]) -> bool:
    return sum(is_number(cell) or is_missing(cell) for cell in cells) >= 0.7 * len(cells)


def are_names(cells: list[str]) -> bool:
    return not mostly_numbers(cells) and not all(map(is_missing, cells))


def is_zero(cell: str) -> bool:
    """A quick test for the usual spellings; others are parsed, and dropped then."""
    return not cell or (cell[0] == "0" and not cell.strip("0.,e+"))
