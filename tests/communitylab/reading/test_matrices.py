import io
import itertools

import numpy as np
import openpyxl
import pytest

import communitylab as cl


def layouts(A, names):
    """The matrix as tools write it, and the names that its nodes should get."""
    rows, numbers = A.tolist(), [str(i + 1) for i in range(len(A))]
    named = [[name, *row] for name, row in zip(names, rows, strict=True)]
    yield rows, numbers
    yield [["", *names], *named], names
    yield [["region", *names], *named], names
    yield [["", *names[::-1]], *([row[0], *row[:0:-1]] for row in named)], names
    yield [names, *named], names  # R's write.table
    for stem in ("V", "Var"):  # R's and MATLAB's names for nameless columns
        default = [stem + number for number in numbers]
        yield [default, *rows], default
        yield [["Row", *default], *named], names
    if not names[0].isdecimal():
        yield [names, *rows], names
        yield named, names


@pytest.mark.parametrize("delimiter", [",", "\t", ";"])
def test_random_matrices_are_read_as_written(edges, delimiter):
    rng = np.random.default_rng(0)
    for n, kind, pattern in itertools.product([3, 4, 5, 35], range(3), ["r{}", "{}"]):
        upper = np.triu(rng.random((n, n)) < 0.6, 1) | np.eye(n, k=1, dtype=bool)
        weights = [1, rng.integers(2, 9, (n, n)), rng.uniform(-1, 1, (n, n)).round(3)][kind]
        A = upper * weights + (upper * weights).T + np.eye(n, dtype=int) * (kind == 2)
        for rows, names in layouts(A, [pattern.format(i + 10) for i in range(n)]):
            content = "\n".join(delimiter.join(map(str, row)) for row in rows)
            expected = {
                " ".join(sorted([names[i], names[j]])): A[i, j] if kind else None
                for i, j in zip(*np.triu(A, 1).nonzero(), strict=True)
            }
            assert edges(content) == expected, content


PATH = {"1 2": 0.5, "2 3": 0.25}


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("0 1\n1 0\n", {"1 2": None}),
        ("0.00e+00 5.00e-01 0.00e+00\n5.00e-01 0 2.50e-01\n0 2.50e-01 0\n", PATH),
        ("1;0,5;0\n0,5;1;0,25\n0;0,25;1\n", PATH),
        ("0,0.5,0\n0,0,0.25\n0,0,0\n", PATH),
        ("1\n0.5 1\n0 0.25 1\n", PATH),
        ("Inf,0.5,NaN\n0.5,Inf,0.25\nNaN,0.25,Inf\n", PATH),
        ("inf,0.5,0\n0.5,18.37,0.25\n0,0.25,inf\n", PATH),
        ("18.71,0.5,0\n0.5,18.37,0.25\n0,0.25,18.71\n", PATH),
        ("NaN,0.5,0\n0.5,1,0.25\n0,0.25,1\n", PATH),
        (",0.5,\n0.5,,0.25\n,0.25,\n", PATH),
        ("NaN,2,3\n2,NaN,4\n3,4,NaN\n", {"1 2": 2, "1 3": 3, "2 3": 4}),
        ("0,0.5,0,\n0.5,0,0.25,\n0,0.25,0,\n", PATH),
        ("0,1,2\n0,0.5,0\n0.5,0,0.25\n0,0.25,0\n", {"0 1": 0.5, "1 2": 0.25}),
        ("0,2,0\n3,0,1\n0,0,0\n", {"1 2": 5, "2 3": 1}),
        ("3,0.5,0\n0.5,0,0.25\n0,0.25,0\n", PATH | {"1 1": 3}),
        (",X1.a,b.c\n1-a,0,2\nb c,2,0\n", {"1-a b c": 2}),
        ("\ta\tb\na\t1\t0.5\nb\t0.5\t1\n", {"a b": 0.5}),
        (",a,b\na,FALSE,TRUE\nb,TRUE,FALSE\n", {"a b": None}),
        ("\ta\tb\tc\na\t1\nb\t0.5\t1\nc\t0\t0.25\t1\n", {"a b": 0.5, "b c": 0.25}),
        ("71,41,47\n0,0.5,0\n0.5,0,0.25\n0,0.25,0\n", {"41 71": 0.5, "41 47": 0.25}),
        ("  a b c\na 0 2 0\nb 2 0 3\nc 0 3 0\n", {"a b": 2, "b c": 3}),
    ],
)
def test_spellings(edges, content, expected):
    assert edges(content) == expected


