"""A networkx graph as checked arrays: the form that every algorithm works on."""

from __future__ import annotations

import warnings
from array import array
from collections.abc import Hashable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain, compress
from numbers import Real
from typing import TYPE_CHECKING, Any, TypeAlias

import networkx as nx
import numpy as np
from numpy.typing import NDArray

from ..messages import text
from .provenance import Provenance

Node: TypeAlias = Any
Bools: TypeAlias = NDArray[np.bool_]
Ints: TypeAlias = NDArray[np.intp]
Floats: TypeAlias = NDArray[np.float64]
if TYPE_CHECKING:
    Graph: TypeAlias = nx.Graph[Any]
else:
    Graph = nx.Graph


@dataclass(frozen=True, eq=False, repr=False)
class Network:
    """An undirected, weighted network in compressed sparse rows.

    Node `i` is `nodes[i]`. Its neighbours are `neighbours[starts[i]:starts[i + 1]]`, in rising
    order, so each edge is stored twice, as two *arcs*. Self-loops are kept apart, and edges of
    weight zero are left out.

    Attributes:
        nodes: The graph's nodes, in an order that does not depend on how it was built.
        starts: Where each node's arcs begin, and at the end the number of arcs.
        neighbours: The node that each arc leads to.
        weights: The weight of each arc.
        loops: The weight of each node's self-loop.
        directed: Whether the graph was directed before it was made undirected.
        provenance: The file and filters that the graph came from.
    """

    nodes: tuple[Node, ...]
    starts: Ints
    neighbours: Ints
    weights: Floats
    loops: Floats
    directed: bool = False
    provenance: Provenance = field(default_factory=Provenance)

    @classmethod
    def from_graph(cls, G: Graph, *, weight: str | None = "weight") -> Network:
        """Check a graph's weights, and add up its parallel and opposite edges."""
        if not isinstance(G, nx.Graph):
            raise TypeError(text("error.not_a_graph", kind=type(G).__name__))
        nodes = tuple(sorted_nodes(G))
        tails, heads, attributes = _edge_arrays(G, nodes)
        if weight is None:
            weights = np.ones(len(tails))
        else:
            values = [edge.get(weight, 1) for edge in attributes]
            weights = _as_weights(values)
            for bad in np.flatnonzero(~(weights >= 0) | np.isinf(weights))[:1]:
                key = "error.weight_negative" if weights[bad] < 0 else "error.weight_not_number"
                u, v = nodes[tails[bad]], nodes[heads[bad]]
                raise ValueError(text(key, u=u, v=v, value=values[bad]))
            if (
                weight != "weight"
                and values
                and not any(weight in e[2] for e in G.edges(data=True))
            ):
                warnings.warn(text("warning.no_such_weight", weight=weight), stacklevel=1)
        network = cls.from_edges(nodes, tails, heads, weights)
        return replace(network, directed=G.is_directed(), provenance=Provenance.of(G))

    @classmethod
    def from_edges(
        cls,
        nodes: Iterable[Node],
        tails: Ints,
        heads: Ints,
        weights: Floats,
    ) -> Network:
        """Build a network from edges between node positions. Repeated edges add up."""
        nodes = tuple(nodes)
        n = len(nodes)
        # Adding in order of size makes the rounding independent of the order of the edges.
        by_size = np.argsort(weights)[np.count_nonzero(weights == 0) :]
        is_loop = (tails == heads)[by_size]
        looped, links = by_size[is_loop], by_size[~is_loop]
        ends = np.stack([tails[links], heads[links]], axis=1).astype(np.intp, copy=False)
        sources, neighbours, arc_weights = sum_pairs(
            ends.ravel(), ends[:, ::-1].ravel(), weights[links].repeat(2), n
        )
        return cls(
            nodes=nodes,
            starts=np.searchsorted(sources, np.arange(n + 1)),
            neighbours=neighbours,
            weights=arc_weights,
            loops=sum_by(tails[looped], weights[looped], n),
        )

    def __len__(self) -> int:
        return len(self.nodes)

    def __repr__(self) -> str:
        return f"<Network of {len(self)} nodes and {self.n_edges} edges>"

    @property
    def n_edges(self) -> int:
        """The number of linked pairs of different nodes."""
        return len(self.neighbours) // 2

    @cached_property
    def index(self) -> dict[Node, int]:
        """The position of each node."""
        return {node: i for i, node in enumerate(self.nodes)}

    @cached_property
    def sources(self) -> Ints:
        """The node that each arc leaves."""
        return np.repeat(np.arange(len(self)), np.diff(self.starts))

    @cached_property
    def edges(self) -> tuple[Ints, Ints, Floats]:
        """Each edge once, self-loops aside: lower ends, higher ends and weights."""
        once = self.sources < self.neighbours
        return self.sources[once], self.neighbours[once], self.weights[once]

    @cached_property
    def strengths(self) -> Floats:
        """Each node's weighted degree. A self-loop counts twice, as in networkx."""
        return sum_by(self.sources, self.weights, len(self)) + 2 * self.loops

    @cached_property
    def components(self) -> Ints:
        """The connected component of each node, as the position of its first node."""
        tails, heads, _ = self.edges
        return connected_labels(len(self), tails, heads)

    @cached_property
    def in_small_component(self) -> Bools:
        """For each node, whether its component has under a tenth of the largest one's nodes."""
        sizes = np.bincount(self.components)
        small: Bools = sizes[self.components] * 10 < sizes.max(initial=0)
        return small

    def to_graph(self) -> Graph:
        """The network as a networkx graph, with weights in the attribute `weight`."""
        looped = np.flatnonzero(self.loops)
        G: Graph = nx.Graph()
        G.add_nodes_from(self.nodes)
        for tails, heads, weights in (self.edges, (looped, looped, self.loops[looped])):
            G.add_weighted_edges_from(
                (self.nodes[u], self.nodes[v], w)
                for u, v, w in zip(tails.tolist(), heads.tolist(), weights.tolist(), strict=True)
            )
        return G


