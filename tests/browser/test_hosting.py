"""The site runs wherever its folder is copied, and a bad download never hangs it."""

import gzip
import re
import subprocess
import sys
from pathlib import Path
from urllib.parse import quote

import cells
from cells import printed, run
from hosts import RecordingHandler, missing
from playwright.sync_api import expect

# It needs the core, both early archives, the library, and an archive that loads on first use.
EVERYTHING = """
    import sqlite3, communitylab as cl, matplotlib.pyplot as plt
    print(len(cl.datasets.karate()))
    plt.plot([1, 2]);
"""
NO_STACK_SWITCHING = """
    const Native = Worker;
    window.Worker = class extends Native {
        constructor(url, options) {
            const request = new XMLHttpRequest();
            request.open("GET", url, false);
            request.send();
            const script = `delete WebAssembly.Suspending; delete WebAssembly.promising;`;
            const blob = new Blob([script, request.response], { type: "text/javascript" });
            super(URL.createObjectURL(blob), options);
        }
    };
"""


def assert_works(page, site):
    assert printed(cells.open_playground(page, site), EVERYTHING) == "34\n<figure>"


def test_under_a_sub_path_with_spaces_and_chinese_from_http_server(new_page, dist, tmp_path):
    (tmp_path / "网络 科学").symlink_to(dist, target_is_directory=True)
    command = [sys.executable, "-um", "http.server", "0", "--bind", "127.0.0.1"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL, "text": True}
    with subprocess.Popen(command, cwd=tmp_path, **pipes) as server:
        try:
            address = re.search(r"http://[\d.:]+/", server.stdout.readline())[0]
            page = new_page(service_workers="allow")
            assert_works(page, f"{address}{quote('网络 科学')}/")
            expect(page.locator("offline-save")).to_contain_text("MB")
        finally:
            server.terminate()
    page.reload()
    assert printed(page.locator("py-cell").first, EVERYTHING) == "34\n<figure>"


def test_over_plain_http_on_another_name(page, site):
    assert_works(page, site.replace("127.0.0.1", "classroom.test"))
    assert page.evaluate("isSecureContext") is False


class Mistyping(RecordingHandler):
    """Knows no type but HTML's and CSS's, and gzips everything on the way."""

    def send_file(self):
        path = Path(self.translate_path(self.path))
        path = path / "index.html" if path.is_dir() else path
        kind = {".html": "text/html", ".css": "text/css"}.get(path.suffix)
        headers = {"Content-Type": kind or "application/octet-stream", "Content-Encoding": "gzip"}
        self.send_bytes(gzip.compress(path.read_bytes(), 1), headers)


def test_from_a_host_that_mistypes_and_encodes(page, host, dist):
    assert_works(page, host(dist, Mistyping).url)


def test_no_file_is_too_large_or_of_a_kind_that_hosts_get_wrong(dist):
    files = [path for path in dist.rglob("*") if path.is_file()]
    assert max(path.stat().st_size for path in files) < 25 * 2**20
    assert not {path.suffix for path in files} & {".wasm", ".mjs", ".gz"}


def test_from_a_file_the_page_shows_and_says_how_to_serve_it(page, dist):
    page.goto((dist.resolve() / "en/playground/index.html").as_uri())
    cell = page.locator("py-cell").first
    expect(cell).to_contain_text("http.server")
    expect(cell.locator("[data-output] img").first).to_be_visible()


def test_python_warms_up_unless_the_reader_saves_data(new_page, host, dist):
    server = host(dist)
    page = new_page()
    page.add_init_script("Object.defineProperty(navigator.connection, 'saveData', {value: true})")
    cells.open_playground(page, server.url)
    page.wait_for_load_state("networkidle")
    assert not [path for path in server.requests if "/runtime/" in path]
    page = new_page()
    with page.expect_request(re.compile("matplotlib-start")):
        cells.open_playground(page, server.url)


def test_after_stop_nothing_is_downloaded_again(page, host, dist):
    server = host(dist)
    assert_works(page, server.url)
    assert sum(path.startswith("/py/communitylab.") for path in server.requests) == 1
    cell = page.locator("py-cell").first
    cells.start(cell, "print('in')\nwhile True: pass")
    expect(cell.locator("[data-output]")).to_have_text("in")
    server.requests.clear()
    cell.evaluate("(cell) => cell.stop()")
    assert printed(cell, EVERYTHING) == "34\n<figure>"
    assert server.requests == []
    assert len(page.workers) == 1


def truncated(handler):
    handler.send_bytes(Path(handler.translate_path(handler.path)).read_bytes()[:-40])


def altered(handler):
    """Only a hash can tell: this bit of a zstd frame's header is unused."""
    data = bytearray(Path(handler.translate_path(handler.path)).read_bytes())
    data[4] ^= 0x10
    handler.send_bytes(data)


def broken_off(handler):
    handler.send_bytes(b"half", {"Content-Length": "1000"})


def stalled(handler):
    broken_off(handler)
    handler.server.closing.wait()


def test_each_bad_download_is_named_and_retry_gets_past_it(page, host, dist):
    server = host(dist)
    faults = [
        ("worker.", missing, "Python is missing"),
        ("python-wasm", truncated, "Python arrived incomplete"),
        ("py/communitylab.", truncated, "Python arrived incomplete"),
        ("matplotlib-start", broken_off, "matplotlib arrived incomplete"),
        ("python-rest", stalled, "download of Python has stalled"),
    ]
    for name, fault, message in faults:
        server.faults[name] = fault
        cell = cells.open_playground(page, server.url)
        outcome = run(cell, EVERYTHING)
        assert outcome.state == "error"
        assert message in outcome.everything
        server.faults.clear()
        cell.get_by_role("button", name="Retry").click()
        expect(cell).to_have_attribute("state", "done")


def test_without_stack_switching_archives_still_load_and_fail_by_name(page, host, dist):
    server = host(dist)
    server.faults["python-rest"] = altered
    page.add_init_script(NO_STACK_SWITCHING)
    cell = cells.open_playground(page, server.url)
    assert printed(cell, "from pyodide.ffi import can_run_sync\ncan_run_sync()") == "False"
    assert "cannot pause Python" in run(cell, "import asyncio\nasyncio.run(asyncio.sleep(0))").text
    assert "Python arrived incomplete or damaged" in run(cell, EVERYTHING).everything
    server.faults.clear()
    assert printed(cell, EVERYTHING) == "34\n<figure>"
    assert sum("matplotlib-start" in path for path in server.requests) == 1
