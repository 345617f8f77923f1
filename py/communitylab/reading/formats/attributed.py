"""What GML, GraphML and GEXF share: nodes and edges that carry ids and attributes."""

import re
from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from ..errors import check_size, problem
from ..listing import Attributes, Listing
from ..numbers import mostly_numbers
from ..options import AUTO, Options
from ..tables import columns

_LABELS = ("display name", "label", "Label", "name", "Name", "shared name", "dn_name", "id")


class Node(NamedTuple):
    line: int
    id: str | None
    attributes: Attributes


class Edge(NamedTuple):
    line: int
    source: str | None
    target: str | None
    attributes: Attributes


def collect(format: str, items: Iterable[Node | Edge], options: Options) -> Listing:
    """The listing of nodes and edges, which may come in any order."""
    listing = Listing(format)
    positions: dict[str | None, int] = {}
    edges: list[Edge] = []
    for item in items:
        if isinstance(item, Edge):
            edges.append(item)
        elif not item.id:
            raise problem("no_id", item.line)
        elif item.id in positions:
            raise problem("repeated_name", item.line, name=item.id)
        else:
            positions[item.id] = len(positions)
            listing.names.append(item.id)
            listing.attributes[positions[item.id]] = item.attributes
        check_size(nodes=len(positions), edges=len(edges))

    _name_nodes(listing, options.label)
    weight = _choose_weight(listing, edges, options)
    for edge in edges:
        for end in (edge.source, edge.target):
            if end not in positions:
                raise problem("unknown_node", edge.line, name=end or "")
        value = None if weight is None else str(edge.attributes.get(weight, 1))
        listing.add_edge(positions[edge.source], positions[edge.target], value, edge.line)
    return listing


def _name_nodes(listing: Listing, label: str | None) -> None:
    nodes = list(listing.attributes.values())
    if label == AUTO:
        # GraphML has no labels of its own, so ids that say something are the names.
        ids_speak = listing.format == "GraphML" and not all(
            re.fullmatch(r"[n\d:]+", name) for name in listing.names
        )
        label = None if ids_speak else next((n for n in _LABELS if _tells_apart(nodes, n)), None)
    elif label is not None and not any(label in attributes for attributes in nodes):
        known = dict.fromkeys(name for attributes in nodes for name in attributes)
        raise problem("no_column", name=label, names=", ".join(known))
    if label is None:
        listing.take_labels(listing.names)
    else:
        listing.note("names_from", name=label)
        listing.take_labels([_as_name(attributes.pop(label, "")) for attributes in nodes])


def _as_name(value: object) -> str:
    """igraph declares every number a double, gene ids too."""
    return str(value).removesuffix(".0") if isinstance(value, float) else str(value)


def _tells_apart(nodes: list[Attributes], name: str) -> bool:
    """False for a "label" that is really a class."""
    values = {attributes[name] for attributes in nodes if attributes.get(name, "") != ""}
    return 2 * len(values) > len(nodes)


def _choose_weight(listing: Listing, edges: list[Edge], options: Options) -> str | None:
    found = dict.fromkeys(name for edge in edges for name in edge.attributes)

    def is_numeric(name: str) -> bool:
        values = (str(edge.attributes[name]) for edge in edges if name in edge.attributes)
        return name == "weight" or mostly_numbers(islice(values, 100))

    if options.weight is None:
        return None
    if options.weight == AUTO:
        numeric = list(filter(is_numeric, list(found)[:100]))
        known = columns.find_weight(numeric)
        if known is None:
            if unused := [name for name in numeric if columns.may_be_weight(name)]:
                listing.note("unused_numbers", names=", ".join(unused[:8]))
            return None
        weight = numeric[known]
    elif (weight := str(options.weight)) not in found:
        raise problem("no_column", name=weight, names=", ".join(found))
    listing.note("weight_from", name=weight)
    if absent := sum(weight not in edge.attributes for edge in edges):
        listing.note("default_weight", count=absent)
    return weight
