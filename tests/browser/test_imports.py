"""Every import works, from the site itself, and only what is needed is downloaded."""

import json
import re
import subprocess
import threading

import cells
import pytest
from cells import printed
from playwright.sync_api import expect
from wheels import write_tiny_wheel

from communitylab_builder.npm import node_modules
from communitylab_builder.runtime.wheels import bundled_wheels

FAILING_MODULES = """
import contextlib, importlib, io, json, pkgutil, warnings
warnings.simplefilter("ignore")
tried, failed = [], []
def visit(name):
    tried.append(name)
    try:
        module = importlib.import_module(name)
    except BaseException:
        return failed.append(name)
    for found in pkgutil.iter_modules(getattr(module, "__path__", [])):
        if found.name[0] != "_" and found.name not in ("tests", "conftest"):
            visit(f"{name}.{found.name}")
with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(io.StringIO()):
    for package in ("numpy", "networkx", "matplotlib", "mpl_toolkits"):
        visit(package)
print(json.dumps([len(tried), failed]))
"""

ON_STOCK_PYODIDE = """
const { loadPyodide } = require("pyodide");
const [code, ...wheels] = process.argv.slice(1);
loadPyodide().then(async (pyodide) => {
  await pyodide.loadPackage(wheels, { messageCallback() {} });
  pyodide.runPython(code);
});
"""


@pytest.fixture
def server(host, dist):
    return host(dist)


def archives(server):
    """The labels of the archives that were not part of start-up."""
    names = [path.split("/")[-1] for path in server.requests if "/runtime/" in path]
    at_start = re.compile(r"python-(wasm|glue|boot)|runner|worker|.*-start\.")
    return {re.split(r"[-.]", name)[0] for name in names if not at_start.match(name)}


def test_every_public_module_that_imports_on_stock_pyodide_imports(page, site):
    heavy = ("scipy", "pandas", "scikit", "seaborn")
    wheels = [wheel for wheel in bundled_wheels() if not wheel.name.startswith(heavy)]
    command = ["node", "-e", ON_STOCK_PYODIDE, FAILING_MODULES, *wheels]
    stock = subprocess.run(command, cwd=node_modules().parent, capture_output=True, check=True)
    stock_count, stock_failures = json.loads(stock.stdout)
    count, failures = json.loads(printed(cells.open_playground(page, site), FAILING_MODULES))
    assert count == stock_count > 400
    assert set(failures) <= set(stock_failures)


def test_packages_load_on_first_use_and_not_before(page, server):
    cell = cells.open_playground(page, server.url)
    usual = """
        import importlib.util, warnings
        import communitylab as cl, matplotlib.pyplot as plt, networkx as nx, numpy as np
        G = cl.datasets.karate()
        cl.resolution_scan(G, runs=5).plot()
        cl.draw(G, cl.consensus(G).communities)
        cl.kernighan_lin(G).plot()
        nx.Graph(np.eye(2))  # Asks whether that is a pandas table.
        np.mean([])  # Warns from inside numpy.
        assert importlib.util.find_spec("scipy")
    """
    printed(cell, usual)
    assert cells.run(cell, "import networkx as nx\nnx.Graph()[0]").state == "error"
    assert archives(server) == set()
    assert printed(cell, "import communitylab as cl\nlen(cl.datasets.brain())") == "200"
    assert archives(server) == {"brain"}

    release = threading.Event()
    server.faults["scipy"] = lambda handler: release.wait() and handler.send_file()
    cells.start(cell, "import networkx as nx\nprint(nx.pagerank(nx.path_graph(2)))")
    expect(cell).to_contain_text("Loading scipy")
    release.set()
    expect(cell.locator("[data-output]")).to_have_text("{0: 0.5, 1: 0.5}")
    assert archives(server) <= {"brain", "scipy", "numpy", "python"}


def test_the_bundled_packages_do_real_work(page, site):
    code = """
        import io, sqlite3, ssl, zoneinfo
        import matplotlib.pyplot as plt, micropip, networkx as nx, pandas as pd, seaborn as sns
        import scipy.stats, sklearn.cluster, tqdm
        await micropip.install(["scipy", "python-louvain", "scikit-learn"])
        assert len(nx.spring_layout(nx.path_graph(500), iterations=1, seed=0)) == 500
        table, file = pd.DataFrame({"x": [0, 1, 9, 10]}), io.BytesIO()
        table.to_excel(file, index=False)
        assert pd.read_excel(file).equals(table)
        assert len(set(sklearn.cluster.KMeans(2, random_state=0).fit_predict(table)[:2])) == 1
        assert scipy.stats.norm.cdf(0) == 0.5
        assert sum(tqdm.tqdm(range(3), leave=False)) == 3
        sns.histplot(table)
        plt.figure().add_subplot(projection="3d").set_title(r"$\\sqrt{x}$", style="italic");
    """
    assert printed(cells.open_playground(page, site), code) == "<figure>\n<figure>"


def test_an_installed_package_outlasts_stop(page, site, host, tmp_path):
    write_tiny_wheel(tmp_path)
    index = host(tmp_path)
    index.headers["Access-Control-Allow-Origin"] = "*"
    cell = cells.open_playground(page, site)
    url = f"{index.url}tiny-1.0-py3-none-any.whl"
    cells.start(cell, f"%pip install {url}\nprint('installed')\nwhile True: pass")
    expect(cell.locator("[data-output]")).to_have_text("installed")
    cell.evaluate("(cell) => cell.stop()")
    assert printed(cell, "import tiny\ntiny.ANSWER") == "42"
    assert len(index.requests) == 1
