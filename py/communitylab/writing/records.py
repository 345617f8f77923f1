"""The tables of nodes and of communities, with every column that their analyses offer."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

import numpy as np

from ..analysis.subject import with_nodes
from ..core.annotation import Annotated, Columns, Divided
from ..core.characters import fit_for_xml
from ..core.network import Graph
from ..core.partitions import largest_first

Record = dict[str, Any]


def node_table(G: Graph, result: Divided) -> list[Record]:
    """One record for each node, by community and then by name. `pandas.DataFrame` takes it as is.

    Args:
        G: The graph that was divided.
        result: A result, what `annotate` made of it, or sets of nodes.

    Returns:
        Dictionaries with `node`; `community`, counted from 1 as in summaries and drawings;
        `agreement`, which is None unless the result is a consensus; `component`, 1 for the
        largest; and `small_component`, whether that has under a tenth of the largest one's nodes.
        Where there are any, `unassigned`, `symbol`, `community_name` and the columns of `roles`
        and `compare` follow. The node's own attributes come last.

    Example:
        >>> G = nx.Graph([("a", "b"), ("c", "d"), ("d", "e")])
        >>> cl.node_table(G, cl.consensus(G))[0]
        {'node': 'c', 'community': 1, 'agreement': 1.0, 'component': 1, 'small_component': False}
    """
    return list(node_records(G, with_nodes(G, result)))


def community_table(G: Graph, result: Divided) -> list[Record]:
    """One record for each community. `pandas.DataFrame` takes it as is.

    Args:
        G: The graph that was divided.
        result: A result, what `annotate` made of it, or sets of nodes.

    Returns:
        Dictionaries with `community`, counted from 1; `name`; `size`; `hubs`, the three best-linked
        nodes; a consensus's mean `agreement`; and the columns of `assess`, `enrich` and `compare`.
        Unassigned nodes share a last record, which has no number.

    Example:
        >>> G = nx.Graph([("a", "b"), ("c", "d"), ("d", "e")])
        >>> cl.community_table(G, cl.consensus(G))[0]
        {'community': 1, 'name': None, 'size': 3, 'hubs': 'd, c, e', 'agreement': 1.0}
    """
    return community_records(with_nodes(G, result))


def node_records(G: Graph, subject: Annotated) -> Iterator[Record]:
    """The records of `node_table`, one at a time."""
    network, labels = subject.network, subject.labels
    columns: Columns = {
        "node": network.nodes,
        "community": (labels + 1).tolist(),
        "agreement": [None] * len(network),
        "component": (largest_first(network.components) + 1).tolist(),
        "small_component": network.in_small_component.tolist(),
    }
    if subject.alone.any():
        columns["unassigned"] = subject.alone[labels].tolist()
    if subject.symbols:
        columns["symbol"] = [subject.symbols.get(node) for node in network.nodes]
    if any(subject.names):
        columns["community_name"] = [subject.names[label] or None for label in labels.tolist()]
    columns |= subject._node_columns()
    for position in np.argsort(labels, kind="stable").tolist():
        record = {name: values[position] for name, values in columns.items()}
        for name, value in G.nodes[network.nodes[position]].items():
            column = fit_for_xml(str(name))
            while column in record:  # such as the communities of an earlier analysis
                column = f"original_{column}"
            record[column] = value
        yield record


def community_records(subject: Annotated) -> list[Record]:
    """The records of `community_table`."""
    columns: Columns = {
        "community": range(1, len(subject.communities) + 1),
        "name": [name or None for name in subject.names],
        "size": subject.sizes.tolist(),
        "hubs": subject._hubs(),
    }
    if agreement := subject._node_columns().get("agreement"):
        means = np.bincount(subject.labels, agreement) / subject.sizes
        columns["agreement"] = means.round(4).tolist()
    columns |= subject._community_columns()
    records = [
        {name: values[label] for name, values in columns.items()}
        for label in np.flatnonzero(~subject.alone).tolist()
    ]
    if alone := int(subject.alone.sum()):
        records.append(dict.fromkeys(columns) | {"name": "unassigned", "size": alone})
    return records
