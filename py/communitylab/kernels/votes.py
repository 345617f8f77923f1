"""The partition that runs agree on: the highest sum of D − τ over pairs inside communities.

D, the share of runs that put two nodes together, is never listed. A *cell* is one community of
one run, and `cells[v]` are node v's, one for each run. Once `counts` holds how many members of a
community are in each cell, the sum of a node's counts is its sum of D over those members, times
the number of runs. On that scale τ is `needed`.

Nodes that no run separated act as one, whose size is their number.
"""

import numpy as np

from .graphs import aggregate, by_group, connected_pieces, identity, number_by_size, renumber
from .overlaps import inseparable

MOST_SWEEPS = 30


def tally(counts: np.ndarray, cells: np.ndarray, runs: int, v: int, amount: float) -> None:
    """Add a node to the counts, or with a negative amount take it out."""
    for i in range(v * runs, (v + 1) * runs):
        counts[cells[i]] += amount


def votes(counts: np.ndarray, cells: np.ndarray, runs: int, v: int) -> float:
    """How often the runs put a node with each of the counted ones, added up."""
    total = 0.0
    for i in range(v * runs, (v + 1) * runs):
        total += counts[cells[i]]
    return total


def settle(
    starts: np.ndarray,
    neighbours: np.ndarray,
    sizes: np.ndarray,
    cells: np.ndarray,
    runs: int,
    counts: np.ndarray,
    needed: float,
    labels: np.ndarray,
    scores: np.ndarray,
    growing: bool,
) -> int:
    """Let each community take the neighbours that score more in it, and shed members below 0.

    A node's score is its sum of D − τ over the other members. Gives the number of moves.
    """
    n, moves = len(sizes), 0
    first, members = by_group(labels, n)
    # A label is vacant as soon as it empties, so there is always one for a node that is shed.
    population = np.zeros(n, np.uint32)
    for v in range(n):
        population[labels[v]] += 1
    vacant = [c for c in range(n) if population[c] == 0]
    crowd, asked_by = np.empty(n, np.uint32), np.zeros(n, np.uint32)
    for c in range(n):
        count, total = 0, 0.0
        for i in range(first[c], first[c + 1]):
            if labels[members[i]] == c:
                crowd[count] = members[i]
                count += 1
                total += sizes[members[i]]
                tally(counts, cells, runs, int(members[i]), sizes[members[i]])
        at = 0
        while growing and at < count:
            for arc in range(starts[crowd[at]], starts[crowd[at] + 1]):
                u = int(neighbours[arc])
                if labels[u] == c or asked_by[u] == c + 1:
                    continue
                asked_by[u] = c + 1
                if scores[u] >= (runs - needed) * total:
                    continue
                if votes(counts, cells, runs, u) - needed * total > scores[u] * (1 + 1e-12):
                    population[labels[u]] -= 1
                    if population[labels[u]] == 0:
                        vacant.append(int(labels[u]))
                    labels[u], crowd[count] = c, u
                    population[c] += 1
                    count += 1
                    moves += 1
                    total += sizes[u]
                    tally(counts, cells, runs, u, sizes[u])
            at += 1
        shedding = True
        while shedding:
            kept = 0
            for i in range(count):
                v = int(crowd[i])
                others = votes(counts, cells, runs, v) - runs * sizes[v]
                scores[v] = others - needed * (total - sizes[v])
                if scores[v] < 0:
                    labels[v], scores[v] = vacant.pop(), 0.0
                    population[c] -= 1
                    population[labels[v]] = 1
                    total -= sizes[v]
                    tally(counts, cells, runs, v, -sizes[v])
                else:
                    crowd[kept] = v
                    kept += 1
            moves += count - kept
            shedding, count = kept < count, kept
        for i in range(count):
            tally(counts, cells, runs, int(crowd[i]), -sizes[crowd[i]])
    return moves


