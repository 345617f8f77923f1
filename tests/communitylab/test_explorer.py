import json
import pickle
import subprocess
import sys
from base64 import b64decode
from collections import Counter

import networkx as nx
import numpy as np
import pytest

import communitylab as cl
from communitylab.drawing import style

pytestmark = pytest.mark.filterwarnings("error")


def data_of(view):
    """What the page gets."""
    [block] = view._repr_blocks_(still=False)
    return json.loads(json.dumps(block, allow_nan=False))


def unpacked(packed):
    return np.frombuffer(b64decode(packed["data"]), f"<{packed['kind']}").tolist()


def values_of(column):
    values = unpacked(column["values"])
    if "texts" in column:
        return [column["texts"][code] if code >= 0 else None for code in values]
    return [None if np.isnan(value) else value for value in values]


def edges_of(data, level=0):
    edges, ids = data["edges"][data["levels"][level]["edges"]], data["ids"]
    ends = list(zip(unpacked(edges["tails"]), unpacked(edges["heads"]), strict=True))
    weights = unpacked(edges["weights"]) if edges["weights"] else [1] * len(ends)
    return {frozenset([ids[u], ids[v]]): w for (u, v), w in zip(ends, weights, strict=True)}


def colors_of(data, level):
    """Each node's colour, by id."""
    level = data["levels"][level]
    colors = {group["label"]: group["color"] for group in level["groups"]}
    return dict(zip(data["ids"], map(colors.get, unpacked(level["labels"])), strict=True))


def table_of(level):
    return {column["name"]: column["values"] for column in level["table"]["columns"]}


@pytest.fixture(scope="module")
def nested():
    """Three blocks that each hold three, and a scan of them."""
    block, small = np.arange(9) // 3, np.eye(9)
    chances = 0.005 + 0.2 * (block[:, None] == block) + 0.7 * small
    G = nx.Graph(nx.stochastic_block_model([14] * 9, chances.tolist(), seed=1).edges)
    return G, cl.resolution_scan(G, runs=8)


def test_it_holds_every_edge_and_the_layout_of_the_drawing():
    G = nx.les_miserables_graph()
    G.add_edge("Valjean", "Napoleon", weight=-2)
    result = cl.leiden(G, quality="signed", runs=2)
    view = cl.explore(G, result)
    assert edges_of(data_of(view)) == {frozenset([u, v]): w for u, v, w in G.edges(data="weight")}
    assert view.pos == cl.layout(G, result)
    assert str(view).startswith("77 nodes and 255 edges in ") and "Valjean" in str(view)
    assert data_of(pickle.loads(pickle.dumps(view))) == data_of(view)


def test_where_the_runs_put_a_node_is_what_counting_by_hand_gives():
    G = nx.gnp_random_graph(120, 0.03, seed=2)
    result = cl.consensus(G, runs=12)
    [level] = data_of(cl.explore(G, result))["levels"]
    final = unpacked(level["labels"])
    assert [node for node in G if final[node] == -1] == sorted(result.unassigned) != []
    expected = Counter()
    for run in result.ensemble.labels:
        for node in G:
            shares = Counter(final[v] for v in G if run[v] == run[node] and final[v] >= 0)
            most = max(shares.values(), default=0)
            if shares[final[node]] < most:
                expected[node, min(label for label in shares if shares[label] == most)] += 1
    nodes, labels, counts = (unpacked(level["votes"][key]) for key in ("nodes", "labels", "counts"))
    assert dict(zip(zip(nodes, labels, strict=True), counts, strict=True)) == expected != {}
    assert table_of(level)["community"][-1] == "unassigned"
    assert table_of(level)["nodes"][-1] == len(result.unassigned)
    assert len(level["groups"]) == len(result.communities) - len(result.unassigned) + 1


def test_analyses_names_and_symbols_come_along():
    G = cl.datasets.karate()
    result = cl.kernighan_lin(G)
    assessed = cl.assess(G, result)
    named = cl.annotate(G, result, symbols={0: "Mr Hi"})
    data = data_of(cl.explore(G, named, assessed, cl.enrich(G, result, "club")))
    [level] = data["levels"]
    assert data["symbols"][:2] == ["Mr Hi", ""]
    assert {group["name"] for group in level["groups"]} == {"Mr. Hi", "Officer"}
    assert all(group["sets"][0]["name"] == group["name"] for group in level["groups"])
    assert table_of(level)["survival"] == pytest.approx(list(assessed.survival))
    columns = {column["key"]: values_of(column) for column in level["columns"]}
    assert columns["participation"] == list(cl.roles(G, result).participation.values())
    with pytest.raises(ValueError, match="communities"):
        cl.explore(G, [set(G)], assessed)


def test_attributes_of_any_kind_become_columns():
    G = nx.path_graph(3)
    given = {
        "score": [1.5, None, np.float32(2)],
        "id": [2**60 + 1, 1, 2],
        "flag": [True, False, None],
        "mixed": ["a", float("nan"), (1, 2)],
        7: ["", "x", "x"],
    }
    for name, values in given.items():
        nx.set_node_attributes(G, dict(enumerate(values)), name)
    columns = {it["name"]: values_of(it) for it in data_of(cl.explore(G, [G]))["attributes"]}
    assert columns == {
        "score": [1.5, None, 2],
        "id": [str(2**60 + 1), "1", "2"],
        "flag": ["True", "False", None],
        "mixed": ["a", None, "(1, 2)"],
        "7": [None, "x", "x"],
    }


