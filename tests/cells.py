"""Driving a `<py-cell>` through its public interface."""

import textwrap
from dataclasses import dataclass

# A table reads as one line a row, with two spaces between its cells.
TEXT = """(cell) => {
    const copy = cell.querySelector("[data-output]").cloneNode(true);
    const controls = ".cl-actions, .cl-table-filter, tr[aria-hidden]";
    for (const part of copy.querySelectorAll(controls)) part.remove();
    for (const part of copy.querySelectorAll("figure")) part.replaceWith("<figure>");
    for (const part of copy.querySelectorAll("[data-kind=network]")) part.replaceWith("<network>");
    for (const row of copy.querySelectorAll("tr")) {
        row.replaceWith([...row.cells].map((each) => each.textContent).join("  ") + "\\n");
    }
    return [...copy.childNodes].map((block) => block.textContent.trimEnd()).join("\\n").trim();
}"""

RUN = f"""async (cell, code) => {{
    if (code !== null) cell.code = code;
    await cell.run();
    return {{
        state: cell.getAttribute("state"),
        text: ({TEXT})(cell),
        figures: [...cell.querySelectorAll("[data-output] img")].map((image) => image.src),
        everything: cell.innerText,
    }};
}}"""


@dataclass
class Outcome:
    state: str
    #: The output's text, with `<figure>` where each figure stands.
    text: str
    figures: list
    #: All the text of the cell, with its notices.
    everything: str


def run(cell, code=None):
    return Outcome(**cell.evaluate(RUN, code and textwrap.dedent(code).strip("\n")))


def text(cell):
    """The output that is shown now."""
    return cell.evaluate(TEXT)


def printed(cell, code):
    """The output of a run that must go well."""
    outcome = run(cell, code)
    assert outcome.state == "done", outcome.everything
    return outcome.text


def start(cell, code):
    """Press Run, and do not wait."""
    cell.evaluate("(cell, code) => { cell.code = code; cell.run(); }", textwrap.dedent(code))


def open_playground(page, site, language="en"):
    page.goto(f"{site}{language}/playground/")
    return page.locator("py-cell").first


def add_cell(page, id, continues=None):
    page.evaluate(
        """([id, continues]) => {
            const cell = document.createElement("py-cell");
            cell.id = id;
            if (continues) cell.setAttribute("continues", continues);
            document.querySelector("main").append(cell);
        }""",
        [id, continues],
    )
    return page.locator(f"#{id}")
