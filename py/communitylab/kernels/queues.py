"""Priority queues of nodes, in which a node's key can change.

Nodes of equal key make a stack, and only its top stands in a heap. Without weights there are few
keys, so a step takes constant time. And among equals the node touched last comes first, which
takes whole clusters across a cut and so finds smaller ones.

A queue of the nodes below n is these arrays:

0. `nodes`, 1. `keys` and 2. `places`: the heap. A node's place is 0 if it is not queued, and n + 1
   if it is under another.
3. `under` and 4. `over`: the nodes next to each in its stack. Under the last is n.
5. `own_keys`: each node's key.
6. `tops`: where to look for the stack of a key. If it is not there, another one is begun.
"""

import numpy as np

from .heaps import add_to_heap, take_from_heap

SLOTS = 512


def new_queue(n: int) -> tuple[np.ndarray, ...]:
    """An empty queue for the nodes below n."""
    nodes, keys, places = np.empty(n + 1, np.uint32), np.empty(n + 2), np.zeros(n, np.uint32)
    nodes[0], keys[0], keys[n + 1] = 0, np.inf, np.inf
    under, over = np.empty(n + 1, np.uint32), np.empty(n + 1, np.uint32)
    return nodes, keys, places, under, over, np.empty(n), np.zeros(SLOTS, np.uint32)


def has_nodes(queue: tuple[np.ndarray, ...]) -> bool:
    return bool(queue[0][0])


def first_in(queue: tuple[np.ndarray, ...]) -> int:
    """The node of highest key."""
    return int(queue[0][1])


def is_queued(queue: tuple[np.ndarray, ...], node: int) -> bool:
    return bool(queue[2][node])


def key_in(queue: tuple[np.ndarray, ...], node: int) -> float:
    return float(queue[5][node])


def enqueue(queue: tuple[np.ndarray, ...], node: int, key: float) -> None:
    """Add a node, ahead of its equals."""
    push(queue[0], queue[1], queue[2], queue[3], queue[4], queue[6], node, key)
    queue[5][node] = key


def dequeue(queue: tuple[np.ndarray, ...], node: int) -> None:
    """Take a queued node out."""
    pull(queue[0], queue[1], queue[2], queue[3], queue[4], queue[6], node)


def change_key(queue: tuple[np.ndarray, ...], node: int, key: float) -> None:
    dequeue(queue, node)
    enqueue(queue, node, key)


def slot_of(key: float) -> int:
    return int(key) & (SLOTS - 1) if abs(key) < 1e9 else 0


def push(
    nodes: np.ndarray,
    keys: np.ndarray,
    places: np.ndarray,
    under: np.ndarray,
    over: np.ndarray,
    tops: np.ndarray,
    node: int,
    key: float,
) -> None:
    slot = slot_of(key)
    top = tops[slot]
    place = places[top]
    tops[slot] = node
    if keys[place] == key:
        nodes[place], places[node], places[top] = node, place, len(places) + 1
        under[node], over[top] = top, node
    else:
        under[node] = len(places)
        add_to_heap(nodes, keys, places, node, key)


def pull(
    nodes: np.ndarray,
    keys: np.ndarray,
    places: np.ndarray,
    under: np.ndarray,
    over: np.ndarray,
    tops: np.ndarray,
    node: int,
) -> None:
    place, following = int(places[node]), int(under[node])
    places[node] = 0
    if place > len(places):
        under[over[node]], over[following] = following, over[node]
    elif following < len(places):
        nodes[place], places[following], tops[slot_of(keys[place])] = following, place, following
    else:
        take_from_heap(nodes, keys, places, place)
