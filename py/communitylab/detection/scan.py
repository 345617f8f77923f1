"""The resolution scan: at which scales does a network have communities that runs agree on?"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from ..core.checks import checked_resolution, whole_number
from ..core.network import Bools, Floats, Graph, Network
from ..core.progress import progress
from ..core.results import Result
from ..core.sentences import Sentence
from ..core.table import Column, Table
from ..messages import text
from .ensemble import Ensemble, describe_direction, describe_method, run_ensembles, span
from .null_model import only_shuffles_weights, randomized
from .runs import Job, Method, Runner
from .scales import MOST_PROBES, Shape, most_stable, plateaus, useful_resolutions

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

_NULL_NETWORKS = 5
_NULL_RUNS = 4
_NULL_DEVIATIONS = 4
_NULL_MARGIN = 0.01


@dataclass(frozen=True, eq=False)
class NullScan:
    """What the same scan finds in five networks from the `null_model`, with four runs on each.

    Attributes:
        modularity: The mean modularity at each resolution.
        deviation: Its standard deviation from one random network to the next.
        stability: The mean ARI between runs on the same random network.
        rewired: Whether the edges were rewired. If not, only the weights were shuffled.
    """

    modularity: Floats
    deviation: Floats
    stability: Floats
    rewired: bool

    def is_beaten_by(self, modularity: Floats) -> Bools:
        """At each resolution, whether this modularity is clearly above the random networks'."""
        return modularity > self.modularity + _NULL_DEVIATIONS * self.deviation + _NULL_MARGIN


@dataclass(frozen=True, eq=False, repr=False)
class Scan(Result):
    """Runs at several resolutions. Each array has one entry for each of `resolutions`.

    Attributes:
        ensembles: The runs at each resolution.
        suggested: A γ on a stable plateau that is not trivial and beats the null model, or None.
        plateau: The lowest and highest γ of that plateau, or None.
        null: The same measures for random networks, if they were asked for.
    """

    ensembles: tuple[Ensemble, ...]
    suggested: float | None
    plateau: tuple[float, float] | None
    null: NullScan | None

    @property
    def resolutions(self) -> Floats:
        """The values of γ."""
        return np.array([e.resolution for e in self.ensembles])

    @property
    def n_communities(self) -> Floats:
        """The median number of communities."""
        return np.array([np.median(e.n_communities) for e in self.ensembles])

    @property
    def stability(self) -> Floats:
        """The mean `ari` over all pairs of runs."""
        return np.array([e.stability for e in self.ensembles])

    @property
    def modularity(self) -> Floats:
        """The mean modularity, each at its own γ, so values at two resolutions do not compare."""
        return np.array([e.modularity.mean() for e in self.ensembles])

    @property
    def largest_share(self) -> Floats:
        """The median share of the nodes that is in the largest community."""
        n = max(len(self.network), 1)
        return np.array([np.median((e.labels == 0).sum(axis=1)) / n for e in self.ensembles])

    @cached_property
    def trivial(self) -> Bools:
        """Whether one community has 90% of the nodes, or most nodes are alone or in pairs.

        Small components are not counted.
        """
        return np.array([Shape.of(e.network, e.labels).trivial for e in self.ensembles])

    @property
    def runs(self) -> int:
        """The number of runs at each resolution."""
        return self.ensembles[0].runs

    @property
    def seed(self) -> int:
        """The seed that the runs were made with."""
        return self.ensembles[0].seed

    @property
    def weight(self) -> str | None:
        """The edge attribute that held the weights."""
        return self.ensembles[0].weight

    @property
    def method(self) -> str | None:
        """The name of the function that made the runs, or None for the built-in engine."""
        return self.ensembles[0].method

    @property
    def network(self) -> Network:
        """The network that was scanned."""
        return self.ensembles[0].network

    def plot(self, *, ax: Axes | None = None) -> Figure:
        """Plot stability, community counts and the largest share against γ; in `ax`, stability."""
        from ..drawing.figures.scan_plot import plot_scan

        return plot_scan(self, ax)

    def _summary(self) -> Iterator[str | Table]:
        method = describe_method(self.ensembles[0].recipe)
        yield text("scan.headline", method=method, runs=self.runs, seed=self.seed)
        yield self._table()
        yield text("scan.key")
        if small := len(np.unique(self.network.components[self.network.in_small_component])):
            yield text("scan.small", count=small)
        if self.null:
            yield text("scan.null.rewired" if self.null.rewired else "scan.null.shuffled")
        if self.trivial.any():
            yield text("scan.trivial.key")
        if self.plateau:
            low, high = self.plateau
            yield text("scan.suggested", gamma=self.suggested, low=low, high=high)
        else:
            yield text("scan.like_null" if plateaus(self.ensembles) else "scan.no_plateau")
            if self.null and self.null.is_beaten_by(self.modularity).any():
                excess = self.modularity - self.null.modularity
                gamma = self.resolutions[excess.argmax()]
                yield text("scan.above_null", gamma=gamma, excess=excess.max())
        yield from describe_direction(self.ensembles[0])

    def _table(self) -> Table:
        columns = [
            Column("γ", self.resolutions.tolist(), "g"),
            Column(text("scan.count"), self.n_communities.tolist(), "g"),
            Column(text("scan.range"), [span(e.n_communities) for e in self.ensembles], align=">"),
            Column(text("scan.largest"), self.largest_share.tolist(), ".0%"),
            Column(text("scan.stability"), self.stability.tolist(), "z.3f"),
            Column("Q", self.modularity.tolist(), "z.3f"),
        ]
        if self.null:
            columns.append(Column(text("scan.null.stability"), [*self.null.stability], "z.3f"))
            columns.append(Column(text("scan.null.q"), [*self.null.modularity], "z.3f"))
        marks = [
            text("scan.trivial") if trivial else "←" if gamma == self.suggested else ""
            for gamma, trivial in zip(self.resolutions, self.trivial, strict=True)
        ]
        return Table([*columns, Column("", marks)])

    def _sentences(self) -> Iterator[Sentence]:
        gammas = self.resolutions
        yield Sentence("scan", count=len(gammas), low=min(gammas), high=max(gammas), runs=self.runs)
        yield Sentence("no_plateau" if self.suggested is None else "plateau", gamma=self.suggested)


