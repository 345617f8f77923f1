"""Many runs of Leiden or Louvain on one network."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from ..core.checks import checked_resolution, whole_number
from ..core.network import Floats, Graph, Ints, Network, Node
from ..core.partitions import Communities, to_communities
from ..core.quality import Quality, modularity_of_labels, network_for
from ..core.results import Division, counted, listing, span
from ..core.sentences import Sentence
from ..drawing.board import Board, check_size
from ..drawing.scene import Scene
from ..messages import text
from .co_assignment import co_assignment_matrix
from .replay import Replay
from .resolutions import Shape
from .runs import Job, Method, Recipe, Runner
from .similarity import mean_ari
from .tracing import trace

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

_MOST_MATRIX_NODES = 5000


@dataclass(frozen=True, eq=False, repr=False)
class Ensemble(Division):
    """The partitions that independent runs found at one resolution.

    Attributes:
        labels: Runs × nodes: the community of each node, numbered from 0 for the largest.
        scores: The quality of each run, at this resolution.
        resolution: γ.
        seed: The seed that the runs were made with.
        weight: The edge attribute that held the weights.
        recipe: The `method`, `quality` and `iterations` of the runs.
        network: The network that was divided.
    """

    labels: Ints
    scores: Floats
    resolution: float
    seed: int
    weight: str | None
    recipe: Recipe
    network: Network

    @property
    def nodes(self) -> tuple[Node, ...]:
        """The nodes in sorted order, which is that of the columns of `labels`."""
        return self.network.nodes

    @property
    def runs(self) -> int:
        """The number of runs."""
        return len(self.labels)

    @property
    def method(self) -> str:
        """What made the runs: "leiden", "louvain", or the name of a function."""
        return self.recipe.method

    @property
    def quality(self) -> str:
        """What they were scored by: "modularity", "cpm" or "signed"."""
        return self.recipe.quality

    @cached_property
    def modularity(self) -> Floats:
        """The modularity of each run at this resolution; for CPM, whose γ differs, at γ = 1."""
        if self.quality != "cpm":
            return self.scores
        return np.array([modularity_of_labels(self.network, row) for row in self.labels])

    @cached_property
    def communities(self) -> Communities:
        """The communities of the run with the highest quality, largest first."""
        return to_communities(self.nodes, self.labels[self.scores.argmax()])

    @property
    def n_communities(self) -> Ints:
        """The number of communities in each run."""
        counts: Ints = self.labels.max(axis=1, initial=-1) + 1
        return counts

    @cached_property
    def stability(self) -> float:
        """The mean `ari` over all pairs of runs: 1 if every run found the same partition."""
        return mean_ari(self.labels)

    def co_assignment(self, nodes: Sequence[Node] | None = None) -> Floats:
        """The consensus matrix: for each pair of nodes, the share of runs that put them together.

        Args:
            nodes: The nodes of the rows and columns, at most 5,000. The default is all `nodes`.
        """
        nodes = self.nodes if nodes is None else nodes
        if len(nodes) > _MOST_MATRIX_NODES:
            raise ValueError(text("error.matrix_size", count=len(nodes), most=_MOST_MATRIX_NODES))
        try:
            columns = [self.network.index[node] for node in nodes]
        except KeyError as error:
            raise ValueError(text("error.no_such_node", node=error.args[0])) from None
        return co_assignment_matrix(self.labels[:, columns])

    def plot(self, *, ax: Axes | None = None) -> Figure:
        """Plot the quality of the runs, from best to worst, coloured by community count."""
        from ..drawing.figures.ensemble_plots import plot_runs

        return plot_runs(self.scores, self.n_communities, self.resolution, self.quality, ax)

    def replay(
        self, run: int | None = None, *, pos: Mapping[Node, Sequence[float]] | None = None
    ) -> Replay:
        """Follow one run: each move with its gain, Leiden's refinement, and each merged graph.

        The run is made again by the same code, uncompiled, on a network of at most 200 nodes.

        Args:
            run: Its row in `labels`. The default is the run with the highest quality.
            pos: An (x, y) for each node, in place of a layout by the run's communities.

        Example:
            >>> replay = cl.louvain(nx.barbell_graph(3, 0)).replay()
            >>> replay.steps[1].kind, replay.communities
            ('move', [{0, 1, 2}, {3, 4, 5}])
        """
        if not self.recipe.built_in:
            raise ValueError(text("trace.error.method", method=self.method))
        check_size(self.network)
        run = int(self.scores.argmax()) if run is None else whole_number("run", run, least=0)
        if run >= self.runs:
            raise ValueError(text("trace.error.run", run=run, last=self.runs - 1))
        steps = trace(self.network, self.recipe, self.resolution, self.seed, run)
        board = Board.of(Scene.of(self.network, steps[-1].communities), pos)
        return Replay(tuple(steps), describe_method(self.recipe), self._symbol, board)

    def _summary(self) -> Iterator[str]:
        sizes = [len(community) for community in self.communities]
        yield text(
            "louvain.headline",
            method=describe_method(self.recipe),
            runs=counted("count.runs", self.runs),
            resolution=self.resolution,
            seed=self.seed,
        )
        yield text(
            "louvain.best",
            communities=counted("count.communities", len(sizes)),
            score=self._score_of(self.labels[self.scores.argmax()], digits=4),
            sizes=listing(sizes),
        )
        yield from describe_triviality(self.network, self.labels[self.scores.argmax()])
        if self.runs > 1:
            yield text(
                "louvain.spread",
                counts=span(self.n_communities),
                symbol=self._symbol,
                low=self.scores.min(),
                high=self.scores.max(),
            )
            distinct = len({row.tobytes() for row in self.labels})
            yield text("louvain.stability", distinct=distinct, stability=self.stability)
        yield from describe_direction(self)

    def _sentences(self) -> Iterator[Sentence]:
        yield from self._sentences_of_runs()
        score = self._score_of(self.labels[self.scores.argmax()])
        yield Sentence("best_run", count=len(self.communities), score=score)

    def _sentences_of_runs(self) -> Iterator[Sentence]:
        recipe = self.recipe
        yield Sentence(f"quality_{self.quality}", gamma=self.resolution)
        how = self.method if recipe.built_in else "other_method"
        yield Sentence(how, method=self.method, runs=self.runs, seed=self.seed)
        if how == "leiden":
            yield Sentence(
                "iterations" if recipe.iterations else "until_stable", count=recipe.iterations
            )
        elif how == "louvain" and not (self.quality == "signed" and self.network.signed):
            yield Sentence("split")

    @cached_property
    def _is_unanimous(self) -> bool:
        return bool((self.labels == self.labels[0]).all())

    @cached_property
    def _shape(self) -> Shape:
        return Shape.of(self.network, self.labels)

    @property
    def _symbol(self) -> str:
        return {"modularity": "Q", "cpm": "H", "signed": "Q*"}[self.quality]

    def _score_of(self, labels: Ints, digits: int = 3) -> str:
        """A partition's quality, and beside any other the ordinary modularity that papers give."""
        score = Quality.of(self.network, self.quality).score(labels, self.resolution)
        said = f"{self._symbol} = {score:z,.{digits}f}"
        if self.resolution == 1 and self.quality != "cpm":
            return said
        symbol = "Q*" if self.network.signed else "Q"
        ordinary = f"{symbol} = {modularity_of_labels(self.network, labels):z.{digits}f}"
        return text("quality.beside", score=said, gamma=self.resolution, ordinary=ordinary)


