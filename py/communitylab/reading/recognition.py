"""Tells a file's format, by its content where that shows it, else by its name."""

import re
from collections.abc import Callable
from pathlib import PurePath

from .errors import problem
from .formats import edgelist
from .formats.gml import read_gml
from .formats.matrix_market import read_matrix_market
from .formats.metis import read_metis
from .formats.pajek import read_pajek
from .formats.sif import is_sif, read_sif
from .formats.xml_formats import read_gexf, read_graphml
from .listing import Listing
from .numbers import is_number
from .options import Options
from .source import Source
from .tables.edge_table import read_edge_table
from .tables.matrix import is_matrix, read_matrix
from .tables.table import open_table

_READERS: dict[str, Callable[[Source, Options], Listing]] = {
    "sif": read_sif,
    "gml": read_gml,
    "graphml": read_graphml,
    "gexf": read_gexf,
    "pajek": read_pajek,
    "mtx": read_matrix_market,
    "metis": read_metis,
    "edgelist": edgelist.read_edgelist,
}
FORMATS = ("edges", "matrix", *_READERS)

_SIGNATURES = {
    "graphml": r"\A\s*(?=<)[\s\S]*?<(\w+:)?graphml\b",
    "gexf": r"\A\s*(?=<)[\s\S]*?<gexf\b",
    "mtx": r"(?i)\A%+MatrixMarket",
    "pajek": r"(?im)^[ \t]*\*vertices\s",
    "gml": r"(?m)(^|\"\s)[ \t]*graph\s*\[",
    "edgelist": rf"\A(#.*\n)*{edgelist.LINE.pattern}(\n|\Z)",
}
# Other XML, HTML, JSON, DOT and Python's tuples, which would otherwise pass for tables.
_FOREIGN = re.compile(
    r'<[?!]\w+|<html|<graph\b|[{\[]\s*["{\[]|(strict )?(di)?graph\b.*\{'
    r"|\[?\([^(),\n]+,[^()\n]+\)(?=,?\s*(\(|\n))"
)
# So would these exports of igraph, networkx, Gephi and yEd, gene sets, and documents.
_FOREIGN_EXTENSIONS = (
    *(".lgl", ".adjlist", ".dimacs", ".gdf", ".dl", ".vna", ".tgf"),
    *(".gmt", ".rtf", ".pdf"),
)
_EXTENSIONS = {
    ".sif": "sif",
    ".gml": "gml",
    ".graphml": "graphml",
    ".gexf": "gexf",
    ".mtx": "mtx",
    ".graph": "metis",
    ".metis": "metis",
}


def read_listing(source: Source, format: str | None, options: Options) -> Listing:
    if format is None and options.source is not None:
        format = "edges"
    if format is None and not source.is_workbook:
        format = _recognise(source)
    if format in _READERS:
        return _READERS[format](source, options)

    table = open_table(source, options)
    line, first = table.head[0]
    words = sum(bool(cell) and not is_number(cell) for cell in first)
    if format is None and len(table.head) == 1 and words > 3 and not table.known_header:
        raise problem("only_names", line)
    if format is None and not source.is_workbook and is_sif(table):
        return read_sif(source, Options(delimiter=table.delimiter, skip=line - 1))
    if format == "matrix" or (format is None and is_matrix(table)):
        listing = read_matrix(table, options)
    else:
        listing = read_edge_table(table, options)
    listing.notes += table.notes
    return listing


def _recognise(source: Source) -> str | None:
    start = source.open().read(20_000)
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
