"""Reading lessons from their files."""

import pytest
from lesson_files import documented_course, notebook, write_files

from communitylab_builder.errors import BuildError
from communitylab_builder.lessons import Prose, load_lessons

SCRIPT = """\
# %% [markdown]
# # Title
#
# Summary.

# %%
x = 1  # 一

# %%
print(x)
"""
FOLDER = {
    "a/lesson.py": '# %% id="one"\n# Count\nprint("a # b")\n\n# %% id="two"\nx = 2\n',
    "a/en.md": "# A\n\nText.\n\n{{cell one}}\n\n{{cell two}}\n",
    "a/zh.md": "# 甲\n\n正文。\n\n{{cell one}}\n\n{{cell two}}\n",
    "a/zh.toml": '"Count" = "计数"\n',
}


@pytest.fixture
def load(tmp_path):
    return lambda files: load_lessons(write_files(tmp_path, files))


def content(lesson, language="en"):
    return [
        block.markdown.strip() if isinstance(block, Prose) else (block.code, block.continues)
        for block in lesson.editions[language].blocks
    ]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.py", SCRIPT),
        ("a.py", "\ufeff" + SCRIPT.replace("\n", "\r\n")),
        ("a.py", SCRIPT.replace("\n", "\r").rstrip()),
        ("a.py", SCRIPT.replace("# %% [markdown]", "#%% md").replace("# %%", "#%%  ")),
        ("a.py", '# -*- coding: utf-8 -*-\n"""\nCreated on Monday\n"""\n\n' + SCRIPT),
        ("a.py", "# ---\n# jupyter:\n#   jupytext: {}\n# ---\n\n" + SCRIPT + "\n# %%\n\n"),
        ("a.py", SCRIPT.replace("# # Title\n#\n# Summary.", 'r"""\n# Title\n\nSummary.\n"""')),
        ("a.py", SCRIPT + "# %% [raw]\n# for the printer\n"),
        (
            "a.ipynb",
            notebook(
                ("markdown", "# Title\r\n\r\nSummary."),
                ("code", "\nx = 1  # 一\n"),
                ("raw", "for the printer"),
                ("code", "print(x)", {"outputs": [{"text": "stale"}]}),
                ("code", ""),
            ),
        ),
    ],
)
def test_a_lesson_is_the_same_whichever_editor_saved_it(load, name, text):
    [lesson] = load({name: text})
    assert content(lesson) == ["# Title\n\nSummary.", ("x = 1  # 一", None), ("print(x)", "cell-1")]


def test_a_colab_notebooks_cells_keep_their_ids(tmp_path):
    cells = [("code", "1", {"metadata": {"id": "xY-3"}}), ("code", "2")]
    (lesson,) = load_lessons(write_files(tmp_path, {"colab.ipynb": notebook(*cells)}))
    assert [cell.id for cell in lesson.editions["en"].cells] == ["xY-3", "cell-2"]


def test_code_above_the_first_marker_titles_and_commented_magics(load):
    [lesson] = load({"a.py": "import os\n# %% Load the data\n# %%time\nx = 1\n"})
    assert content(lesson) == [
        ("import os", None),
        "## Load the data",
        ("# %%time\nx = 1", "cell-1"),
    ]


def test_later_cells_pass_over_an_exercise(load):
    exercise = ("code", "y = ___", {"metadata": {"tags": ["skip-execution"]}})
    [from_notebook, from_script] = load(
        {
            "a.ipynb": notebook(("code", "x = 1"), exercise, ("code", "x")),
            "b.py": '# %%\nx = 1\n# %% tags=["raises-exception"]\ny = ___\n# %%\nx\n',
        }
    )
    for lesson in from_notebook, from_script:
        cells = [(cell.recorded, cell.continues) for cell in lesson.editions["en"].cells]
        assert cells == [(True, None), (False, "cell-1"), (True, "cell-1")]


def test_a_notebook_keeps_its_ids_but_not_a_copied_one(load):
    [lesson] = load({"a.ipynb": notebook(("code", "1", {"id": "k"}), ("code", "2", {"id": "k"}))})
    assert [cell.id for cell in lesson.editions["en"].cells] == ["k", "cell-2"]


