"""Running cells, on one started Python."""

import base64
import io
import json
import re

import pytest
from cells import printed, run, start
from embedding import button, cell_html, code_of, downloaded, embedder, link, output, set_code
from PIL import Image
from playwright.sync_api import expect

PLOT = "import matplotlib.pyplot as plt\nplt.plot([1, 2])\nplt.title('Rising')\nplt.show()"

CONTROLS = """
    # How many
    n = 2  # @param {type:"slider", min:1, max:9}
    rate = 0.5  # @param {type:"slider", min:0, max:1, step:0.25}
    size = 1.5  # @param {type:"number"}
    seed = 0  # @param {type:"integer"}
    mode = 'a'  # @param ["a", "b"]
    limit = None  # @param [None, 1] {type:"raw"}
    flag = False  # @param {type:"boolean"}
    title = "x"  # @param {type:"string"}
    print(n, rate, size, seed, mode, limit, flag, title)
"""

DROP = """(target, [name, text]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], name));
    const options = { dataTransfer, bubbles: true, cancelable: true };
    target.dispatchEvent(new DragEvent("drop", options));
}"""


@pytest.fixture(scope="module")
def shared_page(new_module_page, dist, tmp_path_factory):
    with embedder(tmp_path_factory.mktemp("host"), dist) as host:
        (host.folder / "data").mkdir()
        (host.folder / "data" / "边 1.txt").write_text("brought")
        for name in ("red", "blue"):
            Image.new("RGB", (40, 30), name).save(host.folder / f"{name}.png")
        page = new_module_page()
        page.goto(host.write("running", "<py-cell></py-cell>"))
        yield page


@pytest.fixture
def show(shared_page):
    """Replaces the page's cells, keeping its Python, and gives the new ones."""

    def show(*cells):
        shared_page.locator("main").evaluate(
            """async (main, html) => {
                main.innerHTML = "";
                localStorage.clear();
                await null;
                main.innerHTML = html;
            }""",
            "<h1>Host</h1>" + "".join(cells),
        )
        found = shared_page.locator("py-cell").all()
        return found if len(found) > 1 else found[0]

    return show


@pytest.fixture
def cell(show):
    return show(cell_html("only", "pass"))


def expect_done(cell, text):
    expect(output(cell)).to_have_text(text)
    expect(cell).to_have_attribute("state", "done")


def test_keyboard_run_streams_and_announces(cell):
    expect(cell).to_have_attribute("state", "idle")
    set_code(cell, "print('early', end='')\nname = input('Name? ')\nprint('Hello', name)")
    cell.locator(".cm-content").press("Control+Enter")
    expect(cell.get_by_label("Name?")).to_be_focused()
    expect(output(cell)).to_contain_text("early")
    expect(cell).to_have_attribute("state", "running")
    expect(cell.get_by_role("status")).to_have_text("Waiting for your input…")
    cell.page.keyboard.type("社团\n")
    expect_done(cell, "earlyName? 社团 Hello 社团")
    expect(cell.get_by_role("status")).to_contain_text("Done in")
    expect(button(cell, "Run")).to_be_focused()


def test_an_error_marks_its_line_until_the_next_edit(cell):
    outcome = run(cell, "print('<b>kept</b>')\n1 / 0")
    assert outcome.state == "error"
    assert outcome.text.startswith("<b>kept</b>")
    expect(cell.locator(".cl-error-line")).to_have_text("1 / 0")
    expect(cell.get_by_role("status")).to_contain_text("Error on line 2 ZeroDivisionError")
    set_code(cell, "1 / 1")
    expect(cell.locator(".cl-error-line")).to_have_count(0)
    button(cell, "Reset").click()
    expect(cell.get_by_role("status")).to_be_empty()
    expect(cell).to_have_attribute("state", "idle")


def test_carriage_returns_and_colours(cell):
    code = r"""
        for i in range(101):
            print(f"\r{i}%", end="")
        print("\n\x1b[31mred\x1b[0m plain")
    """
    assert printed(cell, code) == "100%\nred plain"
    colour = "element => getComputedStyle(element).color"
    red, plain = (output(cell).get_by_text(text).evaluate(colour) for text in ("red", "plain"))
    assert red != plain


def test_a_flood_keeps_its_start_its_end_and_one_true_note(cell):
    text = printed(cell, "for i in range(600_000):\n    print(i)")
    first, count, last = re.split(r"\n… ([\d,]+) characters left out …\n", text)
    assert first.startswith("0\n1\n")
    assert last.endswith("599999")
    total = sum(len(f"{i}\n") for i in range(600_000))
    # Each of the three may have lost or gained a line end at its edge.
    assert abs(len(first) + int(count.replace(",", "")) + len(last) - total) <= 3
    assert cell.bounding_box()["height"] < 2500


def test_stop_withdraws_a_prompt_and_run_stop_run_gives_one_output(cell):
    start(cell, "input()")
    expect(cell.get_by_label("Input")).to_be_visible()
    button(cell, "Stop").press("Enter")
    expect(cell).to_have_attribute("state", "stopped")
    expect(cell.get_by_label("Input")).to_have_count(0)
    expect(button(cell, "Run")).to_be_focused()

    set_code(cell, "print('once')")
    cell.evaluate("cell => { cell.run(); cell.stop(); return cell.run(); }")
    expect_done(cell, "once")


