"""Community detection on networkx graphs."""

from . import datasets
from .analysis.similarity import ari, nmi
from .bisection.kernighan_lin import Bisection, Pass, Swap, kernighan_lin
from .bisection.size_sweep import SizeSweep, size_sweep
from .core.partitions import to_communities, to_labels
from .core.quality import modularity
from .detection.consensus import Consensus, consensus
from .detection.ensemble import Ensemble, leiden, louvain
from .detection.null_model import null_model
from .detection.scan import NullScan, Scan, resolution_scan
from .drawing import draw, draw_overview, layout
from .reading import NetworkFileError, read_network
from .reading.description import describe
from .reading.filtering import filter_network
from .writing.exports import node_table, save_figure, write_graphml, write_table
from .writing.methods import methods_paragraph

__all__ = [
    "Bisection",
    "Consensus",
    "Ensemble",
    "NetworkFileError",
    "NullScan",
    "Pass",
    "Scan",
    "SizeSweep",
    "Swap",
    "ari",
    "consensus",
    "datasets",
    "describe",
    "draw",
    "draw_overview",
    "filter_network",
    "kernighan_lin",
    "layout",
    "leiden",
    "louvain",
    "methods_paragraph",
    "modularity",
    "nmi",
    "node_table",
    "null_model",
    "read_network",
    "resolution_scan",
    "save_figure",
    "size_sweep",
    "to_communities",
    "to_labels",
    "write_graphml",
    "write_table",
]