def resolution_scan(
    G: Graph,
    resolutions: Iterable[float] | None = None,
    *,
    runs: int = 50,
    null: bool = False,
    weight: str | None = "weight",
    seed: int = 0,
    method: Method | None = None,
    executor: Executor | None = None,
) -> Scan:
    r"""Run `louvain` at several resolutions, to see at which scales the runs agree.

    The stability at one γ is the mean `ari` over all pairs of its $R$ partitions:

    $$S = \frac{2}{R(R - 1)} \sum_{r < s} \mathrm{ARI}(P_r, P_s)$$

    High stability alone proves little, since one big community is perfectly stable. So a γ is
    suggested only on a *plateau*: neighbouring resolutions that are not trivial, have a stability
    of 0.65 or more, and between which the number of communities grows no faster than
    $\gamma^{0.2}$. Its modularity must also exceed that of the `null_model` by four standard
    deviations and 0.01. Wide and stable plateaus come first. Many real networks have none.
    A random network of only about 20 nodes may get a suggestion by chance.

    Args:
        G: A networkx graph.
        resolutions: The values of γ. The default is about 14 of them, from where the network is
            one community to where it falls apart, within 0.1 to 32.
        runs: The number of runs at each resolution, at least 2.
        null: Whether to scan random networks at every resolution too, for comparison.
        weight: The edge attribute that holds weights, or None to count every edge as 1.
        seed: The seed of the runs. They are those of `louvain` with the same arguments.
        method: Another algorithm, as for `louvain`.
        executor: A `concurrent.futures.Executor` to share out the work. The answer is the same.

    Example:
        >>> scan = cl.resolution_scan(nx.ring_of_cliques(30, 5), [0.5, 1, 2, 4])
        >>> scan.suggested, scan.plateau, float(scan.n_communities[-1])
        (2.0, (2.0, 4.0), 30.0)

    References:
        Reichardt and Bornholdt (2006), Statistical mechanics of community detection,
        *Physical Review E* 74, 016110.
    """
    runs, seed = whole_number("runs", runs, least=2), whole_number("seed", seed, least=0)
    runner = Runner.checked(method or "louvain", "modularity", executor, None)
    job = Job(Network.from_graph(G, weight=weight), 1.0, runs, seed, G, weight)
    gammas = _own_range(job, runner) if resolutions is None else _checked(resolutions)
    jobs = [replace(job, resolution=gamma) for gamma in gammas]
    ensembles = tuple(run_ensembles(jobs, runner, text("scan.progress")))
    with progress(text("scan.progress.stability"), len(ensembles)) as advance:
        for ensemble in ensembles:
            ensemble.stability  # noqa: B018 (computed here, under the bar, and kept)
            advance()

    chance = _Chance(job, runner)
    null_scan = chance.scan(gammas) if null else None
    for plateau in plateaus(ensembles):
        best = most_stable(plateau)
        if chance.scan([best.resolution]).is_beaten_by(best.modularity.mean(keepdims=True)):
            ends = plateau[0].resolution, plateau[-1].resolution
            return Scan(ensembles, best.resolution, ends, null_scan)
    return Scan(ensembles, None, None, null_scan)


@dataclass
class _Chance:
    """Runs on random counterparts of a job's network."""

    job: Job
    runner: Runner

    @cached_property
    def networks(self) -> list[Network]:
        rng = np.random.default_rng(self.job.seed)
        networks = []
        with progress(text("scan.progress.rewiring"), _NULL_NETWORKS) as advance:
            for _ in range(_NULL_NETWORKS):
                networks.append(randomized(self.job.network, rng))
                advance()
        return networks

    def scan(self, resolutions: Sequence[float]) -> NullScan:
        jobs = [
            Job(network, gamma, _NULL_RUNS, self.job.seed)
            for gamma in resolutions
            for network in self.networks
        ]
        ensembles = run_ensembles(jobs, self.runner, text("scan.progress.null"))
        modularity = np.reshape([e.modularity.mean() for e in ensembles], (-1, _NULL_NETWORKS))
        stability = np.reshape([e.stability for e in ensembles], (-1, _NULL_NETWORKS))
        return NullScan(
            modularity=modularity.mean(axis=1),
            deviation=modularity.std(axis=1, ddof=1),
            stability=stability.mean(axis=1),
            rewired=not only_shuffles_weights(self.job.network),
        )


def _own_range(job: Job, runner: Runner) -> list[float]:
    description = text("scan.progress.range")
    with progress(description, MOST_PROBES) as advance:

        def shape_at(gamma: float) -> Shape:
            [(labels, _)] = runner.run([replace(job, resolution=gamma, runs=1)], description)
            advance()
            return Shape.of(job.network, labels)

        return useful_resolutions(shape_at)


def _checked(resolutions: Iterable[float]) -> list[float]:
    is_list = isinstance(resolutions, Iterable) and not isinstance(resolutions, str)
    values = [checked_resolution(value) for value in resolutions] if is_list else []
    if not values:
        raise ValueError(text("error.resolutions", value=resolutions))
    return values
