"""Two partitions side by side: which communities correspond, and which nodes really moved."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from ..core.annotation import Analysis, Annotated, Columns, Divided, TwoSided
from ..core.matching import ABSENT, matches
from ..core.network import Bools, Ints, Network, Node, sorted_nodes
from ..core.partitions import Communities, member_lists
from ..core.results import Division, counted, listing
from ..core.sentences import Sentence
from ..core.table import Column, Table
from ..drawing.colors import follow_colors
from ..messages import text
from .movement import AGREEING, beyond_noise
from .similarity import ari, nmi
from .subject import network_sentences, same_network, weight_of

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

_PRINTED_ROWS = 12


class Match(NamedTuple):
    """A community of each result, where the two correspond.

    Attributes:
        a: The community's number in the first result, counted from 1 as in summaries.
        b: The number of its match in the second.
        shared: How many nodes are in both.
        jaccard: Their share of the nodes that are in either, among those that both results have.
    """

    a: int
    b: int
    shared: int
    jaccard: float


@dataclass(frozen=True, eq=False, repr=False)
class Comparison(TwoSided):
    """How two partitions differ.

    Attributes:
        ari: The adjusted Rand index on the nodes that both have.
        nmi: The normalised mutual information on those nodes.
        matches: A `Match` for each pair of communities that correspond. None is matched twice.
        changed: The nodes whose community in the second is not the match of that in the first.
        moved: Those of `changed` that differ by more than the runs' own noise.
        nodes: The nodes of either result.
        labels: 2 × `nodes`: each node's position in the communities of each result; -1 where it
            is unassigned, and -2 where that result does not have it.
        sides: The two results.
        headings: What the two are called.
    """

    ari: float
    nmi: float
    matches: list[Match]
    changed: list[Node]
    moved: list[Node]
    nodes: tuple[Node, ...]
    labels: Ints
    sides: tuple[Annotated, Annotated]
    headings: tuple[str, str]
    _side: int = 0

    @property
    def only_a(self) -> list[Node]:
        """The nodes that only the first result has."""
        return _chosen(self.nodes, self.labels[1] == ABSENT)

    @property
    def only_b(self) -> list[Node]:
        """The nodes that only the second result has."""
        return _chosen(self.nodes, self.labels[0] == ABSENT)

    @cached_property
    def colors(self) -> list[Ints]:
        """For each result the colour number of each community, equal for matched ones."""
        counts = [len(side.communities) for side in self.sides]
        return [
            np.pad(numbers, (0, count - len(numbers)))
            for numbers, count in zip(follow_colors(list(self.labels)), counts, strict=True)
        ]

    @property
    def subject(self) -> Annotated:
        return self.sides[self._side]

    def plot(self, *, ax: Axes | None = None) -> Figure:
        """Draw the flow diagram of the nodes that both results have."""
        from ..drawing.figures.flow import plot_comparison

        names = self.sides[0].names, self.sides[1].names
        title = text("compare.plot.title", ari=self.ari, changed=len(self.changed), of=self._shared)
        if self._knows_noise:
            title += "\n" + text("compare.plot.moved", count=len(self.moved))
        shared = self.labels[:, (self.labels != ABSENT).all(axis=0)]
        return plot_comparison(ax, shared, self.colors, self.headings, names, title)

    @property
    def _shared(self) -> int:
        return int((self.labels != ABSENT).all(axis=0).sum())

    @property
    def _knows_noise(self) -> bool:
        return any(len(_runs(side)) > 1 for side in self.sides)

    def _of(self, communities: Communities) -> Analysis | None:
        if self.subject.communities == communities:
            return self
        other = replace(self, _side=1 - self._side)
        return other if other.subject.communities == communities else None

    def _node_columns(self) -> Columns:
        other, moved = self.sides[1 - self._side], set(self.moved)
        there = dict(zip(other.network.nodes, (other.labels + 1).tolist(), strict=True))
        nodes = self.subject.network.nodes
        return {
            "compared_community": [there.get(node) for node in nodes],
            "moved": [node in moved if node in there else None for node in nodes],
        }

    def _community_columns(self) -> Columns:
        own = {match[self._side]: match for match in self.matches}
        found = [own.get(number) for number in range(1, len(self.subject.communities) + 1)]
        return {
            "match": [match and match[1 - self._side] for match in found],
            "match_jaccard": [match and match.jaccard for match in found],
        }

    def _tables(self, subject: Annotated) -> dict[str, Columns]:
        (a, b), pairs = self.sides, self.matches
        table: Columns = {
            "community_a": [match.a for match in pairs],
            "community_b": [match.b for match in pairs],
            "size_a": [len(a.communities[match.a - 1]) for match in pairs],
            "size_b": [len(b.communities[match.b - 1]) for match in pairs],
            "shared": [match.shared for match in pairs],
            "jaccard": [match.jaccard for match in pairs],
        }
        return {"matches": table}

    def _summary(self) -> Iterator[str | Table]:
        (a, b), (first, second) = self.sides, self.headings
        counts = [counted("count.communities", int((~side.alone).sum())) for side in self.sides]
        yield text("compare.headline", a=first, b=second, in_a=counts[0], in_b=counts[1])
        if self._shared < len(self.nodes):
            only = {"only_a": len(self.only_a), "only_b": len(self.only_b)}
            yield text("compare.only", a=first, b=second, **only)
        yield text("compare.alike", shared=self._shared, ari=self.ari, nmi=self.nmi)
        table, (titles_a, titles_b) = self._tables(a)["matches"], (a.titles, b.titles)
        columns = [
            Column(first, [titles_a[match.a - 1] for match in self.matches]),
            Column(text("column.size"), table["size_a"], ","),
            Column(second, [titles_b[match.b - 1] for match in self.matches]),
            Column(text("column.size"), table["size_b"], ","),
            Column(text("column.shared"), table["shared"], ","),
            Column("Jaccard", table["jaccard"], ".2f"),
        ]
        more = text("table.more", count=len(self.matches) - _PRINTED_ROWS)
        yield Table(columns, _PRINTED_ROWS, more)
        key = "compare.moved" if self._knows_noise else "compare.changed"
        yield text(key, changed=len(self.changed), moved=len(self.moved))
        if self.moved:
            shown = [a.symbols.get(node) or b._shown(node) for node in self.moved]
            yield text("compare.nodes", nodes=listing(shown))

    def _sentences(self) -> Iterator[Sentence]:
        other = self.sides[1 - self._side]
        if other.result is None:
            yield Sentence("compare.given", count=len(other.communities))
        else:
            if same_network(other.result.network, self.subject.network):
                yield Sentence("compare.same_network")
            else:
                yield Sentence("compare.other_network")
                yield from network_sentences(other.result.network, weight_of(other))
            yield from other._sentences()
        yield Sentence("compare", shared=self._shared, value=self.ari, matched=len(self.matches))
        if self._knows_noise:
            yield Sentence("compare.moved", share=AGREEING, count=len(self.moved))
        else:
            yield Sentence("compare.changed", count=len(self.changed))


def compare(a: Divided, b: Divided, *, headings: Sequence[str] = ("A", "B")) -> Comparison:
    """Set two results side by side: of two networks, two methods or two resolutions.

    The nodes may differ, and every figure is of those that both have. Communities are matched one
    to one, those of highest Jaccard index first. When one splits, its largest part is its match.

    A node has *changed* if its two communities are not a match. Many do so between any two runs,
    so a node has *moved* only if the runs bear it out. Each run is scored by the share of the
    node's new companions that it puts with the node, less the share of its lost ones. The node
    has moved if nine in ten runs of `b` score higher than nine in ten runs of `a`. Sets and
    bisections count as one run.

    Args:
        a: A result, or sets of nodes. Names from `annotate` are shown.
        b: Another.
        headings: What to call the two.

    Raises:
        ValueError: If the two have no node in common.

    Example:
        >>> comparison = cl.compare([{1, 2, 3}, {4, 5, 6, 7}], [{5, 6, 7, 8}, {1, 2, 3, 4}])
        >>> comparison.matches[0]
        Match(a=1, b=2, shared=3, jaccard=0.75)
        >>> comparison.moved, comparison.only_b, round(comparison.ari, 2)
        ([4], [8], 0.42)
    """
    if isinstance(headings, str) or len(headings) != 2:
        raise ValueError(text("compare.error.headings", value=headings))
    sides = _side(a), _side(b)
    nodes = tuple(sorted_nodes(sides[0].network.index | sides[1].network.index))
    places = np.array([[side.network.index.get(n, -1) for n in nodes] for side in sides], np.intp)
    is_shared = (places[0] >= 0) & (places[1] >= 0)
    if not is_shared.any():
        first, second = (listing([repr(n) for n in side.network.nodes[:3]]) for side in sides)
        raise ValueError(text("compare.error.apart", a=first, b=second))
    pairs = list(zip(sides, places, strict=True))
    labels = np.array([np.where(at < 0, ABSENT, side._grouped_labels[at]) for side, at in pairs])
    found = matches(labels[0], labels[1])

    shared = _chosen(nodes, is_shared)
    old, new = (side.labels[at[is_shared]] for side, at in pairs)
    match_of = np.full(len(sides[0].communities), -1)
    match_of[found.first] = found.second
    has_changed = (match_of[old] != new) & ~(sides[0].alone[old] & sides[1].alone[new])
    runs_a, runs_b = (_runs(side)[:, at[is_shared]] for side, at in pairs)
    return Comparison(
        ari=ari(old, new),
        nmi=nmi(old, new),
        matches=[
            Match(first + 1, second + 1, count, jaccard)
            for first, second, count, jaccard in zip(*(f.tolist() for f in found), strict=True)
        ],
        changed=_chosen(shared, has_changed),
        moved=_chosen(shared, beyond_noise(old, new, has_changed, runs_a, runs_b)),
        nodes=nodes,
        labels=labels,
        sides=sides,
        headings=(str(headings[0]), str(headings[1])),
    )


def _side(result: Divided) -> Annotated:
    if isinstance(result, Analysis | Division):
        network = (result.subject if isinstance(result, Analysis) else result).network
        return Annotated.of(network, result)
    communities = member_lists(result)
    nodes = sorted_nodes(dict.fromkeys(node for members in communities for node in members))
    no_edges = np.zeros(0, np.intp)
    return Annotated.of(Network.from_edges(nodes, no_edges, no_edges, np.zeros(0)), communities)


def _runs(side: Annotated) -> Ints:
    """The labels of the runs behind a result, or else its own, in the order of its nodes."""
    ensemble = getattr(side.result, "ensemble", side.result)
    runs = getattr(ensemble, "labels", None)
    if ensemble is None or runs is None or runs.ndim != 2:
        return side.labels[None]
    columns: Ints = runs[:, [ensemble.network.index[node] for node in side.network.nodes]]
    return columns


def _chosen(nodes: Sequence[Node], is_chosen: Bools) -> list[Node]:
    return [nodes[node] for node in np.flatnonzero(is_chosen).tolist()]
