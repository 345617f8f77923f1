"""Each node's role: how it is linked within its community, and how widely beyond it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from ..core.annotation import Analysis, Annotated, Columns, Divided
from ..core.network import Floats, Graph, Ints, Network, Node, sum_by
from ..core.results import counted, listing
from ..core.sentences import Sentence
from ..core.table import Column, Table
from ..messages import text
from .subject import weight_of, with_edges

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

HUB_Z = 2.5
# Guimerà and Amaral's roles, each with the highest participation that it takes.
_OTHERS = {"ultra_peripheral": 0.05, "peripheral": 0.62, "connector": 0.8, "kinless": 1.0}
_HUBS = {"provincial_hub": 0.3, "connector_hub": 0.75, "kinless_hub": 1.0}
_PRINTED_ROWS = 10


@dataclass(frozen=True, eq=False, repr=False)
class Roles(Analysis):
    """Each node's place within and between the communities.

    Attributes:
        participation: For each node, 0 if all its weight stays in one community, and towards 1
            if it is spread evenly over many.
        within_z: For each node, its weight within its community, as a z-score among the members.
        role: For each node "ultra_peripheral", "peripheral", "connector" or "kinless"; or, from
            z = 2.5, "provincial_hub", "connector_hub" or "kinless_hub".
        negative_participation: The participation over negative weights, or None if there are none.
        weight: The edge attribute that held the weights.
        subject: The communities, on the network that was measured.
    """

    participation: dict[Node, float]
    within_z: dict[Node, float]
    role: dict[Node, str]
    negative_participation: dict[Node, float] | None
    weight: str | None
    subject: Annotated

    @property
    def hubs(self) -> list[Node]:
        """The nodes with z from 2.5, highest first."""
        hubs = [node for node, z in self.within_z.items() if z >= HUB_Z]
        return sorted(hubs, key=lambda node: -self.within_z[node])

    def plot(self, *, ax: Axes | None = None) -> Figure:
        """Plot z against participation, with the borders of the roles and the names of hubs."""
        from ..drawing.figures.roles import plot_roles

        return plot_roles(
            ax,
            np.array(list(self.participation.values())),
            np.array(list(self.within_z.values())),
            self.subject._grouped_labels,
            [self.subject._shown(node) for node in self.within_z],
            hub_z=HUB_Z,
            borders=(_OTHERS, _HUBS),
        )

    def _node_columns(self) -> Columns:
        figures = {
            "participation": self.participation,
            "negative_participation": self.negative_participation,
            "within_z": self.within_z,
        }
        columns: Columns = {name: list(v.values()) for name, v in figures.items() if v is not None}
        return columns | {"role": list(self.role.values())}

    def _summary(self) -> Iterator[str | Table]:
        counts = Counter(self.role.values())
        parts = [
            text("roles.count", role=text(f"role.{role}"), count=counts[role])
            for role in (*_OTHERS, *_HUBS)
            if counts[role]
        ]
        communities = counted("count.communities", int((~self.subject.alone).sum()))
        yield text("roles.headline", communities=communities, counts=listing(parts))
        if self.negative_participation is not None:
            yield text("roles.signed")
        if not self.hubs:
            yield text("roles.no_hubs", z=HUB_Z)
        nodes, subject = self.subject.network.nodes, self.subject
        order = np.argsort(-np.array(list(self.within_z.values())), kind="stable").tolist()
        ranked = [nodes[node] for node in order]
        columns = [
            Column(text("column.node"), [subject._shown(node) for node in ranked]),
            Column(text("column.community"), (subject.labels[order] + 1).tolist(), "d"),
            Column("z", [self.within_z[node] for node in ranked], ".2f"),
            Column(text("column.participation"), [self.participation[n] for n in ranked], ".2f"),
            Column(text("column.role"), [text(f"role.{self.role[node]}") for node in ranked]),
        ]
        yield Table(columns, _PRINTED_ROWS, text("table.more", count=len(nodes) - _PRINTED_ROWS))

    def _sentences(self) -> Iterator[Sentence]:
        weighted = (self.subject.network.weights != 1).any()
        kind = "signed" if self.negative_participation else "weighted" if weighted else "unweighted"
        yield Sentence(f"roles.{kind}")
        yield Sentence("roles.hubs", z=HUB_Z, count=len(self.hubs))


def roles(G: Graph, result: Divided, *, weight: str | None = "auto") -> Roles:
    r"""Find the hubs within communities and the connectors between them.

    With $k_{ic}$ the weight from node $i$ into community $c$, and $k_i$ its sum over all $c$,

    $$P_i = 1 - \sum_c \left( \frac{k_{ic}}{k_i} \right)^2, \qquad
    z_i = \frac{k_{ic_i} - \mu_{c_i}}{\sigma_{c_i}},$$

    where $\mu$ and $\sigma$ are the mean and standard deviation of $k_{jc}$ among the members of
    the node's own community. Both are 0 where they would be undefined. Self-loops are left out,
    and only positive weights count. The borders between roles were drawn for sparse metabolic
    networks: in a dense matrix few nodes reach z = 2.5, so rank the nodes instead.

    Args:
        G: A graph with the result's nodes. Its edges may differ from those that were divided.
        result: A result, or sets of nodes.
        weight: The edge attribute that holds weights, or None to count every edge as 1. By
            default the one that the result was found with.

    Example:
        >>> G = nx.barbell_graph(4, 0)
        >>> found = cl.roles(G, [{0, 1, 2, 3}, {4, 5, 6, 7}])
        >>> found.participation[3], found.role[3], found.role[0]
        (0.375, 'peripheral', 'ultra_peripheral')

    References:
        Guimerà and Amaral (2005), Functional cartography of complex metabolic networks,
        *Nature* 433, 895–900.
    """
    weight = weight_of(result, weight)
    return roles_of(with_edges(G, result, weight), weight)


def roles_of(subject: Annotated, weight: str | None) -> Roles:
    """The roles on a network that was made with this weight attribute."""
    network, labels = subject.network, subject.labels
    # Squares of very large or very small weights would leave the range of floats.
    weights = network.weights / (np.abs(network.weights).max(initial=0) or 1)
    participation = _participation(network, labels, np.maximum(weights, 0))
    is_inside = labels[network.sources] == labels[network.neighbours]
    inside = sum_by(network.sources, np.maximum(weights, 0) * is_inside, len(network))
    z = _z_scores(inside, labels, subject.sizes)
    role = np.where(z >= HUB_Z, _role(participation, _HUBS), _role(participation, _OTHERS))

    def by_node(values: Floats) -> dict[Node, float]:
        return dict(zip(network.nodes, values.tolist(), strict=True))

    negative = None
    if (weights < 0).any():
        negative = by_node(_participation(network, labels, np.maximum(-weights, 0)))
    named = dict(zip(network.nodes, role.tolist(), strict=True))
    return Roles(by_node(participation), by_node(z), named, negative, weight, subject)


def _participation(network: Network, labels: Ints, weights: Floats) -> Floats:
    n, count = len(network), int(labels.max(initial=0)) + 1
    pairs = network.sources.astype(np.int64) * count + labels[network.neighbours]
    order = pairs.argsort(kind="stable")
    firsts = np.flatnonzero(np.diff(pairs[order], prepend=-1))
    nodes, into = network.sources[firsts], np.add.reduceat(weights[order], firsts)
    strengths = sum_by(nodes, into, n)
    shares = into / np.where(strengths > 0, strengths, 1)[nodes]
    return np.where(strengths > 0, np.maximum(1 - sum_by(nodes, shares * shares, n), 0), 0)


def _z_scores(values: Floats, labels: Ints, sizes: Ints) -> Floats:
    means = (sum_by(labels, values, len(sizes)) / np.maximum(sizes, 1))[labels]
    relative = values / np.where(means > 0, means, 1) - (means > 0)
    spread = np.sqrt(sum_by(labels, relative * relative, len(sizes))[labels] / sizes[labels])
    # Equal sums that were added in different orders differ by rounding, which is no spread.
    return np.divide(relative, spread, out=np.zeros(len(values)), where=spread > 1e-12)


def _role(participation: Floats, borders: dict[str, float]) -> np.ndarray:
    return np.array(list(borders))[np.searchsorted(list(borders.values()), participation.round(12))]
