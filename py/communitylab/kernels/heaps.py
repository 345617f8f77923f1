"""Binary heaps of nodes, from which any node can be taken out.

From index 1, `nodes` and `keys` are the heap, highest key first, and `nodes[0]` is its length.
`places` says where each node stands in it.
"""

import numpy as np


def add_to_heap(
    nodes: np.ndarray, keys: np.ndarray, places: np.ndarray, node: int, key: float
) -> None:
    nodes[0] += 1
    lift(nodes, keys, places, int(nodes[0]), node, key)


def take_from_heap(nodes: np.ndarray, keys: np.ndarray, places: np.ndarray, gap: int) -> None:
    """Close the gap that a node leaves at its place, with the heap's last node."""
    length = int(nodes[0]) - 1
    nodes[0] = length
    if gap > length:
        return
    last, key = int(nodes[length + 1]), float(keys[length + 1])
    while 2 * gap <= length:
        child = 2 * gap
        child += int(child < length) & int(keys[child + 1] > keys[child])
        if keys[child] <= key:
            break
        under = nodes[child]
        nodes[gap], keys[gap], places[under] = under, keys[child], gap
        gap = child
    lift(nodes, keys, places, gap, last, key)


def lift(
    nodes: np.ndarray, keys: np.ndarray, places: np.ndarray, gap: int, node: int, key: float
) -> None:
    """Put a node into a gap, or as far above it as its key belongs."""
    while gap > 1 and key > keys[gap >> 1]:
        above = nodes[gap >> 1]
        nodes[gap], keys[gap], places[above] = above, keys[gap >> 1], gap
        gap >>= 1
    nodes[gap], keys[gap], places[node] = node, key, gap
