from itertools import combinations

import networkx as nx
import numpy as np
import pytest
from graphs import planted
from hypothesis import given, settings
from hypothesis import strategies as st

import communitylab as cl
from communitylab.detection.co_assignment import co_assignment_matrix
from communitylab.kernels import votes


def consensus_of(G, partitions, **options):
    def given_runs(graph, *, weight, resolution, seed):
        return partitions[seed]

    return cl.consensus(G, runs=len(partitions), method=given_runs, **options)


def vote(*partitions, **options):
    """The consensus of given runs on a complete graph, each written like "abc de"."""
    G = nx.complete_graph(partitions[0].replace(" ", ""))
    return consensus_of(G, [partition.split() for partition in partitions], **options)


def words(result):
    return " ".join("".join(sorted(community)) for community in result.communities)


def dense_matrix(labels):
    return (labels[:, :, None] == labels[:, None, :]).mean(axis=0)


@pytest.mark.parametrize(("runs", "count"), [(1, 1), (7, 3), (64, 40), (65, 2), (300, 400)])
def test_co_assignment_counts_the_runs_together(runs, count):
    labels = np.random.default_rng(0).integers(count, size=(runs, 400))
    np.testing.assert_allclose(co_assignment_matrix(labels), dense_matrix(labels))


def assert_keeps_the_runs_word(G, result):
    D, tau, index = dense_matrix(result.ensemble.labels), result.tau, result.network.index

    def holds(nodes):
        block = D[np.ix_(*[[index[node] for node in nodes]] * 2)]
        return (block.sum(axis=1) - 1 >= tau * (len(nodes) - 1) - 1e-6).all()

    assert nx.community.is_partition(G, result.communities)
    assert {*result.unassigned} == {n for c in result.communities if len(c) == 1 for n in c}
    for community in result.communities:
        assert nx.is_connected(G.subgraph(community))
        assert holds(community)
    for a, b in combinations(result.communities, 2):
        if D[np.ix_([index[n] for n in a], [index[n] for n in b])].mean() > tau:
            assert not (nx.cut_size(G, a, b) and holds(a | b))


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.integers(0, 999), st.integers(1, 9), st.sampled_from([0, 0.2, 0.5, 0.6, 0.9, 1]))
def test_the_guarantees_hold_for_any_runs(seed, runs, tau):
    rng = np.random.default_rng(seed)
    G = nx.gnm_random_graph(24, int(rng.integers(10, 120)), seed=seed)
    noisy = rng.random((runs, 24)) < rng.random()
    labels = np.where(noisy, rng.integers(4, size=noisy.shape), rng.integers(3, size=24))
    partitions = [cl.to_communities(list(G), row) for row in labels]
    assert_keeps_the_runs_word(G, consensus_of(G, partitions, tau=tau, max_rounds=1 + seed % 3))


@pytest.mark.parametrize("tau", [0.3, 0.5, 0.8])
@pytest.mark.parametrize(
    "G", [nx.barabasi_albert_graph(250, 2, seed=1), nx.grid_2d_graph(15, 15)], ids=["hubs", "mesh"]
)
def test_the_guarantees_hold_for_real_runs(G, tau):
    assert_keeps_the_runs_word(G, cl.consensus(G, runs=20, tau=tau))


def test_a_small_group_that_wanders_as_one_stays_by_itself():
    large = [set(range(start, start + 100)) for start in (0, 100, 200)]
    small = set(range(300, 311))
    runs = [[c | small if c is host else c for c in large] for host in large]
    result = consensus_of(nx.complete_graph(311), runs)
    assert result.communities == [*large, small]
    assert result.uncertain == []


def test_agreement_is_the_mean_co_assignment_with_the_final_community():
    result = cl.consensus(cl.datasets.karate(), resolution=2.5)
    for community in result.communities:
        if len(nodes := sorted(community)) > 1:
            expected = result.ensemble.co_assignment(nodes).mean(axis=1)
            assert [result.agreement[node] for node in nodes] == pytest.approx(expected)
    low = [result.agreement[node] for node in result.uncertain]
    assert low == sorted(value for value in result.agreement.values() if value < 0.8) != []


@pytest.mark.parametrize("resolution", [0.01, 1, 50])
def test_identical_partitions_come_back_unchanged(resolution):
    result = vote(*["abcdef gh i"] * 3, resolution=resolution)
    assert (words(result), result.rounds, result.converged) == ("abcdef gh i", 0, True)
    assert set(result.agreement.values()) == {1}


def test_the_consensus_does_not_shatter_at_a_high_resolution():
    result = cl.consensus(cl.datasets.karate(), resolution=5)
    assert np.mean([cl.ari(result.labels, run) for run in result.ensemble.labels]) > 0.8


@pytest.mark.parametrize(
    ("G", "resolution"),
    [(nx.grid_2d_graph(25, 25), 10), (nx.ring_of_cliques(200, 4), 1), (nx.path_graph(600), 3)],
    ids=["mesh", "ring of cliques", "path"],
)
def test_communities_are_not_joined_end_to_end(G, resolution):
    result = cl.consensus(G, resolution=resolution, runs=20)
    assert len(result.communities) > 0.7 * result.ensemble.n_communities.mean()
    assert len(result.communities[0]) <= max(np.bincount(run)[0] for run in result.ensemble.labels)


