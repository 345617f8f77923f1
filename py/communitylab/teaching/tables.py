"""A lesson's own figures as a table, without the wait for pandas."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from numbers import Integral, Real

from ..core.checks import whole_number
from ..core.table import Column, Table


def table(records: Iterable[Mapping[str, object]], *, decimals: int = 3) -> Table:
    """Records as a table, which a cell shows with sorting and saving, and `print` as text.

    Args:
        records: A dictionary for each row, from headings to values. A missing value is left blank.
        decimals: How many to show of numbers that are not whole.

    Example:
        >>> cl.table([{"method": "Leiden", "Q": 0.41979}, {"method": "halves", "Q": 0.37179}])
        method      Q
        Leiden  0.420
        halves  0.372
    """
    rows, decimals = list(records), whole_number("decimals", decimals, least=0)
    names = dict.fromkeys(name for row in rows for name in row) or [""]
    return Table([_column(str(name), [row.get(name) for row in rows], decimals) for name in names])


def _column(name: str, values: Sequence[object], decimals: int) -> Column:
    kinds = set(map(type, values)) - {type(None)}
    if bool in kinds or not all(issubclass(kind, Real) for kind in kinds):
        return Column(name, [None if value is None else str(value) for value in values])
    is_whole = all(issubclass(kind, Integral) for kind in kinds)
    return Column(name, values, "d" if is_whole else f"z.{decimals}f")
