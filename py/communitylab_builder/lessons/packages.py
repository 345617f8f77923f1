"""The extra packages that a lesson asks for, each with the place where it does so."""

import re
from collections.abc import Iterable
from pathlib import Path

from packaging.requirements import InvalidRequirement, Requirement

from communitylab_runner.execution.source import repaired
from communitylab_runner.loading.packages import listed_requirements

from .lexemes import strings_in
from .model import Cell
from .place import LessonError, Place, read_text

# The runner turns `%pip install` and `!pip install` into such a call too.
_INSTALL = re.compile(
    r"""^await \S*micropip\S*\.install\((\[.*?\](?=[,)])|["'][^"']*["'])"""
    r"(?:, requirement_files=(\[.*\]))?",
    re.MULTILINE,
)


def installed_packages(cells: Iterable[Cell], folder: Path) -> dict[str, Place]:
    """What the cells install, which the site must carry for them to run offline."""
    packages: dict[str, Place] = {}
    for cell in cells:
        code = repaired(cell.code) if cell.recorded and "install" in cell.code else ""
        for call in _INSTALL.finditer(code):
            place = cell.place.down(code.count("\n", 0, call.start()))
            packages |= {requirement(text, place): place for text in strings_in(call[1])}
            for name in strings_in(call[2] or ""):
                packages |= read_requirements(folder / name)
    return packages


def read_requirements(path: Path) -> dict[str, Place]:
    listed = listed_requirements(read_text(path)) if path.is_file() else {}
    return {
        requirement(text, Place(path, number)): Place(path, number)
        for number, text in listed.items()
    }


def requirement(text: str, place: Place) -> str:
    try:
        return str(Requirement(text))
    except InvalidRequirement:
        problem = f'"{text}" is not a package such as tabulate or tabulate==0.9.0.'
        raise LessonError(place, problem) from None
