"""What a drawing shows of a graph and its communities, from the user's arguments."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from ..core.annotation import Annotated, Columns, Divided
from ..core.checks import whole_number
from ..core.network import Bools, Floats, Graph, Ints, Network, Node
from ..messages import text
from . import style
from .geometry.edges import of_sign
from .geometry.forces import Points
from .geometry.placement import lay_out, to_layout_units

UNASSIGNED_COLOR = "#a4a9b1"


def network_to_draw(G: Graph, weight: str | None) -> Network:
    """The graph as arrays, with any negative weights."""
    network = Network.from_graph(G, weight=weight, signed=True)
    if not len(network):
        raise ValueError(text("draw.error.empty"))
    return network


@dataclass(frozen=True)
class Scene:
    """A network in groups: the communities, and after them the group of all unassigned nodes.

    Attributes:
        titles: What each community is called.
        color_numbers: Each community's place in the palette.
    """

    annotated: Annotated
    titles: Sequence[str]
    color_numbers: Sequence[int]

    @classmethod
    def of(
        cls,
        network: Network,
        result: Divided,
        names: Sequence[str] | None = None,
        colors: Iterable[int] | None = None,
    ) -> Scene:
        """Check a result, and any names and colour numbers, against the network."""
        if isinstance(result, Annotated) and result.network is network:
            annotated = result
        else:
            annotated = Annotated.of(network, result)
        count = len(annotated.communities)
        titles = annotated.titles if names is None else list(names)
        numbers = range(count) if colors is None else list(colors)
        for option, values in ("names", titles), ("colors", numbers):
            if len(values) != count:
                raise ValueError(text(f"draw.error.{option}", given=len(values), count=count))
        if colors is not None:
            numbers = [whole_number("colors", number, least=0) for number in numbers]
        return cls(annotated, titles, numbers)

    @cached_property
    def network(self) -> Network:
        """The edges of positive weight, which decide the layout. Nodes go by their symbols."""
        network, symbols = of_sign(self.annotated.network, 1), self.annotated.symbols
        if not symbols:
            return network
        return replace(network, nodes=tuple(symbols.get(node) or node for node in network.nodes))

    @cached_property
    def negative(self) -> Network:
        """The edges of negative weight."""
        return of_sign(self.annotated.network, -1)

    @property
    def unassigned(self) -> int:
        """The number of the last group."""
        return len(self.titles)

    @cached_property
    def is_lone(self) -> Bools:
        """For each community, whether it is a node by itself. A side of a cut is not."""
        sizes = self.annotated.sizes
        lone: Bools = self.annotated.alone | (sizes == 1) & (len(sizes) > 2)
        return lone

    @cached_property
    def groups(self) -> Ints:
        """The group of each node."""
        labels = self.annotated.labels
        return np.where(self.is_lone[labels], self.unassigned, labels)

    @cached_property
    def sizes(self) -> Ints:
        """The number of nodes in each group."""
        return np.bincount(self.groups, minlength=self.unassigned + 1)

    @cached_property
    def communities(self) -> list[int]:
        """The groups that are communities with members."""
        return [int(group) for group in np.flatnonzero(self.sizes[:-1])]

    @cached_property
    def colors(self) -> list[str]:
        """The colour of each group."""
        colors = [UNASSIGNED_COLOR] * len(self.sizes)
        for group in self.communities:
            colors[group] = style.community_color(self.color_numbers[group])
        return colors

    @cached_property
    def node_columns(self) -> Columns:
        """What the result and its analyses say of each node."""
        return self.annotated._node_columns()

    def agreement(self, given: Mapping[Node, float] | None = None) -> Floats:
        """Each node's agreement: as given, or the result's, or 1."""
        if given is not None:
            return for_each_node(self.annotated.network, "agreement", given)
        return np.array(self.node_columns.get("agreement", np.ones(len(self.groups))), float)

    def points(self, pos: Mapping[Node, Sequence[float]] | None, seed: int) -> Points:
        """The given positions in layout units, which nodes are measured in; or a new layout."""
        if pos is None:
            return lay_out(self.network, self.annotated.labels, whole_number("seed", seed, least=0))
        coordinates = checked_positions(self.annotated.network, pos)
        return to_layout_units(coordinates[:, 0] + 1j * coordinates[:, 1])


def for_each_node(network: Network, option: str, values: Mapping[Node, object]) -> Floats:
    """The finite number, or row of numbers, that the argument `option` has for each node."""
    for node in network.nodes:
        if node not in values:
            raise ValueError(text("draw.error.no_value", option=option, node=node))
    try:
        numbers = np.array([values[node] for node in network.nodes], dtype=float)
    except (TypeError, ValueError):
        raise ValueError(text(f"draw.error.{option}")) from None
    if not np.isfinite(numbers).all():
        node = network.nodes[np.argwhere(~np.isfinite(numbers))[0, 0]]
        raise ValueError(text("draw.error.no_value", option=option, node=node))
    return numbers


def checked_positions(network: Network, pos: Mapping[Node, Sequence[float]]) -> Floats:
    """A row of two or more coordinates for each node."""
    coordinates = for_each_node(network, "pos", pos)
    if coordinates.ndim != 2 or coordinates.shape[1] < 2:
        raise ValueError(text("draw.error.pos"))
    return coordinates
