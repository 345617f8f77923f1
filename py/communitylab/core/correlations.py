"""Telling correlations from other weights, and random correlations that are like given ones.

A correlation matrix is the cosines between the rows of some X. Those rows, one for each node, form
a cloud of points. Communities are lumps in it, and one Gaussian cloud of the same mean and spread
has none, though its correlations are as transitive as the real ones.
"""

from __future__ import annotations

import math
from bisect import bisect_left
from dataclasses import dataclass
from statistics import NormalDist

import numpy as np

from .network import Floats, Network
from .provenance import Cloud

MOST_NODES = 5000
_FEWEST_NODES = 10
_SAMPLED_NODES = 250  # enough for a cloud's shape, and quick to factor
_HIGHEST_Z = 5
_DENSE = 0.35
_MOST_NEGATIVE_EIGENVALUES = 0.1
_EVEN = 0.5  # squared mean over mean square: 0.64 for the positive half of a normal distribution
_TELLING_TRIANGLES = 50
_LEAST_TRANSITIVITY = 0.05


def cloud_of(network: Network, *, force: bool = False) -> Cloud | None:
    """The cloud of a network's correlations, or of those that it was filtered from.

    Without `force`, None unless the weights look like correlations or their Fisher's z.
    """
    if network.provenance.cloud:
        return network.provenance.cloud
    sizes = np.abs(network.weights)
    could_be = _FEWEST_NODES <= len(network) <= MOST_NODES and 0 < sizes.max(initial=0) < _HIGHEST_Z
    if not force and not (could_be and len(np.unique(sizes)) > _FEWEST_NODES):
        return None
    sample = _Sample.of(network)
    if not force and not sample.looks_like_correlations():
        return None
    variances, axes = np.linalg.eigh(sample.filled())
    rows = _unit_rows(axes * np.sqrt(np.maximum(variances, 0)))
    mean = rows.mean(axis=0)
    variances, axes = np.linalg.eigh(np.cov(rows.T, bias=True).reshape(len(rows), -1))
    used = variances > 1e-4 * variances.max()
    along, spread = np.abs(mean @ axes[:, used]), np.sqrt(variances[used])
    across = np.sqrt(max(mean @ mean - along @ along, 0))
    along, spread = np.append(along, across), np.append(spread, 0)
    if sample.share < 0.9:
        spread = sample.sharpened(along, spread)
    return Cloud(tuple(along.round(4).tolist()), tuple(spread.round(4).tolist()))


def random_correlations(cloud: Cloud, n: int, rng: np.random.Generator) -> Floats:
    """The correlations between `n` points drawn from the cloud."""
    rows = _unit_rows(rng.standard_normal((n, len(cloud.mean))) * cloud.spread + cloud.mean)
    return rows @ rows.T


def _unit_rows(rows: Floats) -> Floats:
    unit: Floats = rows / np.maximum(np.linalg.norm(rows, axis=1, keepdims=True), 1e-12)
    return unit


