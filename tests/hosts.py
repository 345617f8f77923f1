"""Static hosts on loopback, well behaved and otherwise."""

import re
import threading
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from urllib.parse import unquote, urlsplit

from communitylab_builder.server import Handler, Server


class RecordingHandler(Handler):
    """Notes each path in `server.requests`; `server.faults` may answer in the file's place."""

    def do_GET(self):
        path = unquote(urlsplit(self.path).path)
        self.server.requests.append(path)
        for part, fault in list(self.server.faults.items()):
            if part in path:
                self.close_connection = True
                return fault(self)
        return self.send_file()

    def send_file(self):
        super().do_GET()

    def send_bytes(self, data, headers=None, status=200):
        self.send_response(status)
        for name, value in {"Content-Length": str(len(data)), **(headers or {})}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(data)

    def end_headers(self):
        for name, value in self.server.headers.items():
            self.send_header(name, value)
        super().end_headers()


class Netlify(RecordingHandler):
    """With "Pretty URLs", it writes each page anew, with other quotes and shorter links."""

    def send_file(self):
        path = Path(self.translate_path(self.path))
        path = path / "index.html" if urlsplit(self.path).path.endswith("/") else path
        if path.suffix != ".html" or not path.is_file():
            return super().send_file()
        page = re.sub(r'href="([^"]*?)index\.html"', r"href='\1./'", path.read_text("utf-8"))
        return self.send_bytes(page.encode(), {"Content-Type": "text/html"})


class CloudflarePages(RecordingHandler):
    """It drops `index.html` from addresses. With no `404.html`, a wrong one gets the root page."""

    def send_file(self):
        address, root = urlsplit(self.path).path, Path(self.directory)
        if not Path(self.translate_path(self.path)).exists():
            has_404 = (root / "404.html").exists()
            page = (root / ("404.html" if has_404 else "index.html")).read_bytes()
            return self.send_bytes(page, {"Content-Type": "text/html"}, 404 if has_404 else 200)
        if address.endswith("/index.html"):
            return self.send_bytes(b"", {"Location": address.removesuffix("index.html")}, 308)
        return super().send_file()


def drop(handler):
    """A fault: the connection closes with no answer, as when the server is down."""


def missing(handler):
    handler.send_error(404)


@contextmanager
def hosting(folder, handler=RecordingHandler):
    with Server(("127.0.0.1", 0), partial(handler, directory=str(folder))) as server:
        server.requests, server.faults, server.headers = [], {}, {}
        server.closing = threading.Event()
        server.url = f"http://127.0.0.1:{server.server_port}/"
        threading.Thread(target=partial(server.serve_forever, 0.02), daemon=True).start()
        try:
            yield server
        finally:
            server.closing.set()
            server.shutdown()
