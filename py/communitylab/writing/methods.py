"""The paragraph that tells a paper's readers how the communities were found."""

from __future__ import annotations

import platform
from importlib.metadata import version
from statistics import fmean

import networkx as nx
import numpy as np

from ..bisection.kernighan_lin import Bisection
from ..bisection.size_sweep import SizeSweep
from ..core.network import Graph
from ..core.partitions import to_labels
from ..detection.consensus import CERTAIN, Consensus
from ..detection.ensemble import Ensemble
from ..detection.scan import Scan
from ..messages import TABLE, text
from .exports import Found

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
    G: Graph, result: Found, *, scan: Scan | None = None, english: bool = False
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
    _describe_network(paragraph, G, result)
    if isinstance(result, Consensus | Ensemble):
        _describe_runs(paragraph, result, scan)
    else:
        _describe_bisection(paragraph, result)
    paragraph.add(
        "software",
        ours=version("communitylab"),
        python=platform.python_version(),
        nx=nx.__version__,
        np=np.__version__,
    )
    return paragraph.finish()


class _Paragraph:
    """Sentences, and the works that they cite as {louvain} and so on, numbered as they come."""

    def __init__(self, english: bool) -> None:
        self._english = english
        self._sentences: list[str] = []
        self._cited: list[str] = []

    def say(self, key: str, **values: object) -> str:
        key = f"methods.{key}"
        template = TABLE[key][0]
        for work in sorted(_REFERENCES, key=lambda work: template.find(f"{{{work}}}")):
            if f"{{{work}}}" in template:
                if work not in self._cited:
                    self._cited.append(work)
                values[work] = f"[{self._cited.index(work) + 1}]"
        return template.format(**values) if self._english else text(key, **values)

    def add(self, key: str, **values: object) -> None:
        self._sentences.append(self.say(key, **values))

    def finish(self) -> str:
        references = (f"[{n}] {_REFERENCES[work]}" for n, work in enumerate(self._cited, 1))
        return "\n".join([self.say("space").join(self._sentences), "", *references])


def _describe_network(paragraph: _Paragraph, G: Graph, result: Found) -> None:
    if "repeats" in G.graph:
        paragraph.add(f"repeats_{G.graph['repeats']}")
    for step in ("negative_dropped", "threshold", "strongest", "largest_component"):
        if step in G.graph:
            paragraph.add(step, value=G.graph[step])
    network = result.network
    kind = "weighted" if (network.weights != 1).any() else "unweighted"
    paragraph.add(kind, nodes=len(network), edges=network.n_edges)
    if loops := np.count_nonzero(network.loops):
        paragraph.add("loops", count=loops)
    if network.directed:
        paragraph.add("directed")


def _describe_runs(paragraph: _Paragraph, result: Consensus | Ensemble, scan: Scan | None) -> None:
    paragraph.add(
        "louvain" if result.method is None else "other_method",
        method=result.method,
        runs=result.runs,
        gamma=result.resolution,
        seed=result.seed,
    )
    if scan is not None:
        gammas = scan.resolutions
        paragraph.add("scan", count=len(gammas), low=min(gammas), high=max(gammas), runs=scan.runs)
        if scan.suggested is None:
            paragraph.add("no_plateau")
        else:
            paragraph.add("plateau", gamma=scan.suggested)
    if isinstance(result, Ensemble):
        paragraph.add("best_run", count=len(result.communities), q=result.modularity.max())
        return
    if result.rounds:
        paragraph.add("consensus", tau=result.tau)
        if result.last_resolution > 1:
            paragraph.add("raised", gamma=result.last_resolution)
        paragraph.add("converged" if result.converged else "not_converged", rounds=result.rounds)
    else:
        paragraph.add("unanimous")
    small = len(result.small_components)
    paragraph.add("outcome", count=len(result.communities) - small, q=result.modularity)
    if small:
        paragraph.add("small", count=small)
    mean = fmean(result.agreement.values() or [1])
    paragraph.add("agreement", mean=mean, count=len(result.uncertain), limit=CERTAIN)


def _describe_bisection(paragraph: _Paragraph, result: Bisection | SizeSweep) -> None:
    sizes = [len(side) for side in result.communities]
    paragraph.add("bisection", sizes=sizes, cut=result.cut, q=result.modularity)
    if result.seed is None:
        paragraph.add("given_start")
    else:
        paragraph.add("starts", restarts=result.restarts, seed=result.seed)
    if isinstance(result, SizeSweep):
        paragraph.add("sweep", sizes=len(result.smaller_sizes))
