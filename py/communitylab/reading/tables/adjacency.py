"""Adjacency lists: on each row a node and its neighbours. And the evidence for one."""

import re
from collections import Counter
from itertools import chain, pairwise

from ...messages import text
from ..errors import problem
from ..listing import Listing
from ..numbers import are_fractions, is_missing, mostly_numbers
from . import columns
from .profile import shape_of
from .table import Table

_AFTER_HEAD = re.compile(r"\s*(?::(?:\s+|$)|：|\s->\s)")
_WITHIN_CELL = re.compile(r"\s*[,;|，；、]\s*")
_CLEAR, _OPEN, _UNLIKELY = 20, 0, -20


class Layout:
    """How a table's rows would be lists."""

    def __init__(self, table: Table, has_header: bool) -> None:
        rows = [cells for _, cells in table.head[has_header:]]
        self._by_spaces = table.grid.delimiter == " "
        marked = sum(bool(_AFTER_HEAD.search(cells[0])) or cells[1:2] == [":"] for cells in rows)
        #: As in "a: b, c".
        self.has_colons = marked > 0.9 * len(rows)
        #: As in "a<tab>b,c".
        self.has_inner_lists = (
            table.width == 2
            and not self._by_spaces
            and (5 * sum(bool(_WITHIN_CELL.search(cells[-1])) for cells in rows) > len(rows))
        )
        heads = {cells[0] for cells in rows}
        self._padding = {
            mark
            for mark in ("0", "-1")
            if mark not in heads
            and all(
                set(cells[cells.index(mark) :]) <= {mark, ""} for cells in rows if mark in cells
            )
            and len({len(cells) for cells in rows}) == 1
        }
        self.lists = [found for cells in rows if (found := self.split(cells))]

    def split(self, cells: list[str]) -> list[str]:
        """A node and its neighbours."""
        cells = [cell.strip() for cell in cells]
        if self.has_colons:
            cells = [*_AFTER_HEAD.split(cells[0], 1), *cells[1:]]
            cells = [cell.strip("[]{},") for cell in cells if cell != ":"]
        if self.has_inner_lists:
            cells = [cells[0], *chain(*(_WITHIN_CELL.split(c.strip("[]{}")) for c in cells[1:]))]
        while len(cells) > 1 and (is_missing(cells[-1]) or cells[-1] in self._padding):
            cells.pop()
        return [cells[0], *filter(None, cells[1:])] if cells and cells[0] else []


def adjacency_points(table: Table, has_header: bool) -> float:
    """The points by which an adjacency list beats the best reading as an edge table."""
    layout = Layout(table, has_header)
    lists = layout.lists
    if len(lists) < 2 or len(lists) < len(table.head) - has_header:
        return _UNLIKELY
    heads = [cells[0] for cells in lists]
    firsts = [cell for cells in lists for cell in cells[1:2]]
    later = [cell for cells in lists for cell in cells[2:]]
    if layout.has_colons:
        return _CLEAR if firsts else _UNLIKELY
    are_numbers = mostly_numbers(heads[:50])
    if not later or mostly_numbers(later[:50]) != are_numbers or are_fractions(later[:200]):
        return _UNLIKELY
    if 10 * sum(len(set(cells[1:])) < len(cells) - 1 for cells in lists) > len(lists):
        return _UNLIKELY

    pool, tails = {*heads, *firsts}, {*firsts, *later}
    known = sum(cell in pool for cell in later) / len(later)  # types and notes are no nodes
    cover = len(tails.intersection(heads)) / len(tails)
    is_keyed = len(set(heads)) == len(heads)
    lengths = {len(cells) - 1 for cells in lists}
    if has_header and _counts_neighbours(table.head[0][1]):
        return _CLEAR if known or not are_numbers else _UNLIKELY
    if table.known_header or any(cells[0] in cells[1:] for cells in lists[:2] if len(lengths) == 1):
        return _UNLIKELY
    arcs = {(cells[0], cell) for cells in lists for cell in cells[1:]}
    if is_keyed and all((other, one) in arcs for one, other in arcs):
        return _CLEAR
    if layout.has_inner_lists:
        is_possible = len(lengths - {0}) > 1 and max(lengths) > 2  # unlike "Smith, J"
        return _CLEAR if cover >= 0.5 and known else _OPEN if is_possible else _UNLIKELY
    if len(lengths) == 1:
        if set(firsts).isdisjoint([*heads, *later]):  # they are types
            return _UNLIKELY
        return _even_points(len(lists), max(lengths), is_keyed, are_numbers, known, cover, later)
    if are_numbers and not is_keyed:
        return _UNLIKELY  # an edge table in which a weight is missing
    is_long = max(lengths) > 2 and len(lengths) > 2
    is_sure = (cover >= 0.5 or is_long) and known >= 0.5
    if are_numbers:  # as in a triangle of counts
        is_sure = is_long and (max(cover, known) > 0.7 or not table.is_whole)
    is_glued = table.grid.delimiter == " " and _has_glued_words(lists)
    if (
        is_keyed
        and is_sure
        and not is_glued
        and not (has_header and all(table.head[0][1][2:] or [""]))
    ):
        return _CLEAR
    are_alike = set(map(shape_of, later[:50])) <= set(map(shape_of, [*heads[:50], *firsts[:50]]))
    is_possible = known >= 0.5 or (is_keyed and are_alike and not has_header)
    return _OPEN if is_possible else _UNLIKELY


def _even_points(
    rows: int,
    length: int,
    is_keyed: bool,
    are_numbers: bool,
    known: float,
    cover: float,
    later: list[str],
) -> float:
    """Lists of one length, such as nearest neighbours, look like edges with further columns."""
    if is_keyed and cover == 1 and rows >= 6 and (length > 2 or not are_numbers):
        return _CLEAR
    if are_numbers:
        is_varied = rows >= 5 and 2 * len(set(later)) > rows
        return _OPEN if is_keyed and cover == 1 and is_varied else _UNLIKELY
    return _OPEN if known >= 0.5 and cover > 0 and is_keyed else _UNLIKELY


def _counts_neighbours(header: list[str]) -> bool:
    """As "name, friend 1, friend 2" does."""
    own, *series = map(columns.series_of, filter(None, header))
    is_series = len(series) > 1 and len(set(series)) == 1 and series[0] != own
    return is_series and columns.has_role(series[0] or "") and not columns.known_pairs(header)


def _has_glued_words(lists: list[list[str]]) -> bool:
    """Whether two words only ever come together, as "New York" does."""
    uses = Counter(chain(*lists))
    pairs = Counter(pair for cells in lists for pair in pairwise(cells))
    return any(1 < count == uses[one] == uses[other] for (one, other), count in pairs.items())


def read_adjacency(table: Table, has_header: bool) -> Listing:
    listing = Listing(text("read.adjacency", layout=table.grid.layout))
    layout = Layout(table, has_header)
    if not has_header:  # nodes without neighbours, which looked like titles
        shapes = {shape_of(cells[0]) for cells in layout.lists}
        for title in list(table.titles):
            if (
                (cells := layout.split(title[1]))
                and shape_of(cells[0]) in shapes
                and " " not in cells[0]
            ):
                listing.node(cells[0])
                table.titles.remove(title)
    rows = table.rows()
    if has_header:
        next(rows)
    for line, row in rows:
        if not (cells := layout.split(row)):
            raise problem("missing_end", line, value=" | ".join(row))
        node = listing.node(cells[0])
        for neighbour in cells[1:]:
            listing.add_edge(node, listing.node(neighbour), None, line)
    return listing
