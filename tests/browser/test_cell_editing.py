"""What a cell does without Python: editing, drafts and links."""

import pytest
from embedding import (
    button,
    cell_html,
    code_of,
    link,
    set_code,
    type_at_end,
    without_warm_up,
)
from playwright.sync_api import expect


@pytest.fixture
def cell(page, author):
    page.goto(author.write("page", cell_html("a", "x = 1")))
    return page.locator("#a")


def expect_code(cell, code):
    expect(cell).to_have_js_property("code", code)


def test_tab_indents_and_escape_then_tab_leaves(cell):
    editor = cell.get_by_role("textbox", name="Python code")
    editor.press("Tab")
    expect_code(cell, "    x = 1")
    for key in ("Control+a", "Escape", "Tab"):
        cell.page.keyboard.press(key)
    expect(button(cell, "Run")).to_be_focused()
    expect_code(cell, "    x = 1")


def test_tabbing_through_a_page_changes_no_code(cell):
    keyboard = cell.page.keyboard
    keyboard.press("Tab")
    expect(cell.get_by_role("textbox", name="Python code")).to_be_focused()
    keyboard.press("Tab")
    expect(button(cell, "Run")).to_be_focused()
    expect_code(cell, "x = 1")
    for key in ("Shift+Tab", "End", "Tab"):
        keyboard.press(key)
    expect_code(cell, "    x = 1")


def test_a_colab_form_has_its_title_and_takes_any_text(cell):
    set_code(cell, '#@title Settings\nname = "a" #@param ["a", "b"] {allow-input: true}')
    expect(cell.get_by_role("group", name="Parameters")).to_contain_text("Settings")
    cell.get_by_role("combobox", name="name").fill("mine")
    assert 'name = "mine" #' in code_of(cell)


def test_an_input_method_composes_in_the_editor_and_in_a_control(cell):
    session = cell.page.context.new_cdp_session(cell.page)

    def compose():
        for text in ("s", "she", "she tuan"):
            end = len(text)
            composition = {"text": text, "selectionStart": end, "selectionEnd": end}
            session.send("Input.imeSetComposition", composition)
        session.send("Input.insertText", {"text": "社团"})

    set_code(cell, 'a = ""  # @param {type:"string"}\n# ')
    type_at_end(cell, "")
    compose()
    expect_code(cell, 'a = ""  # @param {type:"string"}\n# 社团')
    cell.get_by_label("a", exact=True).focus()
    compose()
    expect_code(cell, 'a = "社团"  # @param {type:"string"}\n# 社团')


def test_the_completion_index_is_fetched_only_when_asked_for(cell, author):
    type_at_end(cell, "  # np.\n")
    type_at_end(cell, "cl.")
    expect(cell.get_by_role("option").first).to_be_visible()
    fetched = [path for path in author.server.requests if "completions" in path]
    assert fetched == ["/lab/completions/cl.json"]


def test_edits_survive_a_reload_and_reset_can_be_undone(cell):
    type_at_end(cell, "23")
    cell.page.reload()
    expect_code(cell, "x = 123")
    button(cell, "Reset").click()
    expect_code(cell, "x = 1")
    button(cell, "Undo").click()
    cell.page.reload()
    expect_code(cell, "x = 123")
    button(cell, "Reset").click()
    cell.page.keyboard.press("Control+z")
    expect_code(cell, "x = 123")


def test_edits_follow_a_change_of_language(page, site):
    cell = page.locator("py-cell").first
    page.goto(f"{site}zh/playground/")
    chinese = code_of(cell)
    page.goto(f"{site}en/playground/")
    assert code_of(cell) != chinese
    type_at_end(cell, "\nmine = 1")
    page.goto(f"{site}zh/playground/")
    expect_code(cell, f"{chinese}\nmine = 1")
    expect(cell.locator(".cl-notice")).to_have_count(0)


