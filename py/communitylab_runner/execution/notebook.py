"""The little of IPython that pasted notebooks lean on.

No module is named IPython, since matplotlib, pandas and tqdm would then take this for a notebook.
"""

import ast
import builtins
from typing import Any

__all__ = ["Markdown", "clear_output", "display"]


def display(*values: object, **options: object) -> None:
    vars(builtins)["display"](*values)


def clear_output(wait: bool = False) -> None:
    """Output stays, so that the reader can look back at each step."""


class Markdown(str):
    """Shown as prose, with its markup as it was typed."""

    __repr__ = str.__str__

    def _repr_blocks_(self, *, still: bool) -> list[dict[str, Any]]:
        return [{"type": "prose", "text": str(self), "copy": False}]


def redirect_imports(tree: ast.Module) -> None:
    """Make `from IPython.display import …` import from here, if all that it names is here."""
    for node in ast.walk(tree):
        match node:
            case ast.ImportFrom("IPython.display", names) if all(n.name in __all__ for n in names):
                node.module = __name__
