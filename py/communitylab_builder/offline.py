"""The service worker, with the hash of every file of the build written into it."""

import json
import mimetypes
from pathlib import Path

from .npm import bundle
from .output import integrity, publish, version
from .paths import list_files
from .staging import SEEDS

# Python's own table: the system's differs from one machine to the next.
_TYPES = mimetypes.MimeTypes()
_TYPES.add_type("text/plain", ".py")
_TYPES.add_type("image/webp", ".webp")


def _type(name: str) -> str:
    kind = _TYPES.guess_type(name)[0] or "application/octet-stream"
    return f"{kind}; charset=utf-8" if kind.startswith("text/") else kind


def _entry(out: Path, name: str) -> dict[str, object]:
    """`Entry` in `site/src/service-worker/files.ts`."""
    data, kind = (out / name).read_bytes(), _type(name)
    entry = {"integrity": integrity(data), "bytes": len(data), "type": kind}
    if kind.startswith("text/html"):
        entry["twin"] = twin = f"offline/{version(data)}.bin"
        publish(out, twin, data)
    return entry


def write_service_worker(out: Path) -> None:
    """Call it last: it lists what is in `out`."""
    files = {}
    for name in list_files(out):
        # Many hosts refuse to serve hidden files, and no page needs one.
        if not name.startswith(".") and name not in SEEDS:
            files[name] = _entry(out, name)
    script = bundle("service-worker/main.ts", format="iife", define={"FILES": json.dumps(files)})
    (out / "sw.js").write_bytes(script)
