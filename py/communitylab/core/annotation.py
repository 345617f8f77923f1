"""Communities together with what is known of them: the form that drawings and exports take."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeAlias

import numpy as np

from ..messages import text
from .matching import ALONE
from .network import Bools, Ints, Network, Node
from .partitions import Communities, member_lists, to_labels
from .results import Division, Result, counted, listing
from .sentences import Sentence
from .table import Column, Table

Columns: TypeAlias = dict[str, Sequence[Any]]
"""Values by column, under names that are the same in every language."""

Divided: TypeAlias = "Division | Analysis | Iterable[Iterable[Node]]"
"""Whatever may be given as a result."""

_PRINTED_ROWS = 20


class Analysis(Result):
    """What was found out about the communities of `subject`. Its columns follow their order."""

    if TYPE_CHECKING:

        @property
        def subject(self) -> Annotated: ...

    def _community_columns(self) -> Columns:
        """Columns for the table of communities."""
        return {}

    def _tables(self, subject: Annotated) -> dict[str, Columns]:
        """Tables of its own, for a workbook's further sheets, with the symbols of `subject`."""
        return {}

    def _names(self) -> Sequence[str]:
        """A name for each community, "" where it has none to offer."""
        return [""] * len(self.subject.communities)

    def _of(self, communities: Communities) -> Analysis | None:
        """This analysis as it describes these communities, if it does."""
        return self if self.subject.communities == communities else None


class TwoSided(Analysis):
    """An analysis of two partitions, as drawings need to know it."""

    if TYPE_CHECKING:

        @property
        def sides(self) -> tuple[Annotated, Annotated]: ...
        @property
        def nodes(self) -> tuple[Node, ...]: ...
        @property
        def labels(self) -> Ints: ...
        @property
        def colors(self) -> list[Ints]: ...
        @property
        def moved(self) -> list[Node]: ...
        @property
        def headings(self) -> tuple[str, str]: ...


