"""A run's output: sent as it is written, and thinned out when it floods."""

import codecs
import io
import json
import time
from collections.abc import Callable
from typing import Any

# Each write is sent at once until a burst has used up this many; they come back at a steady rate.
_BURST_WRITES = 10_000
_WRITES_PER_SECOND = 500
_FLOOD_INTERVAL_SECONDS = 0.5
# After the start of the text, only the end of each batch of a flood is sent.
_START_CHARACTERS = 200_000
_BATCH_CHARACTERS = 20_000


class Output:
    def __init__(self, send: Callable[[str], None], clock: Callable[[], float] = time.monotonic):
        self._send = send
        self._clock = clock
        self.begin()

    def begin(self) -> None:
        """Start a new run's allowance."""
        self._writes_left = float(_BURST_WRITES)
        self._start_left = _START_CHARACTERS
        self._last_sent = self._clock()
        self._stream = "stdout"
        self._held: list[str] = []
        self._earlier: list[tuple[str, list[str]]] = []

    def write(self, stream: str, text: str) -> None:
        if stream != self._stream:
            self._earlier.append((self._stream, self._held))
            self._stream, self._held = stream, []
        self._held.append(text)
        if self._writes_left >= 1 or self._clock() - self._last_sent > _FLOOD_INTERVAL_SECONDS:
            self.flush()

    def event(self, type: str, **fields: object) -> None:
        self.flush()
        self._send(json.dumps({"type": type, **fields}))

    def flush(self) -> None:
        batch = [(stream, "".join(texts)) for stream, texts in self._earlier]
        batch.append((self._stream, "".join(self._held)))
        self._earlier, self._held = [], []
        size = sum(len(text) for _, text in batch)
        if not size:
            return
        cut = size - self._start_left - _BATCH_CHARACTERS
        if cut > 0:
            self._send_part(batch, 0, self._start_left)
            self._send(json.dumps({"type": "cut", "characters": cut}))
            self._send_part(batch, size - _BATCH_CHARACTERS, size)
        else:
            self._send_part(batch, 0, size)
        self._start_left = max(0, self._start_left - size)

        now = self._clock()
        earned = (now - self._last_sent) * _WRITES_PER_SECOND
        # A long write counts as many, and what a flood earns it spends.
        left = self._writes_left + earned - max(1, size / 40)
        self._writes_left = min(_BURST_WRITES, max(0, left))
        self._last_sent = now

    def _send_part(self, batch: list[tuple[str, str]], start: int, stop: int) -> None:
        offset = 0
        for stream, text in batch:
            if part := text[max(0, start - offset) : max(0, stop - offset)]:
                self._send(json.dumps({"type": "text", "stream": stream, "text": part}))
            offset += len(text)


class _Sink(io.RawIOBase):
    def __init__(self, output: Output, stream: str, is_terminal: bool) -> None:
        self._output, self._stream, self._is_terminal = output, stream, is_terminal
        self._decode = codecs.getincrementaldecoder("utf-8")("replace").decode
        self.name = f"<{stream}>"

    def writable(self) -> bool:
        return True

    def isatty(self) -> bool:
        return self._is_terminal

    def write(self, data: Any) -> int:
        data = bytes(data)
        self._output.write(self._stream, self._decode(data))
        return len(data)

    def close(self) -> None:
        """Stay open: pasted code often wraps `sys.stdout.buffer` anew and drops the old wrapper."""


def open_stream(output: Output, stream: str, *, is_terminal: bool = False) -> io.TextIOWrapper:
    """A real text file, with `.buffer` and `.reconfigure()`, to stand in for stdout or stderr."""
    sink = _Sink(output, stream, is_terminal)
    return io.TextIOWrapper(sink, "utf-8", "backslashreplace", write_through=True)
