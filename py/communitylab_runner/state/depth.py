"""Spotting deeply nested data, such as a linked list or objects that refer to their neighbours.

Python pickles and frees it by recursion on the browser's stack, whose overflow ends Python.
"""

import gc
from types import FunctionType, ModuleType, NoneType

ATOMS = {NoneType, bool, int, float, str, bytes}
DEFINITIONS = (type, FunctionType, ModuleType)

_SAFE_DEPTH = 300
# Walking the whole of a large graph would take longer than copying it.
_MOST_STEPS = 10_000


def is_deep(value: object) -> bool:
    seen, path = set(), [iter([value])]
    for _ in range(_MOST_STEPS):
        if not 0 < len(path) <= _SAFE_DEPTH:
            return bool(path)
        part = next(path[-1], path)
        if part is path:
            path.pop()
        elif not (type(part) in ATOMS or id(part) in seen or isinstance(part, DEFINITIONS)):
            seen.add(id(part))
            path.append(iter(gc.get_referents(part)))
    return False
