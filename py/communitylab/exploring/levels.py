"""The partitions that an explorer can switch between, from what the user handed in."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from ..analysis.subject import same_network
from ..core.annotation import Analysis, Annotated, Divided, TwoSided
from ..core.matching import ABSENT, ALONE
from ..core.network import Ints, Network, Node
from ..detection.scan import Scan
from ..drawing.colors import follow_colors
from ..drawing.geometry.edges import of_sign
from ..drawing.scene import Scene
from ..messages import text


@dataclass(frozen=True)
class Level:
    """One partition, on its own network.

    Attributes:
        places: Where each of that network's nodes stands among all of the explorer's.
        count: How many nodes the explorer has.
    """

    scene: Scene
    heading: str
    places: Ints
    count: int

    @cached_property
    def labels(self) -> Ints:
        """For each of the explorer's nodes its community, `ALONE` or `ABSENT`."""
        groups, labels = self.scene.groups, np.full(self.count, ABSENT)
        labels[self.places] = np.where(groups == self.scene.unassigned, ALONE, groups)
        return labels

    @property
    def layout_labels(self) -> Ints:
        """The same with a label of its own for each of the last two kinds."""
        labels = self.count + np.arange(self.count)
        labels[self.places] = self.scene.annotated.labels
        return labels


@dataclass(frozen=True)
class Levels:
    """A result, a scan's scales from coarse to fine, or the two sides of a comparison.

    Attributes:
        network: Every node, and the edges that decide the layout.
        first: The position of the level that is shown first.
        comparison: The comparison, if this is one.
    """

    network: Network
    each: Sequence[Level]
    first: int = 0
    comparison: TwoSided | None = None

    @classmethod
    def of(cls, network: Network, result: Divided | Scan, more: Sequence[Divided]) -> Levels:
        """Check the results against the network. `more` adds to the levels that it describes."""
        if isinstance(result, TwoSided):
            return _compared(network, result, more)
        if isinstance(result, Scan):
            if not result.scales and not more:
                raise ValueError(text("explore.error.no_scales"))
            parts = [Annotated.of(network, scale) for scale in result.scales]
            first = _usual_scale(result)
        else:
            parts, first = [Annotated.of(network, result)], 0
        anchor = first
        for extra in more:
            added = Annotated.of(network, extra)
            if isinstance(result, Scan) and all(added.communities != p.communities for p in parts):
                first = sum(_fineness(part) <= _fineness(added) for part in parts)
                anchor += first <= anchor and bool(parts)
                parts.insert(first, added)
            else:
                first = _add(parts, extra, added)
        places = np.arange(len(network))
        each = [Level(Scene.of(network, p), _gamma(p), places, len(places)) for p in parts]
        levels = cls(network, each, first)
        return levels.colored(follow_colors([level.labels for level in each], anchor))

    @property
    def shown(self) -> Level:
        """The level that is shown first."""
        return self.each[self.first]

    @cached_property
    def symbols(self) -> dict[Node, str]:
        """The symbols that any level has."""
        return {n: s for level in self.each for n, s in level.scene.annotated.symbols.items()}

    def colored(self, colors: Sequence[Ints]) -> Levels:
        """These levels with colour numbers for their first communities. The rest are lone nodes."""
        each = []
        for level, numbers in zip(self.each, colors, strict=True):
            padded = np.pad(numbers, (0, len(level.scene.titles) - len(numbers))).tolist()
            each.append(replace(level, scene=replace(level.scene, color_numbers=padded)))
        return replace(self, each=each)

    def colored_like(self, other: Levels) -> Levels:
        """These levels, with the colours of the matching communities that `other` shows first."""
        rows = [level.labels for level in self.each]
        # Colours spread outwards from the level that is shown, which takes them from the other.
        known = np.array(other.shown.scene.color_numbers)
        matched = follow_colors([other.shown.labels, rows[self.first]])
        taken = known[other.shown.scene.communities]
        room = len(taken) + sum(row.max(initial=-1) + 1 for row in rows)
        fresh = np.setdiff1d(np.arange(room), taken)
        own = np.concatenate([known[: len(matched[0])], fresh])[matched[1]]
        palette = np.concatenate([own, np.setdiff1d(fresh, own)])
        return self.colored([palette[numbers] for numbers in follow_colors(rows, self.first)])


