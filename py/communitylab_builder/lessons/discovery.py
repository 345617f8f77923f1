"""Finds the lessons in a folder and puts them in order."""

import re
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from .editions import read_editions, split_name
from .model import Lesson
from .needs import needed_files
from .packages import installed_packages
from .percent import MARKER
from .place import LessonError, read_text
from .settings import read_settings

_RESERVED = {"reference", "source", "licences"}


def load_lessons(folder: Path) -> list[Lesson]:
    """The lessons in `folder` and its subfolders. `folder` may also be one lesson's file."""
    if folder.is_file() and folder.suffix in (".py", ".ipynb"):
        lessons = [_lesson([folder], split_name(folder)[0], folder.parent)]
    elif folder.is_dir():
        lessons = _lessons_under(folder)
    else:
        raise LessonError(folder, "this is not a folder, a .py file or an .ipynb file.")
    if not lessons:
        problem = "no lesson here. A lesson is an .ipynb file, or a .py file with `# %%` cells."
        raise LessonError(folder, problem)
    check_addresses(lessons)
    return sorted(lessons, key=lambda lesson: (lesson.order, _natural_order(lesson.slug)))


def check_addresses(lessons: Sequence[Lesson]) -> None:
    taken = dict.fromkeys(_RESERVED, "a page of the site")
    for lesson in lessons:
        source = next(iter(lesson.editions.values())).source
        # Some file systems ignore case.
        if other := taken.get(lesson.slug.casefold()):
            raise LessonError(source, f"{other} has the address {lesson.slug}/ too. Rename this.")
        taken[lesson.slug.casefold()] = str(source)


def _lessons_under(folder: Path) -> list[Lesson]:
    groups = _sources(folder)
    lessons = [_lesson(sources, name, folder) for name, sources in groups.items()]
    if set(groups) != {"lesson"}:
        for subfolder in filter(Path.is_dir, _entries(folder)):
            groups = _sources(subfolder)
            for name, sources in groups.items():
                alone = len(groups) == 1 or name == "lesson"
                address = subfolder.name if alone else f"{subfolder.name}-{name}"
                lessons.append(_lesson(sources, address, folder))
    # A module may be cut into cells too, for its author's editor.
    modules = {path for lesson in lessons for path in lesson.files.values() if path.suffix == ".py"}
    return [
        lesson
        for lesson in lessons
        if not any(edition.source in modules for edition in lesson.editions.values())
    ]


def _entries(folder: Path) -> list[Path]:
    return sorted(path for path in folder.iterdir() if not path.name.startswith((".", "_", "~")))


def _sources(folder: Path) -> dict[str, list[Path]]:
    """The lesson files that lie directly in `folder`, by the name of their lesson."""
    groups = defaultdict(list)
    for path in filter(Path.is_file, _entries(folder)):
        has_cells = path.suffix == ".py" and (
            path.stem == "lesson" or MARKER.search(read_text(path))
        )
        if has_cells or path.suffix == ".ipynb":
            groups[split_name(path)[0]].append(path)
    return groups


def _lesson(sources: Sequence[Path], name: str, course: Path) -> Lesson:
    folder = sources[0].parent
    editions = read_editions(sources)
    cells = [cell for edition in editions.values() for cell in edition.cells]
    settings = read_settings(
        folder / f"{split_name(sources[0])[0]}.toml", {cell.id for cell in cells}, course
    )
    files = needed_files((cell.code for cell in cells), folder, course) | settings.files
    if name == "lesson":
        name = folder.resolve().name
    return Lesson(
        slug=re.sub(r"[^\w-]+", "-", name).strip("-") or "lesson",
        editions=editions,
        files={name: path for name, path in sorted(files.items()) if path not in sources},
        packages=installed_packages(cells, folder) | settings.packages,
        order=settings.order,
        kind=settings.kind,
        thumbnail=settings.thumbnail,
        app=settings.app,
        formerly=settings.formerly,
    )


def _natural_order(slug: str) -> str:
    """Sorts week2 before week10."""
    return re.sub(r"\d+", lambda number: number[0].zfill(12), slug.casefold())
