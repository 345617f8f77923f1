"""How often runs put nodes together, and the partition that follows from it."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from .. import engine
from ..core.network import Floats, Ints, Network
from ..engine import given
from ..kernels.votes import agree
from .similarity import inseparable_groups

_TIE = 1e-7  # so that a pair at exactly τ stays together
_LINKING_RUNS = 5


class Agreed(NamedTuple):
    """The consensus of some runs.

    Attributes:
        labels: Each node's community, numbered from the largest.
        together: Each node's mean co-assignment with its community's members, itself included.
        rounds: The rounds of the search that gained, which is above the limit if it was cut short.
    """

    labels: Ints
    together: Floats
    rounds: int


def co_assignment_matrix(labels: Ints) -> Floats:
    """For runs × nodes labels, the share of runs that put each pair of nodes together."""
    if not labels.size:
        return np.zeros((0, 0))
    # The labels may be of a few nodes out of many, and the kernel takes them below their count.
    labels = np.array([np.unique(row, return_inverse=True)[1] for row in labels])
    groups, firsts = inseparable_groups(labels)
    counts = np.zeros((len(firsts), len(firsts)), np.min_scalar_type(len(labels)))
    for row in labels[:, firsts].astype(np.min_scalar_type(labels.shape[1])):
        counts += row[:, None] == row
    matrix: Floats = counts[np.ix_(groups, groups)] / len(labels)
    return matrix


def agreed_labels(network: Network, labels: Ints, tau: float, most_rounds: int = 20) -> Agreed:
    """The consensus of runs × nodes labels on a network, as `consensus` describes it."""
    runs, n = labels.shape
    links = _with_factions(network, labels) if network.signed else network
    final, together = np.zeros(n, np.int32), np.zeros(n)
    rounds = engine.run(
        agree,
        given(links.starts, np.uint32),
        given(links.neighbours, np.uint32),
        given(labels, np.int32),
        runs,
        max(tau * runs - _TIE, _TIE),
        most_rounds,
        final,
        together,
    )
    return Agreed(final.astype(np.intp), together / runs / np.bincount(final)[final], int(rounds))


def _with_factions(network: Network, labels: Ints) -> Network:
    """The network with links along the runs' communities, which common foes may hold together."""
    pairs = [np.array(network.edges[:2])]
    for row in labels[:_LINKING_RUNS]:
        order = row.argsort(kind="stable")
        pairs.append(np.array([order[:-1], order[1:]])[:, np.diff(row[order]) == 0])
    tails, heads = np.hstack(pairs)
    return Network.from_edges(network.nodes, tails, heads, np.ones(len(tails)))
