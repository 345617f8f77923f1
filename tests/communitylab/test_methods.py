import re

import networkx as nx
import pytest

import communitylab as cl


def test_a_consensus_after_filtering_and_a_scan():
    G = nx.karate_club_graph()
    G.add_edge(0, 33, weight=-1)
    G.add_node("alone")
    H = cl.filter_network(G, threshold=2, largest_component=True)
    scan = cl.resolution_scan(H, [0.5, 1, 2], runs=5)
    result = cl.consensus(H, method="louvain", resolution=1.25, runs=12, tau=0.4, seed=7)
    paragraph = cl.methods_paragraph(H, result, scan=scan)
    for fact in [
        "negative weight were removed (n = 1)",
        "weight 2 or more",
        "largest connected component",
        f"{len(H)} nodes and {H.number_of_edges()} undirected, weighted edges",
        "γ = 1.25",
        "runs: 12; random seed: 7",
        "3 values of γ from 0.5 to 2 were scanned with 5 runs",
        "τ = 0.4",
        f"Q = {result.modularity:.3f}",
        f"NetworkX {nx.__version__}",
        "Lancichinetti",
    ]:
        assert fact in paragraph


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize(
    ("analyse", "author"),
    [
        (cl.consensus, "Lancichinetti"),
        (cl.louvain, "Blondel"),
        (cl.kernighan_lin, "Kernighan BW"),
        (cl.size_sweep, "Kernighan BW"),
    ],
)
def test_references_are_numbered_as_cited(analyse, author, language, monkeypatch):
    monkeypatch.setenv("COMMUNITYLAB_LANG", language)
    G = cl.datasets.karate()
    result = analyse(G)
    paragraph, references = cl.methods_paragraph(G, result).split("\n\n")
    assert re.findall(r"\[\d\]", paragraph) == re.findall(r"\[\d\]", references)
    assert author in references
    assert ("节点" in paragraph) == (language == "zh")
    assert "节点" not in cl.methods_paragraph(G, result, english=True)


def test_another_method_is_not_called_louvain():
    def everyone(G, **options):
        return [set(G)]

    G = cl.datasets.karate()
    paragraph = cl.methods_paragraph(G, cl.consensus(G, runs=2, method=everyone))
    assert "everyone" in paragraph and "Louvain" not in paragraph


def test_merged_weights_and_a_share_of_edges_are_mentioned(tmp_path):
    path = tmp_path / "directed.csv"
    path.write_text("a,b,1\nb,a,4\nb,c,3\nc,d,2\nd,a,1\n")

    def paragraph(G):
        return cl.methods_paragraph(G, cl.louvain(G, runs=1))

    G = cl.read_network(path)
    half = cl.filter_network(G, strongest=0.5)
    assert "its weights were added" in paragraph(half)
    assert "weight 3 or more were kept. These were the strongest 50%" in paragraph(half)
    assert "highest weight" in paragraph(cl.read_network(path, repeats="max"))
    assert "more than once" not in paragraph(cl.read_network(path, weight=None))
    assert "%" not in paragraph(cl.filter_network(G, strongest=0.75, threshold=3))
    twice = paragraph(cl.filter_network(half, threshold=4))
    assert twice.index("strongest 50%") < twice.index("weight 4 or more")


def changed_karates():
    same_size = cl.datasets.karate()
    same_size.remove_edge(0, 1)
    same_size.add_edge(0, 33)
    return {
        "fewer nodes": cl.datasets.karate().subgraph(range(30)),
        "one edge moved": same_size,
        "other weights": nx.karate_club_graph(),
    }


@pytest.mark.parametrize("change", changed_karates())
def test_a_result_or_scan_of_another_graph_is_refused(change):
    G, other = cl.datasets.karate(), changed_karates()[change]
    with pytest.raises(ValueError, match="The result is of another network"):
        cl.methods_paragraph(G, cl.leiden(other, runs=1))
    with pytest.raises(ValueError, match="The scan is of another network"):
        cl.methods_paragraph(G, cl.leiden(G, runs=1), scan=cl.resolution_scan(other, [1], runs=2))


def test_only_the_results_own_record_is_believed():
    G = nx.karate_club_graph()
    plain, filtered = cl.leiden(G, runs=1), cl.filter_network(G, threshold=3)
    G.graph["threshold"] = 0.7
    assert "were kept" not in cl.methods_paragraph(G, plain)
    result, copy = cl.leiden(filtered, runs=1), nx.Graph(filtered)
    copy.graph.clear()
    assert "weight 3 or more" in cl.methods_paragraph(copy, result)
    assert "weight 3 or more" not in cl.methods_paragraph(filtered, cl.leiden(copy, runs=1))


def test_the_weights_that_were_used_are_named():
    G = nx.Graph([(0, 1, {"r": 0.5, "weight": 2}), (1, 2, {"r": -0.5}), (2, 0, {"r": 0.1})])
    signed = cl.methods_paragraph(G, cl.leiden(G, weight="r", quality="signed"))
    assert "attribute “r”" in signed and "negative weight (n = 1) were kept" in signed
    assert "unweighted edges. Any edge weights" in cl.methods_paragraph(
        G, cl.leiden(G, weight=None)
    )
    assert "obtained elsewhere" in cl.methods_paragraph(G, [{0, 1}, {2}])


@pytest.mark.parametrize(
    ("name", "author"),
    [("karate", "Zachary"), ("celegans", "Varshney"), ("proteins", "Signorini"), ("brain", "Van")],
)
def test_built_in_data_is_cited(name, author):
    G = cl.filter_network(getattr(cl.datasets, name)(), quiet=True)
    assert f"\n[1] {author} " in cl.methods_paragraph(G, [set(G)])
