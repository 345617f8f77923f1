"""`input()` and stdin, answered in the page."""

import io
import sys

from pyodide.ffi import can_run_sync, run_sync

from ..display.output import Output
from ..host import Host
from ..messages import text


class Keyboard(io.TextIOBase):
    def __init__(self, host: Host, output: Output) -> None:
        self._host, self._output = host, output

    def readable(self) -> bool:
        return True

    def readline(self, size: int = -1, /) -> str:  # type: ignore[override]
        return self._ask("") + "\n"

    def input(self, prompt: object = "", /) -> str:
        stdin: object = sys.stdin
        if stdin is self:
            return self._ask(str(prompt))
        # The code has put its own stream in place.
        print(prompt, end="")
        if line := sys.stdin.readline():
            return str(line).removesuffix("\n")
        raise EOFError("EOF when reading a line")

    def _ask(self, prompt: str) -> str:
        if not self._host.interactive:
            raise EOFError(text("no_reader"))
        if not can_run_sync():
            raise EOFError(text("cannot_wait"))
        self._output.flush()
        answer: str = run_sync(self._host.ask(prompt))
        self._output.write("stdout", f"{prompt}{answer}\n")
        return answer
