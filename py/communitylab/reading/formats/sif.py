"""Cytoscape's simple interaction format: a node, a type of interaction, and its partners."""

from ..errors import problem
from ..listing import Listing
from ..numbers import are_fractions, mostly_numbers
from ..options import Options
from ..source import Source
from ..tables.rows import text_lines
from ..tables.table import Table

_USUAL_TYPES = frozenset({"pp", "pd", "pr", "rc", "cr", "gl", "pm", "mp", "-", "--", "->", "|"})


def are_interaction_types(left: list[str], middle: list[str], right: list[str]) -> bool:
    """Whether the middle column says how the other two interact. Its words must not become hubs."""
    types, partners = set(middle), set(right)
    if not types or not any(partners) or types & {*left, *right} or are_fractions(right):
        return False
    if types <= _USUAL_TYPES:
        return True
    if mostly_numbers(middle) or mostly_numbers(right):
        return False
    return len(partners) >= len(types) * (2 if partners & set(left) else 4)


def is_sif(table: Table) -> bool:
    """Whether these rows are SIF under another name, with any number of partners on each."""
    rows = [cells for _, cells in table.head]
    lengths = {len(cells) for cells in rows}
    if table.known_header or 2 in lengths or max(lengths) < 3:
        return False
    left, middle, right = ([cells[i] for cells in rows if len(cells) > 2] for i in range(3))
    is_weighted = lengths == {4} and mostly_numbers(cells[3] for cells in rows)
    is_plain = len(lengths) > 1 or set(middle) <= _USUAL_TYPES
    return is_plain and not is_weighted and are_interaction_types(left, middle, right)


def read_sif(source: Source, options: Options) -> Listing:
    source.check_line_count()
    listing = Listing("SIF")
    # As in Cytoscape: if there is a tab anywhere, names may hold spaces.
    has_tabs = any("\t" in line.strip() for _, line in source.lines())
    delimiter = options.delimiter or ("\t" if has_tabs else None)
    types: dict[str, None] = {}
    for number, line in text_lines(source, options.skip):
        words = [word.strip() for word in line.split(delimiter) if word.strip()]
        if not words or line.startswith("# "):
            continue
        if len(words) == 2:
            raise problem("sif_line", number, value=line.strip())
        node = listing.node(words[0])
        for partner in words[2:]:
            types[words[1]] = None
            listing.add_edge(node, listing.node(partner), None, number)
    if types:
        listing.note("sif_types", names=", ".join(list(types)[:8]) + "…" * (len(types) > 8))
    return listing
