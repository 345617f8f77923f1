"""Tables as workbooks and as delimited text, in which users' text stays text."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain
from os import PathLike
from pathlib import Path

from ..analysis.subject import with_nodes
from ..core.annotation import Annotated, Divided
from ..core.network import Graph
from ..core.results import listing
from ..messages import text
from .records import community_records, node_records
from .values import Plain, plain

Rows = Iterator[list[Plain]]
"""A header, and then the rows below it."""

_DELIMITERS = {".csv": ",", ".tsv": "\t"}
# Where Excel splits at semicolons, "a;=1" would start a cell with a formula too.
_FORMULA = re.compile(r"(^|;)(?=\s*[-+=@－＋＝＠]|[\t\r])")
_NUMBER = re.compile(r"[-+]([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?|[-+]")
_MOST_SHEET_ROWS, _LONGEST_CELL = 1_048_575, 32_767
_WIDE_COLUMNS = ("node", "name", "community_name", "hubs", "set", "best_set", "members")


def write_table(
    G: Graph, result: Divided, path: str | PathLike[str], *, table: str | None = None
) -> None:
    """Write a result's tables as .xlsx, or one of them as .csv or .tsv.

    The tables are "nodes" (`node_table`) and "communities" (`community_table`); after `annotate`
    also "enrichment", with the significant rows and their members, and a comparison's "matches".

    Choose .xlsx for Excel: every name stays text there, exactly as it is, whereas Excel turns
    SEPT2 or 007 in any CSV file into a date or a number. CSV and TSV are UTF-8 with the mark that
    Excel needs for Chinese, and text that would run as a formula gets an apostrophe in front.
    A name that is a number, such as -1, does not.

    Args:
        G: The graph that was divided.
        result: A result, what `annotate` made of it, or sets of nodes.
        path: The file to write.
        table: The one table to write. By default a workbook has a sheet for each, and a text file
            has the nodes.

    Example:
        >>> import pathlib, tempfile
        >>> G, path = nx.Graph([("=A1", "TP53")]), pathlib.Path(tempfile.mkdtemp(), "table.csv")
        >>> cl.write_table(G, cl.consensus(G), path)
        >>> print(path.read_text(encoding="utf-8-sig"), end="")
        node,community,agreement,component,small_component
        '=A1,1,1.0,1,False
        TP53,1,1.0,1,False
    """
    path = Path(path)
    suffix = path.suffix.lower()
    if suffix not in (".xlsx", *_DELIMITERS):
        raise ValueError(text("export.table_suffix", name=path.name))
    tables = _tables(G, with_nodes(G, result))
    if table is not None and table not in tables:
        raise ValueError(text("export.no_table", name=table, names=listing(list(tables))))
    if suffix == ".xlsx":
        if len(G) > _MOST_SHEET_ROWS and table in (None, "nodes"):
            raise ValueError(text("export.too_many_rows", count=len(G), most=_MOST_SHEET_ROWS))
        _write_workbook(tables if table is None else {table: tables[table]}, path)
        return
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file, delimiter=_DELIMITERS[suffix]).writerows(
            [_defused(value) if isinstance(value, str) else value for value in row]
            for row in tables[table or "nodes"]
        )


def _tables(G: Graph, subject: Annotated) -> dict[str, Rows]:
    """Every table, to be worked out when it is written."""

    def communities() -> Rows:
        yield from _rows(community_records(subject))

    tables = {"nodes": _rows(node_records(G, subject)), "communities": communities()}
    for name, columns in subject._tables().items():
        rows = [tuple(columns), *zip(*columns.values(), strict=True)]
        tables[name] = (list(map(plain, row)) for row in rows)
    return tables


def _rows(records: Iterable[Mapping[str, object]]) -> Rows:
    records = list(records)
    header = list(dict.fromkeys(name for record in records for name in record))
    yield list(header)
    for record in records:
        yield [plain(record.get(name)) for name in header]


def _defused(cell: str) -> str:
    return cell if _NUMBER.fullmatch(cell) else _FORMULA.sub(r"\1'", cell)


def _write_workbook(tables: Mapping[str, Rows], path: Path) -> None:
    from xlsxwriter import Workbook

    data = io.BytesIO()
    with Workbook(data, {"in_memory": True}) as book:
        as_text = book.add_format({"num_format": "@"})  # also after the reader edits the cell
        for name, rows in tables.items():
            sheet, header = book.add_worksheet(name), next(rows)
            sheet.freeze_panes(1, 0)
            for column, heading in enumerate(header):
                width = 30 if heading in _WIDE_COLUMNS else max(12, len(str(heading)) + 2)
                sheet.set_column(column, column, width)
            for row, values in enumerate(chain([header], rows)):
                for column, value in enumerate(values):
                    if isinstance(value, str):  # `write` would make a formula of "=…"
                        sheet.write_string(row, column, _within_cell(value), as_text)
                    elif value is not None:
                        sheet.write(row, column, value)
    path.write_bytes(data.getvalue())


def _within_cell(value: str) -> str:
    return value if len(value) <= _LONGEST_CELL else f"{value[: _LONGEST_CELL - 1]}…"