def test_a_minority_does_not_split_what_the_majority_keeps_together():
    assert words(vote("abcdef", "abcdef", "abcdef", "abc def")) == "abcdef"


def test_a_node_without_a_majority_is_unassigned():
    result = vote("abx cd ef", "abx cd ef", "ab cdx ef", "ab cd efx", "ab cd ef x")
    assert (words(result), result.unassigned, result.n_communities) == ("ab cd ef x", ["x"], 3)
    assert result.agreement["x"] == pytest.approx(0.2)
    assert "3 communities" in str(result) and "in no community (1): x" in str(result)


def test_camps_with_only_negative_edges_between_them_stay_whole():
    G = nx.complete_bipartite_graph(4, 5)
    nx.set_edge_attributes(G, -1, "weight")
    camps = [set(range(4, 9)), set(range(4))]
    assert consensus_of(G, [camps] * 3, quality="signed").communities == camps


def test_a_pair_at_exactly_tau_is_kept():
    assert words(vote(*["abcd ef"] * 7, *["ab cd ef"] * 18, tau=0.28)) == "abcd ef"
    assert words(vote(*["abcd ef"] * 7, *["ab cd ef"] * 18, tau=0.29)) == "ab cd ef"


def test_the_result_says_when_it_did_not_converge():
    G = nx.gnm_random_graph(1000, 2500, seed=1)
    result = cl.consensus(G, runs=10, max_rounds=1, tau=0.15)
    assert (result.converged, result.rounds) == (False, 1)
    assert "Did not converge in 1 round" in str(result)
    assert cl.consensus(G, runs=10, tau=0.15).converged


def test_consensus_beats_single_runs_on_blurred_communities():
    G, truth = planted(8, 50, 0.2, 0.05)
    result = cl.consensus(G, runs=20)
    single = np.mean([cl.ari(truth, run) for run in result.ensemble.labels])
    assert cl.ari(truth, result.communities) > single + 0.05


def test_small_components_count_as_communities():
    G = cl.datasets.karate()
    G.add_edge("p", "q")
    G.add_node("r")
    result = cl.consensus(G)
    assert (result.small_components, result.unassigned) == ([{"p", "q"}, {"r"}], ["r"])
    assert ": 5 communities" in str(result)
    assert "Of these, in small components: 1 (2 nodes)" in str(result)
    assert "number of communities was 5" in cl.methods_paragraph(G, result)


def test_a_trivial_result_says_so():
    G = cl.datasets.karate()
    assert "trivial: most nodes are alone" in str(consensus_of(G, [[{n} for n in G]] * 2))
    assert "trivial: nearly all nodes" in str(cl.consensus(G, resolution=0.1))
    assert "trivial" in str(cl.leiden(G, resolution=50))
    assert "trivial" not in str(cl.consensus(G))


def test_modularity_at_another_resolution_stands_beside_the_ordinary_one():
    G = cl.datasets.karate()
    result = cl.consensus(G, resolution=0.5)
    ordinary = nx.community.modularity(G, result.communities)
    said = f"Q = {result.modularity:.3f} at γ = 0.5, ordinary Q = {ordinary:.3f}"
    assert said in str(result) and said in cl.methods_paragraph(G, result)


def test_the_summary_warns_when_the_runs_agree_on_little():
    assert "little support" in str(cl.consensus(nx.gnm_random_graph(200, 1000, seed=1), runs=20))
    assert "little support" not in str(cl.consensus(cl.datasets.karate()))


def test_the_heat_map_names_nodes_where_they_fit():
    def names(G):
        return [
            label.get_text() for label in cl.consensus(G, runs=5).plot().axes[0].get_yticklabels()
        ]

    assert sorted(names(nx.Graph([("$a$", "b"), ("b", "c")]))) == [r"\$a\$", "b", "c"]
    assert names(nx.ring_of_cliques(200, 5)) == []


@pytest.mark.parametrize("options", [{"tau": 50}, {"tau": None}, {"max_rounds": 0}], ids=str)
def test_a_bad_option_is_named(options):
    with pytest.raises(ValueError, match=next(iter(options))):
        cl.consensus(cl.datasets.karate(), **options)


def test_a_node_that_fits_badly_is_shed_in_the_first_sweep():
    """One that stayed would be taken by each later community, at a quadratic cost."""
    n, runs = 200, 6
    network = cl.leiden(nx.barabasi_albert_graph(n, 10, seed=0), runs=1).network
    cells = (np.random.default_rng(0).integers(2, size=(n, runs)) + 2 * np.arange(runs)).ravel()
    problem = network.starts, network.neighbours, np.ones(n), cells, runs, np.zeros(2 * runs), 3.9
    scores = np.zeros(n)
    assert votes.settle(*problem, np.arange(n), scores, True) > 0
    assert scores.min() >= 0
