"""Cells in other people's pages, cells that cannot start, and cells for every reader."""

import re
import threading
from textwrap import dedent

import pytest
from cells import run
from embedding import button, cell_html, code_of, link, output
from playwright.sync_api import expect

from communitylab_builder.paths import SITE

HOST_STYLES = """() => [...document.querySelectorAll("html, body, #own, #own *")].map((element) => {
    const style = getComputedStyle(element);
    const names = [...style].filter((name) => !/height|block-size|origin/.test(name));
    return names.map((name) => `${name}: ${style.getPropertyValue(name)}`);
})"""


def test_the_documented_page_works(page, author):
    docs = (SITE.parent / "docs" / "cell.md").read_text(encoding="utf-8")
    example = re.search(r"```html\n(.*?)```", docs, re.DOTALL)[1]
    (author.folder / "docs.html").write_text(example, encoding="utf-8")
    page.goto(f"{author.server.url}docs.html")
    assert run(page.locator("py-cell").last).text == "4"
    expect(page.locator("py-cell").first).to_have_css("display", "block")


def test_every_way_to_write_the_code(page, author):
    cells = (
        "<py-cell>print(1 &lt; 2)</py-cell>",
        "<py-cell>\n  <pre>\n    if a:\n        b\n  </pre>\n</py-cell>",
        '<div lang="zh-CN"><py-cell><script type="text/python">\n  a <b\n</script></py-cell></div>',
        '<py-cell continues="nowhere"></py-cell>',
        '<script src="lab/cell.js"></script>',
    )
    page.goto(author.write("page", *cells))
    found = page.locator("py-cell").all()
    assert [code_of(cell) for cell in found] == ["print(1 < 2)", "if a:\n    b", "a <b", ""]
    expect(button(found[2], "运行")).to_be_visible()
    expect(page.locator("link[rel=stylesheet]")).to_have_count(1)
    outcome = run(found[3])
    assert outcome.state == "error"
    assert "“nowhere”" in outcome.everything


def test_the_host_page_and_the_cell_leave_each_other_alone(page, author):
    own = (
        '<div id="own"><pre data-code><code><span class="k">a</span></code></pre>'
        "<button data-icon>b</button><input type=text><figure data-output><img></figure></div>"
    )
    head = "<style>button { padding: 40px; text-transform: uppercase }</style>"
    address = author.write("page", own, cell_html("a", "1"), head=head)
    page.goto(address)
    expect(page.locator("#a")).to_have_css("display", "block")
    expect(button(page.locator("#a"), "Run")).to_have_css("padding-top", "0px")
    with_cell = page.evaluate(HOST_STYLES)
    page.route("**/cell.js", lambda route: route.fulfill(body=""))
    page.reload()
    assert page.evaluate(HOST_STYLES) == with_cell


def test_start_up_shows_progress_names_a_failed_file_and_retries(page, author):
    release = threading.Event()

    def fail_when_released(handler):
        release.wait(60)
        handler.send_error(404)

    author.server.faults["python-wasm"] = fail_when_released
    author.server.faults["table.txt"] = lambda handler: handler.send_error(404)
    (author.folder / "table.txt").write_text("found")
    page.goto(author.write("page", cell_html("a", "open('table.txt').read()", 'files="table.txt"')))
    cell = page.locator("#a")
    button(cell, "Run").click()
    expect(cell).to_contain_text("table.txt is missing")

    del author.server.faults["table.txt"]
    button(cell, "Retry").click()
    expect(cell.get_by_role("status")).to_have_text("Starting Python…")
    expect(cell).to_have_attribute("state", "starting")
    expect(cell.get_by_role("progressbar")).to_have_attribute("value", re.compile("^[1-9]"))
    release.set()
    expect(cell).to_contain_text("Python is missing")
    expect(cell).to_have_attribute("state", "error")

    author.server.faults.clear()
    button(cell, "Retry").click()
    expect(output(cell)).to_have_text("'found'")
    expect(cell.locator(".cl-notice")).to_have_count(0)


