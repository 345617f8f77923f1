"""The lessons on the built site: the published figures, and that Run gives what was recorded."""

import re
from itertools import cycle

import cells
import pytest
from embedding import without_warm_up
from playwright.sync_api import expect

import communitylab as cl
from communitylab_builder.paths import SITE

# Resolution -> median communities and mean pairwise ARI: networkx's Louvain, seeds 0 to 49.
PUBLISHED = {
    "0.3": ("2", "0.907"),
    "0.5": ("2", "0.978"),
    "0.8": ("3", "0.895"),
    "1": ("4", "0.859"),
    "1.5": ("5", "0.782"),
    "2.5": ("10", "0.727"),
}
SCAN_ROW = re.compile(r"^ *([\d.]+) +(\d+) +\S+ +\d+% +([\d.]+) ", re.MULTILINE)
# An app shows no recorded output, and has tests of its own.
LESSONS = sorted({folder.name for folder in (SITE / "lessons").iterdir()} - {"workbench"})


def assert_published(cell):
    output = cell.locator("[data-output]")
    text = cells.text(cell)
    assert {row[0]: row[1:] for row in SCAN_ROW.findall(text)} == PUBLISHED
    assert re.search(r"(1 round: 4 communities, |1 轮后收敛：4 个社团，)Q = 0\.419", text)
    assert "9 (0.65), 23 (0.75), 27 (0.75), 24 (0.87), 25 (0.87)" in text
    expect(output.locator("img")).to_have_count(1)


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_published_figures_show_before_and_after_run(page, site, language):
    page.goto(f"{site}{language}/consensus/")
    cell = page.locator("py-cell").first
    assert_published(cell)
    cell.get_by_role("button", name=re.compile("^(Run|运行)$")).click()
    expect(cell).to_have_attribute("state", "done")
    expect(cell.locator("[data-recorded]")).to_have_count(0)
    assert_published(cell)

    edited = cell.evaluate("(cell) => cell.code").replace("gamma = 1.0", "gamma = 0.5")
    assert re.search(
        "(: 2 communities, |：2 个社团，γ = 0.5 时 )Q = 0.622", cells.printed(cell, edited)
    )


# What each cell must go on showing, or else the prose below it must change.
QUOTED = {
    "leiden": {
        "louvain": [r"3 communities, Q = 0\.5056"],
        "refine": [r"4 communities, Q = 0\.5112", r"^ *2 +5 +1 +4 "],
        "count": [r"Louvain  (1[1-9]|20) ", r"Leiden  [2-8] ", "to the end  [0-2] "],
        "density": ["alone: (1[89]|2[0-3])"],
    },
    "proteins": {
        "size": [r"ty  (1[7-9]|2[0-4])  [23]\d  1\d\d", r"0\.1  (7[6-9]|8\d)", "rewired  0"],
        "names": ["^2  proteasome complex  37", "^4  mediator complex  30  34", "^3 .*IA  3  3"],
        "survival": [r"(9\d|10\d) of 1[34]\d", r"IA  3\d  0\.7", r"^\d+    2\d  0\.6"],
    },
    "brain": {
        "negative": ["Absolute  2  108"],
        "scan": [r"1\.4: 7 communities, ARI 0\.50"],
        "hubs": ["connector 58", r"L_Default_10  1  2\.24  0\.00", r"R_VentAttn_2 .* 0\.71"],
        "null": [r"Noise  0\.44  0\.4", r"Brain  0\.43  0\.3\d  0\.000"],
    },
}


@pytest.mark.parametrize("lesson", QUOTED)
def test_the_recorded_output_has_the_figures_that_the_prose_quotes(new_page, site, lesson):
    page = new_page(java_script_enabled=False)
    page.goto(f"{site}en/{lesson}/")
    for id, patterns in QUOTED[lesson].items():
        recorded = cells.text(page.locator(f"py-cell#{id}"))
        for pattern in patterns:
            assert re.search(pattern, recorded, re.MULTILINE)


def shown(cell):
    alts = cell.locator("[data-output] img").evaluate_all("all => all.map((image) => image.alt)")
    return cells.text(cell), alts


# The languages share their code, so each lesson runs in one of them.
@pytest.mark.parametrize(("lesson", "language"), [*zip(LESSONS, cycle(["zh", "en"]))])
def test_run_gives_the_recorded_output(page, site, lesson, language):
    page.goto(f"{site}{language}/{lesson}/")
    for cell in page.locator("py-cell:not([exercise], [check])").all():
        while (still := cell.locator("[data-src]")).count():
            waiting = still.count()
            still.first.evaluate("block => block.scrollIntoView()")
            expect(still).not_to_have_count(waiting)
        recorded = shown(cell)
        assert any(recorded)
        cells.printed(cell, None)
        # Files that a run writes are offered only after a run.
        cell.locator("[data-kind=file]").evaluate_all("all => all.forEach(each => each.remove())")
        assert shown(cell) == recorded


def test_the_game_gives_the_librarys_q_without_python(new_page, site):
    page = without_warm_up(new_page(viewport={"width": 390, "height": 844}))
    page.goto(f"{site}en/modularity/")
    cell, G = page.locator("#game"), cl.datasets.karate()
    cell.scroll_into_view_if_needed()
    labels = [int(club != "Mr. Hi") for _, club in sorted(G.nodes(data="club"))]

    def expect_q(labels):
        q = cl.modularity(G, cl.to_communities(sorted(G), labels))
        expect(cell.locator(".cl-score")).to_have_text(f"Q = {q:.4f}")

    def tap(label, *nodes):
        cell.get_by_label(f"Community {label + 1}").click()
        for node in nodes:
            cell.locator(".cl-discs circle").nth(node).click(force=True)
            labels[node] = label
            expect_q(labels)

    start = labels.copy()
    expect_q(start)
    tap(2, 4, 5, 6, 10, 16)
    tap(3, 23, 24, 25, 27, 28, 31)
    tap(1, 8)
    expect(cell).to_contain_text("You beat the algorithm")
    cell.get_by_role("application").press("ArrowRight")
    page.keyboard.press("5")
    expect_q([*labels[:9], 4, *labels[10:]])
    cell.get_by_role("button", name="Undo").click()
    expect_q(labels)
    cell.get_by_role("button", name="Start again").click()
    expect_q(start)
    expect(cell).to_have_attribute("state", "idle")


def test_running_an_exercise_checks_it(page, site):
    page.goto(f"{site}zh/modularity/")
    exercise, verdict = page.locator("#ring"), page.locator("#ring-check [data-kind=verdict]")
    solution = page.locator("details pre").last.text_content()
    for code, said in (None, "还空着"), ("gamma = 1", "仍有团被合并"), (solution, "回答正确"):
        cells.printed(exercise, code)
        expect(verdict).to_contain_text(said)
