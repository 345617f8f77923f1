"""Writes the site's HTML, its stylesheet and its pictures."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from ..assets import Assets
from ..lessons import LANGUAGES, Course
from ..paths import SITE
from ..recorder import Recorder
from ..tools import announce
from .lesson_page import LessonPage, write_lesson_pages
from .library_pages import write_library_pages
from .links import Links
from .markdown import render_prose
from .recording import record
from .site import Site


def write_pages(out: Path, course: Course, *, recorder: Recorder, assets: Assets) -> None:
    """Writes everything in `out` but the scripts, the cell's styles, the runtime and `py/`."""
    lessons = course.lessons
    languages = [code for code in LANGUAGES if any(code in lesson.editions for lesson in lessons)]
    site = Site(out, languages, assets, course.name)
    # Prose first: a mistake in it should not have to wait for the cells to run.
    pages = [
        LessonPage(site, lesson, language, lessons)
        for lesson in lessons
        for language in lesson.editions
    ]
    published = {file for page in pages for file in page.published}
    introductions = {
        language: render_prose(prose, Links(out, language, lessons, published).resolve_from_home)
        for language, prose in course.introduction.items()
        if language in languages
    }
    for page in pages:
        if page.lesson.app and page.lesson.kind != "unlisted":
            site.apps[page.language].append((page.title.striptags(), page.url.partition("/")[2]))
    pool = ThreadPoolExecutor(max_workers=2)
    try:
        recordings = pool.map(lambda page: record(page.lesson, page.language, recorder, out), pages)
        write_library_pages(site)
        for page, recording in zip(pages, recordings, strict=True):
            page.recording = recording
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
    for language in languages:
        write_lesson_pages(site, language, pages, introductions.get(language))
        site.write(language, "licences/index.html", "licences.html", bundled=assets.bundled)
    site.write_entrance()
    if files := sorted(str(file) for file in published if not file.is_relative_to(SITE.resolve())):
        announce("\n    ".join(["Published with the lessons, for anyone to download:", *files]))
