"""Default Kernighan–Lin beside the best of ten runs of METIS, on one core.

Both sides convert the networkx graph. Files of real networks join the generated ones if they are
named on the command line or, separated as in PATH, in COMMUNITYLAB_BENCH_CUTS.
"""

import contextlib
import io
import math
import os
import random
import sys
import time
from pathlib import Path
from statistics import geometric_mean

import networkx as nx
import pymetis
from report import row

import communitylab as cl
from communitylab.core.network import Network


def circuit(n):
    """Gates in nested blocks, mostly wired inside small ones, and a few nets that go everywhere."""
    rng, G = random.Random(1), nx.empty_graph(n)
    for gate in range(n):
        for _ in range(rng.choice([1, 2, 2, 3])):
            if (other := gate ^ rng.randrange(1, 2 << int(rng.expovariate(0.4)))) < n:
                G.add_edge(gate, other)
    for net in rng.sample(range(n), 8):
        G.add_edges_from((net, gate) for gate in rng.sample(range(n), n // 50) if gate != net)
    return G


def power_grid(n):
    """The shortest lines that connect scattered stations, and a third as many short ones again."""
    near = nx.random_geometric_graph(n, math.sqrt(3.5 / n), seed=1)
    for u, v, line in near.edges(data=True):
        line["weight"] = math.dist(near.nodes[u]["pos"], near.nodes[v]["pos"])
    spare = random.Random(1).sample(list(near.edges), n // 3)
    return nx.Graph([*nx.minimum_spanning_tree(near).edges, *spare])


def tree_with_shortcuts(n):
    return nx.compose(nx.random_labeled_tree(n, seed=1), nx.gnm_random_graph(n, n // 30, seed=1))


def read(path):
    with contextlib.redirect_stdout(io.StringIO()):
        return cl.read_network(path)


GRAPHS = {
    "square mesh": lambda: nx.grid_2d_graph(100, 130),
    "triangular mesh": lambda: nx.triangular_lattice_graph(100, 98),
    "cubic mesh": lambda: nx.grid_graph([20, 20, 25]),
    "irregular mesh": lambda: nx.random_geometric_graph(5000, 0.025, seed=1),
    "circuit": lambda: circuit(8000),
    "power grid": lambda: power_grid(5000),
    "large power grid": lambda: power_grid(20_000),
    "tree with shortcuts": lambda: tree_with_shortcuts(10_000),
    "scale-free": lambda: nx.barabasi_albert_graph(10_000, 3, seed=1),
    "clustered scale-free": lambda: nx.powerlaw_cluster_graph(5000, 4, 0.5, seed=1),
}


def ours(G):
    return cl.kernighan_lin(G, weight=None, workers=1).cut


def metis(G):
    network = Network.from_graph(G, weight=None)
    adjacency = pymetis.CSRAdjacency(network.starts, network.neighbours)
    options = (pymetis.Options(ufactor=1, seed=seed) for seed in range(10))
    return min(pymetis.part_graph(2, adjacency, options=each).edge_cuts for each in options)


def compare(name, G):
    """Print the row of one graph, and give the ratios of the cuts and of the times."""
    cuts, seconds = {}, {ours: math.inf, metis: math.inf}
    for method in [ours, metis] * 5:
        started = time.process_time()
        cuts[method] = method(G)
        seconds[method] = min(seconds[method], time.process_time() - started)
    cut_ratio, time_ratio = max(cuts[ours], 1) / max(cuts[metis], 1), seconds[ours] / seconds[metis]
    row(
        f"{name}, {G.number_of_edges():,} edges",
        ours=f"{seconds[ours]:.3f} s, cut {cuts[ours]:,.0f}",
        theirs=f"{seconds[metis]:.3f} s, cut {cuts[metis]:,}",
        ratio=time_ratio,
        target="cut <= 1.2x, time <= 3x",
        met=cut_ratio <= 1.2 and time_ratio <= 3,
    )
    return cut_ratio, time_ratio


paths = [*sys.argv[1:], *os.environ.get("COMMUNITYLAB_BENCH_CUTS", "").split(os.pathsep)]
ratios = [
    compare(name, nx.convert_node_labels_to_integers(make())) for name, make in GRAPHS.items()
]
ratios += [compare(Path(path).name, read(path)) for path in paths if path]
cut_ratio, time_ratio = map(geometric_mean, zip(*ratios, strict=True))
row(
    "geometric mean",
    ours=f"cuts {cut_ratio:.2f}x",
    ratio=time_ratio,
    target="cuts <= 1x",
    met=cut_ratio <= 1,
)
