"""The weight matrix, sorted by community."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from ..core.annotation import Divided
from ..core.network import Graph, sum_by
from ..messages import text
from .subject import weight_of, with_edges

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure


def draw_matrix(
    G: Graph,
    result: Divided,
    *,
    title: str = "",
    weight: str | None = "auto",
    ax: Axes | None = None,
) -> Figure:
    """Draw the weight matrix with its rows and columns sorted by community.

    Communities are blocks on the diagonal, and within each the nodes with most weight inside it
    come first. Negative weights are blue and positive ones red. Every edge is drawn: in a network
    of over 500 nodes a cell stands for several pairs, and shows their mean.

    Args:
        G: A graph with the result's nodes. Its edges may differ from those that were divided.
        result: A result, or sets of nodes. Names and symbols from `annotate` are shown.
        title: A title above the drawing.
        weight: The edge attribute that holds weights, or None to count every edge as 1. By
            default the one that the result was found with.
        ax: The axes to draw in. By default there is a new figure.

    Example:
        >>> G = cl.datasets.karate()
        >>> cl.draw_matrix(G, cl.kernighan_lin(G)).get_label()
        'The weight matrix of 34 nodes, sorted into 2 communities'
    """
    from ..drawing.figures.matrix import plot_matrix

    subject = with_edges(G, result, weight_of(result, weight))
    network, labels = subject.network, subject.labels
    if not len(network):
        raise ValueError(text("draw.error.empty"))
    is_inside = labels[network.sources] == labels[network.neighbours]
    inside = sum_by(network.sources, network.weights * is_inside, len(network))
    order = np.lexsort((-inside, labels, subject.alone[labels]))
    nodes = [subject._shown(network.nodes[node]) for node in order.tolist()]
    return plot_matrix(ax, network, order, subject._grouped_labels, subject.titles, nodes, title)
