"""Which resolutions of a scan stand out, and which give partitions that differ."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise

import numpy as np

from .consensus import Consensus, consensus_of
from .ensemble import Ensemble
from .similarity import mean_ari

MOST_SCALES = 5
_STABLE = 0.65
_WORTH_A_LOOK = 0.4
_NEARLY_AS_STABLE = 0.08
# In a chain or mesh, which has no scale of its own, the count grows as γ^(1/2) or faster.
_FLAT_EXPONENT = 0.25
_WIDE = 1.3
_CRISP = 0.95
_SAME_COUNT = 0.03
_DOMINANT = 0.8
_LEAST_COUNT_RATIO = 1.6
_MOST_ARI = 0.9


@dataclass(frozen=True, eq=False)
class Plateau:
    """Neighbouring resolutions, rising, with stable runs and a nearly constant count."""

    ensembles: Sequence[Ensemble]

    @property
    def ends(self) -> tuple[float, float]:
        return self.ensembles[0].resolution, self.ensembles[-1].resolution

    @property
    def evidence(self) -> float:
        """Stability times width, on an axis between linear and logarithmic."""
        excess = np.mean([e.stability for e in self.ensembles]) - _STABLE
        return float(excess * (math.sqrt(self.ends[1]) - math.sqrt(self.ends[0])))

    @property
    def heart(self) -> Ensemble:
        """A stable point of its most lasting partition: nearest to γ = 1, or for CPM its middle."""
        highest = max(e.stability for e in self.ensembles)
        stable = [e for e in self.ensembles if e.stability >= highest - _NEARLY_AS_STABLE]
        counts = np.log([e._shape.count for e in self.ensembles])
        centre = np.log(self.ends).mean() if stable[0].quality == "cpm" else 0

        def rank(e: Ensemble) -> tuple[int, float]:
            lasting = np.count_nonzero(np.abs(counts - math.log(e._shape.count)) < _SAME_COUNT)
            return -int(lasting), abs(math.log(e.resolution) - centre)

        return min(stable, key=rank)

    def stands_out(self, among: int) -> bool:
        """Whether it is wide, or else crisp, as in a dense network where close γ differ much.

        Being crisp is not enough for two communities, since nearly any network has a clear way
        to fall in two.
        """
        if self.ends[1] >= _WIDE * self.ends[0] or 3 * len(self.ensembles) >= among:
            return True
        return self.heart._shape.count > 2 and min(e.stability for e in self.ensembles) >= _CRISP


def plateaus(ensembles: Iterable[Ensemble]) -> list[Plateau]:
    """The scan's plateaus, the best first."""

    def is_flat(step: tuple[Ensemble, Ensemble]) -> bool:
        if not all(_divides(e) and e.stability >= _STABLE for e in step):
            return False
        fewer, more = sorted(e._shape.count for e in step)
        return bool(more <= fewer * (step[1].resolution / step[0].resolution) ** _FLAT_EXPONENT)

    rising = _rising(ensembles)
    stretches = [
        Plateau(list(dict.fromkeys(e for step in steps for e in step)))
        for flat, steps in groupby(pairwise(rising), is_flat)
        if flat
    ]
    among = sum(not e._shape.trivial for e in rising)
    return sorted((p for p in stretches if p.stands_out(among)), key=lambda p: -p.evidence)


def preferred(real: Sequence[Plateau]) -> Plateau:
    """The finest of the strong plateaus: groups that are real also merge in lasting ways."""
    enough = max(plateau.evidence for plateau in real) / 3
    return max((p for p in real if p.evidence >= enough), key=lambda plateau: plateau.ends)


def choose_scales(ensembles: Iterable[Ensemble], first: Sequence[Plateau]) -> tuple[Consensus, ...]:
    """The consensus on each plateau in turn, then at the most stable γ, while they differ."""
    others = [e for e in _rising(ensembles) if _divides(e) and e.stability >= _WORTH_A_LOOK]
    hearts = [plateau.heart for plateau in first]
    chosen: list[Consensus] = []
    for ensemble in [*hearts, *sorted(others, key=lambda e: -round(e.stability, 2))]:
        if len(chosen) == MOST_SCALES:
            break
        # A plateau is a level of its own even if it has only a few communities more.
        ratio = 1.1 if ensemble in hearts else _LEAST_COUNT_RATIO
        counts = (sorted([ensemble._shape.count, s.ensemble._shape.count]) for s in chosen)
        if all(more > ratio * fewer for fewer, more in counts):
            scale = consensus_of(ensemble)
            if all(mean_ari(np.array([scale.labels, s.labels])) < _MOST_ARI for s in chosen):
                chosen.append(scale)
    return tuple(sorted(chosen, key=lambda scale: scale.resolution))


def _divides(runs: Ensemble) -> bool:
    """Whether the runs do more than trim the network's edges or shatter it."""
    return runs._shape.largest <= _DOMINANT and not runs._shape.shattered


def _rising(ensembles: Iterable[Ensemble]) -> list[Ensemble]:
    by_resolution = {e.resolution: e for e in ensembles if e.resolution > 0}
    return [by_resolution[gamma] for gamma in sorted(by_resolution)]
