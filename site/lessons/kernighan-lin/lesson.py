# %% id="gain"
import networkx as nx

import communitylab as cl

# Two triangles, abc and def, joined by the edge c-d
G = nx.Graph(["ab", "bc", "ca", "de", "ef", "fd", "cd"])

# The nodes that start on the first side
first = "abd"  # @param ["abd", "ade", "ace", "ab", "abc"]
A, B = set(first), set(G) - set(first)


def D(node):
    # Edges to the other side, less edges to the node's own side
    own = A if node in A else B
    return sum(-1 if other in own else 1 for other in G[node])


print(f"Cut at the start: {nx.cut_size(G, A, B)}")
print("D:", *(f"{node}={D(node)}" for node in sorted(G)))
rows = []
for a in sorted(A):
    gains = {b: D(a) + D(b) - 2 * G.has_edge(a, b) for b in sorted(B)}
    rows.append({"gain of swapping": a} | gains)
display(cl.table(rows))

result = cl.kernighan_lin(G, initial=(A, B))
swap = result.passes[0].swaps[0]
print(f"First swap: {swap.a} and {swap.b}, gain {swap.gain:g}")
print(f"Cut at the end: {result.cut:g}")
cl.draw(G, [A, B], pos=cl.layout(G, ["abc", "def"]), title="The start")

# %% id="karate"
import communitylab as cl

G = cl.datasets.karate()

# How many starts to try
restarts = 10  # @param {type:"slider", min:1, max:50, step:1}
# Random seed
seed = 0  # @param {type:"integer"}

halves = cl.kernighan_lin(G, restarts=restarts, seed=seed)
print(f"Number of communities: {len(halves.communities)}\n")
display(halves)
cl.draw(G, halves.communities)

# %% id="passes"
import communitylab as cl

G = cl.datasets.karate()

# The seed of the random start
seed = 1375  # @param {type:"integer"}

run = cl.kernighan_lin(G, restarts=1, start="random", seed=seed)
for one_pass in run.passes:
    print(one_pass)
run.plot()

# %% id="replay" continues="passes"
run.replay()

# %% id="multilevel"
import random

import matplotlib.pyplot as plt
import networkx as nx

import communitylab as cl

# The seed of the street map
seed = 0  # @param {type:"integer"}

# A grid of streets, of which three in ten are closed
G = nx.grid_2d_graph(60, 30)
lots = random.Random(seed)
G.remove_edges_from([edge for edge in G.edges if lots.random() < 0.3])
pos = {node: node for node in G}

figure = plt.figure(figsize=(7, 8.8), layout="constrained")
panels = figure.subplots(2, gridspec_kw={"hspace": 0.08}, subplot_kw={"xticks": [], "yticks": []})
for start, ax in zip(["random", "multilevel"], panels, strict=True):
    split = cl.kernighan_lin(G, start=start)
    title = f'start="{start}": cut {split.cut:g}'
    cl.draw(G, split.communities, pos=pos, title=title, ax=ax)

# %% id="networkx"
from collections import Counter

import networkx as nx

import communitylab as cl

# Use the weights that networkx's copy of the club has
weighted = False  # @param {type:"boolean"}

G = nx.karate_club_graph()
weight = "weight" if weighted else None

A, B = nx.community.kernighan_lin_bisection(G, weight=weight, seed=0)
print(sorted(A), sorted(B), sep="\n")
print(f"Cut: {nx.cut_size(G, A, B, weight=weight)}")

# Both variants, from the same 200 random starts
cuts = {"networkx": Counter(), "communitylab": Counter()}
for seed in range(200):
    run = cl.kernighan_lin(G, restarts=1, start="random", weight=weight, seed=seed)
    sides = nx.community.kernighan_lin_bisection(G, run.initial, weight=weight)
    cuts["networkx"][nx.cut_size(G, *sides, weight=weight)] += 1
    cuts["communitylab"][int(run.cut)] += 1

print("\nHow many of 200 starts end on each cut:")
cl.table(
    {"cut": cut} | {name: counts[cut] for name, counts in cuts.items()}
    for cut in sorted(set().union(*cuts.values()))
)

# %% id="sizes"
import communitylab as cl

G = cl.datasets.karate()

# Nodes on the smaller side
size = 10  # @param {type:"slider", min:1, max:17, step:1}

split = cl.kernighan_lin(G, sizes=(size, len(G) - size), restarts=100)
display(split)

# Keep the nodes where the halves put them, to see what changed
pos = cl.layout(G, cl.kernighan_lin(G).communities)
cl.draw(G, split.communities, pos=pos)

# %% id="sweep"
import networkx as nx

