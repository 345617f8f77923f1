"""Sets of nodes, and symbols for them, from the files that such annotations come in."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cache
from itertools import chain, islice
from os import PathLike
from pathlib import Path

from ..analysis.sets import Sets
from ..core.results import listing
from ..messages import text
from .annotations.choice import id_fields, node_field, set_fields, symbol_field
from .annotations.fields import Field, chosen, fields_of, heading_words, is_comment, value_of
from .errors import NetworkFileError, problem
from .tables.cells import file_rows

_FORMATS = ("table", "gmt", "gmx")
_SAMPLE = 200
_DESCRIPTION = re.compile(r"(?i)https?:|go:|(n/?a|null|desc\w*|)$|.* ")


def read_sets(
    path: str | PathLike[str],
    *,
    nodes: Iterable[object] | None = None,
    member: str | int | None = None,
    name: str | int | Sequence[str | int] | None = None,
    format: str | None = None,
    header: bool | None = None,
    delimiter: str | None = None,
    encoding: str | None = None,
    sheet: str | None = None,
) -> Sets:
    """Read named sets of nodes, such as pathways or GO terms, for `enrich`.

    The file may be text or a workbook, also gzipped or zipped, in any of these shapes:

    - GMT: a set in each row, with its name, a description and its members.
    - A mapping: a node and a set in each row, in either order and among any other columns, as in
      GAF files and SGD's GO-slim file. Rows with GO's qualifier NOT are left out.
    - A node table: each column of classes gives sets. With several, a name is "column: class".
    - GMX: a set in each column, under its name. A plain list is one set, named after the file.

    A cell may list several nodes or sets, with semicolons, bars or commas between them. Where a
    table has several kinds of id, `enrich` uses the kind that the network has.

    Args:
        path: The file.
        nodes: The network, or its nodes. The column that has most of them holds the members.
        member: The column of members: its heading, or its number from 1.
        name: The column of the sets' names, or a list of such columns.
        format: "table", "gmt" or "gmx".
        header: Whether a table's first row holds headings.
        delimiter: What stands between cells.
        encoding: The text's encoding.
        sheet: The sheet of a workbook.

    Raises:
        NetworkFileError: If the file holds no sets.

    Example:
        >>> import pathlib, tempfile
        >>> path = pathlib.Path(tempfile.mkdtemp(), "pathways.csv")
        >>> _ = path.write_text("gene,pathway\\nTP53,repair\\nTP53,apoptosis\\nATM,repair\\n")
        >>> sorted(cl.read_sets(path)["repair"])
        ['ATM', 'TP53']
    """
    if format not in (None, *_FORMATS):
        raise ValueError(text("sets.error.format", value=format, formats=listing(_FORMATS)))
    path = Path(path)
    with _naming(path):
        first, rest = _rows(path, delimiter, encoding, sheet)
        suffixes = {suffix.lower()[1:] for suffix in path.suffixes}
        if is_open := format is None and member is None and name is None:
            format = next(iter(suffixes & {"gmt", "gmx"}), "gmt" if _is_ragged(first) else None)
        if format == "gmt":
            is_described = "gmt" in suffixes or _are_described(first)
            sets = Sets(_by_row(chain(first, rest), is_described), file=path.name)
        else:
            rows = [*first, *rest]
            if format == "gmx" or (is_open and _are_lists(rows)):
                sets = Sets(_by_column(rows, is_described="gmx" in suffixes), file=path.name)
            else:
                fields = fields_of(_without_negations(rows), header)
                members = node_field(fields, nodes) if member is None else chosen(fields, member)
                sets = _from_table(path, fields, members, name)
        if not sets:
            raise problem("sets.empty")
    return sets


def read_symbols(
    path: str | PathLike[str],
    *,
    nodes: Iterable[object] | None = None,
    id: str | int | None = None,
    symbol: str | int | None = None,
    header: bool | None = None,
    delimiter: str | None = None,
    encoding: str | None = None,
    sheet: str | None = None,
) -> dict[str, str]:
    """Read a dict from ids to symbols, such as YDR477W to SNF1, for `annotate`.

    Any table with a column of each serves. An id with several symbols gets the first.

    Args:
        path: The file: text or a workbook, also gzipped or zipped.
        nodes: The network, or its nodes. The column that has most of them holds the ids.
        id: The column of ids: its heading, or its number from 1.
        symbol: The column of symbols.
        header: Whether the first row holds headings.
        delimiter: What stands between cells.
        encoding: The text's encoding.
        sheet: The sheet of a workbook.

    Raises:
        NetworkFileError: If no two columns name the same things.

    Example:
        >>> import pathlib, tempfile
        >>> path = pathlib.Path(tempfile.mkdtemp(), "genes.csv")
        >>> _ = path.write_text("SNF1,YDR477W\\nGAL4,YPL248C\\n")
        >>> cl.read_symbols(path)
        {'YDR477W': 'SNF1', 'YPL248C': 'GAL4'}
    """
    path = Path(path)
    with _naming(path):
        fields = fields_of(list(chain(*_rows(path, delimiter, encoding, sheet))), header)
        ids = chosen(fields, id) if id is not None else None
        if ids is None and nodes is not None:
            ids = node_field(fields, nodes)
        symbols = symbol_field(fields, ids) if symbol is None else chosen(fields, symbol)
        others = [field for field in fields if field is not symbols]
        ids = ids or (node_field(others, None) if others else None)
        if not ids or not symbols or (symbol is None and not symbols.renames(ids)):
            raise problem("sets.no_symbols", names=listing([field.title for field in fields]))
    return _first_beside(ids, symbols)


@contextmanager
def _naming(path: Path) -> Iterator[None]:
    try:
        yield
    except NetworkFileError as error:
        error.file = path.name
        raise


def _rows(
    path: Path, delimiter: str | None, encoding: str | None, sheet: str | None
) -> tuple[list[list[str]], Iterator[list[str]]]:
    """The first rows, to judge the file by, and the others."""

    def split_at(mark: str | None) -> Iterator[list[str]]:
        return (row for _, row in file_rows(path, delimiter=mark, encoding=encoding, sheet=sheet))

    # Rows of any length and names with spaces would mislead the search for a delimiter.
    rows = split_at(delimiter or "\t")
    if delimiter:
        return list(islice(rows, _SAMPLE)), rows
    # The quotes of a file with commas need not close when it is cut at tabs.
    with suppress(NetworkFileError):
        first = list(islice(rows, _SAMPLE))
        plain = [row for row in first if not is_comment(row)]
        if 2 * sum(len(row) > 1 for row in plain) >= len(plain):
            return first, rows
    rows = split_at(None)
    return list(islice(rows, _SAMPLE)), rows


def _trimmed(row: list[str]) -> list[str]:
    return row[: max(at for at, cell in enumerate(row) if cell) + 1] if not row[-1] else row


def _is_ragged(rows: Sequence[list[str]]) -> bool:
    """Whether each row lists a set's members: rows differ in length, and columns mean nothing."""
    sample = [_trimmed(row) for row in rows if not is_comment(row)]
    sample = [row for row in sample if len(row) > 1]
    if len(set(map(len, sample))) < 2 or len({row[0] for row in sample}) < len(sample):
        return False
    if any("" in row[2:] for row in sample) or heading_words(sample[0]) > 1:
        return False
    columns: dict[str, set[int]] = {}
    for row in sample:
        for at, cell in enumerate(row[2:]):
            columns.setdefault(cell, set()).add(at)
    counts = Counter(cell for row in sample for cell in row[2:])
    repeated = [cell for cell, count in counts.items() if count > 1]
    if repeated:
        return 3 * sum(len(columns[cell]) > 1 for cell in repeated) >= len(repeated)
    return max(map(len, sample)) > 3 and not any(" " in cell for cell in counts)


