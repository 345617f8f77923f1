"""The compiled kernels against their own source, and how they fail."""

import shutil
import signal
import subprocess
import sys

import networkx as nx
import numpy as np
import pytest
from graphs import correlations

import communitylab as cl
from communitylab import engine
from communitylab.kernels.overlaps import count_shared_pairs
from communitylab_builder import kernels


def interpret(kernel, calls, *, workers=None, finished=None):
    def plain(value):
        return value.reshape(-1) if isinstance(value, np.ndarray) else value

    return [kernel(*map(plain, arguments)) for arguments in calls]


def scan_of(G, resolution, **options):
    scan = cl.resolution_scan(G, [resolution], runs=3, **options)
    result = cl.consensus(G, resolution=resolution, runs=4, seed=1, **options)
    return scan.ensembles[0].labels.tolist(), str(scan), result.agreement, result.communities


ANALYSES = {
    "Leiden": lambda: scan_of(nx.les_miserables_graph(), 1.5),
    "Louvain": lambda: scan_of(nx.gnm_random_graph(80, 160, seed=1), 1, method="louvain"),
    "CPM": lambda: scan_of(cl.datasets.karate(), 0.2, quality="cpm"),
    "signed": lambda: scan_of(
        nx.from_numpy_array(correlations(0, 9, nodes=25)), 1.2, quality="signed"
    ),
    "rewiring": lambda: list(
        cl.null_model(nx.karate_club_graph().subgraph(range(8))).edges(data=True)
    ),
}


@pytest.mark.parametrize("name", ANALYSES)
def test_kernels_give_the_same_answer_compiled_and_interpreted(name, monkeypatch):
    compiled = ANALYSES[name]()
    monkeypatch.setattr(engine, "run_all", interpret)
    assert ANALYSES[name]() == compiled


def test_a_kernel_out_of_memory_raises_and_the_next_call_works():
    # A label this high makes the kernel ask for a table of 4 GB.
    labels, sizes = engine.given([2**30 - 9], np.int32), engine.given([1], np.float64)
    with pytest.raises(MemoryError, match="not enough memory"):
        engine.run(count_shared_pairs, labels, 1, sizes, 0, 1, np.zeros(1))
    assert len(cl.leiden(cl.datasets.karate()).communities) == 4


def test_an_array_of_another_type_is_refused():
    with pytest.raises(TypeError, match="int32"):
        engine.run(count_shared_pairs, np.zeros(1), 1, np.ones(1), 0, 1, np.zeros(1))


def test_ctrl_c_does_not_wait_for_a_kernel():
    code = """if True:
        import signal, numpy as np, communitylab as cl
        from communitylab import engine
        from communitylab.kernels.rewiring import deal_weights
        signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job ignores it.
        cl.null_model(cl.datasets.karate())
        ends, for_hours = np.array([[0], [1]], np.int32), 2**31 - 1
        try:
            print("running", flush=True)
            engine.run(deal_weights, *ends, np.ones(1), np.ones(4), for_hours, 0, 0)
        except KeyboardInterrupt:
            print(len(cl.leiden(cl.datasets.karate()).communities))
    """
    with subprocess.Popen(
        [sys.executable, "-c", code], stdout=subprocess.PIPE, text=True
    ) as python:
        try:
            assert python.stdout.readline() == "running\n"
            with pytest.raises(subprocess.TimeoutExpired):
                python.wait(0.5)
            python.send_signal(signal.SIGINT)
            assert (python.communicate(timeout=60)[0], python.returncode) == ("4\n", 0)
        finally:
            python.kill()


def test_a_kernel_is_compiled_again_when_what_it_imports_changes(tmp_path):
    for name in ("overlaps.py", "overlaps.wasm", "graphs.py"):
        shutil.copy2(kernels.KERNELS / name, tmp_path)
    written = (tmp_path / "overlaps.wasm").stat().st_mtime_ns
    [binary] = kernels.compile_kernels(tmp_path)
    assert binary.stat().st_mtime_ns == written

    with (tmp_path / "graphs.py").open("a", encoding="utf-8") as source:
        source.write("import requests\n")
    with pytest.raises(kernels.KernelError, match="requests"):
        kernels.compile_kernels(tmp_path)
