"""Node names from a second file, for formats that only number their nodes."""

from os import PathLike
from pathlib import Path

from .errors import NetworkFileError, problem, reading
from .listing import Listing, check_names
from .numbers import is_number, mostly_numbers
from .options import Options
from .source import Source
from .tables import columns
from .tables.cells import open_grid
from .tables.profile import shape_of
from .weighing import either


def apply_names(listing: Listing, options: Options) -> None:
    if not listing.numbered:
        listing.note("names_not_needed")
        return
    count = len(listing.names)
    if not isinstance(options.names, str | PathLike):
        listing.names = _fit([str(name) for name in options.names or ()], count)
        return
    path = Path(options.names)
    try:
        names, evidence = _read_names(Source(path, options.encoding), count)
        if len(names) == count + 1:
            has_heading = options.names_header
            if has_heading is None:
                has_heading = _has_heading(names, evidence)
            key = "names_header" if has_heading else "names_surplus"
            listing.note(key, name=names.pop(0 if has_heading else -1))
        elif len(names) == count and options.names_header is not False and evidence > 4:
            raise problem("names_short", name=names[0], expected=count)
        listing.names = _fit(names, count)
    except NetworkFileError as error:
        error.file = path.name
        raise
    listing.note("names_from", name=path.name)


def _fit(names: list[str], count: int) -> list[str]:
    if len(names) != count:
        raise problem("names_count", found=len(names), expected=count)
    return check_names(names, [None] * count)


def _has_heading(names: list[str], evidence: float) -> bool:
    return either(
        evidence,
        reading("names_header", {"names_header": True}, name=names[0]),
        reading("names_surplus", {"names_header": False}, name=names[-1]),
        "ask_names",
        found=len(names),
        expected=len(names) - 1,
    )


def _read_names(source: Source, count: int) -> tuple[list[str], float]:
    """One row, one name on each line, or the first column of a table that names each row.

    With them come the points for the first being a heading.
    """
    source.check_size(by_lines=True)
    grid = open_grid(source, Options())
    rows = [[cell.strip() for cell in cells] for _, cells in grid.rows(1)]
    if delimiter := grid.delimiter:
        is_numbered = mostly_numbers(cells[0] for cells in rows)
        is_ragged = len({len(cells) for cells in rows}) > 1
        if len(rows) > 1 and (delimiter not in "\t,;" or is_ragged) and not is_numbered:
            rows = [[line.strip().strip('"')] for _, line in source.lines() if line.strip()]
        elif delimiter == " " and is_ragged:
            rows = [[cells[0], " ".join(cells[1:])] for cells in rows]
    if len(rows) == 1:
        rows = [[cell] for cell in rows[0] if cell]
    table = [list(column) for column in zip(*rows, strict=False)]
    worded = [column for column in table if not mostly_numbers(column[-count:])]
    distinct = [column for column in worded if len(set(column)) == len(column)]
    names = (distinct or worded or table or [[]])[0]
    if len(names) < 2:
        return names, 0
    if any(not is_number(c[0]) and all(map(is_number, c[1:])) for c in table):
        return names, 6
    return names, _heading_points(names[0], names[1:])


def _heading_points(first: str, others: list[str]) -> float:
    """A heading is a word such as "region", or what programs write: "x", "0"."""
    if sum(map(columns.is_heading, others)) > len(others) / 2:
        return 0
    if columns.is_heading(first) and columns.series_of(first) is None:
        return 6 if " " not in first and not any(map(columns.is_heading, others)) else 3
    is_odd = shape_of(first) not in set(map(shape_of, others)) or min(map(len, others)) > 2
    return 3 if first in ("x", "0", "Var1") and is_odd else 0
