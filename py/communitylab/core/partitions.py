"""Partitions as labels and as lists of sets, and their modularity."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Mapping, Sequence
from itertools import islice
from typing import TypeAlias

import numpy as np

from ..messages import text
from .network import Bools, Ints, Network, Node

Communities: TypeAlias = list[set[Node]]

CERTAIN = 0.8
"""The agreement from which a node's place counts as certain."""


def largest_first(labels: Ints) -> Ints:
    """Renumber labels from 0 by falling community size, and equal sizes by their first node."""
    _, first, inverse, sizes = np.unique(
        labels, return_index=True, return_inverse=True, return_counts=True
    )
    return np.argsort(np.lexsort((first, -sizes)))[inverse]


def to_communities(nodes: Sequence[Node], labels: Iterable[Hashable]) -> Communities:
    """Turn one label per node into a list of sets, largest first.

    Example:
        >>> cl.to_communities([10, 11, 12], [7, 3, 3])
        [{11, 12}, {10}]
    """
    labels = labels if isinstance(labels, np.ndarray) else list(labels)
    if len(labels) != len(nodes):
        raise ValueError(text("error.label_count", labels=len(labels), nodes=len(nodes)))
    if isinstance(labels, np.ndarray) and labels.dtype.kind in "iu":  # without a step for each node
        ranks = largest_first(labels)
        in_order = map(list(nodes).__getitem__, ranks.argsort(kind="stable").tolist())
        return [set(islice(in_order, size)) for size in np.bincount(ranks).tolist()]
    return sorted(map(set, by_label(zip(nodes, labels, strict=True))), key=len, reverse=True)


def by_label(labelled: Iterable[tuple[Node, Hashable]]) -> list[list[Node]]:
    """The nodes of each label, in the order in which the labels first come."""
    groups: dict[Hashable, list[Node]] = {}
    for node, label in labelled:
        groups.setdefault(label, []).append(node)
    return list(groups.values())


def member_lists(communities: Iterable[Iterable[Node]]) -> list[list[Node]]:
    """Each community as a list."""
    return [list(community) for community in _checked(communities)]


def _checked(communities: Iterable[Iterable[Node]]) -> list[Iterable[Node]]:
    """The communities, if they are that and not a result or labels."""
    if isinstance(communities, Iterable) and not isinstance(communities, Mapping):
        communities = list(communities)
        if all(isinstance(community, Iterable) for community in communities):
            return communities
    raise TypeError(text("error.communities"))


def to_labels(nodes: Sequence[Node], communities: Iterable[Iterable[Node]]) -> Ints:
    """For each node, the position of its community. Every node must be in exactly one.

    Example:
        >>> cl.to_labels(["a", "b", "c"], [{"b", "c"}, {"a"}]).tolist()
        [1, 0, 0]
    """
    label_of: dict[Node, int] = {}
    for label, community in enumerate(_checked(communities)):
        for node in community:
            if label_of.setdefault(node, label) != label:
                raise ValueError(text("error.node_twice", node=node))
    try:
        labels = [label_of.pop(node) for node in nodes]
    except KeyError as error:
        raise ValueError(text("error.node_missing", node=error.args[0])) from None
    if label_of:
        raise ValueError(text("error.node_unknown", node=next(iter(label_of))))
    return np.array(labels, dtype=np.intp)


def in_small_components(network: Network, labels: Ints) -> Bools:
    """For each community, whether it lies wholly in small components."""
    small: Bools = np.bincount(labels, ~network.in_small_component) == 0
    return small
