"""From edges as listed to an undirected graph with each pair once."""

from __future__ import annotations

import networkx as nx
import numpy as np
from numpy.typing import NDArray

from ..core.provenance import Provenance, Step
from .errors import check_size, problem
from .listing import Listing
from .numbers import parse_weights

Positions = NDArray[np.int64]
Weights = NDArray[np.float64]

REPEAT_RULES = ("sum", "max", "mean")


def build_graph(
    listing: Listing,
    *,
    use_weights: bool,
    decimal: str | None,
    skip_missing: bool,
    repeats: str | None,
    self_loops: bool | None,
) -> nx.Graph[str]:
    """The graph of a listing, whose notes gain whatever is merged or dropped."""
    check_size(edges=len(listing.lines))
    sources = np.array(listing.sources, np.int64)
    targets = np.array(listing.targets, np.int64)
    weighted = bool(listing.weights) and (use_weights or listing.is_matrix)
    weights = np.ones(len(sources))
    if weighted:
        weights = parse_weights(listing.weights, listing.lines, decimal)
    keep = _present(listing, weights, sources != targets, skip_missing)
    sources, targets, weights = sources[keep], targets[keep], weights[keep]

    loops = sources == targets
    is_diagonal = (
        self_loops is None and weighted and _is_diagonal(listing, sources, targets, weights)
    )
    if loops.any() and (is_diagonal or self_loops is False):
        listing.note("diagonal" if is_diagonal else "loops_dropped", count=int(loops.sum()))
        sources, targets, weights = sources[~loops], targets[~loops], weights[~loops]

    rule = (repeats or listing.repeats) if weighted and use_weights else "collapse"
    first, merged = _merge(listing, sources, targets, weights, rule)
    is_binary = listing.is_matrix and bool((merged == 1).all())

    G: nx.Graph[str] = nx.Graph()
    names = listing.names
    G.add_nodes_from((name, listing.attributes.get(i, {})) for i, name in enumerate(names))
    ends = [map(names.__getitem__, side[first].tolist()) for side in (sources, targets)]
    if rule == "collapse" or is_binary:
        G.add_edges_from(zip(*ends, strict=True))
    else:
        G.add_weighted_edges_from(zip(*ends, merged.tolist(), strict=True))
    steps = (Step(f"repeats_{listing.merged_by}"),) if listing.merged_by else ()
    Provenance(reading=steps).record_on(G)
    return G


def _present(
    listing: Listing, weights: Weights, off_diagonal: NDArray[np.bool_], skip_missing: bool
) -> NDArray[np.bool_]:
    missing = np.isnan(weights)
    if missing.any() and not (listing.is_matrix or skip_missing):
        at = int(missing.argmax())
        raise problem("missing_weight", listing.lines[at], value=listing.weights[at].strip())
    reported = missing & off_diagonal if listing.is_matrix else missing
    if reported.any():
        line = listing.lines[int(reported.argmax())]
        listing.note("missing_dropped", count=int(reported.sum()), line=line)
    return ~missing & (weights != 0) if listing.is_matrix else ~missing


def _is_diagonal(
    listing: Listing, sources: Positions, targets: Positions, weights: Weights
) -> bool:
    """Whether nodes are more similar to themselves than to any other, as with correlations."""
    loops = sources == targets
    if not loops.any():
        return False
    share = len(np.unique(sources[loops])) / len(np.union1d(sources, targets))
    if listing.is_matrix and np.ptp(weights):  # its diagonal may have gaps, and need not be even
        strongest = np.abs(weights[~loops]).max(initial=0)
        return bool(share > 0.5 and weights[loops].min() >= 0.999 * strongest)
    return share == 1 and np.allclose(weights[loops], np.abs(weights).max(), rtol=1e-3, atol=0)


def _merge(
    listing: Listing, sources: Positions, targets: Positions, weights: Weights, rule: str | None
) -> tuple[NDArray[np.intp], Weights]:
    """Where each pair is first listed, in the file's order, and its weight."""
    pairs = np.minimum(sources, targets) * len(listing.names) + np.maximum(sources, targets)
    _, first, pair = np.unique(pairs, return_index=True, return_inverse=True)
    count = len(first)
    repeated = len(pairs) - count
    if not repeated:
        return np.arange(count), weights

    def total(chosen: NDArray[np.bool_], values: Weights) -> Weights:
        return np.bincount(pair[chosen], values[chosen], count).astype(np.float64)

    ones = np.ones(len(pair))
    forward, backward = sources < targets, sources > targets
    directions = np.sign(total(forward, ones)) + np.sign(total(backward, ones))
    merged = np.bincount(pair, weights).astype(np.float64)
    if rule == "collapse":
        mirrored = bool((directions != 1).all())
    else:
        if not np.isfinite(merged).all():
            at = int(first[np.isfinite(merged).argmin()])
            raise problem("bad_weight", value=f"{weights[at]:g} + …")
        mirrored = _equal_up_to_rounding(total(forward, weights), total(backward, weights))
    mirrored = mirrored and bool((directions == 2).any())

    if mirrored and rule != "sum":
        listing.note("mirrored")
        repeated -= int((directions == 2).sum())
        merged /= np.maximum(directions, 1)
    if rule == "max":
        merged = np.full(count, -np.inf)
        np.maximum.at(merged, pair, weights)
    elif rule == "mean":
        merged = np.bincount(pair, weights) / np.bincount(pair)
    if repeated:
        listing.note(f"repeats_{rule or 'sum'}", count=repeated)
        listing.merged_by = None if rule == "collapse" else rule or "sum"
    order = np.argsort(first)
    return first[order], merged[order]


def _equal_up_to_rounding(one: Weights, other: Weights) -> bool:
    if not (one % 1).any() and not (other % 1).any():
        return np.array_equal(one, other)
    last_digit = 1.1e-3 * min(1.0, 2 * float(np.abs(one).max()))
    return np.allclose(one, other, rtol=1e-3, atol=last_digit)
