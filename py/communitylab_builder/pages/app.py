"""Cuts a lesson that is shown as one screen into its steps and their views."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from markupsafe import Markup

from ..lessons import Cell, Edition, LessonError
from .markdown import Article

_HEADING = re.compile(r"^(?=<h[23]\b)", re.MULTILINE)


@dataclass
class Section:
    # "step" under `##`, "view" under `###`, and "opening" above them all.
    kind: str
    body: list[Markup | Cell] = field(default_factory=list)

    @property
    def cells(self) -> list[Cell]:
        return [block for block in self.body if isinstance(block, Cell)]


def sections(article: Article, edition: Edition, main: str) -> list[Section]:
    found = [Section("opening")]
    for block in _cut_at_headings(article):
        if isinstance(block, Markup) and _HEADING.match(block):
            found.append(Section("step" if block.startswith("<h2") else "view"))
        found[-1].body.append(block)
    opening, *parts = found
    if opening.cells or not (parts and parts[0].kind == "step" and parts[0].cells):
        problem = "an app's first cell must stand directly under its first `##` heading."
        raise LessonError(edition.source, problem)
    if not any(part.kind == "view" and main in [cell.id for cell in part.cells] for part in parts):
        problem = f'the main cell of an app, here "{main}", must stand under a `###` heading.'
        raise LessonError(edition.source, problem)
    return found


def _cut_at_headings(article: Article) -> Iterator[Markup | Cell]:
    for block in article.body:
        if isinstance(block, Cell):
            yield block
        else:
            yield from (Markup(piece) for piece in _HEADING.split(block) if piece.strip())
