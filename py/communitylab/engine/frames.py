"""A call of a kernel as bytes, which is all that a WebAssembly host needs to know of it."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ..messages import text

Kernel: TypeAlias = Callable[..., Any]

_MOST_BYTES = 2**31 - 1


@dataclass(frozen=True)
class Frame:
    """A block of memory for the export `name`, in parts that each go to their own offset.

    The first part is the header: a float for the kernel's outcome, and two for each argument,
    which hold a number, or an array's offset and length. The first `written` parts come back.
    """

    name: str
    parts: list[NDArray[np.uint8]]
    offsets: list[int]
    size: int
    written: int

    @classmethod
    def of(cls, kernel: Kernel, arguments: Sequence[Any]) -> Frame:
        """Lay the arguments out, after checking them against the kernel's `pythran export`."""
        header = np.zeros(1 + 2 * len(arguments))
        arrays: list[tuple[int, NDArray[Any]]] = []
        for number, (kind, value) in enumerate(zip(_signature(kernel), arguments, strict=True)):
            if not kind.endswith("[]"):
                header[1 + 2 * number] = value
            elif value.dtype == kind[:-2] and value.flags.c_contiguous:
                arrays.append((1 + 2 * number, value.reshape(-1)))
            else:
                raise TypeError(f"Argument {number} of {kernel.__name__} must be a plain {kind}.")
        parts, offsets, size = [header.view(np.uint8)], [0], header.nbytes
        for slot, array in sorted(arrays, key=lambda entry: not entry[1].flags.writeable):
            header[slot : slot + 2] = size, len(array)
            parts.append(array.view(np.uint8))
            offsets.append(size)
            size += -(-array.nbytes // 8) * 8
        if size > _MOST_BYTES:
            raise MemoryError(text("engine.memory"))
        return cls(kernel.__name__, parts, offsets, size, sum(p.flags.writeable for p in parts))

    @property
    def outcome(self) -> float:
        """What the kernel returned."""
        return float(self.parts[0].view(np.float64)[0])


@cache
def binary_of(kernel: Kernel) -> Path:
    """The compiled form of the kernel's module."""
    binary = Path(kernel.__globals__["__file__"]).with_suffix(".wasm")
    if not binary.exists():
        raise RuntimeError(text("engine.not_compiled"))
    return binary


@cache
def _signature(kernel: Kernel) -> list[str]:
    source = binary_of(kernel).with_suffix(".py").read_text("utf-8")
    [kinds] = re.findall(rf"pythran export {kernel.__name__}\(([^)]*)\)", source)
    return re.findall(r"\w+(?:\[\])?", kinds)
