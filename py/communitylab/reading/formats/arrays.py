"""Matrices in MATLAB's .mat and numpy's .npy and .npz. Nothing in them is ever unpickled."""

import io
import math
import struct
import warnings
import zipfile
import zlib
from collections.abc import Iterator
from typing import IO, Any, NamedTuple

import numpy as np
from numpy.lib import format as npy
from numpy.typing import NDArray

from ..errors import NetworkFileError, check_bytes, check_size, problem, reading
from ..listing import Listing, Positions, Weights, check_names
from ..options import Options
from ..source import Source
from ..weighing import Candidate, decide

_FORMATS = {"mat": "MATLAB", "npy": "NumPy", "npz": "NumPy"}
_COMPRESSED = 15  # the type of an element in a .mat file

Arrays = dict[str, Any]  # dense or sparse


class _Entries(NamedTuple):
    rows: Positions
    columns: Positions
    values: Weights


def read_arrays(source: Source, options: Options) -> Listing:
    data = source.data
    try:
        with warnings.catch_warnings(action="ignore"):
            arrays = _matlab(data) if source.kind == "mat" else _numpy(data, source.kind)
    except (NetworkFileError, MemoryError):
        raise
    except Exception as error:  # neither library has an error class for damaged files
        raise problem("damaged", detail=str(error)) from None
    name = _choose(arrays, options)
    matrix = arrays[name]
    height, width = matrix.shape
    listing = Listing(_FORMATS[source.kind], is_matrix=True)
    if name:
        listing.note("variable", name=name)
    two_mode = options.format == "incidence" or options.two_mode or options.project is not None
    if options.format == "edges":
        return _edge_list(listing, matrix)
    if two_mode:
        listing.number_sides(height, width)
    elif height == width:
        listing.number_nodes(height)
        _take_names(listing, arrays)
    else:
        question = problem("not_square", rows=height, columns=width)
        if width in (2, 3):
            question.offering(reading("rows_are_edges", {"format": "edges"}))
        raise question.offering(
            reading("incidence", {"format": "incidence"}, rows=height, columns=width)
        )
    rows, columns, values = _entries(listing, matrix, options.threshold)
    listing.sources, listing.targets = rows.tolist(), (columns + height * bool(two_mode)).tolist()
    listing.values, listing.lines = values, (rows + 1).tolist()
    return listing


def _numpy(data: bytes, kind: str) -> Arrays:
    if kind == "npy":
        arrays = {"": _array(io.BytesIO(data))}
    else:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            names = archive.namelist()
            arrays = {name.removesuffix(".npy"): _array(archive.open(name)) for name in names}
    if {"format", "shape", "data"} <= set(arrays):
        from scipy import sparse

        check_size(nodes=int(max(arrays["shape"])))
        matrix = sparse.load_npz(io.BytesIO(data))
        getattr(matrix, "check_format", bool)()
        return {"": matrix}
    if all(array is None for array in arrays.values()):
        raise problem("pickled")
    return arrays


def _array(stream: IO[bytes]) -> Any:
    """None for Python objects, whose loading could run any code."""
    read_header = (
        npy.read_array_header_1_0 if npy.read_magic(stream)[0] == 1 else npy.read_array_header_2_0
    )
    shape, _, dtype = read_header(stream)
    if dtype.hasobject:
        return None
    check_bytes(math.prod(shape) * dtype.itemsize)
    stream.seek(0)
    return npy.read_array(stream, allow_pickle=False)


def _matlab(data: bytes) -> Arrays:
    from scipy.io import loadmat, whosmat

    _check_unpacked_size(data)
    for _, shape, kind in whosmat(io.BytesIO(data)):
        check_size(cells=100 * math.prod(shape) if kind in ("cell", "struct") else 0)
    return dict(_variables(loadmat(io.BytesIO(data), simplify_cells=True), ""))


def _check_unpacked_size(data: bytes) -> None:
    order, place, size = "<" if data[126:128] == b"IM" else ">", 128, 0
    while place + 8 <= len(data):
        kind, length = struct.unpack_from(f"{order}II", data, place)
        packed, place = data[place + 8 : place + 8 + length], place + 8 + length
        unpacker = zlib.decompressobj()
        while kind == _COMPRESSED and (piece := unpacker.decompress(packed, 1 << 22)):
            check_bytes(size := size + len(piece))
            packed = unpacker.unconsumed_tail


