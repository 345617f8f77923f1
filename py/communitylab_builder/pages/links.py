"""Makes the addresses in prose work in the built site, and publishes the files that they name."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import quote, unquote, urlsplit

from ..lessons import Lesson, LessonError, Place, Prose
from ..output import publish, version
from ..paths import LIBRARY
from .library import source_page


@dataclass(frozen=True)
class Links:
    """The links of a page in a subfolder of `language`."""

    out: Path
    language: str
    lessons: Sequence[Lesson] = ()
    #: The author's files that links have brought into the site.
    published: set[Path] = field(default_factory=set)

    def resolve(self, address: str, prose: Prose, place: Place) -> str:
        url = urlsplit(address)
        path = unquote(url.path)
        fragment = f"#{url.fragment}" if url.fragment else ""
        if url.scheme == "attachment" and path in prose.attachments:
            return self._publish(path, prose.attachments[path])
        # A scheme of one letter is a Windows drive.
        if (
            url.netloc
            or not path
            or (len(url.scheme) > 1 and url.scheme not in ("attachment", "file"))
        ):
            return address
        return self._local(path, place) + fragment

    def resolve_from_home(self, address: str, prose: Prose, place: Place) -> str:
        """For the home page, which lies one folder higher."""
        return self.resolve(address, prose, place).removeprefix("../")

    def to_lesson(self, lesson: Lesson) -> str:
        """The lesson in this language, or in the only one that it has."""
        page = f"{quote(lesson.slug)}/index.html"
        if self.language in lesson.editions:
            return f"../{page}"
        return f"../../{next(iter(lesson.editions))}/{page}"

    def _local(self, path: str, place: Place) -> str:
        module = path.removeprefix("../../py/communitylab/")
        if module != path and (LIBRARY / module).is_file():
            return f"../{source_page(LIBRARY / module)}"
        file = (place.path.parent / path).resolve()
        for lesson in self.lessons:
            sources = [edition.source.resolve() for edition in lesson.editions.values()]
            if path.rstrip("/") == f"../{lesson.slug}" or file in sources:
                return self.to_lesson(lesson)
        if file.is_file():
            self.published.add(file)
            return self._publish(file.name, file.read_bytes())
        # Not checked, since one lesson may be built without the others that it links to.
        if re.fullmatch(r"(\.\./)+([\w-]+/)*([\w-]+|index\.html)?", path):
            return quote(f"{path.removesuffix('index.html').rstrip('/')}/index.html")
        raise LessonError(place, f'there is no file "{path}".')

    def _publish(self, name: str, data: bytes) -> str:
        return f"../../{publish_url(self.out, f'media/{version(data)}/{Path(name).name}', data)}"


def publish_url(out: Path, path: str, data: bytes) -> str:
    """Publishes a file of any name, and gives its address from the root of the site."""
    return quote(path) + publish(out, path, data).removeprefix(path)
