"""What code can change outside its variables. A run starts with the defaults, or with the
settings that the cell it continues left behind."""

import builtins
import copy
import gc
import os
import sys
import warnings
from collections.abc import Callable, MutableMapping
from functools import partial
from typing import Any

#: Puts one module's settings back as they were.
Restore = Callable[[], object]


def _refill(mapping: MutableMapping[Any, Any], saved: dict[Any, Any]) -> None:
    for key in set(mapping) - set(saved):
        del mapping[key]
    mapping.update(saved)


def _interpreter(_: Any) -> Restore:
    folder, path, limit = os.getcwd(), sys.path[:], sys.getrecursionlimit()  # noqa: PTH109
    environment, names, filters = dict(os.environ), dict(vars(builtins)), warnings.filters[:]
    tracer, profiler, is_collecting = sys.gettrace(), sys.getprofile(), gc.isenabled()
    excepthook = sys.excepthook

    def restore() -> None:
        sys.excepthook = excepthook
        sys.settrace(tracer)
        sys.setprofile(profiler)
        (gc.enable if is_collecting else gc.disable)()
        _refill(vars(builtins), names)
        _refill(os.environ, environment)
        os.makedirs(folder, exist_ok=True)  # noqa: PTH103
        os.chdir(folder)
        sys.path[:] = path
        sys.setrecursionlimit(limit)
        warnings.resetwarnings()
        warnings.filters[:] = filters  # type: ignore[index]

    return restore


def _logging(logging: Any) -> Restore:
    def loggers() -> list[Any]:
        named = logging.root.manager.loggerDict.values()
        return [logging.root, *(each for each in named if isinstance(each, logging.Logger))]

    saved = {each: (each.handlers[:], each.level, each.propagate) for each in loggers()}
    disabled = logging.root.manager.disable

    def restore() -> None:
        for logger in loggers():
            # A package sets its loggers up only once, when it is imported.
            package = logger.name.partition(".")[0]
            if logger in saved or package == "__main__" or package not in sys.modules:
                logger.handlers[:], logger.level, logger.propagate = saved.get(
                    logger, ([], 0, True)
                )
        logging.disable(disabled)

    return restore


def _pandas(pd: Any) -> Restore:
    # The public way, option by option, warns of each deprecated one.
    options = pd._config.config._global_config
    saved = copy.deepcopy(options)
    return lambda: options.update(copy.deepcopy(saved))


def _numpy(np: Any) -> Restore:
    printing, errors = np.get_printoptions(), np.geterr()
    return lambda: (np.set_printoptions(**printing), np.seterr(**errors))


def _matplotlib(mpl: Any) -> Restore:
    # Past `rcParams` itself, which would check every value again and load the backend.
    return partial(dict.update, mpl.rcParams, dict(dict.items(mpl.rcParams)))


_SAVERS: dict[str, Callable[[Any], Restore]] = {
    "sys": _interpreter,
    "logging": _logging,
    "numpy": _numpy,
    "matplotlib": _matplotlib,
    "pandas": _pandas,
    "random": lambda random: partial(random.setstate, random.getstate()),
    "numpy.random": lambda random: partial(random.set_state, random.get_state()),
}
_RANDOM = ("random", "numpy.random")

MODULES = tuple(_SAVERS)


def save() -> dict[str, Restore]:
    """The settings of the modules that are imported by now."""
    return {
        name: saver(sys.modules[name]) for name, saver in _SAVERS.items() if name in sys.modules
    }


def default(module: Any) -> Restore:
    """The settings of a module that has just been imported. Random numbers start anew each time."""
    restore: Restore = (
        module.seed if module.__name__ in _RANDOM else _SAVERS[module.__name__](module)
    )
    return restore
