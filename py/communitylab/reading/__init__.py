"""Reads networks from files as other tools write them, and says what it read."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from os import PathLike
from pathlib import Path

import networkx as nx

from .description import announce
from .errors import NetworkFileError
from .opening import load
from .options import Options

__all__ = ["NetworkFileError", "read_network"]


def read_network(
    path: str | PathLike[str],
    *,
    format: str | None = None,
    names: str | PathLike[str] | Iterable[str] | None = None,
    names_header: bool | None = None,
    source: str | int | None = None,
    target: str | int | None = None,
    weight: str | int | None = "auto",
    edge_type: str | int | None = "auto",
    columns: Collection[str | int] | None = None,
    label: str | None = "auto",
    header: bool | None = None,
    skip: int = 0,
    comments: bool | None = None,
    delimiter: str | None = None,
    decimal: str | None = None,
    encoding: str | None = None,
    sheet: str | None = None,
    variable: str | None = None,
    diagonal: bool | None = None,
    two_mode: bool | None = None,
    project: str | None = None,
    missing: Collection[str] | None = None,
    skip_missing: bool = False,
    threshold: float | None = None,
    repeats: str | None = None,
    self_loops: bool | None = None,
    quiet: bool = False,
) -> nx.Graph[str]:
    """Read a network from a file, and print what was read, merged and dropped.

    Opens edge tables, matrices and adjacency lists (text, xlsx, xls, ods), SIF, GML, GraphML,
    GEXF, Pajek, Matrix Market, METIS, JSON, CX, .mat, .npy and .npz, also gzipped or zipped. If
    the file can be understood in two ways, the error names both, and the options that choose.

    A pair that is given in both directions with equal weights counts once. Other repeats add
    their weights, but correlations take their mean and STRING's scores the highest. Negative
    weights are kept. The limits are 500 MB unpacked, 1,000,000 nodes and 5,000,000 listed edges;
    `threshold` lets larger edge tables in.

    Args:
        path: The file.
        format: For a table "edges", "matrix", "incidence" or "adjacency". Else "sif", "gml",
            "graphml", "gexf", "pajek", "mtx", "metis", "json", or "edgelist" for networkx's own.
        names: For a matrix or another format that only numbers its nodes: their names in order,
            as a second file or a list.
        names_header: Where that file has one line too many: True if the first is a heading,
            False if the last is left over.
        source: The column of an edge's one end, by name or by number counted from 1.
        target: The column of its other end.
        weight: The column or edge attribute with the weights, or None to ignore weights.
        edge_type: The column or edge attribute with the types of edges, or None for no types.
        columns: The other columns to keep on the edges. By default all, in all but huge tables.
        label: The attribute that names the nodes of GML, GraphML, GEXF or JSON, or None for ids.
        header: Whether a table's first row holds column names.
        skip: How many lines above a table to pass over.
        comments: Whether a table's lines that start with # or % are comments.
        delimiter: What stands between cells. One space stands for any white space, and two for
            gaps wider than one space.
        decimal: The decimal mark, "." or ",".
        encoding: The text's encoding, such as "big5", if it is not detected rightly.
        sheet: The name of a workbook's sheet.
        variable: The name of the matrix in a .mat or .npz file.
        diagonal: Whether a triangle of a matrix includes the diagonal.
        two_mode: Whether the two ends are different kinds of nodes, such as users and items.
        project: Keep only this side of a two-mode network, and join its nodes by how many
            neighbours they share: "source" or "rows", "target" or "columns", or the side's name.
        missing: The words that stand for a missing name, such as ["NA"].
        skip_missing: Leave out rows whose weight is empty or NA, instead of stopping.
        threshold: Read only rows or entries whose absolute weight is at least this.
        repeats: How a repeated pair's weights combine: "sum", "max" or "mean". Without weights,
            "sum" counts its rows.
        self_loops: Whether to keep self-loops. By default only a diagonal is dropped, such as
            that of a correlation or co-occurrence matrix.
        quiet: Print nothing.

    Returns:
        An undirected graph whose nodes are the names as written, always as strings, with their
        attributes. Edges have the attributes `weight` and `type` if the file has those, and its
        other columns. The printed text is in `G.graph["report"]`.

    Raises:
        NetworkFileError: If the file is broken, ambiguous or too large.

    Example:
        >>> import communitylab as cl, pathlib, tempfile
        >>> path = pathlib.Path(tempfile.mkdtemp(), "genes.csv")
        >>> _ = path.write_text("from,to,score\\nTP53,MDM2,0.9\\nTP53,ATM,0.7\\n")
        >>> G = cl.read_network(path)
        genes.csv: edge table, separated by commas
          Edges join “from” and “to”.
          Weights come from “score”.
        3 nodes, 2 edges, weights from 0.7 to 0.9, connected.
    """
    options = Options(**{k: v for k, v in locals().items() if k not in ("path", "quiet")})
    try:
        G = load(Path(path), options)
    except NetworkFileError as error:
        raise error.with_traceback(None) from None  # the fault is in the file, not in our frames
    if not quiet:
        announce(G.graph["report"])
    return G
