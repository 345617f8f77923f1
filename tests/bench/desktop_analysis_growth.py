"""What ten times the edges cost the analyses and exports, on one core, up to two million."""

import tempfile
import time
import tracemalloc
from pathlib import Path

import matplotlib.pyplot as plt
import networkx as nx
import numpy as np
from report import row

import communitylab as cl


def costs(edges, folder):
    """Seconds and peak megabytes by function. Tracing is slow, so it gets a call of its own."""
    n, rng = edges // 10, np.random.default_rng(0)
    tails = rng.integers(n, size=edges)
    near = tails // 200 * 200 + rng.integers(200, size=edges)
    heads = np.where(rng.random(edges) < 0.8, near, rng.integers(n, size=edges))
    G = nx.Graph()
    G.add_weighted_edges_from(np.rec.fromarrays([tails, heads, rng.random(edges)]).tolist())
    result, finer = (cl.leiden(G, runs=2, resolution=gamma) for gamma in (1, 20))
    sets = {name: set(rng.integers(n, size=50).tolist()) for name in range(n // 10)}
    calls = {
        "assess, 2 trials": lambda: cl.assess(G, result, trials=2, runs=1, workers=1),
        "roles": lambda: cl.roles(G, result),
        "enrich": lambda: cl.enrich(G, result, sets),
        "compare": lambda: cl.compare(result, finer),
        "ari": lambda: cl.ari(result, finer),
        "draw_matrix": lambda: plt.close(cl.draw_matrix(G, result)),
        "node_table": lambda: cl.node_table(G, result),
        "write_table, CSV": lambda: cl.write_table(G, result, folder / "a.csv"),
        "write_table, xlsx": lambda: cl.write_table(G, result, folder / "a.xlsx"),
        "write_graphml": lambda: cl.write_graphml(G, result, folder / "a.graphml"),
        "methods_paragraph": lambda: cl.methods_paragraph(G, result),
    }
    found = {}
    for name, call in calls.items():
        started = time.process_time()
        call()
        seconds = time.process_time() - started
        tracemalloc.start()
        call()
        found[name] = seconds, tracemalloc.get_traced_memory()[1] / 1e6
        tracemalloc.stop()
    return found


def main(edges):
    plt.switch_backend("agg")
    with tempfile.TemporaryDirectory() as folder:
        # The first call pays for the imports.
        _, smaller, larger = (costs(m, Path(folder)) for m in (2000, edges // 10, edges))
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


if __name__ == "__main__":
    main(2_000_000)
