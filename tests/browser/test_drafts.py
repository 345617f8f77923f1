"""A draft follows its own cell, and stays within reach when that is gone."""

from embedding import button, code_of, set_code, without_warm_up
from playwright.sync_api import expect
from released import RELEASED, store

UNNAMED = RELEASED["unnamed"]


def publish(page, author, codes):
    cells = (f"<py-cell><pre>{code}</pre></py-cell>" for code in codes)
    page.goto(author.write("page", *cells))
    return page.locator("py-cell").all()


def test_released_drafts_follow_their_cells_past_a_new_one(page, author):
    publish(page, author, UNNAMED["cells"])
    store(page, UNNAMED["storage"])
    drafts = [
        "n = 1  # 数",
        "total = n + 20\nprint(total, '社团')",
        "first answer",
        "second answer",
    ]
    assert [*map(code_of, publish(page, author, UNNAMED["cells"]))] == drafts

    cells = publish(page, author, ["import math", *UNNAMED["cells"]])
    assert [*map(code_of, cells)] == ["import math", *drafts]
    expect(page.locator(".cl-notice, .cl-strays:visible")).to_have_count(0)
    # This cell now has the number under which its neighbour's draft is kept.
    set_code(cells[1], "n = 2")
    page.reload()
    assert [*map(code_of, cells)] == ["import math", "n = 2", *drafts[1:]]


def test_a_draft_whose_cell_is_gone_can_be_copied_and_returns_with_it(page, author):
    codes = ["x = 1", "print('middle')", "y = 2"]
    set_code(publish(page, author, codes)[1], "print('my work')")
    first, last = publish(page, author, codes[::2])
    assert code_of(last) == "y = 2"
    set_code(last, "y = 3")
    first.get_by_text("Your edits to cells that this page no longer has (1)").click()
    expect(first.locator(".cl-strays pre")).to_have_text("print('my work')")
    button(first.locator(".cl-strays"), "Discard").click()
    button(first.locator(".cl-strays"), "Undo").click()

    assert [*map(code_of, publish(page, author, codes))] == ["x = 1", "print('my work')", "y = 3"]
    expect(page.locator(".cl-strays:visible")).to_have_count(0)


def test_the_home_page_keeps_the_drafts_of_a_lesson_that_is_gone(page, site):
    without_warm_up(page).goto(f"{site}en/playground/")
    set_code(page.locator("py-cell").first, "still = 'here'")
    (draft,) = RELEASED["celegans"]["storage"].values()
    store(page, {"communitylab:draft:/:renamed/communities": draft})
    page.goto(f"{site}zh/")
    page.get_by_text("你的修改所在的课程已不在本站（1 份）").click()
    expect(page.locator("py-stray-drafts pre")).to_contain_text("gamma = 2.0")
