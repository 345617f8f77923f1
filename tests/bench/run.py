"""`build.py bench [name ...]`: prints Markdown tables. Run it on an idle machine.

`start`, `lessons`, `explorer` and `controls` drive the site.
Each `bench_<name>.py` runs as a cell of it, in Chromium.
Each `desktop_<name>.py` runs in this Python.
"""

import base64
import subprocess
import sys
from pathlib import Path

sys.path.insert(1, str(Path(__file__).parent.parent))

import cells
import controls
import explorer
import first_result
import networks
import workbench
from browsers import launch_chromium
from hosts import hosting
from playwright.sync_api import sync_playwright
from report import HEADER

from communitylab_builder.build import build_site
from communitylab_builder.npm import bundle
from communitylab_builder.paths import PROJECT, SITE

HERE = Path(__file__).resolve().parent
SCRIPTS = {path.stem.removeprefix("bench_"): path for path in sorted(HERE.glob("bench_*.py"))}
DESKTOP = {path.stem.removeprefix("desktop_"): path for path in sorted(HERE.glob("desktop_*.py"))}
DRIVERS = {
    "workbench": workbench.measure,
    "start": first_result.measure,
    "lessons": first_result.lessons,
    "explorer": explorer.measure,
    "controls": controls.measure,
}


def run_as_cell(playwright, dist, script):
    graphology = bundle(str(HERE / "graphology.mjs"), format="iife", globalName="reference")
    javascript = f"{graphology.decode()}; Object.assign(globalThis, reference); null"
    modules = {path.name: path.read_text("utf-8") for path in HERE.glob("*.py")}
    real = {path.name: base64.b64encode(path.read_bytes()) for path in networks.FILES}
    code = f"""
        import base64, io, os, pathlib, runpy, sys, pyodide.code
        pyodide.code.run_js({javascript!r})
        for name, source in {modules!r}.items():
            pathlib.Path("/tmp", name).write_text(source)
        for name, content in {real!r}.items():
            pathlib.Path("/tmp", name).write_bytes(base64.b64decode(content))
        os.environ["COMMUNITYLAB_BENCH_NETWORKS"] = {":".join(real)!r}
        sys.path.append("/tmp")
        os.chdir("/tmp")
        sys.stderr = io.StringIO()  # No progress bars in the table.
        runpy.run_path({script.name!r}, run_name="__main__");
    """
    with hosting(dist) as server, launch_chromium(playwright) as browser:
        cell = cells.open_playground(browser.new_page(service_workers="block"), server.url)
        print(cells.printed(cell, code), flush=True)


def main(names):
    known = [*DRIVERS, *SCRIPTS, *DESKTOP]
    if unknown := set(names) - set(known):
        return f"No benchmark {unknown.pop()}. There are: {', '.join(known)}."
    dist = PROJECT / "dist"
    build_site(dist, SITE / "lessons")
    with sync_playwright() as playwright:
        for name in names or known:
            print(f"\n### {name}\n\n{HEADER}", flush=True)
            if name in DRIVERS:
                DRIVERS[name](playwright, dist)
            elif name in DESKTOP:
                subprocess.run([sys.executable, DESKTOP[name]], check=True)
            else:
                run_as_cell(playwright, dist, SCRIPTS[name])
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
