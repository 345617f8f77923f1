"""What a cell's controls ask of its variables: choices, whether they apply, and histograms."""

import re
from collections.abc import Mapping
from typing import Any

_MARKER = re.compile(r"#\s*@param\b(.*)")
# Only names are looked up, so a comment never runs as code.
_WISH = re.compile(r"""\b(choices|if|histogram)["']?\s*:\s*["']([\w.]+)["']""")
_MOST_CHOICES = 500
_BINS = 40


def offers(code: str, variables: Mapping[str, Any]) -> dict[str, dict[str, Any]] | None:
    """The fields of an "offers" event, or None if no control asks for any."""
    wishes = [wish for marker in _MARKER.findall(code) for wish in _WISH.findall(marker)]
    found: dict[str, dict[str, Any]] = {kind: {} for kind in _READERS}
    for kind, path in wishes:
        try:
            found[kind][path] = _READERS[kind](_look_up(path, variables))
        except (LookupError, AttributeError, TypeError, ValueError):
            continue  # The run did not get that far, or the value is of no use to a control.
    return found if wishes else None


def _look_up(path: str, value: Any) -> Any:
    for name in path.split("."):
        value = value[name] if isinstance(value, Mapping) else getattr(value, name)
    return value


def _choices(value: Any) -> list[tuple[str, Any]]:
    pairs = value.items() if isinstance(value, Mapping) else ((each, each) for each in value)
    kept = zip(range(_MOST_CHOICES), pairs, strict=False)
    return [(str(label), _plain(choice)) for _, (label, choice) in kept]


def _plain(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {str(key): _plain(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return list(map(_plain, value))
    value = value.item() if hasattr(value, "item") else value
    if value is None or isinstance(value, str) or abs(value) < 2**53:
        return value if isinstance(value, str | int | None) else float(value)
    raise ValueError(value)


def _histogram(values: Any) -> dict[str, Any]:
    import numpy as np

    numbers = np.asarray(values, float)
    numbers = numbers[np.isfinite(numbers)]
    if not np.ptp(numbers):
        raise ValueError(values)
    counts, edges = np.histogram(numbers, _BINS)
    return {"low": float(edges[0]), "high": float(edges[-1]), "counts": counts.tolist()}


_READERS: dict[str, Any] = {"choices": _choices, "if": bool, "histogram": _histogram}
