"""What GML, GraphML, GEXF and JSON share: nodes and edges that carry ids and attributes."""

import re
from collections.abc import Iterable
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from ..edge_columns import TYPE, as_text, kept_name
from ..errors import check_size, problem
from ..listing import Attributes, Listing
from ..numbers import mostly_numbers
from ..options import AUTO, Options
from ..tables import columns

_MOST_COLUMNS = 100
_LABELS = ("display name", "label", "Label", "name", "Name", "shared name", "dn_name", "id")


class Node(NamedTuple):
    line: int  # 0 if it is not known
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
    _find_sides(listing, options)
    found = list(dict.fromkeys(name for edge in edges for name in edge.attributes))
    weight = _choose_weight(listing, edges, found, options)
    _keep_columns(listing, edges, [name for name in found if name != weight], options)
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
        # GraphML and JSON have no labels of their own, so ids that say something are the names.
        ids_speak = listing.format in ("GraphML", "JSON") and not all(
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
        listing.take_labels([as_text(attributes.pop(label, "")) for attributes in nodes])


def _tells_apart(nodes: list[Attributes], name: str) -> bool:
    """False for a "label" that is really a class."""
    values = {attributes[name] for attributes in nodes if attributes.get(name, "") != ""}
    return 2 * len(values) > len(nodes)


def _find_sides(listing: Listing, options: Options) -> None:
    """To project: by networkx's "bipartite", igraph's "type", or any attribute of two values."""
    if options.project is None:
        return
    nodes = list(listing.attributes.values())
    for name in sorted(
        nodes[0] if nodes else (), key=lambda n: n not in ("bipartite", "side", "type")
    ):
        values = [as_text(node.get(name, "")) for node in nodes]
        kinds = sorted(set(values))
        if len(kinds) == 2 and (options.project in kinds or name in ("bipartite", "side", "type")):
            listing.sides, listing.side_names = list(map(kinds.index, values)), (kinds[0], kinds[1])
            return


def _choose_weight(
    listing: Listing, edges: list[Edge], found: list[str], options: Options
) -> str | None:
    def is_numeric(name: str) -> bool:
        values = (str(edge.attributes[name]) for edge in edges if name in edge.attributes)
        return name == "weight" or mostly_numbers(islice(values, 100))

    numeric = list(filter(is_numeric, found[:100]))
    weight = _chosen(options.weight, found, numeric, columns.find_weight(numeric))
    options.preview.offer("weight", zip(numeric, numeric, strict=True), weight, or_none=True)
    if weight is None:
        unused = [name for name in numeric if columns.may_be_weight(name)]
        if unused and options.weight == AUTO:
            listing.note("unused_numbers", names=", ".join(unused[:8]))
        return None
    listing.note("weight_from", name=weight)
    listing.record = replace(listing.record, weight_column=weight)
    if columns.is_correlation(weight):
        listing.repeats = "mean"
    if absent := sum(weight not in edge.attributes for edge in edges):
        listing.note("default_weight", count=absent)
    return weight


def _keep_columns(listing: Listing, edges: list[Edge], found: list[str], options: Options) -> None:
    kind = _chosen(options.edge_type, found, found, columns.find_type(found))
    options.preview.offer("edge_type", zip(found, found, strict=True), kind, or_none=True)
    kept = {}
    if kind is not None:
        kept[TYPE] = kind
        listing.note("type_from", name=kind)
        listing.record = replace(listing.record, type_column=kind)
    for name in found[:_MOST_COLUMNS] if options.columns is None else options.columns:
        if name != kind and name != "id":
            kept[kept_name(str(name), kept)] = str(_chosen(name, found, found, None))
    listing.columns = {
        name: [edge.attributes.get(own) for edge in edges] for name, own in kept.items()
    }


def _chosen(
    wanted: str | int | None, found: list[str], among: list[str], guess: int | None
) -> str | None:
    if wanted == AUTO:
        return None if guess is None else among[guess]
    if wanted is not None and wanted not in found:
        raise problem("no_column", name=wanted, names=", ".join(found))
    return None if wanted is None else str(wanted)
