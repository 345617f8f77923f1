"""pandas' tables as "table" blocks. Imported only once the reader's code has imported pandas."""

import math
import sys
from decimal import Decimal
from numbers import Integral, Real
from typing import Any

# Beyond these a browser cannot lay the table out, or Python has no memory to send it.
_MOST_ROWS = 500_000
_MOST_CELLS = 5_000_000
_LARGEST_EXACT = 2**53


def frame_blocks(value: Any) -> list[dict[str, Any]] | None:
    """None unless `value` is a DataFrame, a Series or a Styler with something in it."""
    pandas = sys.modules["pandas"]
    styles = sys.modules.get("pandas.io.formats.style")
    if styles and isinstance(value, styles.Styler):
        return _styled(value)
    if isinstance(value, pandas.Series):
        value = value.to_frame("" if value.name is None else value.name)
    if isinstance(value, pandas.DataFrame) and len(value.columns):
        return [_table(value)]
    return None


def _table(frame: Any) -> dict[str, Any]:
    sent = frame.iloc[: min(_MOST_ROWS, _MOST_CELLS // max(1, len(frame.columns)))]
    index = [
        _column(name, sent.index.get_level_values(level)) | {"heading": True}
        for level, name in enumerate(sent.index.names)
    ]
    columns = [_column(name, values) for name, values in sent.items()]
    return {"type": "table", "rows": len(frame), "columns": index + columns}


def _styled(styler: Any) -> list[dict[str, Any]]:
    """Its values, with its formats and caption, and without what it hides. Colours are left out."""
    rows = sorted(set(range(len(styler.data))) - set(styler.hidden_rows))
    places = sorted(set(range(len(styler.columns))) - set(styler.hidden_columns))
    frame = styler.data.iloc[rows, places]
    table, levels = _table(frame), frame.index.nlevels
    index, columns = table["columns"][:levels], table["columns"][levels:]
    formats = getattr(styler, "_display_funcs", {})
    for column, place, (_, values) in zip(columns, places, frame.items(), strict=True):
        if any((row, place) in formats for row in rows):
            cells = zip(rows[: len(column["values"])], values, strict=False)
            column["text"] = [str(formats[row, place](value)) for row, value in cells]
    shown = [column for column, hidden in zip(index, styler.hide_index_, strict=True) if not hidden]
    caption = [{"type": "prose", "text": str(styler.caption), "copy": False}]
    return [*(caption if styler.caption else []), table | {"columns": shown + columns}]


def _column(name: object, series: Any) -> dict[str, Any]:
    kind = series.dtype.kind
    if kind in "mM":
        values = series.astype(str).tolist()
    elif kind == "f" and series.dtype.itemsize < 8:
        # Widened by way of its text, 0.1 does not become 0.10000000149.
        values = series.astype(str).astype(float).tolist()
    else:
        values = series.tolist()
    if (missing := series.isna()).any():
        values = [None if gone else v for v, gone in zip(values, missing.tolist(), strict=True)]
    numeric = kind in "iuf" or all(map(_is_number, set(map(type, values)) - {type(None)}))
    if not numeric:
        values = [None if value is None else str(value) for value in values]
    elif not (kind in "iuf" and (abs(series.to_numpy(float, na_value=0)) < _LARGEST_EXACT).all()):
        values = list(map(_exact, values))
    parts = name if isinstance(name, tuple) else () if name is None else (name,)
    return {
        "name": " · ".join(filter(None, map(str, parts))),
        "numeric": numeric,
        "align": "right" if numeric else "left",
        "values": values,
    }


def _is_number(kind: type) -> bool:
    return kind is not bool and issubclass(kind, Real | Decimal)


def _exact(number: Any) -> float | str | None:
    """As text where JSON, or a number in JavaScript, cannot hold it."""
    if number is None:
        return None
    if isinstance(number, Integral):
        return int(number) if abs(int(number)) < _LARGEST_EXACT else str(number)
    return float(number) if math.isfinite(number) else str(float(number))
