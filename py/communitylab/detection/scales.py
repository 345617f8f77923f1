"""Which resolutions are worth looking at, and which of them stand out."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import groupby, pairwise

import numpy as np

from ..core.network import Ints, Network
from ..core.partitions import community_sums
from .ensemble import Ensemble

_LUMPED_SHARE = 0.9
_SHATTERED_SHARE = 0.5

_LOWEST, _HIGHEST = 0.1, 32.0
_HALVINGS = 7
MOST_PROBES = 2 * (_HALVINGS + 1)
_FEWEST_STEPS = 12
_WIDEST_STEP = 1.45

_STABLE = 0.65
# In a chain or mesh, which has no scale of its own, the count grows as γ^(1/2) or faster.
_FLAT_EXPONENT = 0.2


@dataclass(frozen=True)
class Shape:
    """What a typical run looks like, with the small components left out.

    Attributes:
        count: The number of communities.
        lumped: Whether one community holds nearly all nodes.
        shattered: Whether most nodes are alone or in pairs.
    """

    count: float
    lumped: bool
    shattered: bool

    @classmethod
    def of(cls, network: Network, labels: Ints) -> Shape:
        """The medians over the rows of runs × nodes labels."""
        counted = ~network.in_small_component
        sizes = community_sums(labels, counted.astype(float))
        return cls(
            count=float(np.median(np.count_nonzero(sizes, axis=1))),
            lumped=np.median(sizes.max(axis=1)) >= _LUMPED_SHARE * counted.sum(),
            shattered=np.median(sizes.sum(axis=1, where=sizes <= 2))
            > _SHATTERED_SHARE * counted.sum(),
        )

    @property
    def trivial(self) -> bool:
        """Whether the partition is one that any network has."""
        return bool(self.lumped or self.shattered)


def useful_resolutions(shape_at: Callable[[float], Shape]) -> list[float]:
    """Round values of γ in even ratios, 1 among them, from one community to nearly all alone."""
    low, high = _LOWEST, _HIGHEST
    if shape_at(low).lumped:
        low = _threshold(lambda gamma: not shape_at(gamma).lumped)
    if shape_at(high).shattered:
        high = _threshold(lambda gamma: shape_at(gamma).shattered)
    low, high = math.log(min(low, high, 0.9)), math.log(max(low, high, 1.1))
    step = min((high - low) / _FEWEST_STEPS, math.log(_WIDEST_STEP))
    values = np.exp(step * np.arange(math.floor(low / step), math.ceil(high / step) + 1))
    digits = 2 if step > 0.1 else 3
    return sorted(
        {float(f"{value:.{digits}g}") for value in values if _LOWEST <= value <= _HIGHEST}
    )


def _threshold(is_past: Callable[[float], bool]) -> float:
    low, high = _LOWEST, _HIGHEST
    for _ in range(_HALVINGS):
        middle = math.sqrt(low * high)
        low, high = (low, middle) if is_past(middle) else (middle, high)
    return math.sqrt(low * high)


def plateaus(ensembles: Iterable[Ensemble]) -> list[list[Ensemble]]:
    """The stretches of γ with stable runs and a nearly constant count, the best first."""
    by_resolution = {e.resolution: e for e in ensembles if e.resolution > 0}
    ordered = [by_resolution[gamma] for gamma in sorted(by_resolution)]
    shapes = {e: Shape.of(e.network, e.labels) for e in ordered}

    def is_flat(step: tuple[Ensemble, Ensemble]) -> bool:
        if any(shapes[e].trivial or e.stability < _STABLE for e in step):
            return False
        fewer, more = sorted(shapes[e].count for e in step)
        return bool(more / fewer <= (step[1].resolution / step[0].resolution) ** _FLAT_EXPONENT)

    def evidence(plateau: list[Ensemble]) -> float:
        excess = np.mean([e.stability for e in plateau]) - _STABLE
        return float(excess**2 * math.log(plateau[-1].resolution / plateau[0].resolution))

    found = [
        list(dict.fromkeys(e for step in steps for e in step))
        for flat, steps in groupby(pairwise(ordered), is_flat)
        if flat
    ]
    return sorted(found, key=evidence, reverse=True)


def most_stable(plateau: list[Ensemble]) -> Ensemble:
    """The most stable point of a plateau; of those that nearly tie, the closest to γ = 1."""
    highest = max(e.stability for e in plateau)
    tied = [e for e in plateau if e.stability >= highest - 0.005]
    return min(tied, key=lambda e: abs(math.log(e.resolution)))
