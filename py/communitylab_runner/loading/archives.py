"""Loading files on first use. Whatever is imported here must be part of Pyodide's own start."""

import os
import sys
from typing import Any

from pyodide.ffi import can_run_sync, run_sync

from ..host import Host

# For each audit event that precedes reading a file, which of its arguments is the path.
_PATH_ARGUMENT = {"open": 0, "import": 1, "ctypes.dlopen": 0}


def load_on_first_use(host: Host) -> None:
    """From now on, a file's archive is downloaded and unpacked just before the file is opened.

    Hooking `open` rather than imports also covers fonts and other data, and lets code look for a
    package (`find_spec`, `importlib.metadata`) without downloading it.
    """

    def before(event: str, arguments: tuple[Any, ...]) -> None:
        if event not in _PATH_ARGUMENT:
            return
        path = arguments[_PATH_ARGUMENT[event]]
        if not isinstance(path, str | bytes | os.PathLike):
            return
        for archive in host.missing_for(os.path.abspath(os.fsdecode(path))):  # noqa: PTH100
            if can_run_sync():
                # Suspending lets the page download it, with progress, or finish doing so.
                run_sync(host.load(archive))
            else:
                host.load_now(archive)

    sys.addaudithook(before)