def leiden(
    G: Graph,
    *,
    runs: int = 50,
    resolution: float = 1,
    iterations: int | None = 2,
    quality: str = "modularity",
    weight: str | None = "weight",
    seed: int = 0,
    workers: int | None = None,
    executor: Executor | None = None,
) -> Ensemble:
    """Run the Leiden algorithm many times, to find communities of high `modularity`.

    Nodes move as in `louvain`. But before they are merged into a smaller graph, each community is
    *refined*: its nodes start alone again, and each joins the best part that it has an edge to.
    These parts, and not the communities, become the next graph's nodes, so a part can still leave
    for another community. Each iteration starts from the partition of the one before.

    Every community is connected, except under signed modularity. With `iterations=None`, no move
    of a single node improves the result. Unlike the paper's, the refinement is greedy and does not
    test parts for being well connected.

    A run depends only on the network, the options, the seed and its number: 51 runs begin with
    the 50, on any platform and with any number of workers. Parallel edges add up, and so do the
    two directions of a directed graph.

    Args:
        G: A networkx graph.
        runs: The number of runs.
        resolution: γ. Higher values give smaller communities.
        iterations: The iterations of each run, or None to go on until nothing changes.
        quality: What to maximise: "modularity", or "cpm" or "signed", which also take negative
            weights. See `modularity`.
        weight: The edge attribute that holds weights, or None to count every edge as 1.
        seed: The seed of the random orders.
        workers: The most cores to use. The default is all, or as many as memory allows.
        executor: A `concurrent.futures.Executor`, such as a process pool or Dask's. Each of
            `workers` tasks takes the network once, with its share of the runs.

    Raises:
        ValueError: If a weight is not a finite number, or is negative under plain modularity.

    Example:
        >>> runs = cl.leiden(cl.datasets.karate())
        >>> runs.labels.shape, len(runs.communities), f"{runs.modularity.max():.4f}"
        ((50, 34), 4, '0.4198')

    References:
        Traag, Waltman and van Eck (2019), From Louvain to Leiden: guaranteeing well-connected
        communities, *Scientific Reports* 9, 5233.
    """
    runner = Runner.checked("leiden", quality, executor, workers, iterations)
    return run_ensemble(G, runner, runs, resolution, weight, seed)


