"""A file's content, unpacked and decoded as it is read, so that it need not fit in memory."""

import codecs
import gzip
import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import cached_property
from pathlib import Path
from typing import IO, NamedTuple, cast

from . import errors
from .errors import NetworkFileError, check_bytes, problem
from .signatures import archive_kind, binary_kind

# What gzip and zipfile raise for damaged, encrypted or exotic archives.
_ARCHIVE_ERRORS = (gzip.BadGzipFile, EOFError, zlib.error, zipfile.BadZipFile, RuntimeError)
# The encodings that people use, with their odds: a few names are little to judge by.
_ENCODINGS = {"gb18030": 4, "cp1252": 2} | dict.fromkeys(
    (
        *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"),
        *("big5hkscs", "cp932", "cp949", "cp1250", "cp1251", "mac-roman"),
    ),
    1,
)
_SAMPLE_BYTES = 200_000
_NON_ASCII_LINE = re.compile(rb"(?<![^\r\n])[^\r\n\x80-\xff]*+[\x80-\xff][^\r\n]*[\r\n]?")


class _Survey(NamedTuple):
    size: int
    lines: int
    is_utf8: bool


class Source:
    """The content of a plain or gzipped file, or of the only file in a zip archive.

    Attributes:
        kind: "text", "workbook", "mat", "npy" or "npz".
        start: The first bytes.
    """

    def __init__(self, path: Path, encoding: str | None, *, streamed: bool = False) -> None:
        self.name = path.name.lower().removesuffix(".gz")
        self._path, self._given_encoding, self._streamed = path, encoding, streamed
        self._member: str | None = None
        self._is_gzipped = False
        self.start = self._peek()
        if self.start.startswith(b"\x1f\x8b"):
            self._is_gzipped = True
            self.start = self._peek()
        self.kind = self._look_inside() if self.start.startswith(b"PK\x03\x04") else ""
        self.kind = self.kind or binary_kind(self.start)

    def _peek(self) -> bytes:
        with self._bytes() as stream:
            return stream.read(20_000)

    def _look_inside(self) -> str:
        """The kind of a zip archive, or nothing if it only wraps a file."""
        with self._bytes() as stream, zipfile.ZipFile(stream) as archive:
            size = sum(member.file_size for member in archive.infolist())
            names = [n for n in archive.namelist() if not re.search("^__MACOSX/|/$", n)]
        kind = archive_kind(names)
        check_bytes(size, streamed=self._streamed and not kind)
        if not kind:
            self._member, self.name = names[0], names[0].lower()
            self.start = self._peek()
            if self.start.startswith(b"PK\x03\x04"):
                with zipfile.ZipFile(io.BytesIO(self.data)) as inner:
                    check_bytes(sum(member.file_size for member in inner.infolist()))
                    return archive_kind(inner.namelist())
        return kind

    @contextmanager
    def _bytes(self) -> Iterator[IO[bytes]]:
        with ExitStack() as stack:
            stream: IO[bytes] = stack.enter_context(self._path.open("rb"))
            try:
                if self._is_gzipped:
                    stream = cast("IO[bytes]", stack.enter_context(gzip.open(stream)))
                if self._member:
                    archive = stack.enter_context(zipfile.ZipFile(stream))
                    stream = stack.enter_context(archive.open(self._member))
                yield stream
            except _ARCHIVE_ERRORS as error:
                raise problem("damaged", detail=str(error)) from None

    def _pieces(self) -> Iterator[bytes]:
        with self._bytes() as stream:
            while piece := stream.read(1 << 20):
                yield piece + stream.readline(1 << 20)

    @cached_property
    def _survey(self) -> _Survey:
        size = newlines = returns = 0
        decoder, is_utf8 = codecs.getincrementaldecoder("utf-8")(), True
        for piece in self._pieces():
            check_bytes(size := size + len(piece), streamed=self._streamed)
            newlines += piece.count(b"\n")
            returns += 0 if newlines else piece.count(b"\r")
            if is_utf8:
                try:
                    is_utf8 = "\0" not in decoder.decode(piece)
                except UnicodeDecodeError:
                    is_utf8 = False
        return _Survey(size, newlines or returns, is_utf8 and not decoder.getstate()[0])

    @property
    def line_count(self) -> int:
        return self._survey.lines

    def check_size(self, *, by_lines: bool = False) -> None:
        """Refuse at once what is too large to hold, or has an edge on each of too many lines."""
        check_bytes(self._survey.size)
        if by_lines:
            errors.check_size(edges=self.line_count - 1000)  # leave room for a preamble

    @property
    def data(self) -> bytes:
        self.check_size()
        with self._bytes() as stream:
            return stream.read()

    @cached_property
    def encoding(self) -> str:
        if self._survey.is_utf8 and not self._given_encoding:
            return "utf-8"
        if self._given_encoding:
            return self._given_encoding
        sample = self._sample()
        others = re.sub("[\0-\x7f]", "", sample.decode(errors="replace"))
        if 4 * others.count("\ufffd") <= len(others) > 0 and b"\0" not in sample:
            return "utf-8"  # with a damaged byte, whose line the error will name
        import chardet

        guesses = chardet.detect_all(sample, True, include_encodings=_ENCODINGS, compat_names=False)
        best = max(guesses, key=lambda g: g["confidence"] * _ENCODINGS.get(g["encoding"] or "", 0))
        if best["encoding"] is None or (b"\0" in self.start and "16" not in best["encoding"]):
            raise problem("not_text")
        return best["encoding"]

    def _sample(self) -> bytes:
        """The lines that tell encodings apart, wherever in the file they are."""
        if b"\0" in self.start:
            return self.start
        sample = b""
        for piece in self._pieces():
            if not piece.isascii():
                sample += b"".join(_NON_ASCII_LINE.findall(piece))
            if len(sample) > _SAMPLE_BYTES:
                break
        return sample or b"\0"

    @contextmanager
    def open(self) -> Iterator[io.TextIOWrapper]:
        """The text from its start, without a byte-order mark, with every line end a newline."""
        encoding = self.encoding
        with self._bytes() as raw:
            try:
                stream = io.TextIOWrapper(raw, encoding)
                if stream.read(1) != "\ufeff":
                    stream.seek(0)
                yield stream
            except (UnicodeError, LookupError) as error:
                if isinstance(error, KeyError | IndexError):
                    raise
                raise self._undecodable() from None

    def _undecodable(self) -> NetworkFileError:
        try:
            self.data.decode(self.encoding)
        except UnicodeDecodeError as error:
            return problem("encoding", error.object.count(b"\n", 0, error.start) + 1)
        except (UnicodeError, LookupError):
            pass
        return problem("encoding")

    def text(self, most: int = -1) -> str:
        with self.open() as stream:
            return stream.read(most)

    def lines(self) -> Iterator[tuple[int, str]]:
        """Each line with its number."""
        with self.open() as stream:
            yield from numbered_lines(stream, 1)


def numbered_lines(stream: IO[str], number: int) -> Iterator[tuple[int, str]]:
    while line := stream.readline(errors.MAX_LINE_LENGTH + 1):
        if len(line) > errors.MAX_LINE_LENGTH:
            raise problem("long_line", number, limit=errors.MAX_LINE_LENGTH)
        yield number, line
        number += 1
