"""A lesson's optional settings: its `.toml` file, and the `requirements.txt` beside it."""

import math
import re
from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path

from .needs import visible_files
from .packages import read_requirements, requirement
from .place import LessonError, Place, parse_toml, read_text

_EXPECTED = {
    "order": "a number",
    "kind": '"lesson", "tool" or "unlisted"',
    "thumbnail": "the id of one of the lesson's cells",
    "app": "the id of one of the lesson's cells",
    "formerly": 'the address that the lesson had, such as "week-1"',
    "files": 'a list such as ["edges.csv", "data/*.gml"]',
    "packages": 'a list such as ["tabulate==0.9.0"]',
}


@dataclass
class Settings:
    order: float = math.inf
    kind: str = "lesson"
    thumbnail: str | None = None
    app: str | None = None
    formerly: str | None = None
    files: dict[str, Path] = field(default_factory=dict)
    packages: dict[str, Place] = field(default_factory=dict)


def read_settings(path: Path, cell_ids: Collection[str], course: Path) -> Settings:
    settings = Settings(packages=read_requirements(path.with_name("requirements.txt")))
    text = read_text(path) if path.is_file() else ""
    for name, value in parse_toml(text, path).items():
        place = Place(path).find(text, rf"^[^\w\n]*{re.escape(name)}\b")
        match name, value:
            case "order", int() | float():
                settings.order = value
            case "kind", "lesson" | "tool" | "unlisted":
                settings.kind = value
            case "thumbnail", str() if value in cell_ids:
                settings.thumbnail = value
            case "app", str() if value in cell_ids:
                settings.app = value
            case "formerly", str() if re.fullmatch(r"[\w-]+", value):
                settings.formerly = value
            case "files", list():
                for pattern in value:
                    settings.files |= _matching(str(pattern), place, course)
            case "packages", list():
                settings.packages |= {requirement(str(line), place): place for line in value}
            case _ if name in _EXPECTED:
                raise LessonError(place, f"{name} must be {_EXPECTED[name]}.")
            case _:
                problem = f'there is no setting "{name}". The settings: {", ".join(_EXPECTED)}.'
                raise LessonError(place, problem)
    return settings


def _matching(pattern: str, place: Place, course: Path) -> dict[str, Path]:
    folder = place.path.parent
    is_relative = Path(pattern).parts and not Path(pattern).anchor
    paths = [folder / pattern, *folder.glob(pattern)] if is_relative else []
    files = visible_files(folder, course, paths)
    if not files:
        raise LessonError(place, f'no file in the course\'s folder matches "{pattern}".')
    return files
