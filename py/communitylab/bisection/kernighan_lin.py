"""The Kernighan–Lin algorithm: cut a network into two sides of given sizes."""

from __future__ import annotations

import operator
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, compress, cycle, islice
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from ..core.checks import whole_number
from ..core.network import Graph, Network, Node, sorted_nodes
from ..core.partitions import Communities, to_communities, to_labels
from ..core.progress import Advance, progress
from ..core.quality import modularity_of_labels
from ..core.results import Division, Result, listing
from ..core.sentences import Sentence
from ..messages import text
from .swaps import Sides, Steps, pass_runner

if TYPE_CHECKING:
    from matplotlib.animation import FuncAnimation
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure


class Swap(NamedTuple):
    """One step of a pass.

    Attributes:
        a: The node that leaves the first side.
        b: The node that leaves the second side.
        gain: How much smaller the swap makes the cut. It is negative for a swap made at a loss.
        q: Q after the swap: the weight inside the sides less the weight between them.
    """

    a: Node
    b: Node
    gain: float
    q: float


@dataclass(frozen=True, eq=False, repr=False)
class Pass(Result):
    """One pass of Kernighan–Lin: every swap that it tried, and how many it kept.

    Attributes:
        q_before: Q at the start of the pass.
        kept: How many swaps were kept: those up to the highest Q.
    """

    q_before: float
    kept: int
    # Most passes are never looked at, so their records are made on demand.
    _steps: Steps
    _nodes: tuple[Node, ...]

    @cached_property
    def q(self) -> tuple[float, ...]:
        """Q before the pass and after each swap. A gain of 1 raises it by 2."""
        return tuple(accumulate((2 * gain for gain in self._steps.gains), initial=self.q_before))

    @cached_property
    def swaps(self) -> tuple[Swap, ...]:
        """Every swap in order, kept or not."""
        return tuple(
            Swap(self._nodes[a], self._nodes[b], float(gain), q)
            for a, b, gain, q in zip(*self._steps, self.q[1:], strict=True)
        )

    def _summary(self) -> Iterator[str]:
        yield text(
            "kl.pass",
            swaps=len(self.q) - 1,
            kept=self.kept,
            before=self.q[0],
            after=self.q[self.kept],
        )


@dataclass(frozen=True, eq=False, repr=False)
class Bisection(Division):
    """Two communities, and how Kernighan–Lin arrived at them.

    Attributes:
        communities: The two sides, the larger first.
        cut: The weight of the edges between them.
        modularity: The modularity of the two sides.
        initial: The first and second side that the best run started from.
        passes: Every pass of the best run. The last one keeps no swap.
        cuts: The cut that each run ended on.
        sizes: The sizes of the two sides, the larger first.
        restarts: The number of runs, which is 1 from a given start.
        seed: The seed of the starts, or None if the start was given.
        weight: The edge attribute that held the weights.
        network: The network that was cut.
    """

    communities: Communities
    cut: float
    modularity: float
    initial: tuple[set[Node], set[Node]]
    passes: tuple[Pass, ...]
    cuts: tuple[float, ...]
    sizes: tuple[int, int]
    restarts: int
    seed: int | None
    weight: str | None
    network: Network

    def plot(self, *, ax: Axes | None = None) -> Figure:
        """Plot Q after every swap of every pass, marking what each pass kept."""
        from ..drawing.figures.bisection_plots import plot_passes

        return plot_passes(self, ax)

    def replay(self, *, max_frames: int = 100, seed: int = 0) -> FuncAnimation:
        """An animation of the best run, swap by swap, on the network and on the curve of Q.

        Args:
            max_frames: A longer run is shown in this many evenly spaced frames.
            seed: The seed of the layout, as in `draw`.
        """
        from .replay import replay

        return replay(self, whole_number("max_frames", max_frames, least=2), seed)

    def _summary(self) -> Iterator[str]:
        yield text("kl.headline", sizes=self.sizes, cut=self.cut, modularity=self.modularity)
        if self.seed is None:
            yield text("kl.given_start", passes=len(self.passes))
        elif self.restarts == 1:
            yield text("kl.one_start", passes=len(self.passes), seed=self.seed)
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
            yield Sentence("starts", restarts=self.restarts, seed=self.seed)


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
    weight: str | None = "weight",
    seed: int = 0,
) -> Bisection:
    r"""Cut a network into two sides of given sizes, with little weight between them.

    Let $D(v)$ be the weight of $v$'s edges across the cut less that of its other edges. Swapping
    $a$ and $b$ makes the cut smaller by

    $$g = D(a) + D(b) - 2\,w(a, b).$$

    Each step swaps the unlocked pair of highest gain, even at a loss, and locks it. A pass ends
    when one side is all locked, and keeps its swaps up to the smallest cut. Passes repeat until
    one gains nothing. Self-loops change nothing.

    The outcome depends on the start, so the best of several runs is kept. The first starts from
    random sides, as does every other one; the rest start from a side grown breadth-first around
    a random node, which does better on meshes and clustered networks.

    Args:
        G: A networkx graph with at least two nodes. It need not be connected.
        sizes: The number of nodes on each side. The default is halves.
        initial: Two sets of nodes to start from. There is then one run, with nothing random in it.
        restarts: The number of runs.
        weight: The edge attribute that holds weights, or None to count every edge as 1.
        seed: The seed of the starts.

    Raises:
        ValueError: If the sizes or the start do not split the nodes into two non-empty sides.

    Example:
        >>> halves = cl.kernighan_lin(cl.datasets.karate())
        >>> halves.cut, halves.sizes
        (10.0, (17, 17))

    References:
        Kernighan and Lin (1970), An efficient heuristic procedure for partitioning graphs,
        *Bell System Technical Journal* 49, 291–307.
    """
    bisector = Bisector(G, weight)
    n = len(bisector.network)
    size = n // 2 if sizes is None else _checked_size(sizes, n)
    if initial is not None:
        start = _checked_start(initial, bisector.network)
        given = int(start.sum())
        if sizes is not None and size != min(given, n - given):
            raise ValueError(text("kl.error.start_sizes", sizes=sizes, given=(n - given, given)))
        return bisector.result(Contest(bisector.improve(start)), seed=None)
    restarts = whole_number("restarts", restarts, least=1)
    seed = whole_number("seed", seed, least=0)
    with progress(text("kl.progress"), restarts) as advance:
        contest = bisector.contest(size, restarts, np.random.default_rng(seed), advance)
    return bisector.result(contest, seed=seed)


