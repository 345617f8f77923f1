"""The choice of a resolution, before and after a scan."""

import math
from dataclasses import dataclass

from ..core.network import Graph
from ..core.results import counted
from ..detection.consensus import Consensus
from ..detection.null_scan import SIGNIFICANT
from ..detection.scan import Scan
from ..messages import text
from .edges import edge_weights


@dataclass(frozen=True)
class Scales:
    """The resolutions on offer.

    Attributes:
        default: The γ that the scan suggests; else the customary γ if it beats the null model;
            else the scale nearest to that, among those that beat it if any do.
        menu: Each scale's γ by its label, after None for the default.
    """

    default: float
    menu: dict[str, float | None]
    _scales: tuple[Consensus, ...]

    def found(self, resolution: float, tau: float) -> Consensus | None:
        """The consensus with these settings, if the scan has made it already."""
        return next((s for s in self._scales if (s.resolution, s.tau) == (resolution, tau)), None)


def scales(G: Graph, scan: Scan | None, *, quality: str = "modularity") -> Scales:
    """What to offer for `G`. `scan` is None until one has ended."""
    found, usual = scan.scales if scan else (), _customary(G, quality)
    if scan and scan.suggested is not None:
        default, why = scan.suggested, "suggested"
    elif scan and found and usual:
        real = _above_chance(scan, usual)
        gammas = real or [scale.resolution for scale in found]
        default = min(gammas, key=lambda gamma: abs(math.log(gamma / usual)))
        why = "nearest_real" if real else "nearest"
    else:
        default, why = usual, "no_suggestion" if scan else "no_scan"
    menu = {_label(scale): scale.resolution for scale in found}
    return Scales(
        default, {text(f"form.gamma.{why}", gamma=default, usual=usual): None, **menu}, found
    )


def _above_chance(scan: Scan, usual: float) -> list[float]:
    beaten = scan.resolutions[scan.null.p < SIGNIFICANT] if scan.null else ()
    # A scale far from the customary γ is no better than it, where none stands out.
    return [g for g in (usual, *(scale.resolution for scale in scan.scales)) if g in beaten]


def _customary(G: Graph, quality: str) -> float:
    """For CPM the network's density, at which it comes closest to modularity at γ = 1."""
    if quality != "cpm" or len(G) < 2:
        return 1
    pairs = len(G) * (len(G) - 1) / 2
    return float(f"{edge_weights(G).clip(0).sum() / pairs:.2g}")


def _label(scale: Consensus) -> str:
    return text(
        "form.scale",
        communities=counted("count.communities", scale.n_communities),
        gamma=scale.resolution,
        stability=scale.ensemble.stability,
    )
