from itertools import combinations

import networkx as nx
import numpy as np
import pytest
from graphs import correlations, planted
from scipy import stats

import communitylab as cl


def correlation_graph(groups):
    """A complete graph of 40 nodes, whose weights are a little higher inside the groups."""
    rng = np.random.default_rng(0)
    same = np.equal.outer(*[np.arange(40) % groups] * 2)
    return nx.from_numpy_array(np.triu(rng.uniform(0.3, 0.6, (40, 40)) + 0.15 * same, 1))


def test_the_scan_holds_the_runs_of_leiden_in_the_order_given():
    G = cl.datasets.karate()
    scan = cl.resolution_scan(G, [2, 0.1, 30, 1], runs=9, seed=4)
    runs = cl.leiden(G, resolution=2, runs=9, seed=4)
    assert scan.resolutions.tolist() == [2, 0.1, 30, 1]
    assert np.array_equal(scan.ensembles[0].labels, runs.labels)
    assert scan.n_communities[:3].tolist() == [np.median(runs.n_communities), 1, 34]
    assert scan.largest_share[1:3].tolist() == [1, 1 / 34]
    assert scan.trivial.tolist() == [False, True, True, False]


def test_the_suggestion_finds_what_the_resolution_limit_hides():
    G = nx.ring_of_cliques(30, 5)
    scan = cl.resolution_scan(G, runs=10)
    assert scan.plateau[0] <= scan.suggested <= scan.plateau[1]
    assert len(cl.consensus(G, resolution=scan.suggested).communities) == 30


def test_the_range_narrows_for_a_complete_weighted_graph():
    scan = cl.resolution_scan(correlation_graph(4), runs=10, null=True)
    assert 0.7 < scan.resolutions[0] < 1 < scan.resolutions[-1] < 1.6
    assert 1 in scan.resolutions
    assert scan.trivial[0] and scan.trivial[-1] and scan.trivial.mean() < 0.4
    assert scan.n_communities[scan.resolutions == scan.suggested] == 4


def test_small_components_neither_hide_a_trivial_partition_nor_make_a_plateau():
    G = nx.disjoint_union_all([nx.gnm_random_graph(60, 300, seed=1), *[nx.path_graph(2)] * 100])
    scan = cl.resolution_scan(G, [0.1, 0.2, 1.3, 1.5, 2], runs=10)
    assert scan.trivial.tolist() == [True, True, False, False, False]
    assert scan.suggested is None
    assert "Small components, which are in the counts too: 100." in str(scan)


@pytest.mark.parametrize(
    "G",
    [
        *(nx.gnm_random_graph(34, 78, seed=seed) for seed in range(3)),
        nx.gnm_random_graph(200, 250, seed=1),
        nx.barabasi_albert_graph(150, 2, seed=1),
        nx.grid_2d_graph(12, 12),
        nx.complete_graph(12),
        correlation_graph(1),
    ],
    ids=str,
)
def test_nothing_is_suggested_without_a_preferred_scale(G):
    scan = cl.resolution_scan(G, runs=20)
    assert scan.suggested is None
    assert "No preferred scale" in str(scan)


def test_a_plateau_that_random_networks_match_is_not_suggested():
    scan = cl.resolution_scan(nx.random_labeled_tree(30, seed=1), [1, 1.01], runs=20)
    assert scan.stability.min() > 0.65
    assert scan.suggested is None
    assert "not clearly above that of random networks" in str(scan)
    assert "At no γ does the network score clearly above" in str(scan)


def test_the_verdict_agrees_with_the_table_and_names_its_limits():
    scan = cl.resolution_scan(nx.grid_2d_graph(12, 12), [0.5, 1, 2], runs=10, null=True)
    assert scan.suggested is None and (scan.null.p < 0.001).all()
    assert np.array_equal(scan.null.is_beaten_by(scan.modularity), scan.null.p < 0.05)
    assert "above them (p < 0.05) at 3 of 3" in str(scan) and "not clearly" not in str(scan)
    assert "trees, spatial networks and nearest-neighbour graphs" in str(scan)


def test_p_is_that_of_a_t_test_allowing_for_the_resolutions():
    scan = cl.resolution_scan(cl.datasets.karate(), [1.6, 2.1, 2.7, 4], runs=5, null=True)
    null = scan.null
    t = (scan.scores - null.modularity) / null.deviation / np.sqrt(1 + 1 / null.networks)
    assert null.p == pytest.approx(np.minimum(4 * stats.t.sf(t, null.networks - 1), 1))


