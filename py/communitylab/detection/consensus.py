"""Consensus clustering: one partition that many runs agree on, and how sure each node is."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from functools import cached_property
from numbers import Real
from typing import TYPE_CHECKING, Any

import numpy as np

from ..core.checks import whole_number
from ..core.matching import ALONE
from ..core.network import Graph, Ints, Network, Node
from ..core.partitions import CERTAIN, Communities, in_small_components, to_communities
from ..core.quality import modularity_of_labels
from ..core.results import Division, counted, listing
from ..core.sentences import Sentence
from ..core.table import Column, Table
from ..messages import text
from .co_assignment import agreed_labels, co_assignment_matrix
from .ensemble import (
    Ensemble,
    describe_direction,
    describe_method,
    describe_triviality,
    run_ensemble,
)
from .runs import Method, Runner

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

_MOST_ROWS = 12
_MOST_CELLS = 600


@dataclass(frozen=True, eq=False, repr=False)
class Consensus(Division):
    """The partition that the runs agree on.

    Attributes:
        communities: Sets of nodes, largest first. Every node is in one, so each of `unassigned`
            has a set of its own at the end.
        labels: The position in `communities` of each of `ensemble.nodes`.
        modularity: The modularity of the communities, at the resolution of the runs; for CPM, at
            γ = 1. It is signed modularity if any weight is negative.
        agreement: For each node, how often the runs put it with the members of its final
            community, itself included. For a node left alone, how often it was alone.
        rounds: How many rounds of moves and mergers gained anything; 0 if the runs all agreed.
        converged: Whether the search ended before `max_rounds` did.
        tau: The threshold τ.
        ensemble: The runs.
    """

    communities: Communities
    labels: Ints
    modularity: float
    agreement: dict[Node, float]
    rounds: int
    converged: bool
    tau: float
    ensemble: Ensemble

    @property
    def unassigned(self) -> list[Node]:
        """The nodes left alone: they have no edges, or reach τ with no neighbouring community."""
        return [node for alone in self.communities[self.n_communities :] for node in alone]

    @cached_property
    def n_communities(self) -> int:
        """The number of communities, without the `unassigned` nodes."""
        return int(np.count_nonzero(np.bincount(self.labels) > 1))

    @property
    def uncertain(self) -> list[Node]:
        """The nodes with an agreement below 0.8, lowest first."""
        return [node for node in self._by_agreement if self.agreement[node] < CERTAIN]

    @property
    def small_components(self) -> Communities:
        """Those of `communities` in components with under a tenth of the largest one's nodes."""
        is_small = in_small_components(self.network, self.labels)
        return [self.communities[label] for label in np.flatnonzero(is_small)]

    @property
    def last_resolution(self) -> float:
        """The factor on τ with which the consensus matrix was divided: always 1."""
        return 1.0

    @property
    def resolution(self) -> float:
        """γ of the runs."""
        return self.ensemble.resolution

    @property
    def runs(self) -> int:
        """The number of runs."""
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
    def method(self) -> str:
        """What made the runs: "leiden", "louvain", or the name of a function."""
        return self.ensemble.method

    @property
    def quality(self) -> str:
        """What they were scored by: "modularity", "cpm" or "signed"."""
        return self.ensemble.quality

    @property
    def network(self) -> Network:
        """The network that was divided."""
        return self.ensemble.network

    def plot(self, *, ax: Axes | None = None) -> Figure:
        """Plot the runs' consensus matrix, with the nodes in the order of `communities`."""
        from ..drawing.figures.ensemble_plots import plot_consensus

        if not (n := len(self.labels)):
            raise ValueError(text("draw.error.empty"))
        order = np.lexsort((-np.array([*self.agreement.values()]), self.labels))
        shown = order[np.linspace(0, n, min(n, _MOST_CELLS), endpoint=False).astype(np.intp)]
        communities = counted("count.communities", self.n_communities)
        return plot_consensus(
            co_assignment_matrix(self.ensemble.labels[:, shown]),
            self._grouped[shown],
            [self.network.nodes[node] for node in shown],
            of=n,
            title=text("consensus.plot.title", resolution=self.resolution, communities=communities),
            ax=ax,
        )

    @property
    def _grouped(self) -> Ints:
        """The labels, with one for all unassigned nodes."""
        return np.where(self.labels < self.n_communities, self.labels, ALONE)

    @cached_property
    def _by_agreement(self) -> list[Node]:
        return sorted(self.agreement, key=self.agreement.__getitem__)

    def _summary(self) -> Iterator[str | Table]:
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
            "consensus.unanimous" if self.ensemble._is_unanimous else f"consensus.{outcome}",
            rounds=counted("count.rounds", self.rounds),
            communities=counted("count.communities", self.n_communities),
            score=self.ensemble._score_of(self.labels),
        )
        yield from describe_triviality(self.network, self.labels)
        if small := [community for community in self.small_components if len(community) > 1]:
            yield text("consensus.small", count=len(small), nodes=sum(map(len, small)))
        if self.n_communities:
            yield self._community_table()
        if alone := self.unassigned:
            yield text("consensus.unassigned", count=len(alone), nodes=listing(alone, limit=8))
        if self.n_communities:
            yield from self._least_certain()
        yield from describe_direction(self.ensemble)

    def _community_table(self) -> Table:
        nodes, strengths, count = self.network.nodes, self.network.strengths, self.n_communities
        sizes = np.bincount(self.labels)[:count]
        agreement = np.bincount(self.labels, list(self.agreement.values()))[:count] / sizes
        in_order = np.split(np.lexsort((-strengths, self.labels)), sizes.cumsum())[:count]
        names = [[str(nodes[member]) for member in members.tolist()] for members in in_order]
        columns = [
            Column(text("consensus.number"), range(1, count + 1), "d"),
            Column(text("consensus.size"), sizes.tolist(), ","),
            Column(text("consensus.agreement"), agreement.tolist(), ".2f"),
            Column(text("consensus.hubs"), [", ".join(members[:3]) for members in names]),
            Column(text("consensus.members"), list(map(", ".join, names)), printed=False),
        ]
        rest = sizes[_MOST_ROWS:]
        more = text("consensus.more", count=len(rest), size=rest.max(initial=0))
        return Table(columns, _MOST_ROWS, more)

    def _least_certain(self) -> Iterator[str]:
        uncertain, alone = len(self.uncertain), set(self.unassigned)
        placed = [node for node in self._by_agreement if node not in alone]
        lowest = placed[: 10 if uncertain > 5 else 5]
        shown = [f"{n} ({self.agreement[n]:.2f})" for n in lowest if self.agreement[n] < 0.995]
        yield text("consensus.uncertain", count=uncertain, of=len(self.agreement), limit=CERTAIN)
        if uncertain > len(self.agreement) / 2:
            yield text("consensus.weak")
        if shown:
            yield text("consensus.lowest", nodes=listing(shown))

    def _node_columns(self) -> dict[str, Sequence[Any]]:
        return {"agreement": np.round([*self.agreement.values()], 4).tolist()}

    def _sentences(self) -> Iterator[Sentence]:
        yield from self.ensemble._sentences_of_runs()
        if self.ensemble._is_unanimous:
            yield Sentence("unanimous")
        else:
            yield Sentence("consensus", tau=self.tau)
            if not self.network.signed:
                yield Sentence("connected")
            if not self.converged:
                yield Sentence("not_converged", rounds=self.rounds)
        yield Sentence(
            "outcome", count=self.n_communities, score=self.ensemble._score_of(self.labels)
        )
        if alone := len(self.unassigned):
            yield Sentence("unassigned", count=alone)
        mean = np.mean([*self.agreement.values()] or [1])
        yield Sentence("agreement", mean=mean, count=len(self.uncertain), limit=CERTAIN)