def test_options(edges):
    assert edges("1,0.5\n0.5,1\n", self_loops=True) == {"1 1": 1, "1 2": 0.5, "2 2": 1}
    assert edges("0,2,0\n2,0,3\n0,3,0\n", weight=None) == {"1 2": None, "2 3": None}
    assert edges("1 2\n2 3\n", format="matrix") == {"1 1": 1, "1 2": 2, "2 2": 3}


MATRIX = "0,2,0\n2,0,0\n0,0,0\n"


@pytest.mark.parametrize(
    "names",
    [
        "left a,左,c\n",
        "left a\n左\nc\n",
        "region\r\nleft a\r\n左\r\nc",
        "index,lobe,name\n1,x,left a\n2,x,左\n3,y,c\n",
        "1 left a\n2 左\n3 c\n",
    ],
)
def test_names_from_a_second_file(read, tmp_path, names):
    (tmp_path / "names.csv").write_bytes(names.encode())
    G = read(MATRIX, names=tmp_path / "names.csv")
    assert list(G) == ["left a", "左", "c"]
    assert list(G.edges(data="weight")) == [("left a", "左", 2)]


def test_names_must_fit(read, tmp_path):
    assert list(read(MATRIX, names=["x", "y", "z"])) == ["x", "y", "z"]
    (tmp_path / "names.csv").write_text("a,b")
    with pytest.raises(cl.NetworkFileError, match=r"names\.csv: there are 2 names for 3 nodes"):
        read(MATRIX, names=tmp_path / "names.csv")
    with pytest.raises(cl.NetworkFileError, match="both called “x”"):
        read(MATRIX, names=["x", "x", "z"])
    assert "names its own nodes" in read("a b\n", names=["x", "y"]).graph["report"]


def test_a_triangle_in_a_workbook(edges):
    book = openpyxl.Workbook()
    for row in [(None, "a", "b", "c"), ("a", 1), ("b", 0.5, 1), ("c", 0, 0.25, 1)]:
        book.active.append(row)
    book.save(saved := io.BytesIO())
    assert edges(saved.getvalue(), "m.xlsx") == {"a b": 0.5, "b c": 0.25}


@pytest.mark.parametrize(
    ("content", "line", "cause"),
    [
        ("0.1,0.2,0.3,0.4,0.5\n" * 9, None, "9 rows and 5 columns"),
        ("0.1,0.2,0.3,0.4,0.5\n" * 4, None, "4 rows and 5 columns"),
        ("0,1,1,1,1\n" * 2 + "0,1,1,1\n" + "0,1,1,1,1\n" * 2, 3, "number of values is 4"),
        ("0,1,1,1,1\n" * 3 + "0,1,x,1,1\n" + "0,1,1,1,1\n", 4, "“x”"),
        (",a,b,c,d\n" + "".join(f"{row},0,1,1,1\n" for row in "abcx"), 1, "column “d”"),
        (",a,b,c,d\n" + "".join(f"{row},0,1,1,1\n" for row in "abcc"), 5, "both called “c”"),
    ],
)
def test_errors(read, content, line, cause):
    with pytest.raises(cl.NetworkFileError, match=cause) as caught:
        read(content)
    assert caught.value.line == line


def test_names_do_not_overwrite_a_matrix_s_own(read):
    assert list(read(",a,b\na,0,1\nb,1,0\n", names=["x", "y"])) == ["a", "b"]
    assert list(read("V1,V2,V3\n" + MATRIX, names=["x", "y", "z"])) == ["x", "y", "z"]
    assert list(read('*Vertices 2\n1 "a"\n2 "b"\n', names=["x", "y"])) == ["a", "b"]


def test_one_name_too_many_never_shifts_the_others(read, tmp_path):
    (names := tmp_path / "names.txt").write_text("V1\nMT\nPCC\nFEF\n")
    with pytest.raises(cl.NetworkFileError, match="4 names for 3 nodes") as caught:
        read(MATRIX, names=names)
    answers = [list(read(MATRIX, names=names, **r.options)) for r in caught.value.readings]
    assert answers == [["MT", "PCC", "FEF"], ["V1", "MT", "PCC"]]
    names.write_text("region\nV1\nMT\n")
    with pytest.raises(cl.NetworkFileError, match="“region”, is a heading"):
        read(MATRIX, names=names)


def test_a_triangle_that_leaves_a_node_unnamed_is_refused(tmp_path):
    path = tmp_path / "triangle.csv"
    path.write_text("B,0.5\nC,0.4,0.3\nD,0.8,0.4,0.7\n")
    with pytest.raises(cl.NetworkFileError, match="one node has no row and no name"):
        cl.read_network(path)
    assert len(cl.read_network(path, diagonal=True)) == 3
