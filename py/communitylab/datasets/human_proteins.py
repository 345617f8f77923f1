"""Interactions between human proteins, and the complexes that they are known to form."""

from __future__ import annotations

import networkx as nx

from ..analysis.sets import Sets
from ..core.network import Graph
from ..core.provenance import Provenance, Step
from .files import rows_of


def proteins() -> Graph:
    """The 5,510 best-supported physical interactions among 1,278 human proteins.

    Nodes are gene symbols, and each has a `description`. The edges have no weights. `complexes`
    has annotations for them.

    The source is `H_sapiens.net` in `scnet` 0.2.4 (BSD 3-Clause licence, © Ron Sheinin). By its
    format and size that is the network of ANAT, which gives each pair in BioGRID and IntAct a
    confidence from the experiments that found it.
    Pairs with a confidence from 0.99 were kept, and of those the
    largest component of the 3-core, in which every protein has three partners or more. So
    well-studied proteins are over-represented. Cite these papers if you use the data.

    Example:
        >>> G = cl.datasets.proteins()
        >>> len(G), G.number_of_edges(), G.nodes["TP53"]["description"]
        (1278, 5510, 'tumor protein p53')

    References:
        Signorini, Almozlino and Sharan (2021), ANAT 3.0: a framework for elucidating functional
        protein subnetworks using graph-theoretic and machine learning approaches,
        *BMC Bioinformatics* 22, 526.
        Sheinin, Sharan and Madi (2025), scNET: learning context-specific gene and cell embeddings
        by integrating single-cell gene expression data with protein–protein interactions,
        *Nature Methods* 22, 708–716.
    """
    rows = rows_of("proteins.tsv")
    G: Graph = nx.Graph(name="Human proteins")
    G.add_nodes_from((symbol, {"description": description}) for symbol, description, _ in rows)
    G.add_edges_from((symbol, other) for symbol, _, partners in rows for other in partners.split())
    Provenance(reading=(Step("data.proteins"),)).record_on(G)
    return G


def complexes() -> Sets:
    """The members of 225 protein complexes that are in `proteins`, as sets for `enrich`.

    They are the Gene Ontology's terms below *protein-containing complex* that have at most 100
    human genes, and three or more in the network. A term includes the genes of its descendants, so
    some sets lie within others; of equal ones the most specific is kept. They had no part in
    choosing the network's edges, though curators and databases read many of the same papers.

    The ontology is that of July 2022 (CC BY 4.0, © the Gene Ontology Consortium), from
    Bioconductor's `GO.db` and `org.Hs.eg.db` 3.16.0.

    Example:
        >>> sorted(cl.datasets.complexes()["Mre11 complex"])
        ['MRE11', 'NBN', 'RAD50']

    References:
        Ashburner et al. (2000), Gene Ontology: tool for the unification of biology,
        *Nature Genetics* 25, 25–29.
    """
    sets = {name: set(members.split()) for _, name, members in rows_of("complexes.tsv")}
    return Sets(sets, file="Gene Ontology 2022-07-01")
