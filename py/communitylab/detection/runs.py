"""Many runs of our kernels or of the user's method, here or on an executor."""

from __future__ import annotations

import operator
import os
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeAlias

import numpy as np

from .. import engine
from ..core.checks import whole_number
from ..core.network import Floats, Graph, Ints, Network, Node
from ..core.partitions import largest_first, to_labels
from ..core.progress import Advance, progress
from ..core.quality import Quality, checked_quality
from ..kernels.optimiser import optimise
from ..messages import text
from .optimiser import Problem

Method: TypeAlias = Callable[..., Iterable[Iterable[Node]]]
Runs: TypeAlias = tuple[Ints, Floats]
"""Labels as runs × nodes, and the quality of each run."""

_BUILT_IN = ("leiden", "louvain")
_WORK_PER_CALL = 600_000  # some tens of milliseconds
_WORK_WORTH_WORKERS = 1_000_000


@dataclass(frozen=True)
class Recipe:
    """How runs were made.

    Attributes:
        method: "leiden", "louvain", or the dotted name of the user's function.
        quality: "modularity", "cpm" or "signed".
        iterations: Leiden's, or None for as many as change anything.
        built_in: Whether the method is one of the library's own.
    """

    method: str = "leiden"
    quality: str = "modularity"
    iterations: int | None = 2
    built_in: bool = True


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
    """What does the runs, and where. Neither `executor` nor `workers` can change the answer."""

    recipe: Recipe
    function: Method | None = None
    executor: Executor | None = None
    workers: int | None = None

    @classmethod
    def checked(
        cls,
        method: str | Method,
        quality: str,
        executor: Executor | None,
        workers: int | None,
        iterations: int | None = 2,
    ) -> Runner:
        """A runner from the options as the user gave them."""
        if not isinstance(executor, Executor | None):
            raise TypeError(text("error.executor", kind=type(executor).__name__))
        workers = None if workers is None else whole_number("workers", workers, least=1)
        if iterations is not None:
            iterations = whole_number("iterations", iterations, least=1)
        quality = checked_quality(quality)
        if callable(method):
            return cls(Recipe(_name_of(method), quality, 1, False), method, executor, workers)
        if method not in _BUILT_IN:
            raise TypeError(text("error.method", value=method))
        recipe = Recipe(method, quality, iterations if method == "leiden" else 1)
        return cls(recipe, None, executor, workers)

    @classmethod
    def repeating(cls, recipe: Recipe, workers: int | None = None) -> Runner:
        """A runner for a result's recipe. Results keep no function, so Leiden stands in for one."""
        return cls(recipe if recipe.built_in else Recipe(quality=recipe.quality), workers=workers)

    def run(self, jobs: Sequence[Job], description: str) -> list[Runs]:
        """The runs of each job, under one progress bar."""
        with progress(description, sum(job.runs for job in jobs)) as advance:
            if self.executor is None:
                return self._task(jobs, 0, 1)(self.workers, advance)
            # One task for each worker, so that no worker is sent a network twice.
            count = self.workers or getattr(self.executor, "_max_workers", None) or os.cpu_count()
            count = min(count or 1, max(job.runs for job in jobs))
            tasks = [partial(self._task(jobs, share, count), 1, _ignore) for share in range(count)]
            shares = []
            for share in self.executor.map(operator.call, tasks):
                shares.append(share)
                advance(sum(len(scores) for _, scores in share))
        return [
            (np.concatenate([runs[0] for runs in parts]), np.concatenate([r[1] for r in parts]))
            for parts in zip(*shares, strict=True)
        ]

    def _task(
        self, jobs: Sequence[Job], share: int, shares: int
    ) -> Callable[[int | None, Advance], list[Runs]]:
        """What does this share of each job's runs."""
        numbers = [range(j.runs * share // shares, j.runs * (share + 1) // shares) for j in jobs]
        if self.function is not None:
            return partial(_by_function, self.function, self.recipe.quality, jobs, numbers)
        problems = {
            network: Problem.of(Quality.of(network, self.recipe.quality))
            for network in {job.network for job in jobs}
        }
        orders = [(problems[job.network], job.resolution, job.seed) for job in jobs]
        return partial(_by_kernel, self.recipe, orders, numbers)


def _ignore(steps: float = 1, /) -> None:
    pass


def _name_of(function: Method) -> str:
    while isinstance(function, partial):
        function = function.func
    name = getattr(function, "__name__", type(function).__name__)
    module = getattr(function, "__module__", None)
    return name if module in (None, "__main__") else f"{module}.{name}"


def _by_kernel(
    recipe: Recipe,
    orders: Sequence[tuple[Problem, float, int]],
    numbers: Sequence[range],
    workers: int | None,
    advance: Advance,
) -> list[Runs]:
    calls: list[tuple[Any, ...]] = []
    outputs, work = [], 0
    method = recipe.method == "leiden", recipe.iterations or 0
    for (problem, resolution, seed), runs in zip(orders, numbers, strict=True):
        labels = np.zeros((len(runs), len(problem.arrays[3])), np.int32)
        sums = np.zeros((len(runs), 2))
        outputs.append((labels, sums))
        options = *problem.arrays, problem.gamma(resolution), *method, engine.kernel_seed(seed)
        step = _WORK_PER_CALL // problem.work + 1
        for at in range(0, len(runs), step):
            calls.append((*options, runs[at], labels[at : at + step], sums[at : at + step]))
        work += len(runs) * problem.work
    engine.run_all(
        optimise,
        calls,
        workers=workers if work >= _WORK_WORTH_WORKERS else 1,
        finished=lambda position: advance(len(calls[position][-1])),
    )
    return [
        (labels.astype(np.intp, copy=False), problem.scores(sums, resolution))
        for (problem, resolution, _), (labels, sums) in zip(orders, outputs, strict=True)
    ]


def _by_function(
    function: Method,
    quality: str,
    jobs: Sequence[Job],
    numbers: Sequence[range],
    workers: int | None,
    advance: Advance,
) -> list[Runs]:
    outcomes = []
    for job, runs in zip(jobs, numbers, strict=True):
        network = job.network
        graph = network.to_graph() if job.graph is None else job.graph
        labels = np.tile(np.arange(len(network)), (len(runs), 1))
        # Without any weight every node stays alone; networkx would divide by zero.
        for row, run in enumerate(runs if network.n_edges or network.loops.any() else ()):
            seed = job.seed * job.runs + run
            found = function(graph, weight=job.weight, resolution=job.resolution, seed=seed)
            labels[row] = largest_first(to_labels(network.nodes, found))
            advance()
        scoring = Quality.of(network, quality)
        outcomes.append((labels, np.array([scoring.score(row, job.resolution) for row in labels])))
    return outcomes
