"""The network and communities that an analysis or an export is of."""

from __future__ import annotations

from collections.abc import Iterator

import networkx as nx
import numpy as np

from ..core.annotation import Analysis, Annotated, Divided
from ..core.network import Graph, Network
from ..core.results import Division
from ..core.sentences import Sentence
from ..messages import text


def division_of(result: Divided) -> Division | None:
    """The result that found the communities, or None if they were given as sets."""
    if isinstance(result, Analysis):
        result = result.subject
    if isinstance(result, Annotated):
        return result.result
    return result if isinstance(result, Division) else None


def weight_of(result: Divided, weight: str | None = "auto") -> str | None:
    """The attribute to take weights from: for "auto", the one that the result was found with."""
    return getattr(division_of(result), "weight", "weight") if weight == "auto" else weight


def with_edges(G: Graph, result: Divided, weight: str | None) -> Annotated:
    """The communities on the edges of `G`, which need not be those that they were found on."""
    return Annotated.of(Network.from_graph(G, weight=weight, signed=True), result)


def with_nodes(G: Graph, result: Divided) -> Annotated:
    """The communities on the nodes of `G`. A result's own network spares reading the edges."""
    division = division_of(result)
    if division and isinstance(G, nx.Graph) and division.network.index.keys() == set(G):
        return Annotated.of(division.network, result)
    return with_edges(G, result, None)


def same_network(a: Network, b: Network) -> bool:
    """Whether two networks have the same nodes, edges and weights."""
    return a.nodes == b.nodes and all(
        np.array_equal(getattr(a, part), getattr(b, part))
        for part in ("starts", "neighbours", "weights", "loops")
    )


def check_same(what: str, own: Network, given: Network) -> None:
    """Refuse what was made from another network. The message `other.<what>` names it."""
    if same_network(own, given):
        return
    sizes = [text("other.size", nodes=len(net), edges=net.n_edges) for net in (own, given)]
    how = text("other.alike" if sizes[0] == sizes[1] else "other.sizes", own=sizes[0], G=sizes[1])
    raise ValueError(text("other.network", what=text(f"other.{what}"), how=how))


def network_sentences(network: Network, weight: str | None) -> Iterator[Sentence]:
    """What a methods paragraph says of a network that was made with this weight attribute."""
    weighted = weight is not None and bool((network.weights != 1).any())
    yield from network.provenance.sentences(weighted=weighted and weight == "weight")
    yield Sentence(
        "weighted" if weighted else "unweighted", nodes=len(network), edges=network.n_edges
    )
    if weight is None:
        yield Sentence("weights_ignored")
    elif weight != "weight":
        yield Sentence("weight_attribute", name=weight)
    if negative := np.count_nonzero(network.weights < 0):
        yield Sentence("negative_kept", count=negative // 2)
    if loops := np.count_nonzero(network.loops):
        yield Sentence("loops", count=loops)
    if network.directed:
        yield Sentence("directed")
    elif weight is None and (network.weights != 1).any():
        yield Sentence("parallel")
