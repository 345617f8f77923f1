"""Drawings of a network and its communities that stay readable from tens of nodes to 20,000."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING

from ..core.annotation import Divided
from ..core.checks import whole_number
from ..core.network import Graph, Node
from ..messages import text
from .scene import Scene, network_to_draw

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure


def draw(
    G: Graph,
    communities: Divided,
    *,
    agreement: Mapping[Node, float] | None = None,
    labels: Iterable[Node] | Mapping[Node, str] | None = None,
    hubs: int | None = None,
    names: Sequence[str] | None = None,
    colors: Iterable[int] | None = None,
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
    Edges of negative weight are dotted and red, and play no part in the layout. Nodes that are
    in no community with others are grey, and count as one group. Components under a tenth the
    size of the largest are set in rows below it. Names never overlap, so one that finds no room
    is left out.

    The layout pulls each community together, so a drawing shows a partition and is no evidence
    for it: even a random partition looks grouped.

    Args:
        G: A networkx graph. Directions and self-loops are not drawn.
        communities: A result, or sets of nodes with every node in exactly one.
        agreement: Each node's agreement, by default that of a consensus. Nodes below 0.8 are
            faded, the more the lower it is.
        labels: Nodes to name besides the hubs, or a dict from such nodes to the text to show.
        hubs: How many well-linked nodes to name. By default up to 24, and in a network of up to
            120 nodes, all.
        names: What to call each community. By default its number, and any name from `annotate`.
        colors: Each community's place in the palette, such as a row of a comparison's `colors`.
        title: A title above the drawing.
        pos: An (x, y) for each node, such as `layout` gives, in place of a new layout.
        max_edges: The most edges to draw, taking each node's heaviest first. By default 7 for
            each node, within 400 and 30,000. The drawing says when some are left out.
        weight: The edge attribute that holds weights, or None to count every edge as 1.
        seed: The seed of the layout. The same seed gives the same picture.
        ax: The axes to draw in. By default there is a new figure.

    Example:
        >>> G = cl.datasets.karate()
        >>> figure = cl.draw(G, cl.kernighan_lin(G))
        >>> figure.get_label()
        'A network of 34 nodes and 78 edges, coloured by its 2 communities'

    References:
        Walshaw (2003), A multilevel algorithm for force-directed graph drawing,
        *Journal of Graph Algorithms and Applications* 7, 253–285.
    """
    from .figures.picture import draw_network

    scene = Scene.of(network_to_draw(G, weight), communities, names, colors)
    return draw_network(
        ax,
        scene,
        agreement=scene.agreement(agreement),
        asked=_checked_labels(scene, labels),
        hubs=None if hubs is None else whole_number("hubs", hubs, least=0),
        max_edges=None if max_edges is None else whole_number("max_edges", max_edges, least=0),
        points=scene.points(pos, seed),
        title=title,
    )


def draw_overview(
    G: Graph,
    communities: Divided,
    *,
    names: Sequence[str] | None = None,
    colors: Iterable[int] | None = None,
    title: str = "",
    weight: str | None = "weight",
    seed: int = 0,
    ax: Axes | None = None,
) -> Figure:
    """Draw one disc for each community, in the colour and place that `draw` gives it.

    A disc's area is the community's size, and a line's width is the positive weight between
    two communities. The larger communities show their best-linked node. Nodes that are in no
    community with others make one grey disc.

    Args:
        G: A networkx graph.
        communities: A result, or sets of nodes with every node in exactly one.
        names: What to call each community. By default its number, and any name from `annotate`.
        colors: Each community's place in the palette, such as a row of a comparison's `colors`.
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

    scene = Scene.of(network_to_draw(G, weight), communities, names, colors)
    return draw_communities(ax, scene, scene.points(None, seed), title=title)


def layout(
    G: Graph,
    communities: Divided,
    *,
    weight: str | None = "weight",
    seed: int = 0,
) -> dict[Node, tuple[float, float]]:
    """The (x, y) that `draw` gives each node. Pass it as `pos` to compare two partitions.

    Args:
        G: A networkx graph.
        communities: A result, or sets of nodes with every node in exactly one.
        weight: The edge attribute that holds weights, or None to count every edge as 1.
        seed: The seed of the layout.

    Example:
        >>> pos = cl.layout(nx.barbell_graph(3, 0), [{0, 1, 2}, {3, 4, 5}])
        >>> sorted(pos)
        [0, 1, 2, 3, 4, 5]
    """
    network = network_to_draw(G, weight)
    points = Scene.of(network, communities).points(None, seed).tolist()
    return {node: (z.real, z.imag) for node, z in zip(network.nodes, points, strict=True)}


def _checked_labels(
    scene: Scene, labels: Iterable[Node] | Mapping[Node, str] | None
) -> dict[int, object]:
    nodes = [] if labels is None else [labels] if isinstance(labels, str) else labels
    asked = {}
    for node in nodes:
        if (place := scene.annotated.network.index.get(node)) is None:
            raise ValueError(text("draw.error.label", node=node))
        asked[place] = labels[node] if isinstance(labels, Mapping) else scene.network.nodes[place]
    return asked
