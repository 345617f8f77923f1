"""What ten times the edges cost each public function, on one core, up to two million.

Each call has a forked process of its own. Where kernels do the work, memory is the growth of its
peak resident size. Elsewhere that is too coarse for the smaller graph, so a second call is traced.
Names on the command line choose among the functions and shapes.
"""

import gc
import math
import multiprocessing
import resource
import sys
import tempfile
import time
import tracemalloc
from pathlib import Path

import matplotlib.pyplot as plt
import networkx as nx
import numpy as np
from networks import planted, weighted
from report import row

import communitylab as cl


def common_calls(edges, folder):
    """The calls that run in kernels, and those that do not."""
    G, n = weighted(planted(edges // 10)), edges // 10
    result, finer = (cl.leiden(G, runs=2, resolution=gamma) for gamma in (1, n))
    rng = np.random.default_rng(0)
    sets = {name: set(rng.integers(n, size=50).tolist()) for name in range(n // 10)}
    nx.write_weighted_edgelist(G, folder / "edges.txt")
    one = {"runs": 4, "workers": 1}
    return {
        "louvain": lambda: cl.louvain(G, **one),
        "leiden": lambda: cl.leiden(G, **one),
        "consensus": lambda: str(cl.consensus(G, **one)),
        "resolution_scan": lambda: str(cl.resolution_scan(G, [1, 30], **one)),
        "null_model": lambda: cl.null_model(G),
        "kernighan_lin": lambda: cl.kernighan_lin(G, restarts=2, workers=1),
        "size_sweep": lambda: cl.size_sweep(G, steps=2, restarts=1, workers=1),
        "assess": lambda: cl.assess(G, result, trials=2, **one),
        "layout": lambda: cl.layout(G, result),
        "draw": lambda: cl.save_figure(cl.draw(G, result), folder / "a.png"),
        "draw_overview": lambda: cl.draw_overview(G, result),
        "explore": lambda: cl.explore(G, result)._repr_blocks_(still=False),
        "read_network": lambda: cl.read_network(folder / "edges.txt", quiet=True),
        "filter_network": lambda: cl.filter_network(G, strongest=0.5, quiet=True),
    }, {
        "modularity": lambda: cl.modularity(G, result.communities),
        "describe": lambda: cl.describe(G),
        "roles": lambda: cl.roles(G, result),
        "enrich": lambda: cl.enrich(G, result, sets),
        "compare": lambda: cl.compare(result, finer),
        "ari": lambda: cl.ari(result, finer),
        "nmi": lambda: cl.nmi(result, finer),
        "draw_matrix": lambda: plt.close(cl.draw_matrix(G, result)),
        "node_table": lambda: cl.node_table(G, result),
        "community_table": lambda: cl.community_table(G, result),
        "write_table, CSV": lambda: cl.write_table(G, result, folder / "a.csv"),
        "write_table, xlsx": lambda: cl.write_table(G, result, folder / "a.xlsx"),
        "write_graphml": lambda: cl.write_graphml(G, result, folder / "a.graphml"),
        "methods_paragraph": lambda: cl.methods_paragraph(G, result),
    }


def with_hubs(G, hubs):
    n = len(G)
    G.add_edges_from(((n + hub, node) for hub in range(hubs) for node in range(n)), weight=50)
    return G


SHAPES = {
    "mesh": lambda m: nx.grid_2d_graph(math.isqrt(m // 2), math.isqrt(m // 2)),
    "scale-free": lambda m: nx.barabasi_albert_graph(m // 5, 5, seed=1),
    "star": nx.star_graph,
    "clique": lambda m: nx.complete_graph(math.isqrt(2 * m)),
    "20 heavy hubs": lambda m: with_hubs(nx.cycle_graph(m // 21), 20),
    "many components": lambda m: nx.caveman_graph(m // 3, 3),
}


def calls_on_shape(shape):
    def calls(edges, folder):
        G = SHAPES[shape](edges)
        return {
            f"consensus, {shape}": lambda: cl.consensus(G, runs=4, workers=1),
            f"kernighan_lin, {shape}": lambda: cl.kernighan_lin(G, restarts=4, workers=1),
        }, {}

    return calls


def measure(call, traced, answers):
    memory, started = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss, time.process_time()
    call()
    seconds = time.process_time() - started
    peak = (resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - memory) * 1024
    if traced:
        tracemalloc.start()
        call()
        peak = tracemalloc.get_traced_memory()[1]
    answers.put((seconds, max(peak, 1) / 1e6))


def costs(make_calls, edges, folder, wanted):
    forking, found = multiprocessing.get_context("fork"), {}
    answers = forking.SimpleQueue()
    groups = make_calls(edges, folder)
    gc.collect()
    for traced, calls in enumerate(groups):
        for name in filter(wanted, calls):
            child = forking.Process(target=measure, args=(calls[name], traced, answers))
            child.start()
            child.join()
            assert child.exitcode == 0, name
            found[name] = answers.get()
    return found


def grow(make_calls, edges, wanted):
    with tempfile.TemporaryDirectory() as folder:
        # Here, so that the children find everything imported and compiled.
        calls = {
            name: call for group in make_calls(3000, Path(folder)) for name, call in group.items()
        }
        if not [calls[name]() for name in filter(wanted, calls)]:
            return
        smaller, larger = (costs(make_calls, m, Path(folder), wanted) for m in (edges // 10, edges))
    for name, (seconds, memory) in larger.items():
        slower, heavier = seconds / smaller[name][0], memory / smaller[name][1]
        row(
            f"{name}, {edges:,} edges against a tenth",
            ours=f"{seconds:.1f} s, {memory:.0f} MB ({heavier:.1f}x)",
            theirs=f"{smaller[name][0]:.2f} s, {smaller[name][1]:.0f} MB",
            ratio=slower,
            target="time <= 20x, memory <= 12x",
            met=slower <= 20 and heavier <= 12,
        )


def is_asked_for(name):
    return not sys.argv[1:] or name in sys.argv[1:] or name.rpartition(", ")[2] in sys.argv[1:]


if __name__ == "__main__":
    plt.switch_backend("agg")
    grow(common_calls, 2_000_000, is_asked_for)
    for shape in SHAPES:
        grow(calls_on_shape(shape), 1_000_000, is_asked_for)