def consensus(
    G: Graph,
    *,
    resolution: float = 1,
    runs: int = 50,
    tau: float = 0.5,
    max_rounds: int = 20,
    quality: str = "modularity",
    weight: str | None = "weight",
    seed: int = 0,
    method: str | Method | None = "leiden",
    workers: int | None = None,
    executor: Executor | None = None,
) -> Consensus:
    r"""Combine many runs of `leiden` into one partition that they agree on.

    With $c_i^r$ the community of node $i$ in run $r$ of $R$, the consensus matrix is

    $$D_{ij} = \frac{1}{R} \sum_r \delta(c_i^r, c_j^r).$$

    The textbook method divides that matrix by modularity, whose resolution limit then joins groups
    that the runs kept apart. This one searches, by moving nodes and merging communities, for the
    highest sum of $D_{ij} - \tau$ over the pairs inside communities. It guarantees that:

    - each community is connected in the network, unless some weights are negative;
    - each node's mean $D$ with the other members of its community is at least τ;
    - no two linked communities with a mean $D$ above τ could merge and keep that.

    A node that fits nowhere is left `unassigned`. The matrix is neither built nor sampled.

    Args:
        G: A networkx graph.
        resolution: γ of the runs. Higher values give smaller communities.
        runs: The number of runs.
        tau: τ, from 0 to 1. Higher values give smaller communities that more runs agree on.
        max_rounds: The most rounds of moves and mergers.
        quality: What the runs maximise, as for `leiden`.
        weight: The edge attribute that holds weights, or None to count every edge as 1.
        seed: The seed of the runs.
        method: "leiden", "louvain", or a function as for `louvain`.
        workers: The most cores to use, as for `leiden`.
        executor: A `concurrent.futures.Executor` to share out the runs, as for `leiden`.

    Example:
        >>> result = cl.consensus(cl.datasets.karate())
        >>> len(result.communities), result.converged, result.unassigned
        (4, True, [])

    References:
        Lancichinetti and Fortunato (2012), Consensus clustering in complex networks,
        *Scientific Reports* 2, 336.
    """
    if not isinstance(tau, Real) or not 0 <= tau <= 1:
        raise ValueError(text("error.tau", value=tau))
    max_rounds = whole_number("max_rounds", max_rounds, least=1)
    runner = Runner.checked(method or "leiden", quality, executor, workers)
    return consensus_of(run_ensemble(G, runner, runs, resolution, weight, seed), tau, max_rounds)


def consensus_of(runs: Ensemble, tau: float = 0.5, max_rounds: int = 20) -> Consensus:
    """The consensus of runs that are already made."""
    labels, agreement, rounds = agreed_labels(runs.network, runs.labels, tau, max_rounds)
    alone = np.flatnonzero(np.bincount(labels)[labels] == 1)
    agreement[alone] = np.mean([np.bincount(row)[row[alone]] == 1 for row in runs.labels], axis=0)
    gamma = 1 if runs.quality == "cpm" else runs.resolution
    return Consensus(
        communities=to_communities(runs.nodes, labels),
        labels=labels,
        modularity=modularity_of_labels(runs.network, labels, gamma),
        agreement=dict(zip(runs.nodes, agreement.tolist(), strict=True)),
        rounds=0 if runs._is_unanimous else min(rounds, max_rounds),
        converged=rounds <= max_rounds,
        tau=float(tau),
        ensemble=runs,
    )
