"""GraphML and GEXF.

networkx refuses older GEXF and mixed directions, and cannot name the line of a bad edge.
"""

from collections.abc import Iterator
from typing import NamedTuple, cast
from xml.etree.ElementTree import Element, ParseError, XMLPullParser

from ..errors import check_depth, problem
from ..listing import Attributes, Listing
from ..options import Options
from ..source import Source
from .attributed import Edge, Node, collect

_MOST_HELD = 100_000


class _Declared(NamedTuple):
    name: str
    type: str
    default: str | None


def read_graphml(source: Source, options: Options) -> Listing:
    return collect("GraphML", _graphml_items(source), options)


def read_gexf(source: Source, options: Options) -> Listing:
    return collect("GEXF", _gexf_items(source), options)


def _graphml_items(source: Source) -> Iterator[Node | Edge]:
    declared: dict[str, dict[str, _Declared]] = {"node": {}, "edge": {}}
    for line, element in _elements(source, {"key", "node", "edge", "hyperedge"}):
        if element.tag == "hyperedge":
            raise problem("unexpected", line, value="hyperedge", format="GraphML")
        if element.tag == "key":
            key = element.get("id", "")
            name, kind = element.get("attr.name", key), element.get("attr.type", "string")
            for owner, keys in declared.items():
                if element.get("for", "all") in (owner, "all"):
                    keys[key] = _Declared(name, kind, element.findtext("default"))
            continue
        values = {d.get("key", ""): d.text or "" for d in element if d.tag == "data" and not len(d)}
        attributes = _attributes(values, declared[element.tag])
        if element.tag == "node" and (drawn := element.findtext("data//NodeLabel")):  # yEd
            attributes.setdefault("label", drawn)
        yield _item(line, element, attributes)


def _gexf_items(source: Source) -> Iterator[Node | Edge]:
    declared: dict[str, dict[str, _Declared]] = {"node": {}, "edge": {}}
    for line, element in _elements(source, {"attributes", "node", "edge"}):
        if element.tag == "attributes":
            for entry in element:
                key = entry.get("id", "")
                declared.setdefault(element.get("class", "node"), {})[key] = _Declared(
                    entry.get("title", key), entry.get("type", "string"), entry.findtext("default")
                )
            continue
        values = {
            entry.get("for") or entry.get("id", ""): entry.get("value", "")
            for entry in element.iter("attvalue")
        }
        attributes = _attributes(values, declared[element.tag])
        for own in ("label",) if element.tag == "node" else ("weight", "kind", "label"):
            if element.get(own):
                attributes[own] = element.attrib[own]
        yield _item(line, element, attributes)


def _item(line: int, element: Element, attributes: Attributes) -> Node | Edge:
    if element.tag == "node":
        return Node(line, element.get("id"), attributes)
    return Edge(line, element.get("source"), element.get("target"), attributes)


def _attributes(values: dict[str, str], declared: dict[str, _Declared]) -> Attributes:
    defaults = {key: entry.default for key, entry in declared.items() if entry.default}
    attributes: Attributes = {}
    for key, value in (defaults | values).items():
        name, kind, _ = declared.get(key) or _Declared(key, "string", None)
        attributes[name] = _typed(value, kind)
    return attributes


def _typed(value: str, kind: str) -> str | float | bool:
    if kind == "boolean":
        return value.strip().lower() in ("true", "1")
    try:
        if kind in ("int", "integer", "long"):
            return int(value)
        return float(value) if kind in ("float", "double") else value
    except ValueError:
        return value  # such as R's NA; it matters only as a weight, and is checked then


def _elements(source: Source, tags: set[str]) -> Iterator[tuple[int, Element]]:
    """Each complete element with one of these tags, without namespaces, and its first line."""
    parser: XMLPullParser[Element] = XMLPullParser(("start", "end"))
    opened: list[tuple[int, Element]] = []
    held = 0  # elements within those wanted, which stay until their owner is complete
    line = 1
    try:
        with source.open() as stream:
            while chunk := stream.readline(1 << 16):
                parser.feed(chunk)
                for event, element in cast("Iterator[tuple[str, Element]]", parser.read_events()):
                    if event == "start":
                        element.tag = element.tag.rpartition("}")[2]
                        opened.append((line, element))
                        check_depth(len(opened), line)
                        continue
                    start = opened.pop()[0]
                    if element.tag in tags:
                        yield start, element
                        held = 0
                    elif any(parent.tag in tags for _, parent in reversed(opened)):
                        if (held := held + 1) > _MOST_HELD:
                            raise problem("too_many_parts", line, limit=_MOST_HELD)
                        continue
                    if opened:
                        opened[-1][1].remove(element)
                line += chunk.endswith("\n")
        parser.close()
    except ParseError as error:
        raise problem("bad_xml", error.position[0], detail=str(error).split(":")[0]) from None
