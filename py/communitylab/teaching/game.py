"""A partition to change by hand, against an algorithm's."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from ..core.annotation import Divided
from ..core.checks import checked_resolution
from ..core.display import Block
from ..core.matching import matches
from ..core.network import Graph, Ints, Network, Node
from ..core.quality import Quality
from ..core.results import Result
from ..drawing.board import Board, check_size
from ..drawing.scene import Scene
from ..drawing.style import PALETTE
from ..messages import text

_LEAST_COLORS = 5


@dataclass(frozen=True, eq=False, repr=False)
class Game(Result):
    """A network whose nodes a reader moves between communities, in a cell's output.

    Attributes:
        start: The modularity that the reader starts from.
        mark: The modularity to beat.
    """

    start: float
    mark: float
    _labels: Ints
    _quality: Quality
    _resolution: float
    _board: Board

    def _summary(self) -> Iterator[str]:
        yield text("game.summary", start=self.start, mark=self.mark)

    def _repr_blocks_(self, *, still: bool) -> list[Block]:
        quality, network, scene = self._quality, self._quality.network, self._board.scene
        rival = _recolored(scene.annotated.labels, like=self._labels)
        once = network.sources < network.neighbours
        edges = network.sources[once], network.neighbours[once], 2 * quality.weights[once]
        block: Block = {
            "type": "game",
            "graph": self._board.data(np.arange(len(network))),
            "palette": PALETTE[: max(_LEAST_COLORS, self._labels.max() + 2, rival.max() + 2)],
            "start": self._labels.tolist(),
            "rival": rival.tolist(),
            "terms": {
                "edges": list(zip(*(part.tolist() for part in edges), strict=True)),
                "loops": float(quality.loops),
                "masses": quality.mass.tolist(),
                "resolution": self._resolution,
            },
        }
        if still:
            block["still"] = [*super()._repr_blocks_(still=True), self._board.picture()]
        return [block]


def modularity_game(
    G: Graph,
    start: Divided,
    rival: Divided,
    *,
    resolution: float = 1,
    weight: str | None = "weight",
    pos: Mapping[Node, Sequence[float]] | None = None,
) -> Game:
    """Let a reader move nodes between communities, watch `modularity`, and try to beat a rival.

    A cell shows the game if it is the last value. A desktop notebook shows both scores, and a
    drawing of the rival's communities.

    Args:
        G: A networkx graph of at most 200 nodes.
        start: The communities to start from, at most 12: a result, or sets of nodes.
        rival: The communities to beat, likewise.
        resolution: γ.
        weight: The edge attribute that holds weights, or None to count every edge as 1.
        pos: An (x, y) for each node, in place of a layout by the rival's communities.

    Example:
        >>> G = cl.datasets.karate()
        >>> cl.modularity_game(G, [set(G)], cl.louvain(G))
        You start at Q = 0.0000. The algorithm's partition has Q = 0.4198.
    """
    network, resolution = Network.from_graph(G, weight=weight), checked_resolution(resolution)
    check_size(network)
    scenes = Scene.of(network, start), Scene.of(network, rival)
    own, other = (scene.annotated.labels for scene in scenes)
    if (count := max(own.max(), other.max()) + 1) > len(PALETTE):
        raise ValueError(text("game.error.communities", count=count, most=len(PALETTE)))
    quality = Quality.of(network, "modularity")
    scores = quality.score(own, resolution), quality.score(other, resolution)
    return Game(*scores, own, quality, resolution, Board.of(scenes[1], pos))


def _recolored(labels: Ints, *, like: Ints) -> Ints:
    """The same communities, each with the number of its match if it has one."""
    pairs, numbers = matches(like, labels), np.full(labels.max() + 1, -1)
    numbers[pairs.second] = pairs.first
    unmatched = numbers < 0
    numbers[unmatched] = np.setdiff1d(np.arange(len(PALETTE)), pairs.first)[: unmatched.sum()]
    return numbers[labels]