def _are_lists(rows: Sequence[list[str]]) -> bool:
    """Whether each column lists a set's members, and so ends when they do."""
    body = [row for row in rows if not is_comment(row)]
    if len(body) < 3 or len(body[0]) < 2 or not all(body[0]) or heading_words(body[0]):
        return False
    lengths = set()
    for at in range(len(body[0])):
        cells = [row[at] if at < len(row) else "" for row in body[1:]]
        filled = cells[: len(cells) - cells.count("")]
        if "" in filled or len(set(filled)) < len(filled):
            return False
        lengths.add(len(filled))
    return len(lengths) > 1


def _by_row(rows: Iterable[list[str]], is_described: bool) -> dict[str, set[str]]:
    # Enrichr once gave each member a weight: "TP53,1.0".
    clean = cache(lambda cell: value_of(re.sub(r",-?\d\.\d+$", "", cell)))
    sets: dict[str, set[str]] = {}
    for row in rows:
        members = set(map(clean, row[1 + is_described :]))
        members.discard("")
        if members and not is_comment(row):
            name = value_of(row[0]) or row[0]
            sets[name] = sets[name] | members if name in sets else members
    return sets


def _are_described(rows: Iterable[list[str]]) -> bool:
    """Whether the second cell of each row describes its set, as in GMT, and is no member."""
    pairs = [row[:2] for row in rows if len(row) > 1 and not is_comment(row)]
    if len(pairs) > 2 and len({second for _, second in pairs}) == 1:
        return True
    described = (second == name or bool(_DESCRIPTION.match(second)) for name, second in pairs)
    return 2 * sum(described) > len(pairs)


def _by_column(rows: Sequence[list[str]], *, is_described: bool) -> dict[str, set[str]]:
    body = [row for row in rows if not is_comment(row)]
    width = len(body[0]) if body else 0
    columns = [[row[at] if at < len(row) else "" for row in body] for at in range(width)]
    return _by_row(columns, is_described or _are_described(columns))


def _without_negations(rows: list[list[str]]) -> list[list[str]]:
    """GO's "NOT|enables" says that a gene does not belong to the term."""
    if not any(cell.startswith("GO:") for cell in chain.from_iterable(rows[:_SAMPLE])):
        return rows
    negation = re.compile(r"\tNOT[| \t]").search
    return [row for row in rows if not negation("\t".join(row))]


def _from_table(
    path: Path, fields: list[Field], members: Field, name: str | int | Sequence[str | int] | None
) -> Sets:
    if name is not None:
        columns = [chosen(fields, one) for one in ([name] if isinstance(name, str | int) else name)]
    elif sum(bool(field.values) for field in fields) == 1:
        return Sets({path.name.partition(".")[0]: set(members.values)}, file=path.name)
    elif not (columns := set_fields(fields, members)):
        raise problem("sets.no_classes", names=listing([field.title for field in fields]))
    sets: dict[str, set[str]] = {}
    for column in columns:
        # "yes" or "3" says nothing without its heading.
        is_bare = column.heading and column.mostly(r"(?i)\d+|yes|no|true|false|[yn是否]")
        prefix = f"{column.title}: " if len(columns) > 1 or is_bare else ""
        for label, node in column.pairs(members):
            sets.setdefault(prefix + label, set()).add(node)
    others = {field.title: _first_beside(members, field) for field in id_fields(fields, members)}
    return Sets(sets, file=path.name, column=members.title, other_ids=others)


def _first_beside(keys: Field, values: Field) -> dict[str, str]:
    found: dict[str, str] = {}
    for key, value in keys.pairs(values):
        found.setdefault(key, value)
    return found
