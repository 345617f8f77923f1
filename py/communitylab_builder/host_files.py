"""Files that no page names, for the host and the way there."""

from pathlib import Path

from .output import publish
from .paths import SITE


def write_host_files(out: Path) -> None:
    # Without it, Cloudflare Pages answers every wrong address with the entrance.
    publish(out, "404.html", (SITE / "templates" / "404.html").read_bytes())
    # Without it, git may change the line ends of files on their way to the host.
    publish(out, ".gitattributes", b"* -text\n")
