"""The arcs of many nodes, one node after another in flat arrays."""

from __future__ import annotations

from typing import TypeAlias

import numpy as np

from ..core.network import Floats, Ints
from .level import Level


class SparseArcs:
    """The arcs, picked one by one from the level's lists."""

    def __init__(self, level: Level, nodes: Ints) -> None:
        degrees = level.degrees[nodes]
        ends = degrees.cumsum()
        self._begins, self._count = ends - degrees, ends[-1]
        arcs = self.repeat(level.starts[nodes] - self._begins)
        arcs += np.arange(self._count)
        self.neighbours = level.neighbours[arcs]
        self.weights = level.weights_of(arcs)

    def at_neighbours(self, values: Ints) -> Ints:
        """From a value for every node of the level, the one that each arc leads to."""
        return values[self.neighbours]

    def repeat(self, values: Ints) -> Ints:
        """From a value for each of these nodes, the one that each arc leaves."""
        # In WebAssembly this is three times as fast as np.repeat.
        steps = np.zeros(self._count, np.intp)
        steps[0] = values[0]
        steps[self._begins[1:]] = values[1:] - values[:-1]
        return steps.cumsum(out=steps)


class FullArcs:
    """Arcs to all nodes of the same run, of weight 0 where there is no edge.

    numpy copies a whole row in about the time that it takes to pick three single items.
    """

    def __init__(self, level: Level, nodes: Ints) -> None:
        self._level, self._runs = level, nodes // level.width
        self.weights: Floats | float = level.matrix.take(nodes, axis=0).ravel()

    @property
    def neighbours(self) -> Ints:
        return (self._runs[:, None] * self._level.width + np.arange(self._level.width)).ravel()

    def at_neighbours(self, values: Ints) -> Ints:
        return values.reshape(-1, self._level.width).take(self._runs, axis=0).ravel()

    def repeat(self, values: Ints) -> Ints:
        repeated = np.empty((len(values), self._level.width), np.intp)
        repeated[:] = values[:, None]
        return repeated.ravel()


Arcs: TypeAlias = SparseArcs | FullArcs
