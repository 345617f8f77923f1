"""Python files cut into cells by `# %%`, as VS Code, Spyder, PyCharm and Jupytext write them."""

import re
import textwrap
from collections.abc import Iterator, Sequence
from pathlib import Path

from .model import CELL_TAGS, Block, Cell, Prose
from .place import LessonError, Place, read_text

# `# %%time` is a magic that Jupytext has turned into a comment, not a marker.
MARKER = re.compile(r"^#[^\S\n]*%%+(?![a-z%])(.*)\n?", re.MULTILINE)
_EXERCISE_TAGS = ("exercise", "check")
_SKIPPING_TAGS = ("skip-execution", "raises-exception", *_EXERCISE_TAGS)

_KIND = re.compile(r"\[(markdown|md|raw)\]|^\s*(md)\s*$", re.IGNORECASE)
_OPTION = re.compile(r"""([\w.-]+)=("[^"]*"|'[^']*'|\[.*?\]|\{.*\}|\S*)""")
_QUOTED = re.compile(r"""[rR]?(\"{3}|'{3})((?:(?!\1).)*)\1""", re.DOTALL)


def read_percent(path: Path) -> list[Block]:
    """The file's blocks in order. A cell that names no id has the id `""`."""
    head, *rest = MARKER.split(read_text(path))
    blocks: list[Block] = []
    if not _is_file_header(head):
        blocks += code_cell(head, Place(path))
    marker = Place(path).down(head.count("\n"))
    for header, body in zip(rest[::2], rest[1::2], strict=True):
        blocks += _blocks(header, body, marker)
        marker = marker.down(1 + body.count("\n"))
    return blocks


def code_cell(
    text: str, place: Place, *, id: str = "", continues: str | None = None, tags: Sequence[str] = ()
) -> Iterator[Cell]:
    """The cell of `text` without the blank lines around it, unless it is empty and no exercise."""
    code = re.sub(r"\A\s*\n", "", text)
    recorded = not any(tag in tags for tag in _SKIPPING_TAGS)
    if code.strip() or not recorded:
        start = place.down(text.count("\n") - code.count("\n"))
        known = tuple(tag for tag in (*CELL_TAGS, *_EXERCISE_TAGS) if tag in tags)
        yield Cell(id, code.rstrip(), start, continues, recorded, known)


def _is_file_header(head: str) -> bool:
    """Whether the text above the first marker is only comments and a docstring."""
    rest = re.sub(r"^#.*", "", head, flags=re.MULTILINE).strip()
    return not rest or bool(_QUOTED.fullmatch(rest))


def _blocks(header: str, body: str, marker: Place) -> Iterator[Block]:
    options = {name: value.strip("\"'") for name, value in _OPTION.findall(header)}
    header = _OPTION.sub("", header)
    if kind := _KIND.search(header):
        if kind[0].lower() != "[raw]":
            yield Prose(_markdown(body), marker.down(1))
        return
    if title := header.strip(" \t-=#%"):
        yield Prose(f"## {title}", marker)
    if not re.fullmatch(r"[\w-]+", options.get("id", "unnamed")):
        raise LessonError(marker, "a cell's id may hold only letters, digits, _ and -.")
    yield from code_cell(
        body,
        marker.down(1),
        id=options.get("id", ""),
        continues=options.get("continues"),
        tags=re.findall(r"[\w-]+", options.get("tags", "")),
    )


def _markdown(body: str) -> str:
    """The text of a Markdown cell, line for line, whether it is in comments or in quotes."""
    if quoted := _QUOTED.fullmatch(body.strip()):
        return body[: body.index(quoted[0])] + textwrap.dedent(quoted[2])
    return re.sub(r"^#[^\S\n]?", "", body, flags=re.MULTILINE)
