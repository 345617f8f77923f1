"""Results as typed blocks, and as the HTML that a desktop notebook shows."""

import json
import pickle

import networkx as nx
import numpy as np

import communitylab as cl
from communitylab.core.table import Column, Table


def test_a_page_gets_every_row_and_print_stays_short():
    G = nx.relabel_nodes(nx.ring_of_cliques(30, 5), "<n{}>".format)
    result = cl.consensus(G, resolution=3, runs=3)
    before, table, *_ = result._repr_blocks_(still=False)
    assert str(result).startswith(before["text"])
    assert table["rows"] == 30 > len(str(result).splitlines())
    assert table["columns"][1]["values"] == [5] * 30
    assert result._repr_html_().count("<tr>") == 31
    assert "<n" not in result._repr_html_()


def test_a_table_is_strict_json_with_exact_values_beside_their_text():
    numbers = Column("q", [np.float32(0.5), np.int64(3), None, np.nan, -np.inf, 1 / 3], ".1f")
    table = Table([numbers, Column("members", [7, *"abcde"], printed=False)])
    q, members = json.loads(json.dumps(table.block(), allow_nan=False))["columns"]
    assert q["values"] == [0.5, 3, None, None, "-inf", 1 / 3]
    assert q["text"] == ["0.5", "3.0", "", "nan", "-inf", "0.3"]
    assert members["values"][0] == "7"
    assert "members" not in f"{table}{table._repr_html_()}"


def test_the_methods_paragraph_is_text_that_shows_as_prose():
    G = cl.datasets.karate()
    paragraph = pickle.loads(pickle.dumps(cl.methods_paragraph(G, cl.louvain(G, runs=1))))
    assert json.loads(json.dumps(paragraph)) == repr(paragraph) == paragraph
    assert paragraph._repr_blocks_(still=False) == [
        {"type": "prose", "text": paragraph, "copy": True}
    ]
