"""What all results share: they cannot be changed, and they describe themselves."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import TYPE_CHECKING, Any

import numpy as np

from ..messages import text
from .display import Block, Shown, prose_block
from .network import Ints, Network
from .partitions import Communities
from .sentences import Sentence
from .table import Table


class Result(Shown):
    """The base of results. Declare them with `@dataclass(frozen=True, eq=False, repr=False)`."""

    def __post_init__(self) -> None:
        # Sorting one array in place would silently put it out of step with the others.
        for value in vars(self).values():
            if isinstance(value, np.ndarray):
                value.flags.writeable = False

    @abstractmethod
    def _summary(self) -> Iterable[str | Table]:
        """The lines and tables to show, in the language of the moment."""

    def _sentences(self) -> Iterable[Sentence]:
        """What the methods paragraph says of how this result was made."""
        return ()

    def _node_columns(self) -> dict[str, Sequence[Any]]:
        """Columns for the table of nodes, in the order of the network's nodes."""
        return {}

    def __repr__(self) -> str:
        return "\n".join(map(str, self._summary()))

    def _repr_blocks_(self, *, still: bool) -> list[Block]:
        blocks: list[Block] = []
        for is_text, parts in groupby(self._summary(), lambda part: isinstance(part, str)):
            if is_text:
                blocks.append(prose_block("\n".join(map(str, parts))))
            else:
                blocks += [part.block() for part in parts if isinstance(part, Table)]
        return blocks


class Division(Result):
    """A result that divides a network into communities, largest first."""

    if TYPE_CHECKING:  # fields of some results, and properties of others

        @property
        def communities(self) -> Communities: ...
        @property
        def network(self) -> Network: ...


def listing(items: Sequence[object], *, limit: int = 12) -> str:
    """The first items with commas between, and how many more there are."""
    shown = ", ".join(map(str, items[:limit]))
    if len(items) <= limit:
        return shown
    return text("listing.more", shown=shown, more=len(items) - limit)


def span(counts: Ints) -> str:
    """The least and the most, or the one value."""
    least, most = counts.min(), counts.max()
    return f"{least}" if least == most else f"{least}–{most}"


def counted(key: str, count: float) -> str:
    """A number with its noun, from the message `key`, or for 1 from `key.one`."""
    return text(f"{key}.one" if count == 1 else key, count=count)
