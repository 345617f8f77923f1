"""The interactive view of a network: as blocks for a cell, as a figure, and as a file."""

from __future__ import annotations

import json
import os
import warnings
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from html import escape
from itertools import combinations
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from ..core.display import Block, Shown
from ..core.network import Floats, Node
from ..core.results import counted
from ..drawing.geometry.edges import of_sign
from ..drawing.geometry.forces import Points
from ..drawing.geometry.placement import node_radii, to_layout_units
from ..drawing.packing import Data, flow, packed
from ..drawing.still import still_picture
from ..drawing.style import PALETTE
from ..messages import text
from .content import community_table, edge_data, level_data
from .levels import Levels

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

# The site's builder bundles this page, and puts it into the library that the site serves.
_VIEWER = Path(__file__).with_name("viewer.html")
_DATA_PLACE = '"NETWORK"</script>'


@dataclass(frozen=True, eq=False, repr=False)
class Explorer(Shown):
    """A network to look around in. A cell shows it when it is the last value, or with `display`.

    Attributes:
        title: The title above it.
    """

    title: str
    _levels: Levels
    _coordinates: Floats
    _attributes: Sequence[Data]

    @property
    def pos(self) -> dict[Node, tuple[float, ...]]:
        """Each node's position, which `draw` and `explore` take as `pos`."""
        rows = map(tuple, self._coordinates.tolist())
        return dict(zip(self._levels.network.nodes, rows, strict=True))

    def plot(self, *, ax: Axes | None = None) -> Figure:
        """Draw what the explorer shows first, as `draw` would."""
        from ..drawing.figures.picture import draw_network

        level = self._levels.shown
        scene = replace(
            level.scene, annotated=replace(level.scene.annotated, symbols=self._levels.symbols)
        )
        points = next(self._projections())[1][level.places]
        return draw_network(ax, scene, points, agreement=scene.agreement(), title=self.title)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the explorer as one `.html` file that opens offline, with all its data in it.

        That needs the library as a Community Lab site serves it: in a cell, or from the wheel that
        downloaded scripts install. Any other warns, and writes the still drawing and the table.
        """
        if Path(path).suffix.lower() not in (".html", ".htm"):
            raise ValueError(text("explore.error.suffix", name=Path(path).name))
        if _VIEWER.exists():
            # No "<" may stand in a script, or a name could end it.
            data = json.dumps(self._data() | {"language": text("explore.language")})
            filled = data.replace("<", "\\u003c") + "</script>"
            page = _VIEWER.read_text("utf-8").replace(_DATA_PLACE, filled, 1)
        else:
            warnings.warn(text("explore.warning.still"), stacklevel=2)
            head = f'<!doctype html><meta charset="utf-8"><title>{escape(self._headline)}</title>'
            page = head + self._repr_html_()
        Path(path).write_text(page, "utf-8")

    def __repr__(self) -> str:
        return f"{self._headline}\n{community_table(self._levels.shown.scene)}"

    @property
    def _headline(self) -> str:
        scene = self._levels.shown.scene
        return text(
            "explore.headline",
            nodes=len(scene.network),
            edges=scene.annotated.network.n_edges,
            communities=counted("count.communities", len(scene.communities)),
        )

    def _repr_blocks_(self, *, still: bool) -> list[Block]:
        block = {"type": "network", **self._data()}
        if still:
            table = community_table(self._levels.shown.scene)
            block["still"] = [still_picture(self.plot()), table.block()]
        return [block]

    def _projections(self) -> Iterator[tuple[str, Points]]:
        """The positions in layout units; those in space as seen along each axis."""
        for (a, x), (b, y) in combinations(zip("xyz", self._coordinates.T, strict=False), 2):
            yield f"{a}–{b}", to_layout_units(x + 1j * y)

    def _data(self) -> Data:
        levels, network = self._levels, self._levels.network
        # Levels of one network share its edges.
        sources = {level.scene.annotated.network: level for level in levels.each}
        removed = {name: "" for source in sources for name in source.provenance.removed}
        for level in levels.each:
            removed |= level.scene.annotated.removed_symbols
        moved = levels.comparison and packed([network.index[n] for n in levels.comparison.moved])
        return {
            "title": self.title,
            "ids": list(map(str, network.nodes)),
            "symbols": [levels.symbols.get(n, "") for n in network.nodes] if levels.symbols else [],
            "removed": [*removed, *filter(None, removed.values())],
            "radii": packed(node_radii(of_sign(network, 1)), "f4"),
            "positions": [
                {"name": name, "x": packed(points.real, "f4"), "y": packed(points.imag, "f4")}
                for name, every in self._projections()
                for points in [every - np.mean(every)]
            ],
            "attributes": list(self._attributes),
            "edges": list(map(edge_data, sources.values())),
            "levels": [
                level_data(level) | {"edges": list(sources).index(level.scene.annotated.network)}
                for level in levels.each
            ],
            "palette": list(PALETTE),
            "first": levels.first,
            "flow": flow([level.labels for level in levels.each]) if len(levels.each) > 1 else None,
            "moved": moved,
        }
