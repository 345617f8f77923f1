"""Results in a few words, for a panel that has no room for their tables."""

import re

from ..core.display import Block, Shown, prose_block
from ..core.results import Result

# A last sentence that ends in a colon leads to a table.
_LEAD_IN = re.compile(r"(?:^|(?<=\. )|(?<=。))[^.。]*[:：]$")


class Sentences(Shown):
    """These texts, and the summaries of these results without their tables."""

    def __init__(self, *parts: Result | str) -> None:
        self._paragraphs = [part if isinstance(part, str) else _lines(part) for part in parts]

    def __repr__(self) -> str:
        return "\n".join(self._paragraphs)

    def _repr_blocks_(self, *, still: bool) -> list[Block]:
        return list(map(prose_block, self._paragraphs))


def _lines(result: Result) -> str:
    lines = (part for part in result._summary() if isinstance(part, str))
    return "\n".join(_LEAD_IN.sub("", line) for line in lines)
