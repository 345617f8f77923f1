"""The quality functions, which say how good a partition is, apart from whatever optimises them."""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from ..messages import text
from .checks import checked_resolution
from .network import Floats, Graph, Ints, Network, Node, sum_by
from .partitions import to_labels

QUALITIES = ("modularity", "cpm", "signed")


@dataclass(frozen=True, eq=False)
class Quality:
    """A quality function on one network. All three are a sum over communities of

        weight inside − γ × (mass² − antimass²),

    where the weight inside counts each arc, and a community's mass is that of its nodes.

    Attributes:
        weights: What each of the network's arcs counts for.
        loops: What all self-loops count for.
        antimass: Empty unless the quality is signed modularity with negative weights.
        own_pairs: The part of the squared masses that is not to be charged.
    """

    network: Network
    weights: Floats
    loops: float
    mass: Floats
    antimass: Floats
    own_pairs: float = 0

    @classmethod
    def of(cls, network: Network, name: str) -> Quality:
        """The function of this name. Modularity and signed modularity agree without negatives."""
        n, nothing = len(network), np.zeros(0)
        if name == "cpm":
            mass = np.full(n, math.sqrt(0.5))
            return cls(network, network.weights / 2, network.loops.sum(), mass, nothing, n / 2)
        # Relative to the heaviest, so that no sum overflows.
        both = np.concatenate([network.weights, network.loops])
        both /= np.abs(both).max(initial=0) or 1
        weights, loops = np.split(both, [len(network.weights)])
        if not network.signed:
            strengths = sum_by(network.sources, weights, n) + 2 * loops
            total = strengths.sum() or 1
            return cls(
                network, weights / total, 2 * loops.sum() / total, strengths / total, nothing
            )
        plus, minus = (
            sum_by(network.sources, np.maximum(sign * weights, 0), n)
            + 2 * np.maximum(sign * loops, 0)
            for sign in (1, -1)
        )
        positive, total = plus.sum() or 1, plus.sum() + minus.sum()
        both /= np.where(both > 0, positive, total)
        antimass = minus / math.sqrt(minus.sum() * total or 1)
        return cls(network, weights, 2 * loops.sum(), plus / positive, antimass)

    def score(self, labels: Ints, resolution: float) -> float:
        """The quality of one label per node."""
        inside = labels[self.network.sources] == labels[self.network.neighbours]
        squares = (sum_by(labels, self.mass, 0) ** 2).sum() - self.own_pairs
        if len(self.antimass):
            squares -= (sum_by(labels, self.antimass, 0) ** 2).sum()
        return float(self.weights[inside].sum() + self.loops - resolution * squares)


def checked_quality(name: str) -> str:
    """`name`, if it is that of a quality function."""
    if name not in QUALITIES:
        raise ValueError(text("error.quality", value=name))
    return name


def network_for(G: Graph, weight: str | None, quality: str) -> Network:
    """The graph as a network, with negative weights only if this quality has a place for them."""
    return Network.from_graph(G, weight=weight, signed=checked_quality(quality) != "modularity")


def modularity_of_labels(network: Network, labels: Ints, resolution: float = 1) -> float:
    """The modularity of one label per node: signed if weights are, and 0 without any weight."""
    return Quality.of(network, "signed").score(labels, resolution)


def modularity(
    G: Graph,
    communities: Iterable[Iterable[Node]],
    *,
    resolution: float = 1,
    quality: str = "modularity",
    weight: str | None = "weight",
) -> float:
    r"""How much more weight lies inside the communities than chance would put there.

    $$Q = \sum_c \left[ \frac{m_c}{m} - \gamma \left( \frac{K_c}{2m} \right)^2 \right]$$

    Here $m$ is the weight of all edges, $m_c$ that of the edges inside community $c$, and $K_c$
    the sum of its nodes' weighted degrees. A directed graph is made undirected, and a graph
    without edges has modularity 0.

    There are two other quality functions. The constant Potts model, `"cpm"`, has no resolution
    limit. Its γ is in the units of the weights: the density that a community of $n_c$ nodes must
    exceed.

    $$H = \sum_c \left[ m_c - \gamma \frac{n_c (n_c - 1)}{2} \right]$$

    Signed modularity, `"signed"`, takes $Q^+$ of the positive weights and $Q^-$ of the sizes of
    the negative ones, and lets the negative ones count less:

    $$Q^* = Q^+ - \frac{m^-}{m^+ + m^-} Q^-$$

    Args:
        G: A networkx graph.
        communities: Sets of nodes, with every node in exactly one.
        resolution: γ. Higher values favour smaller communities.
        quality: "modularity", or "cpm" or "signed", which also take negative weights.
        weight: The edge attribute that holds weights, or None to count every edge as 1.

    Example:
        >>> G = nx.barbell_graph(3, 0)
        >>> round(cl.modularity(G, [{0, 1, 2}, {3, 4, 5}]), 3)
        0.357

    References:
        Newman and Girvan (2004), Finding and evaluating community structure in networks,
        *Physical Review E* 69, 026113.
        Traag, Van Dooren and Nesterov (2011), Narrow scope for resolution-limit-free community
        detection, *Physical Review E* 84, 016114.
        Rubinov and Sporns (2011), Weight-conserving characterization of complex functional brain
        networks, *NeuroImage* 56, 2068–2079.
    """
    network = network_for(G, weight, quality)
    labels = to_labels(network.nodes, communities)
    return Quality.of(network, quality).score(labels, checked_resolution(resolution))
