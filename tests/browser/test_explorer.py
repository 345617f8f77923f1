"""`cl.explore` in a cell, and as the page that it is saved as."""

from xml.etree import ElementTree

import cells
import pytest
from embedding import button, downloaded, without_warm_up
from PIL import Image
from playwright.sync_api import expect

from communitylab_builder.paths import PROJECT

ODD_NAME = "</script><img src=x>$&"
# Three blocks of three cliques.
NETWORK = f"""
import networkx as nx, numpy as np, communitylab as cl
block = np.arange(9) // 3
chances = 0.004 + 0.15 * (block[:, None] == block) + 0.84 * np.eye(9)
G = nx.Graph(nx.stochastic_block_model([20] * 9, chances.tolist(), seed=1).edges)
nx.set_node_attributes(G, {{v: "LR"[v % 2] for v in G}}, "side")
G = nx.relabel_nodes(G, "gene{{}}".format)
G.add_edges_from([("stray", "lost"), ("sideless", "gene1")])
G = cl.filter_network(G, largest_component=True)
scan = cl.resolution_scan(G, runs=20)
fine = next(scale for scale in scan.scales if scale.n_communities == 9)
symbols = {{"gene0": "TP53", "gene170": "BRCA1", "gene5": {ODD_NAME!r}, "lost": "GONE1"}}
named = cl.annotate(G, fine, cl.assess(G, fine), symbols=symbols, names={{1: "ribosome"}})
"""
FAULTS = """async (root) => (await axe.run(root, {resultTypes: ["violations"]})).violations
    .map(fault => `${fault.id}: ${fault.nodes.slice(0, 3).map(node => node.html)}`)"""
# The colours that cover most of the layer of nodes, each with a point that has it.
COLORS = """(root) => {
    const canvas = root.querySelectorAll("canvas")[1], { width, height } = canvas;
    const { data } = canvas.getContext("2d").getImageData(0, 0, width, height);
    const pixels = new Uint32Array(data.buffer);
    const found = new Map();
    pixels.forEach((pixel, at) => {
        if (pixel >>> 24 < 255 || pixels[at - 2] !== pixel || pixels[at + 2] !== pixel) return;
        found.set(pixel, [(found.get(pixel)?.[0] ?? 0) + 1, at % width, Math.floor(at / width)]);
    });
    return [...found.values()].filter(([count]) => count > 40).map(([, x, y]) => ({ x, y }));
}"""


@pytest.fixture(scope="module")
def cell(new_module_page, site):
    size = {"width": 1280, "height": 900}
    page = new_module_page(viewport=size, reduced_motion="reduce", has_touch=True)
    cells.printed(cells.open_playground(page, site), NETWORK)
    return cells.add_cell(page, "looking", continues="playground")


def shown(cell, code="cl.explore(G, scan, named)"):
    cells.printed(cell, code)
    return at_rest(cell.locator("[data-kind=network]"))


def at_rest(explorer):
    expect(explorer.locator(".cl-stage:not([aria-busy])")).to_be_visible()
    return explorer


@pytest.fixture
def explorer(cell):
    # Another network in between, so that nothing is carried over from the last test.
    shown(cell, "cl.explore(nx.path_graph(2), [{0, 1}])")
    explorer = shown(cell)
    explorer.locator(".cl-stage").scroll_into_view_if_needed()
    return explorer


def colors(explorer):
    return at_rest(explorer).evaluate(COLORS)


def details(explorer):
    return explorer.get_by_role("group", name="Details")


def find(explorer, text):
    explorer.get_by_role("combobox", name="Find").fill(text)


def zoom(explorer):
    return float(at_rest(explorer).get_by_role("application").get_attribute("data-zoom"))


def saved(explorer, name, folder):
    return downloaded(explorer.get_by_role("button", name=name), folder)


def test_search_knows_symbols_near_misses_lists_and_what_was_filtered(explorer):
    find(explorer, "tp35")
    expect(explorer).to_contain_text("“tp35” is not in this network. Did you mean:")
    explorer.page.keyboard.press("Enter")
    expect(details(explorer)).to_contain_text("TP53 gene0")
    find(explorer, "gone1")
    expect(explorer).to_contain_text("“gone1” was filtered out")
    explorer.get_by_role("combobox", name="Find").evaluate(
        """(field, text) => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text/plain", text);
            field.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
        }""",
        "tp53\r\nGENE21\r\nstray\r\nBRCA2\r\n",
    )
    for part in "Found 2 of 4 names", "Filtered out (1)stray", "network (1)BRCA2 → BRCA1":
        expect(details(explorer)).to_contain_text(part)


