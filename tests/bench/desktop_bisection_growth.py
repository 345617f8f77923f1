"""What ten times the edges cost Kernighan–Lin, on one core: up to two million, and in hard shapes.

Each case is a process of its own, whose peak memory counts from when the graph is there.
"""

import gc
import math
import multiprocessing
import resource
import time
from functools import partial

import networkx as nx
from report import row

import communitylab as cl


def with_hubs(G, hubs):
    n = len(G)
    G.add_edges_from(((n + hub, node) for hub in range(hubs) for node in range(n)), weight=50)
    return G


# Each takes a number of edges.
LARGE = {
    "mesh": lambda m: nx.grid_2d_graph(math.isqrt(m // 2), math.isqrt(m // 2)),
    "scale-free": lambda m: nx.barabasi_albert_graph(m // 5, 5, seed=1),
}
SHAPES = {
    "star": nx.star_graph,
    "wheel": lambda m: nx.wheel_graph(m // 2 + 1),
    "clique": lambda m: nx.complete_graph(math.isqrt(2 * m)),
    "three cliques": lambda m: nx.caveman_graph(3, math.isqrt(2 * m // 3)),
    "20 heavy hubs": lambda m: with_hubs(nx.cycle_graph(m // 21), 20),
    "many components": lambda m: nx.caveman_graph(m // 3, 3),
}
METHODS = {
    "kernighan_lin": partial(cl.kernighan_lin, workers=1),
    "size_sweep, 4 steps": partial(cl.size_sweep, steps=4, restarts=1, workers=1),
}


def measure(method, shape, edges):
    G = (LARGE | SHAPES)[shape](edges)
    METHODS[method](nx.path_graph(4))  # loads the kernels
    gc.collect()
    memory, started = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss, time.process_time()
    METHODS[method](G)
    seconds = time.process_time() - started
    return seconds, max(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - memory, 1) / 1024


def grow(method, shape, edges):
    with multiprocessing.Pool(1, maxtasksperchild=1) as pool:
        small, large = (pool.apply(measure, (method, shape, m)) for m in (edges // 10, edges))
    slower, larger = large[0] / small[0], large[1] / small[1]
    row(
        f"{method}, {shape}, {edges:,} edges against a tenth",
        ours=f"{large[0]:.1f} s, {large[1]:.0f} MB ({larger:.1f}x)",
        theirs=f"{small[0]:.2f} s, {small[1]:.0f} MB",
        ratio=slower,
        target="time <= 20x, memory <= 12x",
        met=slower <= 20 and larger <= 12,
    )


if __name__ == "__main__":
    for method in METHODS:
        for shape in LARGE:
            grow(method, shape, 2_000_000)
    for shape in SHAPES:
        grow("kernighan_lin", shape, 500_000)
