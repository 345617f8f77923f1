"""A link runs on what its sender ran, stays while it is needed, and reaches no other site."""

import re

import pytest
from cells import printed, run
from embedding import button, cell_html, code_of, link, output, set_code, without_warm_up
from playwright.sync_api import expect
from released import RELEASED, store
from wheels import write_tiny_wheel

FROM_A_LINK = "This code came from a link"


def share(cell):
    button(cell, "Share").click()
    return cell.get_by_label("Link to this code").input_value()


def test_a_link_runs_on_the_senders_code_and_not_on_the_readers_draft(page, site):
    page.goto(f"{site}en/celegans/")
    earlier, last = page.locator("#communities"), page.locator("#pairs")
    original = code_of(earlier)
    senders = re.search(r"\d+ of 92", output(last).inner_text())[0]
    links = [share(last), page.url + RELEASED["celegans"]["link"]]
    store(page, RELEASED["celegans"]["storage"])
    page.reload()
    for address in links:
        assert "gamma = 2.0" in code_of(earlier)
        page.goto(address)
        expect(earlier).to_contain_text("Your own edits are kept")
        assert code_of(earlier) == original
        button(last, "Run").click()
        expect(last).to_have_attribute("state", "done")
        assert senders in output(last).inner_text()
        button(last, "Back to my version").click()
    assert "gamma = 2.0" in code_of(earlier)
    expect(page.locator(".cl-notice[data-topic=link]")).to_have_count(0)


def test_a_released_link_opens_with_the_edits_to_it_and_whatever_ends_the_sentence(page, author):
    unnamed = RELEASED["unnamed"]
    address = author.write("page", *(f"<py-cell>{code}</py-cell>" for code in unnamed["cells"]))
    page.goto(address)
    store(page, unnamed["storageAfterEditingTheLink"])
    for end in ("", ".", ")", "。", "），请看"):
        page.goto(address)
        page.goto(address + unnamed["link"] + end)
        second = page.locator("py-cell").nth(1)
        expect(second).to_have_js_property("code", "total = n + 20\nprint(total, '社团')  # seen")


def test_a_link_outlasts_the_contents_a_reload_and_another_language(new_page, site):
    sender, page = without_warm_up(new_page()), without_warm_up(new_page())
    sender.goto(f"{site}en/celegans/")
    for id in ("#wiring", "#communities"):
        set_code(sender.locator(id), code_of(sender.locator(id)) + "\ntheirs = 1")
    page.goto(share(sender.locator("#communities")))
    first, cell = page.locator("#wiring"), page.locator("#communities")
    expect(cell).to_contain_text(FROM_A_LINK)
    set_code(cell, code_of(cell) + "\nmine = 2")
    button(first, "Back to my version").click()

    page.locator(".contents a").last.click()
    page.reload()
    expect(cell).to_contain_text(FROM_A_LINK)
    page.locator("a.language").click()
    expect(cell).to_contain_text("这段代码来自分享链接")
    assert code_of(cell).endswith("theirs = 1\nmine = 2")
    assert "分辨率" in code_of(cell)
    assert "theirs" not in code_of(first)

    page.locator(".contents a").last.click()
    button(cell, "回到我的版本").click()
    assert "#" not in page.locator("a.language").get_attribute("href")
    page.reload()
    expect(button(cell, "运行")).to_be_visible()
    assert "theirs" not in code_of(cell)


WAYS_OUT = """
import asyncio, js, urllib.request
from pyodide.code import run_js
from pyodide.http import pyfetch

def in_a_worker(source):
    return run_js('''(source) => new Promise((resolve) => {
        const worker = new Worker(URL.createObjectURL(new Blob([source])));
        worker.onmessage = worker.onerror = ({ data }) => resolve(data);
    })''')(source)

async def urlopen(url):
    urllib.request.urlopen(url)

ways = {
    "fetch": pyfetch,
    "urlopen": urlopen,
    "import": run_js("(url) => import(url)"),
    "font": run_js("(url) => new FontFace('f', `url(${url})`).load()"),
    "events": run_js("(url) => new Promise((end) => new EventSource(url).onerror = end)"),
    "worker": lambda url: in_a_worker(f"fetch('{url}').then(Boolean, Boolean).then(postMessage)"),
    "redirect": lambda url: pyfetch(f"{js.location.origin}/away"),
}
for name, way in ways.items():
    try:
        await way(OTHER + name)
    except Exception:
        pass
run_js('''(url) => {
    postMessage({ type: "need", asset: { url: url + "page", label: "x", integrity: "" } });
}''')(OTHER)
module = "new WebAssembly.Module(new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]))"
print(await in_a_worker(f"postMessage(String({module}))"), (await pyfetch(js.location.origin)).ok)
"""

