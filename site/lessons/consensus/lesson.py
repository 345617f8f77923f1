# %% id="experiment"
import matplotlib.pyplot as plt
import networkx as nx

import communitylab as cl

# Whose Louvain to run
engine = "networkx"  # @param ["networkx", "communitylab"]
# Runs at each resolution
runs = 50  # @param {type:"slider", min:5, max:200, step:5}
# Resolution γ of the consensus
gamma = 1.0  # @param {type:"slider", min:0.3, max:2.5, step:0.1}
# Threshold τ
tau = 0.5  # @param {type:"slider", min:0.1, max:1, step:0.05}

G = cl.datasets.karate()
method = nx.community.louvain_communities if engine == "networkx" else "louvain"

scan = cl.resolution_scan(G, [0.3, 0.5, 0.8, 1, 1.5, 2.5], runs=runs, method=method)
display(scan)

result = cl.consensus(G, resolution=gamma, runs=runs, tau=tau, method=method)
display(result)

figure, (top, bottom) = plt.subplots(
    2, figsize=(6.4, 8.6), height_ratios=[1, 2], layout="constrained"
)
scan.plot(ax=top)
result.plot(ax=bottom)
plt.show()

# %% id="loop"
import networkx as nx
import numpy as np

import communitylab as cl

# Resolution γ of the first runs
gamma = 1.0  # @param {type:"slider", min:0.3, max:2.5, step:0.1}
# Threshold τ
tau = 0.5  # @param {type:"slider", min:0.1, max:1, step:0.05}

G = cl.datasets.karate()
runs = cl.louvain(G, runs=50, resolution=gamma)

for step in range(20):
    # For each pair of nodes, the share of runs that put them together
    D = runs.co_assignment()
    disputed = np.count_nonzero((D > 0) & (D < 1)) // 2
    print(f"Round {step}: the runs disagree on {disputed} pairs")
    if disputed == 0:
        break
    # Drop the weak pairs, and divide what is left as a weighted network
    W = np.where(tau <= D, D, 0)
    np.fill_diagonal(W, 0)
    H = nx.from_numpy_array(W, nodelist=runs.nodes)
    runs = cl.louvain(H, runs=50, seed=step + 1)

for community in runs.communities:
    print(sorted(community))
print(f"Q = {cl.modularity(G, runs.communities, resolution=gamma):.3f}")

# %% id="uncertain" continues="experiment"
cl.explore(G, result)

# %% id="honest"
import networkx as nx

import communitylab as cl

# Network
name = "karate"  # @param ["karate", "Les Misérables", "random"]

networks = {
    "karate": cl.datasets.karate(),
    "Les Misérables": nx.les_miserables_graph(),
    "random": nx.gnm_random_graph(34, 78, seed=1),
}
scan = cl.resolution_scan(networks[name], null=True)
scan

# %% id="curves" continues="honest"
scan.plot()

# %% id="vote" tags=["exercise"]
import communitylab as cl

# One row for each run, with the number of each node's community
labels = cl.louvain(cl.datasets.karate(), runs=50).labels
print(labels[:3, :12])


def together(i, j):
    # The share of runs that put nodes i and j in one community
    return ...


# %% id="vote-check" tags=["check", "form", "follows"]
from math import isclose

import communitylab as cl


def test(together, labels):
    for i, j in [(9, 33), (23, 24), (0, 33), (5, 5)]:
        real = sum(run[i] == run[j] for run in labels) / len(labels)
        found = float(together(i, j))
        assert found <= 1, "That counts the runs. Divide by their number to get a share."
        assert isclose(found, real), (
            f"Nodes {i} and {j} are together in {real:.2f} of the runs, not {found:.2f}."
        )
    return "Only equality counts, so it does not matter how each run numbers its communities."


cl.check(test)

# %% id="vote-solution"
import communitylab as cl

# One row for each run, with the number of each node's community
labels = cl.louvain(cl.datasets.karate(), runs=50).labels
print(labels[:3, :12])


def together(i, j):
    # The share of runs that put nodes i and j in one community
    return (labels[:, i] == labels[:, j]).mean()


# %% id="doubt" tags=["exercise"]
import communitylab as cl

result = cl.consensus(cl.datasets.karate(), resolution=0.5, method="louvain")

# The node whose place is least certain
node = ...

# %% id="doubt-check" tags=["check", "form", "follows"]
import communitylab as cl


def test(node, result):
    agreement = result.agreement
    assert node in agreement, "Give a node, from 0 to 33, and not its agreement."
    assert agreement[node] == min(agreement.values()), (
        f"Node {node} has an agreement of {agreement[node]:.2f}. Another has less."
    )
    return f"Node {node} has an agreement of {agreement[node]:.2f}: it has friends on both sides."


cl.check(test)

# %% id="doubt-solution"
import communitylab as cl

result = cl.consensus(cl.datasets.karate(), resolution=0.5, method="louvain")

# The node whose place is least certain
node = min(result.agreement, key=result.agreement.get)
