"""Zachary's karate club."""

from __future__ import annotations

import networkx as nx

from ..core.network import Graph
from ..core.provenance import Provenance, Step


def karate() -> Graph:
    """Friendships among the 34 members of a karate club that later split in two.

    The 78 edges have no weights. The node attribute `club` is the side that a member took:
    `"Mr. Hi"` (the instructor, node 0) or `"Officer"` (the president, node 33).

    Example:
        >>> G = cl.datasets.karate()
        >>> len(G), G.number_of_edges(), G.nodes[0]["club"]
        (34, 78, 'Mr. Hi')

    References:
        Zachary (1977), An information flow model for conflict and fission in small groups,
        *Journal of Anthropological Research* 33, 452–473.
    """
    weighted = nx.karate_club_graph()
    # Seeded networkx algorithms depend on the order of nodes and edges, so this order must stay.
    G: Graph = nx.Graph(weighted.edges())
    G.add_nodes_from(weighted.nodes(data=True))
    Provenance(reading=(Step("data.karate"),)).record_on(G)
    return G
