"""The kernels in the page, where integers have 32 bits and workers stand in for threads."""

import subprocess
import sys

import cells
import pytest

ANALYSIS = """
import zlib
import networkx as nx, numpy as np, communitylab as cl

def digest(labels):
    return zlib.crc32(np.asarray(labels, "<i4").tobytes())

# More pairs of nodes than 32 bits can count.
G = nx.Graph((v, (v * step + 1) % 70_000, {"weight": 1 + v % 3 / 7})
             for v in range(70_000) for step in (1, 31) if v % step == 0)
for workers in (1, 2):
    result = cl.consensus(G, runs=4, resolution=0.01, workers=workers)
    print(digest(result.ensemble.labels), digest(result.labels), f"{result.ensemble.stability:.9f}")
small = nx.Graph(cl.datasets.celegans().edges(data=True))
print(digest(cl.louvain(small, quality="cpm", resolution=0.3).labels))
print(cl.resolution_scan(small, [1, 2], runs=5, null=True).null.modularity.round(9).tolist())
"""


@pytest.fixture(scope="module")
def cell(new_module_page, site):
    return cells.open_playground(new_module_page(), site)


def test_labels_are_those_of_a_desktop_with_any_number_of_workers(cell):
    desktop = subprocess.check_output([sys.executable, "-c", ANALYSIS], text=True).splitlines()
    assert desktop[0] == desktop[1]
    quiet = "import io, sys\nsys.stderr = io.StringIO()\n"
    assert cells.printed(cell, quiet + ANALYSIS).splitlines() == desktop


def test_runs_are_shared_among_small_workers(cell):
    code = """
import js, networkx as nx, communitylab as cl
from pyodide.code import run_js
run_js("{ const send = Worker.prototype.postMessage; globalThis.used = new Set();"
       "Worker.prototype.postMessage = function (...all) {"
       "used.add(this); send.apply(this, all) } }")
cl.leiden(nx.grid_2d_graph(60, 60), workers=2)
print(js.used.size == min(2, js.navigator.hardwareConcurrency))
"""
    assert cells.printed(cell, code).splitlines()[-1] == "True"


@pytest.mark.parametrize("workers", [1, 2])
def test_a_kernel_out_of_memory_raises_and_the_next_call_works(cell, workers):
    code = f"""
import numpy as np, communitylab as cl
from communitylab import engine
from communitylab.kernels.overlaps import count_shared_pairs
call = np.array([2**30 - 9], np.int32), 1, np.ones(1), 0, 1, np.zeros(1)
try:
    engine.run_all(count_shared_pairs, [call] * 3, workers={workers})
except MemoryError:
    print(cl.leiden(cl.datasets.karate()).stability > 0.9)
"""
    assert cells.printed(cell, code) == "True"
