import pickle

import openpyxl
import pytest

import communitylab as cl


def values(menu):
    return [value for _, value in menu.choices]


def test_a_preview_has_the_first_rows_and_what_was_chosen(tmp_path):
    book = openpyxl.Workbook()
    sheet = book.create_sheet("Edges")
    for row in [
        ("type", "from", "to", "score", "n"),
        *[("pp", f"a{i}", "b", 0.5, i) for i in range(20)],
    ]:
        sheet.append(row)
    book.save(path := tmp_path / "a.xlsx")
    preview = cl.open_network(path).preview
    assert preview.header == ["type", "from", "to", "score", "n"]
    assert (len(preview.rows), preview.rows[0]) == (8, ["pp", "a0", "b", "0.5", "0"])
    chosen = {option: menu.chosen for option, menu in preview.menus.items()}
    assert chosen == {
        "sheet": "Edges",
        "source": "from",
        "target": "to",
        "weight": "score",
        "edge_type": "type",
    }
    assert values(preview.menus["weight"]) == [None, "score", "n"]
    assert values(preview.menus["sheet"]) == ["Sheet", "Edges"]
    assert cl.open_network(path, **chosen | {"weight": "n"}).graph["a3"]["b"]["weight"] == 3


@pytest.mark.parametrize(
    "content",
    [
        "a,b,2\nb,c,3\n",
        "a pp b c\nb pd d\n",
        "0,1\n1,0\n",
        "a b {'weight': 2}\n",
        "user,item\n1,1\n",
    ],
)
def test_giving_what_was_chosen_changes_nothing(tmp_path, content):
    (path := tmp_path / "a.txt").write_text(content)
    first = cl.open_network(path)
    again = cl.open_network(path, **{name: m.chosen for name, m in first.preview.menus.items()})
    assert first.preview.rows
    assert all(menu.chosen in values(menu) for menu in first.preview.menus.values())
    assert list(again.graph.edges(data=True)) == list(first.graph.edges(data=True))


def test_a_refused_table_still_has_its_rows_and_menus(tmp_path):
    (path := tmp_path / "a.csv").write_text("gene,s1,s2\nTP53,12,34\nATM,22,14\nMYC,3,2\n")
    opened = cl.open_network(path)
    assert opened.graph is None and "measurements" in opened.error.cause
    assert values(opened.preview.menus["source"]) == opened.preview.header == ["gene", "s1", "s2"]
    assert str(pickle.loads(pickle.dumps(opened)).error) == str(opened.error)


def test_a_matrix_pairs_up_with_its_names_and_only_with_those(tmp_path):
    files = {
        "r.csv": "0,1,1\n1,0,0\n1,0,0\n",
        "names.txt": "left precuneus\nright precuneus\nthalamus\n",
        "others.txt": "a\nb\n",
        "edges.csv": "from,to\na,b\nb,c\nc,d\nd,e\ne,f\n",
    }
    for name, content in files.items():
        (tmp_path / name).write_text(content)
    matrix, names, others, edges = (tmp_path / name for name in files)
    assert (
        cl.pair_files([names, matrix]) == cl.pair_files([matrix, others, names]) == (matrix, names)
    )
    assert cl.pair_files([others, matrix]) == (matrix, None)
    assert cl.pair_files([names, edges]) == (edges, None)
    (terms := tmp_path / "terms.csv").write_text("gene,term\n" + "a,repair\nb,repair\n" * 9)
    assert cl.pair_files([terms, edges]) == (edges, None)
    assert cl.pair_files([names]) == (names, None)
