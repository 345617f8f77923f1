"""Two sides of a graph: the cut between them, and what moving a node does to it.

A `graph` is its starts, neighbours and weights, and `sides` holds 0 or 1 for each node. A node's
*difference* D is the weight of its edges across the cut less that of its other edges: what the cut
loses if that node alone changes sides.
"""

import numpy as np

from .queues import dequeue, enqueue, is_queued, new_links, new_queue


def cut_weight(graph: tuple[np.ndarray, ...], sides: np.ndarray) -> float:
    """The weight of the edges between the sides."""
    starts, neighbours, weights = graph
    cut = 0.0
    for node in range(len(sides)):
        if sides[node]:
            for arc in range(starts[node], starts[node + 1]):
                if not sides[neighbours[arc]]:
                    cut += weights[arc]
    return cut


def differences_of(graph: tuple[np.ndarray, ...], sides: np.ndarray) -> np.ndarray:
    """D for every node."""
    starts, neighbours, weights = graph
    signs = np.empty(len(sides), np.float32)
    for node in range(len(sides)):
        signs[node] = 2 * int(sides[node]) - 1
    differences = np.empty(len(sides))
    for node in range(len(sides)):
        total = 0.0
        for arc in range(starts[node], starts[node + 1]):
            total += weights[arc] * signs[neighbours[arc]]
        differences[node] = -signs[node] * total
    return differences


def queues_by_side(sides: np.ndarray, differences: np.ndarray) -> list[tuple[np.ndarray, ...]]:
    """A queue of each side's nodes, by D."""
    links = new_links(len(sides))
    queues = [new_queue(links), new_queue(links)]
    for node in range(len(sides)):
        enqueue(queues[sides[node]], node, differences[node])
    return queues


def change_side(
    graph: tuple[np.ndarray, ...],
    sides: np.ndarray,
    differences: np.ndarray,
    queues: list[tuple[np.ndarray, ...]],
    node: int,
    touched: np.ndarray,
    before: np.ndarray,
    count: int,
) -> int:
    """Move a node across, and keep every D true.

    Its queued neighbours are taken out, for the caller to put back with their new D. They are added
    to the `count` nodes in `touched`, and their old D to `before`. The new count is returned.
    """
    side = 1 - int(sides[node])
    sides[node], differences[node] = side, -differences[node]
    for arc in range(graph[0][node], graph[0][node + 1]):
        other = int(graph[1][arc])
        other_side, difference = int(sides[other]), differences[other]
        differences[other] = difference + graph[2][arc] * (4 * (other_side ^ side) - 2)
        if is_queued(queues[0], other):
            dequeue(queues[other_side], other)
            touched[count], before[count] = other, difference
            count += 1
    return count
