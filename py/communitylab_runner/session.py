"""One Python's life: running cells, each from a clean start or from the cell that it continues."""

import asyncio
import builtins
import contextlib
import gc
import importlib
import json
import os
import sys
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any

from .display import written_files
from .display.offers import offers
from .display.output import Output, open_stream
from .display.values import Values
from .execution import errors
from .execution.cell import execute
from .execution.console import Keyboard
from .execution.resuming import Results
from .execution.webassembly import WebAssemblyHost
from .host import Host
from .loading import packages
from .messages import LANGUAGE_VARIABLE, text
from .patches.adjustments import adjust_packages
from .patches.artist_docs import ArtistDocs
from .patches.event_loop import EventLoop
from .patches.imports import ImportHooks
from .state import settings
from .state.depth import is_deep
from .state.variables import copy_variables

if TYPE_CHECKING:
    from .display.gallery import Gallery

# What each early archive brings, in their order.
_WARM_UPS = (("numpy.random", "networkx", "communitylab"), ("matplotlib.pyplot",))
_FLUSH_SECONDS = 0.1
_PAUSE_SECONDS = 2
# A call without any delay would come before the page has been told that the run has ended.
_ANSWER_SECONDS = 0.01


@dataclass(frozen=True)
class _Finished:
    """What a cell leaves to those that continue it."""

    #: They run in the same module, so that the cell's functions see their copies of its variables.
    module: ModuleType
    variables: dict[str, Any]
    settings: dict[str, settings.Restore]


