"""Where the nodes go: communities together, and small components on shelves below the rest.

Lengths are in layout units, in which a community has about one node per unit of area.
"""

from __future__ import annotations

import math
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from ...core.network import Floats, Ints, Network, connected_labels, sum_by
from .forces import Bodies, Points, centres, clear_edges, separate, settle, turn_groups
from .names import make_room, name_widths, shown
from .page import Discs

Edges: TypeAlias = tuple[Ints, Ints, Floats]
"""One end, the other end and the weight of each edge."""

NAME_ALL_UP_TO = 120
_RADIUS_BY_LOG_N = (0.8, 1.5, 2, 2.3, 4), (0.19, 0.26, 0.26, 0.23, 0.32)
_INSIDE_SPRING = 0.9
_BETWEEN_SPRING = 0.3
_MOST_BETWEEN_PULL = 0.06  # per node; more would push communities into each other


def has_names_beside(network: Network) -> bool:
    """Whether the network is small enough to name every node, with names too long to go inside."""
    longest = 2 if len(network) > 20 else 3
    return len(network) <= NAME_ALL_UP_TO and any(len(shown(v)) > longest for v in network.nodes)


def node_discs(network: Network, points: Points) -> Discs:
    """The nodes, with room for their names if all are to be named."""
    if not has_names_beside(network):
        return Discs(points, node_radii(network))
    return Discs(points, node_radii(network), name_widths([shown(v) for v in network.nodes]))


def node_radii(network: Network) -> Floats:
    """Radii that grow with degree, or with weight where most pairs of nodes are linked."""
    n = len(network)
    degrees = np.diff(network.starts).astype(float)
    if degrees.mean() > n / 2:
        degrees = network.strengths - 2 * network.loops
    relative = np.sqrt(degrees / (degrees[~network.in_small_component].mean() or 1))
    typical = 0.19 if has_names_beside(network) else np.interp(np.log10(n), *_RADIUS_BY_LOG_N)
    radii: Floats = typical * np.minimum(0.45 + 0.55 * relative, max(2, 0.7 * n**0.25))
    radii[network.in_small_component] *= _shelf_scale(network)
    return radii


def _shelf_scale(network: Network) -> float:
    """How much small components shrink, so that a crowd of them leaves the page to the rest."""
    small = int(network.in_small_component.sum())
    if len(network) <= NAME_ALL_UP_TO or not small:
        return 1
    return min(1, math.sqrt(0.35 * (len(network) - small) / small))


def strongest_edges(network: Network, most: int) -> Edges:
    """At most `most` edges, chosen without regard to communities.

    Every node's heaviest edge comes first, then every node's second, and so on, so that weakly
    linked nodes keep their edges too. Equal weights are taken in a fixed, shuffled order.
    """
    tails, heads, weights = network.edges
    m = len(weights)
    if m <= most:
        return network.edges
    shuffled = np.random.default_rng(0).permutation(m)
    heaviest = shuffled[np.argsort(-weights[shuffled], kind="stable")]
    ends = np.column_stack([tails[heaviest], heads[heaviest]]).ravel()
    by_node = np.argsort(ends.astype(np.min_scalar_type(len(network))), kind="stable")
    ranks = np.empty(2 * m, dtype=np.intp)
    ranks[by_node] = np.arange(2 * m) - network.starts[network.sources]
    best_rank = np.minimum(ranks[::2], ranks[1::2])
    kept = np.sort(heaviest[np.argsort(best_rank, kind="stable")[:most]])
    return tails[kept], heads[kept], weights[kept]


def lay_out(network: Network, labels: Ints, seed: int) -> Points:
    """A position for every node."""
    rng = np.random.default_rng(seed)
    radii, small = node_radii(network), network.in_small_component
    edges = strongest_edges(network, min(8 * len(network), 60_000))

    def arrange(members: NDArray[np.bool_], groups: Ints) -> Points:
        bodies = _bodies(members, groups, radii, *edges)
        points = _coarse_to_fine(bodies, rng)
        padded = radii[members] + (0.12 if len(network) < 1000 else 0.07)
        points = separate(points, padded, rounds=3 if len(bodies) > 5000 else 6)
        if len(bodies) <= 70 and len(bodies.tails) <= 3 * len(bodies):
            return clear_edges(points, padded, bodies.tails, bodies.heads)
        return points

    points = np.zeros(len(network), dtype=complex)
    points[~small] = main = arrange(~small, labels)
    if small.any():
        pieces = arrange(small, network.components)
        points[small] = _shelve(
            pieces, network.components[small], below=main, scale=_shelf_scale(network)
        )
    if has_names_beside(network):
        return make_room(points, radii, [shown(node) for node in network.nodes])
    return points


