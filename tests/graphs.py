"""Graphs and an independent modularity for the library's tests."""

import random

import networkx as nx
import numpy as np
from hypothesis import strategies as st


@st.composite
def small_graphs(draw, kinds=(nx.Graph, nx.MultiGraph, nx.DiGraph, nx.MultiDiGraph)):
    """Up to 12 nodes, with loops, repeated edges, lone nodes and zero weights."""
    n = draw(st.integers(1, 12))
    node, weight = st.integers(0, n - 1), st.sampled_from([0, 0.1, 0.7, 1, 1, 1, 2, 9])
    G = nx.empty_graph(n, create_using=draw(st.sampled_from(kinds)))
    G.add_weighted_edges_from(draw(st.lists(st.tuples(node, node, weight), max_size=40)))
    return G


@st.composite
def signed_graphs(draw):
    """Up to 9 nodes, with loops, and weights that can cancel each other."""
    n = draw(st.integers(1, 9))
    node, weight = st.integers(0, n - 1), st.sampled_from([-2, -1, -1, 0.5, 1, 1, 2])
    G = nx.empty_graph(n)
    G.add_weighted_edges_from(draw(st.lists(st.tuples(node, node, weight), max_size=30)))
    return G


def correlations(seed, samples, *, blocks=0, nodes=60, shared=0):
    """Correlations of noise, or of variables that follow one of several signals at r = 0.4."""
    rng = np.random.default_rng(seed)
    data = rng.normal(size=(nodes, samples))
    if blocks:
        data += 0.82 * rng.normal(size=(blocks, samples))[np.arange(nodes) % blocks]
    return np.corrcoef(data + shared * rng.normal(size=samples)) - np.eye(nodes)


def merged(G, weight="weight"):
    """The simple graph of `G`'s positive weights, with repeated and opposite edges added up."""
    H = nx.empty_graph(G)
    for u, v, attributes in G.edges(data=True):
        if value := attributes.get(weight, 1):
            H.add_edge(u, v, weight=value + H.get_edge_data(u, v, {"weight": 0})["weight"])
    return H


def networkx_modularity(G, communities, resolution=1, weight="weight"):
    H = merged(G, weight)
    return nx.community.modularity(H, communities, resolution=resolution) if H.edges else 0


def shuffled(G, seed):
    """The same graph, entered in another order."""
    rng = random.Random(seed)
    edges = rng.sample(list(G.edges(data=True)), len(G.edges))
    H = nx.empty_graph(rng.sample(list(G), len(G)), create_using=type(G))
    for u, v, attributes in edges:
        H.add_edge(*((u, v) if G.is_directed() else rng.sample([u, v], 2)), **attributes)
    return H


def planted(count, size, inside, between, seed=0):
    """A graph with planted communities, and those communities."""
    G = nx.planted_partition_graph(count, size, inside, between, seed=seed)
    return G, G.graph["partition"]
