"""Tables with one edge on each row."""

import re
from dataclasses import replace
from itertools import compress
from sys import intern

import numpy as np

from ...messages import text
from ..edge_columns import TYPE, kept_name
from ..errors import check_size, problem
from ..listing import Listing, clean_name
from ..nodes import ID_MARK, name_by_ids, settle_names
from ..numbers import decimal_mark, is_missing, is_number, parse_weights
from ..options import AUTO, Options
from ..sides import separate_sides
from . import columns
from .dialects import is_biogrid, is_konect_two_mode, is_string
from .profile import Column, profile
from .roles import Roles, assign_roles, find_column, is_two_mode, option_for, title
from .rows import Block
from .table import Table

# More cells than this in other columns would take longer to keep than the edges take to read.
_MOST_KEPT = 2_000_000


def read_edge_table(table: Table, options: Options) -> Listing:
    """`options` has the header and the ends."""
    assert options.source is not None and options.target is not None
    sample = profile(table, bool(options.header))
    header = [column.name for column in sample]
    source, target = find_column(options.source, sample), find_column(options.target, sample)
    _offer(sample, options, source=source, target=target, weight=None, edge_type=None)
    is_guessed = not options.header and options.weight == AUTO
    if table.grid.delimiter == "," and is_guessed and _is_cut_at_comma(sample[target.index + 1 :]):
        raise problem("row_width", table.head[0][0], found=len(sample), expected=len(sample) - 1)
    roles = assign_roles(sample, source, target, options)
    _offer(sample, options, weight=roles.weight, edge_type=roles.type)

    listing = Listing(text("read.edge_table", layout=table.grid.layout))
    if roles.weight:
        listing.decimal = options.decimal or _settle_decimal(table, roles.weight)
        if columns.is_correlation(roles.weight.name):
            listing.repeats = "mean"
    if is_string(header):
        listing.repeats = "max"
    _Reader(listing, table, roles, options).read(max(table.width, len(header)))
    if any(roles.ids):
        name_by_ids(listing)
    settle_names(listing, options)
    _settle_sides(listing, table, roles, options)
    _describe(listing, table, roles)
    if not is_biogrid(header) and not roles.weight:
        unused = [title(column) for column in roles.others if column.is_numeric]
        if unused and options.weight == AUTO:
            listing.note("unused_numbers", names=", ".join(unused[:8]))
    return listing


def _offer(sample: list[Column], options: Options, **chosen: Column | None) -> None:
    for option, column in chosen.items():
        is_end = option in ("source", "target")
        fitting = [c for c in sample if option != "weight" or c.is_numeric or c is column]
        choices = [(title(c), option_for(c, sample)) for c in fitting]
        if not is_end:
            ends = [options.preview.menus[end].chosen for end in ("source", "target")]
            choices = [choice for choice in choices if choice[1] not in ends]
        value = column and option_for(column, sample)
        options.preview.offer(option, choices, value, or_none=not is_end)


def _settle_decimal(table: Table, weight: Column) -> str | None:
    """The decimal mark, if the first rows show it. Asks where "1.200" may be over a thousand."""
    delimiter, cells = table.grid.delimiter, weight.cells
    lines = [line for line, _ in table.head[weight.has_header :]]
    # Semicolons go with decimal commas. Elsewhere, no program writes both 950 and 1.200 for 1.2.
    is_uneven = any(map(str.isdecimal, cells)) and any(re.search(r"\.\d\d0$", c) for c in cells)
    is_doubtful = delimiter == ";" or (delimiter not in (None, ",") and is_uneven)
    if is_doubtful or (table.is_whole and any("," in cell for cell in cells)):
        return decimal_mark(cells, lines)
    return None


def _is_cut_at_comma(sample: list[Column]) -> bool:
    """Whether the columns are the two halves of weights like 0,75."""
    if len(sample) != 2 or not all(cell.isdecimal() for cell in sample[1].cells):
        return False
    return 2 * sum(cell in ("0", "-0") for cell in sample[0].cells) > len(sample[0].cells)


class _Positions(dict[str, int]):
    """Each cell's node, or -1 if it is empty. Only a cell that is new costs any Python."""

    def __init__(self, listing: Listing) -> None:
        self._listing = listing

    def __missing__(self, cell: str) -> int:
        self[cell] = self._listing.node(cell) if clean_name(cell).strip(ID_MARK) else -1
        return self[cell]


