"""The first phase of a Louvain level: nodes move to the community that gains most modularity.

A node's *score* for a community is its weight into it, less γ × its strength × the community's
strength. A move raises modularity by twice the rise in score.
"""

from __future__ import annotations

import numpy as np

from ..core.network import Bools, Floats, Ints, sum_by, sum_pairs
from .arcs import Arcs, FullArcs, SparseArcs
from .level import Level

# A sweep deals its nodes out at random into turns. The nodes of a turn move at the same time.
_MOST_TURNS = 8
_FEWEST_TURNS = 2
_ARCS_PER_TURN = 1500  # below this, a turn's time is all numpy's cost per call
# At first, nodes of one turn crowd to the same weak neighbour, though each would look elsewhere
# once another had joined it. Where communities are faint that costs modularity, so the first
# sweep takes more turns if they can all be long.
_MOST_FIRST_TURNS = 32
_ARCS_PER_FIRST_TURN = 4000
_MOST_SWEEPS = 60
_FREE_SWEEPS = 2  # while communities are still forming, there are no crowds to hold back
_NODES_PER_STRAGGLER = 200  # a level may end with this few nodes unsettled
_TABLE_CELLS_PER_ARC = 10  # up to here, a table of nodes × communities beats sorting
_FULL_CELLS_PER_ARC = 4  # and up to here, whole rows of a matrix beat picking arcs
_ROUNDING = 1e-10


