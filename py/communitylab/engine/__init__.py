"""The Louvain method in numpy, for many runs at once.

A loop over nodes is slow in Python, and numpy only pays on long arrays. So the runs are laid side
by side as one large graph (`level`), in which thousands of nodes move at each step (`moves`),
each looking along its arcs (`arcs`).
"""

from __future__ import annotations

import numpy as np

from ..core.network import Ints, Network
from .level import Level
from .moves import LocalMoves

# Up to here node numbers fit in 16 bits, which numpy sorts in linear time.
_BATCH_NODES = 2**15 - 1
_BATCH_ARCS = 1_000_000


def batch_size(network: Network) -> int:
    """How many runs on this network are best done at once."""
    by_nodes = _BATCH_NODES // max(len(network), 1)
    by_arcs = _BATCH_ARCS // max(len(network.neighbours), 1)
    return max(min(by_nodes, by_arcs), 1)


def louvain_labels(network: Network, resolution: float, runs: int, seed: list[int]) -> Ints:
    """The community of each node in each run, as runs × nodes, numbered from the largest."""
    if not network.n_edges:
        return np.tile(np.arange(len(network)), (runs, 1))
    rng = np.random.default_rng(seed)
    level = Level.first(network, runs)
    merged_into = np.arange(level.size)
    while len(level.neighbours):
        merged = level.merge(LocalMoves(level, resolution, rng).settle())
        if merged is None:
            break
        level, new_nodes = merged
        merged_into = new_nodes[merged_into]
    sizes = np.bincount(merged_into, minlength=level.size).reshape(runs, -1)
    ranks = (-sizes).argsort(kind="stable").argsort()
    return ranks.ravel()[merged_into].reshape(runs, -1)
