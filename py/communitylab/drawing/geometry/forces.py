"""The physics of the layout. A position is a complex number, so one array holds x and y.

Bodies repel each other with a force of 1 / distance. In the plane, a linear pull of strength g
against that force gathers them into an even disc of density g. So a strong pull towards each
community's centre, and a weak one towards the origin, make evenly filled communities with gaps
between them; springs along the edges then give them their shape.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from ... import engine
from ...core.network import Floats, Ints, sum_by
from ...engine.frames import Kernel
from ...kernels import forces

Points: TypeAlias = NDArray[np.complex128]


@dataclass(frozen=True)
class Bodies:
    """Nodes, or clumps of nodes, joined by springs.

    Attributes:
        partitions: Rows of labels, coarse to fine, each numbered from 0 without gaps.
    """

    masses: Floats
    partitions: Ints
    tails: Ints
    heads: Ints
    springs: Floats

    def __len__(self) -> int:
        return len(self.masses)

    @cached_property
    def groups(self) -> Ints:
        """The sets of bodies that every partition keeps together."""
        return kept_together(self.partitions)


def renumbered(labels: NDArray[np.integer]) -> Ints:
    """The same groups, numbered from 0 without gaps."""
    return np.unique(labels, return_inverse=True)[1]


def kept_together(partitions: Ints) -> Ints:
    """Labels that are equal where they are in every row. Without any row, all are."""
    n = partitions.shape[1]
    groups = partitions[0] if len(partitions) else np.zeros(n, np.intp)
    for row in partitions[1:]:
        groups = renumbered(groups.astype(np.int64) * n + row)
    return groups


def sum_points(groups: Ints, points: Points, n_groups: int) -> Points:
    """The sum of the points in each group."""
    return sum_by(groups, points.real, n_groups) + 1j * sum_by(groups, points.imag, n_groups)


def centres(groups: Ints, points: Points, masses: Floats) -> Points:
    """Each group's centre of mass."""
    return sum_points(groups, masses * points, 0) / sum_by(groups, masses, 0)


def settle(bodies: Bodies, points: Points, *, steps: int, stride: float) -> Points:
    """Let the forces act. No body moves more than `stride` in a step, and ever less later on."""
    # Partitions share the pull, so together they need more to hold their smallest groups.
    pull = np.interp(np.log10(bodies.masses.sum()), [2, 4], [0.28, 0.6])
    return _moved(
        forces.settle,
        points,
        engine.given(bodies.masses, float),
        engine.given(bodies.partitions, np.int32),
        pull * len(bodies.partitions) ** 0.45,
        engine.given(bodies.tails, np.int32),
        engine.given(bodies.heads, np.int32),
        engine.given(bodies.springs, float),
        engine.given(np.geomspace(stride, stride / 30, steps), float),
    )


def turn_groups(bodies: Bodies, points: Points) -> Points:
    """Rotate or mirror each group about its centre so that its springs to others are shortest.

    Forces turn a group very slowly, and can never mirror it.
    """
    groups, count = bodies.groups, int(bodies.groups.max()) + 1
    between = groups[bodies.tails] != groups[bodies.heads]
    near = np.concatenate([bodies.tails[between], bodies.heads[between]])
    far = np.concatenate([bodies.heads[between], bodies.tails[between]])
    springs = np.tile(bodies.springs[between], 2)
    middles = centres(groups, points, bodies.masses)[groups]
    for parity in (0, 1):  # two groups that both mirrored would gain nothing
        arms = points - middles
        pulls = springs * (points[far] - middles[near])
        straight = sum_points(groups[near], pulls * arms[near].conj(), count)[groups]
        mirrored = sum_points(groups[near], pulls * arms[near], count)[groups]
        turned = np.where(
            np.abs(mirrored) > np.abs(straight),
            arms.conj() * np.exp(1j * np.angle(mirrored)),
            arms * np.exp(1j * np.angle(straight)),
        )
        points = np.where(groups % 2 == parity, middles + turned, points)
    return points


def separate(points: Points, radii: Floats, *, rounds: int) -> Points:
    """Push overlapping discs apart. The smaller of two gives way more."""
    return _moved(forces.separate, points, engine.given(radii, float), rounds)


def clear_edges(points: Points, radii: Floats, tails: Ints, heads: Ints) -> Points:
    """Push discs off the edges that pass behind them, which would look like edges of their own."""
    ends = engine.given(tails, np.int32), engine.given(heads, np.int32)
    return _moved(forces.clear_edges, points, engine.given(radii, float), *ends)


def _moved(kernel: Kernel, points: Points, *arguments: object) -> Points:
    x, y = points.real.copy(), points.imag.copy()
    engine.run(kernel, x, y, *arguments)
    return x + 1j * y
