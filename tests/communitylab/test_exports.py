import csv
import itertools
from xml.etree import ElementTree

import matplotlib.pyplot as plt
import networkx as nx
import numpy as np
import openpyxl
import pytest
from python_calamine import CalamineWorkbook

import communitylab as cl

NAMES = ["=1+1", "+x", "-x", "@x", "a;=1", "SEPT2", "007", "胰岛素", 'a,"b"', "<b>&", "#N/A", "$x$"]


@pytest.fixture
def G():
    G = nx.Graph()
    G.add_weighted_edges_from((u, v, 2.5) for u, v in itertools.combinations(NAMES, 2))
    G.add_node("alone", community="=old", place=(1, 2), size=np.int64(3))
    return G


def test_the_table(G):
    rows = cl.node_table(G, cl.consensus(G))
    assert [row["node"] for row in rows] == [*sorted(NAMES), "alone"]
    assert rows[-1] == {
        "node": "alone",
        "community": 2,
        "agreement": 1,
        "component": 2,
        "small_component": True,
        "unassigned": True,
        "original_community": "=old",
        "place": (1, 2),
        "size": 3,
    }
    first = cl.node_table(G, [{"alone"}, NAMES])[0]
    assert (first["node"], first["community"], first["agreement"]) == ("alone", 1, None)


def test_a_workbook_holds_every_name_as_text(G, tmp_path):
    cl.write_table(G, cl.consensus(G), tmp_path / "t.xlsx")
    header, *rows = openpyxl.load_workbook(tmp_path / "t.xlsx").active.iter_rows()
    assert [cell.value for cell in header[:4]] == ["node", "community", "agreement", "component"]
    assert {row[0].value for row in rows} == set(G)
    assert {row[0].data_type for row in rows} == {"s"}
    assert [cell.value for cell in rows[-1]] == ["alone", 2, 1, 2, True, True, "=old", "(1, 2)", 3]
    assert rows[-1][6].data_type == "s"


def test_csv_has_no_formulas(G, tmp_path):
    cl.write_table(G, cl.consensus(G), tmp_path / "t.csv")
    data = (tmp_path / "t.csv").read_bytes()
    assert data.startswith(b"\xef\xbb\xbfnode,")
    rows = list(csv.reader(data.decode("utf-8-sig").splitlines()))
    assert {row[0] for row in rows[1:-1]} == {"'=1+1", "'+x", "'-x", "'@x", "a;'=1", *NAMES[5:]}
    assert rows[-1][6] == "'=old"


def test_graphml_comes_back(G, tmp_path):
    path = tmp_path / "n.graphml"
    cl.write_graphml(G, cl.consensus(G), path)
    for H in (nx.read_graphml(path), cl.read_network(path)):
        assert nx.utils.edges_equal(H.edges(data=True), G.edges(data=True))
        assert H.nodes["胰岛素"] == {
            "community": 1,
            "agreement": 1,
            "component": 1,
            "small_component": False,
            "unassigned": False,
        }
    assert G.nodes["胰岛素"] == {}


def test_control_characters_do_not_break_the_files(tmp_path):
    G = nx.Graph([("\x1b[1ma", "b")])
    cl.write_graphml(G, [G], tmp_path / "n.graphml")
    cl.write_table(G, [G], tmp_path / "t.xlsx")
    assert set(nx.read_graphml(tmp_path / "n.graphml")) == {"\ufffd[1ma", "b"}
    assert openpyxl.load_workbook(tmp_path / "t.xlsx").active["A2"].value == "\ufffd[1ma"


def test_refusals_write_nothing(G, tmp_path):
    with pytest.raises(ValueError, match=r"\.xlsx"):
        cl.write_table(G, [G], tmp_path / "t.xls")
    with pytest.raises(ValueError, match="is in no community"):
        cl.write_table(G, cl.consensus(G.subgraph(NAMES)), tmp_path / "t.csv")
    with pytest.raises(ValueError, match="same name"):
        cl.write_graphml(nx.Graph([(1, "1")]), [[1, "1"]], tmp_path / "n.graphml")
    assert not list(tmp_path.iterdir())