def cell_lists(
    first: np.ndarray,
    members: np.ndarray,
    count: int,
    sizes: np.ndarray,
    cells: np.ndarray,
    runs: int,
    counts: np.ndarray,
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """For each community, where its list begins, the cells that it meets, and its nodes in each."""
    begins = np.zeros(count + 1, np.uint32)
    listed, amounts = np.empty(len(cells) + 1, np.uint32), np.empty(len(cells), np.uint32)
    end = 0
    for c in range(count):
        for i in range(first[c], first[c + 1]):
            v = int(members[i])
            for j in range(v * runs, (v + 1) * runs):
                listed[end] = cells[j]
                end += int(counts[cells[j]] == 0)
                counts[cells[j]] += sizes[v]
        for j in range(begins[c], end):
            amounts[j] = int(counts[listed[j]])
            counts[listed[j]] = 0
        begins[c + 1] = end
    return begins, listed, amounts


def merge(
    starts: np.ndarray,
    neighbours: np.ndarray,
    sizes: np.ndarray,
    cells: np.ndarray,
    runs: int,
    counts: np.ndarray,
    needed: float,
    labels: np.ndarray,
    carefully: bool,
) -> int:
    """Join linked communities whose mean D reaches τ, and give the number of mergers.

    `carefully` refuses one after which any node's mean D with the other members is below τ.
    """
    n, count, mergers = len(sizes), renumber(labels), 0
    first, members = by_group(labels, count)
    begins, listed, amounts = cell_lists(first, members, count, sizes, cells, runs, counts)
    totals = np.zeros(count)
    for v in range(n):
        totals[labels[v]] += sizes[v]
    owner, asked_by, crowd = identity(count), np.zeros(count, np.uint32), np.empty(n, np.uint32)
    for c in range(count):
        if owner[c] != c:
            continue
        size, at = 0, 0
        for i in range(first[c], first[c + 1]):
            crowd[size] = members[i]
            size += 1
            tally(counts, cells, runs, int(members[i]), sizes[members[i]])
        while at < size:
            for arc in range(starts[crowd[at]], starts[crowd[at] + 1]):
                d = int(labels[neighbours[arc]])
                if d <= c or owner[d] != d or asked_by[d] == c + 1:
                    continue
                asked_by[d] = c + 1
                across = 0.0
                for j in range(begins[d], begins[d + 1]):
                    across += amounts[j] * counts[listed[j]]
                if across < needed * totals[c] * totals[d]:
                    continue
                joined, holds = size, True
                for i in range(first[d], first[d + 1]):
                    crowd[joined] = members[i]
                    joined += 1
                    tally(counts, cells, runs, int(members[i]), sizes[members[i]])
                for i in range(joined if carefully else 0):
                    others = votes(counts, cells, runs, int(crowd[i])) - runs
                    if others < needed * (totals[c] + totals[d] - 1):
                        holds = False
                        break
                if holds:
                    owner[d], size = c, joined
                    totals[c] += totals[d]
                    mergers += 1
                for i in range(size, joined):
                    tally(counts, cells, runs, int(crowd[i]), -sizes[crowd[i]])
            at += 1
        for i in range(size):
            tally(counts, cells, runs, int(crowd[i]), -sizes[crowd[i]])
    for v in range(n):
        labels[v] = owner[labels[v]]
    return mergers


def split(starts: np.ndarray, neighbours: np.ndarray, labels: np.ndarray) -> int:
    """Make each connected piece of a community one of its own, and give how many that adds."""
    before = renumber(labels)
    labels[:] = connected_pieces(starts, neighbours, labels)
    return renumber(labels) - before


def search(
    starts: np.ndarray,
    neighbours: np.ndarray,
    sizes: np.ndarray,
    cells: np.ndarray,
    runs: int,
    counts: np.ndarray,
    needed: float,
    most_rounds: int,
    best: np.ndarray,
) -> int:
    """From lone nodes, move and merge in rounds while the sum rises. Give the rounds that did."""
    n = len(sizes)
    labels, scores, highest = identity(n), np.zeros(n), 0.0
    for done in range(most_rounds + 1):
        for _ in range(MOST_SWEEPS):
            moves = settle(
                starts, neighbours, sizes, cells, runs, counts, needed, labels, scores, True
            )
            if moves <= n // 1000:
                break
        split(starts, neighbours, labels)
        merge(starts, neighbours, sizes, cells, runs, counts, needed, labels, False)
        settle(starts, neighbours, sizes, cells, runs, counts, needed, labels, scores, False)
        total = 0.0
        for v in range(n):
            total += sizes[v] * scores[v]
        if total <= highest * (1 + 1e-4):
            return done
        if done < most_rounds:
            best[:], highest = labels, total
    return most_rounds + 1


# pythran export agree(uint32[], uint32[], int32[], int, float, int, int32[], float64[])
def agree(
    node_starts: np.ndarray,
    node_neighbours: np.ndarray,
    run_labels: np.ndarray,
    runs: int,
    needed: float,
    most_rounds: int,
    result: np.ndarray,
    together: np.ndarray,
) -> int:
    """Fill in each node's community and its votes with the members, itself among them.

    Gives the number of rounds, which is above `most_rounds` if more would have helped.
    """
    n_nodes = len(result)
    groups = connected_pieces(node_starts, node_neighbours, inseparable(run_labels, runs, n_nodes))
    n = number_by_size(groups)  # so the largest groups are the first to grow
    ones = np.ones(len(node_neighbours), np.float32)
    starts, neighbours, _, sizes = aggregate(
        node_starts, node_neighbours, ones, np.ones(n_nodes), groups, n
    )
    cells, n_cells = np.empty(n * runs, np.uint32), 0
    for run in range(runs):
        offset = n_cells
        for v in range(n_nodes):
            cell = offset + int(run_labels[run * n_nodes + v])
            cells[int(groups[v]) * runs + run] = cell
            n_cells = max(n_cells, cell + 1)
    counts, labels, scores = np.zeros(n_cells), identity(n), np.zeros(n)
    rounds = search(starts, neighbours, sizes, cells, runs, counts, needed, most_rounds, labels)

    # The guarantees. The first loop only divides and the second only joins, so both end.
    changes = 1
    while changes:
        changes = split(starts, neighbours, labels)
        changes += settle(
            starts, neighbours, sizes, cells, runs, counts, needed, labels, scores, False
        )
    while merge(starts, neighbours, sizes, cells, runs, counts, needed, labels, True):
        pass

    final = np.empty(n_nodes, np.uint32)
    for v in range(n_nodes):
        final[v] = labels[groups[v]]
    number_by_size(final)
    first, members = by_group(labels, n)
    for c in range(n):
        for i in range(first[c], first[c + 1]):
            tally(counts, cells, runs, int(members[i]), sizes[members[i]])
        for i in range(first[c], first[c + 1]):
            scores[members[i]] = votes(counts, cells, runs, int(members[i]))
        for i in range(first[c], first[c + 1]):
            tally(counts, cells, runs, int(members[i]), -sizes[members[i]])
    for v in range(n_nodes):
        result[v], together[v] = final[v], scores[groups[v]]
    return rounds
