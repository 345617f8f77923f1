"""Selecting and thresholding a network's edges, and keeping its largest component."""

import math
from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import replace
from itertools import compress
from typing import Any

import networkx as nx
import numpy as np

from ..core.checks import check_weight_attribute
from ..core.correlations import cloud_of
from ..core.network import Graph, Network, sorted_nodes
from ..core.provenance import Provenance, Step
from ..core.results import counted, listing
from ..messages import text
from .description import announce, describe
from .edge_columns import MERGED_ROWS, TYPE, Test, as_text, count_values, select
from .options import check_choice

Edges = list[tuple[Any, ...]]  # two ends, a multigraph's key, and the attributes


def filter_network(
    G: Graph,
    *,
    types: str | Collection[str] | None = None,
    where: Mapping[str, Any] | None = None,
    self_loops: bool = True,
    negative: str = "drop",
    threshold: float = 0,
    strongest: float = 1,
    isolated: bool = True,
    largest_component: bool = False,
    weight: str = "weight",
    quiet: bool = False,
) -> Graph:
    """A copy of a network with only some of its edges, and a printed account of what was dropped.

    The filters apply in the order of the arguments. Edges of weight 0 always go. Where several
    rows of a file became one edge, `types` and `where` choose among those rows, and the edge gets
    the weight of the chosen ones.

    Args:
        G: A networkx graph. It is not changed.
        types: Keep edges of this type, or of these. `edge_types` lists them.
        where: For each edge column or attribute, what to keep: a value, a list of values, or a
            function that says whether a value passes.
        self_loops: Whether to keep self-loops.
        negative: "drop" edges of negative weight, or "keep" them for signed modularity. Then
            `threshold` and `strongest` go by absolute weight.
        threshold: Keep edges of at least this weight. An edge without a weight counts as 1.
        strongest: Keep this share of the edges that the filters above `threshold` left, strongest
            first, and any that tie with the last of them. An edge must pass the threshold too.
        isolated: Whether to keep the nodes that are then left without any edge.
        largest_component: Then keep only the connected component with the most nodes.
        weight: The edge attribute that holds weights.
        quiet: Print nothing.

    Returns:
        A graph of the same type, with the same attributes. It remembers how it was filtered,
        for `methods_paragraph`.

    Example:
        >>> G = nx.Graph()
        >>> G.add_weighted_edges_from([("a", "b", 0.9), ("b", "c", 0.2), ("a", "c", -0.5)])
        >>> H = cl.filter_network(G, threshold=0.3, largest_component=True)
        Dropped 1 edge of negative weight.
        Dropped 1 edge of weight below 0.3.
        Dropped 1 node outside the largest component.
        2 nodes, 1 edge, every weight 0.9, connected.
    """
    if not 0 < strongest <= 1:
        raise ValueError(text("filter.bad_share", value=strongest))
    check_choice("negative", negative, ("drop", "keep"))
    check_weight_attribute(G, weight)
    record = Provenance.of(G)
    if nx.density(G) > 0.3 and not record.cloud:
        # The null model of correlations needs their shape, which a threshold would hide.
        with suppress(ValueError):  # bad weights get their message below
            record = replace(
                record, cloud=cloud_of(Network.from_graph(G, weight=weight, signed=True))
            )
    account = _Account()
    keys = {"keys": True} if G.is_multigraph() else {}
    edges: Edges = list(iter(G.edges(data=True, **keys)))  # type: ignore[call-overload]
    wanted = {TYPE if n == record.type_column else n: v for n, v in (where or {}).items()}
    if wanted := wanted if types is None else {TYPE: types} | wanted:
        edges = _selected(edges, wanted, account)
    if not self_loops:
        links = [edge for edge in edges if edge[0] != edge[1]]
        account.add("loops", len(edges) - len(links), Step("loops_dropped"))
        edges = links
    edges = _strong(edges, weight, negative == "keep", threshold, strongest, account)

    H: Graph = G.__class__()
    H.graph.update(G.graph)
    H.add_nodes_from(G.nodes(data=True))
    H.add_edges_from(edges)
    if not isolated and (alone := list(nx.isolates(H))):
        H.remove_nodes_from(alone)
        record = replace(record, removed=(*record.removed, *sorted(map(str, alone))))
        account.steps.append(Step("isolated_dropped", len(alone)))
        account.lines.append(text("filter.isolated", nodes=counted("describe.nodes", len(alone))))
    if largest_component and (outside := _outside_largest_component(H)):
        H.remove_nodes_from(outside)
        record = replace(record, removed=(*record.removed, *sorted(map(str, outside))))
        account.steps.append(Step("largest_component"))
        account.lines.append(text("filter.outside", nodes=counted("describe.nodes", len(outside))))
    record.then(*account.steps).record_on(H)
    if not quiet:
        lines = account.lines or [text("filter.nothing")]
        announce("\n".join([*lines, describe(H, weight=weight)]))
    return H


