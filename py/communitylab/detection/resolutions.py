"""Which resolutions are worth looking at."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from ..core.network import Ints, Network

_LUMPED_SHARE = 0.9
_SHATTERED_SHARE = 0.5
_HALVINGS = 7
MOST_PROBES = 2 * (_HALVINGS + 1)
_FEWEST_STEPS, _MOST_STEPS = 12, 15
_WIDEST_STEP = 1.45


@dataclass(frozen=True)
class Shape:
    """What a typical run looks like, leaving out small components, which no γ joins to the rest.

    Attributes:
        count: The effective number of communities: as many equal ones would put as many pairs
            together. A few stray nodes hardly change it.
        largest: The share of the nodes that is in the largest one.
        shattered: Whether most nodes are alone or in pairs.
    """

    count: float
    largest: float
    shattered: bool

    @classmethod
    def of(cls, network: Network, labels: Ints) -> Shape:
        """The medians over the rows of runs × nodes labels."""
        counted = ~network.in_small_component
        rows = (np.bincount(row, minlength=1) for row in labels[:, counted])
        measures = [(np.square(s, dtype=float).sum(), s.max(), s[s <= 2].sum()) for s in rows]
        pairs, largest, strays = np.median(measures, axis=0).tolist()
        n = int(counted.sum())
        return cls(n * n / (pairs or 1), largest / n if n else 1, strays > _SHATTERED_SHARE * n)

    @property
    def lumped(self) -> bool:
        """Whether one community holds nearly all nodes."""
        return self.largest >= _LUMPED_SHARE

    @property
    def trivial(self) -> bool:
        """Whether the partition is one that any network has."""
        return self.lumped or self.shattered


def limits(network: Network, quality: str) -> tuple[float, float]:
    """The lowest and highest γ to consider. CPM's γ is a density of weight."""
    positive = network.weights[network.weights > 0]
    if quality != "cpm" or not len(positive):
        return 0.1, 32
    density = float((positive / len(network) ** 2).sum())
    return density / 10, float(positive.max())


def useful_resolutions(
    shape_at: Callable[[float], Shape], lowest: float, highest: float, *, around_one: bool
) -> list[float]:
    """Round values of γ in even ratios, from one community to nearly all alone."""

    def threshold(is_past: Callable[[float], bool]) -> float:
        low, high = math.log(lowest), math.log(highest)
        for _ in range(_HALVINGS):
            middle = (low + high) / 2
            low, high = (low, middle) if is_past(math.exp(middle)) else (middle, high)
        return math.exp((low + high) / 2)

    low, high = lowest, highest
    if shape_at(low).lumped:
        low = threshold(lambda gamma: not shape_at(gamma).lumped)
    if shape_at(high).shattered:
        high = threshold(lambda gamma: shape_at(gamma).shattered)
    centre = 1 if around_one else math.sqrt(low) * math.sqrt(high)
    ends = low / centre, high / centre
    low, high = math.log(min(*ends, 0.9)), math.log(max(*ends, 1.1))
    step = min(
        (high - low) / _FEWEST_STEPS, max(math.log(_WIDEST_STEP), (high - low) / _MOST_STEPS)
    )
    values = centre * np.exp(step * np.arange(math.floor(low / step), math.ceil(high / step) + 1))
    digits = 2 if step > 0.1 else 3
    return sorted({float(f"{value:.{digits}g}") for value in values if lowest <= value <= highest})
