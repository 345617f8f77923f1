"""The physics of the layout. A position is a complex number, so one array holds x and y.

Bodies repel each other with a force of 1 / distance. In the plane, a linear pull of strength g
against that force gathers them into an even disc of density g. So a strong pull towards each
community's centre, and a weak one towards the origin, make evenly filled communities with gaps
between them; springs along the edges then give them their shape.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from ...core.network import Floats, Ints, sum_by

Points: TypeAlias = NDArray[np.complex128]

_ORIGIN_PULL = 0.3
_FLATTENING = 0.12  # pulls harder along y, since figures are wider than they are tall
_MOMENTUM = 0.75
_MOST_BODIES_PAIRWISE = 330


@dataclass(frozen=True)
class Bodies:
    """Nodes, or clumps of nodes, joined by springs. Groups are numbered from 0 without gaps."""

    masses: Floats
    groups: Ints
    tails: Ints
    heads: Ints
    springs: Floats

    def __len__(self) -> int:
        return len(self.masses)


def sum_points(groups: Ints, points: Points, n_groups: int) -> Points:
    """The sum of the points in each group."""
    return sum_by(groups, points.real, n_groups) + 1j * sum_by(groups, points.imag, n_groups)


def centres(groups: Ints, points: Points, masses: Floats) -> Points:
    """Each group's centre of mass."""
    return sum_points(groups, masses * points, 0) / sum_by(groups, masses, 0)


def settle(bodies: Bodies, points: Points, *, steps: int, stride: float) -> Points:
    """Let the forces act. No body moves more than `stride` in a step, and ever less later on."""
    n, masses, groups = len(bodies), bodies.masses, bodies.groups
    tails, heads, springs = bodies.tails, bodies.heads, bodies.springs
    stiffness = 2 + (sum_by(tails, springs, n) + sum_by(heads, springs, n)) / masses
    repulsion = _pairwise_repulsion if n <= _MOST_BODIES_PAIRWISE else _gridded_repulsion
    group_pull = np.interp(np.log10(masses.sum()), [2, 4], [0.28, 0.6])
    velocity = np.zeros_like(points)
    for limit in np.geomspace(stride, stride / 30, steps):
        tension = springs * (points[heads] - points[tails])
        force = (sum_points(tails, tension, n) - sum_points(heads, tension, n)) / masses
        force += repulsion(points, masses)
        force += group_pull * (centres(groups, points, masses)[groups] - points)
        force -= _ORIGIN_PULL * (points - _FLATTENING * points.conj())
        velocity = _MOMENTUM * velocity + force / stiffness
        velocity *= limit / np.maximum(np.abs(velocity), limit)
        points = points + velocity
    return points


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


def _pairwise_repulsion(points: Points, masses: Floats) -> Points:
    x, y = points.real.astype(np.float32), points.imag.astype(np.float32)
    dx, dy = x[:, None] - x, y[:, None] - y
    softening = (0.02 * masses).astype(np.float32)
    push = masses.astype(np.float32) / (dx * dx + dy * dy + softening[:, None] + softening)
    force: Points = (np.einsum("ij,ij->i", dx, push) + 1j * np.einsum("ij,ij->i", dy, push)) / np.pi
    return force


def _gridded_repulsion(points: Points, masses: Floats) -> Points:
    """The same force as a convolution: spread the mass over a grid, and use Fourier transforms."""
    cells = 64 if len(points) < 1500 else 96 if len(points) < 8000 else 160
    corner = complex(points.real.min(), points.imag.min())
    spacing = max(np.ptp(points.real), np.ptp(points.imag)) / (cells - 1.001)
    scaled = (points - corner) / spacing
    (dx, x), (dy, y) = np.modf(scaled.real), np.modf(scaled.imag)
    around = (x * cells + y).astype(np.intp) + np.array([[0], [1], [cells], [cells + 1]])
    shares = np.array([(1 - dx) * (1 - dy), (1 - dx) * dy, dx * (1 - dy), dx * dy])
    density = sum_by(around.ravel(), (shares * masses).ravel(), cells * cells)
    spectrum = np.fft.fft2(density.reshape(cells, cells), s=(2 * cells, 2 * cells))
    field = np.fft.ifft(np.fft.ifft(spectrum * _kernel(cells))[:, :cells], axis=0)[:cells]
    force: Points = (field.ravel()[around] * shares).sum(axis=0) / (np.pi * spacing)
    return force


@lru_cache(maxsize=1)
def _kernel(cells: int) -> Points:
    offsets = np.fft.fftfreq(2 * cells, 1 / (2 * cells))
    apart = offsets[:, None] + 1j * offsets
    return np.fft.fft2(apart / np.maximum(np.abs(apart) ** 2, 1))


def separate(points: Points, radii: Floats, *, rounds: int) -> Points:
    """Push overlapping discs apart. The smaller of two gives way more."""
    n = len(points)
    for _ in range(rounds):
        first, second = _touching(points, 1.4 * radii)
        wanted = radii[first] + radii[second]
        yielding = radii[second] ** 2 / (radii[first] ** 2 + radii[second] ** 2)
        for _ in range(8):
            apart = points[first] - points[second]
            distance = np.maximum(np.abs(apart), 1e-9)
            push = 0.7 * apart * np.maximum(wanted / distance - 1, 0)
            points = (
                points
                + sum_points(first, push * yielding, n)
                - sum_points(second, push * (1 - yielding), n)
            )
    return points


def clear_edges(points: Points, radii: Floats, tails: Ints, heads: Ints) -> Points:
    """Push discs off the edges that pass behind them, which would look like edges of their own."""
    n = len(points)
    nodes = np.arange(n)[:, None]
    foreign = (nodes != tails) & (nodes != heads)
    for strength in np.linspace(0.6, 0.1, 30):
        spans = points[heads] - points[tails]
        # In each edge's own frame, it runs along the real axis from 0 to 1.
        seen = (points[:, None] - points[tails]) / spans
        depth = np.maximum(radii[:, None] - np.abs(seen.imag * spans), 0)
        depth *= foreign & (seen.real > 0) & (seen.real < 1)
        push = strength * depth * np.sign(seen.imag) * 1j * spans / np.abs(spans)
        recoil = sum_points(tails, (push * (1 - seen.real)).sum(axis=0), n)
        recoil += sum_points(heads, (push * seen.real).sum(axis=0), n)
        points = separate(points + push.sum(axis=1) - recoil, radii, rounds=1)
    return points


def _touching(points: Points, radii: Floats) -> tuple[Ints, Ints]:
    """The pairs of discs that overlap, by a sweep from left to right."""
    order = np.argsort(points.real - radii, kind="stable")
    points, radii = points[order], radii[order]
    ends = np.searchsorted(points.real - radii, points.real + radii)
    active = np.arange(len(points))
    pairs = []
    for offset in range(1, int((ends - active).max()) + 1):
        active = active[active + offset < ends[active]]
        other = active + offset
        apart = points[active] - points[other]
        near = active[apart.real**2 + apart.imag**2 < (radii[active] + radii[other]) ** 2]
        pairs.append(np.array([near, near + offset]))
    first, second = order[np.concatenate(pairs, axis=1)]
    return first, second
