"""From opening the page to the figure, beside stock Pyodide; and the waits after that."""

import shutil
import tempfile
from contextlib import contextmanager
from pathlib import Path
from statistics import median

import cells
from browsers import launch_chromium
from hosts import hosting
from line import COMPRESSIBLE, Line, gzipped
from report import row

from communitylab_builder.runtime.wheels import bundled_wheels, pyodide_file

HERE = Path(__file__).parent
EXPERIMENT = (HERE / "experiment.py").read_text("utf-8")
LESSON = "en/consensus/"
REPEATS = 3

# The published experiment on our own engine.
OWN_EXPERIMENT = """
import communitylab as cl

G = cl.datasets.karate()
gammas = [0.3, 0.5, 0.8, 1.0, 1.5, 2.5]
display(cl.resolution_scan(G, gammas, runs=50, method="louvain"))
cl.explore(G, cl.consensus(G, runs=50, method="louvain"))
"""

RUN = """async (code) => {
    const cell = document.querySelector("py-cell");
    cell.code = code;
    const pressed = performance.now();
    await cell.run();
    if (cell.getAttribute("state") !== "done") throw new Error(cell.innerText);
    %s
    return { opened: performance.now() / 1000, pressed: (performance.now() - pressed) / 1000 };
}"""
RUN_TO_FIGURE = RUN % """await cell.querySelector("[data-output] img")?.decode();"""
# Until every node and edge is painted.
RUN_TO_EXPLORER = (
    RUN
    % """
    while (!cell.querySelector("[data-kind=network] .cl-stage:not([aria-busy])")) {
        await new Promise((done) => setTimeout(done, 2));
    }"""
)


@contextmanager
def visit(playwright, folder, path, line):
    """A page in a browser that has just started, with a new profile."""
    # Chromium may still be writing to its profile as it exits.
    scratch = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
    with hosting(folder, line.handler()) as server, scratch as profile:
        context = launch_chromium(playwright, profile=profile)
        page = context.new_page()
        page.wait_for_timeout(1000)  # The browser's own start is no part of either figure.
        page.goto(server.url + path, wait_until="domcontentloaded")
        yield page, server
        context.close()


def ours(playwright, dist, line, run=RUN_TO_FIGURE, code=EXPERIMENT):
    with visit(playwright, dist, LESSON, line) as (page, _):
        return page.evaluate(run, code)["opened"], line.sent


def stock(playwright, folder, line):
    wheel = f"./{next(folder.glob('networkx*')).name}"
    with visit(playwright, folder, "stock.html", line) as (page, _):
        return page.evaluate("(given) => run(...given)", [EXPERIMENT, wheel]) / 1000, line.sent


def side_by_side(playwright, dist, folder):
    for name, speed, goal in ("loopback", (None, 0), 3), ("20 Mbit/s, 40 ms", (20, 0.04), 5):
        trials = [
            (
                *ours(playwright, dist, Line(*speed)),
                *ours(playwright, dist, Line(*speed), RUN_TO_EXPLORER, OWN_EXPERIMENT),
                *stock(playwright, folder, Line(*speed)),
            )
            for _ in range(REPEATS)
        ]
        medians = map(median, zip(*trials, strict=True))
        figure, figure_bytes, explorer, explorer_bytes, theirs, their_bytes = medians
        for case, mine, least in ("figure", figure, 3), ("table and explorer", explorer, goal):
            ratio = theirs / mine
            times = {"ours": f"{mine:.2f} s", "theirs": f"{theirs:.2f} s", "ratio": ratio}
            row(f"first {case}, {name}", **times, target=f">= {least}x", met=ratio >= least)
    sizes = {"ours": f"{figure_bytes / 1e6:.1f} MB", "theirs": f"{their_bytes / 1e6:.1f} MB"}
    row("moved by the figure, host gzips", **sizes, ratio=their_bytes / figure_bytes)
    at_most("moved by the explorer, host gzips", explorer_bytes / 1e6, 8, "MB")


def at_most(case, value, limit, unit):
    row(case, ours=f"{value:.3g} {unit}", target=f"<= {limit} {unit}", met=value <= limit)


def once_warm(playwright, dist):
    with visit(playwright, dist, LESSON, Line()) as (page, server):
        page.wait_for_timeout(6000)  # The reader reads.
        cell = page.locator("py-cell").first
        timed = (
            f"import time\nstart = time.monotonic()\n{EXPERIMENT}print(time.monotonic() - start)"
        )
        waited = page.evaluate(RUN_TO_FIGURE, timed)["pressed"]
        own = float(cell.locator("[data-output] pre").last.text_content())
        at_most("Run once warm, beyond the code's own time", waited - own, 0.2, "s")

        cells.start(cell, "print('in')\nwhile True: pass")
        cell.locator("[data-output]").get_by_text("in", exact=True).wait_for()
        requests = len(server.requests)
        cell.evaluate("(cell) => cell.stop()")
        imports = "import networkx, numpy, communitylab"
        at_most(
            "after Stop, to a finished run",
            page.evaluate(RUN_TO_FIGURE, imports)["pressed"],
            2,
            "s",
        )
        at_most("after Stop, downloads", len(server.requests) - requests, 0, "files")


def lessons(playwright, dist):
    for path in sorted(dist.glob("en/*/index.html")):
        if "<py-cell" not in path.read_text("utf-8"):
            continue
        with visit(playwright, dist, f"zh/{path.parent.name}/", Line()) as (page, _):
            page.wait_for_timeout(4000)
            timed_run = """async (cell) => {
                const pressed = performance.now();
                await cell.run();
                return (performance.now() - pressed) / 1000;
            }"""
            slowest = max(cell.evaluate(timed_run) for cell in page.locator("py-cell").all())
            heap = "import pyodide_js\npyodide_js._module.HEAPU8.length"
            megabytes = int(cells.printed(cells.add_cell(page, "heap"), heap)) / 1e6
            at_most(f"{path.parent.name}: slowest cell", slowest, 15, "s")
            at_most(f"{path.parent.name}: heap afterwards", megabytes, 150, "MB")


def measure(playwright, dist):
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        shutil.copytree(pyodide_file(""), folder, dirs_exist_ok=True)
        for path in [HERE / "stock.html", *bundled_wheels()]:
            shutil.copy(path, folder)
        for path in [*folder.iterdir(), *dist.rglob("*")]:
            if path.suffix in COMPRESSIBLE:
                gzipped(path)  # Ahead of time, as a CDN has.
        side_by_side(playwright, dist, folder)
    _, sent = ours(playwright, dist, Line(compresses=False))
    at_most("moved by the figure, host compresses nothing", sent / 1e6, 12, "MB")
    at_most("script, gzipped", len(gzipped(dist / "cell.js")) / 1e3, 250, "kB")
    once_warm(playwright, dist)
