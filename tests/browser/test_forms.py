"""Forms in an ordinary page: controls from the data, cells that follow, and mistakes."""

from embedding import button, cell_html, code_of, output
from playwright.sync_api import expect

ASK = """
    # Planet
    planet = "Mars"  # @param {choices:"moons_of"}
    # Least size
    least = 0  # @param {type:"number", histogram:"sizes", if:"sizes"}
    moons_of = ["Mars", "Venus", "it's"]
    sizes = [11, 6] if planet == "Mars" else []
    if least > 11:
        raise ValueError(f"No moon reaches {least} km.")
"""


def test_a_form_offers_its_data_explains_a_mistake_and_leads_a_later_cell(page, author):
    later = cell_html("show", "print(planet, len(sizes))", 'continues="ask" follows')
    page.goto(author.write("page", cell_html("ask", ASK, "form"), later))
    ask, show = page.locator("#ask"), page.locator("#show")
    expect(ask.locator(".cm-content")).to_be_hidden()
    button(ask, "Run").click()
    expect(output(show)).to_have_text("Mars 2")

    box = ask.get_by_role("spinbutton")
    box.fill("12")
    box.press("Enter")
    expect(ask.get_by_role("alert")).to_have_text("No moon reaches 12 km.")
    expect(output(show)).to_have_text("Mars 2")
    expect(output(show)).to_have_attribute("data-stale", "")

    box.fill("0")
    ask.get_by_role("combobox").select_option(label="it's")
    expect(output(show)).to_have_text("it's 0")
    expect(box).to_be_hidden()
    button(ask, "Code").click()
    expect(ask.locator(".cm-content")).to_be_visible()
    assert 'planet = "it\'s"  #' in code_of(ask)
