"""Downloaded scripts and notebooks give on a desktop what the page gave."""

import ast
import os
import re
import subprocess
import sys
import sysconfig
import tomllib
import venv
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import nbclient
import nbformat
import pytest
from embedding import (
    button,
    cell_html,
    code_of,
    downloaded,
    set_code,
)

from communitylab_builder.output import publish
from communitylab_builder.runtime.pins import FROM_PYPI

VERSIONS = re.compile("the page ran|网页上运行的是")
LESSON = (
    cell_html(
        "load", "import communitylab as cl\nn = 1\nopen('data/n.txt').read()", "files=data/n.txt"
    ),
    cell_html("aside", "from __future__ import annotations\n%matplotlib inline\nn = 100\nn, n"),
    cell_html("later", "n + len(cl.datasets.karate())  # shown", 'continues="load"'),
    '<py-lesson-download name="demo"><script type="application/json">[{"markdown": '
    '"# 标题\\n\\n[next](../b/)"}, {"cell": "load"}, {"cell": "aside"}, {"cell": "later"}]'
    "</script></py-lesson-download>",
)


@pytest.fixture
def lesson(page, author):
    (author.folder / "data").mkdir()
    (author.folder / "data" / "n.txt").write_text("brought")
    page.goto(author.write("page", *LESSON))
    set_code(page.locator("#load"), code_of(page.locator("#load")).replace("n = 1", "n = 2"))
    return page.locator("py-lesson-download")


def python(script, executable=sys.executable, **environment):
    ran = subprocess.run(
        [executable, script],
        cwd=script.parent,
        env=os.environ | environment,
        capture_output=True,
        text=True,
    )
    assert ran.returncode == 0, ran.stderr
    return ran.stdout.splitlines()


def executed(path, folder):
    notebook = nbformat.read(path, as_version=nbformat.NO_CONVERT)
    nbformat.validate(notebook)
    inline = os.environ | {"MPLBACKEND": "module://matplotlib_inline.backend_inline"}
    client = nbclient.NotebookClient(notebook)
    # Playwright occupies this thread's event loop.
    with ThreadPoolExecutor() as pool:
        return pool.submit(client.execute, cwd=str(folder), env=inline).result()


def shown(cell):
    """Its output, but for a note on this machine's versions."""
    return [each for each in cell.get("outputs", []) if not VERSIONS.search(each.get("text", ""))]


def test_the_edited_lesson_runs_on_a_desktop(lesson, author, tmp_path_factory):
    desktop = tmp_path_factory.mktemp("desktop")
    script = downloaded(button(lesson, "Download .py"), desktop)
    assert python(script) == ["'brought'", "(100, 100)", "36"]

    path = downloaded(button(lesson, "Download .ipynb"), desktop)
    notebook = executed(path, tmp_path_factory.mktemp("kernel"))
    assert notebook.cells[1].source == f"# 标题\n\n[next]({author.server.url}b/)"
    texts = [each.data["text/plain"] for cell in notebook.cells for each in shown(cell)]
    assert texts == ["'brought'", "(100, 100)", "36"]


def test_a_script_does_what_only_a_notebook_can(page, author, tmp_path):
    code = r"""
        %%time
        %pip install -q numpy  # It is there.
        import asyncio, micropip
        await micropip.install("networkx")
        async def echo(text):
            return await asyncio.sleep(0, text)
        %time display(1, 2)
        await asyncio.gather(echo('''a\n'''), echo(''))
    """
    page.goto(author.write("page", cell_html("a", code)))
    script = downloaded(button(page.locator("#a"), "Download .py"), tmp_path)
    assert python(script, PIP_QUIET="1", PIP_NO_INDEX="1") == ["1", "2", r"['a\n', '']"]


def test_a_script_shows_each_cells_figures_apart(page, author, tmp_path):
    draws = "import matplotlib.pyplot as plt\nplt.plot([1])\nlen(plt.gca().lines)"
    page.goto(author.write("page", cell_html("a", draws), cell_html("b", draws, "continues=a")))
    assert python(downloaded(button(page.locator("#b"), "Download .py"), tmp_path)) == ["1", "1"]


