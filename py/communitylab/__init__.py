"""Community detection on networkx graphs."""

from . import datasets
from .analysis.assessment import Assessment, assess
from .analysis.comparison import Comparison, Match, compare
from .analysis.enrichment import Enriched, Enrichment, enrich
from .analysis.matrix import draw_matrix
from .analysis.naming import annotate
from .analysis.node_roles import Roles, roles
from .analysis.sets import Sets
from .analysis.similarity import ari, nmi
from .bisection.kernighan_lin import Bisection, kernighan_lin
from .bisection.passes import Pass, Swap
from .bisection.size_sweep import SizeSweep, size_sweep
from .core.annotation import Annotated
from .core.partitions import to_communities, to_labels
from .core.quality import modularity
from .detection.consensus import Consensus, consensus
from .detection.ensemble import Ensemble, leiden, louvain
from .detection.null_model import null_model
from .detection.null_scan import NullScan
from .detection.replay import Replay
from .detection.scan import Scan, resolution_scan
from .detection.tracing import Step
from .drawing import draw, draw_overview, layout
from .exploring import Explorer, explore
from .reading import NetworkFileError, read_network
from .reading.description import describe
from .reading.edge_columns import edge_types
from .reading.filtering import filter_network
from .reading.opening import OpenedFile, open_network, pair_files
from .reading.sets import read_sets, read_symbols
from .teaching.checking import Verdict, check
from .teaching.game import Game, modularity_game
from .teaching.tables import table
from .writing.figures import save_figure
from .writing.graphml import write_graphml
from .writing.methods import methods_paragraph
from .writing.records import community_table, node_table
from .writing.tables import write_table

__all__ = [
    "Annotated",
    "Assessment",
    "Bisection",
    "Comparison",
    "Consensus",
    "Enriched",
    "Enrichment",
    "Ensemble",
    "Explorer",
    "Game",
    "Match",
    "NetworkFileError",
    "NullScan",
    "OpenedFile",
    "Pass",
    "Replay",
    "Roles",
    "Scan",
    "Sets",
    "SizeSweep",
    "Step",
    "Swap",
    "Verdict",
    "annotate",
    "ari",
    "assess",
    "check",
    "community_table",
    "compare",
    "consensus",
    "datasets",
    "describe",
    "draw",
    "draw_matrix",
    "draw_overview",
    "edge_types",
    "enrich",
    "explore",
    "filter_network",
    "kernighan_lin",
    "layout",
    "leiden",
    "louvain",
    "methods_paragraph",
    "modularity",
    "modularity_game",
    "nmi",
    "node_table",
    "null_model",
    "open_network",
    "pair_files",
    "read_network",
    "read_sets",
    "read_symbols",
    "resolution_scan",
    "roles",
    "save_figure",
    "size_sweep",
    "table",
    "to_communities",
    "to_labels",
    "write_graphml",
    "write_table",
]