class Run(NamedTuple):
    """Where one start led."""

    start: Sides
    sides: Sides
    cut: float
    modularity: float
    passes: list[tuple[Steps, int]]  # each with the number of swaps that it kept


class Contest:
    """The cuts of runs at one size, and the best run: of least cut, then of highest modularity."""

    def __init__(self, first: Run) -> None:
        self.best = first
        self.cuts = [first.cut]

    def enter(self, run: Run) -> None:
        self.best = min(self.best, run, key=lambda run: (run.cut, -run.modularity))
        self.cuts.append(run.cut)


class Bisector:
    """A network made ready for any number of runs."""

    def __init__(self, G: Graph, weight: str | None) -> None:
        self.network = Network.from_graph(G, weight=weight)
        if len(self.network) < 2:
            raise ValueError(text("kl.error.too_few", n=len(self.network)))
        self._weight = weight
        self._run_pass = pass_runner(self.network)

    def cut(self, sides: Sides) -> float:
        """The weight of the edges between the sides."""
        tails, heads, weights = self.network.edges
        return float(weights[sides[tails] != sides[heads]].sum())

    def contest(self, size: int, runs: int, rng: np.random.Generator, advance: Advance) -> Contest:
        """Runs with `size` nodes on the second side, from random and grown starts by turns."""
        contest = Contest(self.improve(self._random(size, rng)))
        advance()
        for make_start in islice(cycle([self._grown, self._random]), runs - 1):
            contest.enter(self.improve(make_start(size, rng)))
            advance()
        return contest

    def _random(self, size: int, rng: np.random.Generator) -> Sides:
        return rng.permutation(len(self.network)) < size

    def _grown(self, size: int, rng: np.random.Generator) -> Sides:
        starts, neighbours = self.network.starts, self.network.neighbours
        roots = iter(rng.permutation(len(self.network)).tolist())
        reached: set[int] = set()
        queue: list[int] = []
        for position in range(size):
            if position == len(queue):  # a whole component is in, or nothing yet
                queue.append(next(root for root in roots if root not in reached))
                reached.add(queue[-1])
            if len(queue) >= size:
                break
            node = queue[position]
            around = neighbours[starts[node] : starts[node + 1]].tolist()
            fresh = [other for other in around if other not in reached]
            queue += fresh
            reached.update(fresh)
        sides = np.zeros(len(self.network), dtype=bool)
        sides[queue[:size]] = True
        return sides

    def improve(self, start: Sides) -> Run:
        """Make passes from `start` until one gains nothing."""
        sides, cut, passes = start, self.cut(start), []
        while True:
            first, second, gains = steps = self._run_pass(sides)
            saved = list(accumulate(gains, initial=0))
            # The shortest best prefix. Rounding must not make one of equal cut look better.
            enough = max(saved) - 1e-12 * cut
            kept = next(count for count, total in enumerate(saved) if total >= enough)
            swapped = sides.copy()
            swapped[first[:kept]], swapped[second[:kept]] = True, False
            improved = (new_cut := self.cut(swapped)) < cut
            passes.append((steps, kept if improved else 0))
            if not improved:
                modularity = modularity_of_labels(self.network, sides.astype(np.intp))
                return Run(start, sides, cut, modularity, passes)
            sides, cut = swapped, new_cut

    def result(self, contest: Contest, *, seed: int | None) -> Bisection:
        """The best run, in the graph's own node names."""
        best = contest.best
        nodes = self.network.nodes
        q = float(self.network.edges[2].sum()) - 2 * self.cut(best.start)
        passes = []
        for steps, kept in best.passes:
            passes.append(Pass(q, kept, steps, nodes))
            q += 2 * sum(steps.gains[:kept])
        larger, smaller = to_communities(nodes, best.sides.astype(np.intp))
        return Bisection(
            communities=[larger, smaller],
            cut=best.cut,
            modularity=best.modularity,
            initial=(set(compress(nodes, ~best.start)), set(compress(nodes, best.start))),
            passes=tuple(passes),
            cuts=tuple(contest.cuts),
            sizes=(len(larger), len(smaller)),
            restarts=len(contest.cuts),
            seed=seed,
            weight=self._weight,
            network=self.network,
        )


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
