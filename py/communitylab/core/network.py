"""A networkx graph as checked arrays: the form that every algorithm works on."""

from __future__ import annotations

from array import array
from collections.abc import Hashable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain
from numbers import Real
from operator import methodcaller
from typing import TYPE_CHECKING, Any, TypeAlias, cast

import networkx as nx
import numpy as np
from numpy.typing import NDArray

from ..messages import text
from .checks import check_weight_attribute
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
    def from_graph(
        cls, G: Graph, *, weight: str | None = "weight", signed: bool = False
    ) -> Network:
        """Check a graph's weights, and add up its parallel and opposite edges.

        Negative weights are an error unless `signed`.
        """
        if not isinstance(G, nx.Graph):
            raise TypeError(text("error.not_a_graph", kind=type(G).__name__))
        check_weight_attribute(G, weight)
        nodes = tuple(sorted_nodes(G))
        tails, heads, values = _arcs(G, nodes, weight)
        weights = np.ones(len(tails)) if values is None else _as_weights(values)
        for bad in np.flatnonzero(~np.isfinite(weights) | (weights < 0) & (not signed))[:1]:
            key = (
                "error.weight_negative" if np.isfinite(weights[bad]) else "error.weight_not_number"
            )
            value = values and values[bad]
            raise ValueError(text(key, u=nodes[tails[bad]], v=nodes[heads[bad]], value=value))
        if G.is_directed():
            network = cls.from_edges(nodes, tails, heads, weights)
        elif G.is_multigraph():
            once = tails <= heads
            network = cls.from_edges(nodes, tails[once], heads[once], weights[once])
        else:  # every edge is there in both directions, so ordering by head gives the rows
            order = _stable_order(heads, len(nodes))
            network = cls._from_arcs(nodes, heads[order], tails[order], weights[order])
        return replace(network, directed=G.is_directed(), provenance=Provenance.of(G))

    @classmethod
    def from_edges(
        cls, nodes: Iterable[Node], tails: Ints, heads: Ints, weights: Floats
    ) -> Network:
        """Build a network from edges between node positions. Repeated edges add up."""
        nodes = tuple(nodes)
        # Adding in order of size makes the rounding independent of the order of the edges.
        by_size = np.argsort(weights)
        ends = np.stack([tails[by_size], heads[by_size]], axis=1).astype(np.intp, copy=False)
        arc_weights = weights[by_size].repeat(2).astype(np.float64, copy=False)
        arc_weights[1::2][ends[:, 0] == ends[:, 1]] = 0  # a self-loop is one arc
        arcs = sum_pairs(ends.ravel(), ends[:, ::-1].ravel(), arc_weights, len(nodes))
        return cls._from_arcs(nodes, *arcs)

    @classmethod
    def _from_arcs(
        cls, nodes: tuple[Node, ...], sources: Ints, neighbours: Ints, weights: Floats
    ) -> Network:
        is_loop = sources == neighbours
        loops = sum_by(sources[is_loop], weights[is_loop], len(nodes))
        if not (kept := ~is_loop & (weights != 0)).all():
            sources, neighbours, weights = sources[kept], neighbours[kept], weights[kept]
        starts = np.searchsorted(sources, np.arange(len(nodes) + 1))
        return cls(nodes, starts, neighbours, weights, loops)

    def __len__(self) -> int:
        return len(self.nodes)

    def __repr__(self) -> str:
        return f"<Network of {len(self)} nodes and {self.n_edges} edges>"

    @property
    def n_edges(self) -> int:
        """The number of linked pairs of different nodes."""
        return len(self.neighbours) // 2

    @cached_property
    def signed(self) -> bool:
        """Whether any weight is negative."""
        return bool((self.weights < 0).any() or (self.loops < 0).any())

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


def sum_pairs(rows: Ints, columns: Ints, weights: Floats, limit: int) -> tuple[Ints, Ints, Floats]:
    """Add up the weights of equal (row, column) pairs, both below `limit`, and order them."""
    order = _stable_order(columns, limit)
    order = order[_stable_order(rows[order], limit)]
    rows, columns = rows[order], columns[order]
    is_first = np.ones(len(rows), bool)
    is_first[1:] = (rows[1:] != rows[:-1]) | (columns[1:] != columns[:-1])
    return rows[is_first], columns[is_first], sum_by(is_first.cumsum(), weights[order], 0)[1:]


def _stable_order(values: Ints, limit: int) -> Ints:
    """Like a stable `argsort`, in linear time: numpy sorts 16 bits at a time by counting."""
    order = values.astype(np.uint16).argsort(kind="stable")
    if limit <= 2**16:
        return order
    return order[(values >> 16).astype(np.uint16)[order].argsort(kind="stable")]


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
    kinds = set(map(type, nodes))
    if kinds == {tuple}:  # as in a grid
        kinds = {type(part) for node in cast(list[tuple[Node, ...]], nodes) for part in node}
    if kinds in ({int}, {str}):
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


def _arcs(
    G: Graph, nodes: tuple[Node, ...], weight: str | None
) -> tuple[Ints, Ints, list[Any] | None]:
    """The graph's adjacency as tails, heads and any weights, without a Python step for each."""
    rows = list(map(dict(G.adjacency()).__getitem__, nodes))
    degrees = np.fromiter(map(len, rows), np.intp, len(nodes))
    tails = np.repeat(np.arange(len(nodes)), degrees)
    ends: Iterable[Node] = chain.from_iterable(rows)
    if nodes != tuple(range(len(nodes))):  # else each is its own position, which halves the time
        ends = map(dict(zip(nodes, range(len(nodes)), strict=True)).__getitem__, ends)
    heads = np.fromiter(ends, np.intp, len(tails))
    edges = list(chain.from_iterable(map(methodcaller("values"), rows)))
    if G.is_multigraph():
        counts = np.fromiter(map(len, edges), np.intp)
        tails, heads = tails.repeat(counts), heads.repeat(counts)
        edges = list(chain.from_iterable(map(methodcaller("values"), edges)))
    if weight is None or not any(edges):
        return tails, heads, None
    return tails, heads, [edge.get(weight, 1) for edge in edges]


def _as_weights(values: list[Any]) -> Floats:
    """The values as floats, with NaN from the first one that is no number. Text is none."""
    weights, no_number = array("d"), suppress(TypeError, ValueError, OverflowError)
    with no_number:
        return np.frombuffer(array("d", values))
    with no_number:
        weights.extend(values)
    return np.concatenate([weights, np.full(len(values) - len(weights), np.nan)])