def test_languages_come_from_the_name_or_the_prose(load):
    lessons = load(
        {
            "both.en.py": SCRIPT,
            "both.zh.py": SCRIPT,
            "chinese.py": "# %% [md]\n# 用 Louvain 找社团\n# %%\nimport networkx as nx\n",
            "comments.py": "# %%\nimport networkx as nx  # 导入\n",
            "english.py": "# %% [md]\n# The Chinese word for it is 社团.\n",
        }
    )
    assert [list(lesson.editions) for lesson in lessons] == [["en", "zh"], ["zh"], ["zh"], ["en"]]


def test_order_and_addresses(load):
    names = ["week10.py", "week2.py", "第 3 周.py", "last.py", "intro/notes.py", "b/x.py", "b/y.py"]
    hidden = ["_answers/a.py", "_draft.py", ".ipynb_checkpoints/a.py"]
    lessons = load(dict.fromkeys(names + hidden, SCRIPT) | {"last.toml": "order = 1"})
    slugs = ["last", "b-x", "b-y", "intro", "week2", "week10", "第-3-周"]
    assert [lesson.slug for lesson in lessons] == slugs


def test_one_lesson_by_its_folder_or_file(tmp_path):
    write_files(tmp_path, FOLDER | {"plain.py": "print(1)\n"})
    for path in "a", "a/lesson.py":
        assert [lesson.slug for lesson in load_lessons(tmp_path / path)] == ["a"]
    assert content(*load_lessons(tmp_path / "plain.py")) == [("print(1)", None)]


def test_only_files_that_the_code_names_are_published(load):
    code = """# %%
import os, helper as h
from tools.text import tidy
open("./data/edges.csv"); open('.env'); open("/outside.csv")  # not "marks.csv"
"""
    names = ["data/edges.csv", "more.txt", "tools/text.py", "n1.gml", "marks.csv", "key.py", ".env"]
    [lesson] = load(
        {f"a/{name}": "" for name in names}
        | {"outside.csv": "", "a/a.py": code + f"'{'x' * 5000}'", "a/a.toml": 'files = ["*.gml"]'}
        | {"a/helper.py": "# %%\nopen('more.txt')\n"}
    )
    assert list(lesson.files) == [
        "data/edges.csv",
        "helper.py",
        "more.txt",
        "n1.gml",
        "tools/text.py",
    ]


def test_joined_paths_and_patterns_name_files_too(load):
    code = '# %%\nPath("data") / "a.csv", glob("nets/*.gml"), "*" * 9, ".", "/", "data/"'
    names = ["data/a.csv", "nets/b.gml", "data/marks.csv", "marks.csv"]
    [lesson] = load({"a.py": code} | dict.fromkeys(names, ""))
    assert list(lesson.files) == names[:2]


def test_packages_come_from_three_places(load):
    code = (
        "# %%\n!pip install -q one 'two[x]>=1'\nimport micropip\nawait micropip.install('three')\n"
    )
    [lesson] = load(
        {
            "a.py": code,
            "a.toml": 'packages = ["four"]',
            "requirements.txt": "# ours\nfive == 1 # x\n",
        }
    )
    lines = {name: place.line for name, place in lesson.packages.items()}
    assert lines == {"one": 2, "two[x]>=1": 2, "three": 4, "four": 1, "five==1": 2}


def test_translation_changes_comments_and_strings_only(load):
    code = """# %% id="one"
# Runs
runs = 5  # @param {type:"slider"}
print(f"{runs} runs", 'Runs', "a # Runs", "it's")  # Runs
"""
    table = '"Runs" = "次数"\n"{runs} runs" = "{runs} 次"\n'
    prose = "# T\n\n```\n{{cell other}}\n```\n{{ cell one }}\n"
    [lesson] = load({"lesson.py": code, "en.md": prose, "zh.md": prose, "zh.toml": table})
    assert lesson.editions["en"].cells[0].code == code.partition("\n")[2].rstrip()
    assert lesson.editions["zh"].cells[0].code.split("\n") == [
        "# 次数",
        'runs = 5  # @param {type:"slider"}',
        """print(f"{runs} 次", '次数', "a # Runs", "it's")  # 次数""",
    ]


def test_cells_of_a_folder_stand_alone(load):
    [lesson] = load(FOLDER)
    assert [cell.continues for cell in lesson.editions["zh"].cells] == [None, None]


