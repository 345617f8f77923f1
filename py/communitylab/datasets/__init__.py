"""Small real networks."""

from .celegans_connectome import celegans
from .human_brain import brain
from .human_proteins import complexes, proteins
from .karate_club import karate

__all__ = ["brain", "celegans", "complexes", "karate", "proteins"]
