"""The paragraph that tells a paper's readers how the communities were found."""

from __future__ import annotations

import platform
from collections.abc import Iterator
from importlib.metadata import version

import networkx as nx
import numpy as np

from ..core.network import Graph, Network
from ..core.partitions import to_labels
from ..core.results import Division, Result
from ..core.sentences import Sentence
from ..messages import TABLE, text

_REFERENCES = {
    "modularity": "Newman MEJ, Girvan M (2004). Finding and evaluating community structure in "
    "networks. Phys Rev E 69, 026113.",
    "resolution": "Reichardt J, Bornholdt S (2006). Statistical mechanics of community "
    "detection. Phys Rev E 74, 016110.",
    "louvain": "Blondel VD, Guillaume J-L, Lambiotte R, Lefebvre E (2008). Fast unfolding of "
    "communities in large networks. J Stat Mech, P10008.",
    "ari": "Hubert L, Arabie P (1985). Comparing partitions. J Classif 2, 193–218.",
    "consensus": "Lancichinetti A, Fortunato S (2012). Consensus clustering in complex networks. "
    "Sci Rep 2, 336.",
    "kernighan_lin": "Kernighan BW, Lin S (1970). An efficient heuristic procedure for "
    "partitioning graphs. Bell Syst Tech J 49, 291–307.",
    "networkx": "Hagberg AA, Schult DA, Swart PJ (2008). Exploring network structure, dynamics, "
    "and function using NetworkX. Proc 7th Python in Science Conference, 11–15.",
}


def methods_paragraph(
    G: Graph, result: Division, *, scan: Result | None = None, english: bool = False
) -> str:
    """A draft for a paper's methods: the network, parameters, seed, versions and references.

    Args:
        G: The graph that was divided. Weights that `read_network` merged and what
            `filter_network` dropped are mentioned.
        result: What `consensus`, `louvain`, `kernighan_lin` or `size_sweep` gave.
        scan: The `resolution_scan` that went before. A bisection has no use for it.
        english: Write in English, also where the library speaks Chinese.

    Example:
        >>> G = cl.datasets.karate()
        >>> cl.methods_paragraph(G, cl.consensus(G)).split(". ")[0]
        'The network analysed had 34 nodes and 78 undirected, unweighted edges'
    """
    to_labels(list(G), result.communities)  # the result must be of this graph
    paragraph = _Paragraph(english)
    sentences = [*_network_sentences(result.network), *result._sentences()]
    if scan is not None:
        sentences += scan._sentences()
    versions = {"python": platform.python_version(), "nx": nx.__version__, "np": np.__version__}
    for sentence in [*sentences, Sentence("software", ours=version("communitylab"), **versions)]:
        paragraph.add(sentence)
    return paragraph.finish()


class _Paragraph:
    """Sentences, and the works that they cite as {louvain} and so on, numbered as they come."""

    def __init__(self, english: bool) -> None:
        self._english = english
        self._sentences: list[str] = []
        self._cited: list[str] = []

    def say(self, sentence: Sentence) -> str:
        key, values = sentence.key, dict(sentence.values)
        template = TABLE[key][0]
        for work in sorted(_REFERENCES, key=lambda work: template.find(f"{{{work}}}")):
            if f"{{{work}}}" in template:
                if work not in self._cited:
                    self._cited.append(work)
                values[work] = f"[{self._cited.index(work) + 1}]"
        return template.format(**values) if self._english else text(key, **values)

    def add(self, sentence: Sentence) -> None:
        self._sentences.append(self.say(sentence))

    def finish(self) -> str:
        references = (f"[{n}] {_REFERENCES[work]}" for n, work in enumerate(self._cited, 1))
        return "\n".join([self.say(Sentence("space")).join(self._sentences), "", *references])


def _network_sentences(network: Network) -> Iterator[Sentence]:
    weighted = bool((network.weights != 1).any())
    yield from network.provenance.sentences(weighted=weighted)
    yield Sentence(
        "weighted" if weighted else "unweighted", nodes=len(network), edges=network.n_edges
    )
    if loops := np.count_nonzero(network.loops):
        yield Sentence("loops", count=loops)
    if network.directed:
        yield Sentence("directed")
