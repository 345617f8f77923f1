"""The library's reference, and its source as pages: a browser would download a `.py` file."""

import re

from ..lessons import Place, Prose
from ..paths import LIBRARY
from .highlight import highlight_module
from .library import module_name, source_page
from .links import Links
from .markdown import render_article, render_inline
from .reference import reference_markdown
from .site import Site


def write_library_pages(site: Site) -> None:
    _write_reference(site)
    _write_source(site)


def _write_reference(site: Site) -> None:
    place = Place(LIBRARY.parents[1] / "docs/reference.md")
    for language in site.languages:
        prose = Prose(reference_markdown("../../", language), place)
        article = render_article([prose], Links(site.out, language).resolve)
        site.write(language, "reference/index.html", "reference.html", article=article)


def _write_source(site: Site) -> None:
    modules = []
    for file in sorted(LIBRARY.rglob("*.py"), key=lambda file: (len(file.parts), file)):
        code = file.read_text("utf-8")
        docstring = re.match(r'r?"""(.*?)(?:"""|\n\n)', code, re.DOTALL)
        module = {
            "name": module_name(file),
            "page": source_page(file),
            "purpose": render_inline(docstring[1] if docstring else ""),
        }
        modules.append(module)
        lines = highlight_module(code.removesuffix("\n"))
        for language in site.languages:
            site.write(language, module["page"], "module.html", module=module, lines=lines)
    for language in site.languages:
        site.write(language, "source/index.html", "source.html", modules=modules)
