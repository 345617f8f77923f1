"""How often the scan suggests a γ where there is nothing, and finds what was planted."""

import random
import sys
from multiprocessing import Pool
from pathlib import Path
from statistics import mean

sys.path.insert(1, str(Path(__file__).parent.parent))

import networkx as nx
import numpy as np
from graphs import correlations
from report import row

import communitylab as cl


def filtered(seed, samples, **options):
    """By turns: all positive correlations, a threshold, and the strongest fifth."""
    G = nx.from_numpy_array(correlations(seed, samples, nodes=100, **options))
    how = [{}, {"threshold": 1.2 / samples**0.5}, {"strongest": 0.2}][seed % 3]
    return cl.filter_network(G, quiet=True, **how)


def by_hand(seed):
    matrix = correlations(seed, 8, nodes=100)
    return nx.from_numpy_array(np.where(matrix > 0.3 + seed % 3 / 10, matrix, 0))


def size(seed):
    return [20, 34, 60, 100, 200][seed % 5]


NOISE = {
    "noise correlations, 8 samples": lambda seed: filtered(seed, 8),
    "the same, thresholded before we see them": by_hand,
    "noise correlations, 30 samples": lambda seed: filtered(seed, 30),
    "noise correlations, 100 samples": lambda seed: filtered(seed, 100),
    "Erdős–Rényi, 20 to 200 nodes": lambda s: nx.gnm_random_graph(
        size(s), size(s) * (2 + s % 3), seed=s
    ),
    "preferential attachment, m = 3": lambda s: nx.barabasi_albert_graph(size(s), 3, seed=s),
}
PLANTED = {"three blocks, 30 samples": lambda seed: filtered(seed, 30, blocks=3)}


def suggested_count(name, seed):
    scan = cl.resolution_scan((NOISE | PLANTED)[name](seed), workers=1)
    return next((s.n_communities for s in scan.scales if s.resolution == scan.suggested), 0)


def lfr_scores(seed):
    sizes = {"min_degree": 8, "max_degree": 50, "min_community": 20, "max_community": 100}
    G = nx.LFR_benchmark_graph(
        1000, 2, 3, [0.3, 0.4, 0.5][seed % 3], **sizes, seed=random.Random(seed)
    )
    truth = {node: min(community) for node, community in G.nodes(data="community")}
    result = cl.consensus(G, runs=20, workers=1)
    return cl.ari(truth, result.communities), cl.ari(truth, result.ensemble.communities)


if __name__ == "__main__":
    with Pool() as pool:
        for name in NOISE:
            share = (
                np.count_nonzero(pool.starmap(suggested_count, [(name, s) for s in range(200)]))
                / 200
            )
            row(
                f"a suggestion in 200 draws: {name}",
                ours=f"{share:.1%}",
                target="<= 5%",
                met=share <= 0.05,
            )
        for name in PLANTED:
            counts = pool.starmap(suggested_count, [(name, seed) for seed in range(60)])
            row(f"the planted level in 60 draws: {name}", ours=f"{counts.count(3) / 60:.0%}")
        together, best = map(mean, zip(*pool.map(lfr_scores, range(12)), strict=True))
        row(
            "ARI on 12 LFR graphs: consensus beside the best run",
            ours=f"{together:.3f}",
            theirs=f"{best:.3f}",
        )
