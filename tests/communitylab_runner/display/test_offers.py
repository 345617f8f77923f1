import json
from types import SimpleNamespace

import numpy as np

from communitylab_runner.display.offers import offers


def test_controls_get_plain_values_of_the_variables_they_name():
    code = """
a = 1  # @param {choices:"menus.a", if:"facts.weighted"}
b = 1  # @param {type:"number", histogram:'weights', "choices": "listed"}
"""
    variables = {
        "menus": {"a": {"One": np.float64(1.5), 2: {"header": None, "ends": ("u", True)}}},
        "facts": SimpleNamespace(weighted=[]),
        "listed": ["x"],
        "weights": [0, 1, 1, np.nan],
    }
    assert json.loads(json.dumps(offers(code, variables))) == {
        "choices": {
            "menus.a": [["One", 1.5], ["2", {"header": None, "ends": ["u", True]}]],
            "listed": [["x", "x"]],
        },
        "if": {"facts.weighted": False},
        "histogram": {"weights": {"low": 0, "high": 1, "counts": [1, *[0] * 38, 2]}},
    }


def test_what_is_missing_or_no_plain_value_is_not_offered():
    code = "".join(f'x = 1  # @param {{choices:"{n}", histogram:"{n}"}}\n' for n in "abcd")
    found = offers(code, {"a": [object()], "b": [np.inf], "c": None})
    assert found == {"choices": {}, "if": {}, "histogram": {}}
    assert offers('x = 1  # @param {choices:"print(1)"}', {}) is None
