"""The compiled work of a run that had to give way, so that its next try need not repeat it."""

from collections.abc import Sequence
from hashlib import blake2b
from typing import Any

_MOST_BYTES = 200_000_000


class Results:
    """What each frame gave back, by all that went into it."""

    def __init__(self) -> None:
        self._results: dict[bytes, list[bytes]] = {}
        self._room = _MOST_BYTES

    def keys(self, binary: str, frames: Sequence[Any]) -> list[bytes]:
        # The frames of a batch mostly share their large parts.
        digests: dict[tuple[int, int], bytes] = {}

        def digest(part: Any) -> bytes:
            place = part.__array_interface__["data"][0], part.nbytes
            if place not in digests:
                digests[place] = blake2b(part, digest_size=16).digest()
            return digests[place]

        return [
            b"".join([f"{binary} {frame.name} ".encode(), *map(digest, frame.parts)])
            for frame in frames
        ]

    def keep(self, key: bytes, frame: Any) -> None:
        written = frame.parts[: frame.written]
        self._room -= sum(part.nbytes for part in written)
        if self._room >= 0:
            self._results[key] = list(map(bytes, written))

    def restore(self, key: bytes, frame: Any) -> bool:
        for part, data in zip(frame.parts, self._results.get(key, ()), strict=False):
            memoryview(part)[:] = data
        return key in self._results
