"""The Kernighan–Lin algorithm: cut a network into two sides of given sizes."""

from __future__ import annotations

import operator
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import compress
from typing import TYPE_CHECKING, get_args

import numpy as np

from ..core.checks import whole_number
from ..core.network import Graph, Network, Node, sorted_nodes
from ..core.partitions import Communities, to_communities, to_labels
from ..core.progress import progress
from ..core.results import Division, listing
from ..core.sentences import Sentence
from ..messages import text
from .passes import Pass, passes_of
from .runs import Bisector, Contest, Run, Sides, Start

if TYPE_CHECKING:
    from matplotlib.animation import FuncAnimation
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure


@dataclass(frozen=True, eq=False, repr=False)
class Bisection(Division):
    """Two communities, and how Kernighan–Lin arrived at them.

    Attributes:
        communities: The two sides, the larger first.
        cut: The weight of the edges between them.
        modularity: The modularity of the two sides.
        initial: The first and second side that the best run started from.
        cuts: The cut that each run ended on.
        sizes: The sizes of the two sides, the larger first.
        restarts: The number of runs, which is 1 from a given start.
        start: The kind of the starts, or None if the start was given.
        seed: The seed of the starts, or None if the start was given.
        weight: The edge attribute that held the weights.
        network: The network that was cut.
    """

    communities: Communities
    cut: float
    modularity: float
    initial: tuple[set[Node], set[Node]]
    cuts: tuple[float, ...]
    sizes: tuple[int, int]
    restarts: int
    start: Start | None
    seed: int | None
    weight: str | None
    network: Network
    _run: Run

    @cached_property
    def passes(self) -> tuple[Pass, ...]:
        """Every pass of the best run. The last one gains nothing, or next to nothing."""
        return tuple(passes_of(self._run))

    def plot(self, *, ax: Axes | None = None) -> Figure:
        """Plot Q after every swap of every pass, marking what each pass kept."""
        from ..drawing.figures.bisection_plots import plot_passes

        return plot_passes(
            [each.q for each in self.passes], [each.kept for each in self.passes], ax
        )

    def replay(self, *, max_frames: int = 100, seed: int = 0) -> FuncAnimation:
        """An animation of the best run, swap by swap, on the network and on the curve of Q.

        It is matplotlib's, so it has `save`. A cell shows it at once with the page's own player,
        unless the network has more than 200 nodes or the figure has been changed.

        Args:
            max_frames: A longer run is shown in this many evenly spaced frames.
            seed: The seed of the layout, as in `draw`.
        """
        from .replay import replay

        max_frames = whole_number("max_frames", max_frames, least=2)
        return replay(self.network, self.passes, self.communities, max_frames, seed)

    def _summary(self) -> Iterator[str]:
        yield text("kl.headline", sizes=self.sizes, cut=self.cut, modularity=self.modularity)
        if self.seed is None:
            yield text("kl.given_start", passes=self._run.passes)
        elif self.restarts == 1:
            yield text(f"kl.one_start.{self.start}", passes=self._run.passes, seed=self.seed)
        elif max(self.cuts) == self.cut:
            yield text("kl.starts_agree", restarts=self.restarts, seed=self.seed)
        else:
            yield text(
                "kl.starts",
                restarts=self.restarts,
                seed=self.seed,
                least=self.cut,
                most=max(self.cuts),
            )
        yield from describe_sides(self.communities, self.network)

    def _sentences(self) -> Iterator[Sentence]:
        yield Sentence("bisection", sizes=self.sizes, cut=self.cut, q=self.modularity)
        if self.seed is None:
            yield Sentence("given_start")
        else:
            yield Sentence(f"{self.start}_starts", restarts=self.restarts, seed=self.seed)


def bisection_of(
    contest: Contest, *, start: Start | None, seed: int | None, weight: str | None
) -> Bisection:
    """The best run, in the graph's own node names."""
    best = contest.best
    nodes = best.network.nodes
    larger, smaller = to_communities(nodes, best.sides.astype(np.intp))
    return Bisection(
        communities=[larger, smaller],
        cut=contest.cut,
        modularity=best.modularity,
        initial=(
            set(compress(nodes, (~best.start).tolist())),
            set(compress(nodes, best.start.tolist())),
        ),
        cuts=tuple(contest.cuts),
        sizes=(len(larger), len(smaller)),
        restarts=len(contest.cuts),
        start=start,
        seed=seed,
        weight=weight,
        network=best.network,
        _run=best,
    )


