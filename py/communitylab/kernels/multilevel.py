"""A good start for Kernighan–Lin: shrink the graph, cut the small one, and grow it back.

Each level merges the nodes of the one below into small clusters, and a node's *mass* is how many
of the graph's own it holds. On the way back, every level mends the cut by moving single nodes,
which there moves whole clusters. This is the scheme of Karypis and Kumar (1998), with the moves of
Fiduccia and Mattheyses (1982).
"""

import math

import numpy as np

from .cuts import change_side, cut_weight, differences_of, queues_by_side
from .graphs import aggregate, identity, renumber
from .queues import dequeue, enqueue, first_in, has_nodes
from .randomness import below, shuffled

FEWEST_NODES = 25
FIRST_CUTS = 6


def multilevel_sides(graph: tuple[np.ndarray, ...], size: int, state: np.ndarray) -> np.ndarray:
    """Sides with a small cut, and exactly `size` nodes on the second."""
    n = len(graph[0]) - 1
    graphs, masses, merges = [graph], [np.ones(n)], []
    while len(masses[-1]) > FEWEST_NODES:
        level, mass = graphs[-1], masses[-1]
        # Clusters grow evenly, and stay light enough for a few of them to make up a side.
        most = min(4.0 * n / len(mass), 2.0 * n / FEWEST_NODES, max(size / 2, 2.0))
        clusters = clusters_of(level, mass, most, state)
        count = renumber(clusters)
        if count > 0.9 * len(mass):
            break
        starts, neighbours, weights, merged = aggregate(
            level[0], level[1], level[2], mass, clusters, count
        )
        graphs.append((starts, neighbours, weights))
        masses.append(merged)
        merges.append(clusters)
    sides = first_cut(graphs[-1], masses[-1], size, n, state)
    for depth in range(len(merges) - 1, -1, -1):
        clusters = merges[depth]
        finer = np.empty(len(clusters), np.uint8)
        for node in range(len(clusters)):
            finer[node] = sides[clusters[node]]
        sides = finer
        move_singly(graphs[depth], masses[depth], sides, size)
    return sides


def clusters_of(
    graph: tuple[np.ndarray, ...], mass: np.ndarray, most: float, state: np.ndarray
) -> np.ndarray:
    """Clusters of at most that mass: a node that is still alone joins the one that pulls hardest.

    If that is full, it joins others that were turned away there, as the leaves of a star must.
    Nodes without edges find each other in the same way.
    """
    starts, neighbours, weights = graph
    n = len(mass)
    clusters, totals = identity(n), mass.copy()
    into, seen = np.zeros(n), np.empty(n + 1, np.uint32)
    turned_away = np.full(n + 1, n, np.uint32)
    for node in shuffled(n, state):
        if totals[node] > mass[node]:
            continue
        found = 0
        for arc in range(starts[node], starts[node + 1]):
            cluster = clusters[neighbours[arc]]
            seen[found] = cluster
            found += int(into[cluster] == 0)
            into[cluster] += weights[arc]
        room = most - mass[node]
        favourite, hardest, best, pull_of_best = n, 0.0, n, 0.0
        for i in range(found):
            cluster = seen[i]
            pull = into[cluster] / totals[cluster]
            into[cluster] = 0
            if pull > hardest:
                favourite, hardest = int(cluster), pull
            if pull > pull_of_best and totals[cluster] <= room:
                best, pull_of_best = int(cluster), pull
        if pull_of_best <= 0.9 * hardest:
            best = int(turned_away[favourite])
            if best == n or totals[best] > room:
                turned_away[favourite] = node
                continue
        clusters[node] = best
        totals[best] += mass[node]
    return clusters


def first_cut(
    graph: tuple[np.ndarray, ...], mass: np.ndarray, size: int, n: int, state: np.ndarray
) -> np.ndarray:
    """The best of a few cuts of the smallest level: by turns grown from one node, and random."""
    best, least = np.zeros(len(mass), np.uint8), np.inf
    for attempt in range(FIRST_CUTS):
        sides = np.zeros(len(mass), np.uint8)
        sides[below(state, len(mass))] = 1
        if attempt % 2:
            for node in range(len(mass)):
                sides[node] = int(below(state, n) < size)
        move_singly(graph, mass, sides, size)
        cut = cut_weight(graph, sides)
        if cut < least:
            best, least = sides, cut
    return best


def move_singly(
    graph: tuple[np.ndarray, ...], mass: np.ndarray, sides: np.ndarray, size: int
) -> None:
    """Bring the second side's mass to `size`, and make the cut smaller, one node at a time.

    A round is like a pass, but ends once it has long found nothing better; after one that gains
    nothing, the next is more patient. The mass may be off by half the heaviest node's, so it is
    exact when no node is heavier than 1.
    """
    n = len(mass)
    differences = differences_of(graph, sides)
    queues = queues_by_side(sides, differences)
    surplus, slack = -float(size), 0.0
    for node in range(n):
        surplus += mass[node] * int(sides[node])
        slack = max(slack, mass[node] / 2)
    moved, touched, before = np.empty(n, np.uint32), np.empty(n, np.uint32), np.empty(n)
    # Straightening the border of a mesh takes about √n moves that gain nothing.
    patience, most_patience, moves_left = 32, int(2.5 * math.sqrt(n)), 100 + n // 2
    while moves_left > 0:
        least_excess = max(abs(surplus) - slack, 0.0)
        excess_at_first = least_excess
        saved, most_saved, count, kept = 0.0, 0.0, 0, 0
        while count - kept < min(patience, most_patience):
            side = int(surplus > 0)
            if abs(surplus) <= slack and has_nodes(queues[0]) and has_nodes(queues[1]):
                side = int(differences[first_in(queues[1])] > differences[first_in(queues[0])])
            if not has_nodes(queues[side]):
                break
            node = first_in(queues[side])
            dequeue(queues[side], node)
            saved += differences[node]
            surplus += move_one(graph, mass, sides, differences, queues, node, touched, before)
            moved[count] = node
            count += 1
            excess = max(abs(surplus) - slack, 0.0)
            # An equal cut counts too: a border must drift before it can straighten.
            if excess < least_excess or (excess == least_excess and saved >= most_saved):
                least_excess, most_saved, kept = excess, saved, count
        for i in range(kept, count):
            surplus += move_one(
                graph, mass, sides, differences, queues, int(moved[i]), touched, before
            )
        moves_left -= count
        if most_saved <= 0 and least_excess == excess_at_first:
            if patience >= most_patience:
                break
            patience *= 4
        for i in range(count):
            enqueue(queues[sides[moved[i]]], int(moved[i]), differences[moved[i]])


def move_one(
    graph: tuple[np.ndarray, ...],
    mass: np.ndarray,
    sides: np.ndarray,
    differences: np.ndarray,
    queues: list[tuple[np.ndarray, ...]],
    node: int,
    touched: np.ndarray,
    before: np.ndarray,
) -> float:
    """Move a node that is in no queue, and give the mass that the second side gains by it."""
    for i in range(change_side(graph, sides, differences, queues, node, touched, before, 0)):
        other = int(touched[i])
        enqueue(queues[sides[other]], other, differences[other])
    return float(mass[node]) * (2 * int(sides[node]) - 1)
