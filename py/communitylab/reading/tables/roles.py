"""The evidence on an edge table's other columns, and on whether its ends differ in kind."""

import math
import re
from typing import NamedTuple

from ...messages import text
from ..errors import problem, reading
from ..options import AUTO, Options
from ..weighing import either
from . import columns
from .dialects import is_biogrid
from .profile import Column

_ALMOST_NUMBER = r"[<>≤≥~≈$€£¥]? ?[-−]?\d*[.,]?\d+ ?([^\W\d]{1,3}|[$€£¥]|[(±].*)?"


class Roles(NamedTuple):
    source: Column
    target: Column
    ids: tuple[Column | None, Column | None]  # that tell nodes of the same name apart
    weight: Column | None
    type: Column | None
    others: list[Column]


def title(column: Column) -> str:
    return column.name or text("read.column_number", number=column.index + 1)


def option_for(column: Column, table: list[Column]) -> str | int:
    """What an option must be to choose this column."""
    is_plain = column.name not in ("", AUTO) and [c.name for c in table].count(column.name) == 1
    return column.name if is_plain else column.index + 1


def find_column(wanted: str | int, table: list[Column]) -> Column:
    if isinstance(wanted, str):
        found = [c for c in table if c.name == wanted]
        found += [c for c in table if c.name and columns.key(c.name) == columns.key(wanted)]
    else:
        found = [c for c in table if c.index + 1 == wanted]
    if not found:
        names = ", ".join(c.name for c in table if c.name) or f"1–{len(table)}"
        raise problem("no_column", name=wanted, names=names)
    return found[0]


def assign_roles(table: list[Column], source: Column, target: Column, options: Options) -> Roles:
    rest = [c for c in table if c not in (source, target) and any(c.cells) and not _is_index(c)]
    given = {
        role: wanted if wanted is None else find_column(wanted, table)
        for role, wanted in (("weight", options.weight), ("edge_type", options.edge_type))
        if wanted != AUTO
    }
    rest = [column for column in rest if column not in given.values()]
    by_biogrid = is_biogrid([column.name for column in table])
    ids = (None, None) if by_biogrid else _find_ids(source, target, rest)
    rest = [column for column in rest if column not in ids]
    if "weight" in given:
        weight = given["weight"]
    else:  # BioGRID's Score mixes the scales of many experiments, and is mostly absent
        weight = None if by_biogrid else _choose_weight(table, rest, source, target)
    rest = [column for column in rest if column is not weight]
    kind = given["edge_type"] if "edge_type" in given else _choose_type(rest, source, target)
    if options.columns is not None:
        rest = [find_column(wanted, table) for wanted in options.columns]
    return Roles(source, target, ids, weight, kind, [c for c in rest if c not in (kind, weight)])


def _is_index(column: Column) -> bool:
    is_unnamed = columns.key(column.name) in ("", "unnamed0")
    return column.index < 2 and is_unnamed and column.is_counter


def _find_ids(
    source: Column, target: Column, rest: list[Column]
) -> tuple[Column | None, Column | None]:
    def id_of(end: Column) -> Column | None:
        found = (c for c in rest if columns.is_id(c.name) and columns.subject_of(c.name))
        return next((c for c in found if c.is_named_like(end) and c.pairs_off(end)), None)

    one, other = id_of(source), id_of(target)
    if one is other:
        return None, None
    # A node must get the same id at either end.
    ids = [
        dict(zip(end.cells, (own or end).cells, strict=True))
        for end, own in ((source, one), (target, other))
    ]
    shared = source.counts.keys() & target.counts.keys()
    agree = sum(ids[0][name] == ids[1][name] for name in shared) >= 0.9 * len(shared)
    return (one, other) if agree else (None, None)


