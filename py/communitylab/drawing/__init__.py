"""Drawings of a network and its communities that stay readable from tens of nodes to 20,000."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING

import numpy as np

from ..core.checks import whole_number
from ..core.network import Floats, Graph, Ints, Network, Node
from ..core.partitions import member_lists, to_labels
from ..messages import text
from . import style

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

    from .geometry.forces import Points


def draw(
    G: Graph,
    communities: Iterable[Iterable[Node]],
    *,
    agreement: Mapping[Node, float] | None = None,
    labels: Iterable[Node] | Mapping[Node, str] | None = None,
    hubs: int | None = None,
    names: Sequence[str] | None = None,
    title: str = "",
    pos: Mapping[Node, Sequence[float]] | None = None,
    max_edges: int | None = None,
    weight: str | None = "weight",
    seed: int = 0,
    ax: Axes | None = None,
) -> Figure:
    """Draw a network with its nodes grouped and coloured by community.

    Nodes with more neighbours are larger, and heavier edges are wider. Edges inside a community
    have its colour. Those between communities are dark grey, and dashed when they are few.
    Components under a tenth the size of the largest are set in rows below it. Names never
    overlap, so one that finds no room is left out.

    The layout pulls each community together, so a drawing shows a partition and is no evidence
    for it: even a random partition looks grouped.

    Args:
        G: A networkx graph. Directions and self-loops are not drawn.
        communities: Sets of nodes, with every node in exactly one. Their order decides colours.
        agreement: Each node's agreement, as `consensus` gives it. Nodes below 0.8 are faded,
            the more the lower it is.
        labels: Nodes to name besides the hubs, or a dict from such nodes to the text to show.
        hubs: How many well-linked nodes to name. By default up to 24, and in a network of up to
            120 nodes, all.
        names: What to call each community. By default they are numbered from 1.
        title: A title above the drawing.
        pos: An (x, y) for each node, such as `layout` gives, in place of a new layout.
        max_edges: The most edges to draw, taking each node's heaviest first. By default 7 for
            each node, within 400 and 30,000. The drawing says when some are left out.
        weight: The edge attribute that holds weights, or None to count every edge as 1.
        seed: The seed of the layout. The same seed gives the same picture.
        ax: The axes to draw in. By default there is a new figure.

    Example:
        >>> G = cl.datasets.karate()
        >>> figure = cl.draw(G, cl.kernighan_lin(G).communities)
        >>> figure.get_label()
        'A network of 34 nodes and 78 edges, coloured by its 2 communities'

    References:
        Walshaw (2003), A multilevel algorithm for force-directed graph drawing,
        *Journal of Graph Algorithms and Applications* 7, 253–285.
    """
    from .figures.picture import draw_network

    network, membership, names = _checked(G, communities, names, weight)
    ax = draw_network(
        ax,
        network,
        membership,
        names=names,
        agreement=_checked_agreement(network, agreement),
        asked=_checked_labels(network, labels),
        hubs=None if hubs is None else whole_number("hubs", hubs, least=0),
        max_edges=None if max_edges is None else whole_number("max_edges", max_edges, least=0),
        points=_lay_out(network, membership, seed) if pos is None else _given(network, pos),
        title=title,
    )
    described = text("draw.alt", nodes=len(network), edges=network.n_edges, count=len(names))
    return style.finish(ax, description=described)


def draw_overview(
    G: Graph,
    communities: Iterable[Iterable[Node]],
    *,
    names: Sequence[str] | None = None,
    title: str = "",
    weight: str | None = "weight",
    seed: int = 0,
    ax: Axes | None = None,
) -> Figure:
    """Draw one disc for each community, in the colour and place that `draw` gives it.

    A disc's area is the community's size, and a line's width is the weight of all edges between
    two communities. The larger communities show their best-linked node. Communities that lie
    wholly in small components are counted below the drawing.

    Args:
        G: A networkx graph.
        communities: Sets of nodes, with every node in exactly one.
        names: What to call each community. By default they are numbered from 1.
        title: A title above the drawing.
        weight: The edge attribute that holds weights, or None to count every edge as 1.
        seed: The seed of the layout.
        ax: The axes to draw in. By default there is a new figure.

    Example:
        >>> G = nx.ring_of_cliques(6, 5)
        >>> cliques = [range(first, first + 5) for first in range(0, 30, 5)]
        >>> cl.draw_overview(G, cliques).get_label()
        'An overview of 6 communities and the links between them'
    """
    from .figures.overview import draw_communities

    network, membership, names = _checked(G, communities, names, weight)
    points = _lay_out(network, membership, seed)
    ax = draw_communities(ax, network, membership, points, names=names, title=title)
    return style.finish(ax, description=text("overview.alt", count=len(names)))


def layout(
    G: Graph,
    communities: Iterable[Iterable[Node]],
    *,
    weight: str | None = "weight",
    seed: int = 0,
) -> dict[Node, tuple[float, float]]:
    """The (x, y) that `draw` gives each node. Pass it as `pos` to compare two partitions.

    Args:
        G: A networkx graph.
        communities: Sets of nodes, with every node in exactly one.
        weight: The edge attribute that holds weights, or None to count every edge as 1.
        seed: The seed of the layout.

    Example:
        >>> pos = cl.layout(nx.barbell_graph(3, 0), [{0, 1, 2}, {3, 4, 5}])
        >>> sorted(pos)
        [0, 1, 2, 3, 4, 5]
    """
    network, membership, _ = _checked(G, communities, None, weight)
    points = _lay_out(network, membership, seed).tolist()
    return {node: (z.real, z.imag) for node, z in zip(network.nodes, points, strict=True)}


def _lay_out(network: Network, membership: Ints, seed: int) -> Points:
    from .geometry.placement import lay_out

    return lay_out(network, membership, whole_number("seed", seed, least=0))


def _checked(
    G: Graph,
    communities: Iterable[Iterable[Node]],
    names: Sequence[str] | None,
    weight: str | None,
) -> tuple[Network, Ints, list[str]]:
    network = Network.from_graph(G, weight=weight)
    if not len(network):
        raise ValueError(text("draw.error.empty"))
    communities = member_lists(communities)
    if names is None:
        names = [str(number) for number in range(1, len(communities) + 1)]
    elif len(names) != len(communities):
        raise ValueError(text("draw.error.names", names=len(names), count=len(communities)))
    return network, to_labels(network.nodes, communities), list(names)


def _for_each_node(network: Network, option: str, values: Mapping[Node, object]) -> Floats:
    for node in network.nodes:
        if node not in values:
            raise ValueError(text("draw.error.no_value", option=option, node=node))
    numbers = np.array([values[node] for node in network.nodes], dtype=float)
    if not np.isfinite(numbers).all():
        node = network.nodes[np.argwhere(~np.isfinite(numbers))[0, 0]]
        raise ValueError(text("draw.error.no_value", option=option, node=node))
    return numbers


def _checked_agreement(network: Network, agreement: Mapping[Node, float] | None) -> Floats:
    if agreement is None:
        return np.ones(len(network))
    return _for_each_node(network, "agreement", agreement)


def _checked_labels(
    network: Network, labels: Iterable[Node] | Mapping[Node, str] | None
) -> dict[int, object]:
    if not isinstance(labels, Mapping):
        nodes = [] if labels is None else [labels] if isinstance(labels, str) else labels
        labels = {node: node for node in nodes}
    for node in labels:
        if node not in network.index:
            raise ValueError(text("draw.error.label", node=node))
    return {network.index[node]: name for node, name in labels.items()}


def _given(network: Network, pos: Mapping[Node, Sequence[float]]) -> Points:
    """The positions in layout units, which the sizes of nodes are measured in."""
    from .geometry.placement import to_layout_units

    coordinates = _for_each_node(network, "pos", pos)
    return to_layout_units(coordinates[:, 0] + 1j * coordinates[:, 1])
