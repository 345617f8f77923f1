"""The connectome of the nematode Caenorhabditis elegans."""

from __future__ import annotations

import networkx as nx

from ..core.network import Graph
from ..core.provenance import Provenance, Step
from .files import rows_of


def celegans() -> Graph:
    """The wiring of the 279 connected neurons of the *C. elegans* hermaphrodite's body.

    The pharynx has a nervous system of its own, which is not included. Direction is left out,
    and so are muscles and three gap junctions of a neuron with itself.

    Each of the 2,287 edges has `chemical` (synapses, both directions added), `electrical` (gap
    junctions) and their sum, `weight`. Each node has a `cell_type`, such as "Amphid" or "Head
    motor neuron", and a `role`: "sensory", "interneuron" or "motor".

    The connections are those of Varshney et al., who revised White et al. The cell types follow
    Cook et al. Both tables come from OpenWorm's *C. elegans* Connectome Toolbox (`cect` 0.3.5,
    MIT licence, © OpenWorm). Cite these papers if you use the data.

    Example:
        >>> G = cl.datasets.celegans()
        >>> len(G), G.number_of_edges(), G.nodes["AVAL"]["role"]
        (279, 2287, 'interneuron')

    References:
        Varshney, Chen, Paniagua, Hall and Chklovskii (2011), Structural properties of the
        *Caenorhabditis elegans* neuronal network, *PLoS Computational Biology* 7, e1001066.
        White, Southgate, Thomson and Brenner (1986), The structure of the nervous system of the
        nematode *Caenorhabditis elegans*, *Phil. Trans. R. Soc. Lond. B* 314, 1–340.
        Cook et al. (2019), Whole-animal connectomes of both *Caenorhabditis elegans* sexes,
        *Nature* 571, 63–71.
    """
    rows = rows_of("celegans.tsv")
    G: Graph = nx.Graph(name="C. elegans")
    for neuron, cell_type, _, _ in rows:
        G.add_node(neuron, cell_type=cell_type, role=_role(cell_type))
    for neuron, _, chemical, electrical in rows:
        synapses, junctions = _counts(chemical), _counts(electrical)
        for partner in synapses | junctions:
            counts = {"chemical": synapses.get(partner, 0), "electrical": junctions.get(partner, 0)}
            G.add_edge(neuron, partner, weight=sum(counts.values()), **counts)
    Provenance(reading=(Step("data.celegans"),)).record_on(G)
    return G


def _counts(cell: str) -> dict[str, int]:
    entries = (entry.partition(":") for entry in cell.split())
    return {partner: int(count or 1) for partner, _, count in entries}


def _role(cell_type: str) -> str:
    if "motor" in cell_type:
        return "motor"
    is_interneuron = "interneuron" in cell_type or cell_type == "Linker to pharynx"
    return "interneuron" if is_interneuron else "sensory"
