"""Edge tables whose first columns, taken as they stand, would name the wrong nodes."""

import re
from collections.abc import Callable
from dataclasses import replace

from ...messages import text
from .table import Table


def with_true_ends(table: Table) -> Table:
    header = table.head[0][1]
    if re.match(r"%\s*bip\b", table.first_line):
        return _konect_two_mode(table)
    if {"Official Symbol Interactor A", "BioGRID ID Interactor A"} <= set(header):
        return _biogrid(table, header)
    if not table.known_header and {"name", "interaction"} <= set(header):
        return _cytoscape(table, header)
    return table


def _konect_two_mode(table: Table) -> Table:
    """Each side counts its nodes from 1, so the left 1 is not the right 1."""
    table.notes.append(text("read.two_mode"))
    return _changed(table, lambda cells: [*map(str.__add__, "LR", cells), *cells[2:]])


def _biogrid(table: Table, header: list[str]) -> Table:
    """Genes without a symbol are all called "-", which must not become a hub."""
    pairs = [
        (header.index(symbol), header.index(number))
        for side in "AB"
        if (symbol := f"Official Symbol Interactor {side}") in header
        and (number := f"BioGRID ID Interactor {side}") in header
    ]

    def named(cells: list[str]) -> list[str]:
        for symbol, number in pairs:
            if max(symbol, number) < len(cells) and cells[symbol] == "-":
                cells[symbol] = f"BioGRID:{cells[number]}"
        return cells

    return _changed(table, named)


def _cytoscape(table: Table, header: list[str]) -> Table:
    """An edge's ends are only within its name, as "A (pp) B". Give them columns."""
    column = header.index("name")

    def widened(cells: list[str]) -> list[str]:
        if cells == header:
            return ["source", "target", *cells]
        ends = re.fullmatch(r"(.+) \(.*?\) (.+)", "".join(cells[column : column + 1])[:1000])
        return [*(ends.groups() if ends else ("", "")), *cells]

    if not widened(table.head[-1][1])[0]:
        return table
    return replace(_changed(table, widened), width=table.width + 2, known_header=True)


def with_whole_ids(table: Table, sample: list[list[str]], ends: tuple[int, int]) -> Table:
    """pandas and MATLAB write the id 7 as 7.0 or 7.0e+00, often in only one of the columns."""
    filled = {end: list(filter(None, sample[end])) for end in ends}
    floating = [end for end in ends if filled[end] and all(map(_is_whole_float, filled[end]))]
    if not floating:
        return table

    def whole(cells: list[str]) -> list[str]:
        return [
            f"{float(cell):.0f}" if i in floating and _is_whole_float(cell) else cell
            for i, cell in enumerate(cells)
        ]

    table.notes.append(text("read.whole_ids", example=filled[floating[0]][0]))
    return _changed(table, whole)


def _is_whole_float(cell: str) -> bool:
    is_float = re.fullmatch(r"\s*(\d{1,15}\.0+|\d\.\d+[eE]\+[01]\d)\s*", cell)
    return bool(is_float) and float(cell).is_integer()


def _changed(table: Table, change: Callable[[list[str]], list[str]]) -> Table:
    head = [(line, change(cells)) for line, cells in table.head]
    return replace(table, head=head, rows=((line, change(cells)) for line, cells in table.rows))
