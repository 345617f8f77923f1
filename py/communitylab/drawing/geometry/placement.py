"""Where the nodes go: communities together, and small components on shelves below the rest.

Lengths are in layout units, in which a community has about one node per unit of area.
"""

from __future__ import annotations

import math

import numpy as np
from numpy.typing import NDArray

from ...core.network import Floats, Ints, Network, connected_labels, sum_by
from .edges import strongest_edges
from .forces import (
    Bodies,
    Points,
    centres,
    clear_edges,
    kept_together,
    renumbered,
    separate,
    settle,
    turn_groups,
)
from .names import make_room, name_widths, shown
from .page import Discs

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
        degrees = sum_by(network.sources, network.weights / network.weights.max(), n)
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


def lay_out(network: Network, labels: Ints, seed: int) -> Points:
    """A position for every node. `labels` may be several rows, from coarse to fine."""
    rng = np.random.default_rng(seed)
    radii, small = node_radii(network), network.in_small_component
    edges = strongest_edges(network, min(8 * len(network), max(60_000, 3 * len(network))))

    def arrange(members: NDArray[np.bool_], partitions: Ints) -> Points:
        bodies = _bodies(members, np.atleast_2d(partitions), radii, *edges)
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
    partitions: Ints,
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
    partitions = np.array([renumbered(row[members]) for row in partitions])
    # Measured against the weaker end, so that leaves stay by their hub and cores do not collapse.
    strengths = sum_by(tails, weights, n) + sum_by(heads, weights, n)
    springs = weights / np.minimum(strengths[tails], strengths[heads])
    parted = np.mean([row[tails] != row[heads] for row in partitions], axis=0)
    # An edge that only the finer partitions cut is weakened less.
    between = springs * (parted > 0) * _BETWEEN_SPRING
    between *= _MOST_BETWEEN_PULL / max(between.sum() / n, _MOST_BETWEEN_PULL)
    # A hub with many edges to other groups would be dragged out of its own.
    outward = sum_by(tails, between, n) + sum_by(heads, between, n)
    relief = _MOST_BETWEEN_PULL * 3 / np.maximum(outward, _MOST_BETWEEN_PULL * 3)
    between *= np.minimum(relief[tails], relief[heads]) * (2 - parted)
    springs = np.where(parted > 0, between, _INSIDE_SPRING * springs)
    areas = radii[members] ** 2
    return Bodies(0.45 + 0.55 * areas / areas.mean(), partitions, tails, heads, springs)


def _coarse_to_fine(bodies: Bodies, rng: np.random.Generator) -> Points:
    """Settle a coarser copy first, and start from that. It untangles what small steps cannot."""
    n, masses = len(bodies), bodies.masses
    # Each clump opens into a disc as large as its bodies need, which for a star's leaves is large.
    spread = np.sqrt(rng.random(n) / np.pi) * np.exp(2j * np.pi * rng.random(n))
    if n <= 4:
        start = 1.5 * spread * np.sqrt(masses.sum())
    else:
        clumps = _clumps(bodies, rng)
        coarse = _merge(bodies, clumps)
        start = turn_groups(bodies, _coarse_to_fine(coarse, rng)[clumps])
        start += 0.7 * spread * np.sqrt(coarse.masses[clumps])
    steps = int(np.interp(np.log10(n), [2, 3, 3.5, 4.2], [120, 50, 30, 16]))
    return settle(bodies, start, steps=steps, stride=2 * np.sqrt(masses.mean()))


def _clumps(bodies: Bodies, rng: np.random.Generator) -> Ints:
    """Join each body to its closest neighbour, within the finest groups that have any to join."""
    n = len(bodies)
    for depth in range(len(bodies.partitions), -1, -1):
        groups = kept_together(bodies.partitions[:depth])
        usable = groups[bodies.tails] == groups[bodies.heads]
        tails, heads = bodies.tails[usable], bodies.heads[usable]
        closeness = bodies.springs[usable] / (bodies.masses[tails] * bodies.masses[heads])
        closeness *= rng.uniform(1, 1.3, len(closeness))
        closest = np.zeros(n)
        np.maximum.at(closest, tails, closeness)
        np.maximum.at(closest, heads, closeness)
        joined = (closeness == closest[tails]) | (closeness == closest[heads])
        for clumps in renumbered(connected_labels(n, tails[joined], heads[joined])), groups:
            if clumps.max() + 1 <= 0.9 * n:
                return clumps
    return groups


def _merge(bodies: Bodies, clumps: Ints) -> Bodies:
    n = int(clumps.max()) + 1
    merged = Network.from_edges(
        range(n), clumps[bodies.tails], clumps[bodies.heads], bodies.springs
    )
    members = np.empty(n, dtype=np.intp)
    members[clumps] = np.arange(len(bodies))
    partitions = np.array([renumbered(row[members]) for row in bodies.partitions])
    groups = bodies.groups[members]
    tails, heads, springs = merged.edges
    # Stiffer springs keep a coarse copy of a mesh from folding up to fit its disc.
    springs = springs * np.where(groups[tails] == groups[heads], (len(bodies) / n) ** 0.8, 1)
    return Bodies(sum_by(clumps, bodies.masses, n), partitions, tails, heads, springs)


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
