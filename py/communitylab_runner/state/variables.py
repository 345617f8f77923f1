"""Copying a cell's variables for the cell that continues it.

Through pickle, which is ten times as fast as `copy.deepcopy` on a large graph. What cannot be
copied (modules, functions, classes, generators, open files) is shared.
"""

import io
import pickle
import sys
from typing import Any

from .depth import ATOMS, DEFINITIONS, is_deep
from .views import recipe_for

_PICKLED_UNAIDED = {*ATOMS, bytearray, pickle.PickleBuffer, tuple, list, dict, set, frozenset}


def _shared(index: int) -> object:
    """Stands in the pickle for a look-up among the shared objects."""
    raise NotImplementedError


class _Sharing:
    objects: list[object]

    def reducer_override(self, value: Any) -> Any:
        if value is _shared or type(value) in _PICKLED_UNAIDED:
            return NotImplemented
        # A bare `object()` is a marker, and is nothing but its identity.
        if not isinstance(value, DEFINITIONS) and type(value) is not object:
            try:
                recipe = recipe_for(value) or value.__reduce_ex__(pickle.HIGHEST_PROTOCOL)
            except Exception:
                recipe = None
            if isinstance(recipe, tuple):
                return recipe
        self.objects.append(value)
        return _shared, (len(self.objects) - 1,)


class _FastPickler(_Sharing, pickle.Pickler):
    pass


class _DeepPickler(_Sharing, pickle._Pickler):
    """Written in Python, whose calls take no room on the stack."""

    def dump(self, value: Any) -> None:
        save_reduce = vars(pickle._Pickler)["save_reduce"]
        # A bound method that is called with `*arguments` does take room; a function does not.
        vars(self)["save_reduce"] = lambda *recipe, obj=None: save_reduce(self, *recipe, obj=obj)
        limit = sys.getrecursionlimit()
        sys.setrecursionlimit(10**8)
        try:
            super().dump(value)
        finally:
            sys.setrecursionlimit(limit)


class _Unpickler(pickle.Unpickler):
    def __init__(self, file: io.BytesIO, shared: list[object]) -> None:
        super().__init__(file)
        self._objects = shared

    def find_class(self, module: str, name: str) -> Any:
        if (module, name) == (__name__, _shared.__name__):
            return self._objects.__getitem__
        return super().find_class(module, name)


def _copy(variables: dict[str, Any]) -> Any:
    file = io.BytesIO()
    kind = _DeepPickler if any(map(is_deep, variables.values())) else _FastPickler
    pickler = kind(file, pickle.HIGHEST_PROTOCOL)
    pickler.objects = []
    pickler.dump(variables)
    file.seek(0)
    return _Unpickler(file, pickler.objects).load()


def copy_variables(variables: dict[str, Any]) -> dict[str, Any]:
    """Two names for one object stay so, unless some variable refuses to be rebuilt."""
    try:
        return dict(_copy(variables))
    except MemoryError:
        raise
    except Exception:
        if len(variables) == 1:
            return dict(variables)
    return {name: copy_variables({name: value})[name] for name, value in variables.items()}