class _Account:
    """What was dropped: lines to print, and steps for the methods paragraph."""

    def __init__(self) -> None:
        self.lines: list[str] = []
        self.steps: list[Step] = []

    def add(self, kind: str, count: int, *steps: Step, **values: object) -> None:
        if count:
            edges = counted("describe.edges", count)
            self.lines.append(text(f"filter.{kind}", edges=edges, **values))
            self.steps += steps


def _selected(edges: Edges, wanted: Mapping[str, Any], account: _Account) -> Edges:
    tests: dict[str, Test] = {}
    steps = []
    for column, choice in wanted.items():
        known = count_values((edge[-1] for edge in edges), column)
        if not known:
            names = dict.fromkeys(
                name for edge in edges for name in edge[-1] if name != MERGED_ROWS
            )
            key = "filter.no_types" if column == TYPE else "filter.no_column"
            raise ValueError(text(key, name=column, names=listing(list(names)) or "–"))
        if callable(choice):
            tests[column] = choice
            steps.append(Step("selected_by_rule", column))
            continue
        is_several = isinstance(choice, Collection) and not isinstance(choice, str)
        values = sorted({as_text(value) for value in (choice if is_several else [choice])})
        for value in values or [""]:
            if value not in known:
                names_known = listing(list(known))
                raise ValueError(
                    text("filter.no_value", name=column, value=value, names=names_known)
                )
        tests[column] = _one_of(set(values))
        shown = ", ".join(values)
        steps.append(
            Step("types", shown) if column == TYPE else Step("selected", f"{column}: {shown}")
        )
    chosen = [(edge, kept) for edge in edges if (kept := select(edge[-1], tests)) is not None]
    account.add("unselected", len(edges) - len(chosen))
    account.add("narrowed", narrowed := sum(kept is not edge[-1] for edge, kept in chosen))
    if narrowed or len(chosen) < len(edges):
        account.steps += steps
    return [(*edge[:-1], kept) for edge, kept in chosen]


def _one_of(values: set[str]) -> Test:
    return lambda value: as_text(value) in values


def _strong(
    edges: Edges, weight: str, signed: bool, threshold: float, strongest: float, account: _Account
) -> Edges:
    weights = np.fromiter((edge[-1].get(weight, 1) for edge in edges), np.float64, len(edges))
    if np.isnan(weights).any():
        u, v, *_ = edges[int(np.isnan(weights).argmax())]
        raise ValueError(text("error.weight_not_number", u=u, v=v, value=math.nan))
    negatives = int((weights < 0).sum())
    kind = "_absolute" if signed and negatives else ""
    if signed:
        weights = np.abs(weights)
    else:
        account.add("negative", negatives, Step("negative_dropped", negatives))
    account.add("zero", int((weights == 0).sum()))
    positive = weights[weights > 0]
    share = []
    if strongest < 1 and len(positive):
        count = max(1, round(strongest * len(positive)))
        if (weakest := float(np.partition(positive, -count)[-count])) > threshold:
            threshold, share = weakest, [Step(f"strongest{kind}", 100 * strongest)]
    keep = (weights > 0) & (weights >= threshold)
    if len(positive) and not keep.any():
        raise ValueError(text("filter.nothing_left", threshold=threshold, high=positive.max()))
    steps = [Step(f"threshold{kind}", float(threshold)), *share]
    account.add(f"weak{kind}", len(positive) - int(keep.sum()), *steps, threshold=threshold)
    return list(compress(edges, keep.tolist()))


def _outside_largest_component(G: Graph) -> list[object]:
    """Of equally large components, the one with the first node in sorted order stays."""
    undirected = G.to_undirected(as_view=True) if G.is_directed() else G
    components = list(nx.connected_components(undirected))
    size = max(map(len, components), default=0)
    candidates = [component for component in components if len(component) == size]
    first = sorted_nodes(node for component in candidates for node in component)[:1]
    return [node for component in components if first[0] not in component for node in component]