def test_nested_blocks_give_both_levels_and_how_they_nest():
    same = [np.equal.outer(*[np.arange(240) // size] * 2) for size in (20, 80)]
    chances = np.select(same, [0.7, 0.12], 0.005)
    G = nx.from_numpy_array(np.triu(np.random.default_rng(0).random(chances.shape) < chances, 1))
    scan = cl.resolution_scan(G, runs=10, weight=None)
    counts = [scale.n_communities for scale in scan.scales]
    assert counts == sorted(set(counts)) and len(counts) <= 5
    coarse, fine = counts.index(3), counts.index(12)
    assert cl.ari(scan.scales[coarse].labels, np.arange(240) // 80) == 1
    assert cl.ari(scan.scales[fine].labels, np.arange(240) // 20) == 1
    ancestors = scan.scales[fine].labels
    for parents in reversed(scan.parents[coarse:fine]):
        ancestors = parents[ancestors]
    assert np.array_equal(ancestors, scan.scales[coarse].labels)
    assert scan.suggested == scan.scales[fine].resolution
    assert scan.plot().axes[-1].get_title() == "How the scales nest"


def test_a_network_without_a_plateau_still_gets_scales_that_differ():
    scan = cl.resolution_scan(cl.datasets.celegans(), runs=20)
    assert scan.suggested is None and len(scan.scales) >= 3
    assert all(cl.ari(a.labels, b.labels) < 0.9 for a, b in combinations(scan.scales, 2))


def test_the_suggestion_stays_from_seed_to_seed():
    G = nx.les_miserables_graph()
    assert len({cl.resolution_scan(G, seed=seed, weight=None).suggested for seed in range(3)}) == 1


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("quality", ["modularity", "signed"])
def test_three_blocks_of_correlated_variables_come_out_as_three(quality, seed):
    G = nx.from_numpy_array(correlations(seed, 30, blocks=3, nodes=120))
    G = cl.filter_network(G, quiet=True) if quality == "modularity" else G
    scan = cl.resolution_scan(G, runs=10, quality=quality)
    [suggested] = [scale for scale in scan.scales if scale.resolution == scan.suggested]
    assert (suggested.n_communities, scan.null.kind) == (3, "correlation")
    assert cl.ari(suggested.labels, np.arange(120) % 3) > 0.85


@pytest.mark.parametrize("seed", range(5))
def test_correlations_of_noise_beat_rewiring_but_not_their_own_null(seed):
    G = cl.filter_network(nx.from_numpy_array(correlations(seed, 8)), threshold=0.3, quiet=True)
    scan = cl.resolution_scan(G, runs=10, null=True)
    assert (scan.null.kind, scan.suggested) == ("correlation", None)
    overruled = cl.resolution_scan(G, [1], runs=10, null="degree").null
    assert overruled.kind == "degree" and overruled.p[0] < 0.001


def test_the_range_of_cpm_follows_the_weights():
    G = nx.ring_of_cliques(12, 5)
    nx.set_edge_attributes(G, 700, "weight")
    scan = cl.resolution_scan(G, runs=5, quality="cpm")
    assert 1 < scan.resolutions[0] < 28 < scan.suggested < scan.resolutions[-1] <= 700
    assert scan.n_communities[scan.resolutions == scan.suggested] == 12


def test_the_null_model_has_modularity_but_no_stability():
    G, _ = planted(6, 30, 0.2, 0.005)
    scan = cl.resolution_scan(G, [1, 1.5], runs=10, null=True)
    assert 0.3 < scan.null.modularity[0] < scan.modularity[0] - 0.2
    assert scan.null.stability[0] < 0.3 < 0.9 < scan.stability[0]
    assert scan.suggested == cl.resolution_scan(G, [1, 1.5], runs=10).suggested is not None


@pytest.mark.parametrize("resolutions", [[], 1, "0.5, 1", [1, -1]], ids=repr)
def test_bad_resolutions_are_refused(resolutions):
    with pytest.raises(ValueError, match="resolution"):
        cl.resolution_scan(cl.datasets.karate(), resolutions)


def test_one_run_has_no_stability():
    with pytest.raises(ValueError, match="runs"):
        cl.resolution_scan(cl.datasets.karate(), runs=1)
