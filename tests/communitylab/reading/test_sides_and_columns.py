import io
import random

import networkx as nx
import pytest

import communitylab as cl
from communitylab.core.provenance import Provenance

RATINGS = "user_id,item_id\n1,1\n1,2\n2,1\n2,2\n3,2\n3,2\n4,3\n"


def test_sides_stay_apart(read):
    sides = dict(read(RATINGS).nodes(data="side"))
    assert (len(sides), sides["user_id:1"], sides["item_id:1"]) == (7, "user_id", "item_id")
    assert len(read(RATINGS, two_mode=False)) == 4
    assert set(read("a,b\nb,c\n", two_mode=True)) == {"a", "source:b", "target:b", "c"}


@pytest.mark.parametrize(
    ("content", "side"),
    [
        (RATINGS, "user_id"),
        (RATINGS.partition("\n")[2], "source"),
        ("item,user\n1,1\n2,1\n1,2\n2,2\n2,3\n3,4\n", "target"),
        (",x,y,z\n1,1,1,0\n2,1,1,0\n3,0,1,0\n4,0,0,1\n", "rows"),
        (",1,2,3,4\nx,1,1,0,0\ny,1,1,1,0\nz,0,0,0,1\n", "columns"),
        ("*Vertices 7 4\n*Edges\n1 5\n1 6\n2 5\n2 6\n3 6\n4 7\n", "rows"),
        (
            "%%MatrixMarket matrix coordinate pattern general\n"
            "4 3 6\n1 1\n1 2\n2 1\n2 2\n3 2\n4 3\n",
            "rows",
        ),
    ],
)
def test_a_projection_counts_shared_neighbours(read, edges, content, side):
    assert edges(content, project=side) == {"1 2": 2, "1 3": 1, "2 3": 1}
    assert sorted(read(content, project=side)) == ["1", "2", "3", "4"]


def test_a_projection_agrees_with_networkx(read):
    B = nx.relabel_nodes(nx.bipartite.random_graph(40, 25, 0.1, seed=0), "v{}".format)
    expected = nx.bipartite.weighted_projected_graph(B, list(B)[:40])
    nx.write_graphml(B, file := io.BytesIO())
    found = read(file.getvalue(), project="0")
    assert nx.utils.edges_equal(found.edges(data=True), expected.edges(data=True))
    with pytest.raises(cl.NetworkFileError, match="user_id, item_id"):
        read(RATINGS, project="users")


def test_summing_repeats_counts_the_rows_of_a_file_without_weights(edges):
    assert edges("a,b\nb,a\na,b\nb,c\n", repeats="sum") == {"a b": 3, "b c": 1}


SYNAPSES = """pre,post,type,synapses,lab,year
a,b,gap,2,X,2001
b,a,gap,2,Y,2001
a,b,chemical,5,X,2010
b,c,chemical,1,Y,2010
c,d,gap,4,X,
"""


def weights(G):
    return {"".join(sorted(ends)): weight for *ends, weight in G.edges(data="weight")}


def test_types_and_other_columns_are_kept(read):
    G = read(SYNAPSES)
    assert G["b"]["c"] == {"weight": 1, "type": "chemical", "lab": "Y", "year": 2010}
    assert G["c"]["d"] == {"weight": 4, "type": "gap", "lab": "X"}
    assert (G["a"]["b"]["weight"], G["a"]["b"]["type"]) == (7, "chemical|gap")
    assert cl.edge_types(G) == {"chemical": 2, "gap": 2}
    assert read(SYNAPSES, edge_type="lab", columns=[])["c"]["d"] == {"weight": 4, "type": "X"}
    assert read("from,to,weight\na,b,2\n", weight=None)["a"]["b"] == {"original_weight": 2}


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({"types": "gap"}, {"ab": 2, "cd": 4}),
        ({"types": "chemical", "threshold": 2}, {"ab": 5}),
        ({"where": {"lab": "Y"}}, {"ab": 2, "bc": 1}),
        ({"where": {"lab": "X", "year": lambda year: year > 2005}}, {"ab": 5}),
    ],
)
def test_a_selection_has_the_weights_of_its_own_rows(read, options, expected):
    assert weights(cl.filter_network(read(SYNAPSES), **options)) == expected


def test_selecting_a_type_is_like_reading_only_its_rows(read):
    rng = random.Random(0)
    rows = [(*rng.sample("abcdefgh", 2), rng.choice("xyz"), rng.randint(1, 99)) for _ in range(80)]

    def graph(kinds):
        lines = (",".join(map(str, row)) for row in rows if row[2] in kinds)
        return read("\n".join(["from,to,interaction,weight", *lines]))

    twice = cl.filter_network(cl.filter_network(graph("xyz"), types=["x", "y"]), types="x")
    assert weights(twice) == weights(graph("x"))
    assert weights(cl.filter_network(graph("xyz"), where={"interaction": "z"})) == weights(
        graph("z")
    )


@pytest.mark.parametrize(
    "content",
    [
        "a pp b\nb pd c\nb pd a\n",
        "a,b,pp\nb,c,pd\nb,a,pd\n",
        '*Vertices 3\n1 a\n2 b\n3 c\n*Arcs :1 "pp"\n1 2\n*Arcs :2 "pd"\n2 3\n2 1\n',
        "a b {'type': 'pp'}\nb c {'type': 'pd'}\nb a {'type': 'pd'}\n",
    ],
)
def test_types_in_other_formats(read, content):
    assert weights(cl.filter_network(read(content), types="pp")) == {"ab": None}
    assert cl.edge_types(read(content)) == {"pd": 2, "pp": 1}


@pytest.mark.parametrize("write", [nx.write_graphml, nx.write_gml])
def test_networkx_can_write_the_graph_and_a_selection_still_works_on_it(read, write):
    write(cl.filter_network(read(SYNAPSES)), file := io.BytesIO())
    assert weights(cl.filter_network(read(file.getvalue()), types="gap")) == {"ab": 2, "cd": 4}


def test_the_record_and_the_paragraph_say_what_was_done(read):
    G = read(SYNAPSES + "a,a,gap,3,X,2001\n", "worm.csv", threshold=2)
    H = cl.filter_network(G, types="gap", self_loops=False)
    record = Provenance.of(H)
    assert (record.file, record.ends) == ("worm.csv", ("pre", "post"))
    assert (record.weight_column, record.type_column) == ("synapses", "type")
    steps = [step.kind for step in (*record.reading, *record.filters)]
    assert steps == ["read_threshold", "mirrored", "repeats_sum", "types", "loops_dropped"]
    paragraph = cl.methods_paragraph(H, cl.louvain(H, runs=1))
    assert "weight 2 or more were read" in paragraph and "types were kept: gap." in paragraph


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize(
    ("content", "options", "fact"),
    [
        ("a b 2\nb c 3\n", {}, "Edges joined columns 1 and 2. Weights came from column 3."),
        ("1,0.5\n0.5,1\n", {}, "The diagonal was removed."),
        (RATINGS, {}, "two kinds of nodes (user_id, item_id)"),
        (RATINGS, {"project": "target"}, "projected onto “item_id”"),
        ("a,b\nb,(null)\n", {}, "missing node name were left out (n = 1)"),
    ],
)
def test_sentences(read, monkeypatch, language, content, options, fact):
    monkeypatch.setenv("COMMUNITYLAB_LANG", language)
    G = read(content, **options)
    assert fact in cl.methods_paragraph(G, cl.louvain(G, runs=1), english=True)
