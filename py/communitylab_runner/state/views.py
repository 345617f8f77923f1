"""Recipes for pickle by which the copy of a view looks into the copy of what it looked into."""

import gc
import sys
from operator import methodcaller
from typing import Any

_DICT_VIEWS = {type(getattr({}, name)()): name for name in ("keys", "values", "items")}


def recipe_for(value: Any) -> tuple[Any, ...] | None:
    """None if the value's own recipe will do."""
    if name := _DICT_VIEWS.get(type(value)):
        return methodcaller(name), tuple(gc.get_referents(value))
    np, pd = sys.modules.get("numpy"), sys.modules.get("pandas")
    if np and type(value) in (np.ndarray, np.matrix, np.recarray):
        return _array_recipe(np, value)
    if type(value) is getattr(sys.modules.get("numpy.ma"), "MaskedArray", None):
        return _masked, (type(value), value.data, value.mask, value.fill_value, value.hardmask)
    if pd and isinstance(value, pd.DataFrame | pd.Series | pd.Index):
        # Tables share memory only until one is written to, by notes that pickle leaves behind.
        return tuple(value.copy(deep=True).__reduce_ex__(5))
    return None


def _array_recipe(np: Any, array: Any) -> tuple[Any, ...] | None:
    owner = link = array
    while (link := getattr(link, "base", None)) is not None:
        if type(link) is np.ndarray:
            owner = link
    if not array.size or not np.may_share_memory(owner, owner.ravel("K")):
        return None
    if owner is array:
        if array.flags.forc:
            return None
        # Its axes lie in another order in memory, which its views count on.
        order = np.argsort(array.strides)[::-1]
        return _transposed, (array.transpose(order).copy(), order.argsort())
    if owner.dtype.hasobject and array.dtype != owner.dtype:
        return None
    offset = array.__array_interface__["data"][0] - owner.__array_interface__["data"][0]
    layout = (array.dtype, offset, array.shape, array.strides)
    return _view, (owner, type(array), *layout, array.flags.writeable)


def _masked(kind: Any, data: Any, mask: Any, fill_value: Any, hard_mask: bool) -> Any:
    return kind(data, mask, fill_value=fill_value, hard_mask=hard_mask)


def _transposed(array: Any, axes: Any) -> Any:
    return array.transpose(axes)


def _view(
    owner: Any, kind: type, dtype: Any, offset: int, shape: Any, strides: Any, writeable: bool
) -> Any:
    np, memory = sys.modules["numpy"], owner.ravel("K")
    if dtype.hasobject:
        view = np.lib.stride_tricks.as_strided(memory[offset // dtype.itemsize :], shape, strides)
    else:
        view = np.ndarray(shape, dtype, memory, offset, strides)
    if not writeable:
        view.flags.writeable = False
    return view if kind is np.ndarray else view.view(kind)
