"""A network's size, weights and components, in a sentence or two."""

import sys

import networkx as nx
import numpy as np

from ..core.checks import check_weight_attribute
from ..core.network import Floats, Graph
from ..core.results import counted
from ..messages import text


def describe(G: Graph, *, weight: str = "weight") -> str:
    """A network's nodes, edges, weights and connected components, in words.

    Example:
        >>> cl.describe(cl.datasets.karate())
        '34 nodes, 78 edges, unweighted, connected.'
    """
    check_weight_attribute(G, weight)
    return summary(G, np.fromiter((w for _, _, w in G.edges(data=weight, default=1)), np.float64))


def summary(G: Graph, weights: Floats) -> str:
    """The same, where the weights of the edges are at hand."""
    loops = nx.number_of_selfloops(G)
    edges = counted("describe.edges", len(weights) - loops)
    if loops:
        edges = text("describe.with_loops", edges=edges, loops=counted("describe.loops", loops))
    spread = text("describe.unweighted")
    if (weights != 1).any():
        kind = "describe.weights" if np.ptp(weights) else "describe.one_weight"
        spread = text(kind, low=weights.min(), high=weights.max())
    undirected = G.to_undirected(as_view=True) if G.is_directed() else G
    sizes = [len(component) for component in nx.connected_components(undirected)]
    parts = text("describe.connected")
    if len(sizes) != 1:
        parts = text("describe.components", count=len(sizes), largest=max(sizes, default=0))
    nodes = counted("describe.nodes", len(G))
    lines = [text("describe.network", nodes=nodes, edges=edges, weights=spread, parts=parts)]
    if isolated := sizes.count(1):
        lines.append(text("describe.isolated", nodes=counted("describe.nodes", isolated)))
    if negative := int((weights < 0).sum()):
        lines.append(text("describe.negative", edges=counted("describe.edges", negative)))
    return "\n".join(lines)


def announce(report: str) -> None:
    """Print a report. A terminal that cannot show one of its names must not cost the graph."""
    encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
    print(report.encode(encoding, "replace").decode(encoding))
