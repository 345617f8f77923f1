"""Thresholding a network, and keeping its largest component."""

import math
from itertools import compress

import networkx as nx
import numpy as np

from ..core.network import Graph, sorted_nodes
from ..core.provenance import Provenance, Step
from ..core.results import counted
from ..messages import text
from .description import announce, describe, edge_weights


def filter_network(
    G: Graph,
    *,
    threshold: float = 0,
    strongest: float = 1,
    largest_component: bool = False,
    weight: str = "weight",
    quiet: bool = False,
) -> Graph:
    """A copy of a network without its weak edges, with a printed account of what was dropped.

    Edges of negative or zero weight always go, because modularity has no place for them.

    Args:
        G: A networkx graph. It is not changed.
        threshold: Keep edges of at least this weight. An edge without a weight counts as 1.
        strongest: Keep this share of the positive edges, strongest first, and any that tie with
            the last of them. With a threshold too, an edge must pass both.
        largest_component: Then keep only the connected component with the most nodes.
        weight: The edge attribute that holds weights.
        quiet: Print nothing.

    Returns:
        A graph of the same type, with the same attributes. It remembers how it was filtered,
        for `methods_paragraph`.

    Example:
        >>> G = nx.Graph()
        >>> G.add_weighted_edges_from([("a", "b", 0.9), ("b", "c", 0.2), ("a", "c", -0.5)])
        >>> H = cl.filter_network(G, threshold=0.3, largest_component=True)
        Dropped 1 edge of negative weight.
        Dropped 1 edge of weight below 0.3.
        Dropped 1 node outside the largest component.
        2 nodes, 1 edge, every weight 0.9, connected.
    """
    if not 0 < strongest <= 1:
        raise ValueError(text("filter.bad_share", value=strongest))
    edges = G.edges(keys=True, data=True) if G.is_multigraph() else G.edges(data=True)  # type: ignore[call-overload]
    weights = edge_weights(G, weight)
    if np.isnan(weights).any():
        u, v, *_ = next(compress(edges, np.isnan(weights).tolist()))
        raise ValueError(text("error.weight_not_number", u=u, v=v, value=math.nan))
    positive = weights[weights > 0]
    share_decides = False
    if strongest < 1 and len(positive):
        count = max(1, round(strongest * len(positive)))
        weakest = float(np.partition(positive, -count)[-count])
        share_decides, threshold = weakest > threshold, max(threshold, weakest)
    keep = (weights > 0) & (weights >= threshold)
    if len(positive) and not keep.any():
        raise ValueError(text("filter.nothing_left", threshold=threshold, high=positive.max()))

    dropped = {
        "negative": int((weights < 0).sum()),
        "zero": int((weights == 0).sum()),
        "weak": len(positive) - int(keep.sum()),
    }
    lines = [
        text(f"filter.{kind}", edges=counted("describe.edges", count), threshold=threshold)
        for kind, count in dropped.items()
        if count
    ]
    H: Graph = G.__class__()
    H.graph.update(G.graph)
    H.add_nodes_from(G.nodes(data=True))
    H.add_edges_from(compress(edges, keep.tolist()))
    steps = [Step("negative_dropped", dropped["negative"])] if dropped["negative"] else []
    if dropped["weak"]:
        steps.append(Step("threshold", float(threshold)))
        if share_decides:
            steps.append(Step("strongest", 100 * strongest))
    if largest_component and (outside := _outside_largest_component(H)):
        H.remove_nodes_from(outside)
        steps.append(Step("largest_component"))
        lines.append(text("filter.outside", nodes=counted("describe.nodes", len(outside))))
    Provenance.of(G).then(*steps).record_on(H)
    if not quiet:
        announce("\n".join([*(lines or [text("filter.nothing")]), describe(H, weight=weight)]))
    return H


def _outside_largest_component(G: Graph) -> list[object]:
    """Of equally large components, the one with the first node in sorted order stays."""
    undirected = G.to_undirected(as_view=True) if G.is_directed() else G
    components = list(nx.connected_components(undirected))
    size = max(map(len, components), default=0)
    candidates = [component for component in components if len(component) == size]
    first = sorted_nodes(node for component in candidates for node in component)[:1]
    return [node for component in components if first[0] not in component for node in component]
