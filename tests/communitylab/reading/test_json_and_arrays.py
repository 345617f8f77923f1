import io
import json
import pickle

import networkx as nx
import numpy as np
import pytest
import scipy.io
import scipy.sparse

import communitylab as cl

PATH = {"a b": 2, "b c": 3}
NAMES = [{"name": name} for name in "abc"]
CX = [
    {"numberVerification": [{"longNumber": 281474976710655}]},
    {"nodes": [{"@id": 9, "n": "a"}, {"@id": 4, "n": "b"}]},
    {"edges": [{"@id": 0, "s": 9, "t": 4, "i": "binds"}, {"@id": 1, "s": 4, "t": 0}]},
    {"nodes": [{"@id": 0, "n": "c"}]},
    {"edgeAttributes": [{"po": i, "n": "weight", "v": f"{i + 2}", "d": "double"} for i in (0, 1)]},
]
DOCUMENTS = {
    "D3, by place": {
        "nodes": NAMES,
        "links": [{"source": 0, "target": 1, "value": 2}, {"source": 1, "target": 2, "value": 3}],
    },
    "D3, after a simulation": {
        "nodes": [{"id": name, "x": 0.5} for name in "abc"],
        "links": [
            {"source": {"id": "a"}, "target": {"id": "b"}, "value": 2},
            {"source": {"id": "b"}, "target": {"id": "c"}, "value": 3},
        ],
    },
    "ids that are not places": {
        "nodes": [{"id": i, "label": name} for i, name in zip([2, 0, 1], "abc", strict=True)],
        "edges": [{"from": 2, "to": 0, "value": 2}, {"from": 0, "to": 1, "value": 3}],
    },
    "graphology": {
        "nodes": [{"key": f"n{i}", "attributes": {"label": name}} for i, name in enumerate("abc")],
        "edges": [
            {"source": f"n{i}", "target": f"n{i + 1}", "attributes": {"weight": i + 2}}
            for i in (0, 1)
        ],
    },
    "Cytoscape": {
        "elements": {
            "nodes": [{"data": {"id": f"7{i}", "name": name}} for i, name in enumerate("abc")],
            "edges": [
                {"data": {"id": f"9{i}", "source": f"7{i}", "target": f"7{i + 1}", "weight": i + 2}}
                for i in (0, 1)
            ],
        }
    },
    "records": [{"from": "a", "to": "b", "score": 2}, {"from": "b", "to": "c", "score": 3}],
    "triples": [["a", "b", 2], ["b", "c", 3]],
    "CX": CX,
    "CX2": [
        {"CXVersion": "2.0"},
        {"attributeDeclarations": [{"nodes": {"name": {"a": "n"}}, "edges": {"weight": {"v": 2}}}]},
        {"nodes": [{"id": i, "v": {"n": name}, "x": 0} for i, name in enumerate("abc")]},
        {"edges": [{"id": 0, "s": 0, "t": 1}, {"id": 1, "s": 1, "t": 2, "v": {"weight": 3}}]},
    ],
}


@pytest.mark.parametrize("name", DOCUMENTS)
def test_json(edges, name):
    assert edges(json.dumps(DOCUMENTS[name], indent=1)) == PATH


@pytest.mark.parametrize("write", [nx.node_link_data, nx.adjacency_data, nx.cytoscape_data])
def test_what_networkx_writes_as_json_comes_back(read, write):
    G = nx.les_miserables_graph()
    assert nx.utils.edges_equal(read(json.dumps(write(G))).edges(data=True), G.edges(data=True))


def test_cx_has_types(read):
    assert cl.edge_types(read(json.dumps(CX))) == {"binds": 1}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('{"a": 1}', "no network"),
        ('[{"gene": "TP53", "fold": 2}]', "no network"),
        ('{"nodes": [\n{"id": 1},]', "line 2: the JSON is broken"),
        ('{"nodes": [{"id": "a"}], "links": [{"source": "a", "target": "z"}]}', "“z”"),
    ],
)
def test_other_json_is_refused(read, content, cause):
    with pytest.raises(cl.NetworkFileError, match=cause):
        read(content)


A = np.array([[0, 2, 0], [2, 0, 3], [0, 3, 0]])
NUMBERED = {"1 2": 2, "2 3": 3}


def saved(save, *arrays, **named):
    save(file := io.BytesIO(), *arrays, **named)
    return file.getvalue()


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (saved(np.save, A), NUMBERED),
        (saved(np.save, np.asfortranarray(A, ">f4")[None]), NUMBERED),
        (saved(np.save, A > 0), dict.fromkeys(NUMBERED)),
        (saved(np.save, A + np.diag([np.inf] * 3)), NUMBERED),
        (saved(np.savez_compressed, adjacency=A, labels=["a", "b", "c"], sizes=[1, 2, 3]), PATH),
        (saved(np.savez, adjacency=A, notes=np.array([{}])), NUMBERED),
        (saved(scipy.sparse.save_npz, scipy.sparse.csc_array(A)), NUMBERED),
        (saved(scipy.io.savemat, {"W": A, "xyz": np.ones((3, 2)), "n": 3}), NUMBERED),
        (saved(scipy.io.savemat, {"W": scipy.sparse.csc_array(A)}, do_compression=True), NUMBERED),
        (saved(scipy.io.savemat, {"net": {"W": A, "rois": np.array([*"abc"], object)}}), PATH),
    ],
    ids=range(10),
)
def test_arrays(edges, content, expected):
    assert edges(content, "download") == expected


def test_an_array_takes_names_and_a_threshold(edges):
    assert edges(saved(np.save, A), names=["a", "b", "c"], threshold=3) == {"b c": 3}


def test_of_several_matrices_the_user_chooses(edges):
    content = saved(scipy.io.savemat, {"FC": A, "SC": 2 * A})
    with pytest.raises(cl.NetworkFileError, match="variable='SC'") as caught:
        edges(content)
    assert edges(content, **caught.value.readings[1].options) == {"1 2": 4, "2 3": 6}


def test_an_array_that_is_not_square_is_asked_about(edges):
    content = saved(np.save, [[5, 6], [6, 7], [7, 0]])
    with pytest.raises(cl.NetworkFileError, match="3 rows and 2 columns") as caught:
        edges(content)
    as_edges, as_incidence = (edges(content, **r.options) for r in caught.value.readings)
    assert set(as_edges) == {"5 6", "6 7", "0 7"}
    assert as_incidence["columns:2 rows:1"] == 6


class Trap:
    def __reduce__(self):
        return pytest.fail, ("unpickled",)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (saved(np.save, np.array([Trap()])), "Python objects"),
        (saved(np.savez, np.array([Trap()])), "Python objects"),
        (pickle.dumps(Trap()), "pickle"),
        (saved(np.save, np.ones((2, 3, 3))), "2 × 3 × 3"),
        (saved(np.save, A)[:-5], "damaged"),
        (saved(scipy.io.savemat, {"W": A})[:-5], "damaged"),
    ],
    ids=range(6),
)
def test_arrays_that_are_refused(read, content, cause):
    with pytest.raises(cl.NetworkFileError, match=cause):
        read(content, "a.npy")
