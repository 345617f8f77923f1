"""What the explorer tells of edges, nodes and communities, as data for its page."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from .. import engine
from ..analysis.node_roles import roles_of
from ..core.matching import ALONE
from ..core.network import Graph, Network, sum_by
from ..core.table import Column, Table
from ..drawing.geometry.edges import edge_budgets, readable_count, strongest
from ..drawing.packing import Data, column, packed
from ..drawing.scene import Scene
from ..kernels.destinations import destinations
from ..messages import text
from .levels import Level

_NODE_COLUMNS = ("agreement", "role", "participation", "within_z")
_COMMUNITY_COLUMNS = ("survival", "conductance", "density")
_MOST_SETS = 12
_PRINTED_ROWS = 12


def edge_data(level: Level) -> Data:
    """Every edge, and the positions of those that a picture of the whole has room for."""
    parts = level.scene.network, level.scene.negative
    budgets = edge_budgets(*parts, readable_count(parts[0]))
    drawn = [strongest(part, most) for part, most in zip(parts, budgets, strict=True)]
    tails, heads, weights = map(np.concatenate, zip(*(part.edges for part in parts), strict=True))
    weights[parts[0].n_edges :] *= -1
    return {
        "tails": packed(level.places[tails]),
        "heads": packed(level.places[heads]),
        "weights": packed(weights, "f8") if (weights != 1).any() else None,
        "drawn": packed(np.concatenate([drawn[0], drawn[1] + parts[0].n_edges])),
    }


def attribute_data(G: Graph, network: Network) -> list[Data]:
    """A column for each attribute that some node has."""
    known = dict(G.nodes(data=True))
    rows = [known.get(node, {}) for node in network.nodes] if any(known.values()) else []
    names = dict.fromkeys(name for row in rows for name in row)
    return [column(str(name), [row.get(name) for row in rows]) for name in names]


def level_data(level: Level) -> Data:
    """A partition with all that is known of it."""
    scene = level.scene
    rows = [*scene.communities, *([scene.unassigned] if scene.sizes[-1] else [])]
    sets = _enriched_sets(scene)
    return {
        "heading": level.heading,
        "labels": packed(level.labels),
        "groups": [
            {
                "label": ALONE if row == scene.unassigned else row,
                "name": "" if row == scene.unassigned else scene.annotated.names[row],
                "color": scene.colors[row],
                "sets": sets.get(row, []),
            }
            for row in rows
        ],
        "table": community_table(scene).block(),
        "columns": list(_node_columns(level)),
        "votes": _votes(level),
    }


def community_table(scene: Scene) -> Table:
    """A row for each community, and a last one for all unassigned nodes."""
    annotated, rows = scene.annotated, scene.communities
    lone = [int(scene.sizes[-1])] if scene.sizes[-1] else []

    def of(key: str, values: Sequence[Any], form: str | None = None, last: Any = None) -> Column:
        return Column(
            text(f"column.{key}"), [values[row] for row in rows] + [last] * len(lone), form
        )

    numbers = [str(row + 1) for row in rows] + [text("draw.unassigned")] * len(lone)
    columns = [Column(text("column.community"), numbers)]
    if any(annotated.names):
        columns.append(of("name", annotated.names))
    columns.append(of("size", annotated.sizes.tolist(), ",", *lone))
    if "agreement" in scene.node_columns:
        sums = sum_by(annotated.labels, scene.agreement(), len(scene.titles))
        columns.append(of("agreement", (sums / np.maximum(annotated.sizes, 1)).tolist(), ".2f"))
    figures = annotated._community_columns()
    columns += [of(key, figures[key], ".2f") for key in _COMMUNITY_COLUMNS if key in figures]
    columns.append(of("hubs", annotated._hubs()))
    return Table(columns, _PRINTED_ROWS, text("table.more", count=len(numbers) - _PRINTED_ROWS))


def _node_columns(level: Level) -> Iterator[Data]:
    columns = dict(level.scene.node_columns)
    if "role" not in columns:
        columns |= roles_of(level.scene.annotated, None)._node_columns()
    words = {role: text(f"role.{role}") for role in set(columns["role"])}
    columns["role"] = list(map(words.__getitem__, columns["role"]))
    for key in _NODE_COLUMNS:
        if key in columns:
            values = np.full(level.count, None)
            values[level.places] = columns[key]
            yield column(text(f"column.{key}"), values.tolist()) | {"key": key}


def _enriched_sets(scene: Scene) -> dict[int, list[Data]]:
    table = scene.annotated._tables().get("enrichment")
    sets: dict[int, list[Data]] = {}
    keys = "community", "set", "overlap", "size", "q"
    for number, name, overlap, size, q in (
        zip(*(table[k] for k in keys), strict=True) if table else ()
    ):
        found = {"name": str(name), "overlap": int(overlap), "size": int(size), "q": float(q)}
        sets.setdefault(number - 1, []).append(found)
    return {row: sorted(found, key=lambda s: s["q"])[:_MOST_SETS] for row, found in sets.items()}


def _votes(level: Level) -> Data | None:
    """How often the runs put each node with a community other than its own."""
    annotated = level.scene.annotated
    ensemble = getattr(annotated.result, "ensemble", annotated.result)
    runs = getattr(ensemble, "labels", None)
    if ensemble is None or runs is None or runs.ndim != 2 or len(runs) < 2:
        return None
    if ensemble.network.nodes != annotated.network.nodes:
        runs = runs[:, [ensemble.network.index[node] for node in annotated.network.nodes]]
    final = level.labels[level.places]
    found = np.empty(runs.shape, np.int32)
    arguments = runs, final, np.argsort(final, kind="stable")
    engine.run(destinations, *(engine.given(part, np.int32) for part in arguments), found)
    elsewhere = found != final
    width = len(annotated.communities) + 1
    pairs = elsewhere.nonzero()[1].astype(np.int64) * width + found[elsewhere] + 1
    pairs, counts = np.unique(pairs, return_counts=True)
    return {
        "runs": len(runs),
        "nodes": packed(level.places[pairs // width]),
        "labels": packed(pairs % width - 1),
        "counts": packed(counts),
    }
