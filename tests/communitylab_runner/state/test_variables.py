import re
import threading

import networkx as nx
import numpy as np
import pandas as pd
import pytest

from communitylab_runner.state.variables import copy_variables


def test_data_is_copied_and_aliases_stay_aliases():
    class Local:
        pass

    graph, holder = nx.path_graph(3), Local()
    holder.graph = graph
    copies = copy_variables({"graph": graph, "holder": holder, "array": np.arange(3)})
    copies["graph"].add_edge(0, 9)
    copies["array"][0] = 5
    assert len(graph) == 3
    assert copies["holder"].graph is copies["graph"]
    assert type(copies["holder"]) is Local


def test_what_cannot_be_copied_is_shared_even_inside_what_can():
    shared = [np, len, np.add, lambda: 0, iter(n for n in []), threading.Lock(), object()]
    shared.append(re.compile("a"))
    copies = copy_variables({"things": shared})
    assert copies["things"] is not shared
    assert all(a is b for a, b in zip(copies["things"], shared, strict=True))


def test_one_variable_that_cannot_be_rebuilt_does_not_spoil_the_others():
    class Picky(Exception):
        def __init__(self, first, second):
            super().__init__(first)

    variables = {"error": Picky(1, 2), "numbers": [1]}
    copies = copy_variables(variables)
    assert copies == variables
    assert copies["numbers"] is not variables["numbers"]


def test_a_structure_of_any_depth_is_copied():
    nested = innermost = []
    for _ in range(20_000):
        nested = [nested]
    copy = copy_variables({"nested": nested, "module": np})["nested"]
    for _ in range(20_000):
        [copy] = copy
    assert copy == []
    assert copy is not innermost


@pytest.mark.parametrize("dtype", [float, object, "datetime64[s]", "U3", "i2,f4"])
@pytest.mark.parametrize("axes", [(0, 1, 2), (2, 1, 0), (1, 0, 2)])
def test_views_stay_joined_to_their_array_through_two_copies(dtype, axes):
    A = np.arange(24).reshape(2, 3, 4).transpose(axes).astype(dtype)
    looks = [lambda a: a[0], lambda a: a.T[::-1, 1], lambda a: a[1:, :, ::2][0].diagonal()]
    variables = {"views": [look(A) for look in looks], "A": A}
    copied = copy_variables(copy_variables(variables))
    assert (copied["A"] == A).all()
    copied["A"][...] = copied["A"][::-1, ::-1, ::-1].copy()
    for look, view in zip(looks, copied["views"], strict=True):
        assert (view == look(copied["A"])).all()
        assert view.flags.writeable == look(A).flags.writeable
        assert not np.shares_memory(view, A)


def test_writing_to_a_row_changes_its_array_and_not_the_first_cells():
    A = np.zeros((2, 2))
    copied = copy_variables({"A": A, "row": A[0]})
    copied["row"][:] = 1
    assert (copied["A"].tolist(), A.sum()) == ([[1, 1], [0, 0]], 0)


def test_a_row_of_a_masked_array_stays_joined_to_its_values_and_its_mask():
    A = np.ma.masked_equal([[0, 1], [2, 3]], 0)
    copy = copy_variables({"A": A, "row": A[1]})
    copy["row"][0], copy["row"][1] = 9, np.ma.masked
    assert (copy["A"].tolist(), A.tolist()) == ([[None, 1], [9, None]], [[None, 1], [2, 3]])


def test_tables_that_only_share_memory_stay_apart():
    table = pd.DataFrame({"x": [1, 2]})
    copied = copy_variables({"table": table, "part": table[:1], "column": table["x"]})
    copied["part"].iloc[0, 0] = 8
    copied["column"].iloc[1] = 9
    assert copied["table"]["x"].tolist() == [1, 2]


def test_a_dictionarys_views_follow_its_copy():
    counts = {"a": 1}
    copied = copy_variables({"counts": counts, "items": counts.items()})
    copied["counts"]["b"] = 2
    assert list(copied["items"]) == [("a", 1), ("b", 2)]
