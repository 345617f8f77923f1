"""The explorer beside `cl.draw`, how soon it answers, and what fifty runs leave behind."""

from pathlib import Path
from statistics import median

import cells
from browsers import launch_chromium
from first_result import RUN_TO_EXPLORER, RUN_TO_FIGURE, at_most
from hosts import hosting
from report import row

REPEATS = 5
# In a module, since a cell that continues another would first copy the graph.
PREPARE = (
    (Path(__file__).parent / "clustered.py").read_text("utf-8")
    + """
import sys, types, communitylab as cl
G = nx.relabel_nodes(clustered({nodes}, {edges_per_node})[0], "gene{{}}".format)
result = cl.consensus(G, runs=10)
finer = cl.consensus(G, runs=10, resolution=6)
sys.modules["made"] = types.ModuleType("made")
vars(sys.modules["made"]).update(cl=cl, G=G, result=result, finer=finer)
print(f"{{len(G):,}} nodes, {{G.size():,}} edges")
"""
)
MADE = "from made import *\n"
# From the event to the end of the frame that shows its effect.
ANSWER = """async (root, [selector, text]) => {
    const frame = () => new Promise((done) => requestAnimationFrame(() => {
        const channel = new MessageChannel();
        channel.port1.onmessage = done;
        channel.port2.postMessage(0);
    }));
    const target = root.querySelector(selector);
    if (text) target.focus();
    do await new Promise((done) => setTimeout(done, 300));
    while (root.querySelector("[aria-busy]"));
    const start = performance.now();
    if (text) {
        target.value = text;
        target.dispatchEvent(new Event("input"));
    } else target.click();
    await frame();
    return performance.now() - start;
}"""
SEARCH = "[role=combobox]"
STEPS = {
    "search for a part of every name": lambda n: (SEARCH, "gene"[: 1 + n % 4]),
    "search for a near match": lambda n: (SEARCH, f"gnee12{n}"),
    "selection of a node": lambda n: ("[role=option]", None),
    "selection of a community": lambda n: ("tr[data-row]:not([aria-selected]) > *", None),
    "change of scale": lambda n: (f".cl-levels button:nth-child({2 - n % 2})", None),
}


def race(page, size):
    drawn, explored = [], []
    for _ in range(1 + REPEATS):  # The first of each imports, and fetches.
        for times, run, call in (
            (explored, RUN_TO_EXPLORER, "explore"),
            (drawn, RUN_TO_FIGURE, "draw"),
        ):
            page.wait_for_timeout(1000)  # Python tidies up after a run.
            times.append(page.evaluate(run, f"{MADE}cl.{call}(G, result)")["pressed"])
    for name, ours, theirs in [
        ("first use", explored[0], drawn[0]),
        ("later", median(explored[1:]), median(drawn[1:])),
    ]:
        times = {"ours": f"{ours:.2f} s", "theirs": f"{theirs:.2f} s", "ratio": theirs / ours}
        row(f"{size}: against cl.draw, {name}", **times, target=">= 3x", met=theirs >= 3 * ours)


def answers(page, size):
    page.evaluate(RUN_TO_EXPLORER, MADE + "cl.explore(G, cl.compare(result, finer))")
    explorer = page.locator("[data-kind=network]")
    for name, step in STEPS.items():
        waits = [explorer.evaluate(ANSWER, step(n)) for n in range(REPEATS)]
        at_most(f"{size}: {name}", median(waits), 100, "ms")


def leaks(page):
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable")
    cell, readings = page.locator("py-cell").first, []
    for runs in (10, 50):
        for _ in range(runs):
            page.evaluate(RUN_TO_EXPLORER, MADE + "cl.explore(G, result)")
        heap = int(cells.printed(cell, "import pyodide_js\npyodide_js._module.HEAPU8.length"))
        page.wait_for_timeout(1000)  # The last explorer may still be gliding.
        page.request_gc()
        metrics = {m["name"]: m["value"] for m in session.send("Performance.getMetrics")["metrics"]}
        readings.append([metrics["JSHeapUsedSize"] / 1e6, heap / 1e6, metrics["Nodes"]])
    script, python, elements = (after - before for before, after in zip(*readings, strict=True))
    at_most("50 runs: growth of the page's heap", script, 2, "MB")
    at_most("50 runs: growth of Python's heap", python, 2, "MB")
    at_most("50 runs: growth of the DOM", elements, 50, "nodes")


def measure(playwright, dist):
    with hosting(dist) as server, launch_chromium(playwright) as browser:
        for nodes, edges_per_node in (3000, 3.2), (20_000, 11.3):
            screen = {"viewport": {"width": 1280, "height": 900}, "service_workers": "block"}
            page = browser.new_page(**screen)
            cell = cells.open_playground(page, server.url)
            code = PREPARE.format(nodes=nodes, edges_per_node=edges_per_node)
            size = cells.printed(cell, code).splitlines()[-1]
            race(page, size)
            answers(page, size)
            if nodes == 3000:
                leaks(page)
            page.close()
