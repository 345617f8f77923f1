"""From edges as listed to an undirected graph with each pair once."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

import networkx as nx
import numpy as np
from numpy.typing import NDArray

from .edge_columns import MIRROR, TYPE, Values, merge_rows
from .errors import NetworkFileError, check_size, problem, reading
from .listing import Listing, Positions, Weights
from .merging import Mask, Merged, merge
from .numbers import is_missing, parse_weights
from .options import Options
from .sides import mark_sides, project


@dataclass
class _Rows:
    """The listed edges that are still in, with their places in the listing."""

    sources: Positions
    targets: Positions
    weights: Weights
    places: NDArray[np.intp]

    def only(self, keep: Mask) -> _Rows:
        return _Rows(self.sources[keep], self.targets[keep], self.weights[keep], self.places[keep])


def build_graph(listing: Listing, options: Options) -> tuple[nx.Graph[str], Weights]:
    """The graph and its weights. The listing notes whatever is merged or dropped."""
    check_size(edges=len(listing.lines))
    weights = _weights(listing, options)
    weighted = weights is not None and options.weight is not None
    rows = _Rows(
        *listing.ends(),
        np.ones(len(listing.lines)) if weights is None else weights,
        np.arange(len(listing.lines)),
    )
    rows = _without_loops(listing, _present(listing, rows, options), options, weights is not None)
    if options.threshold is not None:
        if not weighted:
            raise problem("no_weights")
        rows = _strong(listing, rows, options.threshold)
    if options.project is not None:
        sources, targets, shared = project(listing, rows.sources, rows.targets, options.project)
        rows, weighted = _Rows(sources, targets, shared, np.arange(len(shared))), True
        listing.record = replace(listing.record, weight_column=None)
    elif listing.sides:
        mark_sides(listing)

    rule = options.repeats or listing.repeats
    if not weighted:
        rows.weights = np.ones(len(rows.places))
        weighted = options.repeats == "sum"  # an edge's weight is then the number of its rows
        rule = "sum" if weighted else "collapse"
    columns = {name: _typed(name, cells, rows.places) for name, cells in listing.columns.items()}
    merged = merge(listing, rows.sources, rows.targets, rows.weights, _types(columns, rows), rule)
    if listing.is_matrix and (merged.weights == 1).all():
        weighted = False

    G: nx.Graph[str] = nx.Graph()
    names = listing.names
    G.add_nodes_from((name, listing.attributes.get(i, {})) for i, name in enumerate(names))
    if len(G) < len(names):
        raise problem("repeated_name", name=max(G, key=names.count))
    ends = (end[merged.first].tolist() for end in (rows.sources, rows.targets))
    # add_edges_from takes three times as long, most of it to look for nodes that are known.
    neighbours = list(G._adj.values())  # type: ignore[attr-defined]
    for u, v, data in zip(*ends, _edge_data(columns, rows, merged, weighted), strict=True):
        neighbours[u][names[v]] = neighbours[v][names[u]] = data
    return G, merged.weights if weighted else np.ones(len(merged.first))


def _weights(listing: Listing, options: Options) -> Weights | None:
    if listing.values is not None or not listing.weights:
        return listing.values
    if options.weight is None and not listing.is_matrix:
        return None
    joined = "".join(listing.weights)
    if "%" in joined:
        listing.note("percentages")
    if "*" in joined:
        listing.note("stars")
    return parse_weights(listing.weights, listing.lines, options.decimal or listing.decimal)


def _present(listing: Listing, rows: _Rows, options: Options) -> _Rows:
    missing = np.isnan(rows.weights)
    if missing.any() and not (listing.is_matrix or options.skip_missing):
        at = int(missing.argmax())
        error = problem("missing_weight", listing.lines[at], value=listing.weights[at].strip())
        raise error.offering(
            reading("skip_missing", {"skip_missing": True}, count=int(missing.sum())),
            reading("no_weight", {"weight": None}),
        )
    reported = missing & (rows.sources != rows.targets) if listing.is_matrix else missing
    if reported.any():
        line = listing.lines[int(reported.argmax())]
        listing.note("missing_dropped", count=int(reported.sum()), line=line)
        listing.did("missing_dropped", int(reported.sum()))
    return rows.only(~missing & (rows.weights != 0) if listing.is_matrix else ~missing)


def _without_loops(listing: Listing, rows: _Rows, options: Options, weighted: bool) -> _Rows:
    loops = rows.sources == rows.targets
    if not loops.any() or options.self_loops:
        return rows
    if options.self_loops is False:
        listing.note("loops_dropped", count=int(loops.sum()))
        listing.did("loops_dropped")
    elif weighted and _is_diagonal(listing, rows, loops):
        listing.note("diagonal")
        listing.did("diagonal")
        if (rows.weights[loops] == 1).all() and np.abs(rows.weights).max() == 1:
            listing.repeats = listing.repeats or ("mean" if (rows.weights % 1).any() else None)
    else:
        return rows
    return rows.only(~loops)


def _is_diagonal(listing: Listing, rows: _Rows, loops: Mask) -> bool:
    """Whether nodes relate to themselves by definition: all alike, or more than to any other."""
    strongest = np.zeros(len(listing.names))
    for end in (rows.sources, rows.targets):
        np.maximum.at(strongest, end[~loops], np.abs(rows.weights[~loops]))
    own, looped = rows.weights[loops], rows.sources[loops]
    is_linked = np.zeros(len(listing.names), np.bool_)
    is_linked[rows.sources] = is_linked[rows.targets] = True
    share = len(set(looped.tolist())) / int(is_linked.sum())
    dominant = float(np.mean(own >= 0.999 * strongest[looped]))
    is_even = np.allclose(own, own[0], rtol=1e-3, atol=0)
    if listing.is_matrix and np.ptp(rows.weights):  # its diagonal may have gaps
        return share > 0.5 and (dominant > 0.5 or is_even)
    return share == 1 and (dominant == 1 or is_even)


def _strong(listing: Listing, rows: _Rows, threshold: float) -> _Rows:
    keep = np.abs(rows.weights) >= threshold
    if len(keep) and not keep.any():
        raise problem("nothing_reaches", threshold=threshold, high=np.abs(rows.weights).max())
    if count := listing.too_weak + int((~keep).sum()):
        kind = "read_threshold_absolute" if (rows.weights[keep] < 0).any() else "read_threshold"
        listing.note(kind, count=count, threshold=threshold)
        listing.did(kind, threshold)
    return rows.only(keep)


def _typed(name: str, cells: list[Any], places: NDArray[np.intp]) -> NDArray[np.object_]:
    """A column as numbers if it holds nothing else, or as text, with None where it is empty."""
    distinct = dict.fromkeys(cells)
    texts = [cell for cell in distinct if isinstance(cell, str) and not is_missing(cell)]
    values: dict[Any, Any] = {cell: cell.strip() for cell in texts}
    others = [cell for cell in distinct if not isinstance(cell, str | None)]
    numbers = None if name == TYPE else _numbers(texts)
    values |= {cell: str(cell) if numbers is None else cell for cell in others if cell == cell}
    values |= zip(texts, numbers or (), strict=False)
    if name == TYPE:  # where "-" is a type
        values |= {cell: cell.strip() or None for cell in distinct if isinstance(cell, str)}
    return np.fromiter(map(values.get, cells), object, len(cells))[places]


def _numbers(cells: list[str]) -> list[Any] | None:
    joined = "\n".join(cells)
    if re.search(r"(?m)^ *0\d|\d{16}$(?<![.\d]{17})|,\d{3}\b(?<!0,...)", joined):
        return None  # ids such as 007, or lists such as 12,345
    try:
        values = parse_weights(cells, range(len(cells)), None)
    except NetworkFileError:
        return None
    is_whole = not re.search("[.,eE%]", joined) and not (np.abs(values) >= 2**53).any()
    return list((values.astype(np.int64) if is_whole else values).tolist())


def _types(columns: dict[str, NDArray[np.object_]], rows: _Rows) -> Positions:
    if TYPE not in columns:
        return np.zeros(len(rows.places), np.int64)
    codes = {name: code for code, name in enumerate(dict.fromkeys(columns[TYPE].tolist()))}
    return np.fromiter(map(codes.__getitem__, columns[TYPE].tolist()), np.int64)


def _edge_data(
    columns: dict[str, NDArray[np.object_]], rows: _Rows, merged: Merged, weighted: bool
) -> list[Values]:
    weights = merged.weights.tolist()
    data: list[Values] = [{"weight": w} for w in weights] if weighted else [{} for _ in weights]
    differs = np.zeros(len(data), np.bool_)
    for name, cells in columns.items():
        own = cells[merged.first]
        differs[merged.edge[cells != own[merged.edge]]] = True
        for edge, value in zip(data, own.tolist(), strict=True):
            if value is not None:
                edge[name] = value
    groups = defaultdict(list)
    for position, row in _rows_as_values(columns, rows, merged, differs[merged.edge], weighted):
        groups[position].append(row)
    for position, group in groups.items():
        data[position] |= merge_rows(group, merged.rule)
    return data


def _rows_as_values(
    columns: dict[str, NDArray[np.object_]],
    rows: _Rows,
    merged: Merged,
    wanted: Mask,
    weighted: bool,
) -> Iterator[tuple[int, Values]]:
    cells = {name: column[wanted].tolist() for name, column in columns.items()}
    if weighted:
        cells["weight"] = rows.weights[wanted].tolist()
        cells[MIRROR] = [side or None for side in merged.mirror[wanted].tolist()]
    for position, *values in zip(merged.edge[wanted].tolist(), *cells.values(), strict=True):
        yield (
            position,
            {n: value for n, value in zip(cells, values, strict=True) if value is not None},
        )
