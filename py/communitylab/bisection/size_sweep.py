"""Kernighan–Lin for when the sizes of the two sides are not known."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import reduce
from itertools import pairwise
from typing import TYPE_CHECKING

import numpy as np

from ..core.checks import whole_number
from ..core.network import Floats, Graph, Ints, Network
from ..core.partitions import Communities
from ..core.progress import progress
from ..core.results import Division
from ..core.sentences import Sentence
from ..core.table import Column, Table
from ..kernels.swaps import LEAST_GAIN
from ..messages import text
from .kernighan_lin import Bisection, bisection_of, describe_sides
from .runs import WORTHWHILE, Bisector, Contest, Sides, more_modular

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

_MOST_REFINEMENTS = 6


@dataclass(frozen=True, eq=False, repr=False)
class SizeSweep(Division):
    """The least cut found at each size, and the split of highest modularity among them.

    Attributes:
        communities: The two sides of the chosen split, the larger first.
        cut: The weight of the edges between them.
        modularity: Their modularity.
        best: The chosen split, with its passes.
        smaller_sizes: The size of the smaller side in each split tried, rising.
        cuts: The least cut found at each of those sizes.
        modularities: The modularity of each of those splits.
        restarts: The number of fresh starts at each evenly spaced size.
        seed: The seed of the starts.
        weight: The edge attribute that held the weights.
        network: The network that was cut.
    """

    communities: Communities
    cut: float
    modularity: float
    best: Bisection
    smaller_sizes: Ints
    cuts: Floats
    modularities: Floats
    restarts: int
    seed: int
    weight: str | None
    network: Network

    def plot(self, *, ax: Axes | None = None) -> Figure:
        """Plot modularity against the size of the smaller side, above the cut if `ax` is None."""
        from ..drawing.figures.bisection_plots import plot_sweep

        return plot_sweep(self.smaller_sizes, self.modularities, self.cuts, self.best.sizes, ax)

    def _summary(self) -> Iterator[str | Table]:
        yield text(
            "sweep.headline", tried=len(self.smaller_sizes), restarts=self.restarts, seed=self.seed
        )
        sizes, n = self.smaller_sizes.tolist(), len(self.network)
        marks = [text("sweep.chosen") if size == self.best.sizes[1] else "" for size in sizes]
        columns = [
            Column(text("sweep.sizes"), [f"{n - size} + {size}" for size in sizes], align=">"),
            Column(text("kl.cut"), self.cuts.tolist(), ",.7g"),
            Column(text("sweep.modularity"), self.modularities.tolist(), "z.3f"),
            Column("", marks),
        ]
        yield Table(columns)
        yield from describe_sides(self.communities, self.network)

    def _sentences(self) -> Iterator[Sentence]:
        yield Sentence("bisection", sizes=self.best.sizes, cut=self.cut, q=self.modularity)
        yield Sentence("multilevel_starts", restarts=self.restarts, seed=self.seed)
        yield Sentence("sweep", sizes=len(self.smaller_sizes))


def size_sweep(
    G: Graph,
    *,
    steps: int = 20,
    restarts: int = 4,
    weight: str | None = "weight",
    seed: int = 0,
    workers: int | None = None,
) -> SizeSweep:
    r"""Run Kernighan–Lin at many sizes, and choose the split of highest modularity.

    The cut alone cannot choose between sizes, since it is least when next to nothing is cut off.
    Modularity can. For two sides with weighted degrees that sum to $K_A$ and $K_B$, in a network
    of total weight $m$, it is

    $$\frac{K_A K_B}{2m^2} - \frac{\mathrm{cut}}{m}.$$

    The smaller side takes evenly spaced sizes up to half of the nodes. Each size also gets a run
    from the best split of the size below, and of the size above. The natural size may lie between
    two of them, so the nodes of the best split then go to the side where each adds more
    modularity, and Kernighan–Lin runs again from there, a few times at most.

    Args:
        G: A networkx graph with at least two nodes.
        steps: The number of evenly spaced sizes. A small network has every size tried.
        restarts: The number of multilevel starts at each of them.
        weight: The edge attribute that holds weights, or None to count every edge as 1.
        seed: The seed of the starts.
        workers: The most runs to make at once. By default there is one for each core.

    Example:
        >>> G = nx.disjoint_union(nx.complete_graph(9), nx.complete_graph(5))
        >>> G.add_edge(0, 9)
        >>> sweep = cl.size_sweep(G)
        >>> sweep.best.sizes, sweep.cut
        ((9, 5), 1.0)

    References:
        Kernighan and Lin (1970), An efficient heuristic procedure for partitioning graphs,
        *Bell System Technical Journal* 49, 291–307.
        Newman (2006), Modularity and community structure in networks, *PNAS* 103, 8577–8582.
    """
    bisector = Bisector(Network.from_graph(G, weight=weight))
    steps = whole_number("steps", steps, least=1)
    restarts = whole_number("restarts", restarts, least=1)
    seed = whole_number("seed", seed, least=0)
    n = len(bisector.network)
    steps = min(steps, n // 2)
    with progress(text("sweep.progress"), steps * restarts + 2 * (steps - 1)) as advance:
        spaced = [n // 2 * step // steps for step in range(1, steps + 1)]
        runs = bisector.fresh_runs(spaced * restarts, "multilevel", seed, workers, advance)
        contests = {size: Contest(runs[step::steps]) for step, size in enumerate(spaced)}
        for known, size in [*pairwise(spaced), *pairwise(reversed(spaced))]:
            start = bisector.resized(contests[known].best.sides, size)
            contests[size].enter(bisector.improve(start, WORTHWHILE))
            advance()

    def leader() -> Contest:
        return reduce(
            lambda a, b: b if more_modular(b.best, a.best) else a, reversed(contests.values())
        )

    for _ in range(_MOST_REFINEMENTS):
        best = leader().best
        start = _by_modularity(bisector, best.sides)
        size = int(min(start.sum(), n - start.sum()))
        if size in contests:
            contests[size].enter(bisector.improve(start, WORTHWHILE))
        elif size:
            contests[size] = Contest([bisector.improve(start, WORTHWHILE)])
        if leader().best is best:
            break

    sizes = sorted(contests)
    chosen = bisection_of(leader(), start="multilevel", seed=seed, weight=weight)
    return SizeSweep(
        communities=chosen.communities,
        cut=chosen.cut,
        modularity=chosen.modularity,
        best=chosen,
        smaller_sizes=np.array(sizes),
        cuts=np.array([contests[size].cut for size in sizes]),
        modularities=np.array([contests[size].best.modularity for size in sizes]),
        restarts=restarts,
        seed=seed,
        weight=weight,
        network=bisector.network,
    )


def _by_modularity(bisector: Bisector, sides: Sides) -> Sides:
    """The sides after every node has moved whose move, alone, would raise modularity."""
    strengths = bisector.network.strengths
    shares = strengths / (strengths.sum() or 1)
    own_side = np.where(sides, shares[sides].sum(), shares[~sides].sum())
    expected = strengths * (1 - 2 * own_side + shares)
    moves: Sides = bisector.differences(sides) - expected > LEAST_GAIN * strengths
    return sides ^ moves
