"""Which of the filters make sense for a network."""

from dataclasses import dataclass

import networkx as nx
import numpy as np

from ..core.network import Floats, Graph
from ..messages import text
from ..reading.edge_columns import edge_types


@dataclass(frozen=True)
class EdgeFacts:
    """What the controls for `filter_network` need to know.

    Attributes:
        types: Each type of edge by its label, if there are several.
        weights: The values that a threshold is compared with.
        weighted: Whether those differ.
        signed: Whether any weight is negative.
        loops: Whether there are self-loops.
    """

    types: dict[str, str]
    weights: Floats
    weighted: bool
    signed: bool
    loops: bool


def edge_weights(G: Graph) -> Floats:
    """The weight of each edge, or 1 where it has none."""
    return np.fromiter((w for _, _, w in G.edges(data="weight", default=1)), np.float64)


def edge_facts(G: Graph, *, negative: str = "drop") -> EdgeFacts:
    """The facts of a network that is to be filtered with this value of `negative`."""
    every = edge_weights(G)
    weights = np.abs(every) if negative == "keep" else every[every > 0]
    counts = edge_types(G)
    types = {text("form.type", name=name, count=count): name for name, count in counts.items()}
    return EdgeFacts(
        types=types if len(types) > 1 else {},
        weights=weights,
        weighted=bool(len(weights) and np.ptp(weights)),
        signed=bool((every < 0).any()),
        loops=nx.number_of_selfloops(G) > 0,
    )
