"""Serving the site, and building it again when its sources change."""

import subprocess
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

import watchfiles

from .errors import BuildError
from .paths import LIBRARY, RUNNER, SITE
from .tools import announce

DEFAULT_PORT = 8000


class Handler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    # Else a small file on a kept connection waits 40 ms for the acknowledgement of its headers.
    disable_nagle_algorithm = True
    extensions_map = {  # noqa: RUF012
        # Windows takes these from its registry, where they are often wrong.
        ".js": "text/javascript",
        ".css": "text/css",
        ".svg": "image/svg+xml",
        ".py": "text/plain; charset=utf-8",
    }

    def send_header(self, keyword: str, value: str) -> None:
        # Dates are in whole seconds, so a second change within this one would pass for none.
        if (keyword, value) != ("Last-Modified", self.date_time_string()):
            super().send_header(keyword, value)

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        pass


class Server(ThreadingHTTPServer):
    # A whole class may open the page at once.
    request_queue_size = 256
    # On Windows, reuse would let two servers share a port.
    allow_reuse_address = sys.platform != "win32"

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


def open_server(out: Path, host: str, port: int | None) -> Server:
    """Take the port. With none asked for, take the usual one, or any if that is in use."""
    handler = partial(Handler, directory=str(out.resolve()))
    for candidate in (DEFAULT_PORT, 0) if port is None else (port,):
        try:
            return Server((host, candidate), handler)
        except (OSError, OverflowError) as error:
            problem = error
    raise BuildError(f"Cannot serve on {host}, port {port}: {problem}. Try another --port.")


def serve(server: Server, out: Path, lessons: Path) -> None:
    """Serve until interrupted."""
    threading.Thread(target=server.serve_forever, daemon=True).start()
    print(f"Serving at http://{server.server_address[0]!s}:{server.server_port}/", flush=True)
    announce("Watching for changes. Press Ctrl+C to stop.")
    # A new process, so that changes to the library reach its reference too.
    rebuild = [sys.executable, "-m", __package__, "build", f"--out={out}", f"--lessons={lessons}"]
    for _ in watchfiles.watch(lessons, SITE, LIBRARY, RUNNER):
        if subprocess.run(rebuild).returncode:
            announce("Still serving the last good build.")
