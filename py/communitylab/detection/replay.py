"""A run of Louvain or Leiden, step by step."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

import numpy as np

from ..core.display import Block
from ..core.network import Ints
from ..core.partitions import Communities
from ..core.results import Result, counted
from ..core.table import Column, Table
from ..drawing.board import Board
from ..drawing.packing import Data
from ..drawing.style import community_colors
from ..messages import text
from .tracing import Step

_STAGES = {"start": "move", "join": "refine"}


@dataclass(frozen=True, eq=False, repr=False)
class Replay(Result):
    """What one run of Louvain or Leiden did. A cell shows it with a player.

    Attributes:
        steps: Each `Step`, in order.
    """

    steps: tuple[Step, ...]
    _method: str
    _symbol: str
    _board: Board

    @property
    def communities(self) -> Communities:
        """The communities that the run ended with, largest first."""
        return self.steps[-1].communities

    def _summary(self) -> Iterator[str | Table]:
        yield text("trace.headline", method=self._method, outcome=self._outcome)
        by_level = groupby(self.steps[:-1], lambda step: (step.iteration, step.level))
        levels = [list(steps) for _, steps in by_level]
        counts = {
            "iteration": [steps[0].iteration for steps in levels],
            "level": [steps[0].level for steps in levels],
            "nodes": [_count(steps[0]._merged) for steps in levels],
            "moves": [sum(step.kind == "move" for step in steps) for steps in levels],
            "communities": [_count(steps[-1]._labels) for steps in levels],
        }
        if not self._iterates:
            del counts["iteration"]
        columns = [Column(text(f"trace.column.{key}"), row, "d") for key, row in counts.items()]
        yield Table([*columns, Column(self._symbol, [each[-1].quality for each in levels], ".4f")])

    @property
    def _iterates(self) -> bool:
        return self.steps[-1].iteration > 1

    @property
    def _outcome(self) -> str:
        communities = counted("count.communities", len(self.communities))
        return text("trace.outcome", communities=communities, score=self._score(self.steps[-1]))

    def _score(self, step: Step) -> str:
        return f"{self._symbol} = {step.quality:z.4f}"

    def _repr_blocks_(self, *, still: bool) -> list[Block]:
        graphs = {step._merged.tobytes(): step._merged for step in self.steps}
        places = {key: place for place, key in enumerate(graphs)}
        colors = self._colors()
        block: Block = {
            "type": "replay",
            "graphs": list(map(self._board.data, graphs.values())),
            "palette": community_colors(colors.max() + 1),
            "steps": [
                self._frame(step, colors) | {"graph": places[step._merged.tobytes()]}
                for step in self.steps
            ],
        }
        if still:
            block["still"] = [*super()._repr_blocks_(still=True), self._board.picture()]
        return [block]

    def _colors(self) -> Ints:
        """The colour of each community number: as in any drawing, for those that remain."""
        last, index = self.steps[-1], self.steps[-1]._network.index
        remaining = [int(last._labels[index[next(iter(nodes))]]) for nodes in last.communities]
        # The longer a community lasts and the larger it is, the plainer a colour it gets.
        presence: Counter[int] = Counter()
        for step in self.steps:
            presence.update(step._labels[_has_company(step._labels)].tolist())
        order = list(dict.fromkeys([*remaining, *dict(presence.most_common())]))
        colors = np.full(max(step._labels.max() for step in self.steps) + 1, -1)
        colors[order] = np.arange(len(order))
        return colors

    def _frame(self, step: Step, colors: Ints) -> Data:
        firsts = np.unique(step._merged, return_index=True)[1]
        movers = np.array(sorted(step._network.index[node] for node in step.nodes), np.intp)
        stage = text(f"trace.stage.{_STAGES.get(step.kind, step.kind)}", level=step.level)
        if self._iterates and step.kind != "end":
            stage = text("trace.iteration", number=step.iteration, stage=stage)
        own_colors = np.where(_has_company(step._labels), colors[step._labels], -1)
        return {
            "stage": stage,
            "text": self._caption(step, movers),
            "score": self._score(step),
            "quality": step.quality,
            "colors": own_colors[firsts].tolist(),
            "parts": None if step._parts is None else step._parts[firsts].tolist(),
            "ringed": step._merged[movers[:1]].tolist(),
        }

    def _caption(self, step: Step, movers: Ints) -> str:
        gain = f"{step.gain:+.4f}"
        if step.kind in ("move", "join"):
            groups = step._labels if step._parts is None else step._parts
            others = np.setdiff1d(np.flatnonzero(groups == groups[movers[0]]), movers)
            node = self._board.name(movers)
            if not len(others):
                return text("trace.leave", node=node, gain=gain)
            host = step._merged[self._board.hub(others)]
            other = self._board.name(np.flatnonzero(step._merged == host))
            return text(f"trace.{step.kind}", node=node, other=other, gain=gain)
        if step.kind == "merge":
            key = "parts" if self.steps[self.steps.index(step) - 1].kind == "join" else "whole"
            largest = np.flatnonzero(step._merged == np.bincount(step._merged).argmax())
            name = self._board.name(largest)
            hub, _, more = name.rpartition("+")
            return text(f"trace.merge.{key}", name=name, hub=hub, more=more)
        if step.kind == "end":
            return text("trace.end", outcome=self._outcome)
        again = step.kind == "start" and step.iteration > 1
        return text("trace.again" if again else f"trace.{step.kind}", gain=gain)


def _count(labels: Ints) -> int:
    return len(np.unique(labels))


def _has_company(labels: Ints) -> np.ndarray:
    """For each node, whether another is in its community."""
    return np.bincount(labels)[labels] > 1
