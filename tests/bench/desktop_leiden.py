"""Leiden beside igraph's, Louvain beside NetworKit's PLM, and what a second core gives."""

from statistics import mean

import igraph
import networkit
from networks import numbered_edges, timed
from race import race, two_cores

import communitylab as cl


def leiden_of_igraph(G):
    edges = numbered_edges(G)
    graph, weights = igraph.Graph(len(G), [edge[:2] for edge in edges]), [w for *_, w in edges]
    options = {"n_iterations": 2, "weights": weights if len(set(weights)) > 1 else None}

    def run(count):
        seconds, found = timed(
            lambda: [graph.community_leiden("modularity", **options) for _ in range(count)]
        )
        return seconds / count, mean(graph.modularity(each.membership, weights) for each in found)

    return run


def plm(G):
    edges = numbered_edges(G)
    graph = networkit.Graph(len(G), weighted=len({w for *_, w in edges}) > 1)
    for edge in edges:
        graph.addEdge(*edge)

    def run(count):
        seconds, found = timed(
            lambda: [
                networkit.community.PLM(graph, par="none randomized").run() for _ in range(count)
            ]
        )
        quality = networkit.community.Modularity().getQuality
        return seconds / count, mean(quality(each.getPartition(), graph) for each in found)

    return run


networkit.setNumberOfThreads(1)
race(cl.leiden, "igraph", leiden_of_igraph, each=2, overall=3)
race(cl.louvain, "PLM", plm, each=0, overall=2)
two_cores(cl.leiden)
