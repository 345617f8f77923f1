import gzip
import io
import random

import networkx as nx
import openpyxl
import pytest

import communitylab as cl
from communitylab.reading import errors

GML = """Creator "x"
graph [ directed 1
  node [ id 0 label "a" value 7 graphics [ x 1.0 ] ]
  node [ id 1 label "&#98;" kind "x]#&amp;" ]
  node [ id 2 label "中" ]  # a comment
  node [ id 3 label "alone" ]
  edge [ source 0 target 1 value 1.5 ]
  edge [ source 0 target 1 value 0.5 ]
  edge [ source 1 target 2 value 3 ]
]
"""
GRAPHML = """<?xml version="1.0" encoding="UTF-8"?>
<graphml xmlns="http://graphml.graphdrawing.org/xmlns">
<key id="n" for="node" attr.name="name" attr.type="string"/>
<key id="v" for="node" attr.name="value" attr.type="int"/>
<key id="w" for="edge" attr.name="weight" attr.type="double"><default>3</default></key>
<graph edgedefault="undirected">
<edge source="n0" target="n1" directed="true"><data key="w">2</data></edge>
<node id="n0"><data key="n">a</data><data key="v">7</data></node>
<node id="n1"><data key="n">b</data></node>
<node id="n2"><data key="n">中</data></node>
<node id="n3"><data key="n">alone</data></node>
<edge source="n1" target="n2"/>
</graph></graphml>
"""
GEXF = """<gexf xmlns="http://www.gephi.org/gexf"><graph>
<attributes class="node"><attribute id="0" title="value" type="integer"/></attributes>
<nodes><node id="5" label="a"><attvalues><attvalue id="0" value="7"/></attvalues></node>
<node id="6" label="b"/><node id="7" label="中"/><node id="8" label="alone"/></nodes>
<edges><edge source="5" target="6"/><edge source="5" target="6"/>
<edge source="6" target="7" weight="3"/></edges></graph></gexf>
"""
PAJEK = '*Network x\n*Vertices 4\n1 "a" 0.1 0.2\n2 b\n3 "中"\n4 "alone"\n*Arcs\n1 2 2 c Blue\n'
PAJEK += "*Edges\n2 3 3\n"
MTX = "%%MatrixMarket matrix coordinate real symmetric\n% note\n4 4 3\n2 1 2\n3 2 3\n4 1 0\n"
METIS = "% note\n4 2 11\n9 2 2\n9 1 2 3 3\n9 2 3\n9\n"
JSON = """{"nodes": [{"id": "a", "value": 7}, {"id": "b"}, {"id": "中"}, {"id": "alone"}],
"links": [{"source": "a", "target": "b", "weight": 2},
{"source": "b", "target": "中", "weight": 3}]}
"""
FILES = {"a.json": JSON, "a.gml": GML, "a.graphml": GRAPHML, "a.gexf": GEXF, "a.net": PAJEK}
NUMBERED = {"a.mtx": MTX, "a.graph": METIS}
NAMES = ["a", "b", "中", "alone"]


@pytest.mark.parametrize("name", FILES | NUMBERED)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "gbk"])
def test_each_format_gzipped(read, name, encoding):
    content = (FILES | NUMBERED)[name].replace("UTF-8", encoding).encode(encoding)
    G = read(gzip.compress(content), f"{name}.gz", names=NAMES if name in NUMBERED else None)
    assert list(G) == NAMES
    assert list(G.edges(data="weight")) == [("a", "b", 2), ("b", "中", 3)]


@pytest.mark.parametrize("content", [GML, GRAPHML, GEXF, JSON])
def test_attributes_are_kept_whatever_the_file_is_called(read, content):
    assert read(content, "download.txt").nodes["a"] == {"value": 7}


