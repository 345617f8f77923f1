from collections import Counter

import networkx as nx
import numpy as np
import pytest

import communitylab as cl


def test_the_totals_of_the_source_table():
    G = cl.datasets.celegans()
    assert (len(G), G.number_of_edges(), nx.is_connected(G)) == (279, 2287, True)
    assert (G.size("chemical"), G.size("electrical")) == (6394, 887)
    assert G.size("weight") == 6394 + 887
    assert sum(junctions > 0 for _, _, junctions in G.edges(data="electrical")) == 514


def test_known_neurons():
    G = cl.datasets.celegans()
    assert set(sorted(G, key=G.degree)[-2:]) == {"AVAL", "AVAR"}
    assert G.nodes["ASEL"] == {"cell_type": "Amphid", "role": "sensory"}
    assert G.nodes["VB1"] == {"cell_type": "Ventral cord motor neuron", "role": "motor"}
    roles = Counter(role for _, role in G.nodes(data="role"))
    assert roles == {"sensory": 83, "interneuron": 81, "motor": 115}


def test_the_proteins_are_a_connected_core_that_holds_every_complex():
    G, complexes = cl.datasets.proteins(), cl.datasets.complexes()
    assert (nx.is_connected(G), min(dict(G.degree).values())) == (True, 3)
    assert len(complexes) == len(set(map(frozenset, complexes.values()))) == 225
    assert all(len(members) >= 3 and members <= set(G) for members in complexes.values())
    assert G.has_edge("TP53", "MDM2")


@pytest.mark.parametrize("group", [False, True])
def test_the_brain_is_a_correlation_matrix_whose_rows_fit_their_regions(group):
    G = cl.datasets.brain(group=group)
    assert np.linalg.eigvalsh(nx.to_numpy_array(G) + np.eye(200)).min() > 0
    assert Counter(side for _, side in G.nodes(data="hemisphere")) == {"left": 100, "right": 100}
    system = dict(G.nodes(data="system"))
    closest = {u: max(G[u], key=lambda v: G[u][v]["weight"]) for u in G}
    # Chance would give a sixth.
    assert np.mean([system[u] == system[v] for u, v in closest.items()]) > 2 / 3
    back_to_front = sorted(G, key=lambda region: G.nodes[region]["y"])
    assert {system[region] for region in back_to_front[:8]} == {"Visual"}
