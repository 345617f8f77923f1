"""Which known sets, such as pathways, each community holds more of than chance would give."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from numbers import Real
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from ..core.annotation import Analysis, Annotated, Columns, Divided
from ..core.checks import whole_number
from ..core.network import Floats, Graph, Ints, Node
from ..core.results import counted
from ..core.sentences import Sentence
from ..core.table import Column, Table
from ..messages import text
from .memberships import Memberships, describe_doubt, find_memberships
from .sets import Sets, as_sets, is_catch_all
from .statistics import log_benjamini_hochberg, log_hypergeometric_tail
from .subject import with_nodes

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

_SETS_SHOWN = 3
_PRINTED_ROWS = 24
_LEAST_NAMED_SHARE = 0.1


class Enriched(NamedTuple):
    """One community tested for one set. All counts are of nodes in the background.

    Attributes:
        community: The community's number, counted from 1 as in summaries and drawings.
        name: The set's name.
        overlap: The nodes that are in both.
        size: The size of the set.
        community_size: The size of the community.
        expected: The overlap that chance would give on average.
        fold: `overlap / expected`.
        p: The probability that chance gives this overlap or a larger one.
        q: `p` after the Benjamini–Hochberg correction.
    """

    community: int
    name: Any
    overlap: int
    size: int
    community_size: int
    expected: float
    fold: float
    p: float
    q: float


@dataclass(frozen=True)
class _Overlaps:
    """The tests with an overlap, by community and then from the lowest p."""

    labels: Ints
    sets: Ints
    counts: Ints
    log_p: Floats
    log_q: Floats


@dataclass(frozen=True, eq=False, repr=False)
class Enrichment(Analysis):
    """Every community tested for every set.

    Attributes:
        subject: The communities that were tested.
        tests: How many tests the correction allows for: communities × sets.
        alpha: The q up to which a row is significant.
    """

    subject: Annotated
    tests: int
    alpha: float
    _source: tuple[str, str]
    _set_names: list[Any]
    _sets_tested: int
    _size_limits: tuple[int, int | None]
    _own_background: bool
    _memberships: Memberships
    _overlaps: _Overlaps

    @property
    def matched(self) -> int:
        """How many of the network's nodes are in at least one set."""
        return self._memberships.matched

    @property
    def background(self) -> int:
        """The size of the background."""
        return self._memberships.background

    @cached_property
    def rows(self) -> list[Enriched]:
        """An `Enriched` for each community and set that overlap, by community and then by p."""
        return self._rows(np.arange(len(self._overlaps.labels)))

    @cached_property
    def significant(self) -> list[Enriched]:
        """The rows with q up to `alpha`."""
        return self._rows(self._significant)

    @cached_property
    def names(self) -> list[str]:
        """For each community its most significant set that can stand for it, or "".

        That set has at least two of its nodes and a tenth of them, and is no catch-all such as
        `molecular_function`. Two communities may get the same name. Where the set has under half
        of a community, `annotate` writes "incl." before it.
        """
        return ["" if row is None else str(row.name) for row in self._naming_rows]

    def members(self, row: Enriched) -> list[Node]:
        """The nodes that a row's community and set share."""
        found, position = self._memberships, self._set_positions[row.name]
        start, end = self._set_starts[position : position + 2]
        nodes = found.nodes[start:end]
        nodes = nodes[self.subject.labels[nodes] == row.community - 1]
        return [self.subject.network.nodes[node] for node in nodes.tolist()]

    def plot(self, *, ax: Axes | None = None) -> Figure:
        """Plot the most significant sets of the largest communities."""
        from ..drawing.figures.community_bars import plot_enrichment

        labels = self._overlaps.labels
        each = _SETS_SHOWN if len(np.unique(labels[self._telling])) <= 8 else 1
        shown = _first_of_each(self._telling, labels, each)
        rows = self._rows(shown)
        return plot_enrichment(
            ax,
            labels[shown],
            [str(row.name) for row in rows],
            -self._overlaps.log_q[shown] / math.log(10),
            [f"{row.overlap:,}/{row.size:,}" for row in rows],
            alpha=self.alpha,
        )

    @cached_property
    def _set_positions(self) -> dict[Any, int]:
        return {name: position for position, name in enumerate(self._set_names)}

    @cached_property
    def _set_starts(self) -> Ints:
        return np.searchsorted(self._memberships.sets, np.arange(len(self._set_names) + 1))

    @cached_property
    def _significant(self) -> Ints:
        return np.flatnonzero(np.exp(self._overlaps.log_q) <= self.alpha)

    @cached_property
    def _telling(self) -> Ints:
        """The significant rows whose set is no catch-all."""
        sets, inverse = np.unique(self._overlaps.sets[self._significant], return_inverse=True)
        tells = np.array([not is_catch_all(self._set_names[i]) for i in sets.tolist()], bool)
        return self._significant.compress(tells[inverse])

    def _listed(self, rows: Iterable[Enriched], subject: Annotated) -> list[str]:
        return [", ".join(map(subject._shown, self.members(row))) for row in rows]

    def _rows(self, chosen: Ints) -> list[Enriched]:
        found, labels = self._overlaps, self._overlaps.labels[chosen]
        counts, sizes = found.counts[chosen], self._memberships.set_sizes[found.sets[chosen]]
        drawn = _sizes_in_background(self.subject, self._memberships)[labels]
        expected = sizes * (drawn / self.background)
        p, q = np.exp(found.log_p[chosen]), np.exp(found.log_q[chosen])
        names = map(self._set_names.__getitem__, found.sets[chosen].tolist())
        figures = (a.tolist() for a in (counts, sizes, drawn, expected, counts / expected, p, q))
        return list(map(Enriched._make, zip((labels + 1).tolist(), names, *figures, strict=True)))

    @cached_property
    def _naming_rows(self) -> list[Enriched | None]:
        chosen: list[Enriched | None] = [None] * len(self.subject.communities)
        for row in self._rows(self._telling):
            if chosen[row.community - 1] is None and self._can_name(row):
                chosen[row.community - 1] = row
        return chosen

    def _can_name(self, row: Enriched) -> bool:
        # A set that holds most of the background tells only of a community that holds most of it.
        is_broad = 2 * row.size > self.background and 2 * row.overlap < row.size
        return row.overlap >= max(2, _LEAST_NAMED_SHARE * row.community_size) and not is_broad

    def _names(self) -> list[str]:
        # A set that is the lesser part of a community must not pass for all of it.
        sizes = map(len, self.subject.communities)
        return [
            text("enrich.part", name=name) if row and 2 * row.overlap < size else name
            for name, row, size in zip(self.names, self._naming_rows, sizes, strict=True)
        ]

    def _community_columns(self) -> Columns:
        labels = self._overlaps.labels[self._significant]
        rows = self._naming_rows
        return {
            "enriched_sets": np.bincount(labels, minlength=len(rows)).tolist(),
            "best_set": [row and str(row.name) for row in rows],
            "best_set_q": [row and row.q for row in rows],
        }

    def _tables(self, subject: Annotated) -> dict[str, Columns]:
        rows = self.significant
        table: Columns = {
            "set" if name == "name" else name: [row[place] for row in rows]
            for place, name in enumerate(Enriched._fields)
        }
        table["set"] = list(map(str, table["set"]))
        table["members"] = self._listed(rows, subject)
        return {"enrichment": table}

    def _summary(self) -> Iterator[str | Table]:
        found, (column, by_symbol) = self._memberships, self._memberships.by
        yield text("enrich.matched", matched=self.matched, total=len(self.subject.network))
        if column:
            yield text("enrich.by_column", column=column)
        if by_symbol:
            yield text("enrich.by_symbol")
        if found.doubt:
            yield describe_doubt(found.doubt)
        yield text(
            "enrich.tests",
            communities=counted("count.communities", self.tests // max(self._sets_tested, 1)),
            sets=counted("count.sets", self._sets_tested),
            background=self.background,
        )
        labels = self._overlaps.labels
        if not len(self._significant):
            yield text("enrich.nothing", alpha=self.alpha)
            return
        communities = counted("count.communities", len(np.unique(labels[self._significant])))
        yield text(
            "enrich.found",
            count=len(self._significant),
            communities=communities,
            alpha=self.alpha,
            most=_SETS_SHOWN,
        )
        rows = self._rows(_first_of_each(self._telling, labels, _SETS_SHOWN))
        columns = [
            Column(text("column.community"), [row.community for row in rows], "d"),
            Column(text("column.set"), [str(row.name) for row in rows]),
            Column(text("column.overlap"), [row.overlap for row in rows], ","),
            Column(text("column.set_size"), [row.size for row in rows], ","),
            Column(text("column.fold"), [row.fold for row in rows], ".1f"),
            Column("p", [row.p for row in rows], ".1e"),
            Column("q", [row.q for row in rows], ".1e"),
            Column(text("column.members"), self._listed(rows, self.subject), printed=False),
        ]
        yield Table(columns, _PRINTED_ROWS, text("table.more", count=len(rows) - _PRINTED_ROWS))

    def _sentences(self) -> Iterator[Sentence]:
        kind, source = self._source
        yield Sentence(f"enrich.{kind}", source=source, sets=self._sets_tested)
        least, most = self._size_limits
        if least > 1 or most is not None:
            yield Sentence("enrich.sizes", least=least, most=most or self.background)
        yield Sentence(
            "enrich.own_background" if self._own_background else "enrich.background",
            background=self.background,
            matched=self.matched,
            total=len(self.subject.network),
        )
        yield Sentence(
            "enrich.correction", tests=self.tests, alpha=self.alpha, count=len(self._significant)
        )


def enrich(
    G: Graph,
    result: Divided,
    sets: Mapping[Any, Any] | str,
    *,
    background: Iterable[Node] | None = None,
    min_size: int = 1,
    max_size: int | None = None,
    alpha: float = 0.05,
) -> Enrichment:
    r"""Test which sets, such as pathways, are over-represented in each community.

    Of the $N$ nodes in the background, $K$ are in a set, $n$ in a community and $k$ in both. Then

    $$p = \sum_{i \ge k} \binom{K}{i} \binom{N - K}{n - i} \Big/ \binom{N}{n}.$$

    The Benjamini–Hochberg correction allows for every pair of a community and a set, also those
    that do not overlap. Unassigned nodes count in the background, and are not tested. Sets that
    were used to build the network, as STRING uses pathways, will be enriched for that reason alone.

    Args:
        G: The graph that was divided.
        result: A result, or sets of nodes. Symbols from `annotate` are matched with the sets'
            members if they fit better than the ids.
        sets: A dict from names to sets of nodes, such as `read_sets` gives; the name of a node
            attribute; or a dict from node to label.
        background: The ids to compare with, which may reach beyond the network. By default the
            network's nodes that are in at least one set. `background=G` takes all its nodes.
        min_size: The fewest members in the background that a set needs to be tested.
        max_size: The most that it may have.
        alpha: The q up to which a row is significant.

    Raises:
        ValueError: If no node is in any set. The message shows the ids of both.

    Example:
        >>> G = nx.barbell_graph(5, 0)
        >>> sets = {"left": {0, 1, 2, 3, 4}, "odd": {1, 3, 5, 7, 9}, "even": {0, 2, 4, 6, 8}}
        >>> enriched = cl.enrich(G, cl.consensus(G), sets)
        >>> row = enriched.rows[0]
        >>> row.community, row.name, row.overlap, round(row.p, 4), round(row.q, 4)
        (1, 'left', 5, 0.004, 0.0238)
        >>> enriched.names
        ['left', '']

    References:
        Benjamini and Hochberg (1995), Controlling the false discovery rate, *Journal of the Royal
        Statistical Society B* 57, 289–300.
    """
    if not isinstance(alpha, Real) or not 0 < alpha <= 1:
        raise ValueError(text("enrich.error.alpha", value=alpha))
    if isinstance(background, str) or not isinstance(background, Iterable | None):
        raise TypeError(text("enrich.error.background_kind", value=background))
    least = whole_number("min_size", min_size, least=1)
    most = None if max_size is None else whole_number("max_size", max_size, least=least)
    subject, named = with_nodes(G, result), as_sets(G, sets)
    if not any(named.values()):
        raise ValueError(text("enrich.error.empty"))
    other_ids = sets.other_ids if isinstance(sets, Sets) else {}
    found = find_memberships(subject, named, other_ids, background)

    is_tested = (found.set_sizes >= least) & (found.set_sizes <= (most or found.background))
    drawn = np.where(subject.alone, 0, _sizes_in_background(subject, found))
    tests = int(is_tested.sum()) * int(np.count_nonzero(drawn))
    labels = subject.labels[found.nodes]
    kept = is_tested[found.sets] & (drawn[labels] > 0)
    pairs = labels[kept].astype(np.int64) * len(named) + found.sets[kept]
    pairs, counts = np.unique(pairs, return_counts=True)
    labels, set_of = (part.astype(np.intp) for part in np.divmod(pairs, len(named)))
    log_p = log_hypergeometric_tail(
        counts, found.set_sizes[set_of], drawn[labels], found.background
    )
    log_q = log_benjamini_hochberg(log_p, tests)
    order = np.lexsort((log_p, labels))
    return Enrichment(
        subject=subject,
        tests=tests,
        alpha=float(alpha),
        _source=_source(sets),
        _set_names=list(named),
        _sets_tested=int(is_tested.sum()),
        _size_limits=(least, most),
        _own_background=background is not None,
        _memberships=found,
        _overlaps=_Overlaps(*(array[order] for array in (labels, set_of, counts, log_p, log_q))),
    )


def _source(sets: object) -> tuple[str, str]:
    if isinstance(sets, str):
        return "attribute", sets
    return ("file", sets.file) if isinstance(sets, Sets) and sets.file else ("given", "")


def _sizes_in_background(subject: Annotated, found: Memberships) -> Ints:
    return np.bincount(subject.labels[found.in_background], minlength=len(subject.communities))


def _first_of_each(rows: Ints, labels: Ints, count: int) -> Ints:
    """Of rows that are ordered by community, the first `count` of each."""
    own = labels[rows]
    return rows[np.arange(len(rows)) - np.searchsorted(own, own) < count]
