"""Which communities to trust: their size, density, conductance and survival."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from numbers import Real
from typing import TYPE_CHECKING

import numpy as np

from ..core.annotation import Analysis, Annotated, Columns, Divided
from ..core.checks import checked_resolution, whole_number
from ..core.network import Floats, Graph, Ints, sum_by
from ..core.sentences import Sentence
from ..core.table import Column, Table
from ..messages import text
from .subject import check_same, weight_of, with_edges
from .survival import Procedure, survival_trials

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

# Hennig's marks.
_STABLE, _DISSOLVED = 0.75, 0.5


@dataclass(frozen=True, eq=False, repr=False)
class Assessment(Analysis):
    """Figures for each community, in the order of the result's `communities`.

    Attributes:
        survival: The mean of `trials`. From 0.75 a community is stable, and up to 0.5 dissolved.
        conductance: The share of its nodes' weight that leads out of it, or of the other nodes'
            weight if that is less. 0 for a component; the lower, the more it stands apart.
        density: The share of its pairs of nodes that are linked.
        mean_weight: The weight inside it for each pair of nodes, linked or not.
        trials: Trials × communities: the Jaccard index with the most alike community of the trial.
        remove: The share of the edges that each trial left out.
        seed: The seed of the trials.
        weight: The edge attribute that held the weights.
        subject: The communities that were assessed.
    """

    survival: Floats
    conductance: Floats
    density: Floats
    mean_weight: Floats
    trials: Floats
    remove: float
    seed: int
    weight: str | None
    subject: Annotated
    _procedure: Procedure

    @property
    def size(self) -> Ints:
        """The number of nodes in each community."""
        return self.subject.sizes.copy()

    def plot(self, *, ax: Axes | None = None) -> Figure:
        """Plot the survival of the largest communities, with a dot for each trial."""
        from ..drawing.figures.community_bars import plot_survival

        labels, titles = np.flatnonzero(~self.subject.alone), self.subject.titles
        return plot_survival(
            ax,
            labels,
            [titles[label] for label in labels],
            self.size[labels],
            self.trials[:, labels],
            marks=(_DISSOLVED, _STABLE),
            title=text("assess.plot.title", remove=100 * self.remove),
        )

    @property
    def _counts(self) -> dict[str, float]:
        real = ~self.subject.alone
        is_stable = real & (self.survival >= _STABLE)
        return {
            "count": int(real.sum()),
            "stable": int(is_stable.sum()),
            "share": self.size[is_stable].sum() / max(len(self.subject.network), 1),
            "dissolved": int((self.survival[real] <= _DISSOLVED).sum()),
            "high": _STABLE,
            "low": _DISSOLVED,
        }

    @property
    def _settings(self) -> dict[str, object]:
        procedure = self._procedure
        return {
            "remove": 100 * self.remove,
            "trials": len(self.trials),
            "seed": self.seed,
            "runs": procedure.runs,
            "method": procedure.recipe.method.capitalize(),
            "gamma": procedure.resolution,
        }

    def _community_columns(self) -> Columns:
        names = "density", "mean_weight", "conductance", "survival"
        return {name: getattr(self, name).tolist() for name in names}

    def _summary(self) -> Iterator[str | Table]:
        yield text("assess.headline", **self._settings)
        if not self._procedure.is_own:
            yield text("assess.stand_in", **self._settings)
        yield text("assess.counts", **self._counts)
        verdicts = np.select(
            [self.survival >= _STABLE, self.survival > _DISSOLVED], ["stable", "loose"], "dissolved"
        )
        weighted = []
        if (self.subject.network.weights != 1).any():
            weighted = [Column(text("column.mean_weight"), self.mean_weight.tolist(), ".3g")]
        yield self.subject._table(
            Column(text("column.survival"), self.survival.tolist(), ".2f"),
            Column(text("column.verdict"), [text(f"assess.{verdict}") for verdict in verdicts]),
            Column(text("column.conductance"), self.conductance.tolist(), ".2f"),
            Column(text("column.density"), self.density.tolist(), ".3f"),
            *weighted,
        )
        yield from self.subject._alone_note()
        if self.subject.network.signed:
            yield text("assess.signed")

    def _sentences(self) -> Iterator[Sentence]:
        procedure = self._procedure
        yield Sentence("assess", **self._settings)
        yield Sentence(f"assess.{procedure.kind}", **self._settings)
        if not procedure.is_own:
            yield Sentence("assess.stand_in", **self._settings)
        if procedure.recipe.quality == "cpm":
            yield Sentence("assess.cpm")
        yield Sentence("assess.counts", **self._counts)


def assess(
    G: Graph,
    result: Divided,
    *,
    remove: float = 0.1,
    trials: int = 20,
    runs: int = 10,
    resolution: float | None = None,
    weight: str | None = "auto",
    seed: int = 0,
    workers: int | None = None,
) -> Assessment:
    r"""Measure each community, and test whether it survives the loss of some edges.

    Agreement between runs shows only that the optimiser is consistent. Survival shows whether
    slightly different data would have given the same community. Each trial leaves out a random
    share of the edges and divides the rest as the result was divided: by the same method, quality,
    γ and τ, or into the same two sizes. A community $C$ then scores

    $$J = \max_{C'} \frac{|C \cap C'|}{|C \cup C'|}$$

    over that trial's communities $C'$. A consensus of Leiden's runs stands in for sets that were
    given, and Leiden for a method of the user's own.

    Density and conductance count positive weights only. A dense matrix loses little with a tenth
    of its entries, so survival says less there than a comparison between subjects would.

    Args:
        G: The graph that was divided.
        result: A result, or sets of nodes.
        remove: The share of the edges that a trial leaves out.
        trials: The number of trials.
        runs: The most runs in each trial.
        resolution: γ of the trials. By default the result's own, or 1 for sets of nodes.
        weight: The edge attribute that holds weights, or None to count every edge as 1. By
            default the one that the result was found with.
        seed: The seed of the trials.
        workers: The most cores to use. By default all.

    Raises:
        ValueError: If the result was found on other edges or weights.

    Example:
        >>> G = nx.ring_of_cliques(4, 8)
        >>> trust = cl.assess(G, cl.consensus(G))
        >>> trust.survival.tolist(), trust.conductance.round(3).tolist()
        ([1.0, 1.0, 1.0, 1.0], [0.034, 0.034, 0.034, 0.034])

    References:
        Hennig (2007), Cluster-wise assessment of cluster stability, *Computational Statistics &
        Data Analysis* 52, 258–271.
    """
    if not isinstance(remove, Real) or not 0 <= remove < 1:
        raise ValueError(text("assess.error.remove", value=remove))
    trials, runs = whole_number("trials", trials, least=1), whole_number("runs", runs, least=1)
    seed = whole_number("seed", seed, least=0)
    workers = None if workers is None else whole_number("workers", workers, least=1)
    resolution = None if resolution is None else checked_resolution(resolution)
    weight = weight_of(result, weight)
    subject = with_edges(G, result, weight)
    if subject.result:
        check_same("result", subject.result.network, subject.network)
    procedure = Procedure.of(subject.result, subject.network, runs, resolution)
    scores = survival_trials(
        subject.network,
        subject.labels,
        len(subject.communities),
        procedure,
        remove=remove,
        trials=trials,
        seed=seed,
        workers=workers,
    )
    survival, shape = scores.mean(axis=0), _shape(subject)
    return Assessment(survival, *shape, scores, float(remove), seed, weight, subject, procedure)


def _shape(subject: Annotated) -> tuple[Floats, Floats, Floats]:
    """Each community's conductance, density and mean weight."""
    network, count = subject.network, len(subject.communities)
    own = subject.labels[network.sources]
    is_inside, positive = own == subject.labels[network.neighbours], np.maximum(network.weights, 0)
    volume = sum_by(own, positive, count)
    volume += 2 * sum_by(subject.labels, np.maximum(network.loops, 0), count)
    pairs = subject.sizes * (subject.sizes - 1.0)  # in both orders, as the arcs are

    def ratio(values: Floats, whole: Floats) -> Floats:
        return np.divide(sum_by(own, values, count), whole, out=np.zeros(count), where=whole > 0)

    return (
        ratio(positive * ~is_inside, np.minimum(volume, volume.sum() - volume)),
        ratio(np.sign(positive) * is_inside, pairs),
        ratio(network.weights * is_inside, pairs),
    )