def _choose_weight(
    table: list[Column], rest: list[Column], source: Column, target: Column
) -> Column | None:
    numeric = [c for c in rest if c.is_numeric]
    if source.has_header:
        # A weight that is not quite a number must stop the reading, not vanish.
        named = [
            c
            for c in rest
            if c.is_numeric or c.mostly(_ALMOST_NUMBER) or columns.key(c.name) in ("weight", "权重")
        ]
        if (known := columns.find_weight([c.name for c in named])) is not None:
            return named[known]
    if source.has_header:
        numeric = [c for c in numeric if columns.may_be_weight(c.name)]
        if len(numeric) > 1:
            correlations = [c for c in numeric if columns.is_correlation(c.name)]
            numeric = correlations or [c for c in numeric if c.index > source.index]
        numeric = numeric if len(numeric) == 1 else []
    elif abs(target.index - source.index) > 1:  # each end may be followed by its numeric id
        numeric = [c for c in numeric if not (c.is_alias(source) or c.is_alias(target))]
        numeric = [c for c in numeric if c.has_fractions] or numeric
    if not numeric:
        return None
    column = numeric[0]
    is_weight = either(
        _weight_points(column, source),
        reading("weight", {"weight": option_for(column, table)}, name=title(column)),
        reading("no_weight", {"weight": None}),
        "ask_weight",
        name=title(column),
        values=", ".join(column.some[:5]),
    )
    return column if is_weight else None


def _weight_points(column: Column, source: Column) -> float:
    """The points for a column of numbers, whose name does not settle it, to be strengths."""
    values = set(column.numbers)
    if column.mostly(r"\d{7,13}") and not column.name:  # PubMed ids, or Unix times
        return -4
    if _is_type_code(column) or (column.is_time and column.size > 2):
        return -4
    if values == {0, 1} and column.size > 2:  # two types, or whether there is an edge at all
        return 0
    if column.index < source.index and column.is_whole:  # perhaps a time, or a taxon
        return -2 if (source.is_numeric and not column.name) or len(values) == 1 else 0
    positive = [value for value in values if value > 0]
    is_tiny = positive and 0 <= min(values) <= max(values) <= 1 and min(positive) < 1e-4
    if is_tiny and len(positive) > 2 and math.log10(max(positive) / min(positive)) > 3:
        small = sum(value < 0.05 for value in values) / len(values)
        return 0 if small > 0.5 and not columns.is_correlation(column.name) else 3  # p-values?
    return 3


def _is_type_code(column: Column) -> bool:
    """Whether it holds 0, 1, 2 and few more. A strength is not 0."""
    values = set(column.numbers)
    return {0, 2} <= values <= {0, 1, 2, 3, 4} and len(values) == max(values) + 1


def _choose_type(rest: list[Column], source: Column, target: Column) -> Column | None:
    rest = [c for c in rest if not c.mostly("(?i)(un)?directed|mixed") and not c.has_fractions]
    if (known := columns.find_type([c.name for c in rest])) is not None:
        return rest[known]
    for column in rest:
        if column.is_numeric:
            if _is_type_code(column) and (not column.name or columns.may_be_weight(column.name)):
                return column
        elif not column.has_header and not column.is_time and not column.mostly(r"[\W_]{2,}|\|"):
            is_between = source.index < column.index < target.index
            is_alias = column.is_alias(source) or column.is_alias(target)
            if column.has_type_words or ((is_between or column.repeats) and not is_alias):
                return column
    return None


def is_two_mode(source: Column, target: Column, shared: bool, are_numbers: bool) -> bool:
    """Whether the ends are different kinds of nodes. `shared` tells if any name is at both."""
    kinds = [columns.kind_of(end.name) for end in (source, target)]
    if kinds[0] in ("drug", "rna", "herb") and "target" in columns.subject_of(target.name):
        kinds[1] = "gene"
    points = -6.0
    if None not in kinds and kinds[0] != kinds[1]:
        # Numbers meet by chance. Names that are at both ends are mostly the same nodes.
        points = 4 if are_numbers or not shared else -4
    elif are_numbers and shared and None in kinds:
        subjects = [columns.subject_of(end.name) for end in (source, target)]
        are_ids = all(columns.is_id(end.name) for end in (source, target))
        have_roles = any(columns.has_role(end.name) for end in (source, target))
        are_worded = all(any(re.search(r"\D\D", word) for word in words) for words in subjects)
        if (
            (are_ids or source.copies(target))
            and are_worded
            and not have_roles
            and not subjects[0] & subjects[1]
        ):
            points = 0
    names = {"source": title(source), "target": title(target)}
    two, one = (
        reading(key, {"two_mode": key == "two_mode"}, **names) for key in ("two_mode", "one_mode")
    )
    return either(points, two, one, "ask_two_mode", None, **names)
