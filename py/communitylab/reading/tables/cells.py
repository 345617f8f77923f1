"""Any table file as rows of text, for readers that give the rows their own meaning."""

from collections.abc import Iterator
from os import PathLike
from pathlib import Path

from ..errors import NetworkFileError
from ..source import Source
from .rows import Row, find_delimiter, split_rows, text_lines
from .workbook import sheet_rows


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
        source = Source(path, encoding)
        if source.is_workbook:
            rows = sheet_rows(source.data, sheet)[1]
        else:
            rows = split_rows(text_lines(source), delimiter or find_delimiter(text_lines(source)))
        for line, cells in rows:
            yield line, [cell.strip() for cell in cells]
    except NetworkFileError as error:
        error.file = path.name
        raise
