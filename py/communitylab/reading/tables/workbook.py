"""An Excel workbook as rows of cells."""

import io
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import dropwhile, islice

from ..errors import NetworkFileError, problem
from .columns import find_ends
from .rows import SAMPLE_ROWS, Row


def sheet_rows(data: bytes, wanted: str | None, skip: int = 0) -> tuple[str, Iterator[Row]]:
    """A sheet's name and rows: the one wanted, else one with an edge header, else the fullest."""
    with _own_errors(), warnings.catch_warnings(action="ignore"):  # about styles that we ignore
        sheets = _open_sheets(data)
    if not sheets:
        raise problem("empty")
    if wanted is not None and wanted not in sheets:
        raise problem("no_sheet", name=wanted, names=", ".join(sheets))

    def rows(name: str) -> Iterator[Row]:
        return dropwhile(lambda row: row[0] <= skip, sheets[name]())

    samples = {
        name: [cells for _, cells in islice(rows(name), SAMPLE_ROWS)]
        for name in sheets
        if wanted in (None, name)
    }

    def promise(name: str) -> tuple[bool, int]:
        has_header = any(find_ends(cells) for cells in samples[name][:10])
        return has_header, 0 if has_header else sum(map(len, samples[name]))

    name = max(samples, key=promise)
    filled = [i for cells in samples[name] for i, cell in enumerate(cells) if cell]
    margin, width = min(filled, default=0), max(filled, default=0) + 1

    def fitted(row: Row) -> Row:
        number, cells = row
        if not margin and len(cells) == width:
            return row
        return number, cells[0 if any(cells[:margin]) else margin :] + [""] * (width - len(cells))

    return name, map(fitted, rows(name))


def _open_sheets(data: bytes) -> dict[str, Callable[[], Iterator[Row]]]:
    """For each sheet, a function that reads it. openpyxl reads all but the sheets themselves."""
    from openpyxl.reader.excel import ExcelReader
    from openpyxl.styles.numbers import BUILTIN_FORMATS
    from openpyxl.styles.stylesheet import Stylesheet
    from openpyxl.xml.constants import ARC_STYLE
    from openpyxl.xml.functions import fromstring

    from .sheet_xml import Lookups, read_rows

    book = ExcelReader(io.BytesIO(data), keep_links=False)
    book.read_manifest()
    book.read_strings()
    book.read_workbook()
    by_style = []
    if ARC_STYLE in book.valid_files:
        styles = Stylesheet.from_tree(fromstring(book.archive.read(ARC_STYLE)))  # type: ignore[arg-type]
        # Chinese Excel has more built-in formats; number 58 is what it makes of MARCH1.
        formats = BUILTIN_FORMATS | {58: 'm"月"d"日"'} | styles.custom_formats
        by_style = [formats.get(style.numFmtId, "General") for style in styles.cellXfs.xf]
    lookups = Lookups([text.strip() for text in book.shared_strings], by_style, book.wb.epoch)

    def read(path: str) -> Iterator[Row]:
        with _own_errors(), io.TextIOWrapper(book.archive.open(path), "utf-8", newline="") as xml:
            yield from read_rows(xml, lookups)

    return {
        sheet.name: partial(read, link.target)
        for sheet, link in book.parser.find_sheets()
        if "chartsheet" not in link.Type
    }


@contextmanager
def _own_errors() -> Iterator[None]:
    """openpyxl has no error class for damaged files."""
    try:
        yield
    except (NetworkFileError, MemoryError):
        raise
    except Exception as error:
        raise problem("damaged", detail=str(error)) from None
