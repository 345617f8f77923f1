"""The lessons on the built site: the published figures, and that Run gives what was recorded."""

import re
from itertools import cycle

import cells
import pytest
from playwright.sync_api import expect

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
    assert re.search("(: 2 communities, |：2 个社团，)Q = 0.622", cells.printed(cell, edited))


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
        assert shown(cell) == recorded
