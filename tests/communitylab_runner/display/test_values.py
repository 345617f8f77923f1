import json
from decimal import Decimal
from unittest import mock

import numpy as np
import pandas as pd
import pytest

from communitylab_runner.display.output import Output
from communitylab_runner.display.values import Values
from communitylab_runner.execution.notebook import Markdown


def shown(*values):
    sent = []
    display = Values(Output(sent.append), still=False)
    for value in values:
        display.show(value)
    return [json.loads(event, parse_constant=pytest.fail) for event in sent]


def columns(value):
    return {column["name"]: column["values"] for column in shown(value)[-1]["columns"]}


@pytest.mark.parametrize(
    ("series", "values", "numeric"),
    [
        (pd.Series([1.5, np.nan, -np.inf]), [1.5, None, "-inf"], True),
        (pd.Series([0.1, np.nan], dtype="float32"), [0.1, None], True),
        (pd.Series([0.1, None], dtype="Float32"), [0.1, None], True),
        (pd.Series([1, None], dtype="Int64"), [1, None], True),
        (pd.Series([2**62 + 1, 1]), [str(2**62 + 1), 1], True),
        (pd.Series([Decimal("0.5"), np.int8(2), 10**30]), [0.5, 2, str(10**30)], True),
        (pd.Series(["007", 7, None, [1]]), ["007", "7", None, "[1]"], False),
        (pd.Series([True, False]), ["True", "False"], False),
        (pd.Series(["b", None], dtype="category"), ["b", None], False),
        (pd.Series(pd.to_datetime(["2020-01-02", None])), ["2020-01-02", None], False),
        (pd.Series([1j]), ["1j"], False),
    ],
)
def test_each_type_of_column_keeps_its_values(series, values, numeric):
    column = shown(series)[0]["columns"][-1]
    assert (column["values"], column["numeric"]) == (values, numeric)


def test_levels_of_rows_and_columns_are_all_named():
    frame = pd.DataFrame({"a": ["x", "x"], "b": [1, 2], "v": [3, 4]})
    assert columns(frame.groupby(["a", "b"]).agg(["min", "max"])) == {
        "a": ["x", "x"],
        "b": [1, 2],
        "v · min": [3, 4],
        "v · max": [3, 4],
    }
    assert columns(frame.iloc[:0]) == {"": [], "a": [], "b": [], "v": []}


def test_a_style_keeps_its_formats_and_hides_what_it_hides():
    frame = pd.DataFrame({"secret": [1, 2, 3], "share": [0.1, 0.25, 0.5]})
    style = frame.style.format("{:.0%}").hide().hide([0]).hide(["secret"], axis=1)
    caption, table = shown(style.set_caption("Shares").highlight_max())
    assert caption["text"] == "Shares"
    assert [(c["values"], c["text"]) for c in table["columns"]] == [([0.25, 0.5], ["25%", "50%"])]


def test_a_table_too_large_for_a_page_says_how_many_rows_it_has():
    (table,) = shown(pd.Series(range(500_001)))
    assert (table["rows"], len(table["columns"][0]["values"])) == (500_001, 500_000)


def test_other_values_and_a_flood_of_tables_are_text():
    others = shown(Markdown, mock.Mock(), pd.DataFrame(), [pd.Series([1])])
    assert {event["type"] for event in others} == {"value"}
    assert [event["type"] for event in shown(*[Markdown("a")] * 201)][-2:] == ["prose", "text"]
