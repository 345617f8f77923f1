"""A cell's value, or what it passes to `display`, as the typed blocks that the page draws.

An object chooses its own with a method `_repr_blocks_(still)`. `OutputEvent` lists the kinds.
"""

import sys
from typing import Any

from ..execution.errors import shortened
from .output import Output

# A loop that displays thousands of tables would stall the page. Text can be thinned out.
_MOST_RICH_VALUES = 200


class Values:
    """Shows the values of one run."""

    def __init__(self, output: Output, *, still: bool) -> None:
        self._output, self._still = output, still
        self._left = _MOST_RICH_VALUES

    def show(self, value: object) -> None:
        if not self._left:
            self._output.write("stdout", f"{shortened(repr(value))}\n")
        elif (blocks := self._blocks(value)) is None:
            self._output.event("value", text=shortened(repr(value)))
        else:
            self._left -= 1
            for block in blocks:
                self._output.event(**block)

    def _blocks(self, value: Any) -> list[dict[str, Any]] | None:
        # Asked of the type, since a class is a value too, and a mock has every attribute.
        if hasattr(type(value), "_repr_blocks_"):
            return list(value._repr_blocks_(still=self._still))
        if "pandas" in sys.modules:
            from .frames import frame_blocks

            return frame_blocks(value)
        return None
