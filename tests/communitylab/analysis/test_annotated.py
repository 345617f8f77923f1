"""Names, symbols and analyses on their way into drawings, exports and the methods paragraph."""

import csv
import pickle
import re
from xml.etree import ElementTree

import matplotlib.pyplot as plt
import networkx as nx
import numpy as np
import openpyxl
import pytest
from graphs import planted

import communitylab as cl


@pytest.fixture(autouse=True)
def close_figures():
    yield
    plt.close("all")


@pytest.fixture(scope="module")
def G():
    G, _ = planted(3, 12, 0.7, 0.03)
    G.add_nodes_from(["lone", "lorn"])
    return G


@pytest.fixture(scope="module")
def named(G):
    result = cl.consensus(G, runs=10)
    sets = {
        "=ribosome": set(range(12)),
        "核仁 $x$": set(range(12, 22)),
        "other": set(range(22, 36)),
    }
    earlier = cl.leiden(G.subgraph(range(1, 36)), runs=10)
    return cl.annotate(
        G,
        result,
        cl.assess(G, result, trials=3),
        cl.roles(G, result),
        cl.enrich(G, result, sets),
        cl.compare(earlier, result),
        names={3: "mine"},
        symbols={str(node): f"SYM{node}" for node in range(30)},
    )


def test_names_come_from_the_user_and_else_from_the_enrichment(G, named):
    assert named.titles[:3] == ["1 =ribosome", "2 核仁 $x$", "3 mine"]
    again = cl.annotate(G, named, names={1: "first"})
    assert again.names[:3] == ("first", "核仁 $x$", "mine")
    assert (again.symbols, again.analyses) == (named.symbols, named.analyses)


def test_the_workbook(G, named, tmp_path):
    cl.write_table(G, named, tmp_path / "a.xlsx")
    book = openpyxl.load_workbook(tmp_path / "a.xlsx")
    assert book.sheetnames == ["nodes", "communities", "enrichment", "matches"]
    assert not any(cell.data_type == "f" for sheet in book for row in sheet for cell in row)
    nodes, communities, enrichment, matches = (
        [dict(zip(next(sheet.values), row, strict=True)) for row in list(sheet.values)[1:]]
        for sheet in book
    )
    trust, roles, enriched, _ = named.analyses
    assert {row["node"]: row["within_z"] for row in nodes} == pytest.approx(roles.within_z)
    assert {row["node"] for row in nodes if row["unassigned"]} == {"lone", "lorn"}
    first, second = nodes[:2]
    assert (first["symbol"], first["community_name"], first["moved"]) == ("SYM0", "=ribosome", None)
    assert (second["compared_community"], second["moved"]) == (3, False)
    assert [row["name"] for row in communities] == [*named.names[:3], "unassigned"]
    assert [row["size"] for row in communities] == [12, 12, 12, 2]
    assert [row["survival"] for row in communities[:3]] == pytest.approx(trust.survival[:3])
    assert [row["q"] for row in enrichment] == pytest.approx([r.q for r in enriched.significant])
    assert enrichment[0]["members"] == ", ".join(f"SYM{node}" for node in range(12))
    assert {(row["community_a"], row["community_b"]) for row in matches} == {(3, 1), (1, 2), (2, 3)}


def test_one_table_as_text_and_the_columns_in_graphml(G, named, tmp_path):
    cl.write_table(G, named, tmp_path / "a.csv", table="enrichment")
    row = next(csv.DictReader((tmp_path / "a.csv").read_text("utf-8-sig").splitlines()))
    assert (row["community"], row["set"], row["overlap"]) == ("1", "'=ribosome", "12")
    with pytest.raises(ValueError, match="only nodes, communities"):
        cl.write_table(G, named.result, tmp_path / "b.csv", table="enrichment")
    cl.write_graphml(G, named, tmp_path / "a.graphml")
    nodes = nx.read_graphml(tmp_path / "a.graphml").nodes
    assert (nodes["1"]["label"], nodes["35"]["label"]) == ("SYM1", "35")
    assert nodes["1"]["participation"] == named.analyses[1].participation[1]


