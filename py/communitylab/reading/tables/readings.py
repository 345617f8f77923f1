"""The readings of a table, weighed against each other in one place.

The evidence comes from `first_row`, `ends`, `adjacency`, `matrix` and `sif`. A reading is the
options that the user would give to choose it, so that a question's answer and a clear case take the
same way from here on.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from ..errors import NetworkFileError, Reading, problem, reading
from ..formats.sif import looks_like_sif
from ..numbers import is_number
from ..options import AUTO, Options
from ..weighing import Candidate, decide, either
from .adjacency import adjacency_points
from .ends import Pair, description_points, has_split_names, weigh_pairs
from .first_row import count_points, header_points
from .matrix_shape import matrix_points
from .profile import Column, profile
from .roles import find_column, option_for, title
from .table import Table

_WORTHLESS = -5  # a reading with fewer points is none


def has_counts(table: Table, options: Options) -> bool:
    """Whether the first line only counts the nodes and edges."""
    if options.header is not None or options.skip or options.format in ("matrix", "incidence"):
        return False
    line, cells = table.head[0]
    if options.format is None and matrix_points(table) > 6:
        return False
    shown = " ".join(cells)
    counts = reading("counts", {"skip": line}, cells=shown)
    edge = reading("no_header", {"header": False}, cells=shown)
    return either(count_points(table), counts, edge, "ask_first_row", line)


def weigh(table: Table, options: Options) -> Options:
    """The options with the format settled, and for an edge table also the header and the ends."""
    if options.format in ("matrix", "incidence"):
        return options
    format = options.format or ("edges" if options.source is not None else None)
    line, first = table.head[0]
    words = sum(bool(cell) and not is_number(cell) for cell in first)
    if format is None and len(table.head) == 1 and words > 3 and not table.known_header:
        raise problem("only_names", line)

    candidates = []
    if format is None:
        candidates.append(Candidate(matrix_points(table), reading("matrix", {"format": "matrix"})))
        if table.grid.delimiter and not table.known_header and looks_like_sif(table.head):
            candidates.append(Candidate(40, reading("sif", {"format": "sif"})))
    evidence = header_points(table, options)
    options.preview.show(*_split(table, evidence > 0))
    has_header = evidence > 0
    if all(candidate.points <= 0 for candidate in candidates):  # else the first row hardly matters
        header, edge = (
            reading(key, {"header": key == "header"}, cells=", ".join(first))
            for key in ("header", "no_header")
        )
        has_header = either(evidence, header, edge, "ask_first_row", line)
    candidates += _row_readings(table, has_header, format, options)
    return replace(options, **decide(candidates, problem("ask_table")))


def _split(table: Table, has_header: bool) -> tuple[list[str], Iterator[list[str]]]:
    rows = (cells for _, cells in table.head)
    return next(rows) if has_header else [], rows


def _row_readings(
    table: Table, has_header: bool, format: str | None, options: Options
) -> Iterator[Candidate]:
    """The readings in which each row holds edges, and the cases against them."""
    lists = reading("adjacency", {"format": "adjacency", "header": has_header})
    if format == "adjacency":
        yield Candidate(0, lists)
        return
    columns = profile(table, has_header)
    if options.source is not None and options.target is not None:
        source, target = find_column(options.source, columns), find_column(options.target, columns)
        yield Candidate(0, _edges(columns, source, target, are_given=True))
        return

    given = (options.weight, options.edge_type)
    taken = {find_column(wanted, columns) for wanted in given if wanted and wanted != AUTO}
    pairs = weigh_pairs(columns, taken)
    _offer_ends(columns, pairs, options)
    yield Candidate(_WORTHLESS, _no_ends(table, columns))
    lead = max([_WORTHLESS, *(pair.points for pair in pairs)])
    if format is None:
        yield Candidate(max(lead, 0) + adjacency_points(table, has_header), lists)
    for pair in pairs:
        yield Candidate(pair.points, _edges(columns, pair.source, pair.target))
    if pairs and format is None:
        names = ", ".join(title(column) for column in columns)
        points = description_points(columns, pairs[0])
        yield Candidate(lead + min(4, points), problem("node_table", names=names))
        if table.grid.delimiter == " " == (options.delimiter or " ") and has_split_names(
            columns, pairs[0]
        ):
            line, cells = table.head[0]
            yield Candidate(lead, problem("split_names", line, value=" ".join(cells)))


def _edges(
    columns: list[Column], source: Column, target: Column, *, are_given: bool = False
) -> Reading:
    chosen: dict[str, Any] = {"format": "edges", "header": source.has_header}
    if not are_given:
        chosen |= {"source": option_for(source, columns), "target": option_for(target, columns)}
    example = next((f"{a} – {b}" for a, b in zip(source.cells, target.cells, strict=True)), "")
    return reading("edges", chosen, source=title(source), target=title(target), example=example)


def _offer_ends(columns: list[Column], pairs: list[Pair], options: Options) -> None:
    choices = [(title(column), option_for(column, columns)) for column in columns]
    for option in ("source", "target"):
        chosen = option_for(getattr(pairs[0], option), columns) if pairs else None
        options.preview.offer(option, choices, chosen)


def _no_ends(table: Table, columns: list[Column]) -> NetworkFileError:
    line, first = table.head[0]
    if table.width < 2:
        return problem("one_column", line, value=first[0])
    names = ", ".join(filter(None, first))
    is_measured = any(column.is_numeric for column in columns) and columns[0].is_unique
    return problem("node_table" if is_measured and table.width > 2 else "no_ends", names=names)
