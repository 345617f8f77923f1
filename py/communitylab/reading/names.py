"""Node names from a second file, for formats that only number their nodes."""

from collections.abc import Iterable
from os import PathLike
from pathlib import Path

from .errors import NetworkFileError, problem
from .listing import Listing
from .numbers import mostly_numbers
from .source import Source
from .tables.matrix import check_names
from .tables.rows import find_delimiter, split_rows, text_lines
from .tables.workbook import sheet_rows


def apply_names(
    listing: Listing, names: str | PathLike[str] | Iterable[str], encoding: str | None
) -> None:
    if not listing.numbered:
        listing.note("names_not_needed")
        return
    count = len(listing.names)
    if not isinstance(names, str | PathLike):
        listing.names = _fit([str(name) for name in names], count)
        return
    path = Path(names)
    try:
        found = _read_names(Source(path, encoding), count)
        if len(found) == count + 1:
            listing.note("names_header", name=found.pop(0))
        listing.names = _fit(found, count)
    except NetworkFileError as error:
        error.file = path.name
        raise
    listing.note("names_from", name=path.name)


def _fit(names: list[str], count: int) -> list[str]:
    if len(names) != count:
        raise problem("names_count", found=len(names), expected=count)
    return check_names(names, [None] * count)


def _read_names(source: Source, count: int) -> list[str]:
    """One row, one name on each line, or the first column of a table that names each row."""
    if source.is_workbook:
        rows = [cells for _, cells in sheet_rows(source.data, None)[1]]
    else:
        source.check_line_count()
        delimiter = find_delimiter(text_lines(source))
        rows = [cells for _, cells in split_rows(text_lines(source), delimiter)]
        is_numbered = mostly_numbers(cells[0] for cells in rows)
        is_ragged = len({len(cells) for cells in rows}) > 1
        if len(rows) > 1 and (delimiter == " " or is_ragged) and not is_numbered:
            rows = [[delimiter.join(cells)] for cells in rows]  # the marks belong to the names
        elif delimiter == " " and is_ragged:
            rows = [[cells[0], " ".join(cells[1:])] for cells in rows]
    if len(rows) == 1:
        return [cell for cell in rows[0] if cell.strip()]
    table = [list(column) for column in zip(*rows, strict=False)]
    worded = [column for column in table if not mostly_numbers(column[-count:])]
    distinct = [column for column in worded if len(set(column)) == len(column)]
    return (distinct or worded or table or [[]])[0]
