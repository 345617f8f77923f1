"""Lessons as HTML. tests/browser/test_pages*.py record for real."""

import base64
import html
import json
import re
from io import BytesIO
from urllib.parse import unquote, urlsplit

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lesson_files import notebook, write_files
from PIL import Image

from communitylab_builder.assets import Assets
from communitylab_builder.errors import BuildError
from communitylab_builder.lessons import load_lessons
from communitylab_builder.pages import write_pages
from communitylab_builder.pages.highlight import highlight


def png(size):
    file = BytesIO()
    Image.new("RGB", size, "teal").save(file, "png")
    return base64.b64encode(file.getvalue()).decode()


class Replay:
    """Gives each cell the events listed under its code."""

    def __init__(self, events):
        self.events = events

    def record(self, cells, *, language, files):
        return [self.events.get(cell.code, []) for cell in cells]


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


@pytest.fixture
def build(tmp_path, out):
    def build(files, events=None, page="en/a"):
        lessons = load_lessons(write_files(tmp_path / "lessons", files))
        write_pages(out, lessons, recorder=Replay(events or {}), assets=Assets("c.js", "c.css", ()))
        return (out / page / "index.html").read_text("utf-8")

    return build


def prose(markdown, language="en"):
    return {"a/lesson.py": "", f"a/{language}.md": markdown}


@settings(derandomize=True, deadline=None)
@given(st.text("ab1 \t\n#'\"<>&{}\\f社", max_size=40))
def test_highlighting_keeps_the_text(code):
    assert html.unescape(re.sub("<[^>]+>", "", highlight(code))) == code


def test_output_is_text_as_it_ends_up_on_the_screen(build):
    text = {"text": "\n<b>\x1b[31mx\x1b[0m\r\n10%\r100%\n", "shown": "\n<b>x\n100%\n"}
    events = [{"type": "text", "stream": "stdout"} | text]
    events += [{"type": "cut", "characters": 1200}, {"type": "value", "text": "<class 'int'>"}]
    page = build({"a.py": "# %%\n'</script>'"}, {"'</script>'": events})
    assert "'>\n\n&lt;b&gt;x\n100%\n</pre>" in page
    assert "\\u001b[31m" in page  # for the page to colour
    assert "1,200 characters" in page
    assert "&lt;class" in page
    assert "'</script>'" not in page


def test_figures_frames_and_thumbnail(build, out):
    picture = {"width": 800, "height": 400, "alt": 'A "plot"'}
    events = {
        "1": [
            {"type": "animation", "frames": [png((8, 4)), png((4, 2))], "intervalMs": 90} | picture
        ],
        "2": [{"type": "figure", "id": "f", "png": png((1600, 800))} | picture],
    }
    page = build({"a.py": '# %%\n1\n# %% id="b"\n2', "a.toml": 'thumbnail = "b"'}, events)
    frames = json.loads(re.search("data-frames='(.*?)'", page)[1])
    assert [Image.open(out / "en/a" / urlsplit(url).path).size for url in frames] == [
        (8, 4),
        (4, 2),
    ]
    assert 'alt="A &#34;plot&#34;"' in page
    [thumbnail] = re.findall(r"figures/\w+\.webp", (out / "en/index.html").read_text("utf-8"))
    assert Image.open(out / thumbnail).size == (640, 320)


def test_formulas(build):
    page = build(
        prose("# A\n\nFor \\$5, 10$^3$ or $a<b \\text{ \\& } \\gamma$\n\n$$\n\\frac{1}{2}\n$$\n")
    )
    assert "For $5, 10<math" in page
    assert "<mfrac>" in page
    assert "<mi>γ</mi>" in page


@pytest.mark.parametrize("environment", ["aligned", "split", "align", "eqnarray*"])
def test_aligned_equations_have_rows(build, environment):
    latex = rf"\begin{{{environment}}} a &= \mbox{{b}} \\ c &= d \end{{{environment}}}"
    page = build(prose(rf"$${latex}$$ and $$x \tag{{7}}$$"))
    assert page.count("<mtr>") == 3
    assert "(7)" in page


