"""What every reader produces: nodes and edges as the file lists them, not yet merged."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import compress
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..core.provenance import Provenance, Step
from ..messages import text
from .errors import check_size, problem
from .numbers import parse_count

Attributes = dict[str, str | float | bool]
Positions = NDArray[np.int64]
Weights = NDArray[np.float64]

# What copying from a web page, joining files and Excel's line breaks leave behind.
_INVISIBLE = re.compile("[\u00ad\u200b\u2060\ufeff]|_x000[9AD]_")
_ODD_SPACES = re.compile("[\u00a0\u2000-\u200a\u202f]")


def clean_name(name: str) -> str:
    """A name without padding, and with accents composed, so that what looks alike is alike."""
    if name.isascii() and "_x" not in name:
        return name.strip()
    return unicodedata.normalize("NFC", _ODD_SPACES.sub(" ", _INVISIBLE.sub("", name)).strip())


def check_names(names: list[str], lines: list[int] | list[None]) -> list[str]:
    """The names of a matrix's rows, which must all differ."""
    cleaned = [clean_name(name) for name in names]
    seen = set()
    for name, line in zip(cleaned, lines, strict=True):
        if not name or name in seen:
            raise problem("repeated_name" if name else "empty_name", line, name=name)
        seen.add(name)
    return cleaned


@dataclass
class Listing:
    """Nodes by position, and edges as parallel lists. Weights are still text, unless `values`."""

    format: str
    names: list[str] = field(default_factory=list)
    attributes: dict[int, Attributes] = field(default_factory=dict)
    sources: list[int] = field(default_factory=list)
    targets: list[int] = field(default_factory=list)
    weights: list[str] = field(default_factory=list)
    values: Weights | None = None
    columns: dict[str, list[Any]] = field(default_factory=dict)  # None or "" where there is nothing
    lines: list[int] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    record: Provenance = field(default_factory=Provenance)
    numbered: bool = False  # nodes have only an order, so a list of names can be laid beside them
    is_matrix: bool = False  # zero or nothing means no edge
    decimal: str | None = None  # the decimal mark, where a reader has settled it
    repeats: str | None = None  # the format's own rule for repeated pairs
    too_weak: int = 0  # rows that a reader left out for the threshold
    sides: list[int] = field(default_factory=list)  # of a two-mode network: 0 or 1 for each node
    side_names: tuple[str, str] = ("source", "target")
    _positions: dict[str, int] = field(default_factory=dict)

    def node(self, name: str) -> int:
        """The position of the node with this name, which is added if it is new."""
        position = self._positions.get(name)
        if position is None:
            if not (cleaned := clean_name(name)):
                raise problem("empty_name")
            position = self._positions.setdefault(cleaned, len(self.names))
            self._positions[name] = position
            if position == len(self.names):
                self.names.append(cleaned)
                check_size(nodes=position + 1)
        return position

    def number_nodes(self, count: int) -> None:
        check_size(nodes=count)
        self.names = [str(number) for number in range(1, count + 1)]
        self.numbered = True

    def number_sides(self, rows: int, columns: int) -> None:
        """The nodes of an incidence matrix: its rows, then its columns."""
        check_size(nodes=rows + columns)
        self.names = [str(number + 1) for count in (rows, columns) for number in range(count)]
        self.numbered = True
        self.sides, self.side_names = [0] * rows + [1] * columns, ("rows", "columns")

    def numbered_node(self, word: str, line: int) -> int:
        """The position of the node that the file calls by its number, counted from 1."""
        number = parse_count(word, line)
        if not 1 <= number <= len(self.names):
            raise problem("node_out_of_range", line, value=word, count=len(self.names))
        return number - 1

    def add_edge(self, source: int, target: int, weight: str | None, line: int) -> None:
        """Add an edge. Either every edge of a listing has a weight, or none has."""
        self.sources.append(source)
        self.targets.append(target)
        self.lines.append(line)
        if weight is not None:
            self.weights.append(weight)
        if len(self.lines) % 10_000 == 1:
            check_size(edges=len(self.lines))

    def note(self, key: str, **values: object) -> None:
        self.notes.append(text(f"read.{key}", **values))

    def did(self, kind: str, value: float | str | None = None) -> None:
        """Record a step for the methods paragraph."""
        self.record = replace(self.record, reading=(*self.record.reading, Step(kind, value)))

    def ends(self) -> tuple[Positions, Positions]:
        return np.array(self.sources, np.int64), np.array(self.targets, np.int64)

    def rename(self, names: Sequence[str | None]) -> int:
        """Nodes that get one name become one, and those that get None go. Gives the edges lost."""
        positions = {name: i for i, name in enumerate(dict.fromkeys(filter(None, names)))}
        moved = [positions[name] if name else -1 for name in names]
        self.names, self._positions = list(positions), positions
        self.attributes = {moved[i]: found for i, found in self.attributes.items() if moved[i] >= 0}
        if len(positions) == len(names):
            return 0
        sources, targets = (np.array(moved)[end] for end in self.ends())
        kept = (sources >= 0) & (targets >= 0)
        self.sources, self.targets = sources[kept].tolist(), targets[kept].tolist()
        mask = kept.tolist()
        parallel: list[list[Any]] = [self.weights, self.lines, *self.columns.values()]
        for cells in parallel:
            cells[:] = compress(cells, mask)
        return len(mask) - len(self.lines)

    def take_labels(self, labels: list[str]) -> None:
        """Name nodes by their labels. Nodes that share a label stay apart, as "label (id)"."""
        labels = [clean_name(label) or name for label, name in zip(labels, self.names, strict=True)]
        taken: set[str] = set()
        reserved = set(labels)
        renamed = []
        for position, label in enumerate(labels):
            if label in taken:
                while label in reserved:
                    label = f"{label} ({self.names[position]})"
                reserved.add(label)
                renamed.append(label)
            taken.add(label)
            self.names[position] = label
        if renamed:
            self.note("shared_labels", count=len(renamed), example=renamed[0])
