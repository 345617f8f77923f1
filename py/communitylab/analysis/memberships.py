"""Which of a network's nodes are in which sets, by whichever kind of id they have in common."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import chain, repeat
from typing import Any

import numpy as np

from ..core.annotation import Annotated
from ..core.network import Bools, Ints, Node, sorted_nodes
from ..core.results import listing
from ..messages import text

_FEW = 0.1


@dataclass(frozen=True)
class Memberships:
    """Sets as pairs of a set's position and a node's, ordered by set, within a background.

    Attributes:
        sets: The set of each pair.
        nodes: The node of each pair.
        set_sizes: Each set's members in the background, also those outside the network.
        in_background: For each node, whether it is in the background.
        background: The size of the background.
        matched: How many of the network's nodes are in some set, in the background or not.
        by: Which ids were compared: the sets' column if not the usual one, and whether symbols.
        doubt: What suggests that the ids are of another kind, as values for a message.
    """

    sets: Ints
    nodes: Ints
    set_sizes: Ints
    in_background: Bools
    background: int
    matched: int
    by: tuple[str, bool]
    doubt: dict[str, Any] | None


def find_memberships(
    subject: Annotated,
    sets: Mapping[Any, Collection[Node]],
    other_ids: Mapping[str, Mapping[str, str]],
    background: Iterable[Node] | None,
) -> Memberships:
    """Match the sets' members with the nodes. It is an error if none match."""
    nodes = subject.network.nodes
    members = set().union(*sets.values())
    by, places = max(_readings(subject, members, other_ids), key=lambda way: _covered(way[1]))
    matched = _covered(places)
    doubt = None
    if matched <= _FEW * min(len(nodes), len(members)):
        doubt = _doubt(nodes, members, sets, matched)
        if not matched:
            raise ValueError(describe_doubt(doubt))

    in_background = np.zeros(len(nodes), bool)
    outside: list[Node] = []
    if background is None:
        in_background[list(places.values())] = True
    else:
        known = {**places, **_index(nodes, subject.network.index)}
        given = dict.fromkeys(background)
        in_background[[known[item] for item in given if item in known]] = True
        outside = [item for item in given if item not in known]
        if not in_background.any():
            ids, examples = _examples(given), _examples(nodes)
            raise ValueError(text("enrich.error.background", ids=ids, nodes=examples))
        # The rest of the background goes by the same kind of id as the nodes.
        beyond = _index(outside, {item: len(nodes) + i for i, item in enumerate(outside)})
        places = _places(members, other_ids.get(by[0]), beyond) | places

    width = len(nodes) + len(outside)
    lengths = np.fromiter(map(len, sets.values()), np.intp, len(sets))
    found = np.fromiter(map(places.get, chain.from_iterable(sets.values()), repeat(-1)), np.intp)
    counts = np.concatenate([in_background, np.ones(len(outside), bool), [False]])[found]
    pairs = np.repeat(np.arange(len(sets), dtype=np.int64), lengths)[counts] * width + found[counts]
    pairs.sort()
    pairs = pairs[np.diff(pairs, prepend=-1) > 0]
    set_of, node_of = (part.astype(np.intp) for part in np.divmod(pairs, width))
    inside = node_of < len(nodes)
    return Memberships(
        sets=set_of[inside],
        nodes=node_of[inside],
        set_sizes=np.bincount(set_of, minlength=len(sets)),
        in_background=in_background,
        background=int(in_background.sum()) + len(outside),
        matched=matched,
        by=by,
        doubt=doubt,
    )


def describe_doubt(doubt: Mapping[str, Any]) -> str:
    """The sentences that say that the sets' ids seem to be of another kind than the nodes."""
    found = text("enrich.few" if doubt["matched"] else "enrich.none", **doubt)
    return text("enrich.other_kind", found=found, advice=text(doubt["advice"]), **doubt["examples"])


def _readings(
    subject: Annotated, members: set[Node], other_ids: Mapping[str, Mapping[str, str]]
) -> Iterator[tuple[tuple[str, bool], dict[Node, int]]]:
    """Each way to match: its name, and the position of the node that each member then is."""
    network = subject.network
    indexes = {False: _index(network.nodes, network.index)}
    if subject.symbols:
        indexes[True] = {symbol: network.index[node] for node, symbol in subject.symbols.items()}
    for by_symbol, index in indexes.items():
        for column in ("", *other_ids):
            yield (column, by_symbol), _places(members, other_ids.get(column), index)


def _index(nodes: Iterable[Node], positions: Mapping[Node, int]) -> dict[Node, int]:
    """The positions, also by each node's text: files give ids as text, and graphs as numbers."""
    return {**{str(node): positions[node] for node in nodes}, **positions}


def _places(
    members: set[Node], ids: Mapping[str, str] | None, index: Mapping[Node, int]
) -> dict[Node, int]:
    pairs = ((member, member if ids is None else ids.get(member)) for member in members)
    places = ((member, index.get(id, index.get(str(id)))) for member, id in pairs if id is not None)
    return {member: place for member, place in places if place is not None}


def _covered(places: Mapping[Node, int]) -> int:
    return len(set(places.values()))


def _doubt(
    nodes: Collection[Node], members: set[Node], names: Iterable[Any], matched: int
) -> dict[str, Any]:
    as_text = set(map(str, nodes))
    folded = {node.casefold() for node in as_text}
    advice = "enrich.advice.symbols"
    if len(as_text.intersection(map(str, names))) > 2 * matched:
        advice = "enrich.advice.swapped"
    elif sum(str(member).casefold() in folded for member in members) > 2 * matched:
        advice = "enrich.advice.case"
    examples = {"nodes": _examples(nodes), "ids": _examples(members)}
    return {"matched": matched, "total": len(nodes), "advice": advice, "examples": examples}


def _examples(items: Iterable[Node]) -> str:
    """Three from across the sorted items, since the first ones are seldom typical."""
    ordered = sorted_nodes(items)
    return listing(ordered[len(ordered) // 6 :: max(len(ordered) // 3, 1)][:3])
