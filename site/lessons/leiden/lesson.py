# %% id="bridge"
import networkx as nx

import communitylab as cl

G = cl.datasets.proteins()
m = G.number_of_edges()


def loose_part(community):
    # A part that hangs on by one edge, where chance would give it more than one
    inside = nx.Graph((u, v) for u in sorted(community) for v in G[u] if v in community)
    bridges = [sorted(ends) for ends in nx.biconnected_components(inside) if len(ends) == 2]
    for u, v in bridges:
        inside.remove_edge(u, v)
        part = nx.node_connected_component(inside, u)
        inside.add_edge(u, v)
        if nx.volume(G, part) * nx.volume(G, community - part) / (2 * m) > 1:
            return min(part, community - part, key=len)
    return None


communities = cl.louvain(G, runs=1).communities
community = next(filter(loose_part, communities))
part = loose_part(community)
rest = community - part
(bridge,) = nx.edge_boundary(G, part, rest)
cut = [c for c in communities if c != community] + [part, rest]

print(f"One edge, {bridge[0]}–{bridge[1]}, joins {len(part)} proteins to {len(rest)} others.")
print(f"Chance would give {nx.volume(G, part) * nx.volume(G, rest) / (2 * m):.1f} edges.")
print(f"Q = {cl.modularity(G, communities):.5f}, and cut in two {cl.modularity(G, cut):.5f}")
cl.draw(G.subgraph(community), [rest, part], labels=bridge, hubs=6, title="One community")

# %% id="louvain"
import networkx as nx

import communitylab as cl

# Two triangles with one edge between them, and two larger groups
G = nx.Graph({1: [2, 3], 2: [3], 3: [4], 4: [5, 6], 5: [6]})
G.update(nx.Graph({7: [8, 10, 11], 8: [9, 14], 9: [10, 11], 10: [11]}))
G.update(nx.complete_graph(range(12, 17)))
G.add_edges_from((0, other) for other in [1, 2, 4, 5, 7, 8, 9, 10, 11])
pos = cl.layout(G, [{1, 2, 3}, {4, 5, 6}, {0, 7, 8, 9, 10, 11}, set(range(12, 17))])

runs = cl.louvain(G, runs=1000)
found = [cl.to_communities(runs.nodes, labels) for labels in runs.labels]
unlucky = [run for run in range(1000) if {1, 2, 3, 4, 5, 6} in found[run]]
print(f"{len(unlucky)} of 1,000 runs leave the triangles together.")
runs.replay(unlucky[0], pos=pos)

# %% id="refine" continues="louvain"
cl.leiden(G, runs=1000, iterations=1).replay(unlucky[0], pos=pos)

# %% id="count" continues="bridge"
from functools import cache

# Runs share many communities, so test each only once
is_loose = cache(loose_part)

rows = []
for name, runs in [
    ("Louvain", cl.louvain(G, runs=20)),
    ("Leiden", cl.leiden(G, runs=20)),
    ("Leiden, to the end", cl.leiden(G, runs=20, iterations=None)),
]:
    partitions = [cl.to_communities(runs.nodes, labels) for labels in runs.labels]
    flawed = sum(any(is_loose(frozenset(c)) for c in found) for found in partitions)
    rows.append({"method": name, "flawed runs": flawed, "mean Q": runs.modularity.mean()})
cl.table(rows, decimals=4)

# %% id="elsewhere"
import networkx as nx

import communitylab as cl

# Strangers, who know each other and nobody in the club
strangers = 30  # @param {type:"slider", min:0, max:40, step:5}

club = cl.datasets.karate()
G = nx.disjoint_union(club, nx.complete_graph(strangers))

for name, options in [("Modularity", {}), ("CPM", {"quality": "cpm", "resolution": 0.12})]:
    found = cl.leiden(G, **options).communities
    sizes = [len(community) for community in found if community <= set(club)]
    print(f"{name} divides the club into {sizes}")

# %% id="density"
import networkx as nx

import communitylab as cl

# Lowest density of a community, γ
gamma = 0.3  # @param {type:"slider", min:0.05, max:0.95, step:0.05}

G = nx.Graph(nx.les_miserables_graph().edges)
result = cl.consensus(G, quality="cpm", resolution=gamma)
lowest = min(nx.density(G.subgraph(c)) for c in result.communities if len(c) > 1)

print(f"Lowest density: {lowest:.2f}. Characters left alone: {len(result.unassigned)}")
cl.explore(G, result)

# %% id="potts" tags=["exercise"]
import communitylab as cl

G = cl.datasets.karate()


def cpm(community, gamma):
    # What this community adds to H
    return ...


print(cpm({0, 1, 2, 3}, 0.5))

# %% id="potts-check" tags=["check", "form", "follows"]
from math import isclose

import communitylab as cl


def test(cpm, G):
    assert cpm({0}, 0.5) == 0, "A node alone has no edge and no pair, so it adds 0."
    assert cpm({0, 1, 2, 3}, 0.5) != 0, "You count each pair twice: four nodes have six pairs."
    communities = cl.leiden(G).communities
    for gamma in (0.1, 0.7):
        found = sum(cpm(community, gamma) for community in communities)
        right = cl.modularity(G, communities, quality="cpm", resolution=gamma)
        assert isclose(found, right), f"At γ = {gamma}, H is {right:.1f}, and not {found:.1f}."
    return "Your formula uses nothing from outside the community."


cl.check(test)

# %% id="potts-solution"
import communitylab as cl

G = cl.datasets.karate()


def cpm(community, gamma):
    edges = G.subgraph(community).number_of_edges()
    n = len(community)
    return edges - gamma * n * (n - 1) / 2


print(cpm({0, 1, 2, 3}, 0.5))

# %% id="threshold" tags=["exercise"]
import networkx as nx

# Two cliques, of 5 and 8 nodes, with four edges between them
G = nx.disjoint_union(nx.complete_graph(5), nx.complete_graph(8))
G.add_edges_from([(0, 5), (1, 6), (2, 7), (3, 8)])

# CPM joins them below this γ, and keeps them apart above it
gamma = ...

print(gamma)

# %% id="threshold-check" tags=["check", "form", "follows"]
import communitylab as cl


def test(G, gamma):
    assert 0 < gamma < 1, "Without weights, γ is a density: between 0 and 1."
    below, above = (
        len(cl.leiden(G, quality="cpm", resolution=gamma * factor).communities)
        for factor in (0.98, 1.02)
    )
    assert above > 1, f"Just above {gamma:.3g} they are still joined. Go higher."
    assert below == 1, f"Just below {gamma:.3g} they are already apart. Go lower."
    return "And it would be the same inside a network of a million nodes."


cl.check(test)

# %% id="threshold-solution"
import networkx as nx

# Two cliques, of 5 and 8 nodes, with four edges between them
G = nx.disjoint_union(nx.complete_graph(5), nx.complete_graph(8))
G.add_edges_from([(0, 5), (1, 6), (2, 7), (3, 8)])

# CPM joins them below this γ, and keeps them apart above it
gamma = 4 / (5 * 8)

print(gamma)
