"""Whole analyses in the page, on every core, with their summaries."""

import networkx as nx
import pyodide_js
from networks import FILES, planted, protein_like, real, timed
from report import row

import communitylab as cl


def scan_and_consensus(G):
    return str(cl.resolution_scan(G)), str(cl.consensus(G))


def time_row(case, seconds, most):
    row(
        case,
        ours=f"{seconds:.2f} s",
        target=f"< {most} s" if most else "",
        met=most and seconds < most,
    )


karate = cl.datasets.karate()
time_row(
    "default scan and consensus, karate, in a new Python",
    timed(scan_and_consensus, karate)[0],
    None,
)
time_row("the same again", timed(scan_and_consensus, karate)[0], None)
for name, G, most in [
    *((path.name, real(path), 1.5 if "yeast" in path.name else None) for path in FILES),
    ("protein-like", protein_like(), None),
    ("planted", planted(20_000), 40),
]:
    case = f"default scan and consensus, {name}, {G.number_of_edges():,} edges"
    time_row(case, timed(scan_and_consensus, G)[0], most)

for name, make in [
    ("planted", lambda: planted(100_000)),
    ("scale-free, without communities", lambda: nx.barabasi_albert_graph(100_000, 10, seed=1)),
]:
    G = None
    seconds = timed(cl.consensus, G := make(), runs=20)[0]
    time_row(f"consensus of 20 runs, 100,000 nodes, a million edges: {name}", seconds, 30)
# WebAssembly's memory never shrinks, so its size is the peak of all that has run.
peak = pyodide_js._module.HEAP8.length / 1e6
row(
    "peak memory of Python, the networkx graph included",
    ours=f"{peak:.0f} MB",
    target="< 1.5 GB",
    met=peak < 1500,
)
