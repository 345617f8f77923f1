"""A table of annotations as columns, each of which knows what it looks like."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import chain, dropwhile, islice

from ...core.results import listing
from ..errors import problem
from ..listing import clean_name
from ..numbers import is_missing, is_number
from ..tables.columns import key

_NODE_WORDS = (
    "genes?|proteins?|nodes?|vertex|members?|subunits?|symbols?|orfs?|locus|entrez|ensembl|uniprot"
    "|accession|regions?|rois?|neurons?|metabolites?|基因|蛋白质?|节点|成员|脑区|符号"
)
_SET_WORDS = (
    "(?:gene)?sets?|gs|terms?|pathways?|go|kegg|complex(?:es)?|category|class|group|cluster|module"
    "|community|system|network|type|function|process|annotation|disease|phenotype|family"
    "|通路|条目|集合|基因集|类别|类型|分类|分组|功能|注释|系统|网络|疾病|复合物"
)
_PLAIN_WORDS = (
    "ids?|names?|labels?|description|stable|systematic|standard|official|preferred|string|hgnc"
    "|ncbi|source|evidence|aspect|code|score|value|tax|名称?|编号|描述|标签"
)
_HEADING = re.compile(f"(?:{_NODE_WORDS}|{_SET_WORDS}|{_PLAIN_WORDS})+")
_TERM_ID = re.compile(
    r"(GO|HP|DOID|MONDO|MP|EFO|MESH|OMIM|REACT|KEGG|path)[:_]\S+|R-[A-Z]{3}-\d+"
    r"|(hsa|mmu|rno|sce|dme|cel|ath|eco|map|ko)\d{5}|(WP|IPR|PF)\d+"
)
_COMMENT_MARKS = ("#", "!", "%")
_ROWS_BEFORE_HEADER = 10
_MOST_COLUMNS = 100
_SAMPLE = 2000


@dataclass(frozen=True, eq=False)
class Field:
    """One column. Its cells are clean, and empty where a value is missing."""

    number: int
    heading: str
    cells: Sequence[str]

    @property
    def title(self) -> str:
        """The heading, or else the column's number."""
        return self.heading or str(self.number)

    @cached_property
    def items(self) -> dict[str, tuple[str, ...]]:
        """For each cell that holds anything, its one value or the several that it lists."""
        cells = [cell for cell in dict.fromkeys(self.cells) if cell]
        marks = [mark for mark in ("///", ";", "；", "|", ",", "，", "、") if _lists(cells, mark)]
        if not marks:
            return {cell: (cell,) for cell in cells}
        split = re.compile("|".join(map(re.escape, marks))).split
        return {cell: tuple(filter(None, map(value_of, split(cell)))) for cell in cells}

    @cached_property
    def values(self) -> list[str]:
        """The different values, in the order in which they come."""
        return list(dict.fromkeys(chain.from_iterable(self.items.values())))

    @cached_property
    def has_lists(self) -> bool:
        """Whether some cell lists several values."""
        return any(len(items) > 1 for items in self.items.values())

    def mostly(self, pattern: str | re.Pattern[str]) -> bool:
        """Whether over half of the values match."""
        sample, matches = self.values[:_SAMPLE], re.compile(pattern).fullmatch
        return 2 * sum(matches(value) is not None for value in sample) > len(sample)

    @property
    def is_wordy(self) -> bool:
        """Whether a fifth of the values are phrases, as ids hardly are."""
        sample = self.values[:_SAMPLE]
        return 5 * sum(" " in value or not value.isascii() for value in sample) > len(sample)

    @property
    def has_term_ids(self) -> bool:
        """Whether the values are ids such as GO:0006412."""
        return self.mostly(_TERM_ID)

    @property
    def is_usable(self) -> bool:
        """False for what can be neither ids nor sets: measurements, links or nothing."""
        return bool(self.values) and not self.mostly(r"https?://.*|[-+]?\d*[.,]\d+([eE].*)?%?")

    @property
    def heads(self) -> str | None:
        """What the heading tells of: "sets" or "nodes". In "gene set" the set's word wins."""
        words = re.sub(r"(?<=[a-z])(?=[A-Z])|[\W_]+", " ", self.heading).lower()
        for kind, known in ("sets", _SET_WORDS), ("nodes", _NODE_WORDS):
            if re.search(f"(?<![a-z])({known})(ids?|names?|terms?)?(?![a-z])", words):
                # "Pathway genes" are members, though.
                return "nodes" if re.search("(genes|members|subunits)$", words) else kind
        return None

    def pairs(self, other: Field) -> Iterator[tuple[str, str]]:
        """Each value with each of the other's that shares a row with it."""
        own, others = self.items, other.items
        for cell, beside in dict.fromkeys(zip(self.cells, other.cells, strict=True)):
            for value in own.get(cell, ()):
                for second in others.get(beside, ()):
                    yield value, second

    def determines(self, other: Field, slack: float = 0.02) -> bool:
        """Whether nearly every value has just one of the other's cells beside it."""
        rows = {pair for pair in zip(self.cells, other.cells, strict=True) if all(pair)}
        return len(rows) <= (1 + slack) * len({cell for cell, _ in rows})

    def renames(self, other: Field, slack: float = 0.02) -> bool:
        """Whether the two are names for the same things, such as ids and symbols."""
        rows = {pair for pair in zip(other.cells, self.cells, strict=True) if all(pair)}
        distinct = len({cell for _, cell in rows})
        same_lists = self.has_lists == other.has_lists
        return same_lists and other.determines(self, slack) and distinct > 0.8 * len(rows)


