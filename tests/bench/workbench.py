"""The workbench once Python is warm: from a drop, or a new γ, to the explorer's first frame."""

import tempfile
from pathlib import Path
from statistics import median

import networkx as nx
import numpy as np
from apps import App
from browsers import launch_chromium
from hosts import hosting
from networks import FILES
from report import row

# Seconds from the latest drop or change to each explorer that has appeared since.
CLOCK = """() => {
    let start = 0;
    window.frames_ = [];
    for (const type of ["drop", "change"]) {
        addEventListener(type, () => { start = performance.now(); frames_.length = 0; }, true);
    }
    const stage = document.querySelector(".app-view[data-current]");
    new MutationObserver((changes) => {
        const added = changes.flatMap(({ addedNodes }) => [...addedNodes]);
        if (!added.some((node) => node.querySelector?.("canvas"))) return;
        requestAnimationFrame(() => frames_.push((performance.now() - start) / 1000));
    }).observe(stage, { childList: true, subtree: true });
}"""


def write_networks(folder):
    G = nx.powerlaw_cluster_graph(3000, 2, 0.4, seed=1)
    G.add_edges_from(nx.gnm_random_graph(3000, 900, seed=1).edges)
    (folder / "protein.sif").write_text("".join(f"Y{u}\tpp\tY{v}\n" for u, v in G.edges))
    rng = np.random.default_rng(0)
    tails, anywhere = rng.integers(20_000, size=(2, 206_000))
    nearby = tails // 200 * 200 + rng.integers(200, size=len(tails))
    heads = np.where(rng.random(len(tails)) < 0.3, anywhere, nearby)
    edges = np.unique(np.sort(np.column_stack([tails, heads])[tails != heads]), axis=0)[:200_000]
    rows = (f"g{u},g{v},{rng.uniform(0.15, 1):.3f}\n" for u, v in edges)
    (folder / "large.csv").write_text("source,target,score\n" + "".join(rows))
    return folder / "protein.sif", folder / "large.csv"


def measure(playwright, dist):
    with (
        hosting(dist) as server,
        launch_chromium(playwright) as browser,
        tempfile.TemporaryDirectory() as folder,
    ):
        stand_in, large = write_networks(Path(folder))
        page = browser.new_page(service_workers="block")
        page.set_default_timeout(120_000)
        app = App(page, f"{server.url}en/workbench/")
        app.press("Karate")
        page.evaluate(CLOCK)

        def frames(count=1):
            return page.wait_for_function(f"frames_.length >= {count} && frames_").json_value()

        def report(case, seconds, target=None):
            aim = {"target": f"{target} s", "met": seconds < target} if target else {}
            row(case, ours=f"{seconds:.2f} s", **aim)

        app.drop(next((path for path in FILES if path.suffix == ".sif"), stand_in))
        report("7,000 edges, from the drop to the explorer", frames()[0], 3)
        report("the same, to the explorer after the scan and its null model", frames(2)[-1], 3)
        app.open("Scales")
        times = []
        for gamma in (0.7, 1.3, 1.9, 0.9, 1.1):
            app.enter("Resolution", gamma)
            times += frames()
        report("a new γ, the median of five", median(times), 0.4)

        app.open("Data")
        app.drop(large, wait=False)
        report("200,000 edges, from the drop to the first partition", frames()[0], 5)
        report("the same, to the consensus of 50 runs", frames(2)[1])
        page.wait_for_selector("#search[state=running]", state="attached")
        page.get_by_role("button", name="Scales").click()
        app.enter("Resolution", 2, wait=False)
        report("a new γ there, ahead of the scan", frames()[0])
