"""Named sets of nodes, such as pathways, in the forms that users have them."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Mapping
from typing import Any

from ..core.network import Graph, Node
from ..core.results import listing
from ..messages import text

_CATCH_ALL = re.compile(
    r"(gomf |gobp |gocc |go )?(molecular function|biological process|cellular component)( unknown)?"
    r"|go (0003674|0008150|0005575|0005488|0005515|0009987|0110165)"
    r"|(protein )?binding|cellular process|cellular anatomical (entity|structure)"
    r"|others?|misc|miscellaneous|all|none|null|n ?a|nan|(function )?unknown( function)?"
    r"|un(annotated|assigned|classified|characteri[sz]ed|labell?ed|defined)"
    r"|not? (yet )?(annotated|annotation|assigned|classified|available|applicable)"
    r"|其他|其它|未知|未注释|未分类|无|"
)


class Sets(dict[str, set[str]]):
    """A dict from names to sets of ids, which remembers the file that it was read from.

    Attributes:
        file: The file's name.
        column: The column that the members came from, if the file is a table.
        other_ids: For each other column of ids, such as symbols, a dict from member to that id.
            `enrich` uses the column that has most of the network's nodes.
    """

    def __init__(
        self,
        sets: Mapping[str, set[str]],
        *,
        file: str = "",
        column: str = "",
        other_ids: Mapping[str, Mapping[str, str]] | None = None,
    ) -> None:
        super().__init__(sets)
        self.file, self.column, self.other_ids = file, column, other_ids or {}

    def __repr__(self) -> str:
        members = set().union(*self.values())
        return text(
            "sets.summary",
            file=self.file,
            count=len(self),
            names=listing(list(self)[:3]),
            members=len(members),
            ids=listing(sorted(members, key=str)[:3]),
        )


def is_catch_all(name: object) -> bool:
    """Whether a set's name says nothing of its members, as the Gene Ontology's roots do."""
    name = re.sub(r"\s*[(\[]GO:\d+[)\]]$", "", str(name)).rpartition(": ")[2]
    return bool(_CATCH_ALL.fullmatch(re.sub(r"[\W_]+", " ", name.lower()).strip()))


def is_blank(value: object) -> bool:
    """Whether this is None, empty text, or numpy's or pandas' mark of a missing value."""
    return value is None or (value == "" if isinstance(value, str) else str(value) in _MISSING)


_MISSING = ("nan", "<NA>", "NaT")


def attribute_values(G: Graph, attribute: str) -> dict[Node, Any]:
    """The values of a node attribute, which some node must have."""
    values = {node: data[attribute] for node, data in G.nodes.items() if attribute in data}
    if not values:
        names = list(dict.fromkeys(name for data in G.nodes.values() for name in data))
        key = "sets.error.attribute" if names else "sets.error.no_attributes"
        raise ValueError(text(key, name=attribute, names=listing(names)))
    return values


def as_sets(G: Graph, sets: Any) -> Mapping[Any, Collection[Node]]:
    """Sets by name from a node attribute, a dict from node to label, or a dict of sets."""
    if isinstance(sets, str):
        return _by_value(attribute_values(G, sets))
    if not hasattr(sets, "items") or hasattr(sets, "columns"):
        raise TypeError(text("sets.error.kind", kind=type(sets).__name__))
    given = dict(sets.items())
    if not any(map(_is_group, given.values())):
        return _by_value(given)
    return {name: _members(members) for name, members in given.items()}


def _is_group(value: object) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, str | bytes)


def _members(value: Any) -> Collection[Any]:
    if isinstance(value, set | frozenset):
        return value
    return [item for item in (value if _is_group(value) else [value]) if not is_blank(item)]


def _by_value(values: Mapping[Node, Any]) -> dict[Any, set[Node]]:
    sets: dict[Any, set[Node]] = {}
    for node, value in values.items():
        for name in _members(value):
            sets.setdefault(name, set()).add(node)
    return sets
