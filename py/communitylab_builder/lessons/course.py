"""A course's optional settings: its name, its introduction and the built-in lessons it includes."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from ..paths import SITE
from .discovery import check_addresses, load_lessons
from .model import LANGUAGES, Lesson, Prose
from .place import LessonError, Place, parse_toml, read_text

_TEXT = 'a text, or one for each language: { en = "…", zh = "…" }'
_EXPECTED = {"name": _TEXT, "introduction": _TEXT, "include": 'a list such as ["workbench"]'}


@dataclass
class Course:
    lessons: Sequence[Lesson]
    # Both by language, and empty where the course has none of its own.
    name: Mapping[str, str] = field(default_factory=dict)
    introduction: Mapping[str, Prose] = field(default_factory=dict)


def load_course(folder: Path) -> Course:
    course = Course(load_lessons(folder))
    path = folder / "_course.toml"
    text = read_text(path) if path.is_file() else ""
    for name, value in parse_toml(text, path).items():
        place = Place(path).find(text, rf"^[^\w\n]*{re.escape(name)}\b")
        match name, value:
            case "name", _ if texts := _by_language(value):
                course.name = texts
            case "introduction", _ if texts := _by_language(value):
                course.introduction = {code: Prose(each, place) for code, each in texts.items()}
            case "include", list():
                course.lessons = _with_built_in(course.lessons, [str(v) for v in value], place)
            case _ if name in _EXPECTED:
                raise LessonError(place, f"{name} must be {_EXPECTED[name]}.")
            case _:
                problem = f'there is no setting "{name}". The settings: {", ".join(_EXPECTED)}.'
                raise LessonError(place, problem)
    return course


def _by_language(value: object) -> dict[str, str]:
    """A language that has no text takes the other's. Empty if `value` is no such setting."""
    given = value if isinstance(value, dict) else {LANGUAGES[0]: value}
    if not given or not all(code in LANGUAGES and isinstance(given[code], str) for code in given):
        return {}
    return {code: str(given.get(code, next(iter(given.values())))) for code in LANGUAGES}


def _with_built_in(own: Sequence[Lesson], wanted: Sequence[str], place: Place) -> list[Lesson]:
    built_in = {lesson.slug: lesson for lesson in load_lessons(SITE / "lessons")}
    for slug in wanted:
        if slug not in built_in:
            problem = f'there is no built-in lesson "{slug}". They are: {", ".join(built_in)}.'
            raise LessonError(place, problem)
    languages = {code for lesson in own for code in lesson.editions}
    taken = {lesson.slug.casefold() for lesson in own}
    slugs = list(dict.fromkeys(wanted))
    lessons = []
    # Grows by the lessons that these lead to, so that no link is dead.
    for slug in slugs:
        lesson = built_in[slug]
        editions = {code: each for code, each in lesson.editions.items() if code in languages}
        lesson = replace(lesson, editions=editions or lesson.editions)
        lessons.append(lesson if slug in wanted else replace(lesson, kind="unlisted"))
        slugs += [
            other.slug
            for other in built_in.values()
            if other.slug not in {*slugs, *taken} and _leads_to(lesson, other)
        ]
    check_addresses([*lessons, *own])
    return [*own, *lessons]


def _leads_to(lesson: Lesson, other: Lesson) -> bool:
    return other.formerly == lesson.slug or any(
        isinstance(block, Prose) and f"](../{other.slug}/" in block.markdown
        for edition in lesson.editions.values()
        for block in edition.blocks
    )
