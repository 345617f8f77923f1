"""Tables with one edge on each row."""

from ...messages import text
from ..errors import problem
from ..listing import INVISIBLE, Listing
from ..numbers import is_counting, is_missing, is_number, mostly_numbers
from ..options import AUTO, Options
from . import columns
from .dialects import with_true_ends, with_whole_ids
from .roles import choose_ends, choose_weight, is_biogrid, starts_with_header
from .table import Table

# PSI-MITAB has a dash for the partner of a protein that binds itself.
_NO_NAME = frozenset(("", "-", *INVISIBLE))


def read_edge_table(table: Table, options: Options) -> Listing:
    table = with_true_ends(table)
    first_line, first = table.head[0]
    if table.width < 2:
        raise problem("one_column", first_line, value=first[0])
    has_header = starts_with_header(table, options)
    header = [cell.strip() for cell in first] if has_header else []
    width = max(table.width, len(header))
    body = [cells for _, cells in table.head[has_header:]]
    sample = [[cells[i].strip() for cells in body if i < len(cells)] for i in range(width)]
    source, target = choose_ends(header, sample, options)
    weight = choose_weight(header, sample, (source, target), options)
    is_guessed = not header and options.weight == AUTO
    if weight and is_guessed and table.delimiter == "," and _is_cut_at_comma(sample[weight:]):
        raise problem("row_width", first_line, found=width, expected=width - 1)
    table = with_whole_ids(table, sample, (source, target))

    listing = Listing(text("read.edge_table", layout=table.layout))
    if "combinedscore" in map(columns.key, header) or "stringida" in map(columns.key, header):
        listing.repeats = "max"
    if has_header:
        next(table.rows)
    _read_rows(listing, table, header, width, source, target, weight)

    def title(column: int) -> str:
        named = column < len(header) and header[column]
        return named or text("read.column_number", number=column + 1)

    listing.note("ends", source=title(source), target=title(target))
    if weight is not None:
        listing.note("weight_from", name=title(weight))
    elif not is_biogrid(header):
        others = [i for i in range(width) if i not in (source, target)]
        numeric = [i for i in others if mostly_numbers(sample[i])]
        if unused := [title(i) for i in numeric if i or not is_counting(sample[i])]:
            listing.note("unused_numbers", names=", ".join(unused[:8]))
    if not has_header and not is_number(first[source]):
        listing.note("no_header", line=first_line, source=first[source], target=first[target])
    return listing


def _is_cut_at_comma(sample: list[list[str]]) -> bool:
    """Whether the first two columns are the halves of weights like 0,75."""
    if len(sample) != 2 or not all(cell.isdecimal() for cell in sample[1]):
        return False
    return 2 * sum(cell in ("0", "-0") for cell in sample[0]) > len(sample[0])


def _read_rows(
    listing: Listing,
    table: Table,
    header: list[str],
    width: int,
    source: int,
    target: int,
    weight: int | None,
) -> None:
    needed = max(source, target, weight or 0) + 1
    heading = header[target] if target < len(header) else None
    marks = "#% " + INVISIBLE
    bare_header = [name.strip(marks) for name in header]
    node, add_edge = listing.node, listing.add_edge
    alone = []
    for line, cells in table.rows:
        if len(cells) != width:
            extra = "".join(cells[width:]).strip()
            if len(cells) < needed or (extra and not extra.startswith("#")):
                raise problem("row_width", line, found=len(cells), expected=width)
        one, other = cells[source].strip(), cells[target].strip()
        value = None if weight is None else cells[weight]
        if other == heading and [cell.strip(marks) for cell in cells] == bare_header:
            continue  # the header again, where files were joined
        if one not in _NO_NAME and other not in _NO_NAME:
            add_edge(node(one), node(other), value, line)
        elif (named := {one, other}.difference(_NO_NAME)) and is_missing(value or ""):
            alone.append(named.pop())
            node(alone[-1])
        else:
            raise problem("missing_end", line, value=" | ".join(cells))
    if alone and not listing.lines:
        raise problem("no_ends", names=", ".join(filter(None, header)))
    if alone:
        listing.note("one_name", count=len(alone), example=alone[0])
