"""A lesson, whatever format it was written in."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from .place import Place

LANGUAGES = ("en", "zh")
#: The tags that become attributes of `<py-cell>`.
CELL_TAGS = ("form", "follows", "read-only", "background", "stand-in")


@dataclass(frozen=True)
class Prose:
    markdown: str
    place: Place
    # Pictures pasted into a notebook, by the name after `attachment:`.
    attachments: Mapping[str, bytes] = field(default_factory=dict)


@dataclass(frozen=True)
class Cell:
    id: str
    code: str
    place: Place
    continues: str | None = None
    # An exercise or a deliberate error is shown, but not run when the site is built.
    recorded: bool = True
    tags: tuple[str, ...] = ()

    @property
    def can_be_continued(self) -> bool:
        """Until a reader answers an exercise, the cells that continue it pass over it."""
        return self.recorded or "exercise" in self.tags


Block = Prose | Cell


@dataclass(frozen=True)
class Edition:
    """A lesson in one language."""

    source: Path
    blocks: tuple[Block, ...]

    @property
    def cells(self) -> list[Cell]:
        return [block for block in self.blocks if isinstance(block, Cell)]


@dataclass(frozen=True)
class Lesson:
    slug: str
    editions: Mapping[str, Edition]
    # By their path in the working directory.
    files: Mapping[str, Path]
    # pip requirements, and where each is asked for.
    packages: Mapping[str, Place]
    order: float
    kind: str
    thumbnail: str | None
    # The cell that fills the stage, if the lesson is shown as one screen.
    app: str | None = None
    # The slug under which readers have its drafts and links.
    formerly: str | None = None
