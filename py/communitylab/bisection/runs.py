"""Runs of Kernighan–Lin on one network: what the kernels are given, and what they give back."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, TypeAlias

import numpy as np
from numpy.typing import NDArray

from .. import engine
from ..core.checks import whole_number
from ..core.network import Bools, Floats, Ints, Network
from ..core.progress import Advance
from ..core.quality import modularity_of_labels
from ..kernels.bisection import find_differences, fresh_run, given_run, resize
from ..kernels.swaps import LEAST_GAIN
from ..messages import text

Sides: TypeAlias = Bools
"""For each node, whether it is on the second side."""
Start: TypeAlias = Literal["multilevel", "random"]

# In a large network, pass after pass gains a trifle. A run from a multilevel start ends once one
# has gained less than this share of the cut.
WORTHWHILE = 0.001
# Starting a worker takes longer than runs over fewer arcs and nodes than these, all told.
_WORK_WORTH_WORKERS = 200_000


@dataclass(frozen=True, eq=False)
class Run:
    """Where one start led, in how many passes, and the share of the cut that they went on for."""

    network: Network
    start: Sides
    sides: Sides
    passes: int
    worthwhile: float

    @cached_property
    def cut(self) -> float:
        return cut_between(self.network, self.sides)

    @cached_property
    def modularity(self) -> float:
        return modularity_of_labels(self.network, self.sides.astype(np.intp))


class Contest:
    """The cuts of runs at one size, and the best run: of least cut, then of highest modularity."""

    def __init__(self, runs: Sequence[Run]) -> None:
        self.best = runs[0]
        self.cut = self.best.cut
        self.cuts = [self.cut]
        for run in runs[1:]:
            self.enter(run)

    def enter(self, run: Run) -> None:
        """Add a run. Cuts that differ only by rounding count as the same."""
        if math.isclose(run.cut, self.cut, rel_tol=LEAST_GAIN):
            self.cuts.append(self.cut)
            if not np.array_equal(run.sides, self.best.sides) and more_modular(run, self.best):
                self.best = run
        else:
            self.cuts.append(run.cut)
            if run.cut < self.cut:
                self.best, self.cut = run, run.cut


def more_modular(run: Run, other: Run) -> bool:
    """Whether a run's modularity is the higher, by more than rounding."""
    return run.modularity > other.modularity + LEAST_GAIN


def cut_between(network: Network, sides: Sides) -> float:
    """The weight of the edges between the sides."""
    tails, heads, weights = network.edges
    return float(weights[sides[tails] != sides[heads]].sum())


class Bisector:
    """A network made ready for any number of runs."""

    def __init__(self, network: Network) -> None:
        if len(network) < 2:
            raise ValueError(text("kl.error.too_few", n=len(network)))
        self.network = network
        self._unit, weights = _without_unit(network.weights)
        self._graph = (
            engine.given(network.starts, np.uint32),
            engine.given(network.neighbours, np.uint32),
            engine.given(weights, np.float64),
        )

    def fresh_runs(
        self, sizes: Sequence[int], start: Start, seed: int, workers: int | None, advance: Advance
    ) -> list[Run]:
        """A run for each of the sizes of the second side. Its position is its number."""
        network, multilevel, seed = self.network, start == "multilevel", engine.kernel_seed(seed)
        worthwhile = WORTHWHILE * multilevel
        starts, ends = np.empty((2, len(sizes), len(network)), bool)
        calls = [
            (*self._graph, worthwhile, size, multilevel, seed, number, _bytes(first), _bytes(last))
            for number, (size, first, last) in enumerate(zip(sizes, starts, ends, strict=True))
        ]
        if workers is not None:
            whole_number("workers", workers, least=1)
        work = len(sizes) * (len(network) + len(network.neighbours))
        passes = engine.run_all(
            fresh_run,
            calls,
            workers=workers if work >= _WORK_WORTH_WORKERS else 1,
            finished=lambda _: advance(),
        )
        return [
            Run(network, first.copy(), last.copy(), int(count), worthwhile)
            for first, last, count in zip(starts, ends, passes, strict=True)
        ]

    def improve(self, start: Sides, worthwhile: float = 0) -> Run:
        """Make passes from `start` until one gains nothing, or less than that share of the cut."""
        sides, no_record = start.copy(), np.empty(0, np.uint32)
        passes = engine.run(
            given_run, *self._graph, worthwhile, _bytes(sides), no_record, no_record
        )
        return Run(self.network, start, sides, int(passes), worthwhile)

    def record(self, run: Run) -> tuple[Ints, list[int]]:
        """Make a run again, for its nodes as passes × swaps × 2, and the swaps that each kept."""
        size = min(np.count_nonzero(run.start), np.count_nonzero(~run.start))
        swaps, kept = np.empty((run.passes, size, 2), np.uint32), np.empty(run.passes, np.uint32)
        engine.run(given_run, *self._graph, run.worthwhile, _bytes(run.start.copy()), swaps, kept)
        return swaps.astype(np.intp), kept.tolist()

    def resized(self, sides: Sides, size: int) -> Sides:
        """Similar sides, with `size` nodes on the second."""
        sides = sides.copy()
        engine.run(resize, *self._graph, _bytes(sides), size)
        return sides

    def differences(self, sides: Sides) -> Floats:
        """For each node, the weight of its edges across the cut less that of its other edges."""
        differences = np.empty(len(sides))
        engine.run(find_differences, *self._graph, engine.given(sides, np.uint8), differences)
        return differences * self._unit


def _bytes(sides: Sides) -> NDArray[Any]:
    return sides.view(np.uint8)


def _without_unit(weights: Floats) -> tuple[float, Floats]:
    """The least weight, and all of them as its multiples, to 40 bits.

    Ties between swaps then fall the same way whatever the unit of the weights.
    """
    if not len(weights):
        return 1.0, weights
    unit = max(float(weights.min()), float(weights.max()) * 1e-200)
    multiples = weights / unit
    spread = multiples * (2**13 + 1)  # Veltkamp's way to round off the last 13 bits
    return unit, spread - (spread - multiples)