def test_a_requirements_file_that_a_cell_installs_is_published_and_bundled(load):
    [lesson] = load({"a.py": "# %%\n%pip install one -r more.txt", "more.txt": "two==2  # why"})
    assert list(lesson.files) == ["more.txt"]
    assert list(lesson.packages) == ["one", "two==2"]


def test_the_manuals_course(load):
    club, friends = load(documented_course())
    assert list(friends.files) == ["data/friends.csv", "describe.py"]
    assert list(friends.packages) == ["tabulate==0.9.0"]
    assert "个社团" in club.editions["zh"].cells[0].code


@pytest.mark.parametrize(
    ("changed", "place", "cause"),
    [
        ({"a/en.md": "# A\n\n{{cell won}}\n"}, "en.md:3", 'no cell "won"'),
        ({"a/en.md": "# A\n{{cell one}}\n{{cell one}}\n"}, "en.md:3", "already"),
        ({"a/en.md": "# A\n{{cell one}}\n"}, "lesson.py:6", "{{cell two}}"),
        ({"a/en.md": "# A\n\nSee {{cell one}}\n"}, "lesson.py:2", "no line {{cell one}}"),
        ({"a/zh.md": "# A\n\n正文".encode("gbk")}, "zh.md:3", "UTF-8"),
        ({"b.py": SCRIPT.encode("utf-16")}, "b.py:1", "UTF-8"),
        ({"a/zh.toml": ""}, "lesson.py:2", '"Count"'),
        ({"a/zh.toml": '"Count" = "计数"\n"Old" = "旧"'}, "zh.toml:2", '"Old"'),
        ({"a/zh.toml": '"Count" = "计数"\n"a # b" = \'"甲"\''}, "zh.toml:2", "quote"),
        ({"a/zh.toml": '\n"Count" = "计\\n数"'}, "zh.toml:2", "line break"),
        (
            {
                "a/lesson.py": '# %% id="one"\nm = "fast"  # @param ["fast"]\n# %% id="two"\n1',
                "a/zh.toml": '\n"fast" = "快"',
            },
            "zh.toml:2",
            "choice of a control",
        ),
        ({"a/zh.toml": '\n"Count" = 1'}, "zh.toml:2", "each entry"),
        ({"a/zh.toml": '\n"Count" = “计数”\n'}, "zh.toml:2", "TOML"),
        ({"a/lesson.toml": "order = 1\noder = 2"}, "lesson.toml:2", '"oder"'),
        ({"a/lesson.toml": '\norder = "1"'}, "lesson.toml:2", "a number"),
        ({"a/lesson.toml": '\nthumbnail = "three"'}, "lesson.toml:2", "id of one"),
        ({"a/lesson.toml": '\nfiles = ["x.csv"]'}, "lesson.toml:2", '"x.csv"'),
        ({"a/lesson.toml": 'files = ["../.x.csv"]', ".x.csv": ""}, "lesson.toml:1", "x.csv"),
        ({"a/requirements.txt": "one\n-e ."}, "requirements.txt:2", '"-e ."'),
        ({"b.py": '# %% id="x"\n1\n# %% id="x"\n2'}, "b.py:4", "line 2"),
        ({"b.py": '\n# %% id="a b"\n1'}, "b.py:2", "letters"),
        ({"b.py": '# %% continues="y"\n1\n# %% id="y"\n2'}, "b.py:2", '"y"'),
        ({"b.py": "# %%\n"}, "b.py:1", "empty"),
        ({"b.ipynb": '{\n"cells": [\n<<<<<<< HEAD'}, "b.ipynb:3", "JSON"),
        ({"b.ipynb": '{"worksheets": []}'}, "b.ipynb:1", "format 4"),
        ({"b.py": SCRIPT, "b.ipynb": notebook(("code", "1"))}, "b.py:1", "b.ipynb"),
        ({"Reference.py": SCRIPT}, "Reference.py", "address"),
        ({"a.py": SCRIPT}, "en.md", "a.py"),
    ],
)
def test_a_mistake_names_its_file_and_line(load, changed, place, cause):
    with pytest.raises(BuildError) as raised:
        load(FOLDER | changed)
    assert f"{place}: " in str(raised.value)
    assert cause in str(raised.value)


def test_a_folder_without_lessons_says_what_one_is(load):
    with pytest.raises(BuildError, match="# %%"):
        load({"module.py": "x = 1"})
