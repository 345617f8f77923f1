"""Communities as files for other programs: tables, GraphML and figures."""

from __future__ import annotations

import csv
import math
import re
from collections.abc import Iterable, Mapping
from numbers import Integral, Real
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

import networkx as nx

from ..core.network import Graph, Network, Node
from ..core.partitions import largest_first, to_labels
from ..core.results import Division
from ..messages import text

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_NOT_IN_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_DELIMITERS = {".csv": ",", ".tsv": "\t"}


def node_table(G: Graph, result: Division | Iterable[Iterable[Node]]) -> list[dict[str, Any]]:
    """One record for each node, by community and then by name. `pandas.DataFrame` takes it as is.

    Args:
        G: The graph that was divided.
        result: What `consensus`, `louvain`, `kernighan_lin` or `size_sweep` gave, or sets of nodes.

    Returns:
        Dictionaries with `node`; `community`, counted from 1 as in summaries and drawings;
        `agreement`, which is None unless the result is a consensus; `component`, 1 for the
        largest; `small_component`, whether that has under a tenth of the largest one's nodes;
        and then the node's own attributes.

    Example:
        >>> G = nx.Graph([("a", "b"), ("c", "d"), ("d", "e")])
        >>> cl.node_table(G, cl.consensus(G))[0]
        {'node': 'c', 'community': 1, 'agreement': 1.0, 'component': 1, 'small_component': False}
    """
    if isinstance(result, Division):
        network, labels = result.network, to_labels(list(G), result.communities)
    else:
        network, labels = Network.from_graph(G, weight=None), to_labels(list(G), result)
    community = dict(zip(G, (labels + 1).tolist(), strict=True))
    columns = result._node_columns() if isinstance(result, Division) else {}
    components = (largest_first(network.components) + 1).tolist()
    records = []
    for position, node in enumerate(network.nodes):
        record = {
            "node": node,
            "community": community[node],
            "agreement": None,
            "component": components[position],
            "small_component": bool(network.in_small_component[position]),
        } | {name: values[position] for name, values in columns.items()}
        for name, value in G.nodes[node].items():
            column = _plain(str(name))
            while column in record:  # such as the communities of an earlier analysis
                column = f"original_{column}"
            record[column] = value
        records.append(record)
    return sorted(records, key=lambda record: record["community"])


def write_table(
    G: Graph, result: Division | Iterable[Iterable[Node]], path: str | PathLike[str]
) -> None:
    """Write `node_table` as .xlsx, .csv or .tsv.

    Choose .xlsx for Excel: every name stays text there, exactly as it is, whereas Excel turns
    SEPT2 or 007 in any CSV file into a date or a number. CSV and TSV are UTF-8 with the mark that
    Excel needs for Chinese, and text that would run as a formula gets an apostrophe in front.

    Example:
        >>> import pathlib, tempfile
        >>> G, path = nx.Graph([("=A1", "TP53")]), pathlib.Path(tempfile.mkdtemp(), "table.csv")
        >>> cl.write_table(G, cl.consensus(G), path)
        >>> print(path.read_text(encoding="utf-8-sig"), end="")
        node,community,agreement,component,small_component
        '=A1,1,1.0,1,False
        TP53,1,1.0,1,False
    """
    path = Path(path)
    suffix = path.suffix.lower()
    if suffix not in (".xlsx", *_DELIMITERS):
        raise ValueError(text("export.table_suffix", name=path.name))
    records = node_table(G, result)
    header = list(dict.fromkeys(name for record in records for name in record))
    rows = [header, *([_plain(record.get(name)) for name in header] for record in records)]
    if suffix == ".xlsx":
        _write_workbook(rows, path)
        return
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file, delimiter=_DELIMITERS[suffix]).writerows(
            [_defused(value) if isinstance(value, str) else value for value in row] for row in rows
        )


def write_graphml(
    G: Graph, result: Division | Iterable[Iterable[Node]], path: str | PathLike[str]
) -> None:
    """Write the network as GraphML for Cytoscape and Gephi, with `node_table` as node attributes.

    Example:
        >>> import pathlib, tempfile
        >>> G, path = cl.datasets.karate(), pathlib.Path(tempfile.mkdtemp(), "karate.graphml")
        >>> cl.write_graphml(G, cl.consensus(G), path)
        >>> list(nx.read_graphml(path).nodes["33"])
        ['community', 'agreement', 'component', 'small_component', 'club']
    """
    ids = {node: _NOT_IN_XML.sub("\ufffd", str(node)) for node in G}
    if len(set(ids.values())) < len(ids):
        raise ValueError(text("export.same_names"))
    H: Graph = G.__class__()
    H.add_nodes_from(
        (ids[row.pop("node")], _plain_attributes(row)) for row in node_table(G, result)
    )
    H.add_edges_from((ids[u], ids[v], _plain_attributes(data)) for u, v, data in G.edges(data=True))
    nx.write_graphml_xml(H, Path(path), infer_numeric_types=True)


def save_figure(figure: Figure, path: str | PathLike[str]) -> None:
    """Save a figure for a paper: .pdf or .svg with text that can still be edited, or 300 dpi .png.

    Example:
        >>> import pathlib, tempfile
        >>> G, path = cl.datasets.karate(), pathlib.Path(tempfile.mkdtemp(), "karate.svg")
        >>> cl.save_figure(cl.draw(G, cl.consensus(G).communities, title="Karate"), path)
        >>> ">Karate</text>" in path.read_text(encoding="utf-8")
        True
    """
    import matplotlib

    # Many journals refuse the Type 3 fonts that matplotlib embeds by default.
    with matplotlib.rc_context({"pdf.fonttype": 42, "ps.fonttype": 42, "svg.fonttype": "none"}):
        figure.savefig(path, dpi=300, bbox_inches="tight")


def _plain(value: object) -> Any:
    """A value of a type that spreadsheets and GraphML have."""
    if value is None or isinstance(value, bool):
        return value
    if isinstance(value, Integral):  # Excel keeps 15 digits, so a longer id must be text
        return int(value) if abs(int(value)) < 10**15 else str(value)
    if isinstance(value, Real):  # Java's programs cannot read Python's "nan" and "inf"
        return float(value) if math.isfinite(value) else None
    return _NOT_IN_XML.sub("\ufffd", str(value))


def _plain_attributes(attributes: Mapping[str, object]) -> dict[str, Any]:
    plain = {str(name): _plain(value) for name, value in attributes.items()}
    return {name: value for name, value in plain.items() if value is not None}


def _defused(cell: str) -> str:
    """Where Excel splits at semicolons, "a;=1" would start a cell with a formula too."""
    return re.sub(r"(^|;)(?=\s*[-+=@－＋＝＠]|[\t\r])", r"\1'", cell)


def _write_workbook(rows: list[list[Any]], path: Path) -> None:
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell

    book = Workbook(write_only=True)
    sheet = book.create_sheet("communities")
    sheet.freeze_panes = "A2"
    for column in "ABCDE":
        sheet.column_dimensions[column].width = 26 if column == "A" else 16

    def as_text(value: str) -> object:
        cell = WriteOnlyCell(sheet, value)
        cell.data_type, cell.number_format = "s", "@"  # openpyxl makes a formula of "=…"
        return cell

    for row in rows:
        sheet.append([as_text(value) if isinstance(value, str) else value for value in row])
    book.save(path)
