"""Lessons as HTML. tests/browser/test_pages*.py record for real."""

import base64
import html
import json
import re
from io import BytesIO
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lesson_files import notebook, write_files
from PIL import Image

from communitylab_builder.assets import Assets
from communitylab_builder.errors import BuildError
from communitylab_builder.lessons import Place, Prose, load_course
from communitylab_builder.pages import write_pages
from communitylab_builder.pages.highlight import highlight
from communitylab_builder.pages.links import Links
from communitylab_builder.pages.markdown import render_prose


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
        course = load_course(write_files(tmp_path / "lessons", files))
        write_pages(out, course, recorder=Replay(events or {}), assets=Assets("c.js", "c.css", ()))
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


def rendered(markdown):
    return render_prose(Prose(markdown, Place(Path("a.md"))), lambda address, *_: address)


@pytest.mark.parametrize(
    ("markdown", "expected"),
    [
        ('<div class="alert" title="$a$">\nIf $a<b$ or $c &gt; d$\n</div>', "If a<b or c>d"),
        ("<details>\n<summary>$x$</summary>\n$$\\gamma$$ \\$5\n</details>", "x γ $5"),
        ("<div>\\begin{align*}\\gamma\\end{align*} <code>$x$</code></div>", "γ $x$"),
        ("<table><tr><td>$5</td><td>$10</td></tr></table>", "$5$10"),
        ("| a | b |\n|-|-|\n| $|E|$ | edges |\n| $\\|x\\|$ | norm |", "a b |E| edges ‖x‖ norm"),
        ("$P(a|b)$ | b\n--|--\n$5 | $10\n`$` | `$`", "P(a|b) b $5 $10 $ $"),
        ("```\n| $|E|$ |\n|-|\n```", "| $|E|$ | |-|"),
        (r"$1 \text{ if $i=j$, a_b & c}$ or $$\mbox{no $k$}$$", "1 if i=j, a_b & c or no k"),
        (r"$\DeclareMathOperator*{\argmax}{argmax}$ $\argmax_x$", "argmaxx"),
        (r"$\newcommand{\R}{\mathbb{Q}} \renewcommand\v[1]{#1#1}$ $\R \v{a}$", "ℚaa"),
        (r"$$\require{cancel} \cancel{x} \label{x}$$", "x"),
        (r"\begin{alignat*}{2} a &= b \end{alignat*}", "a=b"),
        ("So\n$$\na\n- b\n\n=\nc\n$$\nand $d\n+ e$.", "So a−b=c and d+e."),
        ("> - $$a\n>   < b$$\n> - c", "a<b c"),
        (r"If \\(a\\), \begin{array}{c}b\\c\end{array} \\[d\\]", "If a, bc d"),
        (r"$\mathds{1} \smash{x} \dotsc \color{#ff0000}{y} \pmatrix{a \cr b}$", "𝟙x...y(ab)"),
        ("It costs $5 or $10.\n\n    echo $a $b", "It costs $5 or $10. echo $a $b"),
    ],
)
def test_what_jupyter_renders(markdown, expected):
    assert " ".join(rendered(markdown).striptags().split()) == expected


def test_a_formula_changes_no_address_description_or_line_number():
    assert 'src="$a$.png" alt="The $x$"' in rendered("![The $x$]($a$.png)")
    with pytest.raises(BuildError, match=r'a\.md:5: there is no file "b\.png"'):
        render_prose(
            Prose("A $$\nx\n\\\\ y\n$$\n<img src=b.png>", Place(Path("a.md"))),
            Links(Path(), "en").resolve,
        )


def test_a_size_in_a_formula_lasts_to_the_end_of_its_group():
    assert '<mrow style="font-size:120%;"><mi>x</mi></mrow><mi>y' in rendered(r"${\large x} y$")


@pytest.mark.parametrize(
    ("markdown", "addresses"),
    [
        (
            "See https://a.org/x_y?q=1&r=2. (www.b.org)",
            ["https://a.org/x_y?q=1&r=2", "http://www.b.org"],
        ),
        (
            "(https://a.org/Graph_(maths)), me@b.org.",
            ["https://a.org/Graph_(maths)", "mailto:me@b.org"],
        ),
        (
            "见https://a.org/x的说明和https://a.org/图。",
            ["https://a.org/x", "https://a.org/%E5%9B%BE"],
        ),
        ('[www.a.org](#a) <a href="#b">www.b.org</a> `https://c.org` lesson.py', ["#a", "#b"]),
    ],
)
def test_bare_addresses_are_links(markdown, addresses):
    assert re.findall('href="(.*?)"', html.unescape(rendered(markdown))) == addresses


def test_a_shared_file_is_published_with_the_lesson_and_listed(build, out, capsys):
    code = '# %% [md]\n# [x](notes.pdf)\n# %%\nopen("../data/x y.csv")'
    page = build({"a/a.py": code, "a/notes.pdf": "", "data/x y.csv": "a,b"})
    address = urlsplit(re.search('files="(.*?)"', page)[1])
    assert unquote(address.fragment) == "../data/x y.csv"
    assert (out / "en/a" / unquote(address.path)).read_text() == "a,b"
    listed = capsys.readouterr().err.splitlines()[1:]
    assert [Path(line).name for line in listed] == ["notes.pdf", "x y.csv"]


def test_a_course_has_its_own_name_and_introduction(build, out):
    settings = 'name = { en = "Nets & <Co>", zh = "网络" }\nintroduction = "Read [this](a.en.py)."'
    files = {"a.en.py": "# %%\n1", "a.zh.py": "# %%\n1", "_course.toml": settings}
    assert " · Nets &amp; &lt;Co&gt;</title>" in build(files)
    home = (out / "zh/index.html").read_text("utf-8")
    assert "<h1>网络</h1>" in home
    assert 'Read <a href="a/index.html">this</a>' in home
    for page in (home, (out / "index.html").read_text("utf-8")):
        assert re.findall(".*Community Lab", page) == [
            '<meta name="generator" content="Community Lab'
        ]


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