class _Reader:
    """Adds a table's rows to a listing, a block at a time."""

    def __init__(self, listing: Listing, table: Table, roles: Roles, options: Options) -> None:
        self._listing, self._table, self._roles, self._options = listing, table, roles, options
        self._positions = _Positions(listing)
        self._alone: list[str] = []
        self._highest = 0.0
        self._kept = {TYPE: roles.type} if roles.type else {}
        for column in roles.others:
            self._kept[kept_name(column.name or f"column_{column.index + 1}", self._kept)] = column
        listing.columns = {name: [] for name in self._kept}

    def read(self, width: int) -> None:
        listing, roles = self._listing, self._roles
        needed = max(c.index for c in (roles.source, roles.target, roles.weight) if c) + 1
        for block in self._table.blocks(roles.source.has_header, width, needed):
            self._add(self._strong(self._without_headers(block)))
            check_size(edges=len(listing.lines))
        if listing.too_weak and not listing.lines:
            raise problem("nothing_reaches", threshold=self._options.threshold, high=self._highest)
        if self._alone and not listing.lines:
            raise problem("no_ends", names=", ".join(filter(None, self._table.head[0][1])))
        if self._alone:
            listing.note("one_name", count=len(self._alone), example=self._alone[0])

    def _without_headers(self, block: Block) -> Block:
        """The header comes again where files were joined."""
        target = self._roles.target
        cells = block.column(target.index) if target.name else []
        if not cells or target.name not in "\n".join(cells):
            return block

        def bare(row: list[str]) -> list[str]:
            return [clean_name(cell).strip("#% ") for cell in row]

        header = bare(self._table.head[0][1])
        again = {
            i
            for i, cell in enumerate(cells)
            if cell.strip() == target.name and bare(block.row(i))[: len(header)] == header
        }
        return block.only([i for i in range(len(cells)) if i not in again]) if again else block

    def _strong(self, block: Block) -> Block:
        threshold, weight = self._options.threshold, self._roles.weight
        if threshold is None:
            return block
        if weight is None:
            raise problem("no_weights")
        sizes = np.abs(
            parse_weights(block.column(weight.index), block.lines, self._listing.decimal)
        )
        is_weak = sizes < threshold
        self._listing.too_weak += int(is_weak.sum())
        self._highest = max(self._highest, float(sizes[is_weak].max(initial=0)))
        return block.only(np.flatnonzero(~is_weak).tolist())

    def _add(self, block: Block) -> None:
        listing, roles = self._listing, self._roles
        names = [""] * (2 * len(block.lines))  # end by end, so that nodes come in the file's order
        for side, end in enumerate((roles.source, roles.target)):
            cells = block.column(end.index)
            if ids := roles.ids[side]:
                cells = list(map(ID_MARK.join, zip(cells, block.column(ids.index), strict=True)))
            names[side::2] = cells
        nodes = list(map(self._positions.__getitem__, names))
        if -1 in nodes:
            self._add(self._with_both_ends(block, nodes))
            return
        listing.sources += nodes[::2]
        listing.targets += nodes[1::2]
        listing.lines += block.lines
        if roles.weight:
            listing.weights += block.column(roles.weight.index)
        for name, kept in listing.columns.items():
            kept += map(intern, block.column(self._kept[name].index))
        others = [name for name in listing.columns if name != TYPE]
        if len(others) * len(listing.lines) > _MOST_KEPT and self._options.columns is None:
            listing.columns = {n: cells for n, cells in listing.columns.items() if n == TYPE}
            listing.note("columns_dropped", names=", ".join(others[:8]))

    def _with_both_ends(self, block: Block, nodes: list[int]) -> Block:
        weight = self._roles.weight
        whole = [min(pair) >= 0 for pair in zip(nodes[::2], nodes[1::2], strict=True)]
        for i in (i for i, is_whole in enumerate(whole) if not is_whole):
            cells, node = block.row(i), max(nodes[2 * i : 2 * i + 2])
            cells = [cell for cell in cells if cell != "\0"]
            if node >= 0 and (weight is None or is_missing(cells[weight.index])):
                self._alone.append(self._listing.names[node].partition(ID_MARK)[0])
            elif "".join(cells).strip():
                raise problem("missing_end", block.lines[i], value=" | ".join(cells))
        return block.only(list(compress(range(len(whole)), whole)))


def _settle_sides(listing: Listing, table: Table, roles: Roles, options: Options) -> None:
    source, target = roles.source, roles.target
    two_mode = options.two_mode
    if two_mode is None and (options.project is not None or is_konect_two_mode(table)):
        two_mode = True
    if two_mode is None and source.has_header and listing.lines:
        left, right = set(listing.sources), set(listing.targets)
        are_numbers = source.is_numeric and target.is_numeric
        two_mode = is_two_mode(source, target, not left.isdisjoint(right), are_numbers)
    if two_mode:
        names = (source.name, target.name)
        separate_sides(
            listing, names if all(names) and names[0] != names[1] else listing.side_names
        )


def _describe(listing: Listing, table: Table, roles: Roles) -> None:
    source, target, weight = roles.source, roles.target, roles.weight
    listing.note("ends", source=title(source), target=title(target))
    if weight:
        listing.note("weight_from", name=title(weight))
    if roles.type:
        listing.note("type_from", name=title(roles.type))
    line = table.head[0][0]
    if not source.has_header and not is_number(source.cells[0]):
        listing.note("no_header", line=line, source=source.cells[0], target=target.cells[0])
    are_named = source.name and target.name
    listing.record = replace(
        listing.record,
        ends=(source.name, target.name) if are_named else (source.index + 1, target.index + 1),
        weight_column=weight.name or weight.index + 1 if weight else None,
        type_column=roles.type.name or roles.type.index + 1 if roles.type else None,
    )
