"""The module `webassembly_host`, by which Python code runs WebAssembly modules of its own."""

from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

from pyodide.ffi import can_run_sync, run_sync

from ..host import WebAssembly
from .resuming import Results


class WebAssemblyHost:
    def __init__(self, javascript: WebAssembly, interrupted: Callable[[], bool]) -> None:
        self._interrupted = interrupted
        #: Set for a run that may have to give way, and then run again.
        self.results: Results | None = None
        self._javascript = javascript
        #: What all workers together may plan on: an eighth of the device's.
        self.MEMORY_BYTES = int(javascript.gigabytes * 2**27)

    def cores(self) -> int:
        """One where Python cannot be suspended, since it could not wait for other workers."""
        return self._javascript.cores if can_run_sync() else 1

    def run(self, binary: Path, frames: Sequence[Any], workers: int) -> Iterator[int]:
        """Run the frames, and give the position of each as it finishes."""
        results = self.results
        keys = results.keys(str(binary), frames) if results else []
        left = []
        for position, frame in enumerate(frames):
            if results and results.restore(keys[position], frame):
                yield position
            else:
                left.append(position)
        with closing(self._run(binary, [frames[each] for each in left], workers)) as finished:
            for position in map(left.__getitem__, finished):
                if results:
                    results.keep(keys[position], frames[position])
                if self._interrupted():
                    raise KeyboardInterrupt
                yield position
        if self._interrupted():
            raise KeyboardInterrupt

    def _run(self, binary: Path, frames: Sequence[Any], workers: int) -> Generator[int, None, None]:
        plain = [(f.name, f.size, f.offsets, f.parts, f.written) for f in frames]
        if workers == 1 or not plain:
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
