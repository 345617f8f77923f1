"""The networks that Louvain and Leiden are timed on.

Files of real networks join the generated ones if COMMUNITYLAB_BENCH_NETWORKS names them,
separated as in PATH.
"""

import gc
import os
import time
from pathlib import Path

import networkx as nx
import numpy as np

import communitylab as cl

FILES = [Path(p) for p in os.environ.get("COMMUNITYLAB_BENCH_NETWORKS", "").split(os.pathsep) if p]


def planted(nodes, mixing=0.3):
    """Communities of 100 nodes, with a mean degree of 20."""
    rng = np.random.default_rng(1)
    G = nx.empty_graph(nodes)
    while missing := 10 * nodes - G.number_of_edges():
        tails, anywhere = rng.integers(nodes, size=(2, missing))
        nearby = tails // 100 * 100 + rng.integers(100, size=missing)
        heads = np.where(rng.random(missing) < mixing, anywhere, nearby)
        G.add_edges_from(np.column_stack([tails, heads])[tails != heads].tolist())
    return G


def weighted(G):
    weights = np.random.default_rng(1).lognormal(size=G.number_of_edges()).tolist()
    nx.set_edge_attributes(G, dict(zip(G.edges, weights, strict=True)), "weight")
    return G


def protein_like():
    G = nx.powerlaw_cluster_graph(3000, 2, 0.4, seed=1)
    G.add_edges_from(nx.gnm_random_graph(3000, 1010, seed=1).edges)
    return G


GRAPHS = [
    ("planted", lambda: planted(500)),
    ("weighted planted", lambda: weighted(planted(500))),
    ("protein-like", protein_like),
    ("weighted caves", lambda: weighted(nx.relaxed_caveman_graph(110, 12, 0.2, seed=1))),
    ("planted", lambda: planted(1000)),
    ("two faint blocks", lambda: nx.planted_partition_graph(2, 500, 0.026, 0.014, seed=1)),
    ("all pairs, weighted", lambda: weighted(nx.complete_graph(150))),
    ("small world", lambda: nx.watts_strogatz_graph(4000, 10, 0.1, seed=1)),
    ("weighted planted", lambda: weighted(planted(5000))),
    ("planted", lambda: planted(20_000)),
]


def real(path):
    return cl.filter_network(cl.read_network(path, quiet=True), quiet=True)


def every_network():
    """Each network with its name and size."""
    for name, make in [*GRAPHS, *((path.name, lambda path=path: real(path)) for path in FILES)]:
        G = make()
        yield f"{name}, {G.number_of_edges():,} edges", G


def numbered_edges(G):
    """The edges between numbers from 0, with their weights, for a peer."""
    return list(nx.convert_node_labels_to_integers(G).edges(data="weight", default=1))


def timed(function, *args, **options):
    gc.collect()
    started = time.perf_counter()
    result = function(*args, **options)
    return time.perf_counter() - started, result