@pytest.mark.parametrize(
    "write", [nx.write_gml, nx.write_graphml, nx.write_gexf, nx.write_pajek, nx.write_edgelist]
)
def test_what_networkx_writes_comes_back(read, write):
    G = nx.les_miserables_graph()
    write(G, saved := io.BytesIO())
    assert nx.utils.edges_equal(read(saved.getvalue()).edges(data=True), G.edges(data=True))


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        ("a.sif", "a pp b c\nb pd a\nd\n", {"a b": None, "a c": None}),
        ("a.sif", "a x\tbinds to\tb y\n", {"a x b y": None}),
        ("a.net", "*Vertices 3\n*Arcs\n*Edgeslist\n1 2 3\n", {"1 2": None, "1 3": None}),
        ("a.net", "*Vertices 2\n*Matrix\n0 2\n2 0\n", {"1 2": 2}),
        ("a.net", "*Vertices 3 1\n*Matrix\n2 3\n", {"1 2": 2, "1 3": 3}),
        ("a.net", '*Description "x\ny"\n*Vertices 2\n*Date "1/2"\n*Edges\n1 2\n', {"1 2": None}),
        ("a.adjlist", "# by networkx\n1 2 3\n4 5 6\n", dict.fromkeys(["1 2", "1 3", "4 5", "4 6"])),
        ("a.net", "a b\n", {"a b": None}),
        ("a.mtx", "%%MatrixMarket matrix array real general\n2 2\n0\n4\n4\n0\n", {"1 2": 4}),
        ("a.mtx", "%%MatrixMarket matrix array real symmetric\n2 2\n0\n4\n0\n", {"1 2": 4}),
        ("a.mtx", "%%MatrixMarket matrix coordinate pattern general\n2 2 1\n1 2\n", {"1 2": None}),
        ("a.graph", "3 1\n3\n\n1\n", {"1 3": None}),
    ],
)
def test_dialects(edges, name, content, expected):
    assert edges(content, name) == expected


def test_labels(read):
    assert list(read(GEXF.replace('"alone"', '"a"'))) == ["a", "b", "中", "a (8)"]
    assert list(read(GEXF, label=None)) == ["5", "6", "7", "8"]
    classes = "graph [" + "".join(f'node [ id {i} label "{i % 2}" ]' for i in range(6)) + "]"
    assert dict(read(classes).nodes(data="label")) == {str(i): str(i % 2) for i in range(6)}
    assert read(GML).nodes["b"] == {"kind": "x]#&"}


@pytest.mark.parametrize(
    ("name", "content", "line", "cause"),
    [
        ("a.gml", GML.replace("target 2", "target 9"), 9, "“9”"),
        ("a.gml", GML.replace("id 3", "id 2"), 6, "both called"),
        ("a.gml", GML.replace("value 3", 'value "x"'), 9, "“x”"),
        ("a.gml", GML[:-4], 9, "not closed"),
        ("a.graphml", GRAPHML.replace('target="n2"', 'target="n9"'), 12, "“n9”"),
        ("a.graphml", GRAPHML.replace("b</data>", "b"), 9, "mismatched tag"),
        ("a.gexf", GEXF.replace('weight="3"', 'weight="x"'), 6, "“x”"),
        ("a.net", PAJEK + "2 5\n", 11, "no node 5"),
        ("a.mtx", MTX.replace("4 1 0\n", ""), 3, "cut off"),
        ("a.mtx", MTX.replace("4 4 3", "4 5 3"), 3, "square"),
        ("a.graph", "3 2\n2 3\n1\n", 2, "3 does not list 1"),
        ("a.sif", "a pp b\nb c\n", 2, "type of interaction"),
    ],
)
def test_errors_name_the_line(read, name, content, line, cause):
    with pytest.raises(cl.NetworkFileError, match=cause) as caught:
        read(content, name)
    assert caught.value.line == line


def test_declared_sizes_are_refused_before_anything_is_built(read):
    for name, content in {
        "a.net": "*Vertices 99999999999\n",
        "a.mtx": "%%MatrixMarket matrix array real general\n900000 900000\n",
        "a.graph": "5 99999999999\n",
    }.items():
        with pytest.raises(cl.NetworkFileError, match="limit"):
            read(content, name)


