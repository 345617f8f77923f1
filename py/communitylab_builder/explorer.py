"""The network explorer's script, and the page that an explorer is saved as."""

import re
from dataclasses import dataclass

from jinja2 import Template

from .npm import bundle, node_modules
from .output import integrity
from .paths import SITE
from .styles import stylesheet

#: Where the library looks for the page.
PAGE_IN_LIBRARY = "communitylab/exploring/viewer.html"
_ENTRY = "cell/output/network/main.ts"


@dataclass(frozen=True)
class ExplorerFiles:
    script: bytes
    #: It holds the script and its styles, and has a place for a network.
    page: bytes


def bundle_explorer() -> ExplorerFiles:
    script = bundle(_ENTRY, format="iife", target="es2022").strip()
    page = Template((SITE / "templates" / "explorer.html").read_text("utf-8")).render(
        script=script.decode(),
        script_hash=integrity(script),
        styles=stylesheet("cell-parts.css").decode(),
        licences=_licences(),
    )
    return ExplorerFiles(script, page.encode())


def _licences() -> str:
    """A saved page travels alone, so it carries the terms of the packages in its script."""
    # Unless it minifies, esbuild names each file in a comment.
    sources = bundle(_ENTRY, minify=False).decode()
    names = sorted(set(re.findall(r"(?m)^ *// .*node_modules/((?:@[^/]+/)?[^/]+)/", sources)))
    files = [(name, file) for name in names for file in (node_modules() / name).glob("LICENSE*")]
    return "\n".join(f"{name}\n{file.read_text('utf-8')}" for name, file in files)