def _variables(found: dict[str, Any], prefix: str) -> Iterator[tuple[str, Any]]:
    for name, value in found.items():
        if isinstance(value, dict):  # a struct
            yield from _variables(value, f"{prefix}{name}.")
        elif not name.startswith("__"):
            yield prefix + name, value


def _choose(arrays: Arrays, options: Options) -> str:
    """The variable wanted, or else the only square matrix."""
    numeric = {n: a for n, a in arrays.items() if hasattr(a, "ndim") and a.dtype.kind in "biuf"}
    arrays |= {n: a.squeeze() for n, a in numeric.items() if a.ndim > 2}
    shapes = {n: arrays[n].shape for n in numeric}
    matrices = {n: shape for n, shape in shapes.items() if len(shape) == 2 and min(shape) > 1}
    if not matrices or options.variable not in (None, *matrices):
        found = ", ".join(
            f"{n} ({' × '.join(map(str, s)) or 1})".strip() for n, s in shapes.items()
        )
        if matrices:
            raise problem("no_variable", name=options.variable, names=found)
        raise problem("no_matrix", names=found or "–")
    choices = [(name, name) for name in matrices if name]
    options.preview.offer("variable", choices, None)
    candidates = [
        Candidate(
            4 * (rows == columns) + 2 * (rows == columns > 4),  # 4 × 4 is an image's transform
            reading("variable", {"variable": name}, name=name, rows=rows, columns=columns),
        )
        for name, (rows, columns) in matrices.items()
    ]
    name = options.variable or str(decide(candidates, problem("ask_variable"))["variable"])
    options.preview.offer("variable", choices, name)
    return name


def _take_names(listing: Listing, arrays: Arrays) -> None:
    """From the only list of as many different words as there are nodes, if there is one."""
    size = len(listing.names)
    lists = {
        name: [
            w.decode(errors="replace") if isinstance(w, bytes) else w for w in a.ravel().tolist()
        ]
        for name, a in arrays.items()
        if isinstance(a, np.ndarray) and a.size == size and a.dtype.kind in "USO"
    }
    lists = {
        name: words
        for name, words in lists.items()
        if all(isinstance(word, str) and word.strip() for word in words) and len(set(words)) == size
    }
    if len(lists) == 1:
        [(name, words)] = lists.items()
        listing.names, listing.numbered = check_names(words, [None] * size), False
        listing.note("names_from", name=name)


def _entries(listing: Listing, matrix: Any, threshold: float | None) -> _Entries:
    if isinstance(matrix, np.ndarray):
        keep = matrix != 0
        if threshold:
            is_weak = keep & (matrix < threshold) & (matrix > -threshold)
            if is_weak.sum() < keep.sum():
                keep &= ~is_weak
                listing.too_weak = int(is_weak.sum())
        check_size(edges=int(keep.sum()))
        places, values = keep.nonzero(), matrix[keep]
    else:
        check_size(edges=matrix.nnz)
        matrix = matrix.tocsr().tocoo()
        places, values = (matrix.row, matrix.col), matrix.data
    entries = _Entries(places[0].astype(np.int64), places[1].astype(np.int64), values.astype(float))
    loops = (entries.rows == entries.columns) & (not listing.sides)
    if np.isinf(entries.values[loops]).any():  # Fisher's z
        listing.note("diagonal")
        listing.did("diagonal")
        entries = _Entries(*(part[~loops] for part in entries))
    for place in np.flatnonzero(np.isinf(entries.values))[:1]:
        raise problem("bad_weight", int(entries.rows[place]) + 1, value="inf")
    return entries


def _edge_list(listing: Listing, table: NDArray[Any]) -> Listing:
    if not isinstance(table, np.ndarray) or table.shape[1] > 3 or not np.isfinite(table).all():
        raise problem("no_ends", names=f"1–{table.shape[1]}")
    check_size(edges=len(table))
    listing.is_matrix = False
    for line, (one, other, *weight) in enumerate(table.astype(float).tolist(), 1):
        ends = listing.node(f"{one:.15g}"), listing.node(f"{other:.15g}")
        listing.add_edge(*ends, repr(weight[0]) if weight else None, line)
    return listing
