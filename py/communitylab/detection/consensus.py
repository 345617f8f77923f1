"""Consensus clustering: one partition that many runs agree on, and how sure each node is."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, replace
from functools import cached_property
from numbers import Real
from typing import TYPE_CHECKING, Any

import numpy as np

from ..core.checks import whole_number
from ..core.network import Bools, Floats, Graph, Ints, Network, Node, sum_by
from ..core.partitions import (
    CERTAIN,
    Communities,
    community_sums,
    in_small_components,
    largest_first,
    to_communities,
)
from ..core.quality import modularity_of_labels
from ..core.results import Division, counted, listing
from ..core.sentences import Sentence
from ..core.table import Column, Table
from ..messages import text
from .consensus_graph import consensus_graph, times_alone
from .ensemble import Ensemble, describe_direction, describe_method, louvain
from .runs import Job, Method, Runner

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

_MOST_ROWS = 12
_MOST_RAISES = 8


@dataclass(frozen=True, eq=False, repr=False)
class Consensus(Division):
    """The partition that the runs agree on.

    Attributes:
        communities: Sets of nodes, largest first.
        labels: The position in `communities` of each of `ensemble.nodes`.
        modularity: The modularity of the communities, at the resolution of the runs.
        agreement: For each node, how often the first runs put it with the members of its final
            community, itself included. For a community of one, how often it was alone.
        rounds: How many times a consensus graph was divided; 0 if the first runs all agreed.
        last_resolution: γ of the last round: 1, unless the communities would have grown too large.
        converged: Whether the last runs all agreed. If not, `communities` is the best of them.
        tau: The threshold τ.
        ensemble: The first runs, on the network itself.
    """

    communities: Communities
    labels: Ints
    modularity: float
    agreement: dict[Node, float]
    rounds: int
    last_resolution: float
    converged: bool
    tau: float
    ensemble: Ensemble

    @property
    def uncertain(self) -> list[Node]:
        """The nodes with an agreement below 0.8, lowest first."""
        return [node for node in self._by_agreement if self.agreement[node] < CERTAIN]

    @property
    def small_components(self) -> Communities:
        """The communities in components with under a tenth of the largest component's nodes.

        They are apart because nothing links them to the rest, which needs no algorithm to find.
        """
        return [self.communities[label] for label in np.flatnonzero(self._is_small)]

    @property
    def resolution(self) -> float:
        """γ of the first runs."""
        return self.ensemble.resolution

    @property
    def runs(self) -> int:
        """The number of runs in each round."""
        return self.ensemble.runs

    @property
    def seed(self) -> int:
        """The seed that the runs were made with."""
        return self.ensemble.seed

    @property
    def weight(self) -> str | None:
        """The edge attribute that held the weights."""
        return self.ensemble.weight

    @property
    def method(self) -> str | None:
        """The name of the function that made the runs, or None for the built-in engine."""
        return self.ensemble.method

    @property
    def network(self) -> Network:
        """The network that was divided."""
        return self.ensemble.network

    def plot(self, *, ax: Axes | None = None) -> Figure:
        """Plot the first runs' consensus matrix, with the nodes in the order of `communities`."""
        from ..drawing.figures.ensemble_plots import plot_consensus

        return plot_consensus(self, ax)

    @cached_property
    def _by_agreement(self) -> list[Node]:
        return sorted(self.agreement, key=self.agreement.__getitem__)

    @cached_property
    def _is_small(self) -> Bools:
        return in_small_components(self.network, self.labels)

    def _summary(self) -> Iterator[str | Table]:
        small = self.small_components
        yield text(
            "consensus.headline",
            method=describe_method(self.ensemble.recipe),
            runs=counted("count.runs", self.runs),
            resolution=self.resolution,
            tau=self.tau,
            seed=self.seed,
        )
        outcome = "converged" if self.converged else "not_converged"
        yield text(
            f"consensus.{outcome}" if self.rounds else "consensus.unanimous",
            rounds=counted("count.rounds", self.rounds),
            communities=counted("count.communities", len(self.communities) - len(small)),
            q=self.modularity,
        )
        if self.last_resolution > 1:
            yield text("consensus.raised", gamma=self.last_resolution)
        if small:
            communities = counted("count.communities", len(small))
            yield text("consensus.small", communities=communities, nodes=sum(map(len, small)))
        if self.communities:
            yield self._community_table()
            yield from self._least_certain()
        yield from describe_direction(self.ensemble)

    def _community_table(self) -> Table:
        nodes, strengths = self.network.nodes, self.network.strengths
        real = np.flatnonzero(~self._is_small)
        sizes = np.bincount(self.labels)
        agreement = np.bincount(self.labels, list(self.agreement.values())) / sizes
        members = np.split(np.lexsort((-strengths, self.labels)), sizes.cumsum())
        hubs = [listing([nodes[hub] for hub in members[label][:3]]) for label in real]
        columns = [
            Column(text("consensus.number"), (real + 1).tolist(), "d"),
            Column(text("consensus.size"), sizes[real].tolist(), ","),
            Column(text("consensus.agreement"), agreement[real].tolist(), ".2f"),
            Column(text("consensus.hubs"), hubs),
        ]
        rest = sizes[real[_MOST_ROWS:]]
        more = text("consensus.more", count=len(rest), size=rest.max(initial=0))
        return Table(columns, _MOST_ROWS, more)

    def _node_columns(self) -> dict[str, Sequence[Any]]:
        return {"agreement": [round(value, 4) for value in self.agreement.values()]}

    def _sentences(self) -> Iterator[Sentence]:
        yield from self.ensemble._sentences_of_runs()
        if self.rounds:
            yield Sentence("consensus", tau=self.tau)
            if self.last_resolution > 1:
                yield Sentence("raised", gamma=self.last_resolution)
            yield Sentence("converged" if self.converged else "not_converged", rounds=self.rounds)
        else:
            yield Sentence("unanimous")
        small = len(self.small_components)
        yield Sentence("outcome", count=len(self.communities) - small, q=self.modularity)
        if small:
            yield Sentence("small", count=small)
        mean = np.mean([*self.agreement.values()] or [1])
        yield Sentence("agreement", mean=mean, count=len(self.uncertain), limit=CERTAIN)

    def _least_certain(self) -> Iterator[str]:
        uncertain = len(self.uncertain)
        lowest = self._by_agreement[: 10 if uncertain > 5 else 5]
        shown = [f"{n} ({self.agreement[n]:.2f})" for n in lowest if self.agreement[n] < 1]
        yield text("consensus.uncertain", count=uncertain, of=len(self.agreement), limit=CERTAIN)
        if uncertain > len(self.agreement) / 2:
            yield text("consensus.weak")
        if shown:
            yield text("consensus.lowest", nodes=listing(shown))


