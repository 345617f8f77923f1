"""A record of one run of Louvain or Leiden, made by watching the kernel run as plain Python.

The kernel knows nothing of this. Its functions are copied with some of the names that they call
bound to a `_Recorder`, which passes each call on, and hands in labels that report being written.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from types import FunctionType
from typing import Any

import numpy as np

from .. import engine
from ..core.network import Ints, Network, Node
from ..core.partitions import Communities, to_communities
from ..core.quality import Quality
from ..kernels import graphs, moves, optimiser
from .optimiser import Problem
from .runs import Recipe


@dataclass(frozen=True, eq=False)
class Step:
    """One thing that a run of Louvain or Leiden did, and how matters stood afterwards.

    Attributes:
        kind: "start" of an iteration; "move" of a node to another community; "refine", when
            Leiden's refinement begins; "join", when a node joins a part in it; "split" of
            communities that had fallen apart; "merge" into the next level's graph; or "end".
        iteration: Counted from 1.
        level: Counted from 1, which is the network itself.
        nodes: The nodes that moved or joined: above level 1, all that were merged into one.
        gain: The change in quality. For a "join" it is that of the parts.
        quality: The quality of the communities.
    """

    kind: str
    iteration: int
    level: int
    nodes: set[Node]
    gain: float
    quality: float
    _network: Network = field(repr=False)
    # For each of the network's nodes: its node at this level, its community, and any part.
    # A community has the same number for as long as it exists.
    _merged: Ints = field(repr=False)
    _labels: Ints = field(repr=False)
    _parts: Ints | None = field(repr=False)

    @property
    def communities(self) -> Communities:
        """The communities, as sets of the network's own nodes."""
        return to_communities(self._network.nodes, self._labels)

    @property
    def parts(self) -> Communities | None:
        """During a refinement, the parts that the communities are divided into."""
        return None if self._parts is None else to_communities(self._network.nodes, self._parts)


def trace(network: Network, recipe: Recipe, resolution: float, seed: int, run: int) -> list[Step]:
    """The steps of run number `run`."""
    quality = Quality.of(network, recipe.quality)
    problem = Problem.of(quality)
    recorder = _Recorder(network, lambda labels: quality.score(labels, resolution))
    _rebound(optimiser.optimise, climb=recorder.climb)(
        *problem.arrays,
        problem.gamma(resolution),
        recipe.method == "leiden",
        recipe.iterations or 0,
        engine.kernel_seed(seed),
        run,
        np.zeros(len(network), np.int32),
        np.zeros(2),
    )
    recorder.note("end", _merged=np.arange(len(network)))
    return recorder.steps


def _rebound(function: Callable[..., Any], **names: object) -> Callable[..., Any]:
    """A copy of the function, in which these global names mean something else."""
    return FunctionType(function.__code__, function.__globals__ | names)


class _Watched(np.ndarray):
    """Labels that call `before(node, label)` when one is about to be written."""

    before: Callable[[int, int], None]

    def __setitem__(self, node: Any, label: Any) -> None:
        self.before(int(node), int(label))
        super().__setitem__(node, label)


def _watched(labels: np.ndarray, before: Callable[[int, int], None]) -> _Watched:
    view = labels.view(_Watched)
    view.before = before
    return view


class _Recorder:
    """Stands in for the functions that `optimise` and `climb` call, and notes what they do."""

    def __init__(self, network: Network, score: Callable[[Ints], float]) -> None:
        self.steps: list[Step] = []
        self._score, self._each = score, np.arange(len(network))
        alone = self._each
        self._now = Step("", 0, 1, set(), 0, score(alone), network, alone, alone, None)

    def note(self, kind: str, **changes: Any) -> None:
        before = self._now
        after = replace(before, kind=kind, **{"nodes": set(), "_parts": None, **changes})
        quality = self._score(after._labels)
        gain = quality - before.quality
        if after._parts is not None and before._parts is not None:
            gain = self._score(after._parts) - self._score(before._parts)
        self._now = replace(after, quality=quality, gain=gain)
        self.steps.append(self._now)

    def climb(self, *arguments: Any) -> Any:
        self.note("start", iteration=self._now.iteration + 1, level=1, _merged=self._each)
        return _rebound(
            optimiser.climb,
            move_nodes=self._move_nodes,
            refine=self._refine,
            connected_pieces=self._connected_pieces,
            aggregate=self._aggregate,
        )(*arguments)

    def _move_nodes(self, *arguments: Any) -> Any:
        *problem, labels, state, look_everywhere = arguments

        def move(node: int, label: int) -> None:
            now = self._now
            joined = now._labels[labels[now._merged] == label]
            number = joined[0] if len(joined) else self._unused_label()
            moved = np.where(now._merged == node, number, now._labels)
            self.note("move", nodes=self._members(node), _labels=moved)

        # Giving the communities new numbers moves nothing, so it is not watched.
        move_nodes = _rebound(moves.move_nodes, renumber=lambda _: graphs.renumber(labels))
        return move_nodes(*problem, _watched(labels, move), state, look_everywhere)

    def _refine(self, *arguments: Any) -> Any:
        self.note("refine", _parts=self._now._merged)

        def join(node: int, part: int) -> None:
            parts = np.where(self._now._merged == node, part, np.asarray(self._now._parts))
            self.note("join", nodes=self._members(node), _parts=parts)

        refine = _rebound(moves.refine, identity=lambda n: _watched(graphs.identity(n), join))
        return np.asarray(refine(*arguments))

    def _connected_pieces(self, *arguments: Any) -> Any:
        pieces = graphs.connected_pieces(*arguments)
        labels, of_node = self._now._labels.copy(), pieces[self._now._merged].astype(np.intp)
        _, firsts, sizes = np.unique(of_node, return_index=True, return_counts=True)
        unused = self._unused_label()
        taken: set[int] = set()
        for first in firsts[np.argsort(-sizes, kind="stable")]:  # the largest keeps the number
            if labels[first] in taken:
                labels[of_node == of_node[first]] = unused + len(taken)
            taken.add(labels[first])
        if (labels != self._now._labels).any():
            self.note("split", _labels=labels)
        return pieces

    def _aggregate(self, *arguments: Any) -> Any:
        *_, parts, _ = arguments
        merged = parts[self._now._merged].astype(np.intp)
        self.note("merge", level=self._now.level + 1, _merged=merged)
        return graphs.aggregate(*arguments)

    def _members(self, node: int) -> set[Node]:
        return {self._now._network.nodes[v] for v in np.flatnonzero(self._now._merged == node)}

    def _unused_label(self) -> int:
        return 1 + max(int(step._labels.max()) for step in self.steps)