def _bodies(
    members: NDArray[np.bool_],
    groups: Ints,
    radii: Floats,
    tails: Ints,
    heads: Ints,
    weights: Floats,
) -> Bodies:
    """Whole components as bodies, with springs that are weak between groups."""
    n = int(members.sum())
    own = members[tails]
    position = np.cumsum(members) - 1
    tails, heads, weights = position[tails[own]], position[heads[own]], np.sqrt(weights[own])
    groups = np.unique(groups[members], return_inverse=True)[1]
    # Measured against the weaker end, so that leaves stay by their hub and cores do not collapse.
    strengths = sum_by(tails, weights, n) + sum_by(heads, weights, n)
    springs = weights / np.minimum(strengths[tails], strengths[heads])
    between = groups[tails] != groups[heads]
    pull = _BETWEEN_SPRING * springs[between].sum() / n
    weakening = _BETWEEN_SPRING * _MOST_BETWEEN_PULL / max(pull, _MOST_BETWEEN_PULL)
    springs *= np.where(between, weakening, _INSIDE_SPRING)
    # A hub with many edges to other groups would be dragged out of its own.
    outward = sum_by(tails, springs * between, n) + sum_by(heads, springs * between, n)
    relief = _MOST_BETWEEN_PULL * 3 / np.maximum(outward, _MOST_BETWEEN_PULL * 3)
    springs[between] *= np.minimum(relief[tails], relief[heads])[between]
    areas = radii[members] ** 2
    return Bodies(0.45 + 0.55 * areas / areas.mean(), groups, tails, heads, springs)


def _coarse_to_fine(bodies: Bodies, rng: np.random.Generator) -> Points:
    """Settle a coarser copy first, and start from that. It untangles what small steps cannot."""
    n = len(bodies)
    jitter = np.sqrt(bodies.masses) * (rng.normal(size=n) + 1j * rng.normal(size=n))
    clumps = _clumps(bodies, rng)
    if n <= 4 or clumps.max() + 1 > 0.9 * n:
        start = jitter * np.sqrt(n) / 2
    else:
        coarse = _coarse_to_fine(_merge(bodies, clumps), rng)
        start = turn_groups(bodies, coarse[clumps]) + jitter / 3
    steps = int(np.interp(np.log10(n), [2, 3, 4], [150, 70, 45]))
    return settle(bodies, start, steps=steps, stride=2 * np.sqrt(bodies.masses.mean()))


def _clumps(bodies: Bodies, rng: np.random.Generator) -> Ints:
    """Join each body to its closest neighbour: within its group, until groups are single bodies."""
    n, groups = len(bodies), bodies.groups
    groups_are_whole = groups.max() + 1 == n
    usable = groups_are_whole | (groups[bodies.tails] == groups[bodies.heads])
    tails, heads = bodies.tails[usable], bodies.heads[usable]
    closeness = bodies.springs[usable] / (bodies.masses[tails] * bodies.masses[heads])
    closeness *= rng.uniform(1, 1.3, len(closeness))
    closest = np.zeros(n)
    np.maximum.at(closest, tails, closeness)
    np.maximum.at(closest, heads, closeness)
    joined = (closeness == closest[tails]) | (closeness == closest[heads])
    clumps = np.unique(connected_labels(n, tails[joined], heads[joined]), return_inverse=True)[1]
    return groups if clumps.max() + 1 > 0.9 * n else clumps


def _merge(bodies: Bodies, clumps: Ints) -> Bodies:
    n = int(clumps.max()) + 1
    merged = Network.from_edges(
        range(n), clumps[bodies.tails], clumps[bodies.heads], bodies.springs
    )
    groups = np.empty(n, dtype=np.intp)
    groups[clumps] = bodies.groups
    groups = np.unique(groups, return_inverse=True)[1]
    tails, heads, springs = merged.edges
    # Stiffer springs keep a coarse copy of a mesh from folding up to fit its disc.
    springs = springs * np.where(groups[tails] == groups[heads], (len(bodies) / n) ** 0.8, 1)
    return Bodies(sum_by(clumps, bodies.masses, n), groups, tails, heads, springs)


def _shelve(points: Points, components: Ints, *, below: Points, scale: float) -> Points:
    """Lay components flat, and set them in centred rows, largest first."""
    _, components, sizes = np.unique(components, return_inverse=True, return_counts=True)
    points = points - centres(components, points, np.ones(len(points)))[components]
    long_axis = np.angle(centres(components, points**2, np.ones(len(points)))) / 2
    points *= scale * np.exp(-1j * long_axis)[components]
    coordinates = np.column_stack([points.real, points.imag])
    low, high = np.zeros((2, len(sizes), 2))
    np.minimum.at(low, components, coordinates)
    np.maximum.at(high, components, coordinates)
    boxes = high - low + 1.3 * scale
    width = max(np.ptp(below.real), 1.6 * np.sqrt(boxes.prod(axis=1).sum()))

    rows: list[list[int]] = [[]]
    used = 0.0
    for component in np.argsort(-sizes, kind="stable").tolist():
        if rows[-1] and used + boxes[component, 0] > width:
            rows.append([])
            used = 0.0
        rows[-1].append(component)
        used += boxes[component, 0]

    places = np.zeros(len(sizes), dtype=complex)
    middle, top = (below.real.min() + below.real.max()) / 2, below.imag.min() - 1 - 0.03 * width
    for row in rows:
        widths, height = boxes[row, 0], boxes[row, 1].max()
        x = middle - widths.sum() / 2 + np.cumsum(widths) - widths / 2
        places[row] = x + 1j * (top - height / 2)
        top -= height
    shelved: Points = points + (places - (low + high) @ np.array([0.5, 0.5j]))[components]
    return shelved


def to_layout_units(points: Points) -> Points:
    """Positions from elsewhere, scaled to spread about as far as a layout of so many nodes."""
    spread = np.std(points) / np.sqrt(len(points))
    return points if 0.35 < spread < 2 or spread == 0 else points * (0.7 / spread)
