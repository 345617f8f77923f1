"""The archive format, which `site/src/worker/file-system.ts` reads.

One line of JSON, `[[path, size], ...]`, then the files end to end, all compressed with zstd, so
that it is small from any host. It is named `.bin`, so that none labels it with an encoding.
"""

import json
import re
from collections.abc import Mapping
from pathlib import Path, PurePosixPath
from typing import NotRequired, TypedDict

import zstandard

from ..output import integrity, version

# The hardest compression takes a second for every 2 MB, so it goes where readers wait.
SMALLEST, QUICK = 22, 14


class Asset(TypedDict):
    """A file to download: `Asset` in `site/src/python/protocol.ts`."""

    url: str
    bytes: int
    integrity: str
    label: NotRequired[str]
    zstd: NotRequired[bool]


def pack(files: Mapping[str, bytes]) -> bytes:
    # Files of one kind compress best side by side.
    names = sorted(files, key=lambda name: (PurePosixPath(name).suffix, name))
    listing = json.dumps([[name, len(files[name])] for name in names], separators=(",", ":"))
    return b"".join([listing.encode(), b"\n", *(files[name] for name in names)])


def write_plain(folder: Path, name: str, data: bytes, *, within: str = "runtime") -> Asset:
    url = f"{within}/{re.sub(r'[^a-z0-9]+', '-', name.lower())}.{version(data)}.bin"
    (folder / within).mkdir(exist_ok=True)
    (folder / url).write_bytes(data)
    return {"url": url, "bytes": len(data), "integrity": integrity(data)}


def compressed(data: bytes, level: int = SMALLEST) -> bytes:
    return zstandard.ZstdCompressor(level, write_checksum=True).compress(data)


def write_zstd(folder: Path, name: str, data: bytes, *, level: int = SMALLEST) -> Asset:
    return {**write_plain(folder, name, compressed(data, level)), "zstd": True}
