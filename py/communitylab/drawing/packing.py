"""Arrays and columns as the explorer's page reads them: see `output/network/data.ts`."""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Sequence
from numbers import Real
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from ..core.network import Ints
from .geometry.flow import lay_out_flow

Data = dict[str, Any]

_LONGEST_TEXT = 500
_LARGEST_EXACT = 2**53


def packed(values: ArrayLike, kind: str = "") -> Data:
    """An array in base64. Without a `kind` it holds whole numbers, in as few bytes as will do."""
    array = np.asarray(values)
    kind = kind or ("i2" if np.abs(array).max(initial=0) < 2**15 else "i4")
    return {"kind": kind, "data": b64encode(array.astype(f"<{kind}").tobytes()).decode()}


def column(name: str, values: Sequence[Any]) -> Data:
    """One value or None for each node: as numbers if all are, and else as numbered texts."""
    kinds = set(map(type, values)) - {type(None)}
    are_numbers = bool not in kinds and all(issubclass(kind, Real) for kind in kinds)
    if are_numbers and (int not in kinds or max(abs(v or 0) for v in values) <= _LARGEST_EXACT):
        return {"name": name, "values": packed(np.array(values, float), "f8")}
    # Pandas marks a missing text as NaN, which is the one value that differs from itself.
    cells = values if kinds <= {str} else [None if _is_missing(v) else str(v) for v in values]
    texts = [cell for cell in dict.fromkeys(cells) if cell]
    codes = {None: -1, "": -1} | {cell: code for code, cell in enumerate(texts)}
    return {
        "name": name,
        "values": packed(list(map(codes.__getitem__, cells))),
        "texts": [cell[:_LONGEST_TEXT] for cell in texts],
    }


def _is_missing(value: object) -> bool:
    return value is None or (isinstance(value, float) and value != value)


def flow(partitions: Sequence[Ints]) -> Data:
    """The bars and ribbons of a flow diagram."""
    bars, ribbons = lay_out_flow(partitions)
    return {
        name: [{key: part.round(5).tolist() for key, part in row._asdict().items()} for row in rows]
        for name, rows in (("bars", bars), ("ribbons", ribbons))
    }
