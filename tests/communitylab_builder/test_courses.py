"""What a teacher's course publishes, its exercises, and its own settings."""

import re

import pytest
from lesson_files import notebook, write_files

from communitylab_builder.errors import BuildError
from communitylab_builder.lessons import load_course, load_lessons


def published(folder, code, more=()):
    data = dict.fromkeys(["edges.csv", "results.csv", "out/results.csv", "out/edges.csv"], "")
    [lesson] = load_lessons(write_files(folder, data | dict(more) | {"a.py": f"# %%\n{code}"}))
    return list(lesson.files)


@pytest.mark.parametrize(
    "code",
    [
        'table.to_csv("results.csv")',
        'cl.write_table(G, result, path="./results.csv")',
        'with open("results.csv", "w") as file: pass',
        'open("results.csv", mode="ab")',
        'Path("results.csv").write_text("x")',
        '(Path("out") / "results.csv").open("w")',
        'np.savetxt(os.path.join(os.getcwd(), "results.csv"), x)',
        'name = "results.csv"\n# %%\ntable.to_csv(name)\nprint("Saved", name, "results.csv")',
        'name = "edges.csv"\nopen(name)\nname = "results.csv"\ntable.to_csv(name)',
        'table.to_csv("results.csv")\n# %%\npd.read_csv("results.csv")',
        'table.to_csv("results.csv")\nglob("res*.csv")',
        'def report(x, to):\n    report(x, to)\n    x.to_csv(to)\nreport(x, "results.csv")',
        'def report(to="results.csv"):\n    open(to, "w")',
        'for name, x in {1: "results.csv"}.items():\n    table.to_csv(x)',
        'x = # your turn\nwith open("results.csv", "w") as file:\n    file.write(x)',
    ],
)
def test_a_file_that_the_code_makes_is_not_published(tmp_path, code):
    assert published(tmp_path, f'{code}\n# %%\ncl.read_network("edges.csv")') == ["edges.csv"]


def test_a_file_that_a_module_makes_is_not_published(tmp_path):
    module = {"tools.py": "def report(to):\n    open(to, 'w')"}
    assert published(tmp_path, 'import tools\ntools.report("results.csv")', module) == ["tools.py"]


@pytest.mark.parametrize(
    "code",
    [
        'pd.read_csv("edges.csv", index_col="x").to_csv("edges.csv")',
        'def keep():\n    x.to_csv("edges.csv")\nopen("edges.csv")\nkeep()',
        'open("edges.csv")\nx.to_csv(Path("out") / "edges.csv")',
        'name = "a"  # @param ["a"]\nanalyse({"a": "edges.csv"}[name])',
    ],
)
def test_a_file_that_is_read_before_it_is_written_is_published(tmp_path, code):
    assert published(tmp_path, code) == ["edges.csv"]


def test_the_settings_publish_a_file_that_the_code_writes(tmp_path):
    settings = {"a.toml": 'files = ["results.csv"]'}
    assert published(tmp_path, 'x.to_csv("results.csv")', settings) == ["results.csv"]


def test_lessons_share_files_within_the_course_only(tmp_path):
    code = """# %%
open("../data/x.csv"), open(os.path.join("..", "data", "y.csv")), glob("../data/*.gml")
open("../../outside.csv"), open("../.env"), sys.path.append(".."), "marks.csv"
"""
    names = ["data/x.csv", "data/y.csv", "data/z.gml", "data/w.txt", ".env", "marks.csv"]
    files = {"week/a.py": code, "week/a.toml": 'files = ["../data/*.txt"]'}
    files |= {"top.py": '# %%\nopen("../outside.csv")', "../outside.csv": ""}
    course = tmp_path / "course"
    top, week = load_lessons(write_files(course, files | dict.fromkeys(names, "")))
    assert week.files == {f"../{name}": course / name for name in names[:4]}
    assert not top.files


def test_lessons_share_a_module_that_is_on_their_search_path(tmp_path):
    files = {"week/a.py": '# %%\nsys.path.append("..")\n# %%\nimport tools', "tools.py": ""}
    [week] = load_lessons(write_files(tmp_path, files | {"marks.py": ""}))
    assert list(week.files) == ["../tools.py"]


def test_a_check_continues_the_answer_and_the_build_runs_neither(tmp_path):
    tags = ["", "exercise", "check", "check", "exercise", "skip-execution", "check", ""]
    cells = [
        ("code", "" if tag == "exercise" else "x", {"id": str(n), "metadata": {"tags": [tag]}})
        for n, tag in enumerate(tags)
    ]
    [lesson] = load_lessons(write_files(tmp_path, {"a.ipynb": notebook(*cells)}))
    cells = lesson.editions["en"].cells
    assert [cell.continues for cell in cells] == [None, *"0111444"]
    assert [cell.id for cell in cells if cell.recorded] == ["0", "7"]


def test_a_check_in_a_folder_of_two_languages_continues_the_answer(tmp_path):
    code = '# %% id="q" tags=["exercise"]\n# %% id="c" tags=["check"]\nassert x'
    files = {"lesson.py": code, "en.md": "{{cell q}}\n{{cell c}}"}
    [lesson] = load_lessons(write_files(tmp_path, files))
    assert [cell.continues for cell in lesson.editions["en"].cells] == [None, "q"]


def test_a_cell_that_the_build_runs_cannot_continue_one_that_never_runs(tmp_path):
    code = '# %% id="q" tags=["skip-execution"]\n# %% continues="q"\nx'
    with pytest.raises(BuildError, match=r'a\.py:3: this cell continues "q"'):
        load_lessons(write_files(tmp_path, {"a.py": code}))


def test_included_lessons_follow_the_courses_own_and_bring_those_they_link_to(tmp_path):
    files = {"a.zh.py": "# %%\n1", "_course.toml": 'include = ["workbench", "lfr"]'}
    lessons = load_course(write_files(tmp_path, files)).lessons
    assert [each.slug for each in lessons if each.kind != "unlisted"] == ["a", "workbench", "lfr"]
    assert all(list(lesson.editions) == ["zh"] for lesson in lessons)
    prose = "".join(lesson.editions["zh"].source.read_text("utf-8") for lesson in lessons)
    linked = set(re.findall(r"\]\(\.\./([\w-]+)/", prose)) - {"reference", "source"}
    assert "consensus" in linked
    assert linked <= {lesson.slug for lesson in lessons}


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ('\ntitle = "A"', 'toml:2: there is no setting "title"'),
        ('name = { fr = "A" }', "toml:1: name must be a text"),
        ('include = "workbench"', "include must be a list"),
        ('include = ["bench"]', 'no built-in lesson "bench". They are: .*workbench'),
        ('include = ["lfr"]', "lfr.py: .* has the address lfr/ too"),
    ],
)
def test_a_mistake_in_a_courses_settings(tmp_path, settings, message):
    with pytest.raises(BuildError, match=message):
        load_course(write_files(tmp_path, {"lfr.py": "# %%\n1", "_course.toml": settings}))
