"""The module `webassembly_host`, by which Python code runs WebAssembly modules of its own."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from pyodide.ffi import can_run_sync, run_sync

from ..host import WebAssembly


class WebAssemblyHost:
    def __init__(self, javascript: WebAssembly) -> None:
        self._javascript = javascript
        #: What all workers together may plan on: an eighth of the device's.
        self.MEMORY_BYTES = int(javascript.gigabytes * 2**27)

    def cores(self) -> int:
        """One where Python cannot be suspended, since it could not wait for other workers."""
        return self._javascript.cores if can_run_sync() else 1

    def run(self, binary: Path, frames: Sequence[Any], workers: int) -> Iterator[int]:
        """Run the frames, and give the position of each as it finishes."""
        plain = [(f.name, f.size, f.offsets, f.parts, f.written) for f in frames]
        if workers == 1:
            for position in range(len(plain)):
                if not self._javascript.run_here(str(binary), plain, position):
                    raise MemoryError
                yield position
            return
        batch = self._javascript.share(str(binary), plain, workers)
        try:
            for _ in plain:
                if (position := run_sync(batch.next())) < 0:
                    raise MemoryError
                yield position
        finally:
            batch.close()
