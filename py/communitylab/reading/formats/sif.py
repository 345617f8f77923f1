"""Cytoscape's simple interaction format: a node, a type of interaction, and its partners."""

from sys import intern

from ..edge_columns import TYPE
from ..errors import problem
from ..listing import Listing
from ..nodes import settle_names
from ..numbers import are_fractions, mostly_numbers
from ..options import AUTO, Options
from ..source import Source
from ..tables.rows import Row, text_lines, trimmed

_USUAL_TYPES = frozenset({"pp", "pd", "pr", "rc", "cr", "gl", "pm", "mp", "-", "--", "->"})


def looks_like_sif(head: list[Row]) -> bool:
    """Whether these rows are SIF under another name, with any number of partners on each."""
    rows = [trimmed(cells) for _, cells in head]
    lengths = {len(cells) for cells in rows}
    if 2 in lengths or max(lengths) < 3:
        return False
    left, middle, right = ([cells[i] for cells in rows if len(cells) > 2] for i in range(3))
    types, partners = set(middle), set(right)
    if lengths <= {3, 4} and mostly_numbers(cell for cells in rows for cell in cells[3:]):
        return False  # weights
    if types & {*left, *right} or are_fractions(right):
        return False
    if types <= _USUAL_TYPES:
        return True
    if len(lengths) == 1 or mostly_numbers(middle) or mostly_numbers(right):
        return False
    return len(partners) >= len(types) * (2 if partners & set(left) else 4) and all(
        map(str.islower, types)
    )


def read_sif(source: Source, options: Options) -> Listing:
    source.check_size(by_lines=True)
    listing = Listing("SIF")
    # As in Cytoscape: if there is a tab anywhere, names may hold spaces.
    has_tabs = any("\t" in line.strip() for _, line in source.lines())
    delimiter = options.delimiter or ("\t" if has_tabs else " ")
    types = []
    for number, line in text_lines(source, options.skip):
        cells = line.split(None if delimiter == " " else delimiter)
        words = [word.strip() for word in cells if word.strip()]
        if not words or line.startswith("# "):
            continue
        if len(words) == 2:
            raise problem("sif_line", number, value=line.strip())
        node = listing.node(words[0])
        for partner in words[2:]:
            types.append(intern(words[1]))
            listing.add_edge(node, listing.node(partner), None, number)
    if types and options.edge_type is not None:
        listing.columns[TYPE] = types
    settle_names(listing, options)
    options.preview.offer("edge_type", [(TYPE, AUTO)], options.edge_type and AUTO, or_none=True)
    return listing
