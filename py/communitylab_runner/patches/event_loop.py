"""One event loop for all runs. The runner's uses of the private names of Pyodide's are here."""

import asyncio
import contextlib
from collections.abc import Iterator
from typing import Any
from weakref import WeakSet

from pyodide.webloop import WebLoopPolicy


class EventLoop:
    def __init__(self) -> None:
        loop: Any = asyncio.get_running_loop()
        self._failed: list[asyncio.Future[Any]] = []
        self._timers: WeakSet[asyncio.Handle] = WeakSet()
        call_later = loop.call_later

        def call_later_and_note(delay: float, *arguments: Any, **options: Any) -> Any:
            timer = call_later(delay, *arguments, **options)
            if delay:
                self._timers.add(timer)
            return timer

        loop.call_later = call_later_and_note
        # Its own prints a task's error at once, even if the code goes on to catch it.
        loop._decrement_in_progress = self._note_failure
        # A new loop would take the place of the running one, and strand the runner's own tasks.
        WebLoopPolicy.new_event_loop = lambda policy: loop

    def _note_failure(self, future: asyncio.Future[Any]) -> None:
        if future._log_traceback:
            self._failed.append(future)

    def unnoticed_errors(self) -> list[BaseException]:
        """Those of the tasks that failed with nobody awaiting them, since the last call."""
        failed, self._failed = self._failed, []
        return [error for task in failed if task._log_traceback and (error := task.exception())]

    @contextlib.contextmanager
    def leaving_nothing(self) -> Iterator[None]:
        """Cancel the tasks and timers that the block leaves behind."""
        tasks, timers = asyncio.all_tasks(), set(self._timers)
        try:
            yield
        finally:
            for task in asyncio.all_tasks() - tasks:
                task.cancel()
            for timer in set(self._timers) - timers:
                timer.cancel()