def consensus(
    G: Graph,
    *,
    resolution: float = 1,
    runs: int = 50,
    tau: float = 0.5,
    max_rounds: int = 20,
    weight: str | None = "weight",
    seed: int = 0,
    method: Method | None = None,
    executor: Executor | None = None,
) -> Consensus:
    r"""Combine many runs of `louvain` into one partition that they agree on.

    With $c_i^r$ the community of node $i$ in run $r$ of $R$, the consensus matrix is

    $$D_{ij} = \frac{1}{R} \sum_r \delta(c_i^r, c_j^r).$$

    Entries below τ are dropped, and the rest is divided again as a weighted graph, at γ = 1.
    That repeats until all runs give the same partition. Three rules keep the majority's word:

    - A node left with no partner joins its most frequent one, unless it was alone more often.
    - A component in which every pair reaches τ is one community.
    - In a mesh or chain, γ = 1 would join communities end to end. So γ is raised if a node's
      community would on average be over $1/\sqrt{\tau}$ times as large as in the first runs.

    The matrix itself is never built. Nodes that no run separated act as one, and where over
    500,000 pairs of such groups could remain, each group keeps a weighted sample of its partners.
    Nodes are joined by the runs' votes, so a community need not be connected in the network.

    Args:
        G: A networkx graph.
        resolution: γ of the first runs. Higher values give smaller communities.
        runs: The number of runs in each round.
        tau: τ, from 0 to 1. Higher values give smaller communities that more runs agree on.
        max_rounds: The most rounds to try.
        weight: The edge attribute that holds weights, or None to count every edge as 1.
        seed: The seed of the runs.
        method: Another algorithm, as for `louvain`. It also divides the consensus graphs.
        executor: A `concurrent.futures.Executor` to share out the work. The answer is the same.

    Example:
        >>> result = cl.consensus(cl.datasets.karate())
        >>> len(result.communities), result.converged, result.uncertain[0]
        (4, True, 9)

    References:
        Lancichinetti and Fortunato (2012), Consensus clustering in complex networks,
        *Scientific Reports* 2, 336.
    """
    if not isinstance(tau, Real) or not 0 <= tau <= 1:
        raise ValueError(text("error.tau", value=tau))
    max_rounds = whole_number("max_rounds", max_rounds, least=1)
    first = louvain(
        G,
        runs=runs,
        resolution=resolution,
        weight=weight,
        seed=seed,
        method=method,
        executor=executor,
    )
    runner, rng = (
        Runner.checked(method or "louvain", "modularity", executor, None),
        np.random.default_rng(first.seed),
    )

    labels, rounds, gamma = first.labels, 0, 1.0
    merged_into, sizes = np.arange(len(first.nodes)), np.ones(len(first.nodes))
    largest = _typical_size(labels, sizes) / math.sqrt(tau) if tau else math.inf
    while not _all_equal(labels) and rounds < max_rounds:
        rounds += 1
        network, new_nodes = consensus_graph(labels, sizes, tau, rng)
        merged_into, sizes = new_nodes[merged_into], sum_by(new_nodes, sizes, len(network))
        job = Job(network, gamma, first.runs, first.seed + rounds)
        description = text("consensus.progress.round", number=rounds)
        labels, gamma = _divide(job, sizes, largest, runner, description)

    converged = _all_equal(labels)
    candidates = [largest_first(row[merged_into]) for row in (labels[:1] if converged else labels)]
    scores = [modularity_of_labels(first.network, row, first.resolution) for row in candidates]
    final = candidates[np.argmax(scores)]
    return Consensus(
        communities=to_communities(first.nodes, final),
        labels=final,
        modularity=max(scores),
        agreement=dict(zip(first.nodes, _agreement(first.labels, final).tolist(), strict=True)),
        rounds=rounds,
        last_resolution=gamma,
        converged=converged,
        tau=float(tau),
        ensemble=first,
    )


