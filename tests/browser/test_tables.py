"""Tables, prose and wide text in a cell's output."""

import csv
import json
from html import escape

import cells
import openpyxl
import pytest
from embedding import button, cell_html, downloaded, output
from playwright.sync_api import expect

from communitylab_builder.paths import SITE

NAMES = ["SEPT2", "007", "=1+1", "<img src=x>", "社团\x01_x0041_"]


@pytest.fixture(scope="module")
def cell(new_module_page, site):
    page = new_module_page(permissions=["clipboard-read"], viewport={"width": 390, "height": 800})
    return cells.open_playground(page, site)


def table_of(cell, expression):
    cells.printed(cell, f"import numpy as np, pandas as pd\n{expression}")
    return cell.locator("[data-kind=table]")


def clipboard(page, type):
    read = "async type => (await (await navigator.clipboard.read())[0].getType(type)).text()"
    return page.evaluate(read, type)


def test_a_wide_frame_has_every_column_and_shows_that_it_scrolls(cell):
    table = table_of(cell, "pd.DataFrame(np.arange(540).reshape(6, 90) / 8).style")
    signs = table.locator("[data-more]")
    expect(signs).to_have_attribute("data-more", "right")
    assert cell.page.evaluate("document.documentElement.scrollWidth") == 390
    while "right" in signs.get_attribute("data-more"):
        table.locator("thead th").last.scroll_into_view_if_needed()
        cell.page.wait_for_timeout(100)
    assert cells.text(cell).endswith("67.25  67.375")


def test_names_stay_text_on_the_page_the_clipboard_and_in_files(cell, tmp_path):
    table = table_of(cell, f"pd.Series(np.arange(5) / 3, {NAMES}, name='q').rename_axis('gene')")
    expect(table.locator("img")).to_have_count(0)
    button(table, "q").dblclick()
    expected = [("gene", "q"), *reversed([(name, n / 3) for n, name in enumerate(NAMES)])]

    book = openpyxl.load_workbook(downloaded(button(table, "Save the rows as XLSX"), tmp_path))
    unescape = openpyxl.utils.escape.unescape
    assert [(unescape(name), q) for name, q in book.active.values] == expected
    assert {(each.data_type, each.number_format) for each in book.active["A"]} == {("s", "@")}

    text = downloaded(button(table, "Save the rows as CSV"), tmp_path).read_text("utf-8-sig")
    names = [name.replace("=1", "'=1") for name, _ in expected]
    assert [row[0] for row in csv.reader(text.splitlines())] == names

    button(table, "Copy the rows for a spreadsheet").click()
    assert [row.split("\t")[0] for row in clipboard(cell.page, "text/plain").splitlines()] == names
    assert clipboard(cell.page, "text/html").count("mso-number-format") == 7


def test_100_000_rows_scroll_sort_and_filter_with_few_in_the_page(cell):
    table = table_of(
        cell, "pd.DataFrame({'gene': [f'g{n}' for n in range(100_000)], 'n': -np.arange(100_000)})"
    )
    rows = table.locator("[data-row]")
    table.get_by_role("grid").press("End")
    table.locator(".cl-grid").scroll_into_view_if_needed()
    expect(table.get_by_text("g99999")).to_be_in_viewport(ratio=0.9)
    assert rows.count() < 50
    button(table, "n").click()
    expect(rows.first).to_contain_text("g99999")
    table.get_by_role("searchbox").fill("n > -3")
    expect(rows).to_have_text(["2g2-2", "1g1-1", "0g00"])
    expect(table).to_contain_text("3 of 100,000 rows")

    cell.page.add_script_tag(path=SITE.parent / "node_modules" / "axe-core" / "axe.min.js")
    for scheme in ("dark", "light"):
        cell.page.emulate_media(color_scheme=scheme)
        found = cell.page.evaluate("async () => (await axe.run('[data-output]')).violations")
        # pandas leaves the index without a name.
        assert [each["id"] for each in found if each["id"] != "empty-table-header"] == []


def test_a_long_cell_opens_in_full(cell):
    table = table_of(cell, "pd.Series(['member, ' * 90 + 'last'])")
    table.locator("[data-row]").click()
    expect(table.locator("dd").last).to_contain_text("member, last")


def test_prose_copies_and_a_faulty_block_harms_nothing(cell):
    code = """
        class Mine:
            def _repr_blocks_(self, still):
                prose = {"type": "prose", "text": "<b>One.</b>\\nTwo.", "copy": True}
                return [{"type": "table"}, {"type": "unheard of"}, prose]
        Mine()
    """
    assert cells.printed(cell, code).endswith("<unheard of: ?>\n<b>One.</b>\nTwo.")
    button(cell, "Copy this text").click()
    expect(output(cell)).to_contain_text("Copied")
    assert clipboard(cell.page, "text/plain").splitlines() == ["<b>One.</b>", "Two."]


def test_printed_lines_keep_their_columns_until_the_reader_wraps_them(cell):
    cells.printed(cell, "print('Some words. ' * 7)")
    signs = cell.locator("[data-more]")
    expect(signs).to_have_attribute("data-more", "right")
    button(cell, "Wrap lines").click()
    expect(signs).to_have_attribute("data-more", "")
    cells.printed(cell, "print('Short.')")
    expect(button(cell, "Wrap lines")).to_be_hidden()


def test_recorded_tables_come_alive_or_keep_their_still_form(page, author):
    column = {"name": "n", "numeric": True, "align": "right", "values": [2, 1]}
    event = json.dumps({"type": "table", "rows": 2, "columns": [column]})
    (author.folder / "table.json").write_text(event)
    sources = [f'data-event="{escape(event)}"', 'data-src="table.json"', 'data-src="gone.json"']
    recorded = "".join(f"<div {source}>still</div>" for source in sources)
    page.goto(author.write("page", cell_html("a", "1", recorded=recorded)))
    expect(page.get_by_role("grid")).to_have_count(2)
    button(page, "n").last.click()
    assert cells.text(page.locator("py-cell")).split() == [*"n21n12", "still"]
