"""Kernels in wasmtime, on threads. A kernel does not hold Python's lock, so they run at once."""

from __future__ import annotations

import ctypes
import os
from collections import deque
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread
from typing import Any

import wasmtime

from .frames import Frame

MEMORY_BYTES = 4 * 2**30
"""What all workers together may plan on."""
# On Windows a wait without a time limit does not notice Ctrl+C.
_WAIT_SECONDS = 0.1


def cores() -> int:
    """The cores that this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def run(binary: Path, frames: Sequence[Frame], workers: int) -> Iterator[int]:
    """Run the frames, and give the position of each as it finishes.

    Even one worker is a thread of its own, so that Ctrl+C need not wait for a kernel. It is then
    left to finish its present frame, and takes no other.
    """
    engine, module = _compiled(binary)
    waiting = deque(enumerate(frames))
    finished: SimpleQueue[int | BaseException] = SimpleQueue()

    def work() -> None:
        try:
            # A memory never shrinks, so each call has new ones.
            with wasmtime.Store(engine) as store:
                exports = wasmtime.Instance(store, module, []).exports(store)
                for position, frame in _taken(waiting):
                    _call(store, exports, frame)
                    finished.put(position)
        except (wasmtime.Trap, wasmtime.WasmtimeError) as failure:
            finished.put(MemoryError(str(failure)))
        except BaseException as error:
            finished.put(error)

    try:
        for _ in range(workers):
            Thread(target=work, daemon=True).start()
        for _ in frames:
            if isinstance(outcome := _next(finished), BaseException):
                raise outcome
            yield outcome
    finally:
        waiting.clear()


def _taken(waiting: deque[tuple[int, Frame]]) -> Iterator[tuple[int, Frame]]:
    while True:
        try:
            yield waiting.popleft()
        except IndexError:
            return


def _next(finished: SimpleQueue[int | BaseException]) -> int | BaseException:
    while True:
        try:
            return finished.get(timeout=_WAIT_SECONDS)
        except Empty:
            continue


def _call(store: wasmtime.Store, exports: Any, frame: Frame) -> None:
    def places() -> Iterator[tuple[int, int, int]]:
        base = ctypes.addressof(exports["memory"].data_ptr(store).contents) + address % 2**32
        for part, offset in zip(frame.parts, frame.offsets, strict=True):
            yield part.ctypes.data, base + offset, part.nbytes

    address = exports["reserve"](store, frame.size)
    for ours, theirs, size in places():
        ctypes.memmove(theirs, ours, size)
    exports[frame.name](store, address)
    for ours, theirs, size in list(places())[: frame.written]:
        ctypes.memmove(ours, theirs, size)


@cache
def _compiled(binary: Path) -> tuple[wasmtime.Engine, wasmtime.Module]:
    config = wasmtime.Config()
    # With either of these, a forked process would hang or crash if its parent had run a kernel.
    config.parallel_compilation = False
    config.macos_use_mach_ports = False
    engine = wasmtime.Engine(config)
    return engine, wasmtime.Module(engine, binary.read_bytes())
