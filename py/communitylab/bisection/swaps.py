"""One pass of Kernighan–Lin: swap the best unlocked pair until one side is all locked.

A node's *difference* D is the weight of its edges across the cut less that of its other edges.
Swapping a and b takes D(a) + D(b) − 2w(a, b) off the cut. Both searches below find the pair of
highest gain exactly; they differ in which networks they are quick on.
"""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from heapq import heappop, heappush
from itertools import islice
from typing import NamedTuple, TypeAlias

import numpy as np

from ..core.network import Bools, Floats, Network, sum_by

Sides: TypeAlias = Bools
"""For each node, whether it is on the second side."""


class Steps(NamedTuple):
    """For each swap, the node that leaves the first side, its partner, and the gain."""

    first: list[int]
    second: list[int]
    gains: list[float]


# What takes the place of a node's side, 0 or 1, while it is in neither queue.
_LOCKED = 2
_SET_ASIDE = 3


def differences(network: Network, sides: Sides) -> Floats:
    """D for every node."""
    signs = np.where(sides, 1.0, -1.0)
    signed = network.weights * signs[network.neighbours]
    return -signs * sum_by(network.sources, signed, len(network))


def pass_runner(network: Network) -> Callable[[Sides], Steps]:
    """The function that makes a pass over `network` from given sides."""
    n = len(network)
    if len(network.neighbours) >= n * max(32, n // 8):
        return dense_runner(network)
    return sparse_runner(network)


def dense_runner(network: Network) -> Callable[[Sides], Steps]:
    """Passes on the weight matrix, at a few array operations per swap."""
    doubled = np.zeros((len(network), len(network)))
    doubled[network.sources, network.neighbours] = 2 * network.weights
    return partial(_dense_pass, network, doubled)


def _dense_pass(network: Network, doubled: Floats, sides: Sides) -> Steps:
    first, second = np.flatnonzero(~sides), np.flatnonzero(sides)
    across = doubled[np.ix_(first, second)]
    all_d = differences(network, sides)
    first_d, second_d = all_d[first], all_d[second]  # minus infinity once locked
    # For each a, an upper bound on D(b) − 2w(a, b). It outlives a swap, so that in a clique,
    # where all pairs look alike, they are not all tried again.
    reach = np.full(len(first), np.inf)
    steps = Steps([], [], [])
    for _ in range(min(across.shape)):
        np.minimum(reach, second_d.max(), out=reach)
        bounds = first_d + reach
        gain, a, b = -math.inf, 0, 0
        while bounds[row := int(bounds.argmax())] > gain:
            offers = second_d - across[row]
            column = int(offers.argmax())
            reach[row], bounds[row] = offers[column], -np.inf
            if first_d[row] + reach[row] > gain:
                gain, a, b = float(first_d[row] + reach[row]), row, column
        steps.first.append(int(first[a]))
        steps.second.append(int(second[b]))
        steps.gains.append(gain)
        change = doubled[second[b]] - doubled[first[a]]
        first_d -= change[first]
        second_d += (rise := change[second])
        first_d[a] = second_d[b] = -np.inf
        reach += rise.max(where=second_d > -np.inf, initial=0)
    return steps


def sparse_runner(network: Network) -> Callable[[Sides], Steps]:
    """Passes on priority queues, at a cost per swap that follows the two nodes' degrees."""
    weights = network.weights
    whole = np.array_equal(weights, np.rint(weights)) and weights.sum() < 2**52
    number = np.int64 if whole else np.float64  # whole numbers hash and add faster
    arcs = zip(network.neighbours.tolist(), (2 * weights).astype(number).tolist(), strict=True)
    links = [dict(islice(arcs, degree)) for degree in np.diff(network.starts).tolist()]

    def run(sides: Sides) -> Steps:
        costs = (-differences(network, sides)).astype(number)
        return _SparsePass(links, costs.tolist(), sides.astype(np.intp).tolist()).run()

    return run


class _SparsePass:
    """Each side's unlocked nodes, in buckets by *cost*, which is −D so that heaps give the best.

    A node whose cost changes is added to another bucket, and its old entry is dropped when it
    comes to the top. Buckets are stacks: among equals the node touched last goes first, which
    takes whole clusters across and so finds smaller cuts.
    """

    def __init__(self, links: list[dict[int, float]], costs: list[float], sides: list[int]) -> None:
        self.links = links  # twice the weight of each node's edges, by neighbour
        self.costs = costs
        self.start = sides
        self.sides = sides.copy()
        self.buckets: list[dict[float, list[int]]] = [defaultdict(list), defaultdict(list)]
        for node, cost in enumerate(costs):
            self.buckets[sides[node]][cost].append(node)
        self.buckets = [dict(buckets) for buckets in self.buckets]
        self.levels = [sorted(buckets) for buckets in self.buckets]  # heaps of the buckets' costs
        self.steps = Steps([], [], [])
        self.walked: Counter[int] = Counter()
        self.hubs: dict[int, tuple[list[tuple[float, int]], int]] = {}

    def run(self) -> Steps:
        links, costs, sides = self.links, self.costs, self.sides
        buckets, levels = self.buckets, self.levels
        first, second, gains = self.steps
        for a, b in zip(self._tops(0), self._tops(1), strict=False):
            if b in links[a]:
                a, b = self._best_pair()
                gains.append(-costs[a] - costs[b] - links[a].get(b, 0))
            else:
                gains.append(-costs[a] - costs[b])
            first.append(a)
            second.append(b)
            sides[a] = sides[b] = _LOCKED
            for left, moved in ((0, a), (1, b)):
                for node, weight in links[moved].items():
                    side = sides[node]
                    if side == _LOCKED:
                        continue
                    cost = costs[node] - weight if side == left else costs[node] + weight
                    costs[node] = cost
                    # As in `_put_back`, but without a call, since this loop is most of the work.
                    if cost in buckets[side]:
                        buckets[side][cost].append(node)
                    else:
                        buckets[side][cost] = [node]
                        heappush(levels[side], cost)
        return self.steps

    def _tops(self, side: int) -> Iterator[int]:
        """Each time it is asked, the node that then has the least cost in a side's queue."""
        levels, buckets = self.levels[side], self.buckets[side]
        costs, sides = self.costs, self.sides
        while levels:
            level = levels[0]
            bucket = buckets[level]
            while bucket:
                node = bucket[-1]
                if sides[node] == side and costs[node] == level:
                    yield node
                    break
                bucket.pop()
            else:
                del buckets[heappop(levels)]

    def _best_pair(self) -> tuple[int, int]:
        """Pair each top node with its best partner and set it aside, while that can gain."""
        least, pair, aside = math.inf, (0, 0), []
        for a, b in zip(self._tops(0), self._tops(1), strict=False):
            if self.costs[a] + self.costs[b] >= least:
                break
            node = a if len(self.links[a]) >= len(self.links[b]) else b
            is_hub = self.walked[node] > len(self.costs) // 2
            offer, partner = self._partner_of_hub(node) if is_hub else self._partner(node)
            if self.costs[node] + offer < least:
                least = self.costs[node] + offer
                pair = (a, partner) if node == a else (partner, b)
            self.sides[node] = _SET_ASIDE
            aside.append(node)
        self._put_back(aside)
        return pair

    def _partner(self, node: int) -> tuple[float, int]:
        """The least of cost + 2w on the other side, and whose it is, by walking down the queue."""
        links, other_side = self.links[node], 1 - self.start[node]
        least, partner, aside = math.inf, 0, []
        for other in self._tops(other_side):
            if self.costs[other] >= least:
                break
            if (offer := self.costs[other] + links.get(other, 0)) < least:
                least, partner = offer, other
            self.sides[other] = _SET_ASIDE
            aside.append(other)
        self.walked[node] += len(aside)
        self._put_back(aside)
        return least, partner

    def _partner_of_hub(self, hub: int) -> tuple[float, int]:
        """The same from a heap of the hub's own: it may top its queue for a whole pass."""
        links, costs, sides = self.links[hub], self.costs, self.sides
        changed: Iterable[int] = range(len(costs))
        offers, seen = self.hubs.get(hub, ([], 0))
        if offers:
            moved = self.steps.first[seen:] + self.steps.second[seen:]
            changed = set().union(*(self.links[node] for node in moved))
        for node in changed:
            if sides[node] != _LOCKED and self.start[node] != self.start[hub]:
                heappush(offers, (costs[node] + links.get(node, 0), node))
        self.hubs[hub] = offers, len(self.steps.gains)
        while True:
            offer, node = offers[0]
            if sides[node] != _LOCKED and offer == costs[node] + links.get(node, 0):
                return offer, node
            heappop(offers)

    def _put_back(self, aside: list[int]) -> None:
        for node in reversed(aside):
            side = self.sides[node] = self.start[node]
            cost = self.costs[node]
            if cost not in self.buckets[side]:
                self.buckets[side][cost] = []
                heappush(self.levels[side], cost)
            self.buckets[side][cost].append(node)
