"""Louvain and Leiden: move nodes, merge them into a smaller graph, and do the same there."""

import numpy as np

from .graphs import aggregate, connected_pieces, identity, number_by_size, renumber, sum_by_group
from .moves import move_nodes, refine
from .randomness import new_state

MOST_ITERATIONS = 1000


def climb(
    starts: np.ndarray,
    neighbours: np.ndarray,
    weights: np.ndarray,
    mass: np.ndarray,
    antimass: np.ndarray,
    gamma: float,
    refining: bool,
    look_everywhere: bool,
    state: np.ndarray,
    result: np.ndarray,
) -> tuple[int, float, float]:
    """Improve the partition in `result` level by level, and give the number of moves.

    Then come the two sums that its quality follows from: the weight of the arcs between
    communities, and the communities' squared masses less their squared antimasses.
    """
    signed = len(antimass) > 0
    labels, merged_into = result.copy(), identity(len(result))
    moves = 0
    while True:
        n = len(mass)
        moves += move_nodes(
            starts, neighbours, weights, mass, antimass, gamma, labels, state, look_everywhere
        )
        if renumber(labels) == n:
            break
        parts, count = labels, n
        if refining:
            parts = refine(starts, neighbours, weights, mass, antimass, gamma, labels, state)
            count = renumber(parts)
        above = identity(n)
        if count < n:
            for v in range(n):
                above[parts[v]] = labels[v]
        else:
            # Splitting a community that has fallen apart never loses, unless weights are signed.
            parts = labels if signed else connected_pieces(starts, neighbours, labels)
            count = renumber(parts)
            if count == n:
                break
        for v in range(len(result)):
            merged_into[v] = parts[merged_into[v]]
        labels = above[:count].copy()
        antimass = sum_by_group(antimass, parts, count if signed else 0)
        starts, neighbours, weights, mass = aggregate(
            starts, neighbours, weights, mass, parts, count
        )
    for v in range(len(result)):
        result[v] = merged_into[v]

    between, squares = 0.0, 0.0
    for arc in range(starts[len(mass)]):
        between += float(weights[arc])
    for c in range(len(mass)):
        squares += mass[c] * mass[c] - (antimass[c] * antimass[c] if signed else 0.0)
    return moves, between, squares


# pythran export optimise(uint32[], uint32[], int64[], float64[], float64[], float, bool, int,
#                         int, int, int32[], float64[])
def optimise(
    starts: np.ndarray,
    neighbours: np.ndarray,
    weights: np.ndarray,
    mass: np.ndarray,
    antimass: np.ndarray,
    gamma: float,
    refining: bool,
    iterations: int,
    seed: int,
    first_run: int,
    all_labels: np.ndarray,
    sums: np.ndarray,
) -> None:
    """Fill in the labels, run after run, and each run's two sums from `climb`.

    `refining` makes Leiden of Louvain. With 0 `iterations` they go on until one moves nothing.
    """
    n = len(mass)
    for run in range(len(sums) // 2):
        state = new_state(seed, first_run + run)
        labels = identity(n)
        for iteration in range(iterations if iterations else MOST_ITERATIONS):
            wide = (iterations == 0) & (iteration > 0)
            moves, between, squares = climb(
                starts, neighbours, weights, mass, antimass, gamma, refining, wide, state, labels
            )
            sums[2 * run], sums[2 * run + 1] = between, squares
            if moves == 0 and iteration > 0:
                break
        number_by_size(labels)
        for v in range(n):
            all_labels[run * n + v] = labels[v]
