"""Kernighan–Lin's passes: swap the best unlocked pair until one side is all locked.

Swapping a and b takes D(a) + D(b) − 2w(a, b) off the cut. The unlocked nodes of each side wait in
a queue by D, and the first of each make the best pair unless they are neighbours. If they are, the
search goes on, and is exact. Two things keep it short where nearly all pairs are neighbours:

- A node's *reach* bounds what any partner b can *offer* it, which is D(b) − 2w(a, b). The bound
  outlives a swap, so that in a clique, where all pairs look alike, they are not all tried again.
- A *hub* may head its queue for a whole pass. Once the search for its partners has cost more than
  the *upkeep* of a queue would have, it gets a queue of their offers.
"""

import numpy as np

from .cuts import change_side, cut_weight, differences_of, queues_by_side
from .queues import (
    dequeue,
    enqueue,
    first_in,
    has_nodes,
    is_queued,
    new_links,
    new_queue,
    node_at,
    node_under,
)

# The share of the cut that a pass must gain. Rounding must not make an equal cut look smaller.
LEAST_GAIN = 1e-11


def pass_until_stuck(
    graph: tuple[np.ndarray, ...],
    sides: np.ndarray,
    worthwhile: float,
    swaps: np.ndarray,
    kept: np.ndarray,
) -> int:
    """Improve `sides` by passes, and give their number.

    The last is the first to gain nothing, or less than the share of the cut that is `worthwhile`.
    As many passes as `kept` has room for are recorded: there, how many swaps each one kept, and in
    `swaps`, the two nodes of every swap.
    """
    size = 0
    for node in range(len(sides)):
        size += int(sides[node])
    pairs = np.empty(2 * min(size, len(sides) - size), np.uint32)
    cut, passes, goes_on = cut_weight(graph, sides), 0, True
    while goes_on:
        before, count = cut, one_pass(graph, sides.copy(), pairs, LEAST_GAIN * cut)
        if count:  # The gains are sums of many steps, so the cut itself has the last word.
            flip(sides, pairs, 2 * count)
            cut = cut_weight(graph, sides)
            if before - cut <= LEAST_GAIN * before:
                flip(sides, pairs, 2 * count)
                count = 0
        goes_on = count > 0 and before - cut >= worthwhile * before
        if passes < len(kept):
            kept[passes] = count
            for i in range(len(pairs)):
                swaps[passes * len(pairs) + i] = pairs[i]
        passes += 1
    return passes


def flip(sides: np.ndarray, nodes: np.ndarray, count: int) -> None:
    """Put the first `count` of the nodes on their other side."""
    for i in range(count):
        sides[nodes[i]] = 1 - int(sides[nodes[i]])