def sum_by(groups: NDArray[np.integer[Any]], values: Floats, n_groups: int) -> Floats:
    """The sum of the values in each of the groups `0 .. n_groups - 1`."""
    return np.bincount(groups, values, n_groups).astype(np.float64, copy=False)


def sum_pairs(
    rows: Ints, columns: Ints, weights: Floats | float, limit: int, *, rows_sorted: bool = False
) -> tuple[Ints, Ints, Floats]:
    """Add up the weights of equal (row, column) pairs, both below `limit`.

    The pairs come back ordered by row. If they are given so, one sort is enough to bring equal
    ones together, and they come back ordered by column.
    """
    bits = limit.bit_length()
    short = np.min_scalar_type(limit)
    if rows_sorted:
        order = columns.astype(short).argsort(kind="stable")
    else:
        order = np.lexsort((columns.astype(short), rows.astype(short)))
    wide: NDArray[Any] = rows if bits < 16 else rows.astype(np.int64)
    pairs = (wide << bits | columns)[order]
    is_bound = np.empty(len(pairs) + 1, bool)
    is_bound[0] = is_bound[-1] = True
    np.not_equal(pairs[1:], pairs[:-1], out=is_bound[1:-1])
    bounds = is_bound.nonzero()[0]
    if isinstance(weights, float):
        sums = (bounds[1:] - bounds[:-1]) * weights
    else:
        sums = sum_by(is_bound[:-1].astype(np.intp).cumsum(), weights[order], 0)[1:]
    pairs = pairs[bounds[:-1]]
    return (
        (pairs >> bits).astype(np.intp, copy=False),
        (pairs & (1 << bits) - 1).astype(np.intp, copy=False),
        sums,
    )


def connected_labels(n: int, tails: Ints, heads: Ints) -> Ints:
    """For each of `n` nodes, the lowest node that the given edges connect it with."""
    roots = np.arange(n)
    while len(tails):
        np.minimum.at(roots, np.maximum(tails, heads), np.minimum(tails, heads))
        while not np.array_equal(above := roots[roots], roots):
            roots = above
        tails, heads = roots[tails], roots[heads]
        apart = np.flatnonzero(tails != heads)
        tails, heads = tails[apart], heads[apart]
    return roots


def sorted_nodes(nodes: Iterable[Node]) -> list[Node]:
    """Numbers, then strings, then tuples, each in rising order; other objects as they come."""
    nodes = list(nodes)
    if set(map(type, nodes)) in ({int}, {str}):
        return sorted(nodes)
    return sorted(nodes, key=_sort_key)


def _sort_key(node: Hashable) -> tuple[int, object]:
    match node:
        case Real():
            return 0, node
        case str():
            return 1, node
        case tuple():
            return 2, [_sort_key(part) for part in node]
        case frozenset():
            return 3, sorted(map(_sort_key, node))
        case _:
            return 4, type(node).__name__


def _edge_arrays(G: Graph, nodes: tuple[Node, ...]) -> tuple[Ints, Ints, Iterable[dict[str, Any]]]:
    """The ends and attributes of each edge, read without a Python step for every one."""
    index = {node: i for i, node in enumerate(nodes)}
    adjacency = dict(G.adjacency())
    rows = [adjacency[node] for node in nodes]
    tails = np.repeat(np.arange(len(nodes)), np.fromiter(map(len, rows), np.intp))
    heads = np.fromiter(map(index.__getitem__, chain.from_iterable(rows)), np.intp)
    attributes: Iterable[Any] = chain.from_iterable(row.values() for row in rows)
    if not G.is_directed():
        once = tails <= heads
        tails, heads, attributes = tails[once], heads[once], compress(attributes, once.tobytes())
    if G.is_multigraph():
        bundles = list(attributes)
        counts = np.fromiter(map(len, bundles), np.intp)
        tails, heads = tails.repeat(counts), heads.repeat(counts)
        attributes = chain.from_iterable(bundle.values() for bundle in bundles)
    return tails, heads, attributes


def _as_weights(values: list[Any]) -> Floats:
    """The values as floats, with NaN from the first one that is no number. Text is none."""
    weights = array("d")
    with suppress(TypeError, ValueError, OverflowError):
        weights.extend(values)
    return np.concatenate([weights, np.full(len(values) - len(weights), np.nan)])
