"""A progress bar for long work, shown only where somebody is watching."""

from __future__ import annotations

import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Protocol

_DELAY_SECONDS = 0.5


class Advance(Protocol):
    def __call__(self, steps: float = 1, /) -> object: ...


@contextmanager
def progress(description: str, total: float) -> Iterator[Advance]:
    """Give a function to call as steps get done. Quick work shows no bar, nor does a log file."""
    started = time.monotonic()
    done = 0.0
    update: Advance | None = None

    # Importing tqdm takes longer than a small analysis, so it waits until a bar is due.
    def advance(steps: float = 1, /) -> None:
        nonlocal done, update
        done += steps
        if update:
            update(steps)
        elif time.monotonic() - started >= _DELAY_SECONDS and done < total:
            update = stack.enter_context(_bar(description, done, total))

    with ExitStack() as stack:
        yield advance


@contextmanager
def _bar(description: str, done: float, total: float) -> Iterator[Advance]:
    from tqdm import tqdm

    class Bar(tqdm):  # type: ignore[type-arg]
        monitor_interval = 0  # the monitor is a thread, which would outlive the bar

    with Bar(
        desc=description,
        initial=done,
        total=total,
        miniters=0,
        leave=False,
        disable=None,
        bar_format="{l_bar}{bar:12}| {remaining}",
    ) as bar:
        yield bar.update