def value_of(cell: str) -> str:
    """The cell as a name, or "" if it is a mark for none. `na` and `nan` are genes of the fly."""
    name = clean_name(cell)
    return "" if is_missing(name) and name not in ("na", "nan") else name


def is_comment(cells: Sequence[str]) -> bool:
    return cells[0].startswith(_COMMENT_MARKS) and not is_missing(cells[0])


def heading_words(cells: Sequence[str]) -> int:
    """How many of a row's cells are words that head columns of annotations."""
    return sum(bool(_HEADING.fullmatch(key(cell[:40]))) for cell in cells[:_MOST_COLUMNS])


def fields_of(rows: Sequence[Sequence[str]], header: bool | None) -> list[Field]:
    """The columns of these rows, without titles, comments and the header."""
    body = [row for row in rows if not is_comment(row)]
    filled = Counter(sum(map(bool, row)) for row in body[:_SAMPLE])
    least = 2 if filled.total() > 2 * filled[1] else 1
    body = list(dropwhile(lambda row: sum(map(bool, row)) < least, body))
    if not body:
        raise problem("sets.empty")
    names = () if header is False else _header(body, rows[: rows.index(body[0])][-1:])
    if header and not names:
        names = body[0]
    if names in body[:_ROWS_BEFORE_HEADER]:
        body = body[body.index(names) :]
    if not (body := [row for row in body if row != names]):
        raise problem("sets.empty")
    width = max(map(len, chain(islice(body, _SAMPLE), [names])))
    headings = [clean_name(name).lstrip("#!% ") for name in names] + [""] * width
    clean = cache(value_of)
    return [
        Field(at + 1, headings[at], [clean(row[at]) if at < len(row) else "" for row in body])
        for at in range(width)
    ]


def chosen(fields: Sequence[Field], column: str | int) -> Field:
    """The column with this heading, or this number counted from 1."""
    for field in fields:
        if column == field.number or (isinstance(column, str) and column == field.heading):
            return field
    for field in fields:
        if key(str(column)) == key(field.title):
            return field
    raise problem("sets.no_column", name=column, names=listing([field.title for field in fields]))


def _header(body: Sequence[Sequence[str]], comments: Sequence[Sequence[str]]) -> Sequence[str]:
    """The row of headings, which may follow some lines of title or be the last comment."""
    sample = body[:_SAMPLE]
    width = Counter(map(len, sample)).most_common(1)[0][0]
    # One word is not enough further down: SET is a gene, and "disease" a class.
    candidates = [(row, 2) for row in sample[:_ROWS_BEFORE_HEADER]] + [(sample[0], 1)]
    candidates += [(row, 1) for row in comments if len(row) == width]
    for row, least in candidates:
        if heading_words(row) >= least and _is_unlike(row, sample):
            return row
    return sample[0] if _is_unlike(sample[0], sample) and _stands_out(sample) else ()


def _is_unlike(row: Sequence[str], rows: Sequence[Sequence[str]]) -> bool:
    """Whether nothing in the row is an id or comes again in its column."""
    if 2 * sum(bool(re.search(r"\d{3}", cell)) for cell in row) >= len(row):
        return False
    pairs = (zip(row, other, strict=False) for other in rows if other != row)
    return not any(own and own.lower() == cell.lower() for own, cell in chain.from_iterable(pairs))


def _stands_out(rows: Sequence[Sequence[str]]) -> bool:
    """Whether the first row is unlike the others in two ways, as a header of unknown words is."""
    signs = 0
    for at, first in enumerate(rows[0][:_MOST_COLUMNS]):
        below = [row[at] for row in rows[1:] if at < len(row) and row[at]]
        has_digits = [any(map(str.isdigit, cell)) for cell in (first, *below)]
        if len(below) > 2 and all(has_digits[1:]) and not has_digits[0]:
            signs += 1
        if below and min(Counter(below).values()) > 1:
            signs += 1
    return signs > 1


def _lists(cells: Sequence[str], mark: str) -> bool:
    """Whether the mark stands between values in these cells, and is no part of their names."""
    split = [[part.strip() for part in cell.split(mark)] for cell in cells if mark in cell]
    parts = [part for cell in split for part in cell]
    if not split or (mark == "," and any(" " in part for part in parts)):
        return False
    if mark == "," and all(is_number(cell) for cell in cells[:_SAMPLE] if cell.count(",") < 2):
        return any(len(cell) > 2 for cell in split)
    if mark in ",|" and len(split) == len(cells) and len(set(map(len, split))) == 1:
        return False  # "Smith, John" and "sp|P04637|P53_HUMAN"
    return 5 * len(split) >= len(cells) or (mark != "," and not set(cells).isdisjoint(parts))