def test_drawings_show_names_and_symbols(G, named, tmp_path):
    for figure in cl.draw(G, named), cl.draw_matrix(G, named):
        cl.save_figure(figure, tmp_path / "a.svg")
        assert "SYM3" in ElementTree.parse(tmp_path / "a.svg").getroot().itertext()
    assert "3 mine" in " ".join(t.get_text() for t in cl.draw(G, named).findobj(plt.Text))


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_paragraph_tells_of_every_analysis(G, named, language, monkeypatch):
    monkeypatch.setenv("COMMUNITYLAB_LANG", language)
    paragraph, references = cl.methods_paragraph(G, named).split("\n\n")
    cited = list(dict.fromkeys(re.findall(r"\[\d+\]", paragraph)))
    assert cited == re.findall(r"\[\d+\]", references)
    assert all(author in references for author in ("Hennig", "Guimerà", "Benjamini", "Hubert"))
    assert ("超几何" in paragraph) == (language == "zh")
    english = cl.methods_paragraph(G, named, english=True)
    assert not re.search("[\u4e00-\u9fff]", english)
    for fact in [
        "10% of the edges were removed",
        "trials: 3",
        "annotated nodes (36 of 38)",
        "all 9 tests",
        "a second network was divided, as follows. The network analysed had 35 nodes",
        "Communities (n = 2) were named after",
        "by the authors were used for communities (n = 1)",
    ]:
        assert fact in english


def test_refusals(G, named):
    other = [set(G)]
    with pytest.raises(ValueError, match="Roles is of other communities"):
        cl.annotate(G, named, cl.roles(G, other))
    with pytest.raises(TypeError, match="symbols="):
        cl.annotate(G, other, {0: "A"})
    with pytest.raises(ValueError, match="Names: 2; communities: 1"):
        cl.annotate(G, other, names=["a", "b"])
    with pytest.raises(ValueError, match="no community 0"):
        cl.annotate(G, other, names={0: "a"})
    with pytest.raises(ValueError, match=r"another kind.*ENSG1"):
        cl.annotate(G, other, symbols={"ENSG1": "TP53"})
    on_other_edges = cl.roles(nx.path_graph(G), named.result)
    with pytest.raises(ValueError, match="An analysis is of another network"):
        cl.methods_paragraph(G, on_other_edges)


GRAPHS = {
    "mixed names": nx.relabel_nodes(
        nx.karate_club_graph(), lambda node: (node, f"$基因\x1b{node}", (node, "x"))[node % 3]
    ),
    "directed": nx.MultiDiGraph([(0, 1), (1, 0), (0, 1), (1, 2), (3, 4), (4, 4)]),
    "no edges": nx.empty_graph(3),
    "signed": nx.from_numpy_array(np.corrcoef(np.random.default_rng(0).normal(size=(9, 5)))),
}


@pytest.mark.filterwarnings("error", "ignore:Glyph")
@pytest.mark.parametrize(("kind", "language"), list(zip(GRAPHS, ["zh", "en"] * 2, strict=True)))
def test_every_analysis_on_every_kind_of_graph(kind, language, monkeypatch, tmp_path):
    monkeypatch.setenv("COMMUNITYLAB_LANG", language)
    G = GRAPHS[kind]
    result = cl.consensus(G, runs=3, quality="signed")
    sets = {"a\x00": list(G)[::2], "b": result.communities[0]}
    analyses = [
        cl.assess(G, result, trials=2),
        cl.roles(G, result),
        cl.enrich(G, result, sets),
        cl.compare(result, [set(G)]),
    ]
    named = cl.annotate(G, result, *analyses)
    for part in *analyses, named:
        assert "nan" not in str(part).split()
        assert str(pickle.loads(pickle.dumps(part))) == str(part)
        assert part._repr_html_()
    for figure in [cl.draw_matrix(G, named), *(analysis.plot() for analysis in analyses)]:
        figure.savefig(tmp_path / "a.svg")
        ElementTree.parse(tmp_path / "a.svg")
        assert figure.get_label()
    cl.write_table(G, named, tmp_path / "a.xlsx")
    assert len(cl.node_table(G, named)) == len(G)
    assert "Guimerà" in cl.methods_paragraph(G, named)


def test_the_matrix_holds_the_weights_in_the_order_of_the_communities():
    G = nx.Graph([("a", "c", {"weight": -2}), ("b", "d", {"weight": 3}), ("b", "c", {"weight": 1})])
    _, ax = plt.subplots()
    cl.draw_matrix(G, [{"b", "d"}, {"a", "c"}], ax=ax)
    order = [label.get_text() for label in ax.get_yticklabels()]
    assert order == ["b", "d", "a", "c"]
    assert (ax.images[0].get_array().filled(0) == nx.to_numpy_array(G, order)).all()


def test_a_large_matrix_leaves_no_edge_out():
    G = nx.gnm_random_graph(1000, 700, seed=0)
    cells = cl.draw_matrix(G, [range(600), range(600, 1000)]).axes[0].images[0].get_array()
    assert cells.sum() * 1000**2 / cells.size == pytest.approx(2 * 700)
