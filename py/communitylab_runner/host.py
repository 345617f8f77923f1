"""What the runner needs of the JavaScript around it: `createHost` in the worker."""

from collections.abc import Awaitable, Iterable
from typing import Any, Protocol


class WebAssembly(Protocol):
    """`createWebAssemblyHost` in the worker."""

    cores: int
    gigabytes: float

    def run_here(self, path: str, frames: object, position: int) -> bool:
        """Run one of the frames, and tell whether there was enough memory."""

    def share(self, path: str, frames: object, workers: int) -> Any:
        """Start running the frames in other workers."""


class Host(Protocol):
    #: Whether a reader is watching. The build, which records output, is not.
    interactive: bool
    webassembly: WebAssembly
    #: Whether the browser keeps this Python from every other origin, since it runs a link's code.
    confined: bool

    def emit(self, event: str) -> None:
        """Report an `OutputEvent`, as JSON."""

    def ask(self, prompt: str) -> Awaitable[str]: ...

    def interrupted(self) -> bool:
        """Whether the page has asked the run to end. Cheap enough to ask often."""

    def missing_for(self, path: str) -> Iterable[object]:
        """The archives to unpack before the file at this absolute path is opened."""

    def load(self, archive: object) -> Awaitable[None]:
        """Download and unpack it."""

    def load_now(self, archive: object) -> None:
        """The same, blocking."""

    def keep_packages(self, data: bytes) -> None:
        """Hold newly installed packages for the next Python."""
