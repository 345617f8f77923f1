"""Edge tables whose first columns, taken as they stand, would name the wrong nodes."""

import re
from collections.abc import Callable
from dataclasses import replace

from . import columns
from .table import Table


def with_true_ends(table: Table) -> Table:
    header = table.head[0][1]
    if is_konect_two_mode(table):  # each side counts its nodes from 1
        return _changed(table, lambda cells: [*map(str.__add__, "LR", cells), *cells[2:]])
    if {"Official Symbol Interactor A", "BioGRID ID Interactor A"} <= set(header):
        return _biogrid(table, header)
    if not table.known_header and {"name", "interaction"} <= set(header):
        return _cytoscape(table, header)
    return table


def is_konect_two_mode(table: Table) -> bool:
    return bool(re.match(r"%\s*bip\b", table.first_line))


def is_biogrid(header: list[str]) -> bool:
    return any(columns.key(name).startswith("experimentalsystem") for name in header)


def is_string(header: list[str]) -> bool:
    return not {"combinedscore", "stringida"}.isdisjoint(map(columns.key, header))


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


def _changed(table: Table, change: Callable[[list[str]], list[str]]) -> Table:
    return replace(table, head=[(line, change(cells)) for line, cells in table.head], change=change)
