"""How well each community comes back when the analysis is repeated without some of the edges."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from ..bisection.kernighan_lin import Bisection, kernighan_lin
from ..bisection.size_sweep import SizeSweep
from ..core.matching import overlaps
from ..core.network import Floats, Ints, Network
from ..core.partitions import to_labels
from ..core.progress import progress
from ..core.results import Division
from ..detection.co_assignment import agreed_labels
from ..detection.consensus import Consensus
from ..detection.ensemble import Ensemble
from ..detection.runs import Job, Recipe, Runner
from ..messages import text

_ARCS_AT_ONCE = 1_000_000
_TAU = 0.5


@dataclass(frozen=True)
class Procedure:
    """How a network is divided again.

    Attributes:
        kind: "consensus" of the runs, the "best" of them, or a "bisection" into `sizes`.
        is_own: Whether this is how the result itself was found.
    """

    kind: str
    runs: int
    recipe: Recipe
    resolution: float = 1
    tau: float = _TAU
    sizes: tuple[int, int] | None = None
    is_own: bool = True

    @classmethod
    def of(
        cls, result: Division | None, network: Network, runs: int, resolution: float | None
    ) -> Procedure:
        """The result's own, with at most so many runs. For given sets, the default consensus."""
        if isinstance(result, Bisection | SizeSweep):
            larger, smaller = map(len, result.communities)
            return cls("bisection", min(runs, result.restarts), Recipe(), sizes=(larger, smaller))
        if not isinstance(result, Consensus | Ensemble):
            recipe = Recipe(quality="signed" if network.signed else "modularity")
            gamma = 1 if resolution is None else resolution
            return cls("consensus", runs, recipe, gamma, is_own=False)
        first = result.ensemble if isinstance(result, Consensus) else result
        best = cls(
            "best",
            min(runs, first.runs),
            Runner.repeating(first.recipe).recipe,
            first.resolution if resolution is None else resolution,
            is_own=first.recipe.built_in and resolution in (None, first.resolution),
        )
        if isinstance(result, Consensus):
            return replace(best, kind="consensus", tau=result.tau)
        return best

    def divide(
        self, networks: Sequence[Network], seeds: Sequence[int], kept: float, workers: int | None
    ) -> Iterator[Ints]:
        """The labels of networks that have the share `kept` of the original's edges."""
        if self.kind == "bisection":
            for network, seed in zip(networks, seeds, strict=True):
                G = network.to_graph()
                found = kernighan_lin(G, sizes=self.sizes, restarts=self.runs, seed=seed)
                yield to_labels(network.nodes, found.communities)
            return
        # CPM's γ is a density, which falls with the edges. Modularity allows for that by itself.
        gamma = self.resolution * (kept if self.recipe.quality == "cpm" else 1)
        jobs = [Job(net, gamma, self.runs, seed) for net, seed in zip(networks, seeds, strict=True)]
        outcomes = Runner(self.recipe, workers=workers).run(jobs, text("assess.progress.runs"))
        for network, (labels, scores) in zip(networks, outcomes, strict=True):
            if self.kind == "best":
                yield labels[scores.argmax()]
            else:
                yield agreed_labels(network, labels, self.tau).labels


def survival_trials(
    network: Network,
    labels: Ints,
    count: int,
    procedure: Procedure,
    *,
    remove: float,
    trials: int,
    seed: int,
    workers: int | None,
) -> Floats:
    """Trials × communities: the Jaccard index with the most alike community of that trial."""
    rng = np.random.default_rng(seed)
    seeds = rng.integers(2**31, size=trials, dtype=np.int64).tolist()
    removed = round(remove * network.n_edges)
    kept = 1 - removed / max(network.n_edges, 1)
    edge_of_arc = _edge_of_arc(network)
    scores = np.zeros((trials, count))
    step = _ARCS_AT_ONCE // (len(network.neighbours) + 10 * len(network) + 1) + 1
    with progress(text("assess.progress"), trials) as advance:
        for start in range(0, trials, step):
            batch = seeds[start : start + step]
            networks = [_thinned(network, edge_of_arc, removed, rng) for _ in batch]
            for trial, found in enumerate(procedure.divide(networks, batch, kept, workers), start):
                shared = overlaps(labels, found)
                np.maximum.at(scores[trial], shared.first, shared.jaccard)
                advance()
    return scores


def _edge_of_arc(network: Network) -> Ints:
    """For each arc, the position of its edge in `network.edges`."""
    forward = network.sources < network.neighbours
    edges = np.empty(len(forward), np.intp)
    edges[forward] = np.arange(network.n_edges)
    edges[~forward] = network.neighbours[forward].argsort(kind="stable")
    return edges


def _thinned(network: Network, edge_of_arc: Ints, count: int, rng: np.random.Generator) -> Network:
    stays = np.ones(network.n_edges, bool)
    stays[rng.choice(network.n_edges, count, replace=False, shuffle=False)] = False
    arcs = np.flatnonzero(stays[edge_of_arc])
    return replace(
        network,
        starts=np.searchsorted(arcs, network.starts),
        neighbours=network.neighbours[arcs],
        weights=network.weights[arcs],
    )