def test_a_host_pages_rules_for_div_and_span_stay_out(page, author):
    look = """(cell) => [...cell.querySelectorAll("div, span, p")].map((part) => {
        const { color, background, display, fontSize, margin, padding } = getComputedStyle(part);
        return [color, background, display, fontSize, margin, padding].join();
    })"""
    code = 'n = 1  # @param {type:"slider"}'
    cell = cell_html("a", code, recorded='<div class="cl-still"><p>text</p></div><pre>text</pre>')
    rules = "color: #fff; background: #fff; font-size: 40px; margin: 9px; padding: 9px"
    hostile = (
        f"<style>div, .post :is(div, p) {{ {rules} }} span {{ display: block; {rules} }}</style>"
    )
    looks = []
    for name, style in [("plain", ""), ("hostile", hostile)]:
        page.goto(author.write(name, f'<section class="post">{cell}</section>', head=style))
        expect(page.locator("#a")).to_have_css("display", "block")
        looks.append(page.locator("#a").evaluate(look))
    assert looks[0] == looks[1]


def test_without_light_dark_the_cell_has_the_same_colours(page, author, dist):
    look = """(cell) => [cell, ...cell.querySelectorAll("*")].map((part) => {
        const { color, backgroundColor, border } = getComputedStyle(part);
        return [color, backgroundColor, border].join();
    })"""
    head = "<style>:root { color-scheme: light dark }</style>"
    address = author.write("page", cell_html("a", "if 1: 'a'  # note"), head=head)

    def looks():
        page.goto(address)
        expect(page.locator("#a")).to_have_css("display", "block")
        for scheme in ("light", "dark"):
            page.emulate_media(color_scheme=scheme)
            yield page.locator("#a").evaluate(look)

    modern = [*looks()]
    old = (dist / "cell.css").read_text("utf-8").replace("light-dark(", "not-yet-known(")
    page.route("**/cell.css*", lambda route: route.fulfill(body=old, content_type="text/css"))
    assert [*looks()] == modern


@pytest.mark.parametrize(
    ("lack", "advice"),
    [
        (None, "http.server"),
        ("delete WebAssembly.Tag", "too old"),
        ("delete window.CompressionStream", "Safari or iOS 16.4"),
        ("CSS.supports = () => false", "Firefox 121"),
        ("Object.defineProperty(navigator, 'userAgent', {value: 'Chrome/111.0'})", "Edge 112"),
    ],
)
def test_a_page_where_python_cannot_run_says_why(page, author, lack, advice):
    address = author.write("page", cell_html("a", "1", recorded='<pre data-stream="value">1</pre>'))
    if lack:
        page.add_init_script(lack)
    else:
        address = (author.folder / "page.html").as_uri()
    page.goto(address)
    expect(page.locator("#a")).to_contain_text(advice)
    outcome = run(page.locator("#a"))
    assert (outcome.state, outcome.text) == ("error", "1")


def test_a_browser_too_old_for_the_editor_keeps_the_text(page, author):
    page.add_init_script("delete Array.prototype.findLast")
    page.goto(author.write("page", cell_html("a", "print(1)")))
    expect(page.locator("#a")).to_contain_text(re.compile(r"too old.*print\(1\)"))


def test_a_busy_cell_passes_axe_and_fits_a_phone(page, author):
    code = r"""
        a = 1  # @param {type:"slider"}
        b = ""  # @param {type:"file"}
        c = "x"  # @param ["x"]
        d = True  # @param {type:"boolean"}
        import sys
        print("\x1b[33myellow\x1b[34m blue\x1b[0m", "long " * 50)
        print("warned", file=sys.stderr)
        open("out.txt", "w").close()
        1 / 0
    """
    head = "<style>:root { color-scheme: light dark }</style>"
    page.set_viewport_size({"width": 390, "height": 800})
    page.goto(author.write("page", cell_html("a", "1"), head=head) + link(a=dedent(code)))
    cell = page.locator("#a")
    expect(cell).to_contain_text("came from a link")
    button(cell, "Run").click()
    expect(cell).to_have_attribute("state", "error")
    button(cell, "Share").click()
    expect(cell.get_by_label("Link to this code")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    page.add_script_tag(path=SITE.parent / "node_modules" / "axe-core" / "axe.min.js")
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        assert page.evaluate("async () => (await axe.run('py-cell')).violations") == []