def _divide(
    job: Job, sizes: Floats, largest: float, runner: Runner, description: str
) -> tuple[Ints, float]:
    """The runs on a consensus graph, and the γ that kept their typical size within `largest`."""
    # No γ can part the nodes that are already bound together.
    can_fit = _typical_size(np.arange(len(sizes))[None], sizes) < largest
    for _ in range(_MOST_RAISES):
        [(labels, _)] = runner.run([job], description)
        used, excess = job.resolution, _typical_size(labels, sizes) / largest
        if excess <= 1 or not can_fit:
            break
        job = replace(job, resolution=used * max(2, round(excess)))
    return labels, used


def _typical_size(labels: Ints, sizes: Floats) -> float:
    """The size of a node's community, as a mean over nodes and runs."""
    return float((community_sums(labels, sizes) ** 2).sum() / max(len(labels) * sizes.sum(), 1))


def _all_equal(labels: Ints) -> bool:
    return bool((labels == labels[0]).all())


def _agreement(labels: Ints, final: Ints) -> Floats:
    runs, n = labels.shape
    together = np.zeros(n)
    for row in labels:
        joint = final.astype(np.int64) * n + row
        _, overlap_of, overlaps = np.unique(joint, return_inverse=True, return_counts=True)
        together += overlaps[overlap_of]
    sizes = np.bincount(final)[final]
    agreement: Floats = np.where(sizes > 1, together, times_alone(labels, np.ones(n)))
    return agreement / (sizes * float(runs))
