import tracemalloc

import networkx as nx
import numpy as np
import pytest
from graphs import planted
from hypothesis import given, settings
from hypothesis import strategies as st

import communitylab as cl
from communitylab.core.network import Network
from communitylab.detection import consensus_graph as rounds
from communitylab.detection.co_assignment import co_assignment_matrix, count_together


def vote(*partitions, **options):
    """The consensus of given first runs, each written like "abc de"."""
    G = nx.complete_graph(partitions[0].replace(" ", ""))

    def method(graph, *, weight, resolution, seed):
        if graph is G:
            return [set(word) for word in partitions[seed].split()]
        return cl.louvain(graph, resolution=resolution, runs=1, seed=seed).communities

    return cl.consensus(G, runs=len(partitions), method=method, **options)


def words(result):
    return " ".join("".join(sorted(community)) for community in result.communities)


def dense_matrix(labels):
    return (labels[:, :, None] == labels[:, None, :]).mean(axis=0)


@pytest.mark.parametrize(("runs", "count"), [(1, 1), (7, 3), (64, 40), (65, 2), (300, 400)])
def test_co_assignment_counts_the_runs_together(runs, count):
    labels = np.random.default_rng(0).integers(count, size=(runs, 400))
    np.testing.assert_allclose(co_assignment_matrix(labels), dense_matrix(labels))


def test_nodes_that_never_meet_are_not_compared():
    rng = np.random.default_rng(0)
    component = rng.permutation(np.repeat(np.arange(701), [500, *[3] * 500, *[1] * 200]))
    labels = 2 * component + rng.integers(2, size=(5, len(component)))
    np.testing.assert_allclose(co_assignment_matrix(labels), dense_matrix(labels))
    assert sum(counts.size for *_, counts in count_together(labels)) < len(component) ** 2 / 4


def test_lone_nodes_leave_the_rest_of_the_consensus_graph_as_it_is():
    rng = np.random.default_rng(0)
    labels = rng.integers(2, size=(20, 200))
    padded = np.hstack([labels, np.tile(np.arange(2, 20_002), (20, 1))])
    alone, among = (
        rounds.consensus_graph(x, np.ones(x.shape[1]), 0.5, rng)[0] for x in (labels, padded)
    )
    assert np.array_equal(alone.edges, among.edges)


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.integers(0, 10**6), st.integers(2, 8), st.sampled_from([0, 0.3, 0.5, 0.75, 1]))
def test_the_collapsed_graph_has_the_weights_of_the_full_matrix(seed, runs, tau):
    rng = np.random.default_rng(seed)
    labels = rng.integers(4, size=(runs, 10))[:, rng.integers(10, size=16)]
    network, new_nodes = rounds.consensus_graph(labels, np.ones(16), tau, rng)
    matrix = np.triu(dense_matrix(labels), 1)
    tails, heads = np.nonzero(matrix >= tau)
    expected = Network.from_edges(
        network.nodes, new_nodes[tails], new_nodes[heads], matrix[tails, heads]
    )
    np.testing.assert_allclose(
        nx.to_numpy_array(network.to_graph()), nx.to_numpy_array(expected.to_graph())
    )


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


def test_later_rounds_do_not_shatter_at_a_high_resolution():
    result = cl.consensus(cl.datasets.karate(), resolution=5)
    assert np.mean([cl.ari(result.labels, run) for run in result.ensemble.labels]) > 0.8
    assert result.last_resolution == 1


@pytest.mark.parametrize(
    ("G", "resolution"),
    [(nx.grid_2d_graph(25, 25), 10), (nx.ring_of_cliques(200, 4), 1), (nx.path_graph(600), 3)],
    ids=["mesh", "ring of cliques", "path"],
)
def test_later_rounds_do_not_join_communities_end_to_end(G, resolution):
    result = cl.consensus(G, resolution=resolution, runs=20)
    assert len(result.communities) > 0.7 * result.ensemble.n_communities.mean()
    assert result.modularity > result.ensemble.modularity.mean() - 0.03
    assert f"used γ up to {result.last_resolution:g}" in str(result)


def test_a_minority_does_not_split_what_the_majority_keeps_together():
    assert words(vote("abcdef", "abcdef", "abcdef", "abc def")) == "abcdef"


def test_a_node_without_a_partner_joins_its_most_frequent_one():
    result = vote("abx cd ef", "abx cd ef", "ab cdx ef", "ab cd efx", "ab cd ef x")
    assert words(result) == "abx cd ef"
    assert result.agreement["x"] == pytest.approx((0.4 + 0.4 + 1) / 3)


def test_a_node_that_was_more_often_alone_stays_alone():
    result = vote("abx cd ef", "ab cdx ef", "ab cd efx", "ab cd ef x", "ab cd ef x")
    assert words(result) == "ab cd ef x"
    assert result.agreement["x"] == pytest.approx(0.4)


def test_a_pair_at_exactly_tau_is_kept():
    assert words(vote(*["abcd ef"] * 7, *["ab cd ef"] * 18, tau=0.28)) == "abcd ef"
    assert words(vote(*["abcd ef"] * 7, *["ab cd ef"] * 18, tau=0.29)) == "ab cd ef"


def test_the_result_says_when_it_did_not_converge():
    G = nx.cycle_graph(60)
    result = cl.consensus(G, max_rounds=1)
    assert (result.converged, result.rounds) == (False, 1)
    assert "Did not converge in 1 round" in str(result)
    assert nx.community.is_partition(G, result.communities)
    assert cl.consensus(G).converged


def test_consensus_beats_single_runs_on_blurred_communities(monkeypatch):
    G, truth = planted(8, 50, 0.2, 0.05)
    exact = cl.consensus(G, runs=20)
    single = np.mean([cl.ari(truth, run) for run in exact.ensemble.labels])
    assert cl.ari(truth, exact.communities) > single + 0.1

    monkeypatch.setattr(rounds, "_MOST_PAIRS", 0)
    assert cl.ari(cl.consensus(G, runs=20).communities, exact.communities) > 0.95


def test_sampled_partners_keep_the_graph_small_and_its_weight():
    rng = np.random.default_rng(0)
    n = 4000
    labels = np.where(rng.random((20, n)) < 0.8, np.arange(n) % 2, rng.integers(2, 9, size=(20, n)))
    tracemalloc.start()
    network, _ = rounds.consensus_graph(labels, np.ones(n), 0.5, rng)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    matrix = co_assignment_matrix(labels)
    assert peak < matrix.nbytes
    assert network.n_edges < 550_000 < np.count_nonzero(matrix >= 0.5) / 6
    assert network.strengths.sum() == pytest.approx(matrix[matrix >= 0.5].sum() - n, rel=0.01)


def test_the_summary_tells_communities_from_small_components():
    G = cl.datasets.karate()
    G.add_edge("p", "q")
    G.add_node("r")
    result = cl.consensus(G)
    assert result.small_components == [{"p", "q"}, {"r"}]
    assert ": 4 communities" in str(result)
    assert "Small components hold another 2 communities (3 of the nodes)" in str(result)
    assert "Lowest agreement: 9 (" in str(result)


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
