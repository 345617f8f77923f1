"""The graphs of all runs at one level of the Louvain method, side by side."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ..core.network import Floats, Ints, Network, connected_labels, sum_by, sum_pairs


@dataclass(frozen=True, eq=False)
class Level:
    """One graph in which run `r` owns the nodes from `r * width`, with no arcs between runs.

    A run with fewer than `width` nodes is padded with empty ones. Weights and strengths are
    shares of one run's total strength. Self-loops only matter as part of a node's strength.

    Attributes:
        weights: The weight of each arc, or a single number if all are the same.
    """

    runs: int
    width: int
    degrees: Ints
    sources: Ints
    neighbours: Ints
    weights: Floats | float
    strengths: Floats

    @classmethod
    def first(cls, network: Network, runs: int) -> Level:
        """A copy of the network for each run."""
        total = network.strengths.sum()
        weights = network.weights / total
        offsets = np.arange(runs)[:, None] * len(network)
        return cls(
            runs=runs,
            width=len(network),
            degrees=np.tile(np.diff(network.starts), runs),
            sources=(network.sources + offsets).ravel(),
            neighbours=(network.neighbours + offsets).ravel(),
            weights=np.tile(weights, runs) if np.ptp(weights) else float(weights[0]),
            strengths=np.tile(network.strengths / total, runs),
        )

    @property
    def size(self) -> int:
        """The number of nodes in all runs."""
        return self.runs * self.width

    @cached_property
    def starts(self) -> Ints:
        """Where each node's arcs begin."""
        starts: Ints = self.degrees.cumsum() - self.degrees
        return starts

    @cached_property
    def matrix(self) -> Floats:
        """For each node, its weight to every node of its run."""
        cells = self.sources * self.width + self.neighbours % self.width
        matrix = np.zeros(self.size * self.width)
        matrix[cells] = self.weights
        return matrix.reshape(-1, self.width)

    def weights_of(self, arcs: Ints) -> Floats | float:
        """The weights of these arcs, or the one that they share."""
        return self.weights if isinstance(self.weights, float) else self.weights[arcs]

    def merge(self, labels: Ints) -> tuple[Level, Ints] | None:
        """The next level and the new number of each node, or None if there is nothing to merge.

        Each *connected piece* of a community becomes a node. Splitting a community that has
        fallen apart can only raise modularity, and it keeps every final community connected.
        """
        inside = labels[self.sources] == labels[self.neighbours]
        joining = (inside & (self.sources < self.neighbours)).nonzero()[0]
        if not len(joining):
            return None
        pieces = connected_labels(self.size, self.sources[joining], self.neighbours[joining])
        ranks = (pieces == np.arange(self.size)).reshape(self.runs, -1).cumsum(axis=1)
        width = int(ranks[:, -1].max())
        new_nodes = (ranks - 1 + np.arange(self.runs)[:, None] * width).ravel()[pieces]
        size = self.runs * width

        between = (~inside).nonzero()[0]
        sources, neighbours, weights = sum_pairs(
            new_nodes[self.sources[between]],
            new_nodes[self.neighbours[between]],
            self.weights_of(between),
            size,
        )
        degrees = np.bincount(sources, minlength=size)
        strengths = sum_by(new_nodes, self.strengths, size)
        return Level(self.runs, width, degrees, sources, neighbours, weights, strengths), new_nodes
