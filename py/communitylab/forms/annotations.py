"""What is known of the nodes, from files that may hold sets, symbols or both."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from ..analysis.sets import Sets
from ..core.network import Graph, Node
from ..messages import text, without_code
from ..reading.errors import NetworkFileError
from ..reading.sets import read_sets, read_symbols


@dataclass(frozen=True)
class Annotations:
    """What the files hold.

    Attributes:
        sets: For each file that has sets, those.
        symbols: The symbol of each node that some file has one for.
    """

    sets: list[Sets]
    symbols: dict[str, str]


@without_code()
def read_annotations(G: Graph, files: Sequence[str]) -> Annotations:
    """Read each file for sets and for symbols. It is an error if it has neither."""
    nodes = frozenset(G) if files else frozenset()
    found = [_read(name, Path(name).read_bytes(), nodes) for name in files]
    symbols = {node: symbol for _, each in found for node, symbol in each.items()}
    return Annotations([sets for sets, _ in found if sets], symbols)


# A form reads its files again whenever any control has changed.
@lru_cache(maxsize=4)
def _read(name: str, content: bytes, nodes: frozenset[Node]) -> tuple[Sets | None, dict[str, str]]:
    symbols: dict[str, str] = {}
    with suppress(NetworkFileError):
        symbols = {id: s for id, s in read_symbols(name, nodes=nodes).items() if id in nodes}
    try:
        sets = read_sets(name, nodes=nodes)
    except NetworkFileError as error:
        if not symbols:
            raise ValueError(error.cause) from None
        return None, symbols
    # A table of symbols also reads as sets of one node each.
    is_naming = symbols and sum(map(len, sets.values())) < 1.5 * len(sets)
    return None if is_naming else sets, symbols


def node_attributes(G: Graph) -> dict[str, str | None]:
    """A menu of the attributes that sort the nodes into classes; empty if there are none."""
    values: dict[str, list[object]] = defaultdict(list)
    for _, data in G.nodes(data=True):
        for name, value in data.items():
            if isinstance(value, str | int):
                values[name].append(value)
    classes = {
        name: name for name, found in values.items() if 1 < len(set(found)) <= len(found) / 2
    }
    return {text("form.none"): None, **classes} if classes else {}
