"""A small network as discs and lines, for a page to colour: see `output/board/board.ts`."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from ..core.display import Block
from ..core.network import Floats, Ints, Network, Node
from ..messages import text
from .geometry.edges import strongest_edges
from .geometry.forces import Points, centres, separate
from .geometry.names import shown
from .geometry.placement import has_names_beside, node_radii
from .packing import Data
from .scene import Scene
from .still import still_picture

MOST_NODES = 200
_MOST_EDGES = 1000
_FOR_FINGERS = 1.25


def check_size(network: Network) -> None:
    """Refuse a network that nobody could follow node by node."""
    if not 0 < len(network) <= MOST_NODES:
        raise ValueError(text("board.error.size", count=len(network), most=MOST_NODES))


@dataclass(frozen=True, eq=False)
class Board:
    """Where a network's nodes lie.

    Attributes:
        turns: Whether a narrow page may stand it on its side.
    """

    scene: Scene
    points: Points
    radii: Floats
    turns: bool

    @classmethod
    def of(cls, scene: Scene, pos: Mapping[Node, Sequence[float]] | None, seed: int = 0) -> Board:
        """The given positions, or else a layout by the scene's communities."""
        points, radii = scene.points(pos, seed), node_radii(scene.network)
        if pos is not None or has_names_beside(scene.network):
            return cls(scene, points, radii, False)
        points = points - points.mean()
        points *= np.exp(-0.5j * np.angle((points**2).sum()))  # the long axis lies flat
        radii = _FOR_FINGERS * radii
        return cls(scene, separate(points, 1.2 * radii, rounds=3), radii, True)

    def hub(self, members: Ints) -> int:
        """The best-linked of these nodes, after which a group of them is named."""
        return int(members[self.scene.network.strengths[members].argmax()])

    def name(self, members: Ints) -> str:
        """What to call these nodes together: "33+8" is node 33 and eight more."""
        name = shown(self.scene.network.nodes[self.hub(members)])
        return f"{name}+{len(members) - 1}" if len(members) > 1 else name

    def picture(self) -> Block:
        """A still drawing of the scene's communities."""
        from .figures.picture import draw_network

        scene = self.scene
        figure = draw_network(None, scene, self.points, agreement=scene.agreement(), title="")
        return still_picture(figure)

    def data(self, merged: Ints) -> Data:
        """The graph in which node `v` has become part of node `merged[v]`."""
        network, sizes = self.scene.annotated.network, np.bincount(merged)
        points, radii = self.points, self.radii
        if len(sizes) < len(merged):
            radii = radii.mean() * (0.45 + 0.75 * np.sqrt(sizes))
            points = centres(merged, points, np.ones(len(merged)))
            room = (2.5 if has_names_beside(network) else 0.8) * self.radii.mean()
            points = separate(points, radii + room, rounds=6)
        tails, heads, weights = network.edges
        graph = Network.from_edges(range(len(sizes)), merged[tails], merged[heads], weights)
        tails, heads, weights = strongest_edges(graph, _MOST_EDGES)
        hubs = [self.hub(np.flatnonzero(merged == node)) for node in range(len(sizes))]
        return {
            "merged": merged.tolist(),
            "x": points.real.round(3).tolist(),
            "y": (-points.imag).round(3).tolist(),
            "radii": radii.round(3).tolist(),
            "names": [shown(network.nodes[hub]) for hub in hubs],
            "edges": list(zip(tails.tolist(), heads.tolist(), weights.tolist(), strict=True)),
            "turns": self.turns,
        }
