"""The menus and readers behind the workbench's controls."""

import re
from dataclasses import replace
from pathlib import Path

import networkx as nx
import numpy as np
import pytest

import communitylab as cl
from communitylab import forms
from communitylab.messages import TABLE

MATRIX = "0,3,1\n3,0,2\n1,2,0\n"


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def written(name, text):
    Path(name).write_text(text)
    return name


def test_choosing_one_end_keeps_the_other():
    file = written("e.csv", "source,target,partner\na,b,x\nb,c,y\n")
    assert set(forms.open_files([file], target="partner").network()) == set("abxy")
    assert set(forms.open_files([file], source="target").network()) == set("abc")


def test_answers_add_up_and_can_be_taken_back():
    file = written("pets.csv", "Hund,Katze\nAnn,Bob\nBob,Cy\nCy,Ann\n")
    asked = forms.open_files([file])
    with pytest.raises(ValueError, match=r"^pets\.csv") as error:
        asked.network()
    assert "header=" not in str(error.value)
    answered = [forms.open_files([file], answers=each) for each in asked.menus["answers"].values()]
    assert sorted(len(each.network()) for each in answered) == [3, 5]
    assert list(answered[0].menus["answers"].values()) == [{}]


def test_a_numbered_matrix_takes_names_from_a_file_or_the_first_network():
    matrix, names = written("m.csv", MATRIX), written("n.txt", "V1\nPCC\nA1\n")
    assert forms.open_files([matrix]).menus["names"]
    named = forms.open_files([names, matrix]).network()
    second = forms.open_files([matrix], like=named)
    assert nx.utils.edges_equal(second.network().edges(data=True), named.edges(data=True))
    assert "first network's names" in repr(second)


def test_a_numbered_edge_list_keeps_its_numbers():
    edges = written("e.txt", "2 1\n1 0\n")
    opened = forms.open_files([edges], like=nx.path_graph("abc"))
    assert set(opened.network()) == set("012")


def test_a_second_network_among_the_files_is_said_to_be_unused():
    files = [written("a.csv", "from,to\na,b\nb,c\nc,d\n"), written("b.csv", "from,to\nx,y\n")]
    assert "Not used: b.csv" in repr(forms.open_files(files))


def test_symbols_are_told_from_sets():
    G = nx.path_graph([f"Y{n}" for n in range(6)])
    symbols = written("s.csv", "id,symbol\n" + "".join(f"Y{n},GEN{n}\n" for n in range(6)))
    sets = written("p.gmt", "early\tabout\tY0\tY1\tY2\nlate\tabout\tY3\tY4\tY5\n")
    known = forms.read_annotations(G, [symbols, sets])
    assert known.symbols["Y2"] == "GEN2"
    assert [sorted(each) for each in known.sets] == [["early", "late"]]


def test_the_default_resolution_before_and_after_a_scan():
    G = nx.ring_of_cliques(30, 5)
    assert forms.scales(G, None).default == 1
    assert forms.scales(G, None, quality="cpm").default == pytest.approx(nx.density(G), rel=0.05)
    scales = forms.scales(G, cl.resolution_scan(G, [0.5, 1, 2, 4], runs=10))
    found = scales.found(scales.default, 0.5)
    assert found.communities == cl.consensus(G, resolution=scales.default, runs=10).communities
    assert len(found.communities) == 30
    assert scales.found(scales.default, 0.8) is None


def test_a_threshold_sees_the_weights_that_it_cuts():
    G = nx.Graph([(1, 2, {"weight": -0.5}), (2, 3, {"weight": 0.25})])
    dropped, kept = forms.edge_facts(G), forms.edge_facts(G, negative="keep")
    assert (dropped.signed, dropped.weighted, kept.weights.tolist()) == (True, False, [0.5, 0.25])


def test_without_a_suggestion_the_default_scale_beats_the_null_model_if_any_does():
    G = nx.ring_of_cliques(30, 5)
    scan = replace(cl.resolution_scan(G, [0.3, 1, 2, 4], runs=10), suggested=None)
    gammas = [scale.resolution for scale in scan.scales]
    assert 1 in gammas
    for p, expected in ([0, 0, 0, 0], 1), ([1, 1, 0, 0], gammas[-1]), ([1, 1, 1, 1], 1):
        tested = replace(scan, null=replace(scan.null, p=np.array(p)))
        assert forms.scales(G, tested).default == expected


def test_the_customary_resolution_stays_if_it_beats_the_null_model_and_no_scale_stands_out():
    G = nx.ring_of_cliques(10, 5)
    scan = replace(cl.resolution_scan(G, [0.5, 1, 2, 4], runs=10, null=True), suggested=None)
    coarse = cl.consensus(G, resolution=0.5, runs=10)
    assert forms.scales(G, replace(scan, scales=(coarse,))).default == 1


def test_a_form_is_never_told_to_write_code():
    # Only code can give the options that these are about.
    of_code = {"bad_option", "bad_delimiter", "bad_threshold", "both_ends", "no_weights"}
    of_code |= {"sets.no_symbols"}
    for key in TABLE.keys() - {f"read.{name}" for name in of_code}:
        if key.startswith("read."):
            assert not re.search(r"\w=|cl\.", " ".join(TABLE.get(f"form.{key}", TABLE[key]))), key
    file = written("e.csv", "source,target,year,dose\na,b,2001,5\nb,c,2002,7\n")
    assert "weight=" not in repr(forms.open_files([file], weight=None))
    names = written("names.csv", "V1,V2,PCC,ACC,M1,S1\n")
    with pytest.raises(ValueError, match="together with its matrix"):
        forms.open_files([names]).network()
    with pytest.raises(ValueError, match="names="):
        cl.read_network(names)


def test_the_size_comes_before_the_notes_and_names_alike_but_for_case_are_noted():
    file = written("e.csv", "source,target\nTP53,ATM\nTp53,BAX\n")
    _, size, *notes = repr(forms.open_files([file])).splitlines()
    assert size.startswith("4 nodes")
    assert notes[-1].endswith("different nodes: TP53, Tp53.")


def test_rows_without_a_weight_can_be_left_out_by_a_button():
    file = written("e.csv", "source,target,weight\na,b,2\nb,c,NA\nc,d,3\n")
    skip, unweighted = forms.open_files([file]).menus["answers"].values()
    assert forms.open_files([file], answers=skip).network().size("weight") == 5
    assert forms.open_files([file], answers=unweighted).network().size("weight") == 3


def test_a_projection_has_no_menu_for_the_weight_that_it_ignores(tmp_path):
    (path := tmp_path / "plays.csv").write_text("user_id,item_id,weight\n1,1,5\n1,2,3\n2,1,4\n")
    assert "weight" in forms.open_files([str(path)]).menus
    assert "weight" not in forms.open_files([str(path)], project="user_id").menus
