"""Whatever a student hands in gets a sentence."""

import pytest

import communitylab as cl

TEST = """
def test(double):
    assert double(2) - 4 == 0, f"Twice 2 is not {double(2)}."
    return "Well done."
"""


@pytest.mark.parametrize(
    ("answer", "said"),
    [
        ("def double(x): return 2 * x", "Correct. Well done."),
        ("def double(x): return 3 * x", "Not yet. Twice 2 is not 6."),
        ("def twice(x): return 2 * x", "“double”, which your code does not define"),
        ("double = ...", "“double” still has a blank"),
        ("def double(x): return ...", "“double” still has a blank"),
        ("def double(x): return 2 * ...", "“double” still has a blank"),
        ("def double(x): 2 * x", "“double” gives nothing back"),
        ("def double(x): return x / 0", "“double”, it stopped with ZeroDivisionError"),
        ("def double(x): return 'four'", "not of the kind that the task asks for"),
    ],
)
def test_an_answer_gets_a_sentence(answer, said):
    variables = {}
    exec(answer + TEST, variables)
    verdict = cl.check(variables["test"])
    assert said in str(verdict)
    assert verdict.correct == said.startswith("Correct")
