"""Random networks that are like a given one in everything but its communities."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from ..core.checks import whole_number
from ..core.network import Graph, Ints, Network

_NEARLY_COMPLETE = 0.9
_SWAPS_PER_EDGE = 5
_MOST_ROUNDS = 40


def null_model(G: Graph, *, weight: str | None = "weight", seed: int = 0) -> Graph:
    """A random graph with the same nodes, the same degrees and the same set of weights.

    Pairs of edges a–b and c–d are swapped for a–d and c–b many times over, never making a
    self-loop or a repeated edge, and the weights are dealt out anew. A weighted graph with over
    90% of all possible edges has little to rewire, so only its weights are shuffled.

    Args:
        G: A networkx graph.
        weight: The edge attribute that holds weights, or None to count every edge as 1. The new
            graph has its weights in the attribute `weight`.
        seed: The seed of the swaps.

    Example:
        >>> G = cl.datasets.karate()
        >>> dict(cl.null_model(G).degree) == dict(G.degree)
        True

    References:
        Maslov and Sneppen (2002), Specificity and stability in topology of protein networks,
        *Science* 296, 910–913.
    """
    rng = np.random.default_rng(whole_number("seed", seed, least=0))
    return randomized(Network.from_graph(G, weight=weight), rng).to_graph()


def only_shuffles_weights(network: Network) -> bool:
    """Whether the network is so nearly complete that its structure is in its weights."""
    return _density(network) > _NEARLY_COMPLETE and bool(np.ptp(network.weights))


def randomized(network: Network, rng: np.random.Generator) -> Network:
    """One network from the null model. Self-loops stay where they are."""
    n = len(network)
    tails, heads, weights = network.edges
    if _density(network) <= 0.5:
        tails, heads = _rewired(n, tails, heads, rng)
    elif not only_shuffles_weights(network):
        # In a dense graph few swaps succeed, so the missing edges are rewired instead.
        tails, heads = _complement(n, *_rewired(n, *_complement(n, tails, heads), rng))
    shuffled = Network.from_edges(network.nodes, tails, heads, rng.permutation(weights))
    return replace(shuffled, loops=network.loops)


def _density(network: Network) -> float:
    return len(network.neighbours) / max(len(network) * (len(network) - 1), 1)


def _complement(n: int, tails: Ints, heads: Ints) -> tuple[Ints, Ints]:
    missing = np.ones((n, n), bool)
    missing[tails, heads] = missing[heads, tails] = False
    tails, heads = np.triu(missing, 1).nonzero()
    return tails, heads


def _rewired(n: int, tails: Ints, heads: Ints, rng: np.random.Generator) -> tuple[Ints, Ints]:
    """In each round all edges pair up, and every pair swaps ends unless that repeats an edge."""
    count, half = len(tails), len(tails) // 2
    swaps = 0
    for _ in range(_MOST_ROUNDS):
        if 2 * swaps >= _SWAPS_PER_EDGE * count:
            break
        order, flip = rng.permutation(count), rng.random(count) < 0.5
        tails, heads = np.where(flip, heads, tails)[order], np.where(flip, tails, heads)[order]
        proposed = np.concatenate([heads[half : 2 * half], heads[:half], heads[2 * half :]])
        starts, ends = np.tile(tails, 2), np.concatenate([proposed, heads])
        pairs = np.minimum(starts, ends).astype(np.int64) * n + np.maximum(starts, ends)
        _, pair_of, times = np.unique(pairs, return_inverse=True, return_counts=True)
        is_new = (times[pair_of[:count]] == 1) & (tails != proposed)
        swapping = np.flatnonzero(is_new[:half] & is_new[half : 2 * half])
        heads[swapping], heads[swapping + half] = proposed[swapping], proposed[swapping + half]
        swaps += len(swapping)
    return tails, heads
