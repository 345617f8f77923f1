# %% id="wiring"
from collections import Counter

import communitylab as cl

G = cl.datasets.celegans()
print(cl.describe(G))
print(dict(Counter(role for _, role in G.nodes(data="role"))))

# Neuron to look up
neuron = "AVAL"  # @param ["AVAL", "ASEL", "PLML", "RIAL", "DD3"]

cell_type = G.nodes[neuron]["cell_type"]
print(f"{neuron}: {cell_type}, {G.degree(neuron)} partners")
partners = sorted(G[neuron].items(), key=lambda partner: -partner[1]["weight"])
cl.table(
    {"partner": other, **edge, "type": G.nodes[other]["cell_type"]} for other, edge in partners
)

# %% id="scan" continues="wiring"
# Runs at each γ
runs = 20  # @param {type:"slider", min:5, max:100, step:5}

scan = cl.resolution_scan(G, [0.4, 0.6, 0.8, 1, 1.5, 2, 3], runs=runs)
scan

# %% id="null" continues="scan"
tested = cl.resolution_scan(G, scan.resolutions, runs=scan.runs, null=True)
display(tested)
tested.plot()

# %% id="scales" continues="scan"
cl.explore(G, scan)

# %% id="communities" continues="wiring"
# Resolution γ
gamma = 1.0  # @param {type:"slider", min:0.4, max:3, step:0.1}
# What an edge's weight counts
weight = "weight"  # @param ["weight", "chemical", "electrical", None] {type:"raw"}

result = cl.consensus(G, resolution=gamma, runs=100, weight=weight)
display(result)
cl.explore(G, result)

# %% id="classes" continues="communities"
import matplotlib.pyplot as plt
import numpy as np

# Compare with
classes = "cell_type"  # @param ["cell_type", "role"]

known = np.array([G.nodes[neuron][classes] for neuron in G])
found = cl.to_labels(list(G), result.communities)
rng = np.random.default_rng(0)
chance = np.mean([cl.nmi(rng.permutation(known), found) for _ in range(100)])
print(f"NMI: {cl.nmi(known, found):.2f}; with the classes shuffled: {chance:.2f}")

# Count each class in each community, and order the classes by their main community
shown = min(len(result.communities), 12)
count = {c: np.bincount(found[known == c], minlength=shown)[:shown] for c in known}
rows = sorted(count, key=lambda c: (count[c].argmax(), -count[c].max()))
table = np.array([count[c] for c in rows])

_, ax = plt.subplots(figsize=(6.4, 1.2 + 0.3 * len(rows)), layout="constrained")
ax.imshow(table, cmap="Blues", aspect="auto", vmax=1.8 * table.max())
for i, j in np.argwhere(table):
    ax.text(j, i, table[i, j], ha="center", va="center")
ax.set_xticks(range(shown), range(1, shown + 1))
ax.set_yticks(range(len(rows)), rows)
ax.set(xlabel="Community", title="Neurons of each class")
plt.show()

# %% id="pairs" continues="communities"
community = dict(zip(G, cl.to_labels(list(G), result.communities), strict=True))
pairs = [(n, n[:-1] + "R") for n in G if n.endswith("L") and n[:-1] + "R" in G]
apart = [(left, right) for left, right in pairs if community[left] != community[right]]

# The chance that two of these neurons, picked at random, share a community
sizes = Counter(community[neuron] for pair in pairs for neuron in pair).values()
chance = sum(n * (n - 1) for n in sizes) / (sum(sizes) * (sum(sizes) - 1))
print(f"Pairs in one community: {len(pairs) - len(apart)} of {len(pairs)}")
print(f"Expected by chance: {chance * len(pairs):.0f}")

print("Separated pairs, with each neuron's agreement:")
sure = result.agreement
cl.table(
    [{"pair": f"{a} / {b}", "left": sure[a], "right": sure[b]} for a, b in apart],
    decimals=2,
)

# %% id="loyalty" tags=["exercise"]
import communitylab as cl

G = cl.datasets.celegans()


def share_inside(neuron, community):
    # The share of the neuron's synapses that it has with members of the community
    return ...


# %% id="loyalty-check" tags=["check", "form", "follows"]
from math import isclose

import networkx as nx

import communitylab as cl


def test(share_inside):
    G, shares = cl.datasets.celegans(), {}
    for community in cl.consensus(G, runs=20).communities:
        for neuron in sorted(community & {"AVAL", "ASEL"}):
            found = share_inside(neuron, community)
            by_partners = len(community & set(G[neuron])) / G.degree(neuron)
            inside = nx.cut_size(G, {neuron}, community - {neuron}, weight="weight")
            shares[neuron] = real = inside / G.degree(neuron, weight="weight")
            assert isclose(found, real) or not isclose(found, by_partners), (
                "That is the share of partners. Add up the weights of the edges instead."
            )
            assert isclose(found, real), f"For {neuron} the share is {real:.2f}, not {found:.2f}."
    return (
        f"The taste neuron ASEL keeps {shares['ASEL']:.0%} of its synapses at home, "
        f"and the hub AVAL {shares['AVAL']:.0%}. A hub belongs less to any one community."
    )


cl.check(test)

# %% id="loyalty-solution"
import communitylab as cl

G = cl.datasets.celegans()


def share_inside(neuron, community):
    # The share of the neuron's synapses that it has with members of the community
    weights = {other: edge["weight"] for other, edge in G[neuron].items()}
    return sum(weights[other] for other in weights if other in community) / sum(weights.values())


# %% id="islands" tags=["exercise"]
import networkx as nx

import communitylab as cl

worm = cl.datasets.celegans()
G = nx.Graph()
G.add_nodes_from(worm)
G.add_weighted_edges_from(edge for edge in worm.edges(data="electrical") if edge[2])
communities = cl.consensus(G, runs=20).communities
print(f"{len(communities)} communities")

# How many of them are a whole connected component of G
islands = ...

# %% id="islands-check" tags=["check", "form", "follows"]
import networkx as nx

import communitylab as cl


def test(islands, G, communities):
    cut_off = [group for group in communities if not nx.cut_size(G, group)]
    lone = nx.number_of_isolates(G)
    assert isinstance(islands, int), "Give a whole number: how many such communities there are."
    assert islands != nx.number_connected_components(G), (
        "That counts all components, but the largest is divided into several communities."
    )
    assert islands != lone, "Those are the lone neurons. Small groups can be cut off too."
    assert islands == len(cut_off), f"It is not {islands}. Which have no edge to any other?"
    return (
        f"{islands} of {len(communities)} needed no algorithm, and {lone} are lone neurons. "
        "Look at the components before you report a number of communities."
    )


cl.check(test)

# %% id="islands-solution"
import networkx as nx

import communitylab as cl

worm = cl.datasets.celegans()
G = nx.Graph()
G.add_nodes_from(worm)
G.add_weighted_edges_from(edge for edge in worm.edges(data="electrical") if edge[2])
communities = cl.consensus(G, runs=20).communities
print(f"{len(communities)} communities")

# How many of them are a whole connected component of G
components = list(nx.connected_components(G))
islands = sum(community in components for community in communities)