def louvain(
    G: Graph,
    *,
    runs: int = 50,
    resolution: float = 1,
    quality: str = "modularity",
    weight: str | None = "weight",
    seed: int = 0,
    method: Method | None = None,
    workers: int | None = None,
    executor: Executor | None = None,
) -> Ensemble:
    r"""Run the Louvain method many times, to find communities of high `modularity`.

    Every node starts alone. In random order, nodes move to the neighbouring community $c$ with
    the highest score

    $$w_{ic} - \gamma \frac{k_i K_c}{2m},$$

    where $w_{ic}$ is the weight from node $i$ into $c$, $k_i$ the node's weighted degree and $K_c$
    that of the other nodes in $c$. When they stay, each community becomes one node, and the same
    is done again until nothing merges.

    A community that has fallen apart is split, so every one is connected, except under signed
    modularity. `leiden` usually finds better partitions; what it says of runs holds here too.

    Args:
        G: A networkx graph.
        runs: The number of runs.
        resolution: γ. Higher values give smaller communities.
        quality: What to maximise, as for `leiden`.
        weight: The edge attribute that holds weights, or None to count every edge as 1.
        seed: The seed of the random orders.
        method: Another algorithm, called as `method(G, weight=, resolution=, seed=)` like
            `nx.community.louvain_communities`. Run `i` gets the seed `seed * runs + i`.
        workers: The most cores to use, as for `leiden`.
        executor: A `concurrent.futures.Executor` to share out the work, as for `leiden`.

    Raises:
        ValueError: If a weight is not a finite number, or is negative under plain modularity.

    Example:
        >>> runs = cl.louvain(cl.datasets.karate())
        >>> runs.labels.shape, len(runs.communities), f"{runs.modularity.max():.4f}"
        ((50, 34), 4, '0.4198')

    References:
        Blondel, Guillaume, Lambiotte and Lefebvre (2008), Fast unfolding of communities in large
        networks, *Journal of Statistical Mechanics* P10008.
    """
    runner = Runner.checked("louvain" if method is None else method, quality, executor, workers)
    return run_ensemble(G, runner, runs, resolution, weight, seed)


def run_ensemble(
    G: Graph, runner: Runner, runs: int, resolution: float, weight: str | None, seed: int
) -> Ensemble:
    """Check the options, and do the runs."""
    resolution = checked_resolution(resolution)
    runs, seed = whole_number("runs", runs, least=1), whole_number("seed", seed, least=0)
    job = Job(network_for(G, weight, runner.recipe.quality), resolution, runs, seed, G, weight)
    return run_ensembles([job], runner, text("louvain.progress"))[0]


def run_ensembles(jobs: Sequence[Job], runner: Runner, description: str) -> list[Ensemble]:
    """Do the jobs under one progress bar."""
    return [
        Ensemble(labels, scores, job.resolution, job.seed, job.weight, runner.recipe, job.network)
        for job, (labels, scores) in zip(jobs, runner.run(jobs, description), strict=True)
    ]


def describe_method(recipe: Recipe) -> str:
    """A short name for what made the runs."""
    package, _, rest = recipe.method.partition(".")
    name = package.title() if recipe.built_in else f"{package} {rest.rpartition('.')[2]}".strip()
    return (
        name if recipe.quality == "modularity" else text(f"quality.{recipe.quality}", method=name)
    )


def describe_triviality(network: Network, labels: Ints) -> Iterator[str]:
    """The warning that a summary needs if any network has such a partition."""
    if len(network) and (shape := Shape.of(network, labels[None])).trivial:
        yield text("note.shattered" if shape.shattered else "note.lumped")


def describe_direction(ensemble: Ensemble) -> Iterator[str]:
    """The note that a summary needs if the graph was directed."""
    if ensemble.network.directed:
        yield text("note.directed" if ensemble.recipe.built_in else "note.directed_method")