def test_a_crash_is_explained_and_the_next_run_works(cell):
    outcome = run(cell, "import os\nprint('before')\nos._exit(1)")
    assert outcome.state == "error"
    assert outcome.text.startswith("before\nThe code made Python exit")
    assert printed(cell, "6 * 7") == "42"


def test_continuing_cells(show):
    first, second = show(
        cell_html("first", "x = 1\nprint('ran')"),
        cell_html("second", "x += 1\nx", 'continues="first"', '<pre data-stream="value">2</pre>'),
    )
    set_code(first, "x = 5\nprint('ran')")
    expect(second).to_contain_text("Out of date: an earlier step has changed")
    assert [run(second).text, run(second).text] == ["6", "6"]
    expect_done(first, "ran")
    expect(second).not_to_contain_text("Out of date")

    set_code(first, "1 / 0")
    outcome = run(second)
    assert (outcome.state, outcome.text) == ("error", "6")
    button(second, "Go to that cell").click()
    expect(button(first, "Run")).to_be_focused()


def test_stopping_an_earlier_cell_frees_the_others(show):
    first, second, other = show(
        cell_html("first", "print('looping')\nwhile True: pass"),
        cell_html("second", "2", 'continues="first"'),
        cell_html("other", "3"),
    )
    button(second, "Run").click()
    expect(output(first)).to_have_text("looping")
    button(other, "Run").click()
    expect(other.get_by_role("status")).to_have_text("Waiting for cell 1 (first)…")
    button(first, "Stop").click()
    expect(second).to_have_attribute("state", "stopped")
    expect_done(other, "3")


def test_each_control_rewrites_its_line_and_runs(show):
    cell = show(cell_html("controls", CONTROLS))
    cell.get_by_role("slider", name="n How many").press("ArrowRight")
    expect_done(cell, "3 0.5 1.5 0 a None False x")
    cell.get_by_label("rate").press("End")
    for name, text in [("size", "-2.25"), ("seed", "007"), ("title", '"\\n# 网')]:
        cell.get_by_label(name).fill(text)
        cell.get_by_label(name).press("Enter")
    cell.get_by_label("mode").select_option(label="b")
    cell.get_by_label("limit").select_option(label="1")
    cell.get_by_label("flag").check()
    expect_done(cell, '3 1.0 -2.25 7 b 1 True "\\n# 网')
    assert 'n = 3  # @param {type:"slider", min:1, max:9}' in code_of(cell)

    for bad in ("", "1.5"):
        cell.get_by_label("seed").fill(bad)
        expect(cell.get_by_label("seed")).to_have_attribute("aria-invalid", "true")
        assert "seed = 7 " in code_of(cell)


def test_typing_moves_the_controls_and_runs_nothing(show):
    cell = show(cell_html("controls", CONTROLS))
    set_code(
        cell, CONTROLS.replace("n = 2", "n = 8").replace("'a'", "'z'").replace("False", "True")
    )
    expect(cell.get_by_role("slider", name="How many")).to_have_value("8")
    expect(cell.get_by_label("mode")).to_have_value("'z'")
    expect(cell.get_by_label("flag")).to_be_checked()
    expect(cell).to_have_attribute("state", "idle")


def test_old_output_stays_until_the_last_change_has_run(show):
    code = """
        import sys
        n = 1  # @param {type:"slider", min:1, max:9}
        sys.stderr.write("\\rworking")
        while n == 2: pass
        sys.stderr.write("\\r       \\r")
        print("result", n)
    """
    cell = show(cell_html("slow", code))
    assert run(cell).text == "result 1"
    slider = cell.get_by_role("slider")
    slider.press("ArrowRight")
    expect(output(cell)).to_have_text(re.compile(r"working\s*result 1"))
    for _ in range(3):
        slider.press("ArrowRight")
    expect_done(cell, "result 5")


def test_dropped_files_open_by_name_and_outlast_stop(show):
    code = "print(open('数据.txt').read(), open('data/边 1.txt').read())"
    cell = show(cell_html("reads", code, 'files="data/%E8%BE%B9%201.txt?v=1"'))
    cell.locator(".cm-content").evaluate(DROP, ["数据.txt", "dropped"])
    assert run(cell).text == "dropped brought"
    assert code_of(cell) == code
    expect(cell).to_contain_text("Added 数据.txt")

    cell.page.locator("h1").evaluate(DROP, ["数据.txt", "newer"])
    expect(cell).to_contain_text("Out of date: a file has changed")
    start(cell, "while True: pass")
    expect(cell).to_have_attribute("state", "running")
    button(cell, "Stop").click()
    assert printed(cell, code) == "newer brought"


