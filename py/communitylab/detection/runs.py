"""Running many community detections: by our engine or the user's method, here or on an executor."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from functools import partial
from typing import TypeAlias

import numpy as np

from ..core.network import Floats, Graph, Ints, Network, Node
from ..core.partitions import largest_first, modularities, to_labels
from ..core.progress import progress
from ..engine import batch_size, louvain_labels
from ..messages import text

Method: TypeAlias = Callable[..., Iterable[Iterable[Node]]]

# A task for the user's method is long enough to be worth sending, and short enough for progress.
_EDGES_PER_TASK = 5000
_MOST_RUNS_PER_TASK = 10


@dataclass(frozen=True, eq=False)
class Job:
    """Some runs on one network at one resolution.

    Attributes:
        graph: What a method is called with, if that is not just the network as a graph.
        weight: The edge attribute that holds the weights in that graph.
    """

    network: Network
    resolution: float
    runs: int
    seed: int
    graph: Graph | None = None
    weight: str | None = "weight"


@dataclass(frozen=True)
class Runner:
    """What does the runs, and where."""

    method: Method | None
    executor: Executor | None

    def __post_init__(self) -> None:
        if self.method is not None and not callable(self.method):
            raise TypeError(text("error.method", value=self.method))
        if not isinstance(self.executor, Executor | None):
            raise TypeError(text("error.executor", kind=type(self.executor).__name__))

    @property
    def method_name(self) -> str | None:
        """The method's dotted name, or None for our own engine."""
        method = self.method
        if method is None:
            return None
        while isinstance(method, partial):
            method = method.func
        name = getattr(method, "__name__", type(method).__name__)
        module = getattr(method, "__module__", None)
        return name if module in (None, "__main__") else f"{module}.{name}"

    def run(self, jobs: Sequence[Job], description: str) -> list[tuple[Ints, Floats]]:
        """For each job, the labels as runs × nodes and the modularity of each run.

        Tasks and their seeds depend on the job alone, so an executor cannot change the answer.
        """
        tasks = [(number, task) for number, job in enumerate(jobs) for task in self._tasks(job)]
        map_tasks = map if self.executor is None else self.executor.map
        parts: list[list[tuple[Ints, Floats]]] = [[] for _ in jobs]
        with progress(description, sum(job.runs for job in jobs)) as advance:
            outcomes = map_tasks(operator.call, [task for _, task in tasks])
            for (number, _), (labels, scores) in zip(tasks, outcomes, strict=True):
                parts[number].append((labels, scores))
                advance(len(labels))
        return [
            (np.concatenate([labels for labels, _ in part]), np.concatenate([q for _, q in part]))
            for part in parts
        ]

    def _tasks(self, job: Job) -> list[Callable[[], tuple[Ints, Floats]]]:
        network = job.network
        if self.method is None:
            return [
                partial(_by_engine, network, job.resolution, len(runs), [job.seed, runs[0]])
                for runs in _batches(range(job.runs), batch_size(network))
            ]
        graph = network.to_graph() if job.graph is None else job.graph
        call = partial(self.method, graph, weight=job.weight, resolution=job.resolution)
        size = min(_EDGES_PER_TASK // (network.n_edges + 1) + 1, _MOST_RUNS_PER_TASK)
        first_seed = job.seed * job.runs
        return [
            partial(_by_method, network, job.resolution, call, seeds)
            for seeds in _batches(range(first_seed, first_seed + job.runs), size)
        ]


def _batches(items: range, most: int) -> list[range]:
    size = math.ceil(len(items) / math.ceil(len(items) / most))
    return [items[start : start + size] for start in range(0, len(items), size)]


def _by_engine(
    network: Network, resolution: float, runs: int, seed: list[int]
) -> tuple[Ints, Floats]:
    labels = louvain_labels(network, resolution, runs, seed)
    return labels, modularities(network, labels, resolution)


def _by_method(
    network: Network, resolution: float, call: Method, seeds: range
) -> tuple[Ints, Floats]:
    if network.strengths.any():
        partitions = (to_labels(network.nodes, call(seed=seed)) for seed in seeds)
        labels = np.array([largest_first(labels) for labels in partitions])
    else:  # networkx divides by the total weight
        labels = np.tile(np.arange(len(network)), (len(seeds), 1))
    return labels, modularities(network, labels, resolution)
