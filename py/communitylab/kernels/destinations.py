"""Which of the final communities each run put a node with."""

import numpy as np


# pythran export destinations(int32[], int32[], int32[], int32[])
def destinations(runs: np.ndarray, final: np.ndarray, order: np.ndarray, out: np.ndarray) -> None:
    """For each run and node, the final community that has most members in the node's group.

    A tie goes to the node's own. A group without a member of any community gives −1.

    Args:
        runs: A row of labels for each run, all below the number of nodes.
        final: Each node's community, or −1 for none.
        order: The nodes, sorted by `final`.
    """
    n = len(final)
    for run in range(len(runs) // n):
        best, most, own = np.empty(n, np.int32), np.zeros(n, np.int32), np.zeros(n, np.int32)
        counts, first = np.zeros(n, np.int32), 0
        while first < n:
            community, end = final[order[first]], first
            while end < n and final[order[end]] == community:
                counts[runs[run * n + order[end]]] += 1 if community >= 0 else 0
                end += 1
            for place in range(first, end):
                own[order[place]] = counts[runs[run * n + order[place]]]
            for place in range(first, end):
                group = runs[run * n + order[place]]
                if counts[group] > most[group]:
                    best[group], most[group] = community, counts[group]
                counts[group] = 0
            first = end
        for node in range(n):
            group = runs[run * n + node]
            out[run * n + node] = final[node] if own[node] == most[group] else best[group]
