import bct
import networkx as nx
import numpy as np
import pytest
from graphs import merged, small_graphs
from hypothesis import given, settings
from hypothesis import strategies as st

import communitylab as cl

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning:bct")


@settings(derandomize=True, deadline=None, max_examples=60)
@given(small_graphs(), st.randoms())
def test_roles_are_bctpys(G, rng):
    labels = np.array([rng.randint(1, 3) for _ in G])
    W = nx.to_numpy_array(merged(G), sorted(G))
    np.fill_diagonal(W, 0)
    found = cl.roles(G, cl.to_communities(sorted(G), labels))
    assert list(found.participation.values()) == pytest.approx(bct.participation_coef(W, labels))
    # In tenths, so that sums are exact: bctpy takes rounding errors for a spread.
    z = bct.module_degree_zscore((10 * W).round(), labels)
    assert list(found.within_z.values()) == pytest.approx(z, abs=1e-9)
    assert found.negative_participation is None


def test_signed_weights_are_bctpys():
    W = np.corrcoef(np.random.default_rng(0).normal(size=(30, 12))) - np.eye(30)
    np.fill_diagonal(W, 0)
    labels = np.arange(30) % 4 + 1
    found = cl.roles(nx.from_numpy_array(W), cl.to_communities(range(30), labels))
    positive, negative = bct.participation_coef_sign(W, labels)
    assert list(found.participation.values()) == pytest.approx(positive)
    assert list(found.negative_participation.values()) == pytest.approx(negative)
    z = bct.module_degree_zscore(W.clip(0), labels)
    assert list(found.within_z.values()) == pytest.approx(z)


def test_hubs_and_their_roles():
    G = nx.union(nx.star_graph(range(12)), nx.star_graph(range(12, 24)))
    G.add_edges_from((12, leaf) for leaf in range(1, 9))
    found = cl.roles(G, [range(12), range(12, 24)])
    assert set(found.hubs) == {0, 12}
    roles = ["provincial_hub", "peripheral", "ultra_peripheral", "connector_hub"]
    assert [found.role[node] for node in (0, 1, 11, 12)] == roles


@pytest.mark.parametrize("factor", [1e-300, 1e300])
def test_the_scale_of_the_weights_does_not_matter(factor):
    G = nx.karate_club_graph()
    H = nx.Graph((u, v, {"weight": w * factor}) for u, v, w in G.edges(data="weight"))
    sides = [range(17), range(17, 34)]
    assert cl.roles(H, sides).within_z == pytest.approx(cl.roles(G, sides).within_z)
    assert cl.roles(H, sides).participation == pytest.approx(cl.roles(G, sides).participation)


def test_weights_are_those_of_the_result():
    G = nx.karate_club_graph()
    result = cl.leiden(G, runs=1, weight=None)
    unweighted = cl.roles(G, result.communities, weight=None).within_z
    assert cl.roles(G, result).within_z == unweighted != cl.roles(G, result.communities).within_z
    with pytest.raises(ValueError, match="wieght"):
        cl.roles(G, result, weight="wieght")
