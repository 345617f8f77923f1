"""An edge's type and other columns, also where several rows of a file became one edge.

Such an edge remembers how its rows differed, so that selecting some of them gives the weight of
those alone. It does so in text, which networkx can copy and write to any format.
"""

import json
import math
from collections import Counter
from collections.abc import Callable, Container, Iterable, Mapping
from typing import Any

from ..core.network import Graph

TYPE = "type"
MERGED_ROWS = "merged_rows"
#: In a row: 1 or -1, for the two directions of a pair that counts once.
MIRROR = "<>"

Values = dict[str, Any]
Test = Callable[[Any], bool]


def kept_name(name: str, taken: Container[str]) -> str:
    """The attribute for a column that is not the weight or the type, but may be called so."""
    while name in taken or name in ("weight", TYPE, MIRROR):
        name = f"original_{name}"
    return name


def merge_rows(rows: list[Values], rule: str) -> Values:
    """The columns of one edge, but for its weight: texts joined by "|", and the highest numbers."""
    merged: Values = {}
    differing = []
    for name in dict.fromkeys(name for row in rows for name in row):
        if name in ("weight", MIRROR):
            continue
        values = dict.fromkeys(row.get(name) for row in rows)
        if len(values) > 1:
            differing.append(name)
        found = [value for value in values if value is not None]
        is_text = isinstance(found[0], str)
        merged[name] = "|".join(sorted(map(str, found))) if is_text else max(found)
    if differing:
        kept = [{n: row[n] for n in (*differing, "weight", MIRROR) if n in row} for row in rows]
        merged[MERGED_ROWS] = json.dumps({"rule": rule, "rows": kept}, ensure_ascii=False)
    return merged


def rows_of(edge: Values) -> list[Values]:
    """The rows of the file that an edge stands for, as far as they differed."""
    if MERGED_ROWS not in edge:
        return [edge]
    rows = json.loads(edge[MERGED_ROWS])["rows"]
    own = {MERGED_ROWS, *(name for row in rows for name in row)}
    shared = {name: value for name, value in edge.items() if name not in own}
    return [shared | row for row in rows]


def select(edge: Values, tests: Mapping[str, Test]) -> Values | None:
    """The edge that the rows which pass every test make, or None if no row does."""
    rows = rows_of(edge)
    chosen = [row for row in rows if all(n in row and test(row[n]) for n, test in tests.items())]
    if len(chosen) in (0, len(rows)):
        return edge if chosen else None
    rule = json.loads(edge[MERGED_ROWS])["rule"]
    selected = merge_rows(chosen, rule)
    if "weight" in edge:
        is_as_read = math.isclose(edge["weight"], _weight(rows, rule), rel_tol=1e-2)
        selected["weight"] = _weight(chosen, rule) if is_as_read else edge["weight"]
    return selected


def _weight(rows: list[Values], rule: str) -> float:
    weights: list[float] = [row.get("weight", 1.0) for row in rows]
    if rule != "sum":
        return max(weights) if rule == "max" else sum(weights) / len(weights)
    totals = {-1: 0.0, 0: 0.0, 1: 0.0}
    for row, weight in zip(rows, weights, strict=True):
        totals[row.get(MIRROR, 0)] += weight
    return totals[0] + max(totals[-1], totals[1], key=abs)


def as_text(value: object) -> str:
    """A value such that 9606, 9606.0 and "9606" are alike."""
    return str(value).removesuffix(".0") if isinstance(value, float) else str(value)


def count_values(edges: Iterable[Values], column: str) -> dict[str, int]:
    counts: Counter[str] = Counter()
    for edge in edges:
        counts.update({as_text(row[column]) for row in rows_of(edge) if column in row})
    return dict(sorted(counts.items(), key=lambda item: (-item[1], item[0])))


def edge_types(G: Graph, column: str = TYPE) -> dict[str, int]:
    """How many edges there are of each type, the commonest first. An edge may have several.

    Args:
        G: A networkx graph.
        column: Count the values of this edge attribute instead.

    Example:
        >>> cl.edge_types(nx.Graph([(1, 2, {"type": "pp"}), (2, 3, {"type": "pd"})]))
        {'pd': 1, 'pp': 1}
    """
    return count_values((edge for _, _, edge in G.edges(data=True)), column)
