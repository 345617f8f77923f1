"""Priority queues of nodes, from which any node can be taken out.

Nodes of equal key make a stack, and only its top stands in a heap. Without weights there are few
keys, so a step takes constant time. And among equals the node added last comes first, which takes
whole clusters across a cut and so finds smaller ones.

A queue is four arrays: the `heap` and its `keys`, `tops` and `links`. A node's *entry* is four
times its number. There `links` holds, side by side to spare the processor's cache, its place in
the heap and the entries under and over it in its stack. `tops` says where to look for the stack of
a key. If it is not there, another one is begun.
"""

import numpy as np

from .heaps import add_to_heap, take_from_heap

UNDER = 1
OVER = 2
SLOTS = 512


def new_links(n: int) -> np.ndarray:
    """Links for the nodes below n. Queues that never hold the same node can share them.

    The place of a node is 0 while it is not queued, and n + 1 while it is under another.
    The entry of n itself lies under every stack.
    """
    return np.zeros(4 * n + 4, np.uint32)


def new_queue(links: np.ndarray) -> tuple[np.ndarray, ...]:
    heap, keys = np.empty(len(links) // 4 + 1, np.uint32), np.empty(len(links) // 4 + 1)
    heap[0], keys[0] = 0, np.inf
    return heap, keys, np.zeros(SLOTS, np.uint32), links


def has_nodes(queue: tuple[np.ndarray, ...]) -> bool:
    return bool(queue[0][0])


def node_at(queue: tuple[np.ndarray, ...], place: int) -> int:
    """The top of the stack at a place in the heap."""
    return int(queue[0][place]) >> 2


def first_in(queue: tuple[np.ndarray, ...]) -> int:
    """The node of highest key."""
    return node_at(queue, 1)


def node_under(queue: tuple[np.ndarray, ...], node: int) -> int:
    """The next node in a stack, or n after the last."""
    return int(queue[3][4 * node + UNDER]) >> 2


def is_queued(queue: tuple[np.ndarray, ...], node: int) -> bool:
    """Whether a node is in this queue, or in one that shares its links."""
    return bool(queue[3][4 * node])


def enqueue(queue: tuple[np.ndarray, ...], node: int, key: float) -> None:
    """Add a node, ahead of its equals."""
    push(queue[0], queue[1], queue[2], queue[3], 4 * node, key)


def dequeue(queue: tuple[np.ndarray, ...], node: int) -> None:
    """Take a queued node out."""
    pull(queue[0], queue[1], queue[2], queue[3], 4 * node)


def slot_of(key: float) -> int:
    return int(key) & (SLOTS - 1) if abs(key) < 1e9 else 0


def push(
    heap: np.ndarray, keys: np.ndarray, tops: np.ndarray, links: np.ndarray, entry: int, key: float
) -> None:
    slot = slot_of(key)
    top = int(tops[slot])
    place = int(links[top])
    tops[slot] = entry
    if place <= heap[0] and keys[place] == key and heap[place] == top:
        heap[place], links[entry], links[top] = entry, place, len(links) >> 2
        links[entry + UNDER], links[top + OVER] = top, entry
    else:
        links[entry + UNDER] = len(links) - 4
        add_to_heap(heap, keys, links, entry, key)


def pull(
    heap: np.ndarray, keys: np.ndarray, tops: np.ndarray, links: np.ndarray, entry: int
) -> None:
    place, under = int(links[entry]), int(links[entry + UNDER])
    links[entry] = 0
    if place == len(links) >> 2:
        over = int(links[entry + OVER])
        links[over + UNDER], links[under + OVER] = under, over
    elif under < len(links) - 4:
        heap[place], links[under], tops[slot_of(keys[place])] = under, place, under
    else:
        take_from_heap(heap, keys, links, place)
