"""Which columns of a table hold the nodes, their other ids, their symbols and their sets."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence

from ...core.results import listing
from ..errors import problem
from ..tables.columns import key
from .fields import Field

_MOST_NUMBERED_CLASSES = 30
_MISSPELT = 0.2  # the share of sets whose name may be written in more ways than one


def node_field(fields: Sequence[Field], nodes: Iterable[object] | None) -> Field:
    """The column with most of these nodes, or else the one that looks most like ids."""
    if nodes is not None:
        names = dict.fromkeys(map(str, nodes))
        best = max(fields, key=lambda field: len(names.keys() & field.values))
        if names.keys().isdisjoint(best.values):
            firsts = listing([field.values[0] for field in fields if field.values], limit=6)
            raise problem("sets.no_nodes", nodes=listing(list(names)[:3]), firsts=firsts)
        return best
    usable = [field for field in fields if field.is_usable] or list(fields)
    has_lists = any(field.has_lists and not field.is_wordy for field in usable)
    for fits in (
        lambda field: field.heads != "sets" and not field.has_term_ids,
        lambda field: not _counts_rows(field),
        lambda field: field.heads == "nodes" or key(field.heading) == "id",
        # Phrases are nodes only in a table that has a row for each.
        lambda field: not field.is_wordy or (_is_unique(field) and not has_lists),
    ):
        usable = list(filter(fits, usable)) or usable
    most = max(len(field.values) for field in usable)
    return next(field for field in usable if 1.5 * len(field.values) >= most)


def id_fields(fields: Sequence[Field], nodes: Field) -> list[Field]:
    """The other columns that identify the nodes."""
    return [
        field
        for field in fields
        if field is not nodes
        and field.is_usable
        and not (field.has_lists or field.has_term_ids or field.heads == "sets")
        and not _counts_rows(field)
        and field.renames(nodes)
    ]


def set_fields(fields: Sequence[Field], nodes: Field) -> list[Field]:
    """The one column of a mapping that names sets, or every column of classes in a node table."""
    ids = id_fields(fields, nodes)
    others = [field for field in fields if field is not nodes and field not in ids]
    others = [field for field in others if field.is_usable and not _counts_rows(field)]
    others = [field for field in others if not _is_measured(field)] or others[: len(fields) == 2]
    others = [field for field in others if len(field.values) > 1] or others
    varying = [field for field in others if nodes.has_lists or not nodes.determines(field)]
    if varying:
        main = max(varying, key=lambda f: (f.has_term_ids, f.heads == "sets", len(f.values)))
        return [_most_readable(others, main)]
    return list(dict.fromkeys(_most_readable(others, field) for field in others))


def symbol_field(fields: Sequence[Field], nodes: Field | None) -> Field | None:
    """The column of names that people use: by its heading, or else by having fewest digits."""

    def rank(field: Field) -> tuple[bool, bool, bool, float]:
        letters = "".join(field.values[:2000])
        heading = key(field.heading)
        return (
            not re.search("symbol|preferred|符号", heading),
            not re.search("name|label|名|标签", heading) or "systematic" in heading,
            field.mostly(r"(\S+ ){2}.*"),
            sum(map(str.isdigit, letters)) / len(letters),
        )

    first = nodes or node_field(fields, None)
    return min([*id_fields(fields, first), *([] if nodes else [first])], key=rank, default=None)


def _most_readable(fields: Sequence[Field], field: Field) -> Field:
    """Of the columns that name the same sets, such as GO ids and terms, the one for people."""
    alike = [
        other
        for other in fields
        if 2 * len(other.values) >= len(field.values) and other.renames(field, _MISSPELT)
    ]
    coded = r"\S*\d{3}\S*|\d+"
    if not field.mostly(coded) and field.heads != "sets":
        return field
    return max(
        [field, *alike],
        key=lambda other: (not other.mostly(coded), "name" in key(other.heading), other is field),
    )


def _is_unique(field: Field) -> bool:
    return len(field.values) == len(field.cells)


def _counts_rows(field: Field) -> bool:
    """Whether this is the nameless index that pandas and R put first."""
    starts = {"0": 0, "1": 1}.get(field.cells[0]) if field.cells else None
    if field.number > 1 or field.heading or starts is None:
        return False
    return all(cell == str(number) for number, cell in enumerate(field.cells, starts))


def _is_measured(field: Field) -> bool:
    is_number = field.heads != "sets" and field.mostly(r"[-+]?[\d,. ]+")
    return is_number and len(field.values) > _MOST_NUMBERED_CLASSES
