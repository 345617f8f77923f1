"""Moving single nodes between communities: the step that Louvain and Leiden share.

A node's *score* for a community is its weight into it, less

    gamma × (its mass × the community's mass − its antimass × the community's antimass).

Masses of 1 give the constant Potts model, and strengths give modularity. Only signed modularity
has antimasses; otherwise that array is empty. Weights and masses are whole numbers, so their sums
are exact. Weights are even, which leaves the last bit of a sum free to mark a community as met.
"""

import numpy as np

from .graphs import identity, renumber, sum_by_group
from .randomness import below, shuffled

MOST_SWEEPS = 1000
ROUNDING = 1e-13
LOTS = 32767
MOST_IN_CACHE = 32768
BLOCK = 1024


def visiting_order(n: int, state: np.ndarray) -> np.ndarray:
    """Random; but in a large graph block by block, so that a block's arcs stay in the cache."""
    if n <= MOST_IN_CACHE:
        return shuffled(n, state)
    order, blocks, done = np.empty(n, np.uint32), shuffled((n + BLOCK - 1) // BLOCK, state), 0
    for b in range(len(blocks)):
        first = int(blocks[b]) * BLOCK
        within = shuffled(min(BLOCK, n - first), state)
        for i in range(len(within)):
            order[done] = first + within[i]
            done += 1
    return order


def best_of(
    candidates: np.ndarray,
    count: int,
    into: np.ndarray,
    totals: np.ndarray,
    antitotals: np.ndarray,
    cost: float,
    relief: float,
    best: int,
    top: float,
    luck: int,
) -> int:
    """The candidate of highest score if that is above `top`, else `best`. Clears `into`.

    `luck` decides ties, by less than a step of weight. If the first candidate won them, a node
    halfway between two communities would look certain.
    """
    for j in range(count):
        c = candidates[j]
        lot = (int(c) & LOTS ^ luck) * luck & LOTS
        score = float(into[c]) - cost * totals[c] - lot * (1 / (LOTS + 1.0))
        if relief:
            score += relief * antitotals[c]
        into[c] = 0
        if score > top:
            best, top = int(c), score
    return best


def move_nodes(
    starts: np.ndarray,
    neighbours: np.ndarray,
    weights: np.ndarray,
    mass: np.ndarray,
    antimass: np.ndarray,
    gamma: float,
    labels: np.ndarray,
    state: np.ndarray,
    look_everywhere: bool,
) -> int:
    """Move each node to its best community until none wants to, and give the number of moves.

    A node is looked at again only if a neighbour has moved to another community than its own.
    With antimass it may gain from joining nodes that are no neighbours, if it looks everywhere.
    """
    n, signed = len(mass), len(antimass) > 0
    everyone, order, due = identity(n), visiting_order(n, state), np.empty(n + 1, np.uint32)
    into, met = np.zeros(n, np.int64), np.empty(n + 1, np.uint32)
    totals, antitotals, awake = mass, antimass, np.ones(n, np.bool_)
    width, moves, all_moves = n, n, 0  # communities are numbered below the width
    luck = below(state, LOTS)
    for sweep in range(MOST_SWEEPS):
        if 8 * moves >= width or width == n:
            width = renumber(labels)
            totals = sum_by_group(mass, labels, n)
            antitotals = sum_by_group(antimass, labels, n if signed else 0)
        # At the start nearly all move, and waking their neighbours one by one would be waste.
        from_scratch = sweep == 0 and width == n
        n_due, moves = 0, 0
        for i in range(n):
            due[n_due] = order[i]
            n_due += int(awake[order[i]])
        for i in range(n_due):
            v = due[i]
            awake[v] = from_scratch
            begin, end, home = int(starts[v]), int(starts[v + 1]), int(labels[v])
            cost, relief = gamma * mass[v], gamma * antimass[v] if signed else 0.0
            found, try_all = 0, end - begin >= width or (look_everywhere and relief > 0)
            if try_all:
                for arc in range(begin, end):
                    into[labels[neighbours[arc]]] += weights[arc]
            else:
                for arc in range(begin, end):
                    c = labels[neighbours[arc]]
                    before = into[c]
                    into[c] = (before + weights[arc]) | 1
                    met[found] = c
                    found += int(before == 0)

            inside = float(into[home] & -2)
            into[home] = -(np.int64(1) << 62)  # so that it does not compete with itself
            top = inside - cost * (totals[home] - mass[v])
            if relief:
                top += relief * (antitotals[home] - antimass[v])
            top += ROUNDING * (abs(inside) + abs(top)) + 1
            best, top = home if top > 0 else width, max(top, 1.0)  # the width is a new community
            if try_all:
                best = best_of(
                    everyone, width, into, totals, antitotals, cost, relief, best, top, luck
                )
            else:
                best = best_of(met, found, into, totals, antitotals, cost, relief, best, top, luck)
            into[home] = 0
            if best == home:
                continue
            moves += 1
            if best == n:  # no number is free until the next sweep
                awake[v] = True
                continue

            labels[v], width = best, max(width, best + 1)
            totals[home] -= mass[v]
            totals[best] += mass[v]
            if signed:
                antitotals[home] -= antimass[v]
                antitotals[best] += antimass[v]
            if not from_scratch:
                for arc in range(begin, end):
                    u = neighbours[arc]
                    awake[u] |= labels[u] != best
        if moves == 0:
            break
        all_moves += moves
    return all_moves


def refine(
    starts: np.ndarray,
    neighbours: np.ndarray,
    weights: np.ndarray,
    mass: np.ndarray,
    antimass: np.ndarray,
    gamma: float,
    labels: np.ndarray,
    state: np.ndarray,
) -> np.ndarray:
    """Leiden's refinement: each node that is still alone joins the best part of its community.

    It joins only a part that it has an edge to, so every part is connected.
    """
    n, signed = len(mass), len(antimass) > 0
    parts, totals, antitotals = identity(n), mass.copy(), antimass.copy()
    alone, order, luck = np.ones(n, np.bool_), visiting_order(n, state), below(state, LOTS)
    into, met, inner = np.zeros(n, np.int64), np.empty(n + 1, np.uint32), np.empty(n, np.uint32)
    for i in range(n):
        v = int(order[i])
        if not alone[v]:
            continue
        count, found, home = 0, 0, labels[v]
        for arc in range(starts[v], starts[v + 1]):
            inner[count] = arc
            count += int(labels[neighbours[arc]] == home)
        for j in range(count):
            c = parts[neighbours[inner[j]]]
            before = into[c]
            into[c] = (before + weights[inner[j]]) | 1
            met[found] = c
            found += int(before == 0)
        cost, relief = gamma * mass[v], gamma * antimass[v] if signed else 0.0
        best = best_of(met, found, into, totals, antitotals, cost, relief, v, 1.0, luck)
        if best != v:
            parts[v], alone[best] = best, False
            totals[best] += mass[v]
            if signed:
                antitotals[best] += antimass[v]
    return parts
