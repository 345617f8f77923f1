"""Adjusting packages when they are imported, so that start-up need not import them."""

import sys
from collections import defaultdict
from collections.abc import Callable, Sequence
from importlib.machinery import ModuleSpec, PathFinder
from types import FrameType, ModuleType
from typing import Any

# These modules import these packages only to ask whether a value is of one of their types.
# That must not set off a download; once the package is imported, they find it.
_CURIOUS = {
    "pandas": {"networkx.convert"},
    "scipy": {"networkx.convert"},
}


def _importer() -> str:
    frame: FrameType | None = sys._getframe(2)
    while frame and "importlib" in frame.f_code.co_filename:
        frame = frame.f_back
    return frame.f_globals.get("__name__", "") if frame else ""


class ImportHooks:
    def __init__(self) -> None:
        self._adjustments: dict[str, list[Callable[[Any], object]]] = defaultdict(list)
        sys.meta_path.insert(0, self)

    def after(self, name: str, adjust: Callable[[Any], object]) -> None:
        """Call `adjust` with the module once it is imported, or now if it already is."""
        if name in sys.modules:
            adjust(sys.modules[name])
        else:
            self._adjustments[name].append(adjust)

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name in _CURIOUS and _importer() in _CURIOUS[name]:
            raise ModuleNotFoundError(f"{name} loads only when code needs it", name=name)
        spec = PathFinder.find_spec(name, path) if name in self._adjustments else None
        if spec and spec.loader:
            execute = spec.loader.exec_module

            def execute_and_adjust(module: ModuleType) -> None:
                execute(module)
                for adjust in self._adjustments.pop(name, []):
                    adjust(module)

            spec.loader.exec_module = execute_and_adjust  # type: ignore[method-assign]
        return spec
