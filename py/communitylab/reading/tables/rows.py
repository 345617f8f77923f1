"""Delimited text as rows of cells, or, where it is regular, as blocks of columns."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import NamedTuple

from ...messages import text
from .. import errors
from ..errors import problem
from ..source import Source, numbered_lines

Row = tuple[int, list[str]]
"""The number of the line that a row starts on, and its cells."""
Lines = Iterable[tuple[int, str]]

COMMENT_MARKS = ("#", "%")
_DELIMITER_NAMES = {"\t": "tabs", ",": "commas", "，": "commas", ";": "semicolons"}
_CHUNK = 1 << 18
_STAND_IN = "\x1f"  # for a delimiter of several characters
_MARKDOWN_RULE = re.compile(r"(?m)^[ |:]*---[ |:-]*$")
_MARKDOWN_ROW = re.compile(r"(?m)^ *\|(.*)\| *$")


class Block(NamedTuple):
    """Rows of one width, end to end, so that a column is a slice."""

    lines: Sequence[int]
    cells: list[str]
    stride: int

    def column(self, index: int) -> list[str]:
        return self.cells[index :: self.stride]

    def row(self, index: int) -> list[str]:
        return self.cells[index * self.stride : (index + 1) * self.stride]

    def only(self, rows: list[int]) -> "Block":
        cells = list(chain.from_iterable(map(self.row, rows)))
        return Block([self.lines[i] for i in rows], cells, self.stride)


class TextGrid:
    """A text file, split by one delimiter. One space is any white space, and two a wider gap."""

    def __init__(self, source: Source, delimiter: str) -> None:
        self._source = source
        self.delimiter: str | None = delimiter
        self.line_count = source.line_count
        kind = (
            "spaces" if not delimiter.strip(" ") else _DELIMITER_NAMES.get(delimiter, "delimiter")
        )
        self.layout = text(f"read.{kind}", mark=delimiter.strip())

    def rows(self, first_line: int) -> Iterator[Row]:
        return split_rows(text_lines(self._source, first_line - 1), str(self.delimiter))

    def pieces(self, first_line: int, width: int) -> Iterator[Block | Iterable[Row]]:
        """A block for each stretch of lines that all have `width` cells, and else rows."""
        delimiter = str(self.delimiter)
        with self._source.open() as stream:
            for _ in islice(numbered_lines(stream, 1), first_line - 1):
                pass
            number = first_line

            def more() -> Iterator[tuple[int, str]]:
                nonlocal number
                for line in numbered_lines(stream, number):
                    number += 1
                    yield line

            while chunk := stream.read(_CHUNK):
                rest = stream.readline(errors.MAX_LINE_LENGTH + 1)
                chunk += rest if (chunk + rest).endswith("\n") else rest + "\n"
                lines = range(number, number := number + chunk.count("\n"))
                if len(rest) > errors.MAX_LINE_LENGTH:
                    raise problem("long_line", lines[-1], limit=errors.MAX_LINE_LENGTH)
                if block := _as_block(chunk, lines, delimiter, width):
                    yield block
                else:
                    texts = (line + "\n" for line in chunk.split("\n"))
                    numbered = _without_extras(zip(lines, texts, strict=False))
                    yield list(split_rows(numbered, delimiter, more()))


def _as_block(chunk: str, lines: range, delimiter: str, width: int) -> Block | None:
    if "```" in chunk:
        return None
    chunk, mark = _with_one_mark(chunk, delimiter)
    if '"' in chunk:
        if mark == " " and "\t" in chunk:
            return None
        try:
            texts = chunk.split("\n")[:-1]
            rows = list(csv.reader(texts, delimiter=mark, skipinitialspace=True, strict=True))
        except csv.Error:
            return None
        if len(rows) != len(lines) or set(map(len, rows)) != {width}:
            return None
        block = Block(lines, list(chain.from_iterable(rows)), width)
    else:
        # Each line's end becomes a cell of its own, which shows whether the lines are even.
        ended = chunk.replace("\n", f"{mark}\0{mark}")[:-1]
        block = Block(lines, ended.split(None if mark == " " else mark), width + 1)
        if len(block.cells) != len(lines) * block.stride or set(block.column(width)) != {"\0"}:
            return None
    if any(mark in chunk for mark in COMMENT_MARKS):
        firsts = (cell.lstrip() for cell in block.column(0))
        return None if any(cell.startswith(COMMENT_MARKS) for cell in firsts) else block
    return block


def _with_one_mark(content: str, delimiter: str) -> tuple[str, str]:
    """The text such that one character separates its cells, and that character."""
    if delimiter == "|" and re.search(r"(?m)^ *\||---", content):
        return _MARKDOWN_ROW.sub(r"\1", _MARKDOWN_RULE.sub("", content)), delimiter
    if delimiter == "  ":
        return re.sub(r"(?<=\S)([ \t]{2,}+|\t)(?=\S)", _STAND_IN, content), _STAND_IN
    if len(delimiter) > 1:
        return content.replace(delimiter, _STAND_IN), _STAND_IN
    return content, delimiter


def split_rows(lines: Lines, delimiter: str, more: Lines = ()) -> Iterator[Row]:
    """The rows that hold anything. `more` lines are read only to finish a quoted cell."""
    held: list[str] = []
    start = 0
    mark = _with_one_mark("", delimiter)[1]

    def unfinished() -> Iterator[tuple[int, str]]:
        rest = iter(more)
        while held and (line := next(rest, None)):
            yield line

    def feed() -> Iterator[str]:
        nonlocal start
        for number, line in chain(lines, unfinished()):
            if not held:
                start = number
                if line.startswith(COMMENT_MARKS) and line.count('"') % 2:
                    line = line.replace('"', "'")
            line = " ".join(line.split()) if mark == " " else _with_one_mark(line, delimiter)[0]
            held.append(line)
            yield line

    try:
        for cells in csv.reader(feed(), delimiter=mark, skipinitialspace=True):
            # Stray quotes within a line are harmless, but one must not swallow the lines below.
            if len(held) > 1:
                next(csv.reader(held, delimiter=mark, skipinitialspace=True, strict=True))
            held.clear()
            if mark == " " and "#" in cells[2:] and not cells[0].startswith(COMMENT_MARKS):
                del cells[cells.index("#", 2) :]
            if cells and (cells[0].strip() or "".join(cells).strip()):
                yield start, cells
    except csv.Error:
        raise problem("open_quote", start) from None


def text_lines(source: Source, skip: int = 0) -> Iterator[tuple[int, str]]:
    """The lines after the first `skip`."""
    return _without_extras(islice(source.lines(), skip, None))


def _without_extras(lines: Lines) -> Iterator[tuple[int, str]]:
    """Without Excel's "sep=" line or a Markdown code fence."""
    for number, line in lines:
        if not (line.startswith("```") or (number == 1 and re.fullmatch(r"sep=.\s*", line))):
            yield number, line


def usual_width(rows: Iterable[list[str]]) -> int:
    """The commonest number of cells in rows that have several; the earliest wins a tie."""
    widths = Counter(len(cells) for cells in rows if len(cells) > 1)
    return max(widths, key=widths.__getitem__, default=1)


def trimmed(cells: list[str]) -> list[str]:
    """A row without its empty cells at the right."""
    end = len(cells)
    while end and not cells[end - 1].strip():
        end -= 1
    return cells[:end]
