"""Louvain in the page beside graphology's, and what a second core gives."""

import json

from js import graphologyLouvain
from networks import numbered_edges
from race import race, two_cores

import communitylab as cl


def graphology(G):
    edges = numbered_edges(G)

    def run(count):
        request = json.dumps({"nodes": len(G), "edges": edges, "runs": count})
        answer = json.loads(graphologyLouvain(request))
        return answer["seconds"], answer["modularity"]

    return run


race(cl.louvain, "graphology", graphology, each=3, overall=5)
two_cores(cl.leiden)
