"""Random numbers that are the same on every platform: Marsaglia's xorshift, in 64 bits."""

import numpy as np


def scrambled(value: int) -> np.uint64:
    """32 bits, each of which depends on all of the value's: MurmurHash3's last step."""
    low_half = np.uint64(65535) * np.uint64(65537)
    x = np.uint64(value) + np.uint64(1)
    x = (x ^ (x >> np.uint64(16))) * (np.uint64(1123411253) * np.uint64(2) + np.uint64(1))
    x &= low_half
    x = (x ^ (x >> np.uint64(13))) * (np.uint64(1633244954) * np.uint64(2) + np.uint64(1))
    x &= low_half
    return np.uint64(x ^ (x >> np.uint64(16)))


def next_random(state: np.ndarray) -> np.uint64:
    """32 random bits."""
    x = np.uint64(state[0])
    x ^= x << np.uint64(13)
    x ^= x >> np.uint64(7)
    x ^= x << np.uint64(17)
    state[0] = x
    return np.uint64(x >> np.uint64(32))


def new_state(seed: int, stream: int) -> np.ndarray:
    """A generator for one of a seed's independent streams. Both numbers are below 2³¹."""
    state = np.empty(1, np.uint64)
    state[0] = scrambled(seed) << np.uint64(32) | scrambled(stream)
    for _ in range(4):
        next_random(state)
    return state


def below(state: np.ndarray, n: int) -> int:
    """A whole number from 0 to n − 1."""
    return int(next_random(state) * np.uint64(n) >> np.uint64(32))


def uniform(state: np.ndarray) -> float:
    """A number from 0 up to 1."""
    return float(next_random(state)) / 4294967296.0


def shuffled(n: int, state: np.ndarray) -> np.ndarray:
    """The numbers below n in random order."""
    order = np.empty(n, np.uint32)
    for i in range(n):
        j = below(state, i + 1)
        order[i] = order[j]
        order[j] = i
    return order
