"""The time from a graph and its communities to a PNG, against the limits for a browser."""

import io
import time

import matplotlib.pyplot as plt
import networkx as nx
import numpy as np
from clustered import clustered
from report import row

import communitylab as cl

plt.switch_backend("agg")


def halved_mesh(side):
    G = nx.grid_2d_graph(side, side)
    return G, [list(G)[: len(G) // 2], list(G)[len(G) // 2 :]]


def star(n):
    """With an edge between two leaves for every ten of them."""
    G = nx.star_graph(n)
    G.add_edges_from(np.random.default_rng(0).integers(n, size=(n // 10, 2)).tolist())
    return G, [G]


def seconds_to_png(draw, G, communities):
    start = time.process_time()
    draw(G, communities).savefig(io.BytesIO(), format="png", dpi=192)
    plt.close("all")
    return time.process_time() - start


seconds_to_png(cl.draw, *halved_mesh(4))  # imports and fonts

for name, draw, make, limit in [
    ("Drawing", cl.draw, lambda: clustered(3000, 3), 3),
    ("Drawing", cl.draw, lambda: clustered(3000, 30), 3),
    ("Drawing", cl.draw, lambda: clustered(20_000, 5), 15),
    ("Drawing", cl.draw, lambda: clustered(20_000, 25), 15),
    ("Drawing of a halved mesh", cl.draw, lambda: halved_mesh(141), 15),
    ("Overview", cl.draw_overview, lambda: clustered(20_000, 5), 15),
]:
    G, communities = make()
    seconds = seconds_to_png(draw, G, communities)
    row(
        f"{name}, {len(G):,} nodes, {G.number_of_edges():,} edges",
        ours=f"{seconds:.1f} s",
        target=f"< {limit} s",
        met=seconds < limit,
    )

usual = seconds_to_png(cl.draw, *clustered(10_000, 1.15))
for name, G, communities in [
    ("a star", *star(10_000)),
    ("a star of lone nodes", star(10_000)[0], [[node] for node in range(10_001)]),
    ("a path", nx.path_graph(10_000), [range(10_000)]),
    ("pairs", nx.Graph(pairs := np.arange(10_000).reshape(-1, 2).tolist()), pairs),
]:
    seconds = seconds_to_png(cl.draw, G, communities)
    row(
        f"Drawing of {name}, against a clustered network of 10,000 nodes",
        ours=f"{seconds:.1f} s",
        theirs=f"{usual:.1f} s",
        ratio=seconds / usual,
        target="<= 2x",
        met=seconds <= 2 * usual,
    )