class LocalMoves:
    """The communities of one level, while its nodes move.

    Attributes:
        labels: The community of each node.
        totals: The strength of each community.
        leads: By how much, at least, a node prefers its community to any other. Only nodes whose
            lead has been used up by their neighbours' moves are looked at again.
    """

    def __init__(self, level: Level, resolution: float, rng: np.random.Generator) -> None:
        self.level = level
        self.rng = rng
        self.costs = resolution * level.strengths
        # Labels break ties, so each run needs its own.
        self.labels = rng.permuted(np.arange(level.size).reshape(level.runs, -1), axis=1).ravel()
        self.totals = sum_by(self.labels, level.strengths, level.size)
        self.leads = np.where(level.degrees > 0, -1.0, np.inf)
        mean_degree = len(level.neighbours) / np.count_nonzero(level.degrees)
        self.is_dense = level.width <= _TABLE_CELLS_PER_ARC * mean_degree
        is_full = self.is_dense and level.width <= _FULL_CELLS_PER_ARC * mean_degree
        self.arcs_of: type[Arcs] = FullArcs if is_full else SparseArcs

    def settle(self) -> Ints:
        """Move nodes until they stay, and return their communities."""
        # Nodes without neighbours never move, so they must not raise the allowance.
        linked = np.count_nonzero(self.level.degrees) // self.level.runs
        stragglers = self.level.runs * (linked // _NODES_PER_STRAGGLER)
        awake = (self.leads < 0).nonzero()[0]
        rechecked = False
        turns = max(len(self.level.neighbours) // _ARCS_PER_FIRST_TURN, _MOST_TURNS)
        if not self._sweep(awake, min(turns, _MOST_FIRST_TURNS), hold_crowds=False):
            return self.labels
        for sweep in range(1, _MOST_SWEEPS):
            awake = (self.leads < 0).nonzero()[0]
            if len(awake) <= stragglers:
                if rechecked:
                    break
                # Leads know nothing of distant moves, which change the communities' strengths.
                awake = (self.leads < self.costs * self.totals.max()).nonzero()[0]
                rechecked = True
            turns = _FEWEST_TURNS + self.level.degrees[awake].sum() // _ARCS_PER_TURN
            self._sweep(awake, min(turns, _MOST_TURNS), hold_crowds=sweep >= _FREE_SWEEPS)
        return self.labels

    def _sweep(self, awake: Ints, turns: int, *, hold_crowds: bool) -> bool:
        """Give each awake node one chance to move, and tell whether any did."""
        turn_of = self.rng.integers(turns, size=len(awake), dtype=np.uint8)
        moved = False
        for turn in range(turns):
            nodes = awake[(turn_of == turn).nonzero()[0]]
            if len(nodes):
                moved |= self._take_turn(nodes, hold_crowds)
        return moved

    def _take_turn(self, nodes: Ints, hold_crowds: bool) -> bool:
        homes, strengths, costs = self.labels[nodes], self.level.strengths[nodes], self.costs[nodes]
        choose = self._choose_by_table if self.is_dense else self._choose_by_sorting
        inside, best, targets = choose(nodes, homes, costs)
        gains = best - inside + costs * (self.totals[homes] - strengths) - _ROUNDING * strengths
        self.leads[nodes] = np.abs(gains)
        moving = (gains > 0).nonzero()[0]
        if not len(moving):
            return False
        nodes, homes, targets = nodes[moving], homes[moving], targets[moving]
        self._give_empty_communities(targets)
        if hold_crowds and len(nodes) > 1:
            going = self._outruns_crowd(nodes, homes, targets, gains[moving])
            self.leads[nodes[~going]] = -1
            nodes, homes, targets = nodes[going], homes[going], targets[going]
        if len(nodes):
            self._move(nodes, homes, targets)
        return True

    def _choose_by_table(
        self, nodes: Ints, homes: Ints, costs: Floats
    ) -> tuple[Floats, Floats, Ints]:
        """Each node's weight into its own community, its best score elsewhere, and where."""
        width = self.level.width
        arcs = self.arcs_of(self.level, nodes)
        runs = nodes // width
        row_starts = np.arange(len(nodes)) * width
        label_to_cell = row_starts - runs * width
        cells = arcs.at_neighbours(self.labels) + arcs.repeat(label_to_cell)
        if isinstance(arcs.weights, float):
            scores = np.bincount(cells, minlength=len(nodes) * width).astype(np.float64)
            scores *= arcs.weights
        else:
            scores = sum_by(cells, arcs.weights, len(nodes) * width)
        at_home = homes + label_to_cell
        inside = scores[at_home]
        scores[at_home] = -np.inf
        by_chance = self.totals.reshape(-1, width).take(runs, axis=0)
        by_chance *= costs[:, None]
        scores -= by_chance.ravel()
        best = scores.reshape(-1, width).argmax(axis=1) + row_starts
        return inside, scores[best], best - label_to_cell

    def _choose_by_sorting(
        self, nodes: Ints, homes: Ints, costs: Floats
    ) -> tuple[Floats, Floats, Ints]:
        """The same from neighbouring communities only. The target -1 stands for an empty one."""
        arcs = self.arcs_of(self.level, nodes)
        rows, labels, scores = sum_pairs(
            arcs.repeat(np.arange(len(nodes))),
            arcs.at_neighbours(self.labels),
            arcs.weights,
            self.level.size,
            rows_sorted=True,
        )
        at_home = (labels == homes[rows]).nonzero()[0]
        inside = np.zeros(len(nodes))
        inside[rows[at_home]] = scores[at_home]
        scores[at_home] = 0
        scores -= costs[rows] * self.totals[labels]

        # With its label written over a score's last bits, one pass finds the best and its place.
        label_bits = (1 << self.level.size.bit_length()) - 1
        bits = scores.view(np.int64)
        bits &= ~label_bits
        bits |= labels + 1
        best = np.zeros(len(nodes))
        np.maximum.at(best, rows, scores)
        bits = best.view(np.int64)
        targets = (bits & label_bits).astype(np.intp) - 1
        bits &= ~label_bits
        return inside, best, targets

    def _give_empty_communities(self, targets: Ints) -> None:
        leaving = (targets < 0).nonzero()[0]
        if len(leaving):
            empty = (np.bincount(self.labels, minlength=self.level.size) == 0).nonzero()[0]
            targets[leaving] = np.resize(empty, len(leaving))

    def _outruns_crowd(self, nodes: Ints, homes: Ints, targets: Ints, gains: Floats) -> Bools:
        """Which moves still gain once a random share of the others have been made.

        Without this, a hub's many leaves would all rush to its community, and all rush back.
        """
        strengths, size = self.level.strengths[nodes], self.level.size
        growth = sum_by(targets, strengths, size)
        np.subtract.at(growth, homes, strengths)
        crowds = growth[targets] - growth[homes] - 2 * strengths
        return gains > self.costs[nodes] * crowds * self.rng.random(len(nodes))

    def _move(self, nodes: Ints, homes: Ints, targets: Ints) -> None:
        strengths = self.level.strengths[nodes]
        self.labels[nodes] = targets
        np.add.at(self.totals, targets, strengths)
        np.subtract.at(self.totals, homes, strengths)

        # A neighbour's lead grows by the edge's weight if the node joined its community, shrinks
        # by up to twice that if the node left it, and otherwise by up to the weight.
        arcs = self.arcs_of(self.level, nodes)
        theirs = arcs.at_neighbours(self.labels)
        joined = (theirs == arcs.repeat(targets)).view(np.int8)
        left = (theirs == arcs.repeat(homes)).view(np.int8)
        np.add.at(self.leads, arcs.neighbours, (2 * joined - left - 1) * arcs.weights)