def test_a_node_tells_where_the_runs_put_it_and_can_be_hidden_as_uncertain(cell):
    code = """
        H = nx.barbell_graph(6, 1)
        H.nodes[5]["side"] = "left"
        cl.explore(H, cl.consensus(H, runs=20))
    """
    explorer = shown(cell, code)
    find(explorer, "6")
    explorer.page.keyboard.press("Enter")
    votes = details(explorer).get_by_role("button", name=" run").all_inner_texts()
    assert len(votes) == 2 and sum(int(vote.split()[-2]) for vote in votes) == 20
    expect(details(explorer)).to_contain_text("Neighbours (2)")
    button(details(explorer), "5").click()
    expect(details(explorer).locator("dl").last).to_have_text("sideleft")
    expect(details(explorer)).to_contain_text("peripheralparticipation")
    explorer.page.keyboard.press("Escape")
    explorer.get_by_label("Hide uncertain").check()
    expect(details(explorer)).to_contain_text("Uncertain nodes hidden: 1")


def test_the_table_and_the_picture_are_linked_both_ways(explorer):
    explorer.get_by_role("application").click(position=colors(explorer)[3])
    name = details(explorer).locator("b").inner_text()
    expect(explorer.locator(".cl-tip b")).to_have_text(name)
    expect(explorer.locator("tr[aria-selected]")).to_contain_text(name)
    explorer.locator("tr", has_text="ribosome").click()
    expect(details(explorer)).to_contain_text("survival")
    button(explorer, "View alone").click()
    assert len(colors(explorer)) == 1 and zoom(explorer) > 2
    button(explorer, "Nodes: 1 ribosome").click()
    explorer.locator("tr[data-row]").nth(2).click()
    expect(details(explorer)).to_contain_text("Neighbours")
    button(explorer, "Show all").click()
    assert len(colors(explorer)) == 9


def test_a_scale_or_an_attribute_recolours_the_network_without_a_run(explorer):
    scales = explorer.get_by_role("group", name="Scales")
    assert len(colors(explorer)) == 9
    scales.locator("[title$=': 3 communities']").click()
    assert len(colors(explorer)) == 3
    expect(explorer.locator("tr[data-row]", has_text="gene")).to_have_count(3)
    scales.locator("[title^='1 ribosome']").click()
    expect(details(explorer)).to_contain_text("1 ribosome")
    button(explorer, "Clear the selection").click()
    explorer.get_by_label("Colour").select_option("side")
    assert len(colors(explorer)) == 2
    expect(details(explorer)).to_contain_text("other, or none")


def test_a_comparison_lists_the_nodes_that_moved(cell):
    code = "a, b = set(range(5)), set(range(5, 10))\n"
    explorer = shown(
        cell, code + "cl.explore(nx.path_graph(10), cl.compare([a, b], [a - {4}, b | {4}]))"
    )
    explorer.get_by_role("button", name="Nodes that clearly moved").click()
    button(details(explorer), "4").click()
    expect(details(explorer)).to_contain_text("It moved")
    assert len(colors(explorer)) == 2


def test_the_page_scrolls_past_it_unless_one_asks_to_zoom(explorer):
    page, picture = explorer.page, explorer.get_by_role("application")
    picture.hover()
    before, names = page.evaluate("scrollY"), int(picture.get_attribute("data-names"))
    page.mouse.wheel(0, -50)
    page.wait_for_function(f"scrollY < {before}")
    assert zoom(explorer) == 1
    picture.hover(position=colors(explorer)[0])
    page.keyboard.down("Control")
    for _ in range(3):
        page.mouse.wheel(0, -100)
    page.keyboard.up("Control")
    expect(picture).to_have_attribute("data-zoom", "2.30")
    assert int(at_rest(explorer).get_by_role("application").get_attribute("data-names")) > names
    picture.press("0")
    assert zoom(explorer) == 1

    box, device = picture.bounding_box(), page.context.new_cdp_session(page)
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def touch(*steps):
        for kind, points in zip(
            ["Start", *["Move"] * (len(steps) - 1), "End"], [*steps, []], strict=True
        ):
            points = [{"x": x + dx, "y": y + dy} for dx, dy in points]
            device.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})

    touch(*([(-gap, 0), (gap, 0)] for gap in (40, 60, 80)))
    expect(picture).to_have_attribute("data-zoom", "2.00")
    before = page.evaluate("scrollY")
    touch(*([(0, down)] for down in (0, 30, 60, 90)))
    page.wait_for_function(f"scrollY < {before}")

    button(explorer, "Full screen").click()
    page.wait_for_function("document.fullscreenElement")
    picture.hover()
    page.mouse.wheel(0, -100)
    expect(picture).to_have_attribute("data-zoom", "2.64")
    button(explorer, "Leave full screen").click()
    page.wait_for_function("!document.fullscreenElement")


