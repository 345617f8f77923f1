# %% id="wiring"
from collections import Counter

import communitylab as cl

G = cl.datasets.celegans()
print(cl.describe(G))
print(dict(Counter(role for _, role in G.nodes(data="role"))), end="\n\n")

# Neuron to look up
neuron = "AVAL"  # @param ["AVAL", "ASEL", "PLML", "RIAL", "DD3"]

cell_type = G.nodes[neuron]["cell_type"]
print(f"{neuron}: {cell_type}, {G.degree(neuron)} partners")
for other in sorted(G[neuron], key=lambda other: -G[neuron][other]["weight"])[:5]:
    edge = G[neuron][other]
    print(f"{other:>6}: {edge['chemical']} chemical, {edge['electrical']} electrical")

# %% id="scan" continues="wiring"
# Runs at each γ
runs = 20  # @param {type:"slider", min:5, max:100, step:5}

scan = cl.resolution_scan(G, [0.4, 0.6, 0.8, 1, 1.5, 2, 3], runs=runs, null=True)
display(scan)
scan.plot()

# %% id="scales" continues="scan"
cl.explore(G, scan)

# %% id="communities" continues="wiring"
# Resolution γ
gamma = 1.0  # @param {type:"slider", min:0.4, max:3, step:0.1}
# What an edge's weight counts
weight = "weight"  # @param ["weight", "chemical", "electrical", None] {type:"raw"}

result = cl.consensus(G, resolution=gamma, runs=100, weight=weight)
display(result)
cl.draw(G, result.communities, agreement=result.agreement, weight=weight)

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
print(f"Expected by chance: {chance * len(pairs):.0f}\n")

print("Separated pairs, with each neuron's agreement:")
for pair in apart:
    print("  ".join(f"{neuron:>6} {result.agreement[neuron]:.2f}" for neuron in pair))