def test_chinese_lines_join_and_bold_works_beside_punctuation(build):
    page = build(prose("# 甲\n\n这是**模块度（Q）**的\n定义。", "zh"), page="zh/a")
    assert "这是<strong>模块度（Q）</strong>的定义。" in page


def test_headings_have_one_h1_and_ids_apart_from_cells(build):
    page = build({"a.py": '# %% [md]\n# # Title\n# # Scan\n# #### Scan\n# %% id="scan"\n1'})
    assert re.findall(r"<h\d[^>]*>", page) == ["<h1>", '<h2 id="scan-1">', '<h3 id="scan-2">']


def test_a_notebooks_own_contents_still_lead_to_its_headings(build):
    page = build(prose("# A\n\n[go](#Why-Louvain?)\n\n## Why Louvain?"))
    assert 'href="#why-louvain"' in page
    assert 'id="why-louvain"' in page


def test_a_lesson_with_no_title_is_named_after_its_file(build):
    page = build({"week_1.py": "# %% Load\n1\n# %% Plot\n2"}, page="en/week_1")
    assert "<h1>week 1</h1>" in page
    assert '<h2 id="load">' in page


def test_the_title_may_follow_a_badge_and_no_summary_moves_past_a_cell(build):
    cells = [("markdown", "[Open](https://example.org)"), ("markdown", "# T"), ("code", "1")]
    page = build({"a.ipynb": notebook(*cells, ("markdown", "That was one."))})
    assert "<h1>T</h1>" in page
    assert page.index("<py-cell") < page.index("That was one.")


def test_links_lead_to_pages_and_published_files(build, out):
    pasted = {"attachments": {"image.png": {"image/png": png((2, 2))}}}
    markdown = """# A
[b](b.zh.py#top) [c](../c/) [r][later] [s](../../py/communitylab/core/partitions.py) [w](https://example.org/x)
![p](attachment:image.png) ![m](<图 1.png>) <img src='图 1.png' width=9>"""
    cells = ("markdown", markdown, pasted), ("markdown", "[later]: ../reference/#modularity")
    page = build({"a.ipynb": notebook(*cells), "b.zh.py": "# %%\n1", "图 1.png": "map"})
    lede = re.search('class="lede">(.*?)</p>', page, re.S)[1]
    assert re.findall('href="(.*?)"', lede) == [
        "../../zh/b/index.html#top",
        "../c/index.html",
        "../reference/index.html#modularity",
        "../source/core-partitions.html",
        "https://example.org/x",
    ]
    files = [out / "en/a" / unquote(urlsplit(url).path) for url in re.findall('src="(.*?)"', lede)]
    assert [file.read_bytes()[1:4] for file in files] == [b"PNG", b"ap", b"ap"]


def test_a_site_has_only_the_languages_of_its_lessons(build, out):
    assert "hreflang" not in build({"a.zh.py": "# %%\n1"}, page="zh/a")
    assert not (out / "en").exists()
    assert (out / ".nojekyll").is_file()


@pytest.mark.parametrize(
    ("files", "place", "cause"),
    [
        (prose("# A\n\nOne\ntwo $\\gama$"), "en.md:4", "\\gama"),
        (prose("# A\n\n$$\\left( x$$"), "en.md:3", "\\right"),
        (prose("# A\n\n| a |\n|---|\n| ![](map.png) |"), "en.md:5", "map.png"),
        (prose('# A\n\n<div>\n<img src="C:\\map.png">\n</div>'), "en.md:4", "map.png"),
        ({"a.py": "# %%\n1\n# %% [md]\n# A\n#\n# [x](x.csv)"}, "a.py:6", "x.csv"),
        ({"a.py": "# %%\n1\n\n# %%\n\nx\n1 / 0"}, "a.py:7", "ZeroDivisionError"),
        ({"a.ipynb": notebook(("markdown", "A"), ("code", "x\n1 / 0"))}, "cell 2, line 2", "Zero"),
    ],
)
def test_a_mistake_names_its_file_and_line(build, files, place, cause):
    failure = {"type": "error", "traceback": "ZeroDivisionError", "line": 2, "hint": None}
    with pytest.raises(BuildError) as raised:
        build(files, {"x\n1 / 0": [failure]})
    assert f"{place}: " in str(raised.value)
    assert cause in str(raised.value)
