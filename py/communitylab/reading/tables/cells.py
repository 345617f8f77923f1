"""Any table file as rows of text, for readers that give the rows their own meaning."""

from collections.abc import Iterator
from os import PathLike
from pathlib import Path

from ..errors import NetworkFileError, problem
from ..options import Options
from ..source import Source
from .delimiters import find_delimiter
from .rows import Row, TextGrid, text_lines
from .workbook import SheetGrid, open_sheet

Grid = TextGrid | SheetGrid


def open_grid(source: Source, options: Options) -> Grid:
    if source.kind == "workbook":
        return open_sheet(source, options)
    if source.kind != "text":
        raise problem("not_text")
    return TextGrid(source, options.delimiter or find_delimiter(text_lines(source, options.skip)))


def file_rows(
    path: str | PathLike[str],
    *,
    delimiter: str | None = None,
    encoding: str | None = None,
    sheet: str | None = None,
) -> Iterator[Row]:
    """Each row that holds anything, with its line: unpacked, decoded, split and stripped.

    Comments, titles and headers are rows like any other, and rows may differ in length.
    """
    path = Path(path)
    try:
        grid = open_grid(Source(path, encoding), Options(delimiter=delimiter, sheet=sheet))
        for line, cells in grid.rows(1):
            yield line, [cell.strip() for cell in cells]
    except NetworkFileError as error:
        error.file = path.name
        raise
