"""A sheet of a workbook as rows of cells."""

from __future__ import annotations

import io
import re
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import reduce
from itertools import islice
from typing import TYPE_CHECKING, Any

from ...messages import text
from .. import errors
from ..errors import NetworkFileError, problem
from ..options import Options
from ..source import Source
from .columns import known_pairs
from .rows import Block, Row

if TYPE_CHECKING:
    from python_calamine import CalamineSheet

_CELL = re.compile(rb'<(?:\w+:)?c r="([A-Z]{1,3})(\d{1,7})"[^<>/]*>')
_DIMENSION = re.compile(rb'dimension ref="[A-Z]+\d+:([A-Z]{1,3})(\d{1,7})"')


class SheetGrid:
    delimiter: str | None = None

    def __init__(self, name: str, sheet: CalamineSheet) -> None:
        self.name, self._sheet = name, sheet
        self.line_count = sheet.end[0] + 1 if sheet.end else 0
        self.layout = text("read.sheet", name=name)

    def rows(self, first_line: int) -> Iterator[Row]:
        if not self.line_count:
            return
        values: Iterator[tuple[int, list[Any]]] = enumerate(
            self._sheet.iter_rows(preserve_errors=True), 1
        )
        for number, row in islice(values, first_line - 1, None):
            cells = [cell if type(cell) is str else _shown(cell) for cell in row]
            if cells[0].strip() or "".join(cells).strip():
                yield number, cells

    def pieces(self, first_line: int, width: int) -> Iterator[Block | Iterable[Row]]:
        yield self.rows(first_line)

    def promise(self) -> tuple[bool, int]:
        """Whether it has the header of an edge table, or else how full it is."""
        has_header = any(known_pairs(cells) for _, cells in islice(self.rows(1), 10))
        return has_header, 0 if has_header else self._sheet.height * self._sheet.width


def open_sheet(source: Source, options: Options) -> SheetGrid:
    """The sheet wanted, else the first with an edge header, else the fullest."""
    from python_calamine import CalamineWorkbook, SheetTypeEnum

    data = source.data
    with _own_errors():
        _check_extent(data)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        names = [s.name for s in book.sheets_metadata if s.typ == SheetTypeEnum.WorkSheet]
        if not names:
            raise problem("empty")
        if options.sheet is not None and options.sheet not in names:
            raise problem("no_sheet", name=options.sheet, names=", ".join(names))
        best = None
        for name in names if options.sheet is None else [options.sheet]:
            grid = SheetGrid(name, book.get_sheet_by_name(name, load_merged_cells=False))
            best = max(best or grid, grid, key=SheetGrid.promise)
            if best.promise()[0]:
                break
    assert best
    options.preview.offer("sheet", zip(names, names, strict=True), best.name)
    return best


def _check_extent(data: bytes) -> None:
    """calamine holds the whole rectangle around a sheet's cells, however few they are."""
    if not data.startswith(b"PK"):
        return
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        for name in filter(re.compile(r"xl/worksheets/[^/]*\.xml").match, archive.namelist()):
            with archive.open(name) as sheet:
                piece = sheet.read(1 << 20)
                declared = _DIMENSION.search(piece)
                if declared and _extent([declared.groups()]) <= errors.MAX_CELLS:
                    continue
                corners = []
                while piece:
                    if cells := _CELL.findall(piece):
                        letters = max({cell[0] for cell in cells}, key=lambda c: (len(c), c))
                        corners.append((letters, cells[-1][1]))
                    piece = sheet.read(1 << 20)
                errors.check_size(cells=_extent(corners))


def _extent(corners: Sequence[tuple[bytes, ...]]) -> int:
    columns = (reduce(lambda n, letter: 26 * n + letter - 64, c[0], 0) for c in corners)
    return max(columns, default=0) * max((int(corner[1]) for corner in corners), default=0)


def _shown(value: object) -> str:
    if isinstance(value, float):
        return repr(value).removesuffix(".0")
    if isinstance(value, bool):
        return str(value).upper()
    return str(getattr(value, "value", value)).removesuffix(" 00:00:00")  # "value" of an error


@contextmanager
def _own_errors() -> Iterator[None]:
    from python_calamine import PasswordError

    try:
        yield
    except (NetworkFileError, MemoryError, KeyboardInterrupt, SystemExit):
        raise
    except PasswordError:
        raise problem("password") from None
    except BaseException as error:  # a panic in Rust is no Exception
        raise problem("no_workbook", detail=str(error)) from None