@dataclass(frozen=True, eq=False, repr=False)
class Annotated(Division):
    """Communities with their names, their nodes' symbols and their analyses.

    Attributes:
        communities: Sets of nodes, in the order of the result.
        labels: The position in `communities` of each of `network.nodes`.
        network: The network that was divided.
        result: The result that gave the communities, or None if they were given as sets.
        names: The name of each community, or "" where it has none.
        symbols: The symbol of each node that has one.
        analyses: What `assess`, `roles`, `enrich` and `compare` found.
        removed_symbols: The symbols of nodes that a filter removed, so that a search can say so.
    """

    communities: Communities
    labels: Ints
    network: Network
    result: Division | None
    names: tuple[str, ...]
    symbols: Mapping[Node, str] = field(default_factory=dict)
    analyses: tuple[Analysis, ...] = ()
    removed_symbols: Mapping[str, str] = field(default_factory=dict)

    @classmethod
    def of(cls, network: Network, result: Divided) -> Annotated:
        """Any result, analysis or list of sets, checked against the nodes of `network`."""
        if isinstance(result, Analysis):
            result = result.subject.plus(result)
        if isinstance(result, Annotated):
            labels = to_labels(network.nodes, result.communities)
            return replace(result, network=network, labels=labels)
        if isinstance(result, Division):
            division, communities = result, result.communities
        else:
            division, communities = None, [set(members) for members in member_lists(result)]
        labels = to_labels(network.nodes, communities)
        return cls(communities, labels, network, division, ("",) * len(communities))

    def plus(self, analysis: Analysis) -> Annotated:
        """These communities with one more analysis, which names those that have no name yet."""
        fitted = analysis._of(self.communities)
        if fitted is None:
            raise ValueError(text("annotate.error.other", kind=type(analysis).__name__))
        if fitted in self.analyses:
            return self
        names = tuple(own or new for own, new in zip(self.names, fitted._names(), strict=True))
        return replace(self, names=names, analyses=(*self.analyses, fitted))

    @property
    def titles(self) -> list[str]:
        """Each community's number, counted from 1, and then its name."""
        return [f"{number} {name}".strip() for number, name in enumerate(self.names, 1)]

    @cached_property
    def sizes(self) -> Ints:
        """The number of nodes in each community."""
        return np.bincount(self.labels, minlength=len(self.communities))

    @cached_property
    def alone(self) -> Bools:
        """For each community, whether it is one node that a consensus left unassigned."""
        alone = np.zeros(len(self.communities), bool)
        nodes = getattr(self.result, "unassigned", ())
        alone[self.labels[[self.network.index[node] for node in nodes]]] = True
        return alone

    @property
    def _grouped_labels(self) -> Ints:
        """`labels`, with `ALONE` for every unassigned node."""
        return np.where(self.alone[self.labels], ALONE, self.labels)

    def _shown(self, node: Node) -> str:
        return self.symbols.get(node) or str(node)

    def _hubs(self) -> list[str]:
        """The three best-linked nodes of each community, as text."""
        network = self.network
        strengths = np.bincount(network.sources, np.maximum(network.weights, 0), len(network))
        order = np.lexsort((-strengths, self.labels)).tolist()
        starts = (self.sizes.cumsum() - self.sizes).tolist()
        return [
            listing(
                [self._shown(network.nodes[hub]) for hub in order[start : start + min(size, 3)]]
            )
            for start, size in zip(starts, self.sizes.tolist(), strict=True)
        ]

    def _node_columns(self) -> Columns:
        parts: list[tuple[Network, Result]] = [(a.subject.network, a) for a in self.analyses]
        if self.result:
            parts.insert(0, (self.result.network, self.result))
        return _merged(
            _reordered(part._node_columns(), source, self.network) for source, part in parts
        )

    def _community_columns(self) -> Columns:
        own: Columns = {"size": self.sizes.tolist()}
        return _merged([own, *(analysis._community_columns() for analysis in self.analyses)])

    def _tables(self) -> dict[str, Columns]:
        """The analyses' own tables. Those of one kind are joined, such as two enrichments."""
        tables: dict[str, Columns] = {}
        for analysis in self.analyses:
            for name, table in analysis._tables(self).items():
                earlier = tables.get(name, {})
                tables[name] = {key: [*earlier.get(key, ()), *table[key]] for key in table}
        return tables

    def _sentences(self) -> Iterator[Sentence]:
        if self.result:
            yield from self.result._sentences()
        else:
            yield Sentence("given", count=len(self.communities))

    def _table(self, *columns: Column) -> Table:
        """Numbers, names and sizes before these columns, without the unassigned nodes."""
        named = [Column(text("column.name"), self.names)] if any(self.names) else []
        every = [
            Column(text("column.community"), range(1, len(self.names) + 1), "d"),
            *named,
            Column(text("column.size"), self.sizes.tolist(), ","),
            *columns,
        ]
        rows = np.flatnonzero(~self.alone).tolist()
        kept = [replace(column, values=[column.values[row] for row in rows]) for column in every]
        return Table(kept, _PRINTED_ROWS, text("table.more", count=len(rows) - _PRINTED_ROWS))

    def _alone_note(self) -> Iterator[str]:
        if count := np.count_nonzero(self.alone):
            yield text("annotated.alone", count=count)

    def _summary(self) -> Iterator[str | Table]:
        yield text(
            "annotated.with_symbols" if self.symbols else "annotated.headline",
            communities=counted("count.communities", int(np.count_nonzero(~self.alone))),
            named=sum(map(bool, self.names)),
            nodes=len(self.network),
            symbols=len(self.symbols),
        )
        figures = self._community_columns()
        shown = [key for key in ("survival", "conductance") if key in figures]
        yield self._table(
            *(Column(text(f"column.{key}"), figures[key], ".2f") for key in shown),
            Column(text("column.hubs"), self._hubs()),
        )
        yield from self._alone_note()


def _reordered(columns: Columns, source: Network, target: Network) -> Columns:
    if source.nodes == target.nodes:
        return columns
    rows = [source.index[node] for node in target.nodes]
    return {name: [values[row] for row in rows] for name, values in columns.items()}


def _merged(parts: Iterable[Columns]) -> Columns:
    """All the columns. A name that comes again, from a second analysis of a kind, gets a number."""
    merged: Columns = {}
    for columns in parts:
        for name, values in columns.items():
            key, number = name, 1
            while key in merged:
                number += 1
                key = f"{name}_{number}"
            merged[key] = values
    return merged