@dataclass(frozen=True)
class _Sample:
    """The matrix of evenly spaced nodes, with 0 for missing edges and on the diagonal."""

    matrix: Floats
    known: Floats

    @classmethod
    def of(cls, network: Network) -> _Sample:
        n, count = len(network), min(len(network), _SAMPLED_NODES)
        place = np.full(n, count)
        place[np.arange(count) * n // count] = np.arange(count)
        are_z = np.abs(network.weights).max(initial=0) > 1 + 1e-6
        matrix = np.zeros((count + 1, count + 1))
        matrix[place[network.sources], place[network.neighbours]] = network.weights
        matrix = np.tanh(matrix[:-1, :-1]) if are_z else matrix[:-1, :-1].clip(-1, 1)
        return cls(matrix, matrix[matrix != 0])

    @property
    def share(self) -> float:
        return len(self.known) / max(len(self.matrix) * (len(self.matrix) - 1), 1)

    def looks_like_correlations(self) -> bool:
        if not len(self.known):
            return False
        telling, broken = self._triangles()
        if broken > 0.01 * telling:
            return False
        if telling >= _TELLING_TRIANGLES:
            return True
        # Tiny weights with a few large ones, such as scaled fibre counts, break no rule either.
        is_even = self.known.min() < 0 or self.known.mean() ** 2 > _EVEN * np.mean(self.known**2)
        if not is_even:
            return False
        if self.share < _DENSE:
            return self._transitivity() > max(_LEAST_TRANSITIVITY, 2 / math.sqrt(len(self.known)))
        eigenvalues = np.linalg.eigvalsh(self.filled())
        return bool(
            -eigenvalues[eigenvalues < 0].sum() < _MOST_NEGATIVE_EIGENVALUES * len(eigenvalues)
        )

    def _triangles(self) -> tuple[int, int]:
        """How often two strong correlations force a third, and how often that is too weak."""
        matrix, weakest = np.abs(self.matrix), np.abs(self.known).min()
        strongest = np.argsort(matrix, axis=None)[-min(len(self.known), 600) :]
        a, b = np.divmod(strongest, len(matrix))
        least = np.cos(np.arccos(matrix[a, b])[:, None] + np.arccos(matrix[b]))
        least[np.arange(len(a)), a] = 0
        forced = least > weakest + 0.05
        return int(forced.sum()), int((forced & (matrix[a] < least - 0.05)).sum())

    def _transitivity(self) -> float:
        """Over all paths a–b–c, the correlation between the weight of a–c and that of the path."""
        weights, linked = self.matrix, np.abs(np.sign(self.matrix))
        squares = weights**2
        paths, along, along_squared = (
            m @ m * (1 - np.eye(len(m))) for m in (linked, weights, squares)
        )
        count = paths.sum() or 1
        x, y = along.sum() / count, (paths * weights).sum() / count
        spread = (along_squared.sum() / count - x * x) * ((paths * squares).sum() / count - y * y)
        return float(((along * weights).sum() / count - x * y) / math.sqrt(max(spread, 1e-300)))

    def filled(self) -> Floats:
        """With a unit diagonal, and in the gaps the mean of a normal tail below the threshold."""
        gap = 0.0
        if 0 < self.share < 1 and self.known.min() > 0:
            threshold, normal = self.known.min(), NormalDist()
            z = normal.inv_cdf(1 - self.share)
            deviation = (self.known.mean() - threshold) / (normal.pdf(z) / self.share - z)
            gap = threshold - deviation * (z + normal.pdf(z) / (1 - self.share))
            gap = max(gap, -self.known.sum() / (self.matrix == 0).sum())
        filled = np.where(self.matrix == 0, gap, self.matrix)
        np.fill_diagonal(filled, 1)
        return filled

    def sharpened(self, mean: Floats, spread: Floats) -> Floats:
        """The spread in as few dimensions as make its strongest correlations as strong as these.

        Filling the gaps with one value makes the cloud seem to have more dimensions than it has.
        """
        n, wanted = len(self.matrix), np.abs(self.known).mean() if len(self.known) else 0
        normal = np.random.default_rng(0).standard_normal((n, len(mean)))

        def down_to(weakest: float) -> Floats:
            kept = np.where(spread >= weakest, spread, 0)
            return kept * float(np.linalg.norm(spread) / (np.linalg.norm(kept) or 1))

        def is_strong_enough(weakest: float) -> bool:
            rows = _unit_rows(normal * down_to(weakest) + mean)
            drawn = (rows @ rows.T)[np.triu_indices(n, 1)]
            drawn = np.sort(np.abs(drawn) if self.known.min(initial=0) < 0 else drawn)
            return bool(drawn[-max(len(self.known) // 2, 1) :].mean() >= wanted)

        rising = sorted(spread.tolist())
        return down_to(rising[bisect_left(rising, True, hi=len(rising) - 1, key=is_strong_enough)])
