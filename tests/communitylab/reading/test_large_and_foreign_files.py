import gzip
import io
import random
import subprocess
import sys
import zipfile

import numpy as np
import openpyxl
import pytest
import scipy.io

import communitylab as cl
from communitylab.reading import errors


@pytest.mark.parametrize("delimiter", [",", " "])
def test_a_long_table_is_read_alike_where_it_is_regular_and_where_not(read, delimiter):
    rng = random.Random(0)
    rows = [(f"a{i}", f"b{i % 977}", rng.randint(1, 999), "x") for i in range(40_000)]
    lines = [delimiter.join(map(str, row)) for row in [("from", "to", "weight", "note"), *rows]]
    lines[15_000] += "\n\n# a comment\n" + lines[0]
    lines[30_000:30_040] = [line[:-1] + '"x' + "\nx" * 5000 + '"' for line in lines[30_000:30_040]]
    G = read("\n".join(lines))
    assert {(*sorted(ends), w) for *ends, w in G.edges(data="weight")} == {row[:3] for row in rows}
    with pytest.raises(cl.NetworkFileError, match="“high”") as caught:
        read(content := "\n".join([*lines, delimiter.join(["a", "b", "high", "x"])]))
    assert caught.value.line == content.count("\n") + 1


def test_a_threshold_lets_in_a_table_beyond_the_limits(read, monkeypatch):
    rng = random.Random(0)
    scores = {(f"P{i}", f"Q{i % 50}"): rng.randint(150, 999) for i in range(3000)}
    rows = [f"{a} {b} {score}\n{b} {a} {score}\n" for (a, b), score in scores.items()]
    content = gzip.compress("".join(["protein1 protein2 combined_score\n", *rows]).encode())
    monkeypatch.setattr(errors, "MAX_BYTES", 20_000)
    monkeypatch.setattr(errors, "MAX_EDGES", 2500)
    with pytest.raises(cl.NetworkFileError, match="threshold=700") as caught:
        read(content)
    G = read(content, **caught.value.readings[0].options)
    strong = {pair: score for pair, score in scores.items() if score >= 700}
    assert {tuple(sorted(ends)): w for *ends, w in G.edges(data="weight")} == strong
    assert set(G) == {name for pair in strong for name in pair}
    with pytest.raises(cl.NetworkFileError, match="highest weight is 999"):
        read(content, threshold=7000)


def test_a_threshold_lets_in_a_dense_matrix_beyond_the_limits(read, monkeypatch):
    matrix = np.corrcoef(np.random.default_rng(0).random((30, 8))).round(3)
    monkeypatch.setattr(errors, "MAX_EDGES", 400)
    for save in (np.savetxt, np.save):
        save(file := io.BytesIO(), matrix)
        with pytest.raises(cl.NetworkFileError, match="threshold="):
            read(file.getvalue())
        G = read(file.getvalue(), threshold=0.6)
        assert G.number_of_edges() == (np.abs(np.triu(matrix, 1)) >= 0.6).sum()


def test_a_threshold_goes_by_absolute_weight_and_needs_weights(edges):
    assert edges("a,b,0.9\nb,c,0.1\nc,d,-0.8\n", threshold=0.5) == {"a b": 0.9, "c d": -0.8}
    assert edges("1,0.9,0.1\n0.9,1,0\n0.1,0,1\n", threshold=0.5) == {"1 2": 0.9}
    with pytest.raises(cl.NetworkFileError, match="needs weights"):
        edges("a,b\n", threshold=1)


def zipped(*names):
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        for name in names:
            archive.writestr(name, "x")
    return file.getvalue()


FOREIGN = {
    "a PDF": b"%PDF-1.7\n%\xe2\xe3\n\0\0",
    "a picture": b"\x89PNG\r\n\x1a\n\0\0",
    "a text document": zipped("[Content_Types].xml", "word/document.xml"),
    "a Cytoscape session": zipped("CytoscapeSession-1/a.xgmml", "CytoscapeSession-1/b.xml"),
    "R data": gzip.compress(b"X\n\0\0\0\x03"),
    "a MATLAB 7.3": b"MATLAB 7.3 MAT-file\0",
    "an archive": b"7z\xbc\xaf\x27\x1c\0",
    "a web page": b"\n<!DOCTYPE html>\n<html>",
    "not text": bytes(range(256)) * 9,
}


@pytest.mark.parametrize("kind", FOREIGN)
def test_a_refusal_says_what_the_file_is_whatever_it_is_called(read, kind):
    with pytest.raises(cl.NetworkFileError, match=f"a.csv: this is {kind}"):
        read(FOREIGN[kind], "a.csv")


UNDER_A_CAP = """
import pathlib, resource, sys, communitylab as cl, python_calamine, scipy.io
held = int(pathlib.Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (held + 300_000_000,) * 2)
for path in sorted(pathlib.Path(sys.argv[1]).iterdir()):
    print(path.name, "limit" in str(cl.open_network(path).error))
"""


def test_small_files_that_would_swell_are_refused_under_a_cap_on_memory(tmp_path):
    def swelling(start, piece, megabytes):
        return gzip.compress(start) + gzip.compress(piece * (10**6 // len(piece))) * megabytes

    files = {
        "deep.graphml.gz": swelling(b"<graphml>", b"<a>", 80),
        "wide.graphml.gz": swelling(b'<graphml><node id="a">', b"<a/>", 80),
        "deep.gml.gz": swelling(b"graph [", b"a [ ", 80),
        "deep.json.gz": swelling(b"", b"[", 2),
        "wide.json.gz": swelling(b"[", b"[],", 80),
        "line.csv.gz": swelling(b"", b"a,", 80),
        "rows.csv.gz": swelling(b"", b"a,b\n", 80),
        "huge.csv.gz": swelling(b"", b" ", 600),
    }
    np.save(file := io.BytesIO(), np.zeros((2, 2)))
    files["shape.npy"] = file.getvalue().replace(b"(2, 2), }        ", b"(90000, 90000), }")
    scipy.io.savemat(file := io.BytesIO(), {"a": np.zeros((1000, 1000))}, do_compression=True)
    files["zeros.mat"] = file.getvalue() + file.getvalue()[128:] * 70
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    book = openpyxl.Workbook()
    book.active["A1"] = book.active["BZ1000000"] = "a"
    book.save(tmp_path / "far.xlsx")
    done = subprocess.run(
        [sys.executable, "-c", UNDER_A_CAP, tmp_path], capture_output=True, text=True
    )
    assert done.stdout.splitlines() == [f"{name} True" for name in sorted([*files, "far.xlsx"])], (
        done.stderr
    )
