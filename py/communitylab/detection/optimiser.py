"""A network and its quality function in the form that the kernel of Louvain and Leiden takes."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import Any

import numpy as np

from ..core.network import Floats
from ..core.quality import Quality
from ..engine import given

# Weights are rounded to whole numbers of 2⁻³⁶ of the heaviest, or coarser so that their sum is
# exact as a float. So multiplying them all by some factor changes nothing.
_FINEST_BITS = 36
_SUM_BITS = 51
_HIGHEST_GAMMA = 1e100


@dataclass(frozen=True, eq=False)
class Problem:
    """What all runs on a network share.

    Attributes:
        arrays: The kernel's starts, neighbours, weights, masses and antimasses.
        unit: The quality that a weight of 1 stands for.
        mass_unit: The same for a squared mass of 1, at γ = 1.
    """

    arrays: tuple[Any, ...]
    unit: float
    mass_unit: float
    all_inside: float
    own_pairs: float

    @classmethod
    def of(cls, quality: Quality) -> Problem:
        network = quality.network
        weights, unit = _whole(quality.weights)
        masses, mass_unit = _whole(np.concatenate([quality.mass, quality.antimass]))
        arrays = (
            given(network.starts, np.uint32),
            given(network.neighbours, np.uint32),
            given(2 * weights, np.int64),
            *(given(part, np.float64) for part in np.split(masses, [len(network)])),
        )
        all_inside = float(weights.sum()) * unit + quality.loops
        return cls(arrays, unit / 2, mass_unit**2, all_inside, quality.own_pairs)

    @property
    def work(self) -> int:
        """About what one run costs, in arcs."""
        return len(self.arrays[1]) + 8 * len(self.arrays[0]) + 100

    def gamma(self, resolution: float) -> float:
        """The resolution in the kernel's units."""
        return min(resolution * self.mass_unit / self.unit, _HIGHEST_GAMMA)

    def scores(self, sums: Floats, resolution: float) -> Floats:
        """The quality of runs, from the two sums that the kernel gives for each."""
        between, squares = sums.T
        charged = resolution * (squares * self.mass_unit - self.own_pairs)
        scores: Floats = self.all_inside - between * self.unit - charged
        return scores


def _whole(values: Floats) -> tuple[Floats, float]:
    """The values as whole numbers, of which only 0 becomes 0, and what 1 then stands for."""
    largest = float(np.abs(values).max(initial=0)) or 1
    relative = values / largest
    scale = 2.0 ** min(_FINEST_BITS, _SUM_BITS - math.ceil(math.log2(len(values) + 1)))
    whole = np.rint(relative * scale)
    return np.where(whole == 0, np.sign(values), whole), largest / scale
