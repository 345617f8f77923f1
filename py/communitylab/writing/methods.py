"""The paragraph that tells a paper's readers how the communities were found."""

from __future__ import annotations

import platform
from collections.abc import Iterator
from functools import cache
from importlib.metadata import version
from string import Formatter
from typing import Any

import networkx as nx
import numpy as np

from ..analysis.subject import check_same, division_of, network_sentences, weight_of
from ..bisection.kernighan_lin import Bisection
from ..bisection.size_sweep import SizeSweep
from ..core.annotation import Annotated, Divided
from ..core.display import Prose
from ..core.network import Graph, Network
from ..core.sentences import Sentence
from ..detection.scan import Scan
from ..messages import TABLE, text
from .references import REFERENCES


def methods_paragraph(
    G: Graph, result: Divided, *, scan: Scan | None = None, english: bool = False
) -> str:
    """A draft for a paper's methods: the network, parameters, seed, versions and references.

    It tells what the result itself recorded: the file and columns that were read, what was merged
    or dropped, and the filters in their order. Analyses from `annotate` are described too.

    Args:
        G: The graph that was divided.
        result: A result, what `annotate` made of it, or sets of nodes.
        scan: The `resolution_scan` that went before. A bisection has no use for it.
        english: Write in English, also where the library speaks Chinese.

    Raises:
        ValueError: If the result, the scan or an analysis is of other nodes, edges or weights.

    Example:
        >>> G = cl.datasets.karate()
        >>> cl.methods_paragraph(G, cl.consensus(G)).split(". ")[1]
        'The network analysed had 34 nodes and 78 undirected, unweighted edges'
    """
    paragraph = _Paragraph(english)
    for sentence in _sentences(G, result, scan):
        paragraph.add(sentence)
    return Prose(paragraph.finish())


def _sentences(G: Graph, result: Divided, scan: Scan | None) -> Iterator[Sentence]:
    @cache
    def network_by(weight: str | None) -> Network:
        return Network.from_graph(G, weight=weight, signed=True)

    weight = weight_of(result)
    network = network_by(weight)
    if division := division_of(result):
        check_same("result", division.network, network)
        network = division.network  # equal but for the record, which `G` may have lost or changed
    subject = Annotated.of(network, result)
    yield from network_sentences(network, weight)
    yield from subject._sentences()
    if scan is not None and not isinstance(division, Bisection | SizeSweep):
        if not isinstance(scan, Scan):
            raise TypeError(text("export.not_a_scan", kind=type(scan).__name__))
        check_same("scan", scan.ensembles[0].network, network)
        yield from scan._sentences()
    for analysis in subject.analyses:
        if hasattr(analysis, "weight"):  # the others do not look at edges
            check_same("analysis", analysis.subject.network, network_by(analysis.weight))
        yield from analysis._sentences()
    yield from _naming(subject)
    versions = {"python": platform.python_version(), "nx": nx.__version__, "np": np.__version__}
    yield Sentence("software", ours=version("communitylab"), **versions)


def _naming(subject: Annotated) -> Iterator[Sentence]:
    offered = [analysis._names() for analysis in subject.analyses]
    is_offered = [
        any(name == names[label] for names in offered)
        for label, name in enumerate(subject.names)
        if name
    ]
    if by_sets := sum(is_offered):
        yield Sentence("named_by_sets", count=by_sets)
    if by_authors := len(is_offered) - by_sets:
        yield Sentence("named_by_authors", count=by_authors)


class _Paragraph:
    """Sentences, and the works that they cite as {louvain} and so on, numbered as they come."""

    def __init__(self, english: bool) -> None:
        self._english = english
        self._sentences: list[str] = []
        self._cited: list[str] = []

    def say(self, sentence: Sentence) -> str:
        template = TABLE[sentence.key][0]
        values: dict[str, Any] = dict(sentence.values)
        for _, field, _, _ in Formatter().parse(template):
            if field in REFERENCES and field not in values:
                if field not in self._cited:
                    self._cited.append(field)
                values[field] = f"[{self._cited.index(field) + 1}]"
        return template.format(**values) if self._english else text(sentence.key, **values)

    def add(self, sentence: Sentence) -> None:
        self._sentences.append(self.say(sentence))

    def finish(self) -> str:
        references = (f"[{n}] {REFERENCES[work]}" for n, work in enumerate(self._cited, 1))
        return "\n".join([self.say(Sentence("space")).join(self._sentences), "", *references])
