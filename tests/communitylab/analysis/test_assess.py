import networkx as nx
import numpy as np
import pytest
from graphs import merged, planted, shuffled, small_graphs
from hypothesis import given, settings
from hypothesis import strategies as st

import communitylab as cl


@settings(derandomize=True, deadline=None, max_examples=40)
@given(small_graphs(), st.randoms())
def test_the_figures_are_networkxs(G, rng):
    communities = cl.to_communities(list(G), [rng.randrange(3) for _ in G])
    found, H = cl.assess(G, communities, trials=1, runs=1), merged(G)
    for label, members in enumerate(communities):
        cut = nx.cut_size(H, members, weight="weight")
        conductance = nx.conductance(H, members, weight="weight") if cut else 0
        inside = nx.Graph(H.subgraph(members))
        inside.remove_edges_from(list(nx.selfloop_edges(inside)))
        pairs = max(len(members) * (len(members) - 1) / 2, 1)
        assert found.conductance[label] == pytest.approx(conductance)
        assert found.density[label] == pytest.approx(nx.density(inside))
        assert found.mean_weight[label] == pytest.approx(inside.size("weight") / pairs)
        assert found.size[label] == len(members)


@pytest.fixture(scope="module")
def half_noise():
    """Three real groups beside a random graph, which has communities only by chance."""
    G, groups = planted(3, 20, 0.6, 0.01)
    G = nx.disjoint_union(G, nx.gnm_random_graph(150, 450, seed=1))
    G.add_edge(0, 60)
    return G, groups


def test_real_groups_survive_and_chance_ones_do_not(half_noise):
    G, groups = half_noise
    result = cl.leiden(G, resolution=1.5)
    survival = cl.assess(G, result).survival
    is_real = np.array([community in groups for community in result.communities])
    assert is_real.sum() == 3
    assert survival[is_real].min() > 0.95 and survival[~is_real].mean() < 0.6


def test_survival_is_what_removing_edges_by_hand_gives(half_noise):
    G, _ = half_noise
    result = cl.consensus(G, runs=10)
    communities, trials = result.communities, []
    for seed in range(30):
        edges, H = list(G.edges), G.copy()
        rng = np.random.default_rng(seed)
        H.remove_edges_from(edges[i] for i in rng.permutation(len(edges))[: len(edges) // 5])
        again = cl.consensus(H, runs=10, seed=seed).communities
        trials.append([max(len(c & d) / len(c | d) for d in again) for c in communities[:8]])
    survival = cl.assess(G, result, remove=0.2, trials=60).survival[:8]
    assert survival == pytest.approx(np.mean(trials, axis=0), abs=0.09)


@pytest.mark.parametrize(
    "divide",
    [
        lambda G: cl.consensus(G, resolution=6, weight="w"),
        lambda G: cl.louvain(G, resolution=6, weight="w"),
        lambda G: cl.leiden(G, quality="cpm", resolution=0.8, weight="w"),
    ],
    ids=["consensus", "best", "cpm"],
)
def test_trials_repeat_the_results_own_method(divide):
    G = nx.ring_of_cliques(40, 5)  # at γ = 1 modularity joins them in pairs
    nx.set_edge_attributes(G, 1, "w")
    result = divide(G)
    assert len(result.communities) == 40
    assert cl.assess(G, result, remove=0, trials=2).survival.min() == 1
    given_sets = cl.assess(G, result.communities, remove=0, trials=2)
    assert given_sets.survival.min() < 1 and "Leiden at γ = 1" in str(given_sets)
    assert cl.assess(G, result.communities, remove=0, trials=2, resolution=6).survival.min() == 1


def test_cpm_allows_for_the_lower_density():
    G = nx.ring_of_cliques(3, 30)
    result = cl.leiden(G, quality="cpm", resolution=0.6)
    assert cl.assess(G, result, remove=0.5, trials=3).survival.min() > 0.9


def test_a_bisection_is_cut_again_and_signed_weights_stay_signed():
    G = nx.barbell_graph(8, 0)
    assert cl.assess(G, cl.kernighan_lin(G), trials=2).survival.tolist() == [1, 1]
    side = np.repeat([1, -1], 8)
    G = nx.from_numpy_array(np.outer(side, side) - np.eye(16))
    for result in cl.consensus(G, quality="signed"), [range(8), range(8, 16)]:
        found = cl.assess(G, result, trials=2)
        assert (found.survival.tolist(), found.conductance.tolist()) == ([1, 1], [0, 0])


def test_the_seed_alone_decides(half_noise):
    G, _ = half_noise
    result = cl.consensus(G, runs=5)
    first = cl.assess(G, result, trials=3).trials
    assert (cl.assess(shuffled(G, 1), result, trials=3, workers=1).trials == first).all()
    assert (cl.assess(G, result, trials=3, seed=1).trials != first).any()


def test_refusals():
    G = cl.datasets.karate()
    result = cl.consensus(G)
    with pytest.raises(ValueError, match=r"such as 0\.1, not 10"):
        cl.assess(G, result, remove=10)
    with pytest.raises(ValueError, match="another network"):
        cl.assess(nx.karate_club_graph(), result)