class Session:
    """The worker awaits every method, since only then can Python be suspended for a download."""

    def __init__(self, host: Host, webassembly: WebAssemblyHost) -> None:
        self._host = host
        self._webassembly = webassembly
        self._unfinished_work = Results()
        self._collection: asyncio.Handle | None = None
        self._folder = Path.cwd()
        self._output = Output(host.emit)
        self._keyboard = Keyboard(host, self._output)
        self._loop = EventLoop()
        self._finished: dict[str, _Finished] = {}
        self._never_freed: list[object] = []
        self._defaults: dict[str, settings.Restore] = {}
        self._gallery: Gallery | None = None
        self._artist_docs = ArtistDocs()

        # As for a script: its modules are found whatever the working directory becomes.
        sys.path[0] = str(self._folder)
        vars(builtins).update(input=self._keyboard.input, display=self._display)
        warnings.showwarning, sys.excepthook = errors.show_warning, errors.tell_javascript
        # scikit-learn calls it, and it calls a deprecated part of Pyodide.
        warnings.filterwarnings("ignore", module="threadpoolctl")
        self._adjust_packages(ImportHooks())

    def _adjust_packages(self, hooks: ImportHooks) -> None:
        adjust_packages(hooks)
        hooks.after("matplotlib.artist", self._artist_docs.postpone)
        hooks.after("matplotlib.pyplot", self._open_gallery)
        hooks.after("micropip", lambda pip: packages.watch_installs(pip, self._host.keep_packages))
        for name in settings.MODULES:
            hooks.after(name, lambda m: self._defaults.update({m.__name__: settings.default(m)}))

    def _open_gallery(self, pyplot: object = None) -> None:
        from .display.gallery import Gallery
        from .patches import chinese_text

        chinese_text.enable()
        self._gallery = Gallery(self._output, still=not self._host.interactive)

    async def warm_up(self, stage: int) -> None:
        for name in _WARM_UPS[stage]:
            importlib.import_module(name)
        self._artist_docs.catch_up()
        if not self._finished:
            gc.freeze()  # Nothing imported is garbage, so collections need not look at it again.

    async def restore_packages(self, data: Any) -> None:
        packages.restore(data.to_bytes())

    async def export_figure(self, id: str, format: str) -> bytes | None:
        return self._gallery.export(id, format) if self._gallery else None

    async def run(self, request_json: str) -> str:
        """Take a `RunRequest` and give a `RunEnd`, both as JSON."""
        request = json.loads(request_json)
        cell = request["cell"]
        path = str(self._folder / f"cell_{cell.replace('/', '_')}.py")
        parent = self._finished.get(request["continues"])
        self._finished.pop(cell, None)
        if self._collection and request.get("readOnly"):
            self._collection.cancel()
        self._webassembly.results = self._unfinished_work if request.get("background") else None
        files_before = written_files.listing(self._folder)
        with self._clean_start(cell, parent, request["language"]):
            error = await self._execute(request, path, parent)
            for unnoticed in self._loop.unnoticed_errors():
                self._output.write("stderr", errors.describe(unnoticed, path)["traceback"])
            if error:
                with contextlib.suppress(MemoryError):
                    report = errors.describe(error, path, confined=self._host.confined)
                    self._output.event("error", **report)
            if isinstance(error, MemoryError):
                # The heap never shrinks, so only a new Python gets the memory back.
                return json.dumps({"outcome": "crashed", "cause": "memory", "detail": repr(error)})
            written_files.offer_changes(self._folder, files_before, self._output)
        # Figures and graphs are cycles, and automatic collections are rare. The reader goes first.
        # Read-only cells come in chains, and leave no copies behind, so there it waits for a pause.
        delay = _PAUSE_SECONDS if request.get("readOnly") else _ANSWER_SECONDS
        self._collection = asyncio.get_running_loop().call_later(delay, gc.collect)
        if request.get("background") and not isinstance(error, KeyboardInterrupt):
            self._unfinished_work = Results()
        return json.dumps({"outcome": "error" if error else "done"})

    async def _execute(
        self, request: dict[str, Any], path: str, parent: _Finished | None
    ) -> BaseException | None:
        """Run the code and show what it leaves. The result is the first thing to go wrong."""
        code, is_shared = request["code"], request.get("readOnly")
        module = parent.module if parent else ModuleType("__main__")
        sys.modules["__main__"], sys.argv = module, [path]
        error: BaseException | None = None
        try:
            if parent:
                variables = parent.variables if is_shared else copy_variables(parent.variables)
                vars(module).clear()
                vars(module).update(variables)
            module.__file__ = path
            if "script" in request:
                vars(module)["__script__"] = request["script"]
            if (value := await execute(code, path, vars(module))) is not None:
                self._display(value)
        except SystemExit as exit:
            if exit.code:
                error = exit
            else:
                self._output.event("note", text=text("exited", status=exit.code or 0))
        except BaseException as raised:
            error = raised
        try:
            self._flush_streams()
            if self._gallery:
                self._gallery.show_remaining()
        except Exception as raised:
            error = error or raised
        variables = {name: v for name, v in vars(module).items() if name != "__builtins__"}
        shared = parent.variables if parent and is_shared else {}
        own = (value for name, value in variables.items() if shared.get(name) is not value)
        self._never_freed += filter(is_deep, own)
        if offered := offers(code, variables):
            self._output.event("offers", **offered)
        if not error:
            self._finished[request["cell"]] = _Finished(module, variables, settings.save())
        return error

    def _display(self, *values: object) -> None:
        for value in values:
            if "matplotlib.figure" in sys.modules:
                importlib.import_module("matplotlib.pyplot")  # A bare `Figure` needs no pyplot.
            if not (self._gallery and self._gallery.show(value)):
                self._flush_streams()
                self._values.show(value)

    def _flush_streams(self) -> None:
        # The code may have closed or replaced them.
        for stream in (sys.stdout, sys.stderr):
            with contextlib.suppress(AttributeError, ValueError):
                stream.flush()
        self._output.flush()

    async def _flush_while_waiting(self) -> None:
        """Send the end of a flood even if the code then only sleeps."""
        while True:
            await asyncio.sleep(_FLUSH_SECONDS)
            self._output.flush()

    @contextlib.contextmanager
    def _clean_start(self, cell: str, parent: _Finished | None, language: str) -> Iterator[None]:
        if not parent:
            self._forget_own_modules()
        for restore in (self._defaults | (parent.settings if parent else {})).values():
            restore()
        os.environ[LANGUAGE_VARIABLE] = language
        importlib.invalidate_caches()
        self._output.begin()
        self._values = Values(self._output, still=not self._host.interactive)
        sys.stdin = self._keyboard
        sys.stdout = open_stream(self._output, "stdout")
        # Progress bars draw themselves only on a terminal, so they stay out of recorded output.
        sys.stderr = open_stream(self._output, "stderr", is_terminal=self._host.interactive)
        try:
            with self._loop.leaving_nothing():
                self._flushing = asyncio.create_task(self._flush_while_waiting())
                yield
        finally:
            if self._gallery:
                self._gallery.end_run(cell)
            self._output.flush()
            self._defaults["sys"]()

    def _forget_own_modules(self) -> None:
        """So that a module of the reader's starts afresh, and from its file as it is now."""
        for name, module in list(sys.modules.items()):
            file = getattr(module, "__dict__", {}).get("__file__")
            if name != "__main__" and isinstance(file, str) and file.startswith(f"{self._folder}/"):
                del sys.modules[name]
