"""GraphML, written as it is made: a tree of XML elements takes ten times the file's size."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from html import escape
from os import PathLike
from pathlib import Path
from typing import Any, BinaryIO

import networkx as nx

from ..analysis.subject import with_nodes
from ..core.annotation import Divided
from ..core.characters import fit_for_xml
from ..core.network import Graph
from ..messages import text
from .records import node_records
from .values import plain

_START = (
    '<?xml version="1.0" encoding="utf-8"?>\n'
    '<graphml xmlns="http://graphml.graphdrawing.org/xmlns" '
    'xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" '
    'xsi:schemaLocation="http://graphml.graphdrawing.org/xmlns '
    'http://graphml.graphdrawing.org/xmlns/1.0/graphml.xsd">\n'
)
_TYPES: dict[str, set[type]] = {"boolean": {bool}, "long": {int}, "double": {int, float}}
_WHITE_SPACE = str.maketrans({"\t": "&#9;", "\n": "&#10;", "\r": "&#13;"})


def write_graphml(G: Graph, result: Divided, path: str | PathLike[str]) -> None:
    """Write the network as GraphML for Cytoscape and Gephi, with `node_table` as node attributes.

    Symbols from `annotate` also become the attribute `label`, which Gephi shows. A name that ends
    in .gz gives a compressed file.

    Example:
        >>> import pathlib, tempfile
        >>> G, path = cl.datasets.karate(), pathlib.Path(tempfile.mkdtemp(), "karate.graphml")
        >>> cl.write_graphml(G, cl.consensus(G), path)
        >>> list(nx.read_graphml(path).nodes["33"])
        ['community', 'agreement', 'component', 'small_component', 'club']
    """
    subject = with_nodes(G, result)
    ids = {node: _escaped(fit_for_xml(str(node))) for node in G}
    if len(set(ids.values())) < len(ids):
        raise ValueError(text("export.same_names"))
    nodes = {record.pop("node"): record for record in node_records(G, subject)}
    if subject.symbols:
        for node, record in nodes.items():
            record.setdefault("label", subject._shown(node))
    _write(Path(path), _lines(G, ids, nodes))


@nx.utils.open_file(0, "wb")
def _write(file: BinaryIO, lines: Iterable[str]) -> None:
    file.writelines(map(str.encode, lines))


def _lines(G: Graph, ids: Mapping[Any, str], nodes: Mapping[Any, Any]) -> Iterator[str]:
    of_nodes = _Keys("node", nodes.values())
    of_edges = _Keys("edge", (data for _, _, data in G.edges(data=True)))
    yield _START
    yield from of_nodes.declarations
    yield from of_edges.declarations
    yield f'  <graph edgedefault="{"directed" if G.is_directed() else "undirected"}">\n'
    for node, record in nodes.items():
        yield f'    <node id="{ids[node]}">{of_nodes.data(record)}</node>\n'
    for u, v, data in G.edges(data=True):
        yield f'    <edge source="{ids[u]}" target="{ids[v]}">{of_edges.data(data)}</edge>\n'
    yield "  </graph>\n</graphml>\n"


class _Keys:
    """The attributes of the nodes or of the edges, each with one type that holds all its values."""

    def __init__(self, owner: str, records: Iterable[Mapping[Any, object]]) -> None:
        found = dict.fromkeys(
            (name, type(plain(value))) for record in records for name, value in record.items()
        )
        kinds: dict[Any, set[type]] = {}
        for name, kind in found:
            if kind is not type(None):
                kinds.setdefault(name, set()).add(kind)
        self._ids = {name: f"{owner[0]}{number}" for number, name in enumerate(kinds)}
        self.declarations = [
            f'  <key id="{self._ids[name]}" for="{owner}" '
            f'attr.name="{_escaped(fit_for_xml(str(name)))}" '
            f'attr.type="{next((word for word in _TYPES if held <= _TYPES[word]), "string")}"/>\n'
            for name, held in kinds.items()
        ]

    def data(self, record: Mapping[Any, object]) -> str:
        written = ""
        for name, given in record.items():
            value = plain(given)
            if isinstance(value, str):
                value = _escaped(value)
            elif isinstance(value, bool):
                value = "true" if value else "false"
            if value is not None:
                written += f'<data key="{self._ids[name]}">{value}</data>'
        return written


def _escaped(value: str) -> str:
    return escape(value) if value.isprintable() else escape(value).translate(_WHITE_SPACE)
