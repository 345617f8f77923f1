# %% id="network"
import random

import networkx as nx
import numpy as np

import communitylab as cl

# Mixing μ to ask for
mu = 0.2  # @param {type:"slider", min:0.1, max:0.7, step:0.05}
# Seed of the networks
seed = 1  # @param {type:"slider", min:1, max:20, step:1}


def lfr(mu):
    """An LFR graph, its planted communities, and the mixing that it really has."""
    sizes = {"tau2": 3, "min_community": 10, "max_community": 50}
    degrees = {"tau1": 2, "min_degree": 8, "max_degree": 50}
    search = {"seed": random.Random(seed), "max_iters": 30}
    # The generator gives up when a hub fits in no community, so try again
    for attempts_left in reversed(range(30)):
        try:
            G = nx.LFR_benchmark_graph(1000, mu=mu, **sizes, **degrees, **search)
            break
        except nx.ExceededMaxIterations:
            if not attempts_left:
                raise
    G.remove_edges_from(list(nx.selfloop_edges(G)))
    community_of = dict(G.nodes(data="community"))
    planted = cl.to_communities(list(G), [min(community_of[node]) for node in G])
    mixing = np.mean([v not in community_of[u] for u, v in G.edges])
    return G, planted, mixing


G, planted, mixing = lfr(mu)
print(f"{len(G)} nodes, mean degree {2 * G.number_of_edges() / len(G):.1f}")
print(f"{len(planted)} communities of {len(planted[-1])} to {len(planted[0])} nodes")
print(f"Share of edges between communities: {mixing:.2f}")
cl.draw(G, planted, hubs=0)

# %% id="accuracy" continues="network"
import matplotlib.pyplot as plt

# Resolution γ
gamma = 1.0  # @param {type:"slider", min:1, max:5, step:0.5}
# Runs on each network
runs = 20  # @param {type:"slider", min:5, max:40, step:5}

rows = []
for mu in [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7]:
    G, planted, mixing = lfr(mu)
    result = cl.consensus(G, resolution=gamma, runs=runs)
    singles = result.ensemble
    truth = cl.to_labels(singles.nodes, planted)
    row = [mixing]
    for measure in (cl.nmi, cl.ari):
        row.append(np.mean([measure(truth, labels) for labels in singles.labels]))
        row.append(measure(truth, result.labels))
    found = round(singles.n_communities.mean()), len(result.communities)
    rows.append([*row, len(planted), *found])

names = ["mixing", "NMI single", "NMI consensus", "ARI single", "ARI consensus"]
names += ["planted", "found single", "found consensus"]
display(cl.table([dict(zip(names, row, strict=True)) for row in rows], decimals=2))

x, *curves = np.transpose(rows)
panels = {"NMI": curves[:2], "ARI": curves[2:4]}
figure, axes = plt.subplots(1, 2, figsize=(6.6, 3.6), layout="constrained")
for ax, (name, (single, together)) in zip(axes, panels.items(), strict=True):
    ax.plot(x, together, "o-", color="#0072b2", label="consensus")
    ax.plot(x, single, "s--", color="#e69f00", label="single runs (mean)")
    ax.set(title=name, xlabel="Measured mixing", xlim=(0.1, 0.95), ylim=(0, 1.03))
    ax.spines[["top", "right"]].set_visible(False)
axes[0].legend(loc="lower left", frameon=False)
plt.show()

# %% id="null" continues="network"
# Mixing μ to ask for
mu = 0.3  # @param {type:"slider", min:0.1, max:0.7, step:0.05}

G, planted, mixing = lfr(mu)
scan = cl.resolution_scan(G, [1, 2, 3, 4, 6, 8], runs=10, null=True)
display(scan)
if scan.suggested:
    found = cl.consensus(G, resolution=scan.suggested, runs=20).communities
    score = cl.nmi(planted, found)
    print(f"Consensus there: {len(found)} communities, NMI {score:.2f}")
scan.plot()

# %% id="fool" tags=["exercise"]
nodes = range(200)

# A list of sets that holds every node once
guess = ...

# %% id="fool-check" tags=["check", "form", "follows"]
import networkx as nx

import communitylab as cl


def test(guess):
    planted = nx.utils.groups({node: node * 7 % 200 // 10 for node in range(200)}).values()
    assert all(isinstance(group, set) for group in guess), "Make each community a set of nodes."
    assert sorted(node for group in guess for node in group) == list(range(200)), (
        "Put each node from 0 to 199 into exactly one set."
    )
    nmi, ari = cl.nmi(list(planted), guess), cl.ari(list(planted), guess)
    assert nmi > 0.6, f"Your guess has an NMI of {nmi:.2f}. Try another number of communities."
    assert ari < 0.1, f"An ARI of {ari:.2f} shows that you looked. Guess blindly."
    return f"NMI is {nmi:.2f} for knowing nothing, while ARI is {ari:z.2f}. Always report both."


cl.check(test)

# %% id="fool-solution"
nodes = range(200)

# A list of sets that holds every node once
guess = [{node} for node in nodes]

# %% id="gap" tags=["exercise"]
import communitylab as cl


def best_Q(G):
    return cl.leiden(G, runs=5).modularity.max()


def gap(G):
    # How much higher Q is in G than in a rewired copy
    return ...


# %% id="gap-check" tags=["check", "form", "follows"]
import networkx as nx

import communitylab as cl


def test(gap):
    sparse = nx.gnm_random_graph(300, 450, seed=1)
    planted = nx.planted_partition_graph(4, 50, 0.4, 0.05, seed=1)
    Q = [cl.leiden(G, runs=5).modularity.max() for G in (sparse, planted)]
    noise, signal = gap(sparse), gap(planted)
    assert abs(noise) < 0.05, f"A random network should have a gap near 0, not {noise:.2f}."
    assert signal > -0.05, "Subtract the other way round: the real network comes first."
    assert signal > 0.2, f"Four clear communities should have a wide gap, not {signal:.2f}."
    return (
        f"A random network has Q = {Q[0]:.2f}, and one with four clear communities {Q[1]:.2f}. "
        f"Only the gaps, {noise:z.2f} and {signal:.2f}, tell which is which."
    )


cl.check(test)

# %% id="gap-solution"
import communitylab as cl


def best_Q(G):
    return cl.leiden(G, runs=5).modularity.max()


def gap(G):
    # How much higher Q is in G than in a rewired copy
    return best_Q(G) - best_Q(cl.null_model(G))
