"""How far the communities of several runs overlap. Labels are runs × nodes, run after run."""

import numpy as np

from .graphs import by_group, renumber


# pythran export count_shared_pairs(int32[], int, float64[], int, int, float64[])
def count_shared_pairs(
    labels: np.ndarray, runs: int, sizes: np.ndarray, first_run: int, step: int, shared: np.ndarray
) -> None:
    """For runs r ≤ s, in `shared[r, s]`, the ordered pairs of nodes that both put together.

    A node may stand for several, as `sizes` says, and is paired with itself too. Only every
    `step`-th r is done, so that workers can share the rows.
    """
    n = len(sizes)
    overlap, in_order = np.zeros(n), np.empty(n, np.uint32)
    for r in range(first_run, runs, step):
        own = np.empty(n, np.uint32)
        count = 0
        for v in range(n):
            own[v] = labels[r * n + v]
            count = max(count, int(own[v]) + 1)
        first, members = by_group(own, count)
        ordered_sizes = np.empty(n)
        for i in range(n):
            ordered_sizes[i] = sizes[members[i]]
        for s in range(r, runs):
            pairs = 0.0
            for c in range(count):
                for i in range(first[c], first[c + 1]):
                    other = labels[s * n + members[i]]
                    in_order[i] = other
                    before = overlap[other]
                    overlap[other] = before + ordered_sizes[i]
                    pairs += ordered_sizes[i] * (2 * before + ordered_sizes[i])
                for i in range(first[c], first[c + 1]):
                    overlap[in_order[i]] = 0
            shared[r * runs + s] = pairs


def inseparable(labels: np.ndarray, runs: int, n: int) -> np.ndarray:
    """The same number for the nodes that no run separates."""
    group_of, count = np.zeros(n, np.uint32), min(n, 1)
    for run in range(runs):
        first, members = by_group(group_of, count)
        # A community has a number within the present group if that is above all earlier groups'.
        number, numbered = np.zeros(n, np.uint32), 0
        for c in range(count):
            earlier = numbered
            for i in range(first[c], first[c + 1]):
                community = labels[run * n + members[i]]
                if number[community] <= earlier:
                    numbered += 1
                    number[community] = numbered
                group_of[members[i]] = number[community] - 1
        count = numbered
    return group_of


# pythran export find_inseparable(int32[], int, int32[], int32[])
def find_inseparable(labels: np.ndarray, runs: int, groups: np.ndarray, firsts: np.ndarray) -> int:
    """Fill in each node's group of `inseparable` ones and each group's first. Give their count."""
    n = len(groups)
    group_of = inseparable(labels, runs, n)
    count = renumber(group_of)
    for i in range(n):
        groups[i] = group_of[i]
        firsts[group_of[n - 1 - i]] = n - 1 - i
    return count
