import ast

import pytest

from communitylab_runner.execution.source import repaired


@pytest.mark.parametrize(
    ("pasted", "expected"),
    [
        ("  a = 1\n  if a:\n      b = 2", "a = 1\nif a:\n    b = 2"),
        ("\xa0\xa0a = 1\n\xa0\xa0if a:\n\xa0\xa0\xa0\xa0b = 2", "a = 1\nif a:\n  b = 2"),
        ("if a:\n\u3000\u3000b\xa0= 2", "if a:\n    b = 2"),
        ("\ufeffa = 1\r\nb = 2", "a = 1\nb = 2"),
        (">>> a = [\n... 1]\n>>> a\n[1]", "a = [\n1]\na\n"),
        ("```python\n>>> a\n1\n```", "\na\n\n"),
        ("```py\na = 1\n```", "\na = 1\n"),
        ("In [1]: if a:\n   ...:     b\nOut[1]: 2", "if a:\n    b\n"),
        (
            "pip install a -r r.txt",
            "await __import__(\"micropip\").install(['a'], requirement_files=['r.txt'])",
        ),
        ("%pip install 'a", "await __import__(\"micropip\").install(['a'])"),
        ("if a:\n    %matplotlib inline\n%time f()", "if a:\n    pass\nf()"),
        (
            "!python -m pip install -U -i https://mirror.invalid 'a>=1' b  # why",
            "await __import__(\"micropip\").install(['a>=1', 'b'])",
        ),
    ],
)
def test_what_copying_adds_is_removed_and_lines_keep_their_numbers(pasted, expected):
    assert repaired(pasted) == expected
    ast.parse(expected)


def test_strings_and_operators_that_look_pasted_are_left_alone():
    code = 's = """\n%pip install x\n\xa0>>> 1\n"""\nrest = (7\n%time)\n'
    assert repaired(code) == code
    assert repaired(f"%matplotlib inline\n{code}") == f"pass\n{code}"


@pytest.mark.parametrize("code", ["def f(:", "!ls", "a = 1\n  b = 2", "a\0"])
def test_a_real_mistake_stays_for_python_to_report(code):
    assert repaired(code) == code
