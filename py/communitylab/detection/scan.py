"""The resolution scan: at which scales does a network have communities that runs agree on?"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from concurrent.futures import Executor
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from ..core.checks import checked_resolution, whole_number
from ..core.matching import overlaps
from ..core.network import Bools, Floats, Graph, Ints, Network
from ..core.progress import progress
from ..core.quality import network_for
from ..core.results import Result, span
from ..core.sentences import Sentence
from ..core.table import Column, Table
from ..messages import text
from .consensus import Consensus
from .ensemble import Ensemble, describe_direction, describe_method, run_ensembles
from .null_model import checked_kind
from .null_scan import SIGNIFICANT, NullScan, scan_null
from .resolutions import MOST_PROBES, Shape, limits, useful_resolutions
from .runs import Job, Method, Runner
from .scales import choose_scales, plateaus, preferred

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure


@dataclass(frozen=True, eq=False, repr=False)
class Scan(Result):
    """Runs at several resolutions. Each array has one entry for each of `resolutions`.

    Attributes:
        ensembles: The runs at each resolution.
        scales: Up to five `Consensus` results that differ from each other, from coarse to fine.
        suggested: The γ of the scale on a plateau that beats the null model, or None.
        plateau: The lowest and highest γ of that plateau, or None.
        null: The same measures for random networks, if they were scanned.
    """

    ensembles: tuple[Ensemble, ...]
    scales: tuple[Consensus, ...]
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
    def scores(self) -> Floats:
        """The mean quality, each at its own γ, so values at two resolutions do not compare."""
        return np.array([e.scores.mean() for e in self.ensembles])

    @property
    def modularity(self) -> Floats:
        """The same, except for CPM, where it is the mean modularity at γ = 1."""
        return np.array([e.modularity.mean() for e in self.ensembles])

    @property
    def largest_share(self) -> Floats:
        """The median share of the nodes that is in the largest community."""
        n = max(len(self.network), 1)
        return np.array([np.median((e.labels == 0).sum(axis=1)) / n for e in self.ensembles])

    @cached_property
    def parents(self) -> tuple[Ints, ...]:
        """How `scales` nest: `parents[i][c]` is the community of scale `i` that holds most of
        community `c` of scale `i + 1`.
        """
        found = []
        for coarse, fine in zip(self.scales, self.scales[1:], strict=False):
            pairs = overlaps(fine.labels, coarse.labels)
            order = np.lexsort((-pairs.shared, pairs.first))
            found.append(pairs.second[order[np.unique(pairs.first[order], return_index=True)[1]]])
        return tuple(found)

    @property
    def trivial(self) -> Bools:
        """Whether one community has 90% of the nodes, or most nodes are alone or in pairs.

        Small components, which no γ joins to the rest, do not decide this.
        """
        return np.array([e._shape.trivial for e in self.ensembles])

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
    def method(self) -> str:
        """What made the runs: "leiden", "louvain", or the name of a function."""
        return self.ensembles[0].method

    @property
    def quality(self) -> str:
        """What they were scored by: "modularity", "cpm" or "signed"."""
        return self.ensembles[0].quality

    @property
    def network(self) -> Network:
        """The network that was scanned."""
        return self.ensembles[0].network

    def plot(self, *, ax: Axes | None = None) -> Figure:
        """Plot the measures against γ, and how the scales nest; in `ax`, only stability."""
        from ..drawing.figures.scan_plot import Curves, plot_scan

        curves = Curves(
            resolutions=self.resolutions,
            runs=self.runs,
            quality=self.quality,
            stability=self.stability,
            counts=np.array([e.n_communities for e in self.ensembles]),
            largest_share=self.largest_share,
            scores=self.scores,
            trivial=self.trivial,
            suggested=self.suggested,
            null_stability=self.null.stability if self.null else None,
            null_scores=self.null.modularity if self.null else None,
        )
        return plot_scan(curves, {scale.resolution: scale._grouped for scale in self.scales}, ax)

    def _summary(self) -> Iterator[str | Table]:
        method = describe_method(self.ensembles[0].recipe)
        yield text("scan.headline", method=method, runs=self.runs, seed=self.seed)
        yield self._table()
        yield text("scan.key")
        if small := len(np.unique(self.network.components[self.network.in_small_component])):
            yield text("scan.small", count=small)
        if self.trivial.any():
            yield text("scan.trivial.key")
        if self.scales:
            yield text("scan.scales")
            yield self._table_of_scales()
        if self.null:
            yield from self._verdict_of_null(self.null)
        if self.plateau:
            low, high = self.plateau
            yield text("scan.suggested", gamma=self.suggested, low=low, high=high)
        elif found := plateaus(self.ensembles):
            yield text("scan.like_null", gamma=found[0].heart.resolution)
        else:
            yield text("scan.no_plateau.scales" if self.scales else "scan.no_plateau")
        yield from describe_direction(self.ensembles[0])

    def _verdict_of_null(self, null: NullScan) -> Iterator[str]:
        model = text(f"scan.null.{null.kind}" + ("" if null.rewired else ".in_place"))
        yield text("scan.null", count=null.networks, model=model, tried=len(null.p))
        beaten = int(np.count_nonzero(null.p < SIGNIFICANT))
        yield text("scan.beats" if beaten else "scan.beats_none", count=beaten, of=len(null.p))
        if beaten:
            yield text("scan.caveat.cloud" if null.kind == "correlation" else "scan.caveat")

    def _table(self) -> Table:
        symbol = self.ensembles[0]._symbol
        columns = [
            Column("γ", self.resolutions.tolist(), "g"),
            Column(text("scan.count"), self.n_communities.tolist(), "g"),
            Column(text("scan.range"), [span(e.n_communities) for e in self.ensembles], align=">"),
            Column(text("scan.largest"), self.largest_share.tolist(), ".0%"),
            Column(text("scan.stability"), self.stability.tolist(), "z.3f"),
            Column(symbol, self.scores.tolist(), "z.3f"),
        ]
        if null := self.null:
            columns += [
                Column(text("scan.null.stability"), null.stability.tolist(), "z.3f"),
                Column(text("scan.null.q", symbol=symbol), null.modularity.tolist(), "z.3f"),
                Column("p", list(map(_written_p, null.p)), align=">"),
            ]
        marks = [
            text("scan.trivial") if trivial else "←" if gamma == self.suggested else ""
            for gamma, trivial in zip(self.resolutions, self.trivial, strict=True)
        ]
        return Table([*columns, Column("", marks)])

    def _table_of_scales(self) -> Table:
        scales, n = self.scales, len(self.network)
        ends = {e: p.ends for p in plateaus(self.ensembles) for e in p.ensembles}
        spans = [
            "{:g}–{:g}".format(*ends[s.ensemble]) if s.ensemble in ends else "" for s in scales
        ]
        nested = [
            np.count_nonzero(parents[fine.labels] == coarse.labels) / n
            for parents, coarse, fine in zip(self.parents, scales, scales[1:], strict=False)
        ]
        columns = [
            Column("γ", [scale.resolution for scale in scales], "g"),
            Column(text("scan.count"), [scale.n_communities for scale in scales], ","),
            Column(text("scan.unassigned"), [len(scale.unassigned) for scale in scales], ","),
            Column(text("scan.stability"), [scale.ensemble.stability for scale in scales], "z.3f"),
            Column(text("scan.nested"), [None, *nested], ".0%"),
            Column(text("scan.plateau"), spans),
        ]
        if self.null:
            p = [self.null.p[self.ensembles.index(scale.ensemble)] for scale in scales]
            columns.append(Column("p", list(map(_written_p, p)), align=">"))
        marks = ["←" if scale.resolution == self.suggested else "" for scale in scales]
        return Table([*columns, Column("", marks)])

    def _sentences(self) -> Iterator[Sentence]:
        gammas, first = self.resolutions, self.ensembles[0]
        yield Sentence(
            f"scan_{self.quality}",
            count=len(gammas),
            low=min(gammas),
            high=max(gammas),
            runs=self.runs,
            method=self.method.title() if first.recipe.built_in else self.method,
        )
        if null := self.null:
            yield Sentence(
                f"null_{null.kind}" + ("" if null.rewired else "_in_place"), count=null.networks
            )
            yield Sentence(
                "null_test", count=np.count_nonzero(null.p < SIGNIFICANT), of=len(gammas)
            )
        if self.suggested is None or null is None:
            yield Sentence("no_plateau")
        else:
            p = _written_p(null.p[gammas == self.suggested][0])
            yield Sentence(
                "plateau", gamma=self.suggested, p=p.replace("<", "< ") if "<" in p else f"= {p}"
            )


def _written_p(p: float) -> str:
    return "<0.001" if p < 0.001 else f"{p:.3f}"


def resolution_scan(
    G: Graph,
    resolutions: Iterable[float] | None = None,
    *,
    runs: int = 50,
    null: bool | str = False,
    quality: str = "modularity",
    weight: str | None = "weight",
    seed: int = 0,
    method: str | Method | None = "leiden",
    workers: int | None = None,
    executor: Executor | None = None,
) -> Scan:
    r"""Run `leiden` at several resolutions, to find the scales at which the runs agree.

    The stability at one γ is the mean `ari` over all pairs of its $R$ partitions:

    $$S = \frac{2}{R(R - 1)} \sum_{r < s} \mathrm{ARI}(P_r, P_s)$$

    High stability alone proves little, since one big community is perfectly stable. A *plateau*
    is a stretch of resolutions that are not trivial, have a stability of 0.65 or more, and between
    which the effective number of communities grows no faster than $\gamma^{1/4}$.
    The scan suggests a γ on
    the finest of the wide and stable plateaus that beat the `null_model` with p < 0.05.
    Many real networks have no plateau.

    Its `scales` are the `consensus` on each plateau, and then at the most stable other γ, down to
    a stability of 0.4, as long as they differ from those already taken.

    Args:
        G: A networkx graph.
        resolutions: The values of γ. The default is about 14 of them, from where the network is
            one community to where it falls apart: within 0.1 to 32, or for CPM from a tenth of
            the network's density to its heaviest weight.
        runs: The number of runs at each resolution, at least 2.
        null: True to scan random networks of the kind that fits the data, or the kind to use:
            "degree", "strength" or "correlation". With False they are scanned only if there is
            a plateau to test.
        quality: What the runs maximise, as for `leiden`.
        weight: The edge attribute that holds weights, or None to count every edge as 1.
        seed: The seed of the runs. They are those of `leiden` with the same arguments.
        method: "leiden", "louvain", or a function as for `louvain`.
        workers: The most cores to use, as for `leiden`.
        executor: A `concurrent.futures.Executor` to share out the runs, as for `leiden`.

    Example:
        >>> scan = cl.resolution_scan(nx.ring_of_cliques(30, 5), [0.5, 1, 2, 4])
        >>> scan.suggested, scan.plateau, len(scan.scales[-1].communities), scan.null.kind
        (2.0, (2.0, 4.0), 30, 'degree')

    References:
        Reichardt and Bornholdt (2006), Statistical mechanics of community detection,
        *Physical Review E* 74, 016110.
    """
    runs, seed = whole_number("runs", runs, least=2), whole_number("seed", seed, least=0)
    kind = checked_kind(null if isinstance(null, str) else None)
    runner = Runner.checked(method or "leiden", quality, executor, workers)
    job = Job(network_for(G, weight, quality), 1.0, runs, seed, G, weight)
    gammas = _own_range(job, runner) if resolutions is None else _checked(resolutions)
    jobs = [replace(job, resolution=gamma) for gamma in gammas]
    ensembles = tuple(run_ensembles(jobs, runner, text("scan.progress")))
    with progress(text("scan.progress.stability"), len(ensembles)) as advance:
        for ensemble in ensembles:
            ensemble.stability  # noqa: B018 (computed here, under the bar, and kept)
            advance()

    found = plateaus(ensembles)
    chance = scan_null(ensembles, kind, runner) if null or found else None
    real = [p for p in found if chance and chance.p[ensembles.index(p.heart)] < SIGNIFICANT]
    if not real:
        return Scan(ensembles, choose_scales(ensembles, found), None, None, chance)
    best = preferred(real)
    scales = choose_scales(ensembles, list(dict.fromkeys([best, *real, *found])))
    return Scan(ensembles, scales, best.heart.resolution, best.ends, chance)


def _own_range(job: Job, runner: Runner) -> list[float]:
    """The same for every seed, so that scans can be compared."""
    description, quality = text("scan.progress.range"), runner.recipe.quality
    here = replace(runner, executor=None)
    with progress(description, MOST_PROBES) as advance:

        def shape_at(gamma: float) -> Shape:
            [(labels, _)] = here.run([replace(job, resolution=gamma, runs=1, seed=0)], description)
            advance()
            return Shape.of(job.network, labels)

        ends = limits(job.network, quality)
        return useful_resolutions(shape_at, *ends, around_one=quality != "cpm")


def _checked(resolutions: Iterable[float]) -> list[float]:
    is_list = isinstance(resolutions, Iterable) and not isinstance(resolutions, str)
    values = [checked_resolution(value) for value in resolutions] if is_list else []
    if not values:
        raise ValueError(text("error.resolutions", value=resolutions))
    return values
