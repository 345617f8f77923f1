"""What the first cells of a column say about it."""

import math
import re
from collections import Counter
from functools import cached_property
from itertools import islice, pairwise

from ..numbers import are_fractions, is_missing, value_of
from . import columns
from .table import Table

_JUDGED = 60  # distinct values that are looked at closely
_DATE = re.compile(
    r"\d{4}[-/.]\d\d?[-/.]\d\d?.*|\d\d?[-/.]\d\d?[-/.]\d{4}.*|\d\d?/\d\d?/\d\d|\d\d?:\d\d.*|\d{4}年.*"
)
_TYPE_WORD = re.compile(
    r"(?i)pp|pd|pr|rc|cr|gl|pm|mp|[\W_]+|(un)?directed|positive|negative|up|down|true|false|yes|no"
    r"|(activat|inhibit|bind|interact|regulat|repress|phosphorylat|control|treat|target|associat)"
    r"(es?|s|ion|ing|ed)([ _-].*)?"
)


class Column:
    """The sampled cells of a column, below any header."""

    def __init__(self, index: int, name: str | None, cells: list[str]) -> None:
        self.index, self.name, self.cells = index, name or "", cells
        self.has_header = name is not None

    @cached_property
    def counts(self) -> dict[str, int]:
        return {cell: n for cell, n in Counter(self.cells).items() if not is_missing(cell)}

    @cached_property
    def size(self) -> int:
        return sum(self.counts.values())

    @cached_property
    def some(self) -> list[str]:
        """Distinct values from all over the sample."""
        return list(islice(self.counts, 0, None, max(1, len(self.counts) // _JUDGED)))

    @cached_property
    def numbers(self) -> list[float]:
        """The values of `some`, if most cells are numbers."""
        values = {cell: value for cell in self.some if not math.isnan(value := value_of(cell))}
        weight = sum(self.counts[cell] for cell in values)
        is_most = 2 * weight >= sum(self.counts[cell] for cell in self.some)
        return list(values.values()) if is_most else []

    @property
    def is_numeric(self) -> bool:
        return bool(self.numbers)

    @property
    def is_whole(self) -> bool:
        return self.is_numeric and all(value.is_integer() for value in self.numbers)

    @cached_property
    def has_fractions(self) -> bool:
        return self.is_numeric and are_fractions(self.some)

    @property
    def is_unique(self) -> bool:
        return len(self.counts) >= 0.95 * self.size > 0

    @property
    def repeats(self) -> bool:
        """Whether a few values fill the column, as types do."""
        return 0 < len(self.counts) <= min(50, self.size / 2)

    @cached_property
    def is_counter(self) -> bool:
        """Whether it counts the rows, as 1, 2, 3 or e1, e2, e3 do."""
        parts = [re.fullmatch(r"(\D*)(\d{1,9})", cell) for cell in self.cells[:200]]
        found = [(match[1], int(match[2])) for match in parts if match]
        is_counting = all(a[0] == b[0] and a[1] + 1 == b[1] for a, b in pairwise(found))
        return len(found) == len(parts) > 0 and is_counting and found[0][1] <= 1

    @cached_property
    def is_time(self) -> bool:
        if self.is_whole:
            return len(self.counts) > 1 and all(1900 <= value <= 2100 for value in self.numbers)
        return self.mostly(_DATE)

    @cached_property
    def has_type_words(self) -> bool:
        cells = self.some or list(filter(None, set(self.cells) & {"-", "--"}))
        return bool(cells) and all(map(_TYPE_WORD.fullmatch, cells))

    def mostly(self, pattern: re.Pattern[str] | str) -> bool:
        return 2 * sum(bool(re.fullmatch(pattern, cell)) for cell in self.some) > len(self.some)

    def shares(self, other: "Column") -> float:
        """How much of the larger column's names the other has too, but for copies within a row."""
        if not (common := self.counts.keys() & other.counts.keys()):
            return 0
        copies = Counter(a for a, b in zip(self.cells, other.cells, strict=True) if a == b)
        shared = sum(copies[c] < max(self.counts[c], other.counts[c]) for c in common)
        return shared / max(len(self.counts), len(other.counts))

    def copies(self, other: "Column") -> float:
        """The share of rows in which both hold the same."""
        return sum(map(str.__eq__, self.cells, other.cells)) / max(1, len(self.cells))

    def pairs_off(self, other: "Column", *, confirmed: int = 0) -> bool:
        """Whether each value of either column nearly always stands beside the same of the other.

        `confirmed` is how many rows must repeat a pair, since values that occur once say nothing.
        """
        both = zip(self.cells, other.cells, strict=True)
        pairs = Counter((a, b) for a, b in both if a in self.counts and b in other.counts)
        exceptions = len(pairs) - min(len({pair[side] for pair in pairs}) for side in (0, 1))
        repeats = pairs.total() - len(pairs)
        if confirmed and repeats < max(confirmed, 5 * exceptions):
            return False
        return bool(pairs) and exceptions <= 0.1 * len(pairs)

    def is_named_like(self, other: "Column") -> bool:
        """Whether the headings are the id and the name of one thing, as gene_id and gene_name."""
        if columns.is_id(self.name) == columns.is_id(other.name) or not self.name or not other.name:
            return False
        one, another = columns.subject_of(self.name), columns.subject_of(other.name)
        return one == another or (bool(one and another) and (one < another or another < one))

    def is_alias(self, other: "Column") -> bool:
        """Whether both columns stand for the same node."""
        if self.is_named_like(other):
            return self.pairs_off(other)
        is_telling = 3 <= len(self.counts) < self.size and not self.shares(other)
        return is_telling and self.pairs_off(other, confirmed=2)


def profile(table: Table, has_header: bool) -> list[Column]:
    header = table.head[0][1] if has_header else []
    body = [cells for _, cells in table.head[has_header:]]
    return [
        Column(
            i,
            (header[i] if i < len(header) else "") if has_header else None,
            [cells[i] if i < len(cells) else "" for cells in body],
        )
        for i in range(min(max(table.width, len(header)), 500))
    ]


def shape_of(name: str) -> str:
    """How a name is written: "0" for 7157, "A0" for TP53, "Aa" for Ann, "a" for gene, and so on."""
    if name.isdecimal():
        return "0"
    if re.search("[\u3040-\u9fff\uac00-\ud7af]", name):
        return "字"
    if name.upper() == name:
        return "A0"
    return ("Aa" if name[0].isupper() else "a") + "0" * any(map(str.isdigit, name))
