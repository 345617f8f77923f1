"""Reads networks from files as other tools write them, and says what it read."""

from __future__ import annotations

import re
from collections.abc import Iterable
from os import PathLike
from pathlib import Path

import networkx as nx

from ..messages import text
from .description import announce, describe
from .errors import NetworkFileError, problem
from .merging import REPEAT_RULES, build_graph
from .names import apply_names
from .options import Options, check_choice
from .recognition import FORMATS, read_listing
from .source import Source

__all__ = ["NetworkFileError", "read_network"]

_DATE = re.compile(r"\d{1,2}-(Mar|Sep|Oct|Dec)|[39]月\d{1,2}日")


def read_network(
    path: str | PathLike[str],
    *,
    format: str | None = None,
    names: str | PathLike[str] | Iterable[str] | None = None,
    source: str | int | None = None,
    target: str | int | None = None,
    weight: str | int | None = "auto",
    label: str | None = "auto",
    header: bool | None = None,
    skip: int = 0,
    comments: bool | None = None,
    delimiter: str | None = None,
    decimal: str | None = None,
    encoding: str | None = None,
    sheet: str | None = None,
    skip_missing: bool = False,
    repeats: str | None = None,
    self_loops: bool | None = None,
    quiet: bool = False,
) -> nx.Graph[str]:
    """Read a network from a file, and print what was read, merged and dropped.

    Opens edge tables and matrices (CSV, TSV, spaces, xlsx), SIF, GML, GraphML, GEXF, Pajek,
    Matrix Market and METIS, also gzipped or zipped. Every guess can be overruled by an option.

    A file that gives every pair in both directions with equal weights counts each once.
    Otherwise repeated pairs add their weights, and STRING's take the highest score. Negative
    weights are kept; `filter_network` drops them. The limits are 500 MB unpacked, 1,000,000
    nodes and 5,000,000 listed edges.

    Args:
        path: The file.
        format: "edges", "matrix", "sif", "gml", "graphml", "gexf", "pajek", "mtx", "metis",
            or "edgelist" for networkx's own.
        names: For a matrix or another format that numbers its nodes: their names in order, as
            a second file or a list.
        source: The column of an edge's one end, by name or by number counted from 1.
        target: The column of its other end.
        weight: The column or edge attribute with the weights, or None to ignore weights.
        label: The attribute that names the nodes of GML, GraphML or GEXF, or None for their ids.
        header: Whether a table's first row holds column names.
        skip: How many lines above a table to pass over.
        comments: Whether a table's lines that start with # or % are comments.
        delimiter: The character between cells. A space stands for any white space.
        decimal: The decimal mark, "." or ",".
        encoding: Needed only for text that is not UTF-8, UTF-16 or GBK, such as "cp1252".
        sheet: The name of a workbook's sheet.
        skip_missing: Leave out rows whose weight is empty or NA, instead of stopping.
        repeats: How a repeated pair's weights combine: "sum", "max" or "mean".
        self_loops: Whether to keep self-loops. By default only the diagonal of a correlation
            matrix is dropped.
        quiet: Print nothing.

    Returns:
        An undirected graph whose nodes are the names as written, always as strings, with their
        attributes. Weights are in the edge attribute `weight`, and the printed text is in
        `G.graph["report"]`.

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
    check_choice("format", format, FORMATS)
    check_choice("repeats", repeats, REPEAT_RULES)
    check_choice("decimal", decimal, (".", ","))
    if (source is None) != (target is None):
        raise ValueError(text("read.both_ends"))
    if delimiter is not None and (len(delimiter) != 1 or delimiter in '"\r\n'):
        raise ValueError(text("read.one_character", value=delimiter))
    options = Options(
        source=source,
        target=target,
        weight=weight,
        label=label,
        header=header,
        skip=skip,
        comments=comments,
        delimiter=delimiter,
        sheet=sheet,
    )
    path = Path(path)
    try:
        content = Source(path, encoding)
        listing = read_listing(content, format, options)
        if not listing.names:
            raise problem("empty")
        if names is not None:
            apply_names(listing, names, encoding)
        G = build_graph(
            listing,
            use_weights=weight is not None,
            decimal=decimal,
            skip_missing=skip_missing,
            repeats=repeats,
            self_loops=self_loops,
        )
    except NetworkFileError as error:
        error.file = error.file or path.name
        raise error.with_traceback(None) from None  # the fault is in the file, not in our frames

    if not content.is_workbook and content.encoding != "UTF-8":
        listing.note("encoding_used", name=content.encoding.replace("GB18030", "GBK"))
    if dates := [name for name in listing.names if _DATE.fullmatch(name)]:
        listing.note("dates", names=", ".join(dates[:5]))
    if missing := [name for name in ("NA", "nan", "NaN", "#N/A", "NULL") if name in G]:
        listing.note("missing_names", names=", ".join(missing))
    if kept := dict.fromkeys(key for found in listing.attributes.values() for key in found):
        listing.note("attributes", names=", ".join(list(kept)[:10]) + "…" * (len(kept) > 10))
    title = text("read.title", file=path.name, format=listing.format)
    G.graph["name"] = path.name
    G.graph["report"] = "\n".join([title, *(f"  {note}" for note in listing.notes), describe(G)])
    if not quiet:
        announce(G.graph["report"])
    return G
