"""The analyses and exports in the page, on a network and on sets of a human interactome's size."""

import tempfile
import time
from pathlib import Path

import networkx as nx
import numpy as np
from report import row

import communitylab as cl

folder = Path(tempfile.mkdtemp())
rng = np.random.default_rng(0)


def interactome(n, edges):
    groups = np.sort(rng.zipf(1.3, n) % 60)
    tails = rng.integers(n, size=edges)
    first, end = (np.searchsorted(groups, groups[tails], side) for side in ("left", "right"))
    heads = np.where(rng.random(edges) < 0.8, rng.integers(first, end), rng.integers(n, size=edges))
    return nx.Graph((f"GENE{u}", f"GENE{v}") for u, v in zip(tails, heads, strict=True) if u != v)


def gmt_file(count, n):
    """Sets with the sizes of the Gene Ontology's, half of whose members lie close together."""
    with (folder / "sets.gmt").open("w") as file:
        for number, size in enumerate(rng.lognormal(3.3, 1.3, count).clip(5, 2000).astype(int)):
            near = rng.integers(n) + rng.integers(n // 20, size=size // 2)
            genes = np.append(near % n, rng.integers(n, size=size - len(near)))
            print(f"SET_{number}", "na", *(f"GENE{gene}" for gene in genes), sep="\t", file=file)
    return folder / "sets.gmt"


def timed(case, work, limit=None):
    start = time.perf_counter()
    outcome = work()
    seconds = time.perf_counter() - start
    target = {"target": f"< {limit} s", "met": seconds < limit} if limit else {}
    row(case, ours=f"{seconds:.2f} s", **target)
    return outcome


def shown(result):
    result._repr_blocks_(still=False)
    return result


def measure(n, edges):
    G, size = interactome(n, edges), f"{n:,} nodes"
    result, other = (cl.consensus(G, resolution=gamma, runs=10) for gamma in (1, 2))
    path = gmt_file(15_000, 20_000)
    sets = timed("Reading a GMT file of 15,000 sets", lambda: cl.read_sets(path))
    enriched = timed(f"Enrichment of those, {size}", lambda: shown(cl.enrich(G, result, sets)), 3)
    trust = timed(f"Survival, {edges:,} edges", lambda: shown(cl.assess(G, result)))
    roles = timed(f"Roles, {edges:,} edges", lambda: shown(cl.roles(G, result)))
    comparison = timed(f"Comparison, {size}", lambda: shown(cl.compare(result, other)))
    named = cl.annotate(G, result, enriched, trust, roles, comparison)
    timed(f"Workbook of all four, {size}", lambda: cl.write_table(G, named, folder / "a.xlsx"))
    timed(f"GraphML, {edges:,} edges", lambda: cl.write_graphml(G, named, folder / "a.graphml"))


cl.write_table(nx.path_graph(2), [{0, 1}], folder / "a.xlsx")  # imports
measure(3000, 7000)
measure(18_000, 200_000)
