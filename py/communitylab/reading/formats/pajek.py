"""Pajek. networkx refuses files with no vertex lines, and reads only the first list of edges."""

import re

from ..edge_columns import TYPE
from ..errors import problem
from ..listing import Listing
from ..numbers import is_number, parse_count
from ..options import Options
from ..source import Source

_WORD = re.compile(r'"([^"]*)"|(\S+)')
_EDGE_SECTIONS = ("*edges", "*arcs", "*edgeslist", "*arcslist", "*matrix")


def read_pajek(source: Source, options: Options) -> Listing:
    source.check_size(by_lines=True)
    listing = Listing("Pajek")
    labels: list[str] = []
    types: list[str] = []
    section = kind = ""
    row = first_mode = 0
    for number, line in source.lines():
        words = line.split()
        if not words or words[0].startswith("%"):
            continue
        if words[0].startswith("*"):
            section, row, kind = words[0].lower(), 0, ""
            if section == "*vertices" and not labels:
                listing.number_nodes(parse_count("".join(words[1:2]), number))
                first_mode = parse_count(words[2], number) if len(words) > 2 else 0
                labels = [""] * len(listing.names)
            elif section in ("*partition", "*vector", "*permutation", "*cluster", "*hierarchy"):
                break  # the rest of a project file
            elif (
                section not in _EDGE_SECTIONS
                and labels
                and (section == "*vertices" or not words[1:])
            ):
                raise problem("unexpected", number, value=words[0], format="Pajek")
            elif relation := re.search(r':\s*(\d+)\s*(?:"([^"]+)")?', line):
                kind = relation[2] or relation[1]
        elif section == "*vertices":
            label = _WORD.search(line, line.index(words[0]) + len(words[0]))
            if label and (label[2] or "").startswith('"'):
                raise problem("open_quote", number)
            labels[listing.numbered_node(words[0], number)] = label[0].strip('"') if label else ""
        elif section == "*matrix":
            _add_matrix_row(listing, row, first_mode, words, number)
            row += 1
        elif section in _EDGE_SECTIONS:
            _add_edges(listing, words, number, is_list=section.endswith("list"))
        elif labels or not section:  # else more of a line such as *Description
            raise problem("unexpected", number, value=words[0], format="Pajek")
        types += [kind] * (len(listing.lines) - len(types))
    listing.take_labels(labels)
    listing.numbered = all(re.fullmatch(rf"v?{i}", name) for i, name in enumerate(listing.names, 1))
    if any(types) and options.edge_type is not None:
        listing.columns[TYPE] = types
    if 0 < first_mode < len(labels):
        listing.sides = [0] * first_mode + [1] * (len(labels) - first_mode)
        listing.side_names = ("rows", "columns")
    if not any(listing.weights):
        listing.weights.clear()
    listing.weights[:] = [weight or "1" for weight in listing.weights]
    return listing


def _add_edges(listing: Listing, words: list[str], line: int, *, is_list: bool) -> None:
    node = listing.numbered_node(words[0], line)
    if is_list:
        for word in words[1:]:
            listing.add_edge(node, listing.numbered_node(word, line), "", line)
        return
    if len(words) < 2:
        raise problem("row_width", line, found=1, expected=2)
    # Drawing options, such as "c Blue", may stand where the weight would.
    has_weight = len(words) == 3 or (len(words) > 3 and is_number(words[2]))
    target = listing.numbered_node(words[1], line)
    listing.add_edge(node, target, words[2] if has_weight else "", line)


def _add_matrix_row(
    listing: Listing, row: int, first_mode: int, words: list[str], line: int
) -> None:
    """In a two-mode network, rows are the first `first_mode` nodes and columns the others."""
    width = len(listing.names) - first_mode
    if len(words) != width:
        raise problem("row_width", line, found=len(words), expected=width)
    node = listing.numbered_node(str(row + 1), line)
    for column, word in enumerate(words, first_mode):
        if word.strip("0."):
            listing.add_edge(node, column, word, line)