@pytest.mark.parametrize(
    ("limit", "content"),
    [
        ("MAX_BYTES", gzip.compress(b"a b\n" * 1000)),
        ("MAX_EDGES", "a b\n" * 101),
        ("MAX_NODES", "".join(f"a b{i}\n" for i in range(100))),
        ("MAX_LINE_LENGTH", "a " * 100),
    ],
)
def test_limits(read, monkeypatch, limit, content):
    monkeypatch.setattr(errors, limit, 100)
    with pytest.raises(cl.NetworkFileError, match="limit"):
        read(content)


@pytest.mark.parametrize(("attribute", "kind"), [("name", "double"), ("id", "string")])
def test_igraph_keeps_names_in_an_attribute(edges, attribute, kind):
    content = (
        f'<graphml><key id="v" for="node" attr.name="{attribute}" attr.type="{kind}"/><graph>'
        '<node id="n0"><data key="v">7157</data></node>'
        '<node id="n1"><data key="v">472</data></node>'
        '<edge source="n0" target="n1"/></graph></graphml>'
    )
    assert edges(content) == {"472 7157": None}


def test_xml_entities_do_not_explode(read):
    entities = "".join(f'<!ENTITY e{i + 1} "{f"&e{i};" * 10}">' for i in range(10))
    with pytest.raises(cl.NetworkFileError, match="XML"):
        read(f'<!DOCTYPE g [<!ENTITY e0 "ha">{entities}]><graphml>&e10;</graphml>')


def workbook():
    book = openpyxl.Workbook()
    book.active.append(["a", "b", 2])
    book.save(saved := io.BytesIO())
    return saved.getvalue()


SEEDS = {
    **{name: content.encode() for name, content in (FILES | NUMBERED).items()},
    "a.sif": b"a pp b c\nb pd c\nd\n",
    "a.csv": b'# x\nsource,target,weight\n"a",b,0.5\nb,c,2\nc,a,1e3\n',
    "a.txt": b"1 2 3\n2 3 4\n3 1 5\n",
    "a.edgelist": b"a b {'weight': 2}\nb c {}\n",
    "named.csv": b",a,b,c\na,1,0.5,0\nb,0.5,1,-0.2\nc,0,-0.2,1\n",
    "bare.tsv": b"0\t1\t0\t1\t1\n" * 5,
    "a.gz": gzip.compress(b"a b\nb c\n", mtime=0),
    "a.xlsx": workbook(),
}
PIECES = [
    b"",
    b"\n",
    b"\r",
    b" ",
    b"\t",
    b",",
    b";",
    b'"',
    b"#",
    b"%",
    b"*",
    b"[",
    b"]",
    b"<",
    b"-",
]
PIECES += [b"0", b"9" * 30, b"nan", b"1e308", b"1e999", b"\0", b"\xff", "²٣中\u2028".encode()]


def mutate(data, rng):
    for _ in range(rng.choice([1, 1, 2, 3, 8])):
        start, other = rng.randrange(len(data) + 1), rng.randrange(len(data) + 1)
        end = start + rng.choice([0, 0, 1, 1, 2, 5, 20, 1000])
        data = data[:start] + rng.choice([*PIECES, *[data[other : other + 12]] * 5]) + data[end:]
    return data


@pytest.mark.parametrize("name", SEEDS)
def test_damage_gives_a_graph_or_our_own_error(read, name):
    rng = random.Random(name)
    refused = 0
    for _ in range(60 if name == "a.xlsx" else 300):
        try:
            G = read(mutate(SEEDS[name], rng), name)
        except cl.NetworkFileError:
            refused += 1
        else:
            assert all(isinstance(node, str) for node in G)
            assert all(abs(w) < float("inf") for _, _, w in G.edges(data="weight", default=1))
    assert refused
