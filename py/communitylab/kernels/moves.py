"""Moving single nodes between communities: the step that Louvain and Leiden share.

A node's *score* for a community is its weight into it, less

    gamma × (its mass × the community's mass − its antimass × the community's antimass).

Masses of 1 give the constant Potts model, and strengths give modularity. Only signed modularity
has antimasses; otherwise that array is empty. Weights are even whole numbers, so their sums are
exact, and the last bit of a sum is free to mark a community as met.
"""

import numpy as np

from .graphs import identity, sum_by_group
from .randomness import shuffled

MOST_SWEEPS = 1000
ROUNDING = 1e-13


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

    After the first sweeps, a node is looked at again only if a neighbour has moved.
    """
    n, signed = len(mass), len(antimass) > 0
    totals = sum_by_group(mass, labels, n)
    antitotals = sum_by_group(antimass, labels, n if signed else 0)
    sizes = np.zeros(n, np.uint32)
    width = 0  # all communities are below this number
    for v in range(n):
        sizes[labels[v]] += 1
        width = max(width, int(labels[v]) + 1)
    vacant, n_vacant = np.empty(n, np.uint32), 0
    for i in range(n):
        vacant[n_vacant] = n - 1 - i
        n_vacant += int(sizes[n - 1 - i] == 0)
    into, met = np.zeros(n, np.int64), np.empty(n + 1, np.uint32)
    order, due = shuffled(n, state), np.empty(n + 1, np.uint32)
    awake = np.ones(n, np.bool_)
    all_move = n_vacant == 0  # then waking neighbours one by one would be wasted work
    all_moves = 0
    for _ in range(MOST_SWEEPS):
        n_due = 0
        for i in range(n):
            due[n_due] = order[i]
            n_due += int(awake[order[i]])
        moves = 0
        for i in range(n_due):
            v = due[i]
            awake[v] = all_move
            begin, end, home = int(starts[v]), int(starts[v + 1]), int(labels[v])
            found = 0
            if end - begin > width or (look_everywhere and signed and antimass[v] > 0):
                for arc in range(begin, end):
                    into[labels[neighbours[arc]]] += weights[arc]
                for other in range(width):
                    met[found] = other
                    found += int(sizes[other] > 0)
            else:
                for arc in range(begin, end):
                    c = labels[neighbours[arc]]
                    before = into[c]
                    met[found] = c
                    found += int(before == 0)
                    into[c] = (before + weights[arc]) | 1

            cost, relief = gamma * mass[v], 0.0
            totals[home] -= mass[v]
            inside = float(into[home] | 1) - 1
            top = inside - cost * totals[home]
            if signed:
                relief = gamma * antimass[v]
                antitotals[home] -= antimass[v]
                top += relief * antitotals[home]
            top += ROUNDING * (abs(inside) + abs(top)) + 1
            best = home
            if top < 0:
                best, top = int(vacant[n_vacant - 1]), 1.0
            for j in range(found):
                c = met[j]
                score = float(into[c]) - cost * totals[c]
                if signed:
                    score += relief * antitotals[c]
                into[c] = 0
                if score > top:
                    best, top = int(c), score
            totals[best] += mass[v]
            if signed:
                antitotals[best] += antimass[v]
            if best == home:
                continue

            labels[v] = best
            moves += 1
            width = max(width, best + 1)
            n_vacant -= int(sizes[best] == 0)
            sizes[best] += 1
            sizes[home] -= 1
            vacant[n_vacant] = home
            n_vacant += int(sizes[home] == 0)
            if not all_move:
                for arc in range(begin, end):
                    u = neighbours[arc]
                    awake[u] |= labels[u] != best
        if moves == 0:
            break
        all_moves += moves
        all_move = all_move and 2 * moves > n and all_moves < 3 * n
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
    alone = np.ones(n, np.bool_)
    into, met = np.zeros(n, np.int64), np.empty(n + 1, np.uint32)
    order = shuffled(n, state)
    for i in range(n):
        v = order[i]
        if not alone[v]:
            continue
        found, home = 0, labels[v]
        for arc in range(starts[v], starts[v + 1]):
            met[found] = arc
            found += int(labels[neighbours[arc]] == home)
        for j in range(found):
            inner = met[j]
            c = parts[neighbours[inner]]
            met[j] = c
            into[c] += weights[inner]
        best, top, cost = int(v), 0.0, gamma * mass[v]
        for j in range(found):
            c = met[j]
            score = float(into[c]) - cost * totals[c]
            if signed:
                score += gamma * antimass[v] * antitotals[c] if into[c] else 0.0
            into[c] = 0
            if score > top:
                best, top = int(c), score
        if best != v:
            parts[v] = best
            alone[best] = False
            totals[best] += mass[v]
            if signed:
                antitotals[best] += antimass[v]
    return parts