def test_a_new_result_of_the_same_network_keeps_the_view(cell, explorer):
    find(explorer, "BRCA1")
    explorer.page.keyboard.press("Enter")
    explorer.get_by_role("application").press("+")
    expect(explorer.get_by_role("application")).not_to_have_attribute("data-zoom", "1.00")
    before = zoom(explorer)
    again = shown(cell, "cl.explore(G, scan.scales[0], like=cl.explore(G, scan, named))")
    expect(details(again)).to_contain_text("gene170")
    assert zoom(again) == before


def test_the_view_is_saved_as_a_figure_with_names_as_text(explorer, tmp_path):
    find(explorer, "gene5")
    explorer.page.keyboard.press("Enter")
    svg = ElementTree.parse(saved(explorer, "as SVG", tmp_path)).getroot()
    assert ODD_NAME in set(svg.itertext()) and len(svg.findall(".//{*}circle")) > 20
    with Image.open(saved(explorer, "as PNG", tmp_path)) as png:
        assert png.width == 3 * int(svg.get("width")) and len(png.getcolors(10**6)) > 100


@pytest.mark.parametrize("by", ["page", "Python"])
def test_it_is_saved_as_one_file_that_opens_offline(cell, explorer, new_page, tmp_path, by):
    if by == "page":
        path = saved(explorer, "HTML", tmp_path)
    else:
        cells.printed(cell, "cl.explore(G, scan, named).save('view.html')")
        path = downloaded(cell.get_by_role("link", name="view.html"), tmp_path)
    page = new_page(offline=True)
    page.goto(path.as_uri())
    copy = page.locator("[data-kind=network]")
    assert len(colors(copy)) == 9
    find(copy, "gene5")
    page.keyboard.press("Enter")
    expect(details(copy).locator("b")).to_have_text(ODD_NAME)
    expect(page.locator("img")).to_have_count(0)
    assert saved(copy, "as PNG", tmp_path).stat().st_size > 10_000


def test_it_is_accessible_in_the_dark_and_on_a_phone(explorer):
    page = explorer.page
    page.add_script_tag(path=PROJECT / "node_modules/axe-core/axe.min.js")
    find(explorer, "gene1")
    assert explorer.evaluate(FAULTS) == []
    page.keyboard.press("Enter")
    page.emulate_media(color_scheme="dark")
    page.set_viewport_size({"width": 390, "height": 800})
    assert at_rest(explorer).evaluate(FAULTS) == []
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    page.emulate_media(color_scheme="light")
    page.set_viewport_size({"width": 1280, "height": 900})


def test_an_explorer_that_is_replaced_is_freed(cell, explorer):
    explorer.evaluate("(it) => { window.old = new WeakRef(it.querySelector('canvas')); }")
    for _ in range(2):
        shown(cell, "cl.explore(G, fine)")
    cell.page.request_gc()
    assert cell.page.evaluate("!old.deref()")


def test_a_first_run_needs_no_matplotlib_and_gets_past_a_failed_download(page, host, dist):
    server = host(dist)
    server.faults["explorer.js"] = lambda handler: handler.send_error(404)
    cell = cells.open_playground(without_warm_up(page), server.url, "zh")
    code = """
        import communitylab as cl
        display(cl.explore(G := cl.datasets.karate(), cl.consensus(G)))
        input()
    """
    cells.start(cell, code)
    expect(cell.get_by_role("alert")).to_contain_text("无法显示")
    server.faults.clear()
    button(cell, "重试").click()
    assert len(colors(cell.locator("[data-kind=network]"))) >= 4
    expect(cell).to_contain_text("4 个社团")
    assert not [path for path in server.requests if "matplotlib" in path]
