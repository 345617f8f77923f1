"""Runs of Kernighan–Lin: the `swaps` of its passes, from a `multilevel`, random or given start.

Each node's neighbours are in rising order, and `sides` holds 0 or 1 for each node.
"""

import numpy as np

from .cuts import differences_of
from .multilevel import move_singly, multilevel_sides
from .randomness import new_state, shuffled
from .swaps import pass_until_stuck


# pythran export fresh_run(uint32[], uint32[], float64[], float, int, int, int, int, uint8[], uint8[])  # noqa: E501
def fresh_run(
    starts: np.ndarray,
    neighbours: np.ndarray,
    weights: np.ndarray,
    worthwhile: float,
    size: int,
    multilevel: int,
    seed: int,
    number: int,
    start: np.ndarray,
    sides: np.ndarray,
) -> int:
    """Make a `start` with `size` nodes on the second side, and improve it into `sides`.

    Gives the number of passes.
    """
    graph, state = (starts, neighbours, weights), new_state(seed, number)
    if multilevel:
        found = multilevel_sides(graph, size, state)
        for node in range(len(start)):
            start[node] = found[node]
    else:
        order = shuffled(len(start), state)
        for i in range(len(start)):
            start[order[i]] = int(i < size)
    for node in range(len(start)):
        sides[node] = start[node]
    return pass_until_stuck(
        graph, sides, worthwhile, np.empty(0, np.uint32), np.empty(0, np.uint32)
    )


# pythran export given_run(uint32[], uint32[], float64[], float, uint8[], uint32[], uint32[])
def given_run(
    starts: np.ndarray,
    neighbours: np.ndarray,
    weights: np.ndarray,
    worthwhile: float,
    sides: np.ndarray,
    swaps: np.ndarray,
    kept: np.ndarray,
) -> int:
    """Improve `sides`, recording the passes that there is room for. Gives the number of passes."""
    return pass_until_stuck((starts, neighbours, weights), sides, worthwhile, swaps, kept)


# pythran export resize(uint32[], uint32[], float64[], uint8[], int)
def resize(
    starts: np.ndarray, neighbours: np.ndarray, weights: np.ndarray, sides: np.ndarray, size: int
) -> None:
    """Move the nodes that are keenest to go, until the second side has `size` of them."""
    move_singly((starts, neighbours, weights), np.ones(len(sides)), sides, size)


# pythran export find_differences(uint32[], uint32[], float64[], uint8[], float64[])
def find_differences(
    starts: np.ndarray,
    neighbours: np.ndarray,
    weights: np.ndarray,
    sides: np.ndarray,
    differences: np.ndarray,
) -> None:
    """Write down D for every node."""
    found = differences_of((starts, neighbours, weights), sides)
    for node in range(len(sides)):
        differences[node] = found[node]
