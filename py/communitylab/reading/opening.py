"""The steps from a file to a graph, and the outcome as data, for a page that shows it."""

from __future__ import annotations

import gc
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from itertools import permutations
from os import PathLike
from pathlib import Path
from typing import Any

import networkx as nx

from ..core.results import listing as some
from ..messages import text
from .building import build_graph
from .description import summary
from .edge_columns import TYPE
from .errors import NetworkFileError, TooLargeError, problem, reading
from .listing import Listing
from .names import apply_names
from .nodes import restore_symbols
from .options import Options
from .preview import PREVIEW_ROWS, Preview
from .recognition import read_listing
from .source import Source

_DATE = re.compile(r"\d{1,2}-(Mar|Sep|Oct|Dec)|[39]月\d{1,2}日")
_ENCODING_NAMES = {"gb18030": "GBK", "big5hkscs": "Big5", "cp932": "Shift JIS"}


@dataclass(frozen=True)
class OpenedFile:
    """What `open_network` gives.

    Attributes:
        graph: The network, or None if reading stopped.
        error: Why it stopped. If that is a question, its `readings` are the answers.
        preview: The file's `format`, its `header` and first `rows`, and `menus`: for each option
            that applies to the file, its `choices` as labels with values, and the `chosen` value.
    """

    graph: nx.Graph[str] | None
    error: NetworkFileError | None
    preview: Preview


def open_network(path: str | PathLike[str], **options: Any) -> OpenedFile:
    """Read a file as `read_network` does, with its options, but print nothing and raise nothing.

    For forms, which show the first rows beside what was chosen, and ask where reading is unsure.

    Example:
        >>> import pathlib
        >>> _ = pathlib.Path("pets.csv").write_text("Hund,Katze\\nAnn,Bob\\nBob,Cy\\nCy,Ann\\n")
        >>> opened = cl.open_network("pets.csv")
        >>> [reading.options for reading in opened.error.readings]
        [{'header': False}, {'header': True}]
        >>> cl.open_network("pets.csv", header=True).preview.menus["source"].chosen
        'Hund'
    """
    chosen = Options(**options)
    try:
        return OpenedFile(load(Path(path), chosen), None, chosen.preview)
    except NetworkFileError as error:
        return OpenedFile(None, error.with_traceback(None), chosen.preview)


def pair_files(paths: Iterable[str | PathLike[str]]) -> tuple[Path, Path | None]:
    """Of files that were given together: the network, and the names of its nodes if one has them.

    Without such a pair, it is the file that is most like a network, and of several the largest.

    Example:
        >>> import pathlib
        >>> _ = pathlib.Path("regions.txt").write_text("V1\\nV2\\nPCC\\n")
        >>> _ = pathlib.Path("r.csv").write_text("1,0.8,0.2\\n0.8,1,0.3\\n0.2,0.3,1\\n")
        >>> [path.name for path in cl.pair_files(["regions.txt", "r.csv"])]
        ['r.csv', 'regions.txt']
    """
    files = sorted(map(Path, paths), key=lambda path: -path.stat().st_size)
    listings: dict[Path, Listing | None] = {}
    for path in files if len(files) > 1 else ():
        try:
            listings[path] = read_listing(Source(path, None), Options())
        except NetworkFileError as error:
            if error.readings:
                listings[path] = None
    for network, names in permutations(files, 2):
        found, other = listings.get(network), listings.get(names)
        if found and found.numbered and not (other and other.is_matrix):
            try:
                apply_names(found, Options(names=names))
            except NetworkFileError as error:
                if not error.readings:
                    continue
            return network, names
    # A table of genes and their terms can be read too, but there no name is at both ends.
    linked = [
        p for p, found in listings.items() if found and set(found.sources) & set(found.targets)
    ]
    return (linked or list(listings) or files)[0], None


def load(path: Path, options: Options) -> nx.Graph[str]:
    source = None
    try:
        with _without_collecting():
            source = Source(path, options.encoding, streamed=options.threshold is not None)
            listing = read_listing(source, options)
            _complete_preview(listing, options)
            if not listing.names:
                raise problem("empty")
            if source.kind == "workbook":
                restore_symbols(listing)
            if options.names is not None:
                apply_names(listing, options)
            G, weights = build_graph(listing, options)
    except NetworkFileError as error:
        error.file = error.file or path.name
        if isinstance(error, TooLargeError) and source and b"combined_score" in source.start:
            _offer_string_thresholds(error, options)
        raise

    if source.kind == "text" and source.encoding != "utf-8":
        listing.note("encoding_used", name=_ENCODING_NAMES.get(source.encoding, source.encoding))
    _note_what_is_kept(listing)
    title = text("read.title", file=path.name, format=listing.format)
    G.graph["name"] = path.name
    notes = (f"  {note}" for note in listing.notes)
    G.graph["report"] = "\n".join([title, *notes, summary(G, weights)])
    replace(listing.record, file=path.name).record_on(G)
    return G


@contextmanager
def _without_collecting() -> Iterator[None]:
    """Reading makes millions of objects and no cycles, so that collecting only costs time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def _offer_string_thresholds(error: NetworkFileError, options: Options) -> None:
    for score in (700, 900, 400):
        if score > (options.threshold or 0):
            error.offering(reading("threshold", {"threshold": score}, value=score))


def _complete_preview(listing: Listing, options: Options) -> None:
    preview = options.preview
    preview.format = listing.format
    if listing.sides:
        sides = [(name, name) for name in listing.side_names]
        preview.offer("project", sides, options.project, or_none=True)
    if preview.rows:
        return
    ends = (listing.sources[:PREVIEW_ROWS], listing.targets[:PREVIEW_ROWS])
    cells: dict[str, Any] = {
        name: [listing.names[i] for i in end]
        for name, end in zip(("source", "target"), ends, strict=True)
    }
    if listing.weights or listing.values is not None:
        cells["weight"] = listing.weights or listing.values
    cells = cells | listing.columns | cells
    rows = zip(*cells.values(), strict=False)
    preview.show(list(cells), (["" if v is None else str(v) for v in row] for row in rows))


def _alike_but_for_case(names: Sequence[str]) -> list[str]:
    counts = Counter(map(str.lower, names))
    if len(counts) == len(names):
        return []
    return sorted((name for name in names if counts[name.lower()] > 1), key=str.lower)


def _note_what_is_kept(listing: Listing) -> None:
    if dates := [name for name in listing.names if _DATE.fullmatch(name)]:
        listing.note("dates", names=", ".join(dates[:5]))
    if twins := _alike_but_for_case(listing.names):
        listing.note("case", names=some(twins, limit=6))
    if types := [name for name in dict.fromkeys(listing.columns.get(TYPE, ())) if name]:
        listing.note("types", names=some(sorted({str(name).strip() for name in types}), limit=8))
    if others := [name for name in listing.columns if name != TYPE]:
        listing.note("edge_columns", names=some(others, limit=8))
    if kept := dict.fromkeys(key for found in listing.attributes.values() for key in found):
        listing.note("attributes", names=some(list(kept), limit=10))
