"""Partitions as labels and as lists of sets, and their modularity."""

from __future__ import annotations

import math
from collections.abc import Hashable, Iterable, Mapping, Sequence
from numbers import Real
from typing import TypeAlias

import numpy as np

from ..messages import text
from .network import Bools, Floats, Graph, Ints, Network, Node, sum_by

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
    labels = labels.tolist() if isinstance(labels, np.ndarray) else list(labels)
    if len(labels) != len(nodes):
        raise ValueError(text("error.label_count", labels=len(labels), nodes=len(nodes)))
    return sorted(map(set, by_label(zip(nodes, labels, strict=True))), key=len, reverse=True)


def by_label(labelled: Iterable[tuple[Node, Hashable]]) -> list[list[Node]]:
    """The nodes of each label, in the order in which the labels first come."""
    groups: dict[Hashable, list[Node]] = {}
    for node, label in labelled:
        groups.setdefault(label, []).append(node)
    return list(groups.values())


def member_lists(communities: Iterable[Iterable[Node]]) -> list[list[Node]]:
    """Each community as a list, if these are communities and not a result or labels."""
    if isinstance(communities, Iterable) and not isinstance(communities, Mapping):
        communities = list(communities)
        if all(isinstance(community, Iterable) for community in communities):
            return [list(community) for community in communities]
    raise TypeError(text("error.communities"))


def to_labels(nodes: Sequence[Node], communities: Iterable[Iterable[Node]]) -> Ints:
    """For each node, the position of its community. Every node must be in exactly one.

    Example:
        >>> cl.to_labels(["a", "b", "c"], [{"b", "c"}, {"a"}]).tolist()
        [1, 0, 0]
    """
    label_of: dict[Node, int] = {}
    for label, community in enumerate(member_lists(communities)):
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


def checked_resolution(value: object) -> float:
    """`value` as a float, if it can be a resolution."""
    if not isinstance(value, Real) or not 0 <= float(value) < math.inf:
        raise ValueError(text("error.resolution", value=value))
    return float(value)


def modularity_of_labels(network: Network, labels: Ints, resolution: float = 1) -> float:
    """The modularity of one label per node; 0 for a network without any weight."""
    return float(modularities(network, labels[None], resolution)[0])


def modularities(network: Network, labels: Ints, resolution: float) -> Floats:
    """The modularity of each row of a runs × nodes array of labels."""
    runs, total = len(labels), network.strengths.sum()
    if total == 0:
        return np.zeros(runs)
    tails, heads, weights = network.edges
    by_node = np.ascontiguousarray(labels.T)
    is_inside = by_node.take(tails, axis=0) == by_node.take(heads, axis=0)
    inside = (np.ascontiguousarray(is_inside.T) * weights).sum(axis=1) + network.loops.sum()
    shares = community_sums(labels, network.strengths / total)
    result: Floats = 2 * inside / total - resolution * (shares * shares).sum(axis=1)
    return result


def community_sums(labels: Ints, values: Floats) -> Floats:
    """For runs × nodes labels and a value per node, each community's sum, as runs × labels."""
    runs, (cells, width) = len(labels), community_cells(labels)
    return sum_by(cells, np.tile(values, runs), runs * width).reshape(runs, width)


def community_cells(labels: Ints) -> tuple[Ints, int]:
    """Runs × nodes labels as flat places in a table of runs × labels, and that table's width."""
    width = int(labels.max(initial=0)) + 1
    return (labels + np.arange(len(labels))[:, None] * width).ravel(), width


def modularity(
    G: Graph,
    communities: Iterable[Iterable[Node]],
    *,
    resolution: float = 1,
    weight: str | None = "weight",
) -> float:
    r"""How much more weight lies inside the communities than chance would put there.

    $$Q = \sum_c \left[ \frac{m_c}{m} - \gamma \left( \frac{K_c}{2m} \right)^2 \right]$$

    Here $m$ is the weight of all edges, $m_c$ that of the edges inside community $c$, and $K_c$
    the sum of its nodes' weighted degrees. A directed graph is made undirected, and a graph
    without edges has modularity 0.

    Args:
        G: A networkx graph.
        communities: Sets of nodes, with every node in exactly one.
        resolution: γ. Higher values favour smaller communities.
        weight: The edge attribute that holds weights, or None to count every edge as 1.

    Example:
        >>> G = nx.barbell_graph(3, 0)
        >>> round(cl.modularity(G, [{0, 1, 2}, {3, 4, 5}]), 3)
        0.357

    References:
        Newman and Girvan (2004), Finding and evaluating community structure in networks,
        *Physical Review E* 69, 026113.
    """
    network = Network.from_graph(G, weight=weight)
    labels = to_labels(network.nodes, communities)
    return modularity_of_labels(network, labels, checked_resolution(resolution))
