"""Checks of the options that many functions take."""

from __future__ import annotations

import math
from numbers import Integral, Real
from typing import TYPE_CHECKING, Any

from ..messages import text

if TYPE_CHECKING:
    import networkx as nx


def whole_number(option: str, value: int, *, least: int) -> int:
    """`value` as a plain int, if it is a whole number of at least `least`."""
    if not isinstance(value, Integral) or value < least:
        raise ValueError(text("error.whole", option=option, value=value, least=least))
    return int(value)


def checked_resolution(value: object) -> float:
    """`value` as a float, if it can be a resolution."""
    if not isinstance(value, Real) or not 0 <= float(value) < math.inf:
        raise ValueError(text("error.resolution", value=value))
    return float(value)


def check_weight_attribute(G: nx.Graph[Any], weight: str | None) -> None:
    """Refuse an attribute that no edge has. The default may be absent: the graph is unweighted."""
    if weight in (None, "weight") or any(weight in data for *_, data in G.edges(data=True)):
        return
    if G.number_of_edges():
        names = dict.fromkeys(name for *_, data in G.edges(data=True) for name in data)
        others = ", ".join(map(repr, [*list(names)[:10], None]))
        raise ValueError(text("error.no_such_weight", weight=weight, others=others))
