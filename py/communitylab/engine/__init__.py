"""Runs the compiled `kernels`, on every core.

A writable array is copied to the kernel and back, and a read-only one only to it: see `given`.
"""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator, Sequence
from importlib import import_module
from pathlib import Path
from typing import Any, Protocol, cast

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from ..core.checks import whole_number
from ..messages import text
from .frames import Frame, Kernel, binary_of

# A kernel's peak, as a multiple of its frame. Leiden's, with two levels of the graph, is the worst.
_MEMORY_PER_FRAME = 4


class Host(Protocol):
    """What runs WebAssembly: `desktop`, or under Pyodide a module that the page's runner brings."""

    MEMORY_BYTES: int

    def cores(self) -> int: ...

    def run(self, binary: Path, frames: Sequence[Frame], workers: int) -> Iterator[int]: ...


def host() -> Host:
    """The host of this platform."""
    name = "webassembly_host" if sys.platform == "emscripten" else f"{__name__}.desktop"
    return cast(Host, import_module(name))


def given(values: ArrayLike, dtype: DTypeLike) -> NDArray[Any]:
    """The values as an array that a kernel only reads."""
    array = np.ascontiguousarray(values, dtype).view()
    array.flags.writeable = False
    return array


def kernel_seed(seed: int) -> int:
    """Any seed as one that fits a kernel's `int`."""
    return seed % (2**31 - 1)


def run(kernel: Kernel, *arguments: Any) -> float:
    """Call one kernel, and give what it returns."""
    return run_all(kernel, [arguments])[0]


def run_all(
    kernel: Kernel,
    calls: Sequence[Sequence[Any]],
    *,
    workers: int | None = None,
    finished: Callable[[int], object] = lambda position: None,
) -> list[float]:
    """Call a kernel with each list of arguments, and give what each call returns.

    Args:
        workers: The most calls to run at once. By default there is one for each core.
        finished: Told the position of each call as it ends.

    Raises:
        MemoryError: If a call needs more memory than there is. Later calls are unharmed.
    """
    frames = [Frame.of(kernel, arguments) for arguments in calls]
    if not frames:
        return []
    machine = host()
    fitting = machine.MEMORY_BYTES // (_MEMORY_PER_FRAME * max(frame.size for frame in frames))
    asked = len(frames) if workers is None else whole_number("workers", workers, least=1)
    workers = max(min(asked, len(frames), machine.cores(), fitting), 1)
    try:
        for position in machine.run(binary_of(kernel), frames, workers):
            finished(position)
    except MemoryError as error:
        raise MemoryError(text("engine.memory")) from error
    return [frame.outcome for frame in frames]
