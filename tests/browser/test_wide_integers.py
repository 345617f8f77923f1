"""numpy's default integer has 32 bits in the page, and no figure of the library's may notice."""

import subprocess
import sys

import cells

# With 2 ** 17 nodes, a product of two counts overflows, and pairs of nodes collide in 32 bits.
LARGE = """
import os
import communitylab as cl

n = 2**17
with open("pairs.txt", "w") as f:
    f.writelines(f"{i} {i + 1} 9\\n" for i in range(0, n, 2))
    f.writelines(f"{i} {n - 1} 1\\n" for i in range(0, n, 2**15))
G = cl.read_network(f.name)
os.remove(f.name)
nodes = list(G)
halves = [set(nodes[: n // 2]), set(nodes[n // 2 :])]
thirds = [set(nodes[: n // 3]), set(nodes[n // 3 :])]
pairs = [set(nodes[i : i + 2]) for i in range(0, n, 2)]
print(G.number_of_edges(), round(cl.modularity(G, halves), 9))
print(round(cl.ari(halves, thirds), 9), round(cl.nmi(pairs, thirds), 9))
print(cl.consensus(G, runs=2))
print(cl.compare(halves, thirds), cl.roles(G, pairs))
print(cl.enrich(G, halves, {"first third": thirds[0]}))
"""


def test_a_large_network_gives_what_it_gives_on_a_desktop(page, site, tmp_path):
    command = [sys.executable, "-X", "utf8", "-c", LARGE]
    desktop = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert desktop.returncode == 0, desktop.stderr
    cell = cells.open_playground(page, site)
    assert cells.printed(cell, "import numpy as np\nnp.arange(1).itemsize") == "4"
    assert cells.printed(cell, LARGE).split() == desktop.stdout.split()