def one_pass(
    graph: tuple[np.ndarray, ...], sides: np.ndarray, pairs: np.ndarray, least_gain: float
) -> int:
    """Make every swap, noting its nodes in `pairs`. Give how many lead to the smallest cut."""
    n = len(sides)
    differences = differences_of(graph, sides)
    queues = queues_by_side(sides, differences)
    # A node's reach is its entry in `reach`, plus the other side's entry in `risen`.
    reach, risen = np.full(n, np.inf), np.zeros(2)
    hubs, offers, searched = [], [], np.zeros(n, np.uint32)
    suspects, touched, before = np.empty(n, np.uint32), np.empty(n + 2, np.uint32), np.empty(n)
    saved, most_saved, kept, upkeep = 0.0, 0.0, 0, n

    for step in range(len(pairs) // 2):
        gain, a, b, count = pair_of_firsts(graph, sides, differences, queues, suspects)
        for i in range(count):
            node = int(suspects[i])
            across = 1 - int(sides[node])
            if differences[node] + reach[node] + risen[across] <= gain:
                continue
            if searched[node] <= upkeep and node not in hubs:
                partner = partner_of(graph, node, queues[across], searched, touched)
            else:
                if node not in hubs:
                    hubs.append(node)
                    offers.append(offers_to(graph, sides, differences, queues[across], node))
                partner = first_in(offers[hubs.index(node)])
            offer = offer_to(graph, node, partner, differences[partner])
            reach[node] = offer - risen[across]
            if differences[node] + offer > gain:
                gain = differences[node] + offer
                a, b = (node, partner) if across else (partner, node)

        pairs[2 * step], pairs[2 * step + 1] = a, b
        saved += gain
        if saved > most_saved + least_gain:
            most_saved, kept = saved, step + 1
        dequeue(queues[0], a)
        dequeue(queues[1], b)
        count = change_side(graph, sides, differences, queues, a, touched, before, 0)
        count = change_side(graph, sides, differences, queues, b, touched, before, count)
        requeue(sides, differences, queues, touched, before, count, risen)
        upkeep += count
        for i in range(len(hubs)):
            renew_offers(graph, differences, hubs[i], offers[i], a, b, touched, count)
    return kept


def pair_of_firsts(
    graph: tuple[np.ndarray, ...],
    sides: np.ndarray,
    differences: np.ndarray,
    queues: list[tuple[np.ndarray, ...]],
    suspects: np.ndarray,
) -> tuple[float, int, int, int]:
    """A good pair with its gain, and the number of `suspects`: any better pair includes one.

    While the first nodes of the two queues could beat it, the busier of them is set aside.
    """
    gain, best_a, best_b, count = -np.inf, 0, 0, 0
    while has_nodes(queues[0]) and has_nodes(queues[1]):
        a, b = first_in(queues[0]), first_in(queues[1])
        real = differences[a] + offer_to(graph, a, b, differences[b])
        if real > gain:
            gain, best_a, best_b = real, a, b
        if differences[a] + differences[b] <= gain:
            break
        node = a if graph[0][a + 1] - graph[0][a] >= graph[0][b + 1] - graph[0][b] else b
        dequeue(queues[sides[node]], node)
        suspects[count] = node
        count += 1
    for i in range(count - 1, -1, -1):
        enqueue(queues[sides[suspects[i]]], int(suspects[i]), differences[suspects[i]])
    return gain, best_a, best_b, count


def offer_to(graph: tuple[np.ndarray, ...], node: int, partner: int, difference: float) -> float:
    """What a partner of that D offers a node. Their edge is found by bisection."""
    low, end = int(graph[0][node]), int(graph[0][node + 1])
    high = end
    while low < high:
        middle = (low + high) >> 1
        if int(graph[1][middle]) < partner:
            low = middle + 1
        else:
            high = middle
    if low < end and int(graph[1][low]) == partner:
        return difference - 2 * float(graph[2][low])
    return difference


def partner_of(
    graph: tuple[np.ndarray, ...],
    node: int,
    queue: tuple[np.ndarray, ...],
    searched: np.ndarray,
    stack: np.ndarray,
) -> int:
    """The queued node of best offer. Only those whose D could win are looked at, and counted."""
    length, keys, n = int(queue[0][0]), queue[1], len(searched)
    best, partner, depth = -np.inf, 0, 1
    stack[0] = 1
    while depth:
        depth -= 1
        place = int(stack[depth])
        if place <= length and keys[place] > best:
            other = node_at(queue, place)
            while other < n and keys[place] > best:
                offer = offer_to(graph, node, other, keys[place])
                if offer > best:
                    best, partner = offer, other
                searched[node] += 1
                other = node_under(queue, other)
            stack[depth], stack[depth + 1] = 2 * place + 1, 2 * place
            depth += 2
    return partner


def requeue(
    sides: np.ndarray,
    differences: np.ndarray,
    queues: list[tuple[np.ndarray, ...]],
    touched: np.ndarray,
    before: np.ndarray,
    count: int,
    risen: np.ndarray,
) -> None:
    """Put the touched nodes back, and add each side's greatest rise in D to `risen`."""
    first_rise, second_rise = 0.0, 0.0
    for i in range(count):
        node = int(touched[i])
        side, rise = int(sides[node]), differences[node] - before[i]
        enqueue(queues[side], node, differences[node])
        first_rise, second_rise = max(first_rise, rise * (1 - side)), max(second_rise, rise * side)
    risen[0] += first_rise
    risen[1] += second_rise


def offers_to(
    graph: tuple[np.ndarray, ...],
    sides: np.ndarray,
    differences: np.ndarray,
    queue: tuple[np.ndarray, ...],
    hub: int,
) -> tuple[np.ndarray, ...]:
    """The unlocked nodes across from a hub, in a new queue by their offers to it."""
    offers = new_queue(new_links(len(sides)))
    for node in range(len(sides)):
        if sides[node] != sides[hub] and is_queued(queue, node):
            enqueue(offers, node, offer_to(graph, hub, node, differences[node]))
    return offers


def renew_offers(
    graph: tuple[np.ndarray, ...],
    differences: np.ndarray,
    hub: int,
    offers: tuple[np.ndarray, ...],
    a: int,
    b: int,
    touched: np.ndarray,
    count: int,
) -> None:
    """Bring the offers to a hub up to date after a and b have been swapped."""
    dequeue(offers, a if is_queued(offers, a) else b)
    for i in range(count):
        node = int(touched[i])
        if is_queued(offers, node):
            dequeue(offers, node)
            enqueue(offers, node, offer_to(graph, hub, node, differences[node]))
