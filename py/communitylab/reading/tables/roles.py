"""Guesses about an edge table: whether it has a header, and which columns play which role.

A `sample` is the first cells of each column, below any header.
"""

from ..errors import problem
from ..formats.sif import are_interaction_types
from ..numbers import (
    are_fractions,
    are_identifiers,
    is_counting,
    is_missing,
    is_number,
    mostly_numbers,
)
from ..options import AUTO, Options
from . import columns
from .table import Table, recurs

_NOT_ENDS = ("", "unnamed0", "interaction", "type", "no", "index", "序号")
_ROW_IDS = ("id", "edgeid", "interactionid", "编号")


def starts_with_header(table: Table, options: Options) -> bool:
    if options.header is not None:
        return options.header
    first, *below = ([cell.strip() for cell in cells] for _, cells in table.head)
    chosen = (options.source, options.target, options.weight)
    if table.known_header or any(isinstance(name, str) and name != AUTO for name in chosen):
        return True
    word_above_numbers = any(
        not (is_number(name) or is_missing(name)) and all(map(is_number, column))
        for name, *column in zip(first, *below[:5], strict=False)
        if column
    )
    if word_above_numbers and columns.find_weight(first) is not None:
        return True
    if not first[0] and is_counting(list(filter(None, first))):  # pandas, with its index
        return True
    if recurs(first[:2], below):
        return False
    kinds = set(map(columns.placeholder_kind, first))
    kinds_below = {columns.placeholder_kind(cell) for cells in below for cell in cells[:2]}
    are_ids = kinds == {"0"} and not is_counting(first)
    if len(kinds) == 1 and None not in kinds and below and not (are_ids or kinds & kinds_below):
        return True
    is_worded = not first[0] or any(map(columns.is_heading, first))
    return word_above_numbers or (is_worded and not any(map(is_number, first)))


def choose_ends(header: list[str], sample: list[list[str]], options: Options) -> tuple[int, int]:
    if options.source is not None and options.target is not None:
        return _column(options.source, header, sample), _column(options.target, header, sample)
    if ends := columns.find_ends(header) or columns.find_named_ends(header):
        return ends
    if header[:2] == ["", ""] and any(sample[0]):  # a matrix that pandas stacked
        return 0, 1
    excluded = {columns.find_weight(header)}
    excluded |= {i for i, name in enumerate(header) if columns.key(name) in _NOT_ENDS}
    excluded |= {i for i, cells in enumerate(sample) if are_fractions(cells)}
    if len(sample) > 2 and are_interaction_types(*sample[:3]):
        excluded.add(1)
    candidates = [i for i, cells in enumerate(sample) if i not in excluded and any(cells)]
    # A row number or a count may stand before two columns of names.
    if [mostly_numbers(sample[i]) for i in candidates[:3]] == [True, False, False]:
        second, third = (set(sample[i]) for i in candidates[1:3])
        if second & third or is_counting(sample[candidates[0]]):
            del candidates[0]
    has_row_ids = header and columns.key(header[0]) in _ROW_IDS
    if has_row_ids and len(set(sample[0])) == len(sample[0]) and len(candidates) > 2:
        candidates = [i for i in candidates if i]
    if len(candidates) < 2:
        raise problem("no_ends", names=", ".join(header or (cells[0] for cells in sample if cells)))
    one, other = candidates[:2]
    # The other end may come after a type of interaction, a sign, or another id of the first end.
    if not mostly_numbers(sample[one]):
        other = next((i for i in candidates[1:] if _recur(sample[one], sample[i])), other)
    is_gephi_nodes = header[:2] == ["Id", "Label"]
    if is_gephi_nodes or (len(header) > 2 and _describe_nodes(sample[one], sample[other])):
        raise problem("node_table", names=", ".join(filter(None, header)))
    return one, other


def _recur(names: list[str], cells: list[str]) -> bool:
    """Whether some names are among the cells of other rows, as a column that copies them is not."""
    known = {name for name in names if not is_missing(name)}
    return any(cell in known and cell != name for name, cell in zip(names, cells, strict=False))


def _describe_nodes(one: list[str], other: list[str]) -> bool:
    """Whether one column names something new on each row, and the other holds numbers."""
    names = other if mostly_numbers(one) else one
    return mostly_numbers(one) != mostly_numbers(other) and len(set(names)) == len(names) > 2


def choose_weight(
    header: list[str], sample: list[list[str]], ends: tuple[int, int], options: Options
) -> int | None:
    if options.weight != AUTO:
        return None if options.weight is None else _column(options.weight, header, sample)
    if is_biogrid(header):
        return None  # its Score mixes the scales of many experiments, and is mostly absent
    others = [i for i in range(len(sample)) if i not in ends]
    numeric = [i for i in others if mostly_numbers(sample[i])]
    if not header:
        after = [i for i in numeric if i > max(ends) or not is_counting(sample[i])]
        if max(ends) - min(ends) > 1:  # each end may be followed by its numeric id
            after = [i for i in after if are_fractions(sample[i])] or after
        return after[0] if after and not are_identifiers(sample[after[0]]) else None
    titled = [i for i in others if i < len(header)]
    usable = [i for i in titled if i in numeric or columns.key(header[i]) in ("weight", "权重")]
    if (known := columns.find_weight([header[i] for i in usable])) is not None:
        return usable[known]
    plausible = [i for i in usable if columns.may_be_weight(header[i])]
    return plausible[0] if len(plausible) == 1 else None


def is_biogrid(header: list[str]) -> bool:
    return any(columns.key(name).startswith("experimentalsystem") for name in header)


def _column(wanted: str | int, header: list[str], sample: list[list[str]]) -> int:
    keys = [columns.key(name) for name in header]
    if isinstance(wanted, int):
        if 1 <= wanted <= len(sample):
            return wanted - 1
    elif wanted in header:
        return header.index(wanted)
    elif columns.key(wanted) in keys:
        return keys.index(columns.key(wanted))
    raise problem("no_column", name=wanted, names=", ".join(header) or f"1–{len(sample)}")
