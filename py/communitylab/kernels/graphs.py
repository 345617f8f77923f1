"""Groups of nodes in a graph of compressed sparse rows, and the graph of those groups.

Node v's arcs are those from `starts[v]` up to `starts[v + 1]`. There are no self-loops.
"""

import numpy as np


def identity(n: int) -> np.ndarray:
    """Every node in a group of its own."""
    labels = np.empty(n, np.uint32)
    for v in range(n):
        labels[v] = v
    return labels


def renumber(labels: np.ndarray) -> int:
    """Number labels that are below their count from 0, as they first come. Give how many."""
    number = np.zeros(len(labels), np.uint32)
    count = 0
    for v in range(len(labels)):
        known = int(number[labels[v]])
        count += int(known == 0)
        new = known if known else count
        number[labels[v]] = new
        labels[v] = new - 1
    return count


def by_group(labels: np.ndarray, count: int) -> tuple[np.ndarray, np.ndarray]:
    """Where each group begins in a list of all nodes, group after group, and that list."""
    first = np.zeros(count + 2, np.uint32)
    for v in range(len(labels)):
        first[labels[v] + 2] += 1
    for c in range(count):
        first[c + 2] += first[c + 1]
    members = np.empty(len(labels), np.uint32)
    for v in range(len(labels)):
        members[first[labels[v] + 1]] = v
        first[labels[v] + 1] += 1
    return first, members


def number_by_size(labels: np.ndarray) -> int:
    """Number groups from 0 for the largest, and equal sizes by their first node. Give how many."""
    count = renumber(labels)
    sizes = np.zeros(count, np.uint32)
    for v in range(len(labels)):
        sizes[labels[v]] += 1
    largest = 0
    for c in range(count):
        largest = max(largest, int(sizes[c]))
    for c in range(count):
        sizes[c] = largest - sizes[c]
    order = by_group(sizes, largest)[1]
    ranks = np.empty(count, np.uint32)
    for rank in range(count):
        ranks[order[rank]] = rank
    for v in range(len(labels)):
        labels[v] = ranks[labels[v]]
    return count


def sum_by_group(values: np.ndarray, labels: np.ndarray, count: int) -> np.ndarray:
    """The sum of the nodes' values in each group."""
    sums = np.zeros(count, values.dtype)
    for v in range(len(values)):
        sums[labels[v]] += values[v]
    return sums


def connected_pieces(starts: np.ndarray, neighbours: np.ndarray, labels: np.ndarray) -> np.ndarray:
    """For each node, the first node that it is connected with inside its group."""
    n = len(labels)
    pieces = np.empty(n, np.uint32)
    unreached = labels.copy()  # a node's label until it is reached, and then n
    left = np.zeros(n, np.uint32)
    for v in range(n):
        left[labels[v]] += 1
    stack = np.empty(n + 1, np.uint32)
    for root in range(n):
        group = int(unreached[root])
        if group == n:
            continue
        unreached[root] = n
        stack[0] = root
        done, found = 0, 1
        # Most groups are connected, and all of one is found long before all its arcs are seen.
        while done < found and found < left[group]:
            v = stack[done]
            done += 1
            for arc in range(starts[v], starts[v + 1]):
                u = neighbours[arc]
                label = int(unreached[u])
                stack[found] = u
                found += int(label == group)
                unreached[u] = n if label == group else label
        left[group] -= found
        for i in range(found):
            pieces[stack[i]] = root
    return pieces


def aggregate(
    starts: np.ndarray,
    neighbours: np.ndarray,
    weights: np.ndarray,
    mass: np.ndarray,
    parts: np.ndarray,
    count: int,
) -> tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray]:
    """The starts, neighbours, weights and masses of the graph in which each part is one node."""
    first, members = by_group(parts, count)
    room = int(min(float(starts[len(parts)]), float(count) * count)) + 1
    new_starts = np.zeros(count + 1, np.uint32)
    new_neighbours = np.empty(room, np.uint32)
    new_weights = np.empty(room, weights.dtype)
    into, last_met_by = np.zeros(count, weights.dtype), np.zeros(count, np.uint32)
    is_dense = starts[len(parts)] > 2.0 * count * count
    end = 0
    for c in range(count):
        begin = end
        last_met_by[c] = c + 1
        for i in range(first[c], first[c + 1]):
            v = members[i]
            if is_dense:  # then looking through all parts is quicker than noting those met
                for arc in range(starts[v], starts[v + 1]):
                    into[parts[neighbours[arc]]] += weights[arc]
                continue
            for arc in range(starts[v], starts[v + 1]):
                d = parts[neighbours[arc]]
                is_new = last_met_by[d] != c + 1
                into[d] += weights[arc]
                last_met_by[d] = c + 1
                new_neighbours[end] = d
                end += int(is_new)
        into[c] = 0
        for other in range(count if is_dense else 0):
            new_neighbours[end] = other
            end += int(into[other] != 0)
        for arc in range(begin, end):
            new_weights[arc] = into[new_neighbours[arc]]
            into[new_neighbours[arc]] = 0
        new_starts[c + 1] = end
    return new_starts, new_neighbours, new_weights, sum_by_group(mass, parts, count)
