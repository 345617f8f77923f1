"""What a form needs around the library's functions: menus, short summaries, and mixed files."""

from .annotations import node_attributes, read_annotations
from .edges import edge_facts
from .files import open_files
from .resolution import scales
from .sentences import Sentences

__all__ = ["Sentences", "edge_facts", "node_attributes", "open_files", "read_annotations", "scales"]
