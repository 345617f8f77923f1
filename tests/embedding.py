"""Pages of another author that embed cells, beside a built site in the folder `lab`."""

import base64
import json
import textwrap
import zlib
from contextlib import contextmanager
from html import escape

from hosts import hosting


class Embedder:
    def __init__(self, folder, server):
        self.folder, self.server = folder, server

    def write(self, name, *body, language="en", head=""):
        """Write a page, and give its address."""
        (self.folder / f"{name}.html").write_text(
            f'<!doctype html><html lang="{language}"><meta charset="utf-8"><title>Host</title>'
            f'{head}<script src="lab/cell.js"></script><main><h1>Host</h1>{"".join(body)}</main>',
            encoding="utf-8",
        )
        return f"{self.server.url}{name}.html"


@contextmanager
def embedder(folder, dist):
    (folder / "lab").symlink_to(dist, target_is_directory=True)
    with hosting(folder) as server:
        yield Embedder(folder, server)


def cell_html(id, code, attributes="", recorded=""):
    output = recorded and f"<div data-output data-recorded>{recorded}</div>"
    source = escape(textwrap.dedent(code))
    return f'<py-cell id="{id}" {attributes}><pre>{source}</pre>{output}</py-cell>'


def link(**codes):
    """A share link's fragment, made from the documented format."""
    cells = [{"id": id, "code": code} for id, code in codes.items()]
    packed = base64.urlsafe_b64encode(zlib.compress(json.dumps(cells).encode()))
    return "#code=1." + packed.decode().rstrip("=")


def reaching(url):
    """Code that asks for `url` in four ways, of which only the last raises if it is refused."""
    return f"""import sqlite3, urllib.request
from pyodide.code import run_js
nested = "fetch('{url}').then(Boolean, Boolean).then(postMessage)"
await run_js('''(nested) => Promise.allSettled([
    fetch("{url}"), import("{url}"), new Promise((end) => {{
        new Worker(URL.createObjectURL(new Blob([nested]))).onmessage = end;
    }}),
])''')(nested)
urllib.request.urlopen({url!r})"""


def code_of(cell):
    return cell.evaluate("cell => cell.code")


def set_code(cell, code):
    cell.evaluate("(cell, code) => { cell.code = code; }", textwrap.dedent(code).strip("\n"))


def button(cell, name):
    return cell.get_by_role("button", name=name, exact=True)


def output(cell):
    return cell.locator("[data-output]")


def type_at_end(cell, text):
    cell.locator(".cm-content").press("Control+End")
    cell.page.keyboard.type(text)


def downloaded(control, folder):
    """Click, and give the path of the file that is saved."""
    with control.page.expect_download() as download:
        control.click()
    path = folder / download.value.suggested_filename
    download.value.save_as(path)
    return path


def without_warm_up(page):
    """Under Save-Data, Python starts only for a run."""
    page.context.add_init_script(
        "Object.defineProperty(navigator, 'connection', { value: { saveData: true } })"
    )
    return page
