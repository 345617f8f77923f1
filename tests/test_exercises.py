"""Every built-in lesson has exercises, whose checks refuse the starter and pass the solution."""

import re

import matplotlib.pyplot as plt
import pytest

from communitylab_builder.lessons import LANGUAGES, Prose, load_lessons
from communitylab_builder.paths import SITE

LESSONS = [lesson for lesson in load_lessons(SITE / "lessons") if lesson.kind == "lesson"]
SOLUTION = re.compile(r"^````python\n(.*)^````", re.MULTILINE | re.DOTALL)


def verdict(cells, check, answer):
    """What the cell `check` says, when the exercise that it continues holds `answer`."""
    body, _, last = check.code.rpartition("\n")
    codes, cell = [answer, body], cells[check.continues]
    while cell := cells.get(cell.continues):
        codes.insert(0, cell.code)
    variables = {"display": print}
    for code in codes:
        exec(code, variables)
    plt.close("all")
    return eval(last, variables)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.slug)
def test_a_check_refuses_the_starter_and_passes_the_solution(lesson, language, monkeypatch):
    edition = lesson.editions[language]
    monkeypatch.setenv("COMMUNITYLAB_LANG", language)
    monkeypatch.chdir(edition.source.parent)
    cells = {cell.id: cell for cell in edition.cells}
    checks = [cell for cell in edition.cells if "check" in cell.tags]
    prose = [block.markdown for block in edition.blocks if isinstance(block, Prose)]
    solutions = [code for markdown in prose for code in SOLUTION.findall(markdown)]
    hints = re.findall("<summary>(?:Hint|提示)</summary>", "".join(prose))
    assert len(checks) == len(solutions) == len(hints) > 0

    for check, solution in zip(checks, solutions, strict=True):
        untouched = verdict(cells, check, cells[check.continues].code)
        assert not untouched.correct, check.id
        assert not re.search("(?i)ellipsis|Error", untouched.remark), check.id
        solved = verdict(cells, check, solution)
        assert solved.correct, solved
        if language == "zh":
            assert not re.findall(r'"[^"\n]*(?:[a-z]+ ){3}[^"\n]*\."', check.code)
