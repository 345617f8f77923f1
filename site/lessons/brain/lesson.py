# %% id="matrix"
import communitylab as cl

G = cl.datasets.brain()
system = dict(G.nodes(data="system"))
systems = cl.to_communities(system, list(system.values()))
names = [system[min(regions)] for regions in systems]

print(cl.describe(G))
cl.draw_matrix(G, cl.annotate(G, systems, names=names))

# %% id="negative" continues="matrix"
import networkx as nx

edges = list(G.edges(data="weight"))
opposed = [(u, v) for u, v, r in edges if r < -0.2]
print(f"Opposed pairs: {len(opposed)}")

rows = []
for name, network in [
    ("Signed", G),
    ("Dropped", cl.filter_network(G, quiet=True)),
    ("Absolute", nx.Graph((u, v, {"weight": abs(r)}) for u, v, r in edges)),
]:
    found = cl.consensus(network, quality="signed", resolution=0.8, runs=20)
    home = {region: i for i, regions in enumerate(found.communities) for region in regions}
    together = sum(home[u] == home[v] for u, v in opposed)
    rows.append({"negatives": name, "communities": found.n_communities, "put together": together})
cl.table(rows)

# %% id="scan" continues="matrix"
scan = cl.resolution_scan(G, [0.8, 1.4, 2], quality="signed", runs=20)
for scale in scan.scales:
    ari = cl.ari(scale.communities, system)
    print(f"γ = {scale.resolution:g}: {scale.n_communities} communities, ARI {ari:.2f}")

# Name the communities of each scale after the atlas, and open the middle one
coarse, middle, fine = (cl.enrich(G, scale, "system") for scale in scan.scales)
pos = {region: (data["x"], data["y"], data["z"]) for region, data in G.nodes(data=True)}
cl.explore(G, scan, coarse, fine, middle, pos=pos)

# %% id="hubs" continues="scan" tags=["read-only"]
# Strongest positive correlations to keep (%)
percent = 20  # @param {type:"slider", min:10, max:100, step:10}

strong = cl.filter_network(G, strongest=percent / 100, quiet=True)
roles = cl.roles(strong, scan.scales[1])
roles

# %% id="noise"
import networkx as nx
import numpy as np

import communitylab as cl

# Independent time points
samples = 10  # @param {type:"slider", min:5, max:100, step:5}

signals = np.random.default_rng(0).normal(size=(100, samples))
noise = nx.from_numpy_array(np.corrcoef(signals) - np.eye(100))
noise = cl.filter_network(noise, strongest=0.2, quiet=True)
runs = cl.leiden(noise, runs=20)
rewired = cl.leiden(cl.null_model(noise, kind="degree"), runs=20)

print(f"Noise: Q = {runs.modularity.mean():.2f}")
print(f"The same noise, rewired: Q = {rewired.modularity.mean():.2f}")
cl.explore(noise, runs)

# %% id="null" continues="noise"
brain = cl.filter_network(cl.datasets.brain(), strongest=0.2, quiet=True)

rows = []
for name, network in [("Noise", noise), ("Brain", brain)]:
    test = cl.resolution_scan(network, [1], runs=20, null="correlation")
    row = {"network": name, "Q": test.modularity[0], "null Q": test.null.modularity[0]}
    rows.append(row | {"p": f"{test.null.p[0]:.1g}"})
cl.table(rows, decimals=2)

# %% id="segregation" tags=["exercise"]
import numpy as np

import communitylab as cl

G = cl.datasets.brain()
system = dict(G.nodes(data="system"))
edges = list(G.edges(data="weight"))

# The mean correlation of two regions in the same system
within = ...
# And of two regions in different systems
between = ...

print(within, between)

# %% id="segregation-check" tags=["check", "form", "follows"]
import numpy as np

import communitylab as cl


def test(within, between, edges, system):
    weights = np.array([r for _, _, r in edges])
    same = np.array([system[u] == system[v] for u, v, _ in edges])
    assert within > between, "Regions of one system should be the more alike."
    assert within < 1, "Take the mean, not the sum."
    assert abs(within - weights[same].mean()) < 0.005, "The mean within systems is not right."
    assert abs(between - weights[~same].mean()) < 0.005, (
        "The mean between systems is not right. Negative correlations count too."
    )
    return f"The segregation, (within − between) / within, is {1 - between / within:.2f}."


cl.check(test)

# %% id="segregation-solution"
import numpy as np

import communitylab as cl

G = cl.datasets.brain()
system = dict(G.nodes(data="system"))
edges = list(G.edges(data="weight"))

# The mean correlation of two regions in the same system
within = np.mean([r for u, v, r in edges if system[u] == system[v]])
# And of two regions in different systems
between = np.mean([r for u, v, r in edges if system[u] != system[v]])

print(within, between)

# %% id="typical" tags=["exercise"]
import communitylab as cl

person = cl.filter_network(cl.datasets.brain(), strongest=0.2, quiet=True)
# The group's network, cut to as many edges as the person's
group = ...
# A comparison of their two consensus partitions, at γ = 1.4
comparison = ...

comparison

# %% id="typical-check" tags=["check", "form", "follows"]
import communitylab as cl


def test(person, group, comparison):
    have, need = group.number_of_edges(), person.number_of_edges()
    assert abs(have - need) < 50, f"The group has {have} edges, and the person {need}."
    assert set(group.edges) != set(person.edges), "That is the person again: give group=True."
    assert isinstance(comparison, cl.Comparison), "Give the two results to cl.compare."
    right = cl.compare(*(cl.consensus(H, resolution=1.4) for H in (person, group)))
    assert abs(comparison.ari - right.ari) < 0.02, "Divide both networks at γ = 1.4."
    return f"An ARI of {right.ari:.2f}: alike, and yet this brain is not the average one."


cl.check(test)

# %% id="typical-solution"
import communitylab as cl

person = cl.filter_network(cl.datasets.brain(), strongest=0.2, quiet=True)
# The group's network, cut to as many edges as the person's
positive = cl.filter_network(cl.datasets.brain(group=True), quiet=True)
share = person.number_of_edges() / positive.number_of_edges()
group = cl.filter_network(positive, strongest=share, quiet=True)
# A comparison of their two consensus partitions, at γ = 1.4
comparison = cl.compare(cl.consensus(person, resolution=1.4), cl.consensus(group, resolution=1.4))

comparison
