"""Which edges a drawing has room for."""

from __future__ import annotations

from dataclasses import replace
from typing import TypeAlias
from weakref import WeakKeyDictionary

import numpy as np

from ... import engine
from ...core.network import Floats, Ints, Network
from ...kernels.forces import rank_edges

Edges: TypeAlias = tuple[Ints, Ints, Floats]
"""One end, the other end and the weight of each edge."""

# The layout and the picture both ask.
_ORDERS: WeakKeyDictionary[Network, Ints] = WeakKeyDictionary()


def of_sign(network: Network, sign: int) -> Network:
    """The edges whose weights have this sign, with the size of those weights."""
    weights = sign * network.weights
    kept = np.flatnonzero(weights > 0)
    if sign > 0 and len(kept) == len(weights):
        return network
    return replace(
        network,
        starts=np.searchsorted(kept, network.starts),
        neighbours=network.neighbours[kept],
        weights=weights[kept],
        loops=np.zeros(len(network)),
    )


def readable_count(network: Network) -> int:
    """How many edges a picture of so many nodes can show."""
    return int(np.clip(7 * len(network), 400, 30_000))


def edge_budgets(positive: Network, negative: Network, most: int) -> tuple[int, int]:
    """How many edges of each sign to draw. Negative ones get a fifth, or what is left."""
    negatives = min(negative.n_edges, max(most // 5, most - positive.n_edges))
    return most - negatives, negatives


def strongest_edges(network: Network, most: int) -> Edges:
    """At most `most` edges, chosen without regard to communities."""
    tails, heads, weights = network.edges
    kept = strongest(network, most)
    return tails[kept], heads[kept], weights[kept]


def strongest(network: Network, most: int) -> Ints:
    """The places in `network.edges` of at most `most` edges.

    Every node's heaviest edge comes first, then every node's second, and so on, so that weakly
    linked nodes keep their edges too. Equal weights are taken in a fixed, shuffled order.
    """
    if network.n_edges <= most:
        return np.arange(network.n_edges)
    if network not in _ORDERS:
        tails, heads, weights = network.edges
        order = np.random.default_rng(0).permutation(len(weights))
        order = order[np.argsort(-weights[order], kind="stable")]
        ranks = np.empty(len(order), np.uint16)
        ends = engine.given(tails[order], np.int32), engine.given(heads[order], np.int32)
        engine.run(rank_edges, *ends, len(network), ranks)
        _ORDERS[network] = order[np.argsort(ranks, kind="stable")]
    return np.sort(_ORDERS[network][:most])
