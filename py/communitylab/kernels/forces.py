"""The forces of the layout. Every step takes time in proportion to the bodies and springs."""

import math

import numpy as np

_ORIGIN_PULL = 0.3
_FLATTENING = 0.12  # pulls harder along y, since figures are wider than they are tall
_MOMENTUM = 0.75
_MOST_PAIRWISE = 128
_BODIES_PER_CELL = 2
_MOST_CONTACTS = 24  # of a disc with one cell, so that a heap cannot cost its size squared


def _by_cell(cells: np.ndarray, count: int) -> tuple[np.ndarray, np.ndarray]:
    """The bodies in the order of their cells, and where each of `count` cells begins."""
    starts = np.zeros(count + 2, np.int32)
    for cell in cells:
        starts[cell + 2] += 1
    for cell in range(count):
        starts[cell + 2] += starts[cell + 1]
    order = np.empty(len(cells), np.int32)
    for body in range(len(cells)):
        order[starts[cells[body] + 1]] = body
        starts[cells[body] + 1] += 1
    return order, starts


def _bounds(values: np.ndarray) -> tuple[float, float]:
    low, high = values[0], values[0]
    for value in values:
        low, high = min(low, value), max(high, value)
    return low, high - low


def _coarser(cells: np.ndarray, side: int) -> np.ndarray:
    """A grid of half the side. A cell is three numbers: its mass, and the moments in x and y."""
    half = side // 2
    merged = np.zeros(3 * half * half)
    for row in range(side):
        for column in range(side):
            source, target = 3 * (row * side + column), 3 * (row // 2 * half + column // 2)
            for part in range(3):
                merged[target + part] += cells[source + part]
    return merged


def _far_field(cells: np.ndarray, above: np.ndarray, side: int, width: float) -> np.ndarray:
    """For each cell, the field of all that do not touch it, given that of the coarser grid.

    As a complex number the field's conjugate is Σ mass / (z − w). About a cell's middle that is
    a + b·δ + c·δ², and a cell is the six parts of a, b and c.
    """
    field = np.zeros(6 * side * side)
    for row in range(side):
        for column in range(side):
            if cells[3 * (row * side + column)] == 0:
                continue
            at = 6 * (row // 2 * (side // 2) + column // 2)
            dx, dy = (column % 2 - 0.5) * width, (row % 2 - 0.5) * width
            cx, cy = above[at + 4], above[at + 5]
            sx, sy = above[at + 2] + cx * dx - cy * dy, above[at + 3] + cx * dy + cy * dx
            ax, ay = above[at] + sx * dx - sy * dy, above[at + 1] + sx * dy + sy * dx
            bx, by = 2 * sx - above[at + 2], 2 * sy - above[at + 3]
            x, y = (column + 0.5) * width, (row + 0.5) * width
            top, left = row // 2 * 2, column // 2 * 2
            for r in range(max(top - 2, 0), min(top + 4, side)):
                for c in range(max(left - 2, 0), min(left + 4, side)):
                    other = 3 * (r * side + c)
                    mass = cells[other]
                    if mass == 0 or (abs(r - row) < 2 and abs(c - column) < 2):
                        continue
                    dx, dy = x * mass - cells[other + 1], y * mass - cells[other + 2]
                    inverse = mass / (dx * dx + dy * dy)
                    ux, uy = dx * inverse, -dy * inverse
                    vx, vy = mass * (ux * ux - uy * uy), mass * 2 * ux * uy
                    ax, ay = ax + mass * ux, ay + mass * uy
                    bx, by = bx - vx, by - vy
                    cx, cy = cx + vx * ux - vy * uy, cy + vx * uy + vy * ux
            at = 6 * (row * side + column)
            field[at], field[at + 1], field[at + 2] = ax, ay, bx
            field[at + 3], field[at + 4], field[at + 5] = by, cx, cy
    return field


# pythran export repel(float64[], float64[], float64[], float64[], float64[])
def repel(x: np.ndarray, y: np.ndarray, masses: np.ndarray, fx: np.ndarray, fy: np.ndarray) -> None:
    """Set each body's force to the sum of mass / (π · distance) from all others.

    Near bodies push one by one, and far ones through a pyramid of grids, as in Greengard and
    Rokhlin's fast multipole method with the first terms only.
    """
    n, side = len(x), 1
    while n > _MOST_PAIRWISE and side * side * _BODIES_PER_CELL < n:
        side *= 2
    left, across = _bounds(x)
    bottom, up = _bounds(y)
    width = (max(across, up) + 1e-6) * 1.0001 / side
    homes, cells = np.empty(n, np.int32), np.zeros(3 * side * side)
    for i in range(n):
        home = int((y[i] - bottom) / width) * side + int((x[i] - left) / width)
        homes[i] = home
        cells[3 * home] += masses[i]
        cells[3 * home + 1] += masses[i] * (x[i] - left)
        cells[3 * home + 2] += masses[i] * (y[i] - bottom)
    pyramid = [cells]
    while side >> len(pyramid) > 1:
        pyramid.append(_coarser(pyramid[len(pyramid) - 1], side >> len(pyramid) - 1))
    field = np.zeros(6)
    for level in range(len(pyramid) - 1, -1, -1):
        field = _far_field(pyramid[level], field, side >> level, width * (1 << level))

    order, starts = _by_cell(homes, side * side)
    packed = np.empty(3 * n)
    for place in range(n):
        i = order[place]
        packed[3 * place], packed[3 * place + 1], packed[3 * place + 2] = x[i], y[i], masses[i]
    for i in order:
        row, column, at = int(homes[i]) // side, int(homes[i]) % side, 6 * homes[i]
        px, py, own = x[i], y[i], masses[i]
        dx, dy = px - left - (column + 0.5) * width, py - bottom - (row + 0.5) * width
        sx = field[at + 2] + field[at + 4] * dx - field[at + 5] * dy
        sy = field[at + 3] + field[at + 4] * dy + field[at + 5] * dx
        ax, ay = field[at] + sx * dx - sy * dy, -(field[at + 1] + sx * dy + sy * dx)
        for r in range(max(row - 1, 0), min(row + 2, side)):
            j = int(starts[r * side + max(column - 1, 0)])
            end = int(starts[r * side + min(column + 2, side)])
            skip = 1 + (end - j - 1) // _MOST_PAIRWISE  # a sample stands for a heap
            while j < end:
                dx, dy, mass = px - packed[3 * j], py - packed[3 * j + 1], packed[3 * j + 2]
                push = skip * mass / (dx * dx + dy * dy + 0.02 * (own + mass))
                ax, ay = ax + dx * push, ay + dy * push
                j += skip
        fx[i], fy[i] = ax / math.pi, ay / math.pi


def _pull_to_centres(
    values: np.ndarray, masses: np.ndarray, groups: np.ndarray, pull: float, forces: np.ndarray
) -> None:
    """Along one axis. `groups` has a row for each partition, and they share the pull."""
    n = len(values)
    rows = len(groups) // n
    for row in range(rows):
        moments, totals = np.zeros(n), np.zeros(n)
        for i in range(n):
            moments[groups[row * n + i]] += masses[i] * values[i]
            totals[groups[row * n + i]] += masses[i]
        for i in range(n):
            group = groups[row * n + i]
            forces[i] += pull / rows * (moments[group] / totals[group] - values[i])


# pythran export settle(float64[], float64[], float64[], int32[], float, int32[], int32[], float64[], float64[])  # noqa: E501
def settle(
    x: np.ndarray,
    y: np.ndarray,
    masses: np.ndarray,
    groups: np.ndarray,
    group_pull: float,
    tails: np.ndarray,
    heads: np.ndarray,
    springs: np.ndarray,
    limits: np.ndarray,
) -> None:
    """Let the forces act for one step for each of `limits`, the furthest that a body may move."""
    n = len(x)
    stiffness = np.zeros(n)
    for e in range(len(springs)):
        stiffness[tails[e]] += springs[e]
        stiffness[heads[e]] += springs[e]
    vx, vy, fx, fy = np.zeros(n), np.zeros(n), np.zeros(n), np.zeros(n)
    for limit in limits:
        repel(x, y, masses, fx, fy)
        _pull_to_centres(x, masses, groups, group_pull, fx)
        _pull_to_centres(y, masses, groups, group_pull, fy)
        for i in range(n):
            fx[i] = masses[i] * (fx[i] - _ORIGIN_PULL * (1 - _FLATTENING) * x[i])
            fy[i] = masses[i] * (fy[i] - _ORIGIN_PULL * (1 + _FLATTENING) * y[i])
        for e in range(len(springs)):
            a, b = tails[e], heads[e]
            dx, dy = springs[e] * (x[b] - x[a]), springs[e] * (y[b] - y[a])
            fx[a] += dx
            fy[a] += dy
            fx[b] -= dx
            fy[b] -= dy
        for i in range(n):
            inertia = 2 * masses[i] + stiffness[i]
            dx, dy = _MOMENTUM * vx[i] + fx[i] / inertia, _MOMENTUM * vy[i] + fy[i] / inertia
            share = limit / max(math.sqrt(dx * dx + dy * dy), limit)
            vx[i], vy[i] = share * dx, share * dy
            x[i] += vx[i]
            y[i] += vy[i]


def _near_pairs(x: np.ndarray, y: np.ndarray, radii: np.ndarray, margin: float) -> list[int]:
    """The discs that would overlap if `margin` times as large, as larger, smaller, larger, …"""
    n, area = len(x), 0.0
    for radius in radii:
        area += radius * radius
    left, across = _bounds(x)
    bottom, up = _bounds(y)
    width = max(2 * margin * math.sqrt(area / n), max(across, up) / math.sqrt(16.0 * n))
    columns, rows = int(across / width) + 1, int(up / width) + 1
    homes = np.empty(n, np.int32)
    for i in range(n):
        homes[i] = int((y[i] - bottom) / width) * columns + int((x[i] - left) / width)
    order, starts = _by_cell(homes, columns * rows)
    pairs = [0] * 0
    for i in order:
        reach, u, v = 2 * margin * radii[i] / width, (x[i] - left) / width, (y[i] - bottom) / width
        for row in range(max(int(v - reach), 0), min(int(v + reach) + 1, rows)):
            for column in range(max(int(u - reach), 0), min(int(u + reach) + 1, columns)):
                first, end = starts[row * columns + column], starts[row * columns + column + 1]
                for step in range(min(int(end - first), _MOST_CONTACTS)):
                    j = order[first + (i + step) % (end - first)]
                    dx, dy, near = x[i] - x[j], y[i] - y[j], margin * (radii[i] + radii[j])
                    is_smaller = radii[j] < radii[i] or (radii[j] == radii[i] and j < i)
                    if is_smaller and dx * dx + dy * dy < near * near:
                        pairs.append(int(i))
                        pairs.append(int(j))
    return pairs


# pythran export separate(float64[], float64[], float64[], int)
def separate(x: np.ndarray, y: np.ndarray, radii: np.ndarray, rounds: int) -> None:
    """Push overlapping discs apart. The smaller of two gives way more."""
    for _ in range(rounds):
        pairs = _near_pairs(x, y, radii, 1.4)
        for _sweep in range(8):
            for pair in range(len(pairs) // 2):
                i, j = pairs[2 * pair], pairs[2 * pair + 1]
                dx, dy, wanted = x[i] - x[j] + 1e-9, y[i] - y[j], radii[i] + radii[j]
                if dx * dx + dy * dy >= wanted * wanted:
                    continue
                push = 0.8 * (wanted / max(math.sqrt(dx * dx + dy * dy), 1e-9) - 1)
                yielding = radii[j] * radii[j] / (radii[i] * radii[i] + radii[j] * radii[j])
                x[i] += dx * push * yielding
                y[i] += dy * push * yielding
                x[j] -= dx * push * (1 - yielding)
                y[j] -= dy * push * (1 - yielding)


# pythran export clear_edges(float64[], float64[], float64[], int32[], int32[])
def clear_edges(
    x: np.ndarray, y: np.ndarray, radii: np.ndarray, tails: np.ndarray, heads: np.ndarray
) -> None:
    """Push discs off the edges that pass behind them. It tries every disc with every edge."""
    for step in range(30):
        strength = 0.6 - step / 58
        for e in range(len(tails)):
            a, b = tails[e], heads[e]
            for i in range(len(x)):
                dx, dy = x[b] - x[a], y[b] - y[a]
                length = max(math.sqrt(dx * dx + dy * dy), 1e-9)
                along = ((x[i] - x[a]) * dx + (y[i] - y[a]) * dy) / (length * length)
                aside = ((y[i] - y[a]) * dx - (x[i] - x[a]) * dy) / length
                if (i - a) * (i - b) == 0 or along <= 0 or along >= 1 or abs(aside) >= radii[i]:
                    continue
                push = strength * ((radii[i] if aside > 0 else -radii[i]) - aside) / length
                x[i] -= push * dy
                y[i] += push * dx
                x[a] += push * dy * (1 - along)
                y[a] -= push * dx * (1 - along)
                x[b] += push * dy * along
                y[b] -= push * dx * along
        separate(x, y, radii, 1)


# pythran export rank_edges(int32[], int32[], int, uint16[])
def rank_edges(tails: np.ndarray, heads: np.ndarray, n: int, ranks: np.ndarray) -> None:
    """For each edge, how many earlier ones meet at whichever of its ends has had fewer."""
    seen = np.zeros(n, np.int32)
    for e in range(len(tails)):
        ranks[e] = min(int(min(seen[tails[e]], seen[heads[e]])), 65535)
        seen[tails[e]] += 1
        seen[heads[e]] += 1
