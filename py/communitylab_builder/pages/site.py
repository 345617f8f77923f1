"""What all pages share: the templates, the interface's text, and their places in the site."""

import re
import tomllib
from collections.abc import Mapping, Sequence
from pathlib import Path
from urllib.parse import quote

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from ..assets import Assets
from ..lessons import LANGUAGES
from ..output import publish
from ..paths import SITE
from ..styles import stylesheet
from .highlight import highlight

_TEMPLATES = SITE / "templates"


class Site:
    """Links always name `index.html`: opened from a disk, a folder is only a list of files."""

    def __init__(
        self, out: Path, languages: Sequence[str], assets: Assets, name: Mapping[str, str]
    ) -> None:
        self.out = out
        self.languages = languages
        #: By language: the title and the path of each app, which the navigation links to.
        self.apps: dict[str, list[tuple[str, str]]] = {language: [] for language in languages}
        self._texts = {
            language: tomllib.loads((_TEMPLATES / f"{language}.toml").read_text("utf-8"))
            for language in LANGUAGES
        }
        self._templates = Environment(
            loader=FileSystemLoader(_TEMPLATES),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        self._templates.policies["json.dumps_kwargs"] = {"ensure_ascii": False}
        self._templates.filters |= {
            "highlight": highlight,
            "without_links": _without_links,
            "below": lambda paths, folder: [folder + path for path in paths],
        }
        self._templates.globals.update(
            assets=assets,
            course_name=name,
            languages=languages,
            texts=self._texts,
            stylesheet=publish(out, "page.css", stylesheet("page-parts.css")),
            favicon=publish(out, "favicon.svg", (_TEMPLATES / "favicon.svg").read_bytes()),
        )

    def write(self, language: str, path: str, template: str, /, **values: object) -> None:
        """Writes the page at `path` within the folder of `language`."""
        up = "../" * path.count("/")
        shared = {
            "language": language,
            "text": self._texts[language],
            "apps": self.apps[language],
            "home": up,
            "root": f"../{up}",
            "path": quote(path),
            "translated": self.languages,
        }
        self._write(
            f"{language}/{path}", self._templates.get_template(template).render(shared | values)
        )

    def write_entrance(self) -> None:
        self._write("index.html", self._templates.get_template("entrance.html").render())
        # Without it, GitHub Pages leaves out names that begin with an underscore.
        self._write(".nojekyll", "")

    def _write(self, path: str, html: str) -> None:
        # Licences bring line ends of both kinds, and such a mix cannot be restored once it is lost.
        publish(self.out, path, html.replace("\r\n", "\n").encode())


def _without_links(html: Markup) -> Markup:
    """For a page's text shown within a link, or on another page."""
    return Markup(re.sub(r"</?(a|img)\b[^>]*>", "", html))
