"""Offering the files that a run wrote."""

import base64
from pathlib import Path

from ..messages import text
from .output import Output

MOST_FILES = 50
MOST_MEGABYTES = 100

Listing = dict[Path, tuple[int, int]]


def listing(folder: Path) -> Listing:
    stats = {path: path.stat() for path in sorted(folder.rglob("*")) if path.is_file()}
    return {path: (stat.st_mtime_ns, stat.st_size) for path, stat in stats.items()}


def offer_changes(folder: Path, before: Listing, output: Output) -> None:
    changed = [(path, now[1]) for path, now in listing(folder).items() if before.get(path) != now]
    offered, room = 0, MOST_MEGABYTES * 1_000_000
    for path, size in changed:
        if offered < MOST_FILES and size <= room:
            data = base64.b64encode(path.read_bytes()).decode()
            output.event("file", name=path.relative_to(folder).as_posix(), data=data)
            offered, room = offered + 1, room - size
    if left := len(changed) - offered:
        note = text("files_cut", count=left, files=MOST_FILES, megabytes=MOST_MEGABYTES)
        output.event("note", text=note)
