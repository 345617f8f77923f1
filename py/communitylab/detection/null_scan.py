"""The scan of random networks, and the test of whether a real one beats them."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..core.network import Bools, Floats
from ..core.progress import progress
from ..messages import text
from .ensemble import Ensemble
from .null_model import NullModel
from .runs import Job, Runner
from .similarity import mean_ari

SIGNIFICANT = 0.05
_EDGES_IN_ALL = 120_000  # decides the number of random networks, within these:
_FEWEST_NETWORKS, _MOST_NETWORKS = 9, 29
_NETWORKS_AT_ONCE = 2_000_000  # edges
_RUN_TWICE = 3  # networks, for their stability


@dataclass(frozen=True, eq=False)
class NullScan:
    """What the same scan finds in random networks from the `null_model`.

    Attributes:
        kind: "degree", "strength" or "correlation".
        p: At each resolution, the chance that a random network scores as high as the real one's
            runs do on average. It is from a one-sided t-test against the random networks,
            multiplied by the number of resolutions (Bonferroni's correction).
        modularity: The mean quality at each resolution: modularity, unless another was chosen.
        deviation: Its standard deviation from one random network to the next.
        stability: The mean ARI between two runs on the same random network.
        networks: The number of random networks: 29 for a small one, down to 9 for a large one
            or a function as the method.
        rewired: Whether the edges are new. If not, only the weights changed places.
    """

    kind: str
    p: Floats
    modularity: Floats
    deviation: Floats
    stability: Floats
    networks: int
    rewired: bool

    def is_beaten_by(self, modularity: Floats) -> Bools:
        """At each resolution, whether this quality has a p below 0.05."""
        return _p(modularity, self.modularity, self.deviation, self.networks) < SIGNIFICANT


def scan_null(ensembles: Sequence[Ensemble], kind: str | None, runner: Runner) -> NullScan:
    """Run once on each random network at each of the ensembles' resolutions."""
    network, seed = ensembles[0].network, ensembles[0].seed
    model, edges = NullModel(network, kind), network.n_edges + 1
    # An odd number, since `_upper_tail` is simplest for even degrees of freedom.
    most = _MOST_NETWORKS if runner.recipe.built_in else _FEWEST_NETWORKS
    count = min(max(_EDGES_IN_ALL // edges, _FEWEST_NETWORKS), most) | 1
    step = _NETWORKS_AT_ONCE // edges + 1
    scores, stability = [], []
    for first in range(0, count, step):
        numbers = range(count)[first : first + step]
        with progress(text("scan.progress.rewiring"), 1):
            drawn = model.draw(seed, numbers, runner.workers)
        jobs = [
            Job(random, e.resolution, 2 if number < _RUN_TWICE else 1, seed + number)
            for number, random in zip(numbers, drawn, strict=True)
            for e in ensembles
        ]
        for labels, run_scores in runner.run(jobs, text("scan.progress.null")):
            scores.append(run_scores[0])
            stability += [mean_ari(labels)] if len(labels) > 1 else []
    table = np.reshape(scores, (count, -1))
    mean, deviation = table.mean(axis=0), table.std(axis=0, ddof=1)
    return NullScan(
        kind=model.kind,
        p=_p(np.array([e.scores.mean() for e in ensembles]), mean, deviation, count),
        modularity=mean,
        deviation=deviation,
        stability=np.reshape(stability, (_RUN_TWICE, -1)).mean(axis=0),
        networks=count,
        rewired=model.rewires,
    )


def _p(real: Floats, mean: Floats, deviation: Floats, count: int) -> Floats:
    # Where all random networks score the same, rounding must not count as evidence.
    error = np.maximum(deviation, 1e-4 * np.abs(mean).max() + 1e-300) * math.sqrt(1 + 1 / count)
    p: Floats = np.minimum(_upper_tail((real - mean) / error, count - 1) * len(real), 1)
    return p


def _upper_tail(t: Floats, freedom: int) -> Floats:
    """The chance that Student's t with an even number of degrees of freedom exceeds `t`."""
    sine = t / np.hypot(t, math.sqrt(freedom))
    term, series = np.ones(len(t)), np.zeros(len(t))
    for k in range(1, freedom // 2 + 1):
        series += term
        term = term * (1 - sine**2) * (2 * k - 1) / (2 * k)
    return np.maximum((1 - sine * series) / 2, 1e-15)
