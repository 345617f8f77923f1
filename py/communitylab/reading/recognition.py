"""Tells a file's format, by its content where that shows it, else by its name."""

import re
from collections.abc import Callable
from dataclasses import replace
from pathlib import PurePath

from ..core.results import listing as some
from .errors import problem
from .formats import edgelist
from .formats.arrays import read_arrays
from .formats.gml import read_gml
from .formats.json_formats import read_json
from .formats.matrix_market import read_matrix_market
from .formats.metis import read_metis
from .formats.pajek import read_pajek
from .formats.sif import read_sif
from .formats.xml_formats import read_gexf, read_graphml
from .listing import Listing
from .nodes import settle_names
from .options import Options
from .sides import separate_sides
from .source import Source
from .tables.adjacency import read_adjacency
from .tables.cells import open_grid
from .tables.dialects import with_true_ends
from .tables.edge_table import read_edge_table
from .tables.matrix import read_matrix
from .tables.readings import has_counts, weigh
from .tables.table import find_table

_READERS: dict[str, Callable[[Source, Options], Listing]] = {
    "sif": read_sif,
    "gml": read_gml,
    "graphml": read_graphml,
    "gexf": read_gexf,
    "pajek": read_pajek,
    "mtx": read_matrix_market,
    "metis": read_metis,
    "edgelist": edgelist.read_edgelist,
    "json": read_json,
}
_SIGNATURES = {
    "graphml": r"\A\s*(?=<)[\s\S]*?<(\w+:)?graphml\b",
    "gexf": r"\A\s*(?=<)[\s\S]*?<gexf\b",
    "json": r'\A\s*((```|//).*\s*)?(\{\s*["{}]|\[\s*["{\[])',
    "mtx": r"(?i)\A%+MatrixMarket",
    "pajek": r"(?im)^[ \t]*\*vertices\s",
    "gml": r"(?m)(^|\"\s)[ \t]*graph\s*\[",
    "edgelist": rf"\A(#.*\n)*{edgelist.LINE.pattern}(\n|\Z)",
}
# Other XML, DOT and Python's tuples and dictionaries, which would otherwise pass for tables.
_FOREIGN = re.compile(
    r"<[?!]\w+|<\w+>\s*<|<(html|graph)\b|\{\s*('|\d+:)|(strict )?(di)?graph\b.*\{"
    r"|\[?\([^(),\n]+,[^()\n]+\)(?=,?\s*(\(|\n))"
)
# So would these exports of igraph, Gephi and yEd, and gene sets.
_FOREIGN_EXTENSIONS = (".lgl", ".dimacs", ".gdf", ".dl", ".vna", ".tgf", ".gmt")
_EXTENSIONS = {
    ".sif": "sif",
    ".gml": "gml",
    ".graphml": "graphml",
    ".gexf": "gexf",
    ".mtx": "mtx",
    ".graph": "metis",
    ".metis": "metis",
    ".adjlist": "adjacency",
}


def read_listing(source: Source, options: Options) -> Listing:
    if source.kind in ("mat", "npy", "npz"):
        return read_arrays(source, options)
    if source.kind == "text" and options.format is None:
        format = _recognise(source)
        if options.source is None or format == "json":
            options = replace(options, format=format)
    if options.format in _READERS:
        if source.kind != "text":
            raise problem("not_text")
        source.check_size()
        listing = _READERS[options.format](source, options)
    else:
        listing = _read_table(source, options)
    if options.two_mode and not listing.sides:
        separate_sides(listing, listing.side_names)
    return listing


def _read_table(source: Source, options: Options) -> Listing:
    if options.threshold is None and source.kind == "text":
        source.check_size(by_lines=True)
    grid = open_grid(source, options)
    table = find_table(grid, options)
    options.preview.show([], (cells for _, cells in table.head))
    if has_counts(table, options):
        table = replace(table, head=table.head[1:], titles=[*table.titles, table.head[0]])
        options = replace(options, header=False)
    table = with_true_ends(table)
    options = weigh(table, options)
    if options.format == "edges":
        listing = read_edge_table(table, options)
    elif options.format == "sif":
        skip = table.head[0][0] - 1
        listing = read_sif(source, replace(options, delimiter=grid.delimiter, skip=skip))
    elif options.format == "adjacency":
        listing = read_adjacency(table, bool(options.header))
        settle_names(listing, options)
    else:
        listing = read_matrix(table, options)
    if options.format != "edges":
        for option in ("source", "target"):
            options.preview.menus.pop(option, None)
    listing.notes += table.notes()
    sheets = options.preview.menus.get("sheet")
    if sheets and options.sheet is None and len(sheets.choices) > 1:
        others = [name for name, _ in sheets.choices if name != sheets.chosen]
        listing.note("other_sheets", names=some(others, limit=8))
    return listing


def _recognise(source: Source) -> str | None:
    start = source.text(20_000)
    for signed, signature in _SIGNATURES.items():
        if re.search(signature, start):
            return signed
    suffix = PurePath(source.name).suffix
    if suffix in _FOREIGN_EXTENSIONS:
        raise problem("foreign_extension", name=suffix)
    format = _EXTENSIONS.get(suffix)
    if format is None and (foreign := _FOREIGN.match(start.lstrip())):
        raise problem("unknown_format", value=" ".join(foreign[0].split()))
    return format
