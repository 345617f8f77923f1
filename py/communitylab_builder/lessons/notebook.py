"""Jupyter notebooks. Their saved output is ignored: the build records its own."""

import json
from base64 import b64decode
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from .model import Block, Prose
from .percent import code_cell
from .place import LessonError, Place, read_text


def read_notebook(path: Path) -> list[Block]:
    """The notebook's blocks in order. A cell that has no id has the id `""`."""
    try:
        cells = json.loads(read_text(path))["cells"]
        return [
            block
            for number, cell in enumerate(cells, start=1)
            for block in _blocks(cell, Place(path, notebook_cell=number))
        ]
    except json.JSONDecodeError as error:
        problem = f"this notebook is not valid JSON: {error.msg}."
        raise LessonError(Place(path, error.lineno), problem) from None
    except (AttributeError, KeyError, TypeError, ValueError):
        problem = "this is not a notebook of format 4. Open it in Jupyter and save it again."
        raise LessonError(Place(path), problem) from None


def _blocks(cell: dict[str, Any], place: Place) -> Iterator[Block]:
    source = "".join(cell["source"]).replace("\r\n", "\n")
    if cell["cell_type"] == "markdown":
        attachments = {
            name: b64decode("".join(data))
            for name, formats in (cell.get("attachments") or {}).items()
            for data in formats.values()
        }
        yield Prose(source, place, attachments)
    elif cell["cell_type"] == "code":
        metadata = cell.get("metadata", {})
        # Colab keeps a cell's id in its metadata.
        id = str(cell.get("id") or metadata.get("id", ""))
        yield from code_cell(source, place, id=id, tags=metadata.get("tags", []))
