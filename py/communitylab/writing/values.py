"""Any value as one of the few types that spreadsheets and GraphML have."""

import math
from numbers import Integral, Real
from typing import TypeAlias

import numpy as np

from ..core.characters import fit_for_xml

Plain: TypeAlias = bool | int | float | str | None


def plain(value: object) -> Plain:
    """The value as it can be written. None stands for an empty cell."""
    # The built-in types come first in each test, since an abstract one is slow to check.
    if isinstance(value, float):  # Java's programs cannot read Python's "nan" and "inf"
        return float(value) if math.isfinite(value) else None
    if isinstance(value, str):
        return fit_for_xml(str(value))
    if value is None:
        return None
    if isinstance(value, bool | np.bool_):
        return bool(value)
    if isinstance(value, int | Integral):  # Excel keeps 15 digits, so a longer id must be text
        return int(value) if abs(int(value)) < 10**15 else str(value)
    return plain(float(value) if isinstance(value, Real) else str(value))
