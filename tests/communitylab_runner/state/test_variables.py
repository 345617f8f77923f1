import re
import threading

import networkx as nx
import numpy as np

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
