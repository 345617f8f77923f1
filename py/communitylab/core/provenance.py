"""Where a graph came from and what was done to it, which results carry along."""

from __future__ import annotations

import json
from collections.abc import Iterator
from dataclasses import asdict, dataclass, replace
from typing import TYPE_CHECKING, Any, NamedTuple

from .sentences import Sentence

if TYPE_CHECKING:
    import networkx as nx

# The record is kept as text, so that networkx can still copy the graph and write it to any format.
_KEY = "communitylab_provenance"


@dataclass(frozen=True)
class Step:
    """One thing done to the edges. The message `methods.<kind>` says it, with `value` filled in."""

    kind: str
    value: float | str | None = None


class Cloud(NamedTuple):
    """The shape of a correlation matrix, along its principal axes: see `correlations`."""

    mean: tuple[float, ...]
    spread: tuple[float, ...]


@dataclass(frozen=True)
class Provenance:
    """What the library did to make a graph.

    Attributes:
        file: The name of the file that was read.
        ends: The columns that held the two ends of an edge, by name or else by number.
        weight_column: The column or attribute that held the weights.
        type_column: The one that held the edge types.
        reading: The source of built-in data, or what was merged or dropped while reading, in order.
        filters: The filters that dropped something, in order.
        removed: The names of the nodes that those filters removed.
        cloud: If the weights were correlations, their shape before any filter.
        size: The nodes and edges of the graph when this was recorded.
    """

    file: str | None = None
    ends: tuple[str, str] | tuple[int, int] | None = None
    weight_column: str | int | None = None
    type_column: str | int | None = None
    reading: tuple[Step, ...] = ()
    filters: tuple[Step, ...] = ()
    removed: tuple[str, ...] = ()
    cloud: Cloud | None = None
    size: tuple[int, int] | None = None

    @classmethod
    def of(cls, G: nx.Graph[Any]) -> Provenance:
        """The graph's record. If other code has changed the graph since, a last step says so."""
        if _KEY not in G.graph:
            return cls()
        fields = json.loads(G.graph[_KEY])
        for name in ("reading", "filters"):
            fields[name] = tuple(Step(**step) for step in fields[name])
        for name in ("ends", "removed", "size"):
            fields[name] = None if fields[name] is None else tuple(fields[name])
        fields["cloud"] = fields["cloud"] and Cloud(*map(tuple, fields["cloud"]))
        record = cls(**fields)
        return record if record.size == _size(G) else record.then(Step("edited"))

    def then(self, *filters: Step) -> Provenance:
        """This record with more filters after its own."""
        return replace(self, filters=(*self.filters, *filters))

    def record_on(self, G: nx.Graph[Any]) -> None:
        """Make this the record of a finished graph."""
        G.graph[_KEY] = json.dumps(asdict(replace(self, size=_size(G))), ensure_ascii=False)

    def sentences(self, *, weighted: bool) -> Iterator[Sentence]:
        """The record for a paper. `weighted` tells whether the file's weights were used."""
        if self.file:
            yield Sentence("file", name=self.file)
        if self.ends:
            key = "ends" if isinstance(self.ends[0], str) else "ends_by_number"
            yield Sentence(key, source=self.ends[0], target=self.ends[1])
        if self.weight_column and weighted:
            key = "weight_column" if isinstance(self.weight_column, str) else "weight_by_number"
            yield Sentence(key, name=self.weight_column)
        for step in (*self.reading, *self.filters):
            yield Sentence(step.kind, value=step.value)


def _size(G: nx.Graph[Any]) -> tuple[int, int]:
    """Nodes and arcs, which are quicker to count than edges."""
    return len(G), sum(map(len, dict(G.adjacency()).values()))
