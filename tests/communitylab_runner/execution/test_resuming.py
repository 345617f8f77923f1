from types import SimpleNamespace

import numpy as np

from communitylab_runner.execution.resuming import Results


def frame(seed, graph):
    return SimpleNamespace(name="run", parts=[np.array([seed, 0], np.uint8), graph], written=1)


def test_only_a_frame_with_the_same_inputs_gets_a_kept_result():
    results, graph = Results(), np.arange(9, dtype=np.uint8)
    done = frame(1, graph)
    [key] = results.keys("a.wasm", [done])
    done.parts[0][1] = 42
    results.keep(key, done)

    again = [frame(1, graph.copy()), frame(2, graph), frame(1, graph + 1)]
    assert list(map(results.restore, results.keys("a.wasm", again), again)) == [True, False, False]
    assert [each.parts[0][1] for each in again] == [42, 0, 0]
    assert results.keys("b.wasm", [frame(1, graph)]) != [key]