import communitylab as cl

# Nodes in the smaller planted group, out of 100
planted = 27  # @param {type:"slider", min:20, max:50, step:1}

# A node has about 12 edges within its group, and few to the other
sizes = [100 - planted, planted]
chances = [[12 / sizes[0], 0.02], [0.02, 12 / sizes[1]]]
G = nx.stochastic_block_model(sizes, chances, seed=0)
truth = G.graph["partition"]

sweep = cl.size_sweep(G)
for name, result in [("Halves", cl.kernighan_lin(G)), ("Sweep", sweep.best)]:
    score = cl.ari(result.communities, truth)
    print(f"{name}: sizes {result.sizes}, cut {result.cut:g}, ARI {score:.2f}")
sweep.plot()

# %% id="club"
from collections import Counter

import matplotlib.pyplot as plt
import networkx as nx

import communitylab as cl

G = cl.datasets.karate()

# The club that each member joined after the split
clubs = ["Mr. Hi", "Officer"]
real = [{node for node in G if G.nodes[node]["club"] == club} for club in clubs]
best = cl.kernighan_lin(G).communities

moved = sorted(real[0] ^ best[0])
print(f"Members placed differently: {moved}")
for node in moved:
    friends = Counter(G.nodes[friend]["club"] for friend in G[node])
    print(f"Friends of {node}: {dict(friends)}")

pos = cl.layout(G, best)
figure, (upper, lower) = plt.subplots(
    2, figsize=(7, 9.6), layout="constrained", gridspec_kw={"hspace": 0.08}
)
title = f"The real split: cut {nx.cut_size(G, *real)}"
cl.draw(G, real, names=clubs, pos=pos, title=title, ax=upper)
title = f"Kernighan–Lin: cut {nx.cut_size(G, *best)}"
cl.draw(G, best, pos=pos, title=title, ax=lower)


# %% id="keep" tags=["exercise"]
def swaps_to_keep(gains):
    # gains has one number for each swap of a pass, such as [3, -1, -1, 4, -5]
    return ...


# %% id="keep-check" tags=["check", "form", "follows"]
import numpy as np

import communitylab as cl


def test(swaps_to_keep):
    assert swaps_to_keep([3, -1, -1, 4, -5]) != 1, (
        "You stop at the first loss. In [3, -1, -1, 4, -5], a later swap more than repays it."
    )
    for gains in [3, -1, -1, 4, -5], [5, -4, 1, -2], [-1, -2, 1], [1, 1, 1]:
        totals = np.cumsum([0, *gains]).tolist()
        found = swaps_to_keep(gains)
        assert found == np.argmax(totals), (
            f"For {gains} you keep {found}, but the totals after 0, 1, 2… swaps are {totals}."
        )
    return "Keeping none is an answer too: that is how the method knows when to stop."


cl.check(test)


# %% id="keep-solution"
def swaps_to_keep(gains):
    # gains has one number for each swap of a pass, such as [3, -1, -1, 4, -5]
    totals = [sum(gains[:count]) for count in range(len(gains) + 1)]
    return totals.index(max(totals))


# %% id="trap" tags=["exercise"]
import networkx as nx

triangles = ["ab", "bc", "ca", "de", "ef", "fd", "gh", "hi", "ig", "jk", "kl", "lj"]
G = nx.Graph([*triangles, "bd", "ce", "fg", "hj", "ik"])

# The six nodes of one side, written like "abcdef"
side = ...

# %% id="trap-check" tags=["check", "form", "follows"]
import networkx as nx

import communitylab as cl


def test(G, side):
    A = set(side)
    assert len(A) == 6 and set(G) > A, "Name six different nodes, from a to l."
    cut, least = nx.cut_size(G, A), cl.kernighan_lin(G).cut
    assert cut > least, "That is the best division. Find a worse one that no single swap improves."
    run = cl.kernighan_lin(G, initial=(A, set(G) - A))
    swap = run.passes[0].swaps[0]
    assert swap.gain < 0, f"Swapping {swap.a} and {swap.b} does not make this cut of {cut} worse."
    return (
        f"A method that only climbs is stuck here, at a cut of {cut}. "
        f"Kernighan–Lin ends at {run.cut:g} from this start, and at {least:g} from the best of ten."
    )


cl.check(test)

# %% id="trap-solution"
import networkx as nx

triangles = ["ab", "bc", "ca", "de", "ef", "fd", "gh", "hi", "ig", "jk", "kl", "lj"]
G = nx.Graph([*triangles, "bd", "ce", "fg", "hj", "ik"])

# The six nodes of one side, written like "abcdef"
side = "abcghi"
