"""Two-mode networks, whose edges join two kinds of nodes, and their projections."""

from collections import Counter

import numpy as np

from . import errors
from .errors import check_size, problem
from .listing import Listing, Positions, Weights

SIDE = "side"
_SIDES = {"source": 0, "rows": 0, "target": 1, "columns": 1}


def separate_sides(listing: Listing, side_names: tuple[str, str]) -> None:
    """Make the two ends different nodes, even where they have the same name."""
    sources, targets = listing.ends()
    shared = np.intersect1d(sources, targets)
    moved = np.arange(len(listing.names))
    moved[shared] = len(moved) + np.arange(len(shared))
    listing.names += [listing.names[i] for i in shared.tolist()]
    sides = np.zeros(len(listing.names), np.int64)
    sides[moved[targets]] = 1
    listing.targets, listing.sides = moved[targets].tolist(), sides.tolist()
    listing.side_names = side_names


def mark_sides(listing: Listing) -> None:
    """Give each node its side, which also goes before any name that both sides could use."""
    uses = Counter(listing.names)
    shared = {name for name, count in uses.items() if count > 1}
    if shared and all(name.isdecimal() for name in uses):
        shared = set(uses)
    for position, side in enumerate(listing.sides):
        side_name = listing.side_names[side]
        listing.attributes.setdefault(position, {})[SIDE] = side_name
        if listing.names[position] in shared:
            listing.names[position] = f"{side_name}:{listing.names[position]}"
    one, other = listing.side_names
    counts = {"ones": listing.sides.count(0), "others": listing.sides.count(1)}
    listing.note("two_mode", one=one, other=other, **counts)
    listing.did("two_mode", f"{one}, {other}")


def project(
    listing: Listing, sources: Positions, targets: Positions, wanted: str
) -> tuple[Positions, Positions, Weights]:
    """Keep one side, and join its nodes by the number of neighbours that they share."""
    from scipy import sparse

    if not listing.sides:
        raise problem("one_mode")
    choices = _SIDES | {name: side for side, name in enumerate(listing.side_names)}
    if wanted not in choices:
        raise problem("no_side", name=wanted, names=", ".join(listing.side_names))
    is_kept = np.array(listing.sides) == choices[wanted]
    across = is_kept[sources] != is_kept[targets]
    sources, targets = sources[across], targets[across]
    members = np.where(is_kept[sources], sources, targets)
    kept = np.flatnonzero(is_kept)
    places = np.searchsorted(kept, members), sources + targets - members
    incidence = sparse.csr_array((np.ones(len(members)), places), (len(kept), len(is_kept)))
    incidence.data[:] = 1

    # A few rows at a time, so that too many pairs are refused before they fill the memory.
    pieces, total = [], 0
    transposed = incidence.T.tocsr()
    step = max(1, errors.MAX_EDGES // max(1, len(kept)))
    for start in range(0, len(kept), step):
        piece = sparse.triu(incidence[start : start + step] @ transposed, start + 1)
        check_size(edges=(total := total + piece.nnz))
        pieces.append(piece)
    pairs = sparse.vstack(pieces).tocsr().tocoo() if pieces else sparse.coo_array((1, 1))

    positions = kept.tolist()
    listing.names = [listing.names[i] for i in positions]
    listing.attributes = {new: listing.attributes.get(i, {}) for new, i in enumerate(positions)}
    listing.sides, listing.columns, listing.is_matrix = [], {}, False
    listing.note("projected", name=listing.side_names[choices[wanted]])
    listing.did("projected", listing.side_names[choices[wanted]])
    return pairs.row.astype(np.int64), pairs.col.astype(np.int64), pairs.data
