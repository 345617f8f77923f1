"""What a page needs to show a file, and to offer the choices that were made about it."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from ..messages import text

PREVIEW_ROWS = 8
PREVIEW_COLUMNS = 40


@dataclass(frozen=True)
class Menu:
    """The values that one option can take for this file.

    Attributes:
        choices: Each as a label, and the value to give the option.
        chosen: The value that was used.
    """

    choices: list[tuple[str, Any]]
    chosen: Any


@dataclass
class Preview:
    """Filled in as reading goes on, so that it also serves where reading stopped.

    Attributes:
        format: What kind of file it is, in words.
        header: A table's column names, or nothing if it has none.
        rows: The first rows below those, as text. For other formats, the first edges.
        menus: By the option's name: those of source, target, weight, edge_type, sheet, variable
            and project that apply to this file.
    """

    format: str = ""
    header: list[str] = field(default_factory=list)
    rows: list[list[str]] = field(default_factory=list)
    menus: dict[str, Menu] = field(default_factory=dict)

    def show(self, header: list[str], rows: Iterable[list[str]]) -> None:
        self.header = header[:PREVIEW_COLUMNS]
        self.rows = [
            row[:PREVIEW_COLUMNS] for _, row in zip(range(PREVIEW_ROWS), rows, strict=False)
        ]

    def offer(
        self, option: str, choices: Iterable[tuple[str, Any]], chosen: Any, *, or_none: bool = False
    ) -> None:
        if listed := list(choices):
            self.menus[option] = Menu([(text("reading.none"), None)] * or_none + listed, chosen)
