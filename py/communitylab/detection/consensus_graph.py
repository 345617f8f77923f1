"""One round of consensus: from the runs' partitions to the graph that is divided next."""

from __future__ import annotations

import math

import numpy as np

from ..core.network import Floats, Ints, Network, connected_labels, sum_by
from ..core.partitions import community_sums
from ..core.progress import progress
from ..messages import text
from .co_assignment import count_together
from .similarity import inseparable_groups

_MOST_PAIRS = 500_000
_FEWEST_PARTNERS = 24


def consensus_graph(
    labels: Ints, sizes: Floats, tau: float, rng: np.random.Generator
) -> tuple[Network, Ints]:
    """The graph of the pairs that were together in a share `tau` of the runs or more.

    Nodes that are bound to end together become one node of that graph, which keeps it small.

    Args:
        labels: Runs × nodes.
        sizes: How many of the original nodes each node stands for.

    Returns:
        The graph, and the node of it that each given node became.
    """
    group_of, firsts = inseparable_groups(labels)
    labels, sizes = labels[:, firsts], sum_by(group_of, sizes, len(firsts))
    runs, n = labels.shape
    needed = max(math.ceil(tau * runs - 1e-9), 1)
    disputed = np.count_nonzero(times_alone(labels, np.ones(n)) < runs)
    most_partners = max(_MOST_PAIRS // max(int(disputed), 1), _FEWEST_PARTNERS)

    # Each pair inside a group has weight 1. A pair of groups is met from both ends, half each.
    edges = [(np.arange(n), np.arange(n), sizes * (sizes - 1) / 2)]
    partners, closest, times_with_closest = np.zeros((3, n), np.intp)
    with progress(text("consensus.progress.pairs"), n) as advance:
        for rows, columns, counts in count_together(labels):
            closest[rows] = columns[counts.argmax(axis=1)]
            times_with_closest[rows] = counts.max(axis=1)
            cells = np.flatnonzero(counts >= needed)
            tails, heads = np.divmod(cells, len(columns))
            heads = columns[heads]
            partners[rows] = np.bincount(tails, minlength=len(rows))
            weights = counts.ravel()[cells] * sizes[heads] * sizes[rows][tails] / (2 * runs)
            kept, weights = _sample(tails, weights, partners[rows], most_partners, rng)
            edges.append((rows[tails[kept]], heads[kept], weights))
            advance(len(rows))
    tails, heads, weights = map(np.concatenate, zip(*edges, strict=True))

    # Modularity would split a dominant set of nodes even though every pair in it passed tau.
    components = connected_labels(n, tails, heads)
    lacks_partners = partners != np.bincount(components)[components] - 1
    is_complete = np.bincount(components, lacks_partners)[components] == 0
    bound_to = np.where(is_complete, components, np.arange(n))

    adopted = (partners == 0) & (sizes == 1) & (times_alone(labels, sizes) <= times_with_closest)
    bound_to[adopted] = closest[adopted]

    roots, merged = np.unique(connected_labels(n, np.arange(n), bound_to), return_inverse=True)
    network = Network.from_edges(range(len(roots)), merged[tails], merged[heads], weights)
    return network, merged[group_of]


def times_alone(labels: Ints, sizes: Floats) -> Ints:
    """For each node, the number of runs in which its community had a size of 1."""
    alone: Ints = np.take_along_axis(community_sums(labels, sizes) == 1, labels, axis=1).sum(axis=0)
    return alone


def _sample(
    rows: Ints, weights: Floats, counts: Ints, most: int, rng: np.random.Generator
) -> tuple[Ints, Floats]:
    """Keep about `most` pairs of each longer row, scaled so that its expected weights stay."""
    if counts.max() <= most:
        return np.arange(len(rows)), weights
    typical = np.where(counts > most, sum_by(rows, weights, len(counts)) / most, 0)[rows]
    kept = np.flatnonzero(weights >= typical * rng.random(len(rows)))
    return kept, np.maximum(weights[kept], typical[kept])
