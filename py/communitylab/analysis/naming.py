"""Names for communities and symbols for nodes, and the analyses that travel with them."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from ..core.annotation import Analysis, Annotated, Divided
from ..core.network import Graph, Node
from ..core.results import listing
from ..messages import text
from .sets import attribute_values, is_blank
from .subject import with_nodes


def annotate(
    G: Graph,
    result: Divided,
    *analyses: Analysis,
    names: Sequence[str] | Mapping[int, str] | None = None,
    symbols: Mapping[Node, str] | str | None = None,
) -> Annotated:
    """Give a result names, symbols and analyses, which drawings and exports then include.

    Pass what this returns wherever a result goes: to `draw`, `explore`, `write_table`,
    `write_graphml`, `methods_paragraph` or an analysis.

    Args:
        G: The graph that was divided.
        result: A result, or sets of nodes. What an earlier `annotate` gave it is kept.
        *analyses: What `assess`, `roles`, `enrich` and `compare` gave for these communities.
        names: One name for each community, or a dict from some communities' numbers, counted
            from 1, to their names. The others are named by an enrichment, if there is one.
        symbols: What to call nodes: a dict such as `read_symbols` gives, or a node attribute.
            Exports keep the ids, and add a column.

    Raises:
        ValueError: If an analysis is of other communities, or no node has a symbol.

    Example:
        >>> G = cl.datasets.karate()
        >>> result = cl.kernighan_lin(G)
        >>> named = cl.annotate(G, result, cl.enrich(G, result, "club"), symbols={0: "Mr Hi"})
        >>> sorted(named.names), named.symbols
        (['Mr. Hi', 'Officer'], {0: 'Mr Hi'})
    """
    annotated = with_nodes(G, result)
    for analysis in analyses:
        if not isinstance(analysis, Analysis):
            raise TypeError(text("annotate.error.analysis", kind=type(analysis).__name__))
        annotated = annotated.plus(analysis)
    if names is not None:
        annotated = replace(annotated, names=_names(annotated.names, names))
    if symbols is not None:
        table = attribute_values(G, symbols) if isinstance(symbols, str) else dict(symbols.items())
        found = _symbols(G, table)
        if table and not found:
            nodes, ids = listing(list(G)[:3]), listing(list(table)[:3])
            raise ValueError(text("annotate.error.symbols", nodes=nodes, ids=ids))
        removed = _symbols(annotated.network.provenance.removed, table)
        annotated = replace(
            annotated,
            symbols={**annotated.symbols, **found},
            removed_symbols={**annotated.removed_symbols, **removed},
        )
    return annotated


def _names(old: Sequence[str], given: Iterable[str] | Mapping[int, str]) -> tuple[str, ...]:
    if not isinstance(given, Mapping):
        given = dict(enumerate([given] if isinstance(given, str) else given, 1))
        if len(given) != len(old):
            raise ValueError(text("annotate.error.names", names=len(given), count=len(old)))
    for number in given.keys() - range(1, len(old) + 1):
        raise ValueError(text("annotate.error.number", number=number, count=len(old)))
    names = (given.get(number, name) for number, name in enumerate(old, 1))
    return tuple("" if is_blank(name) else str(name) for name in names)


def _symbols(nodes: Iterable[Node], table: Mapping[Any, object]) -> dict[Node, str]:
    # A file gives every id as text, also where the graph's nodes are numbers.
    pairs = ((node, table.get(node, table.get(str(node)))) for node in nodes)
    return {node: str(symbol) for node, symbol in pairs if not is_blank(symbol)}