def describe_sides(communities: Communities, network: Network) -> Iterator[str]:
    """The lines of a summary that name the members of each side."""
    for number, community in enumerate(communities, 1):
        limit = 34 if len(network) <= 40 else 12
        members = listing(sorted_nodes(community), limit=limit)
        yield text("kl.members", number=number, members=members)
    if network.directed:
        yield text("note.directed")


def kernighan_lin(
    G: Graph,
    *,
    sizes: tuple[int, int] | None = None,
    initial: Iterable[Iterable[Node]] | None = None,
    restarts: int = 10,
    start: Start = "multilevel",
    weight: str | None = "weight",
    seed: int = 0,
    workers: int | None = None,
) -> Bisection:
    r"""Cut a network into two sides of given sizes, with little weight between them.

    Let $D(v)$ be the weight of $v$'s edges across the cut less that of its other edges. Swapping
    $a$ and $b$ makes the cut smaller by

    $$g = D(a) + D(b) - 2\,w(a, b).$$

    Each step swaps the unlocked pair of highest gain, even at a loss, and locks it. A pass ends
    when one side is all locked, and keeps its swaps up to the smallest cut. Passes repeat until
    one gains nothing. Self-loops change nothing.

    The outcome depends on the start, so the best of several runs is kept. By default each start is
    *multilevel*: nodes are merged into ever larger clusters, the small network of those is cut,
    and the cut is mended as the clusters are taken apart again. That finds far smaller cuts of
    large, sparse networks, and often leaves the passes nothing to gain. Such a run also ends
    after a pass that gains less than 0.1% of the cut. To watch passes work, use `start="random"`.

    A run depends only on the network, the options, the seed and its number, so 11 runs begin with
    the 10.

    Args:
        G: A networkx graph with at least two nodes. It need not be connected.
        sizes: The number of nodes on each side. The default is halves.
        initial: Two sets of nodes to start from. There is then one run, with nothing random in it.
        restarts: The number of runs.
        start: `"multilevel"`, or `"random"` for sides drawn by lot, as in the method of 1970.
        weight: The edge attribute that holds weights, or None to count every edge as 1.
        seed: The seed of the starts.
        workers: The most runs to make at once. By default there is one for each core.

    Raises:
        ValueError: If the sizes or the start do not split the nodes into two non-empty sides.

    Example:
        >>> halves = cl.kernighan_lin(cl.datasets.karate())
        >>> halves.cut, halves.sizes
        (10.0, (17, 17))

    References:
        Kernighan and Lin (1970), An efficient heuristic procedure for partitioning graphs,
        *Bell System Technical Journal* 49, 291–307.
        Karypis and Kumar (1998), A fast and high quality multilevel scheme for partitioning
        irregular graphs, *SIAM Journal on Scientific Computing* 20, 359–392.
    """
    bisector = Bisector(Network.from_graph(G, weight=weight))
    n = len(bisector.network)
    size = n // 2 if sizes is None else _checked_size(sizes, n)
    if start not in get_args(Start):
        raise ValueError(text("kl.error.kind_of_start", start=start))
    if initial is not None:
        sides = _checked_start(initial, bisector.network)
        given = int(sides.sum())
        if sizes is not None and size != min(given, n - given):
            raise ValueError(text("kl.error.start_sizes", sizes=sizes, given=(n - given, given)))
        return bisection_of(
            Contest([bisector.improve(sides)]), start=None, seed=None, weight=weight
        )
    restarts = whole_number("restarts", restarts, least=1)
    seed = whole_number("seed", seed, least=0)
    with progress(text("kl.progress"), restarts) as advance:
        runs = bisector.fresh_runs([size] * restarts, start, seed, workers, advance)
    return bisection_of(Contest(runs), start=start, seed=seed, weight=weight)


def _checked_size(sizes: tuple[int, int], n: int) -> int:
    """The size of the smaller side."""
    with suppress(TypeError, ValueError):
        smaller, larger = sorted(map(operator.index, sizes))
        if smaller > 0 and smaller + larger == n:
            return smaller
    raise ValueError(text("kl.error.sizes", sizes=sizes, n=n, example=(n // 2, n - n // 2)))


def _checked_start(initial: Iterable[Iterable[Node]], network: Network) -> Sides:
    try:
        first, second = map(list, initial)
    except (TypeError, ValueError):
        raise ValueError(text("kl.error.start")) from None
    if not first or not second:
        raise ValueError(text("kl.error.start"))
    return to_labels(network.nodes, [first, second]).astype(bool)
