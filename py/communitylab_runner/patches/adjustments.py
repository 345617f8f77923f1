"""Stand-ins for what packages expect of a desktop or a notebook: windows, threads and sockets."""

from typing import Any

from . import pools, urlopen
from .imports import ImportHooks


def _ignore(*arguments: object, **options: object) -> None:
    pass


def _keep_backend(pyplot: Any) -> None:
    pyplot.switch_backend(pyplot.get_backend())
    pyplot.switch_backend = _ignore


def _text_bars(notebook: Any) -> None:
    notebook.tqdm = notebook.tqdm_notebook = notebook.std_tqdm


def _executors(futures: Any) -> None:
    futures.ThreadPoolExecutor = pools.ThreadPoolExecutor
    futures.ProcessPoolExecutor = pools.ProcessPoolExecutor


def _pool(multiprocessing: Any) -> None:
    multiprocessing.Pool = pools.Pool


def adjust_packages(hooks: ImportHooks) -> None:
    hooks.after("matplotlib", lambda matplotlib: setattr(matplotlib, "use", _ignore))
    hooks.after("matplotlib.pyplot", _keep_backend)
    hooks.after("tqdm", lambda tqdm: setattr(tqdm.tqdm, "monitor_interval", 0))
    hooks.after("tqdm.notebook", _text_bars)
    hooks.after("concurrent.futures", _executors)
    hooks.after("urllib.request", urlopen.use_browser)
    hooks.after("multiprocessing", _pool)
