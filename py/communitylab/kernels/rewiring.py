"""Random networks with the degrees, and nearly the strengths, of a given one."""

import numpy as np

from .randomness import below, new_state, shuffled, uniform

SWAPS_PER_EDGE = 5
MOST_ROUNDS = 40
MOST_IN_CACHE = 250_000
COOLING_STAGES = 40
COOLING = 0.8


def slot_of(keys: np.ndarray, u: int, v: int) -> int:
    """Where a pair of nodes is in a hash table, or would go. The table's size is a power of 2."""
    low, high = np.int64(min(u, v)), np.int64(max(u, v))
    key, mask = (high << 32) + low, len(keys) - 1
    slot = int((low * 1540483477 + high * 461845907) >> 7 & mask)
    while keys[slot] != 0 and keys[slot] != key:
        slot = (slot + 1) & mask
    keys[slot] = key
    return slot


def swap_ends(tails: np.ndarray, heads: np.ndarray, state: np.ndarray) -> None:
    """Turn edges a–b and c–d into a–d and c–b many times, never making a loop or a repeat."""
    m, size, swaps = len(tails), 4, 0
    while size < 3 * m:
        size *= 2
    keys, present = np.zeros(size, np.int64), np.zeros(size, np.bool_)
    slots = np.empty(m, np.uint32)
    for _ in range(MOST_ROUNDS):
        if 2 * swaps >= SWAPS_PER_EDGE * m:
            break
        # A round adds at most m pairs to the table, and the next starts with an empty one.
        keys[:] = 0
        present[:] = False
        for e in range(m):
            slots[e] = slot_of(keys, int(tails[e]), int(heads[e]))
            present[slots[e]] = True
        order = shuffled(m, state)
        for i in range(m // 2):
            e, f = order[2 * i], order[2 * i + 1]
            a, b, c, d = int(tails[e]), int(heads[e]), int(tails[f]), int(heads[f])
            flip = below(state, 2) * (d - c)
            c, d = c + flip, d - flip
            if a == d or c == b:
                continue
            one, other = slot_of(keys, a, d), slot_of(keys, c, b)
            if present[one] or present[other]:
                continue
            present[slots[e]], present[slots[f]] = False, False
            present[one], present[other] = True, True
            heads[e], tails[f], heads[f] = d, c, b
            swaps += 1


def shift(errors: np.ndarray, scales: np.ndarray, u: int, v: int, w: float, sign: float) -> float:
    """Put a weight on an edge, or take it off. Give the change in the sum of squared errors.

    A node has two entries: one for its positive weights, and then one for its negative ones.
    """
    step, i, j = sign * abs(w), 2 * u + int(w < 0), 2 * v + int(w < 0)
    change = step * (scales[i] * (2 * errors[i] + step) + scales[j] * (2 * errors[j] + step))
    errors[i] += step
    errors[j] += step
    return float(change)


def exchange(
    errors: np.ndarray,
    scales: np.ndarray,
    tails: np.ndarray,
    heads: np.ndarray,
    weights: np.ndarray,
    e: int,
    f: int,
) -> float:
    """Let two edges trade weights, and give the change in the sum of squared errors."""
    a, b, c, d = int(tails[e]), int(heads[e]), int(tails[f]), int(heads[f])
    x, y = float(weights[e]), float(weights[f])
    weights[e], weights[f] = y, x
    change = shift(errors, scales, a, b, x, -1.0)
    change += shift(errors, scales, a, b, y, 1.0)
    change += shift(errors, scales, c, d, y, -1.0)
    return change + shift(errors, scales, c, d, x, 1.0)


# pythran export rewire(int32[], int32[], int, int)
def rewire(tails: np.ndarray, heads: np.ndarray, seed: int, number: int) -> None:
    """Rewire the edges in place, keeping every degree."""
    swap_ends(tails, heads, new_state(seed, number))


# pythran export deal_weights(int32[], int32[], float64[], float64[], int, int, int)
def deal_weights(
    tails: np.ndarray,
    heads: np.ndarray,
    weights: np.ndarray,
    strengths: np.ndarray,
    tries: int,
    seed: int,
    number: int,
) -> None:
    """Shuffle the weights, then trade them by simulated annealing to approach these strengths.

    `tries` is for each stage of cooling. With 0 the weights stay shuffled.
    """
    m, state = len(weights), new_state(seed, number)
    typical = 0.0
    for e in range(m):
        f = below(state, e + 1)
        weights[e], weights[f] = float(weights[f]), float(weights[e])
        typical += abs(weights[f]) / m
    errors, scales = np.empty(len(strengths)), np.empty(len(strengths))
    for i in range(len(strengths)):
        errors[i] = -strengths[i]
        scales[i] = 1 / (strengths[i] + typical)  # so that weak nodes matter too
    for e in range(m):
        shift(errors, scales, int(tails[e]), int(heads[e]), float(weights[e]), 1.0)
    heat, other = typical / 10, 0
    for _ in range(COOLING_STAGES):
        for i in range(tries):
            # Among many edges, partners come in stretches, which the cache can fetch ahead.
            one = i % m
            other = (other + 1) % m if m > MOST_IN_CACHE and i & 63 else below(state, m)
            # A threshold, in place of an exponential that platforms could round differently.
            if exchange(errors, scales, tails, heads, weights, one, other) > heat * uniform(state):
                exchange(errors, scales, tails, heads, weights, one, other)
        heat *= COOLING
