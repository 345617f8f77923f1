# %% id="score"
import random

import networkx as nx

import communitylab as cl

# Partition to score
choice = "real split"  # @param ["real split", "random halves", "all together", "best"]

G = cl.datasets.karate()
instructor = {node for node, club in G.nodes(data="club") if club == "Mr. Hi"}
half = set(random.Random(1).sample(sorted(G), 17))
best = cl.louvain(G).communities
communities = {
    "real split": [instructor, set(G) - instructor],
    "random halves": [half, set(G) - half],
    "all together": [set(G)],
    "best": best,
}[choice]

m = G.number_of_edges()
Q, rows = 0, []
for number, community in enumerate(communities, 1):
    inside = G.subgraph(community).number_of_edges()
    # The sum of the members' degrees
    K = nx.volume(G, community)
    expected = K**2 / (4 * m)
    rows.append({"community": number, "edges inside": inside, "expected": expected})
    Q += (inside - expected) / m
display(cl.table(rows, decimals=1))
print(f"Q = {Q:.3f}")

cl.draw(G, communities, pos=cl.layout(G, best))

# %% id="game" tags=["form"]
import communitylab as cl

G = cl.datasets.karate()
instructor = {node for node, club in G.nodes(data="club") if club == "Mr. Hi"}

# Your rival is a single run of Louvain
rival = cl.louvain(G, runs=1, seed=3)
cl.modularity_game(G, [instructor, set(G) - instructor], rival)

# %% id="levels"
import communitylab as cl

# Seed of the order in which nodes are visited
seed = 0  # @param {type:"slider", min:0, max:20, step:1}

cl.louvain(cl.datasets.karate(), runs=1, seed=seed).replay()

# %% id="runs"
import communitylab as cl

# Number of runs
runs = 50  # @param {type:"slider", min:10, max:500, step:10}
# Resolution γ
gamma = 1.0  # @param {type:"slider", min:0.2, max:3, step:0.1}

ensemble = cl.louvain(cl.datasets.karate(), runs=runs, resolution=gamma)
display(ensemble)
ensemble.plot()

# %% id="limit"
import networkx as nx
import numpy as np

import communitylab as cl

# Cliques in the ring
n = 30  # @param {type:"slider", min:6, max:60, step:2}
# Resolution γ
gamma = 1.0  # @param {type:"slider", min:0.5, max:3, step:0.1}

G = nx.ring_of_cliques(n, 5)
cliques = [set(range(5 * i, 5 * i + 5)) for i in range(n)]
pairs = [cliques[i] | cliques[i + 1] for i in range(0, n, 2)]
found = cl.louvain(G, resolution=gamma).communities

rows = []
for name, communities in [
    ("Each clique alone", cliques),
    ("Cliques in pairs", pairs),
    ("Louvain's best", found),
]:
    Q = cl.modularity(G, communities, resolution=gamma)
    rows.append({"partition": name, "communities": len(communities), "Q": Q})
display(cl.table(rows, decimals=4))

# Draw each clique as a small pentagon on a large circle
pos = {}
for node in G:
    outward = np.exp(2j * np.pi * (node // 5) / n)
    point = outward * (1 - 2.1 / n * np.exp(2j * np.pi * (0.5 - node) / 5))
    pos[node] = (point.real, point.imag)
cl.draw(G, found, pos=pos, hubs=0)


# %% id="joining" tags=["exercise"]
def gain(edges, k, K, m):
    # The edges that chance would put between the node and the community
    expected = ...
    return (edges - expected) / m


# %% id="joining-check" tags=["check", "form", "follows"]
from math import isclose

import networkx as nx

import communitylab as cl


def test(gain):
    G = cl.datasets.karate()
    for node, community in [(16, {5, 6}), (33, {0, 1, 2})]:
        rest = set(G) - community - {node}
        before = cl.modularity(G, [{node}, community, rest])
        real = cl.modularity(G, [{node} | community, rest]) - before
        edges, m = nx.cut_size(G, {node}, community), G.number_of_edges()
        found = gain(edges, G.degree(node), nx.volume(G, community), m)
        assert not isclose(edges / m - found, (edges / m - real) / 2), (
            "You expect half as many edges as chance gives. There are 2m loose ends, not 4m."
        )
        assert isclose(found, real), (
            f"If member {node} joins {community}, Q changes by {real:.4f}, not {found:.4f}."
        )
    return "The gain needs only a node's own edges and one sum, which is why Louvain is fast."


cl.check(test)


# %% id="joining-solution"
def gain(edges, k, K, m):
    # The edges that chance would put between the node and the community
    expected = k * K / (2 * m)
    return (edges - expected) / m


# %% id="ring" tags=["exercise"]
# A resolution that finds all 60 cliques
gamma = ...

# %% id="ring-check" tags=["check", "form", "follows"]
import networkx as nx

import communitylab as cl


def test(gamma):
    found = len(cl.louvain(nx.ring_of_cliques(60, 4), resolution=gamma).communities)
    assert found >= 60, f"At γ = {gamma:g}, cliques still merge: Louvain finds {found} of 60."
    assert found == 60, f"γ = {gamma:g} is so high that the cliques break into {found} pieces."
    return "Neighbours stay apart above γ = 60 / 14 ≈ 4.29. A longer ring would need more."


cl.check(test)

# %% id="ring-solution"
# A resolution that finds all 60 cliques
# Here K = 14 and m = 7n, so a merge costs 14γ / n, which must exceed 1
gamma = 60 / 14 + 0.1
