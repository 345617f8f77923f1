"""The one error that reading raises, and the limits past which it refuses."""

from dataclasses import dataclass
from typing import Any

from ..messages import text

MAX_BYTES = 500_000_000
MAX_STREAMED_BYTES = 4_000_000_000  # of an edge table that a threshold thins out as it is read
MAX_EDGES = 5_000_000
MAX_NODES = 1_000_000
MAX_LINE_LENGTH = 5_000_000
MAX_CELLS = 30_000_000  # of a sheet or an array, which is held whole
MAX_DEPTH = 100


@dataclass(frozen=True)
class Reading:
    """One way to understand a file.

    Attributes:
        label: What it is, in words.
        options: What to add to the options of `read_network` to choose it.
    """

    label: str
    options: dict[str, Any]

    def __str__(self) -> str:
        code = ", ".join(f"{name}={value!r}" for name, value in self.options.items())
        return text("read.reading", label=self.label, code=code)


class NetworkFileError(ValueError):
    """A file that cannot be read as a network, or not without a guess. The message names the cause.

    Attributes:
        line: The line or spreadsheet row at fault, counted from 1, or None.
        file: The file's name.
        readings: If the error is a question, its answers, the likeliest first. Each has a `label`,
            and the `options` that choose it.
    """

    line: int | None = None
    file: str = ""
    readings: tuple[Reading, ...] = ()

    @property
    def cause(self) -> str:
        """The message without the list of readings."""
        key = "read.error_in_file" if self.line is None else "read.error_at_line"
        return text(key, file=self.file, line=self.line, problem=super().__str__())

    def __str__(self) -> str:
        return "\n  ".join([self.cause, *map(str, self.readings)])

    def offering(self, *readings: Reading) -> "NetworkFileError":
        self.readings += readings
        return self


class TooLargeError(NetworkFileError):
    """A file that a threshold may bring within the limits."""


def problem(key: str, line: int | None = None, /, **values: object) -> NetworkFileError:
    """The error with the message `read.<key>`."""
    kind = TooLargeError if key in ("too_large", "too_many_edges") else NetworkFileError
    error = kind(text(f"read.{key}", **{k: _brief(v) for k, v in values.items()}))
    error.line = line or None
    return error


def reading(key: str, options: dict[str, Any], /, **values: object) -> Reading:
    """The reading with the label `reading.<key>`."""
    return Reading(text(f"reading.{key}", **{k: _brief(v, 60) for k, v in values.items()}), options)


def check_size(*, nodes: int = 0, edges: int = 0, cells: int = 0) -> None:
    if nodes > MAX_NODES:
        raise problem("too_many_nodes", limit=MAX_NODES)
    if edges > MAX_EDGES:
        raise problem("too_many_edges", limit=MAX_EDGES)
    if cells > MAX_CELLS:
        raise problem("too_many_cells", limit=MAX_CELLS)


def check_bytes(size: int, *, streamed: bool = False) -> None:
    if size > (limit := MAX_STREAMED_BYTES if streamed else MAX_BYTES):
        raise problem("too_large", limit=limit // 1_000_000)


def check_depth(depth: int, line: int | None = None) -> None:
    if depth > MAX_DEPTH:
        raise problem("too_deep", line, limit=MAX_DEPTH)


def _brief(value: object, most: int = 300) -> object:
    return value[:most] + "…" if isinstance(value, str) and len(value) > most else value
