"""The pages of lessons, and the home page that lists them."""

import re
from collections.abc import Iterator, Sequence
from urllib.parse import quote

from markupsafe import Markup

from ..lessons import Cell, Lesson, LessonError
from .app import sections
from .library import public_names
from .links import Links, publish_url
from .markdown import render_article
from .recording import Recording
from .site import Site


class LessonPage:
    """One lesson in one language, as the templates need it."""

    def __init__(
        self, site: Site, lesson: Lesson, language: str, lessons: Sequence[Lesson]
    ) -> None:
        self.lesson = lesson
        self.language = language
        self.edition = lesson.editions[language]
        self.url = f"{language}/{quote(lesson.slug)}/index.html"
        self.recording = Recording()
        links = Links(site.out, language, lessons)
        self.article = render_article(self.edition.blocks, links.resolve)
        self.published = links.published | {file.resolve() for file in lesson.files.values()}
        self.title = self.article.title or Markup.escape(re.sub("[-_]+", " ", lesson.slug))
        self.sections = sections(self.article, self.edition, lesson.app) if lesson.app else []
        # The lesson that had this address keeps the drafts that were made under it.
        self.forerunner = next((other for other in lessons if other.formerly == lesson.slug), None)
        self.drafts_name = lesson.formerly or lesson.slug + ("~" if self.forerunner else "")
        self.files = list(self._publish_files(site))

    def for_download(self) -> list[dict[str, str]]:
        return [
            {"cell": block.id} if isinstance(block, Cell) else {"markdown": block.markdown.strip()}
            for block in self.edition.blocks
            if isinstance(block, Cell) or block.markdown.strip()
        ]

    def sources(self) -> dict[str, str]:
        """Where the site shows each part of the library that the lesson calls."""
        publics = {public.name: public for public in public_names()}
        code = "\n".join(cell.code for cell in self.edition.cells)
        called = re.findall(r"\b(?:cl|communitylab)\.([\w.]+)\(", code)
        return {name: publics[name].definition for name in called if name in publics}

    def _publish_files(self, site: Site) -> Iterator[str]:
        """A file's address from the page is its path in the working directory, or ends in it."""
        for name, file in self.lesson.files.items():
            if name.lower() == "index.html":
                raise LessonError(file, "the lesson's page has this name too. Rename the file.")
            below = name.replace("../", "_course/", 1) if name.startswith("../") else name
            path = f"{self.language}/{self.lesson.slug}/{below}"
            address = publish_url(site.out, path, file.read_bytes()).split("/", 2)[2]
            yield address if below == name else f"{address}#{quote(name)}"


def write_lesson_pages(
    site: Site, language: str, pages: Sequence[LessonPage], introduction: Markup | None
) -> None:
    # A lesson that was not written in this language is listed in the one that it has.
    known = [
        page for page in pages if page.language == language or language not in page.lesson.editions
    ]
    listed = [page for page in known if page.lesson.kind != "unlisted"]
    listed.sort(key=lambda page: page.lesson.kind == "tool")
    with_drafts = [page.drafts_name for page in known if page.edition.cells]
    site.write(
        language,
        "index.html",
        "home.html",
        pages=listed or known,
        with_drafts=with_drafts,
        introduction=introduction,
    )
    for page in known:
        if page.language == language:
            place = listed.index(page) if page in listed else None
            site.write(
                language,
                f"{page.lesson.slug}/index.html",
                "app.html" if page.lesson.app else "lesson.html",
                page=page,
                number=(place or 0) + 1,
                before=listed[place - 1] if place else None,
                after=None if place is None else next(iter(listed[place + 1 :]), None),
                translated=page.lesson.editions,
            )