def test_figures_are_vectors_with_real_text(tmp_path):
    G = nx.barbell_graph(4, 0)
    figure = cl.draw(G, [range(4), range(4, 8)], title="Two halves")
    cl.save_figure(figure, tmp_path / "n.svg")
    cl.save_figure(figure, tmp_path / "n.pdf")
    plt.close(figure)
    svg, pdf = (tmp_path / "n.svg").read_text(), (tmp_path / "n.pdf").read_bytes()
    assert ">Two halves</text>" in svg and "<image" not in svg
    assert b"/CIDFontType2" in pdf and b"/Type3" not in pdf and b"/Subtype /Image" not in pdf


def test_long_ids_keep_their_digits_and_nan_is_left_empty(tmp_path):
    neuron = 720575940621039145
    G = nx.Graph([(neuron, 1)])
    nx.set_node_attributes(G, {neuron: float("nan"), 1: 0.5}, "size")
    cl.write_table(G, [set(G)], tmp_path / "a.xlsx")
    rows = openpyxl.load_workbook(tmp_path / "a.xlsx").active.iter_rows(min_row=2, values_only=True)
    assert {row[0]: row[-1] for row in rows} == {str(neuron): None, 1: 0.5}
    cl.write_graphml(G, [set(G)], tmp_path / "a.graphml")
    assert nx.get_node_attributes(nx.read_graphml(tmp_path / "a.graphml"), "size") == {"1": 0.5}


def test_names_that_are_numbers_stay_as_they_are_in_csv(tmp_path):
    numbers, formulas = ["-1", "+2", "-0.5", "-1e-3", "-"], ["-1+1", "-1;=2", "+A1"]
    G = nx.path_graph(numbers + formulas)
    cl.write_table(G, [G], tmp_path / "t.csv")
    names = {row[0] for row in csv.reader((tmp_path / "t.csv").read_text("utf-8").splitlines()[1:])}
    assert names == {*numbers, "'-1+1", "'-1;'=2", "'+A1"}


def test_a_control_character_does_not_break_an_svg(tmp_path):
    G = nx.Graph([("\x1b[1ma", "b\x00")])
    figure = cl.draw(G, [G], names=["\x07"], title="\x08")
    figure.savefig(tmp_path / "plain.svg")
    figure.text(0, 0, "added\x01")
    cl.save_figure(figure, tmp_path / "ours.svg")
    plt.close(figure)
    ElementTree.parse(tmp_path / "plain.svg")
    assert "\ufffd[1ma" in ElementTree.parse(tmp_path / "ours.svg").getroot().itertext()


def test_a_workbook_keeps_what_looks_like_its_own_markup(tmp_path):
    names = ["_x000D_", "<r><t>x</t></r>", "{=A1}", " padded ", "https://example.org"]
    cl.write_table(nx.path_graph(names), [names], tmp_path / "t.xlsx")
    sheet = CalamineWorkbook.from_path(tmp_path / "t.xlsx")
    assert {
        row[0] for row in sheet.get_sheet_by_name("nodes", load_merged_cells=False).to_python()[1:]
    } == set(names)


@pytest.mark.parametrize("kind", [nx.Graph, nx.MultiDiGraph])
@pytest.mark.parametrize("name", ["n.graphml", "n.graphml.gz"])
def test_graphml_keeps_negative_weights_white_space_and_types(kind, name, tmp_path):
    G = kind()
    G.add_edge("a\tb\n", "c'\"", weight=-0.5, type="p<p\r", count=np.int32(2), sure=np.True_, odd=1)
    G.add_edge("c'\"", "d", weight=2, count=3, sure=False, odd="x", gone=None)
    G.add_edge("d", "d")
    result = cl.leiden(G, quality="signed", runs=1)
    cl.write_table(G, result, tmp_path / "t.csv")
    cl.write_graphml(G, result, tmp_path / name)
    H = nx.read_graphml(tmp_path / name)
    assert H.is_directed() == G.is_directed()
    assert {frozenset(edge[:2]): edge[2] for edge in H.edges(data=True)} == {
        frozenset(["a\tb\n", "c'\""]): {
            "weight": -0.5,
            "type": "p<p\r",
            "count": 2,
            "sure": True,
            "odd": "1",
        },
        frozenset(["c'\"", "d"]): {"weight": 2, "count": 3, "sure": False, "odd": "x"},
        frozenset("d"): {},
    }