def test_a_downloaded_cell_replaces_an_older_library_with_the_sites(
    lesson, author, tmp_path_factory
):
    desktop = tmp_path_factory.mktemp("desktop")
    script = downloaded(button(lesson.page.locator("#later"), "Download .py"), desktop)
    # A new environment that has the library's dependencies, and the record of an older library.
    venv.create(desktop / "env")
    executable = desktop / "env" / ("Scripts" if os.name == "nt" else "bin") / "python"
    dependencies = desktop / "dependencies"
    publish(
        dependencies, "communitylab-0.1.0.dist-info/METADATA", b"Name: communitylab\nVersion: 0.1.0"
    )
    for path in Path(sysconfig.get_path("purelib")).iterdir():
        if "communitylab" not in path.name:
            (dependencies / path.name).symlink_to(path)
    lines = python(
        script, executable, PYTHONPATH=str(dependencies), PIP_NO_DEPS="1", PIP_IGNORE_INSTALLED="1"
    )
    assert lines[-2:] == ["'brought'", "36"]
    assert any(path.endswith(".whl") for path in author.server.requests)


def test_a_script_reads_pasted_code_as_the_page_does(page, author, tmp_path):
    (tmp_path / "needs.txt").write_text("numpy\n")
    cells = (
        cell_html("a", 'text = """\n%pip install nothing\n%time x\n"""\nprint(len(text))'),
        cell_html("b", "```python\n>>> re = 1 + 1\n>>> re\n2\n```", "continues=a"),
        cell_html("c", "pip install -r needs.txt\nif re:\n\xa0\xa0%timeit re", "continues=b"),
    )
    page.goto(author.write("page", *cells))
    script = downloaded(button(page.locator("#c"), "Download .py"), tmp_path)
    length, two, timing = python(script, PIP_QUIET="1", PIP_NO_INDEX="1")
    assert (length, two) == ("30", "2")
    assert " ms per loop" in timing


DRAWS = """
    import warnings, matplotlib.pyplot as plt
    warnings.filterwarnings("error", "Glyph")
    figure, ax = plt.subplots(figsize=(1, 1))
    ax.set_title("社团")
    figure.canvas.draw()
    figure
"""
# Its layout shifts a little each time that it is drawn.
SCANS = "import communitylab as cl\ncl.resolution_scan(cl.datasets.karate(), runs=3).plot()"
ANIMATES = """
    from matplotlib.animation import FuncAnimation
    film = plt.figure(figsize=(1, 1))
    FuncAnimation(film, film.add_subplot().set_title, frames=2)
"""


def test_figures_have_their_chinese_and_show_once(page, author, tmp_path):
    cells = (
        cell_html("a", DRAWS),
        cell_html("b", "display(figure)\nplt.plot([1]);", "continues=a"),
        cell_html("scan", SCANS, "continues=b"),
        cell_html("c", ANIMATES, "continues=scan"),
    )
    page.goto(author.write("page", *cells, language="zh"))
    assert python(downloaded(button(page.locator("#a"), "下载 .py"), tmp_path)) == []
    path = downloaded(button(page.locator("#c"), "下载 .ipynb"), tmp_path)
    notebook = executed(path, tmp_path)
    kinds = [[max(each.data, key="text/plain".__ne__) for each in shown(c)] for c in notebook.cells]
    assert kinds == [[], ["image/png"], ["image/png"] * 2, ["image/png"], ["text/html"]]


def test_a_script_declares_the_pages_versions_and_says_when_it_has_others(lesson, tmp_path):
    script = downloaded(button(lesson, "Download .py"), tmp_path)
    source = script.read_text("utf-8")
    # PEP 723's own pattern.
    block = re.search(r"(?m)^# /// script$\s(?P<content>(^#(| .*)$\s)+)^# ///$", source)
    declared = tomllib.loads(re.sub(r"(?m)^# ?", "", block["content"]))
    assert declared["requires-python"] == ">=3.12"
    library, *pins = declared["dependencies"]
    assert re.fullmatch(r"communitylab @ http://\S+\.whl", library)
    assert [pin for pin in FROM_PYPI if pin in pins] == ["networkx==3.7"]

    def notes(versions):
        for name, number in versions.items():
            publish(tmp_path, f"{name}.dist-info/METADATA", f"Version: {number}".encode())
        return subprocess.run([sys.executable, script], cwd=tmp_path, capture_output=True).stderr

    assert notes(dict(pin.split("==") for pin in pins)) == b""
    assert b"has networkx 3.6.1, but the page ran networkx 3.7" in notes({"networkx": "3.6.1"})

    ast.parse(source, feature_version=(3, 8))
    as_old = f"import runpy, sys; sys.version_info = (3, 10, 0); runpy.run_path({str(script)!r})"
    old = subprocess.run([sys.executable, "-c", as_old], capture_output=True, text=True)
    assert (old.stdout, old.stderr) == ("", "This needs Python 3.11 or later.\n")
