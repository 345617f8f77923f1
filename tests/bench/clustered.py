"""A network of the kind that people draw."""

import networkx as nx
import numpy as np


def clustered(n, edges_per_node):
    """Communities of falling size with hubs, a fifth of the edges between them, and stray pairs."""
    rng = np.random.default_rng(1)
    linked = n - n // 25
    shares = 1 / np.arange(3, 43)
    groups = rng.choice(40, linked, p=shares / shares.sum())
    appeal = rng.pareto(2, linked) + 1
    communities = [np.flatnonzero(groups == group) for group in range(40)]
    G = nx.empty_graph(n)
    for members, share in [*((c, 0.8) for c in communities), (np.arange(linked), 0.2)]:
        count = int(share * edges_per_node * len(members))
        chances = appeal[members] / appeal[members].sum()
        G.add_edges_from(rng.choice(members, (count, 2), p=chances).tolist())
    pairs = [[node, node + 1] for node in range(linked, n, 2)]
    G.add_edges_from(pairs)
    return G, [members.tolist() for members in communities] + pairs