def _usual_scale(scan: Scan) -> int:
    """The position of the suggested scale, or else of the one nearest to ordinary modularity."""
    gammas = [scale.resolution for scale in scan.scales]
    if scan.suggested in gammas:
        return gammas.index(scan.suggested)
    if not gammas or scan.scales[0].ensemble.quality == "cpm":
        return len(gammas) // 2
    return int(np.abs(np.log(np.maximum(gammas, 1e-9))).argmin())


def _fineness(part: Annotated) -> int:
    """The lower, the larger the community of a typical node."""
    return -int((part.sizes.astype(np.int64) ** 2).sum())


def _gamma(part: Annotated) -> str:
    gamma = getattr(part.result, "resolution", None)
    return text("explore.given") if gamma is None else f"γ = {gamma:.3g}"


def _add(parts: list[Annotated], extra: Divided, added: Annotated) -> int:
    """Let the part with the same communities take an analysis, or names. Give its position."""
    for place, part in enumerate(parts):
        if part.communities == added.communities:
            if isinstance(extra, Analysis):
                parts[place] = part.plus(extra)
                return place
            for analysis in part.analyses:
                added = added.plus(analysis)
            parts[place] = replace(added, result=added.result or part.result)
            return place
    raise ValueError(text("annotate.error.other", kind=type(extra).__name__))


def _compared(network: Network, comparison: TwoSided, more: Sequence[Divided]) -> Levels:
    nodes = comparison.nodes
    index = {node: place for place, node in enumerate(nodes)}
    if all(side.network.index.keys() != network.index.keys() for side in comparison.sides) and (
        index.keys() != network.index.keys()
    ):
        raise ValueError(text("explore.error.compared"))
    parts = [Annotated.of(_edges_of(side, network), side) for side in comparison.sides]
    for extra in more:
        _add(parts, extra, _side_of(extra, parts))
    each = []
    for part, heading in zip(parts, comparison.headings, strict=True):
        places = np.array([index[node] for node in part.network.nodes], np.intp)
        each.append(Level(Scene.of(part.network, part), heading, places, len(nodes)))
    whole = network if network.nodes == nodes else _joined(nodes, each)
    return Levels(whole, each, 0, comparison).colored(comparison.colors)


def _side_of(extra: Divided, parts: Sequence[Annotated]) -> Annotated:
    try:
        return Annotated.of(parts[0].network, extra)
    except ValueError:
        return Annotated.of(parts[1].network, extra)


def _edges_of(side: Annotated, given: Network) -> Network:
    """A result's own network; for plain sets, as much of the given one as they cover."""
    if side.result is not None:
        return given if same_network(side.network, given) else side.network
    if side.network.nodes == given.nodes:
        return given
    places = np.array([side.network.index.get(node, -1) for node in given.nodes])
    tails, heads, weights = given.edges
    kept = (places[tails] >= 0) & (places[heads] >= 0)
    ends = places[tails[kept]], places[heads[kept]]
    return Network.from_edges(side.network.nodes, *ends, weights[kept])


def _joined(nodes: Sequence[Node], levels: Sequence[Level]) -> Network:
    """The edges of every level, whose weights may be in different units."""
    edges = []
    for level in levels:
        tails, heads, weights = of_sign(level.scene.annotated.network, 1).edges
        edges.append((level.places[tails], level.places[heads], weights / weights.max(initial=0)))
    return Network.from_edges(nodes, *map(np.concatenate, zip(*edges, strict=True)))
