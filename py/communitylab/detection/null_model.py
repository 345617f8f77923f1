"""Random networks that are like a given one in everything but its communities."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from .. import engine
from ..core.checks import whole_number
from ..core.correlations import MOST_NODES, cloud_of, random_correlations
from ..core.network import Floats, Graph, Ints, Network, sum_by
from ..core.provenance import Cloud
from ..kernels.rewiring import deal_weights, rewire
from ..messages import text

KINDS = ("degree", "strength", "correlation")
_NEARLY_COMPLETE = 0.9
_TRIES_PER_STAGE = 20_000  # of annealing, but 1 to 30 for each edge


def null_model(
    G: Graph, *, kind: str | None = None, weight: str | None = "weight", seed: int = 0
) -> Graph:
    """A random graph with the same nodes and the same set of weights, but no communities.

    - `"degree"` keeps every node's degree. Pairs of edges a–b and c–d are swapped for a–d and c–b
      many times over, never making a self-loop or a repeated edge, and the weights are shuffled.
      A weighted graph with over 90% of all possible edges has only its weights shuffled.
    - `"strength"` does the same, and then trades weights between edges by simulated annealing
      until each node has nearly its own strength, for positive and negative weights apart.
    - `"correlation"` is for correlations, which are transitive and so look modular even when they
      are noise. It factors the matrix as X Xᵀ, and draws new rows from one Gaussian cloud with the
      mean and spread of X's. The new matrix is filtered to as many edges as the graph has, and
      they take the graph's weights in order of size.

    Args:
        G: A networkx graph.
        kind: By default "degree" for an unweighted graph, "correlation" if the weights look like
            correlations or their Fisher's z, or were filtered from such, and else "strength".
        weight: The edge attribute that holds weights, or None to count every edge as 1. The new
            graph has its weights in the attribute `weight`.
        seed: The seed of the random choices.

    Example:
        >>> G = cl.datasets.karate()
        >>> dict(cl.null_model(G).degree) == dict(G.degree)
        True

    References:
        Maslov and Sneppen (2002), Specificity and stability in topology of protein networks,
        *Science* 296, 910–913.
        Zalesky, Fornito and Bullmore (2012), On the use of correlation as a measure of network
        connectivity, *NeuroImage* 60, 2096–2106.
    """
    model = NullModel(Network.from_graph(G, weight=weight, signed=True), kind)
    return model.draw(whole_number("seed", seed, least=0), range(1))[0].to_graph()


def checked_kind(kind: str | None) -> str | None:
    """`kind`, if it names a null model or leaves the choice to the data."""
    if kind is not None and kind not in KINDS:
        raise ValueError(text("error.null_kind", value=kind))
    return kind


class NullModel:
    """One of `null_model`'s kinds, fitted to a network."""

    def __init__(self, network: Network, kind: str | None) -> None:
        self._network = network
        if checked_kind(kind) == "correlation" and not 1 < len(network) <= MOST_NODES:
            raise ValueError(text("error.null_size", most=MOST_NODES))
        may_be = kind in (None, "correlation")
        self._cloud = cloud_of(network, force=kind is not None) if may_be else None
        n, weighted = len(network), bool(network.n_edges and np.ptp(network.weights))
        self.kind = kind or ("correlation" if self._cloud else "strength" if weighted else "degree")
        self._density = len(network.neighbours) / max(n * (n - 1), 1)
        self.rewires = bool(self._cloud) or not (weighted and self._density > _NEARLY_COMPLETE)

    def draw(self, seed: int, numbers: Sequence[int], workers: int | None = None) -> list[Network]:
        """The random networks of these numbers. Self-loops stay where they are."""
        network = self._network
        if self._cloud:
            edges = [self._correlated(self._cloud, [seed, number]) for number in numbers]
        else:
            edges = self._rewired(engine.kernel_seed(seed), numbers, workers)
        drawn = (Network.from_edges(network.nodes, *each) for each in edges)
        return [replace(each, loops=network.loops) for each in drawn]

    def _correlated(self, cloud: Cloud, seed: list[int]) -> tuple[Ints, Ints, Floats]:
        n, weights = len(self._network), np.sort(self._network.edges[2])
        tails, heads = np.triu_indices(n, 1)
        drawn = random_correlations(cloud, n, np.random.default_rng(seed))[tails, heads]
        order, negative = drawn.argsort(), np.count_nonzero(weights < 0)
        kept = np.append(order[:negative], order[len(order) - len(weights) + negative :])
        return tails[kept], heads[kept], weights

    def _rewired(
        self, seed: int, numbers: Sequence[int], workers: int | None
    ) -> list[tuple[Ints, Ints, Floats]]:
        n, (tails, heads, weights) = len(self._network), self._network.edges
        workers = workers if len(weights) > 2000 else 1
        # In a dense graph few swaps succeed, so the missing edges are rewired instead.
        flipped = self.rewires and self._density > 0.5
        start = _complement(n, np.array([tails, heads])) if flipped else [tails, heads]
        ends = [np.array(start, np.int32) for _ in numbers]
        if self.rewires:
            calls = [(*pair, seed, 2 * number) for pair, number in zip(ends, numbers, strict=True)]
            engine.run_all(rewire, calls, workers=workers)
        ends = [_complement(n, pair) if flipped else pair for pair in ends]

        unit = np.abs(weights).max(initial=0) or 1
        dealt = [weights / unit for _ in numbers]
        if len(weights) and np.ptp(weights):
            entries = 2 * self._network.sources + (self._network.weights < 0)
            strengths = sum_by(entries, np.abs(self._network.weights) / unit, 2 * n)
            tries = int(np.clip(_TRIES_PER_STAGE, len(weights), 30 * len(weights)))
            aim = engine.given(strengths, np.float64), tries if self.kind == "strength" else 0
            calls = [
                (*pair, values, *aim, seed, 2 * number + 1)
                for pair, values, number in zip(ends, dealt, numbers, strict=True)
            ]
            engine.run_all(deal_weights, calls, workers=workers)
        ordered = np.sort(weights)
        return [
            (pair[0], pair[1], ordered[np.searchsorted(ordered / unit, values)])
            for pair, values in zip(ends, dealt, strict=True)
        ]


def _complement(n: int, ends: np.ndarray) -> np.ndarray:
    missing = np.ones((n, n), bool)
    missing[ends[0], ends[1]] = missing[ends[1], ends[0]] = False
    return np.array(np.triu(missing, 1).nonzero(), np.int32)
