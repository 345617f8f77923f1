import multiprocessing
import pickle
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import networkx as nx
import numpy as np
import pytest
from distributed import Client, LocalCluster

import communitylab as cl


@pytest.fixture(scope="module", params=["spawn", "fork", "dask"])
def executor(request):
    if request.param != "dask":
        cl.leiden(cl.datasets.karate())  # a forked child must not mind that its parent did this
        with ProcessPoolExecutor(2, multiprocessing.get_context(request.param)) as pool:
            yield pool
        return
    with (
        LocalCluster(
            n_workers=1,
            threads_per_worker=2,
            host="127.0.0.1",
            scheduler_port=0,
            dashboard_address=None,
            scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
        ) as cluster,
        Client(cluster, set_as_default=False) as client,
    ):
        yield client.get_executor()


def test_runs_in_several_batches_are_the_same(executor):
    G = nx.relabel_nodes(nx.barabasi_albert_graph(2000, 2, seed=1), str)
    here, there = (cl.louvain(G, runs=40, executor=e) for e in (None, executor))
    assert np.array_equal(here.labels, there.labels)
    assert np.array_equal(here.modularity, there.modularity)


@pytest.mark.parametrize("method", [None, nx.community.louvain_communities], ids=["ours", "nx"])
def test_scan_and_consensus_are_the_same(executor, method):
    G = cl.datasets.karate()

    def summaries(executor):
        options = {"runs": 12, "method": method, "executor": executor}
        result = cl.consensus(G, **options)
        return str(cl.resolution_scan(G, [0.3, 0.5, 1], **options)), str(result), result.agreement

    assert summaries(executor) == summaries(None)


def test_each_worker_is_sent_the_network_once():
    sent = []

    class Counting(ThreadPoolExecutor):
        def submit(self, *task):
            sent.append(len(pickle.dumps(task)))
            return super().submit(*task)

    G = nx.gnm_random_graph(300, 3000, seed=1)
    with Counting(2) as executor:
        cl.leiden(G, runs=1, executor=executor)
        cl.resolution_scan(G, runs=20, executor=executor)
    assert len(sent) == 3
    assert max(sent) < 1.1 * sent[0]