def test_an_updated_lesson(page, author):
    def publish(code):
        page.goto(author.write("page", *(cell_html(id, code) for id in "abc")) + f"?{code}")

    publish("old")
    untouched, keeps, takes = page.locator("py-cell").all()
    for cell in (keeps, takes):
        set_code(cell, "mine")
    publish("new")
    expect_code(untouched, "new")
    button(keeps, "Keep mine").click()
    button(takes, "Use the new text").click()
    page.reload()
    assert [code_of(keeps), code_of(takes)] == ["mine", "new"]
    expect(page.locator(".cl-notice")).to_have_count(0)


def test_two_tabs_keep_each_others_edits(cell):
    other = cell.page.context.new_page()
    other.goto(cell.page.url)
    type_at_end(cell, "2")
    expect_code(other.locator("#a"), "x = 12")
    type_at_end(other.locator("#a"), "3")
    expect_code(cell, "x = 123")


@pytest.mark.parametrize(
    "fault",
    [
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('denied'); } })",
        """for (let size = 1 << 23, key = 0; size; ) {
            try { localStorage.setItem(key++, "x".repeat(size)); } catch { size >>= 1; }
        }""",
    ],
    ids=["forbidden", "full"],
)
def test_storage_that_fails_is_told_of(page, author, fault):
    page.add_init_script(fault)
    page.goto(author.write("page", cell_html("a", "x = 1")))
    cell = page.locator("#a")
    type_at_end(cell, "23")
    expect(cell).to_contain_text("Your edits cannot be saved")
    expect_code(cell, "x = 123")


@pytest.mark.parametrize("name", ["127.0.0.1", "classroom.test"])
def test_copy_and_share_also_over_plain_http(page, new_page, author, name):
    cells = cell_html("a", "x = 1"), cell_html("b", "x", 'continues="a"')
    page.goto(
        author.write("page", *cells, "<textarea id=pad></textarea>").replace("127.0.0.1", name)
    )
    assert page.evaluate("isSecureContext") == (name == "127.0.0.1")
    a, b = page.locator("py-cell").all()

    def paste():
        page.locator("#pad").clear()
        page.locator("#pad").press("Control+v")
        return page.locator("#pad").input_value()

    set_code(a, "x = '社团'")
    button(a, "Copy").click()
    expect(a.get_by_role("status")).to_have_text("Code copied")
    assert paste() == "x = '社团'"
    button(b, "Share").click()
    expect(b).to_contain_text("Link copied")

    friend = without_warm_up(new_page())
    friend.goto(paste())
    expect_code(friend.locator("#a"), "x = '社团'")
    expect(friend.get_by_text("This code came from a link")).to_have_count(2)


def test_a_link_leaves_the_draft_alone_until_it_is_kept(cell):
    page, address = cell.page, cell.page.url
    set_code(cell, "mine")
    page.goto(address + link(a="theirs"))
    expect_code(cell, "theirs")
    type_at_end(cell, "2")
    page.reload()
    expect_code(cell, "theirs2")
    button(cell, "Back to my version").click()
    cell.locator(".cm-content").press("Control+z")
    assert (code_of(cell), page.url) == ("mine", address)

    page.goto(address + link(renamed="other"))
    button(cell, "Make it my version").click()
    expect(button(cell, "Undo")).to_be_visible()
    page.reload()
    expect_code(cell, "other")


def test_a_page_that_runs_its_cells_unasked_does_not_run_a_link(page, author):
    autorun = """<script>
        const poll = setInterval(async () => {
            if (a.code !== "theirs") return;
            clearInterval(poll);
            await a.run();
            console.log(a.getAttribute("state"));
        }, 10);
    </script>"""
    with page.expect_console_message(lambda message: message.type == "log") as message:
        page.goto(author.write("page", cell_html("a", "1"), autorun) + link(a="theirs"))
    assert message.value.text == "idle"


def test_bad_links_get_a_message(cell):
    address = cell.page.url
    for fragment, message in [
        (link(a="print(1)")[:-5], "is damaged"),
        (link(a="#" * 5_000_000), "too large"),
        ("#code=3.x", "newer version"),
    ]:
        cell.page.goto(address + fragment)
        expect(cell).to_contain_text(message)
        expect_code(cell, "x = 1")
    set_code(cell, "# long\n" * 80_000)
    button(cell, "Share").click()
    expect(cell).to_contain_text("too long for a link")