def test_a_file_control_takes_a_picked_or_dropped_file(show):
    code = 'path = ""  # @param {type:"file"}\nprint(path and open(path).read() or "none")'
    cell = show(cell_html("picks", code))
    with cell.page.expect_file_chooser() as chooser:
        button(cell, "Choose a file").click()
    chooser.value.set_files({"name": "it's.txt", "mimeType": "text/plain", "buffer": b"picked"})
    expect_done(cell, "picked")
    cell.page.locator("h1").evaluate(DROP, ["b.txt", "dropped"])
    expect_done(cell, "dropped")
    button(cell, "Clear").click()
    expect_done(cell, "none")


def test_a_written_file_is_offered_and_is_never_a_page(cell, tmp_path):
    printed(cell, "open('结果.html', 'wb').write(bytes(range(256)));")
    offer = cell.get_by_role("link", name="结果.html")
    path = downloaded(offer, tmp_path)
    assert (path.name, path.read_bytes()) == ("结果.html", bytes(range(256)))
    kind = offer.evaluate("async link => (await (await fetch(link.href)).blob()).type")
    assert kind == "application/octet-stream"


def test_figures_save_also_from_recorded_output(show, tmp_path):
    recorded = '<figure><img src="red.png" width="40" height="30" alt="Rising"></figure>'
    cell = show(cell_html("plot", PLOT, recorded=recorded))

    def saved(format):
        return downloaded(button(cell, f"Save figure as {format}"), tmp_path).read_bytes()

    assert Image.open(io.BytesIO(saved("PNG"))).size == (40, 30)
    set_code(cell, "print('other code')")
    button(cell, "Save figure as SVG").click()
    expect(cell).to_contain_text("This figure came from other code")
    expect(cell).to_have_attribute("state", "idle")

    button(cell, "Reset").click()
    assert b"<svg" in saved("SVG")
    expect(cell).to_have_attribute("state", "done")
    expect(cell.get_by_role("img", name="Rising")).to_have_count(1)
    assert saved("PDF").startswith(b"%PDF")
    assert Image.open(io.BytesIO(saved("PNG"))).width > 600


def test_animations_play_and_scrub_recorded_or_run(show):
    code = """
        import matplotlib.pyplot as plt
        from matplotlib.animation import FuncAnimation
        figure = plt.figure(figsize=(1, 1))
        figure.add_subplot().axis("off")
        FuncAnimation(figure, lambda i: figure.suptitle(i), frames=4, interval=20)
    """
    frames = json.dumps(["red.png", "blue.png"])
    recorded = f"<figure data-frames='{frames}' data-interval='20'><img src='red.png' alt='Two'>"
    cell = show(cell_html("film", code, recorded=recorded + "</figure>"))
    image, scrubber = cell.locator("img"), cell.get_by_role("slider", name="Frame")
    button(cell, "Next frame").click()
    expect(image).to_have_attribute("src", "blue.png")
    scrubber.press("Home")
    expect(image).to_have_attribute("src", "red.png")

    (first,) = run(cell).figures
    assert base64.b64decode(first.partition(",")[2]).startswith(b"\x89PNG")
    button(cell, "Play").click()
    expect(scrubber).to_have_value("4")
    expect(button(cell, "Play")).to_be_visible()
    expect(image).not_to_have_attribute("src", first)
    button(cell, "Previous frame").click()
    expect(output(cell)).to_contain_text("3 / 4")


def test_completion_does_not_wait_for_a_running_cell(show):
    busy, cell = show(cell_html("busy", "while True: pass"), cell_html("typed", ""))
    button(busy, "Run").click()
    expect(busy).to_have_attribute("state", "running")
    for typed, name, argument, doc in [
        ("cl.consens", "consensus", "tau=0.5", "Args:"),
        ("nx.community.louvain_c", "louvain_communities", "resolution=1", "Louvain"),
        ("np.linsp", "linspace", "num=50", "evenly spaced"),
        ("plt.scatt", "scatter", "marker=None", "scatter plot"),
    ]:
        set_code(cell, "")
        cell.locator(".cm-content").press_sequentially(typed)
        expect(cell.get_by_role("option").first).to_contain_text(name)
        expect(cell.locator(".cl-help")).to_contain_text(argument)
        expect(cell.locator(".cl-help")).to_contain_text(doc)
    cell.get_by_role("option").first.click()
    assert code_of(cell) == "plt.scatter"
    cell.locator(".cm-line").hover(position={"x": 60, "y": 8})
    expect(cell.locator(".cm-tooltip-hover")).to_contain_text("scatter plot")
    button(busy, "Stop").click()


def test_code_from_a_link_runs_only_on_the_readers_say(show):
    first, second = show(cell_html("first", "n = 0"), cell_html("second", "n", 'continues="first"'))
    fragment = link(first='n = 1  # @param {type:"slider", min:1, max:9}')
    first.page.evaluate("fragment => { location.hash = fragment; }", fragment)
    expect(first).to_contain_text("This code came from a link")
    first.get_by_role("slider").press("ArrowRight")
    expect(first.get_by_role("status")).to_contain_text("Press Run")
    button(second, "Run").click()
    expect(second).to_contain_text("Read and run that one first")
    expect(first).to_have_attribute("state", "idle")

    button(first, "Run").click()
    assert run(second).text == "2"
    first.get_by_role("slider").press("ArrowRight")
    assert run(second).text == "3"
