"""The record of a run of Kernighan–Lin: its passes, and their swaps."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from ..core.network import Floats, Ints, Network, Node, sum_by
from ..core.results import Result
from ..messages import text
from .runs import Bisector, Run, Sides, cut_between


class Swap(NamedTuple):
    """One step of a pass.

    Attributes:
        a: The node that leaves the first side.
        b: The node that leaves the second side.
        gain: How much smaller the swap makes the cut. It is negative for a swap made at a loss.
        q: Q after the swap: the weight inside the sides less the weight between them.
    """

    a: Node
    b: Node
    gain: float
    q: float


@dataclass(frozen=True, eq=False, repr=False)
class Pass(Result):
    """One pass of Kernighan–Lin: every swap that it tried, and how many it kept.

    Attributes:
        q_before: Q at the start of the pass.
        kept: How many swaps were kept: those up to the highest Q.
    """

    q_before: float
    kept: int
    _network: Network
    _start: Sides
    _pairs: Ints

    @cached_property
    def _gains(self) -> Floats:
        """An edge changes the cut when its first end moves, and changes it back with the other."""
        tails, heads, weights = self._network.edges
        never = len(self._pairs)
        moves_at = np.full(len(self._network), never)
        moves_at[self._pairs] = np.arange(never)[:, None]
        first, last = np.sort([moves_at[tails], moves_at[heads]], axis=0)
        saved = np.where(self._start[tails] != self._start[heads], weights, -weights)
        saved[first == last] = 0
        return (sum_by(first, saved, never + 1) - sum_by(last, saved, never + 1))[:never]

    @cached_property
    def q(self) -> tuple[float, ...]:
        """Q before the pass and after each swap. A gain of 1 raises it by 2."""
        return tuple(accumulate((2 * self._gains).tolist(), initial=self.q_before))

    @cached_property
    def swaps(self) -> tuple[Swap, ...]:
        """Every swap in order, kept or not."""
        nodes = self._network.nodes
        steps = zip(self._pairs.tolist(), self._gains.tolist(), self.q[1:], strict=True)
        return tuple(Swap(nodes[a], nodes[b], gain, q) for (a, b), gain, q in steps)

    def _sides_after(self, swaps: int) -> Sides:
        sides = self._start.copy()
        sides[self._pairs[:swaps]] ^= True
        return sides

    def _summary(self) -> Iterator[str]:
        yield text(
            "kl.pass",
            swaps=len(self.q) - 1,
            kept=self.kept,
            before=self.q[0],
            after=self.q[self.kept],
        )


def passes_of(run: Run) -> Iterator[Pass]:
    """Every pass of a run."""
    network, sides = run.network, run.start
    total = float(network.edges[2].sum())
    for pairs, kept in zip(*Bisector(network).record(run), strict=True):
        yield (latest := Pass(total - 2 * cut_between(network, sides), kept, network, sides, pairs))
        sides = latest._sides_after(kept)
