"""The explorer: a network that can be searched and looked into, with all that is known of it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from ..analysis.subject import weight_of
from ..core.annotation import Divided
from ..core.checks import whole_number
from ..core.network import Floats, Graph, Node
from ..detection.scan import Scan
from ..drawing.geometry.edges import of_sign
from ..drawing.geometry.placement import lay_out
from ..drawing.scene import checked_positions, network_to_draw
from ..messages import text
from .content import attribute_data
from .explorer import Explorer
from .levels import Levels

__all__ = ["Explorer", "explore"]


def explore(
    G: Graph,
    result: Divided | Scan,
    *more: Divided,
    pos: Mapping[Node, Sequence[float]] | None = None,
    like: Explorer | None = None,
    title: str = "",
    weight: str | None = "auto",
    seed: int = 0,
) -> Explorer:
    """Look inside a network: zoom, search, and see each node and community beside a linked table.

    A node shows its neighbours, attributes and role, and where the runs put it. Given a scan, a
    flow diagram shows how communities split across its scales, and choosing a scale recolours the
    network. Given a comparison, it shows the same for the two results, and the nodes that moved.

    A cell shows the explorer if it is the last value, or with `display`. A desktop notebook shows
    the still drawing and the table.

    Args:
        G: A networkx graph. For a comparison, the graph of either result.
        result: A result, sets of nodes, a scan or a comparison.
        *more: What `assess`, `enrich` or `annotate` gave for that result, or for one of the scales
            or sides. With a scan it can also be a result of its own, which is set among the scales.
            The scale of the last one is shown first.
        pos: An (x, y) or (x, y, z) for each node, such as anatomical coordinates, in place of a
            layout.
        like: An earlier explorer. If it has the same nodes, they stay where they were, and
            communities keep the colours of their matches.
        title: A title above the explorer.
        weight: The edge attribute that holds weights, or None to count every edge as 1. By
            default the one that the result was found with.
        seed: The seed of the layout.

    Example:
        >>> G = cl.datasets.karate()
        >>> view = cl.explore(G, cl.kernighan_lin(G))
        >>> print(str(view).splitlines()[0])
        34 nodes and 78 edges in 2 communities.
    """
    if like is not None and not isinstance(like, Explorer):
        raise TypeError(text("explore.error.like", kind=type(like).__name__))
    found_by = next(iter([*result.scales, *more]), ()) if isinstance(result, Scan) else result
    levels = Levels.of(network_to_draw(G, weight_of(found_by, weight)), result, more)
    if like and like._levels.network.nodes != levels.network.nodes:
        like = None
    if like and not levels.comparison:
        levels = levels.colored_like(like._levels)
    if pos is not None:
        coordinates = checked_positions(levels.network, pos)
    elif like:
        coordinates = like._coordinates
    else:
        coordinates = _layout(levels, whole_number("seed", seed, least=0))
    return Explorer(str(title), levels, coordinates, attribute_data(G, levels.network))


def _layout(levels: Levels, seed: int) -> Floats:
    """One layout for all levels, which holds the communities of each together."""
    network = of_sign(levels.network, 1)
    if symbols := levels.symbols:
        network = replace(network, nodes=tuple(symbols.get(v) or v for v in network.nodes))
    # The level that is shown first counts for more, so that its communities stand apart.
    counts = [1 + (level is levels.shown) * (len(levels.each) // 2) for level in levels.each]
    partitions = np.repeat([level.layout_labels for level in levels.each], counts, axis=0)
    points = lay_out(network, partitions, seed)
    return np.column_stack([points.real, points.imag])
