"""Many runs of the Louvain method on one network."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from ..core.checks import whole_number
from ..core.network import Floats, Graph, Ints, Network, Node
from ..core.partitions import Communities, checked_resolution, to_communities
from ..core.results import Division, counted, listing
from ..core.sentences import Sentence
from ..messages import text
from .co_assignment import co_assignment_matrix
from .runs import Job, Method, Runner
from .similarity import mean_ari

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

_MOST_MATRIX_NODES = 5000


@dataclass(frozen=True, eq=False, repr=False)
class Ensemble(Division):
    """The partitions that independent runs found at one resolution.

    Attributes:
        labels: Runs × nodes: the community of each node, numbered from 0 for the largest.
        modularity: The modularity of each run, at this resolution.
        resolution: γ.
        seed: The seed that the runs were made with.
        weight: The edge attribute that held the weights.
        method: The name of the function that made the runs, or None for the built-in engine.
        network: The network that was divided.
    """

    labels: Ints
    modularity: Floats
    resolution: float
    seed: int
    weight: str | None
    method: str | None
    network: Network

    @property
    def nodes(self) -> tuple[Node, ...]:
        """The nodes in sorted order, which is that of the columns of `labels`."""
        return self.network.nodes

    @property
    def runs(self) -> int:
        """The number of runs."""
        return len(self.labels)

    @cached_property
    def communities(self) -> Communities:
        """The communities of the run with the highest modularity, largest first."""
        return to_communities(self.nodes, self.labels[self.modularity.argmax()])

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
        """Plot the modularity of the runs, from best to worst, coloured by community count."""
        from ..drawing.figures.ensemble_plots import plot_runs

        return plot_runs(self, ax)

    def _summary(self) -> Iterator[str]:
        sizes = [len(community) for community in self.communities]
        yield text(
            "louvain.headline",
            method=describe_method(self.method),
            runs=counted("count.runs", self.runs),
            resolution=self.resolution,
            seed=self.seed,
        )
        yield text(
            "louvain.best",
            communities=counted("count.communities", len(sizes)),
            q=self.modularity.max(),
            sizes=listing(sizes),
        )
        if self.runs > 1:
            yield text(
                "louvain.spread",
                counts=span(self.n_communities),
                low=self.modularity.min(),
                high=self.modularity.max(),
            )
            distinct = len({row.tobytes() for row in self.labels})
            yield text("louvain.stability", distinct=distinct, stability=self.stability)
        yield from describe_direction(self)

    def _sentences(self) -> Iterator[Sentence]:
        yield from self._sentences_of_runs()
        yield Sentence("best_run", count=len(self.communities), q=self.modularity.max())

    def _sentences_of_runs(self) -> Iterator[Sentence]:
        yield Sentence(
            "louvain" if self.method is None else "other_method",
            method=self.method,
            runs=self.runs,
            gamma=self.resolution,
            seed=self.seed,
        )


def louvain(
    G: Graph,
    *,
    runs: int = 50,
    resolution: float = 1,
    weight: str | None = "weight",
    seed: int = 0,
    method: Method | None = None,
    executor: Executor | None = None,
) -> Ensemble:
    r"""Run the Louvain method many times, to find communities of high `modularity`.

    Every node starts alone. In random order, nodes move to the neighbouring community $c$ with
    the highest score

    $$w_{ic} - \gamma \frac{k_i K_c}{2m},$$

    where $w_{ic}$ is the weight from node $i$ into $c$, $k_i$ the node's weighted degree and $K_c$
    that of the other nodes in $c$. When they stay, each community becomes one node, and the same
    is done again until nothing merges.

    All runs are computed together in numpy, with a random share of the nodes moving at each step,
    and are independent. A community that has fallen apart is split, so every one is connected.
    The answer depends on the seed, and not on the order in which the graph was built. Parallel
    edges add up, and so do the two directions of a directed graph.

    Args:
        G: A networkx graph.
        runs: The number of runs.
        resolution: γ. Higher values give smaller communities.
        weight: The edge attribute that holds weights, or None to count every edge as 1.
        seed: The seed of the random orders.
        method: Another algorithm, called as `method(G, weight=, resolution=, seed=)` like
            `nx.community.louvain_communities`. Run `i` gets the seed `seed * runs + i`.
        executor: A `concurrent.futures.Executor` to share out the work. The answer is the same.

    Raises:
        ValueError: If a weight is negative or not a finite number.

    Example:
        >>> runs = cl.louvain(cl.datasets.karate())
        >>> runs.labels.shape, len(runs.communities), f"{runs.modularity.max():.4f}"
        ((50, 34), 4, '0.4198')

    References:
        Blondel, Guillaume, Lambiotte and Lefebvre (2008), Fast unfolding of communities in large
        networks, *Journal of Statistical Mechanics* P10008.
    """
    resolution = checked_resolution(resolution)
    runs, seed = whole_number("runs", runs, least=1), whole_number("seed", seed, least=0)
    job = Job(Network.from_graph(G, weight=weight), resolution, runs, seed, G, weight)
    return run_ensembles([job], Runner(method, executor), text("louvain.progress"))[0]


def run_ensembles(jobs: Sequence[Job], runner: Runner, description: str) -> list[Ensemble]:
    """Do the jobs under one progress bar."""
    return [
        Ensemble(labels, q, job.resolution, job.seed, job.weight, runner.method_name, job.network)
        for job, (labels, q) in zip(jobs, runner.run(jobs, description), strict=True)
    ]


def describe_method(name: str | None) -> str:
    """A short name for what made the runs."""
    if name is None:
        return "Louvain"
    package, _, rest = name.partition(".")
    return f"{package} {rest.rpartition('.')[2]}".strip()


def describe_direction(ensemble: Ensemble) -> Iterator[str]:
    """The note that a summary needs if the graph was directed."""
    if ensemble.network.directed:
        yield text("note.directed" if ensemble.method is None else "note.directed_method")


def span(counts: Ints) -> str:
    """The least and the most, or the one value."""
    least, most = counts.min(), counts.max()
    return f"{least}" if least == most else f"{least}–{most}"
