"""The course in docs/lessons.md, and a notebook beside it, built and run as a teacher would."""

import re
import subprocess
import sys

import pytest
from cells import printed, run
from embedding import button, downloaded, output, set_code
from lesson_files import documented_course, notebook, write_files
from playwright.sync_api import expect

from communitylab_builder.cli import main

NOTEBOOK = notebook(
    ("markdown", "# 第三周\n\n读入一个数据文件。"),
    ("code", "%matplotlib inline\n%pip install -q tabulate"),
    ("code", 'names = open("名单 1.txt", encoding="utf-8").read().split()'),
    ("code", "answer = ___", {"metadata": {"tags": ["skip-execution"]}}),
    ("code", "len(names), names[0]"),
)

EXERCISE, CHECK = ({"metadata": {"tags": [tag]}} for tag in ("exercise", "check"))
HOMEWORK = notebook(
    ("markdown", "# Homework"),
    ("code", 'import sys\nsys.path.append("..")\nimport describe'),
    ("code", 'rows = open("../data/friends.csv").read().split()[1:]'),
    ("code", "", EXERCISE),
    ("code", 'assert edges == len(rows), "Count the rows."', CHECK),
    ("code", "nodes = ___", EXERCISE),
    ("code", 'open("results.csv", "w").write("x")\nprint({"edges", "nodes"} & {*dir()})'),
)


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    files = documented_course() | {
        "第 3 周.ipynb": NOTEBOOK,
        "名单 1.txt": "甲 乙",
        "marks.csv": "",
        "homework/sheet.ipynb": HOMEWORK,
        "homework/results.csv": "",
    }
    folder = write_files(tmp_path_factory.mktemp("course"), files)
    out = tmp_path_factory.mktemp("published") / "site"
    assert main(["build", "--lessons", str(folder), "--out", str(out)]) == 0
    return out


def run_last_cell(page, added):
    """Runs it with a line added, and gives its output."""
    cell = page.locator("py-cell").last
    cell.evaluate("(cell, added) => { cell.code += added; return cell.run(); }", added)
    assert cell.get_attribute("state") == "done", cell.inner_text()
    return cell.locator("[data-output]")


def test_a_script_runs_with_its_data_module_and_package(page, serve, course):
    page.goto(f"{serve(course)}en/friends/")
    expect(page.locator("[data-output]").first).to_contain_text("6 people, 7 friendships")
    expect(page.locator("[data-output]").last).to_contain_text("| Ana | Bo | Cy  |")
    output = run_last_cell(page, "\nprint(describe(G).upper())")
    expect(output).to_contain_text("| Ana | Bo | Cy  |")
    expect(output).to_contain_text("6 PEOPLE, 7 FRIENDSHIPS")


def test_a_chinese_notebook_is_listed_in_english_too_and_runs(page, serve, course):
    page.goto(f"{serve(course)}en/")
    page.get_by_role("link", name="第三周").click()
    expect(page.locator("html")).to_have_attribute("lang", "zh-CN")
    expect(page.locator("[data-output]").last).to_contain_text("(2, '甲')")
    expect(run_last_cell(page, ", names[1]")).to_contain_text("(2, '甲', '乙')")


def test_later_cells_see_an_answer_and_pass_over_an_open_exercise(page, serve, course, tmp_path):
    page.goto(f"{serve(course)}en/homework/")
    expect(page).to_have_title("Homework · Networks 101")
    *_, first, check, second, last = page.locator("py-cell").all()
    assert "NameError" in run(check).text
    set_code(first, "edges = 6")
    assert "Count the rows." in run(check).text
    set_code(first, "edges = 7")
    assert run(check).state == "done"
    expect(output(last)).not_to_have_attribute("data-stale", re.compile(""))
    assert printed(last, None).startswith("{'edges'}")
    assert second.get_attribute("state") == "idle"
    set_code(second, "nodes = 1 / 0")
    assert printed(last, None).startswith("{'edges'}")
    assert second.get_attribute("state") == "error"

    script = downloaded(button(page.locator("py-lesson-download"), "Download .py"), tmp_path)
    (folder := tmp_path / "desktop").mkdir()
    done = subprocess.run([sys.executable, script], cwd=folder, capture_output=True, text=True)
    assert done.stdout == "{'edges'}\n", done.stderr


def test_one_code_is_recorded_in_both_languages(course):
    assert "4 communities" in (course / "en/club/index.html").read_text("utf-8")
    assert "4 个社团" in (course / "zh/club/index.html").read_text("utf-8")


def test_a_file_that_no_lesson_names_stays_private(course):
    assert list(course.rglob("friends.csv"))
    assert [*course.rglob("marks.csv"), *course.rglob("results.csv")] == []


def test_a_cell_that_fails_names_its_line(tmp_path, capsys):
    folder = write_files(tmp_path / "course", {"a.py": "# %%\nx = 0\n\n# %%\n\nprint(x)\n1 / x\n"})
    assert main(["build", "--lessons", str(folder), "--out", str(tmp_path / "site")]) == 1
    message = capsys.readouterr().err
    assert "a.py:7: " in message
    assert "ZeroDivisionError" in message