LEAVES_THINGS_BEHIND = """
import io, js, sys, zipfile
from pyodide.code import run_js
from pyodide.ffi import to_js

sys.left_behind = open("left.txt", "w").write("x")
with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
    archive.writestr("left_behind.py", "")
run_js('''(zip, runner) => {
    postMessage({ type: "packages", data: new Blob([zip]) });
    postMessage({ type: "fetched", asset: JSON.parse(runner), data: zip.buffer });
}''')(to_js(file.getvalue()), RUNNER)
"""

FINDS_THINGS = """
import importlib.util, os, sys
hasattr(sys, "left_behind"), os.path.exists("left.txt"), importlib.util.find_spec("left_behind")
"""


@pytest.fixture
def other(host, tmp_path_factory):
    """Another origin, which lets every page read it."""
    server = host(write_tiny_wheel(tmp_path_factory.mktemp("other")).parent)
    server.headers["Access-Control-Allow-Origin"] = "*"
    return server


def test_a_links_code_reaches_no_other_origin_until_it_is_the_readers(page, author, other, dist):
    def redirect(handler):
        handler.send_response(302)
        handler.send_header("Location", f"{other.url}redirect")
        handler.end_headers()

    author.server.faults["/away"] = redirect
    ways_out = f"OTHER = {other.url!r}{WAYS_OUT}"
    page.goto(author.write("page", cell_html("a", "1"), cell_html("own", "1")) + link(a=ways_out))
    cell = page.locator("#a")
    expect(cell).to_contain_text(FROM_A_LINK)
    button(cell, "Run").click()
    expect(output(cell)).to_have_text("[object WebAssembly.Module] True")
    for blocked in (
        f"import urllib.request\nurllib.request.urlopen({other.url!r})",
        f"import js\nawait js.fetch({other.url!r})",
        f"%pip install {other.url}tiny-1.0-py3-none-any.whl",
        f"import micropip\nawait micropip.install('tiny', index_urls={other.url!r})",
        # A package that Pyodide would fetch from its CDN, for which the other origin stands in.
        "import micropip, pyodide_js\nmanager = pyodide_js._api.packageManager\n"
        f"assert manager.installBaseUrl\nmanager.installBaseUrl = {other.url!r}\n"
        "await micropip.install('regex')",
    ):
        assert "press “Make it my version”" in run(cell, blocked).text
    name = next(dist.glob("runtime/runner.*")).name
    script = (dist / "cell.js").read_text("utf-8")
    runner = re.search(rf'{{url:"runtime/{name}".*?integrity:"(.*?)"', script)
    forged = f'{{"url": "runtime/{name}", "integrity": "{runner[1]}"}}'
    printed(cell, f"RUNNER = {forged!r}{LEAVES_THINGS_BEHIND}")
    assert other.requests == []

    set_code(cell, ways_out)
    button(cell, "Make it my version").click()
    assert printed(page.locator("#own"), FINDS_THINGS) == "(False, False, None)"
    printed(cell, None)
    ways = {"fetch", "urlopen", "import", "font", "events", "worker", "redirect"}
    assert {path.strip("/") for path in other.requests} == ways


def test_a_links_run_that_waits_its_turn_ends_with_the_link(page, author, other):
    theirs = f"import js\nawait js.fetch({other.url!r})"
    cells = cell_html("busy", "while True: pass"), cell_html("a", "'mine'")
    page.goto(author.write("page", *cells) + link(a=theirs))
    busy, cell = page.locator("py-cell").all()
    expect(cell).to_contain_text(FROM_A_LINK)
    for each in (busy, cell):
        button(each, "Run").click()
    button(cell, "Back to my version").click()
    expect(cell).to_have_attribute("state", "stopped")
    assert printed(cell, None) == "'mine'"
    assert other.requests == []
