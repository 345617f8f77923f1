"""JSON: node-link data (D3, networkx, graphology), Cytoscape's .cyjs, and NDEx's CX and CX2."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np

from .. import errors
from ..edge_columns import as_text
from ..errors import check_depth, problem
from ..listing import Attributes, Listing
from ..options import Options
from ..source import Source
from ..tables.columns import known_pairs
from .attributed import Edge, Node, collect

_STRING = re.compile(r'"[^"\\]*+(?:\\.[^"\\]*+)*+"')
_NOT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))
_BYTES_PER_VALUE = 100  # about what a parsed value takes in memory
_DRAWING = {"x", "y", "z", "vx", "vy", "index", "selected", "SUID"}

Item = dict[str, Any]


def read_json(source: Source, options: Options) -> Listing:
    content = source.text()
    _check_size(content)
    try:
        data = json.loads(content)
    except ValueError as error:
        line = getattr(error, "lineno", None)
        raise problem("bad_json", line, detail=str(error).split(":")[0]) from None
    del content
    try:
        format, items = _understand(data, options)
        return collect(format, items, options)
    except (AttributeError, KeyError, IndexError, TypeError):  # JSON of some other shape
        raise problem("json_no_network") from None


def _check_size(content: str) -> None:
    """Refuse what would overflow the parser's stack, or swell too much in memory."""
    values = sum(map(content.count, ",[{"))
    if values * _BYTES_PER_VALUE > 2 * errors.MAX_BYTES:
        raise problem("json_too_large", limit=2 * errors.MAX_BYTES // _BYTES_PER_VALUE)
    brackets = np.frombuffer(_STRING.sub("", content).encode().translate(None, _NOT_BRACKETS), "u1")
    steps = np.where((brackets == ord("[")) | (brackets == ord("{")), np.int8(1), np.int8(-1))
    check_depth(int(steps.cumsum(dtype=np.int32).max(initial=0)))


def _understand(data: Any, options: Options) -> tuple[str, Iterable[Node | Edge]]:
    if isinstance(data, list):
        if any(isinstance(part, dict) and isinstance(part.get("nodes"), list) for part in data):
            return "CX", _cx(data)
        data = {"elements": data} if data and "data" in data[0] else {"links": data}
    if "nodes" not in data and isinstance(inner := data.get("graph", data.get("network")), dict):
        data = inner
    if (elements := data.get("elements")) is not None:
        if isinstance(elements, dict):
            elements = [*elements.get("nodes", ()), *elements.get("edges", ())]
        nodes = [element for element in elements if "source" not in element["data"]]
        edges = [element for element in elements if "source" in element["data"]]
        return "Cytoscape JSON", _node_link(nodes, edges, options)
    nodes = data.get("nodes", [])
    if isinstance(nodes, dict):
        nodes = [{**attributes, "id": name} for name, attributes in nodes.items()]
    if "adjacency" in data:  # networkx's
        lists = zip(nodes, data["adjacency"], strict=False)
        links: list[Any] = [
            {"source": node["id"], "target": link.pop("id"), **link}
            for node, found in lists
            for link in found
        ]
    elif not nodes and not {"links", "edges"} & set(data):  # each node's neighbours
        if not all(isinstance(found, list) for found in data.values()):
            raise problem("json_no_network")
        links = [[node, other] for node, found in data.items() for other in found]
        nodes = list(dict.fromkeys([*data, *(as_text(other) for _, other in links)]))
    else:
        links = data["links"] if "links" in data else data["edges"]
    return "JSON", _node_link(nodes, links, options)


def _node_link(nodes: list[Any], links: list[Any], options: Options) -> Iterator[Node | Edge]:
    found = [_flat(node) if isinstance(node, dict) else {"id": _name(node)} for node in nodes]
    key = next((k for k in ("id", "key", "name", "label") if all(k in n for n in found)), None)
    ids = [str(i) if key is None else _name(node[key]) for i, node in enumerate(found)]
    edges = [_link(link, options) for link in links]
    ends = [end for edge in edges for end in edge[:2]]
    if not nodes:
        ids = list(dict.fromkeys(map(_name, ends)))
        found = [{} for _ in ids]
    # D3 gives an end as its place in the list of nodes.
    are_places = all(type(end) is int and 0 <= end < len(ids) for end in ends)
    by_place = are_places and (key in ("name", "label") or not set(map(_name, ends)) <= set(ids))
    for identity, node in zip(ids, found, strict=True):
        node.pop(key or "", None)
        yield Node(0, identity, _attributes(node))
    for source, target, link in edges:
        one, other = (ids[end] if by_place and nodes else _name(end) for end in (source, target))
        empty = {name: "" for name, value in link.items() if value is None}
        yield Edge(0, one, other, _attributes(link | empty))


def _link(link: Any, options: Options) -> tuple[Any, Any, Item]:
    if isinstance(link, list):
        if len(link) not in (2, 3):
            raise problem("json_no_network")
        more = link[2] if link[2:] else {}
        return link[0], link[1], more if isinstance(more, dict) else {"weight": more}
    link = _flat(link)
    names = [options.source or "source", options.target or "target"]
    if names[0] not in link and options.source is None:
        names = [list(link)[i] for i in known_pairs(list(link))[0]]
    ends = [link.pop(name) for name in names]
    one, other = (end.get("id", end.get("name")) if isinstance(end, dict) else end for end in ends)
    return one, other, {name: value for name, value in link.items() if name not in ("id", "key")}


def _cx(parts: list[Item]) -> Iterator[Node | Edge]:
    aspects: dict[str, list[Item]] = defaultdict(list)
    for part in parts:
        for name, items in part.items():
            aspects[name] += items if isinstance(items, list) else []
    declared = (aspects["attributeDeclarations"] or [{}])[0]
    for kind in ("node", "edge"):
        more: dict[Any, Item] = defaultdict(dict)
        for entry in aspects[f"{kind}Attributes"]:
            for owner in entry["po"] if isinstance(entry["po"], list) else [entry["po"]]:
                more[owner][entry["n"]] = entry.get("v")
        # CX2 declares short names and defaults; CX has its own.
        own = declared.get(f"{kind}s", {})
        names = {"n": "name", "r": "represents", "i": "interaction"}
        names |= {about["a"]: name for name, about in own.items() if "a" in about}
        defaults = {name: about["v"] for name, about in own.items() if "v" in about}
        for item in aspects[f"{kind}s"]:
            identity = item.get("@id", item.get("id"))
            given = {k: item[k] for k in "nri" if k in item} | item.get("v", {})
            values = defaults | more[identity] | {names.get(k, k): v for k, v in given.items()}
            if kind == "node":
                yield Node(0, _name(identity), _attributes(values))
            else:
                yield Edge(0, _name(item["s"]), _name(item["t"]), _attributes(values))


def _flat(item: Item) -> Item:
    """With the attributes that some tools keep one level down."""
    inner = (item.get(name) for name in ("metadata", "attributes", "data"))
    return item | {k: v for found in inner if isinstance(found, dict) for k, v in found.items()}


def _name(value: object) -> str:
    if not isinstance(value, str | int | float):
        raise problem("json_no_network")
    return as_text(value)


def _attributes(item: Item) -> Attributes:
    return {
        name: "|".join(map(str, value)) if isinstance(value, list) else value
        for name, value in item.items()
        if value is not None and not isinstance(value, dict) and name not in _DRAWING
    }