def test_filtered_nodes_are_known_by_id_and_symbol():
    G = cl.filter_network(nx.Graph(["ab", "bc", "xy"]), largest_component=True)
    named = cl.annotate(G, [set(G)], symbols={"a": "A1", "x": "X1"})
    assert sorted(data_of(cl.explore(G, named))["removed"]) == ["X1", "x", "y"]


def test_a_scan_gives_its_scales_with_colours_that_follow_the_nesting(nested):
    G, scan = nested
    view = cl.explore(G, scan)
    data = data_of(view)
    counts = [len(level["groups"]) for level in data["levels"]]
    coarse, fine = colors_of(data, counts.index(3)), colors_of(data, counts.index(9))
    assert len(data["levels"]) == len(scan.scales) == len(data["flow"]["bars"])
    assert len(set(fine.values())) == 9 and len(data["edges"]) == 1
    assert sum(coarse[node] == fine[node] for node in coarse) == 3 * 14
    points = np.array([complex(*view.pos[node]) for node in range(len(G))])
    nearest = np.abs(points[:, None] - points + 1e9 * np.eye(len(G))).argmin(axis=1)
    assert np.mean(nearest // 14 == np.arange(len(G)) // 14) > 0.95


def test_a_result_given_with_a_scan_is_shown_first(nested):
    G, scan = nested
    named = cl.annotate(G, scan.scales[-1], names={1: "first"})
    data = data_of(cl.explore(G, scan, named))
    assert data["first"] == len(data["levels"]) - 1 == len(scan.scales) - 1
    assert data["levels"][-1]["groups"][0]["name"] == "first"
    data = data_of(cl.explore(G, scan, [set(G)]))
    assert data["first"] == 0 and len(data["levels"]) == len(scan.scales) + 1


def test_like_keeps_positions_and_the_colours_of_matching_communities():
    G = nx.ring_of_cliques(4, 5)
    a, b, c, d = (set(range(first, first + 5)) for first in range(0, 20, 5))
    before = cl.explore(G, [a, b | c, d])
    after = cl.explore(G, [d, c - {10}, a, b | {10}], like=before)
    assert after.pos == before.pos
    old, new = colors_of(data_of(before), 0), colors_of(data_of(after), 0)
    assert {int(node) for node in old if old[node] != new[node]} == c - {10}
    assert new["11"] == style.PALETTE[3]
    assert len(cl.explore(nx.path_graph(2), [{0, 1}], like=before).pos) == 2


def test_a_comparison_shows_each_side_with_its_own_nodes_and_edges():
    G = nx.ring_of_cliques(3, 5)
    H = nx.restricted_view(G, [0], G.edges(7)).copy()
    H.add_edges_from([(7, 11), (7, 12), (7, 13), (20, 3), (20, 4)])
    comparison = cl.compare(cl.consensus(G), cl.consensus(H), headings=["before", "after"])
    data = data_of(cl.explore(G, comparison))
    assert [level["heading"] for level in data["levels"]] == ["before", "after"]
    assert [data["ids"][node] for node in unpacked(data["moved"])] == ["7"]
    for side, graph in enumerate([G, H]):
        assert set(edges_of(data, side)) == {frozenset(map(str, edge)) for edge in graph.edges}
    a, b = colors_of(data, 0), colors_of(data, 1)
    assert {node for node in a if a[node] != b[node]} == {"0", "7", "20"}
    assert a["20"] is b["0"] is None
    sets = cl.compare([range(5), range(5, 15)], [range(1, 10), range(10, 15)])
    assert len(edges_of(data_of(cl.explore(G, sets)), 1)) == G.size() - G.degree(0)
    with pytest.raises(ValueError, match="other nodes"):
        cl.explore(nx.path_graph(3), comparison)


def test_positions_in_space_can_be_seen_along_each_axis():
    pos = {0: (0, 0, 900), 1: (100, 0, 0), 2: (0, 300, 0)}
    view = cl.explore(nx.path_graph(3), [range(3)], pos=pos)
    sides = data_of(view)["positions"]
    assert view.pos == pos and [side["name"] for side in sides] == ["x–y", "x–z", "y–z"]
    assert np.ptp(unpacked(sides[1]["y"])) / np.ptp(unpacked(sides[1]["x"])) == pytest.approx(9)


@pytest.mark.parametrize("G", [nx.empty_graph(1), nx.empty_graph(5), nx.complete_graph(2)])
def test_the_smallest_networks_can_be_explored(G):
    for result in [set(G)], [{node} for node in G], [set(), set(G)], cl.consensus(G):
        [level] = data_of(cl.explore(G, result))["levels"]
        assert sum(table_of(level)["nodes"]) == len(G)


def test_a_notebook_gets_the_still_drawing_and_the_table(tmp_path):
    view = cl.explore(nx.path_graph(["<b>", "c"]), [{"<b>", "c"}])
    html = view._repr_html_()
    assert '<img src="data:image/png' in html and "&lt;b&gt;, c" in html and "<b>" not in html
    with pytest.warns(UserWarning, match="still drawing"):
        view.save(tmp_path / "view.html")
    assert (tmp_path / "view.html").read_text("utf-8").endswith(html)
    with pytest.raises(ValueError, match="save_figure"):
        view.save(tmp_path / "view.png")


def test_it_needs_no_matplotlib():
    script = (
        "import sys; sys.modules['matplotlib'] = None; import networkx as nx, communitylab as cl;"
        "G = nx.les_miserables_graph(); cl.explore(G, cl.consensus(G))._repr_blocks_(still=False)"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
