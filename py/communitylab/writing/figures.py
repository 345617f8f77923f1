"""Figures as files for a paper."""

from __future__ import annotations

from os import PathLike
from typing import TYPE_CHECKING

from ..core.characters import fit_for_xml

if TYPE_CHECKING:
    from matplotlib.figure import Figure


def save_figure(figure: Figure, path: str | PathLike[str]) -> None:
    """Save a figure for a paper: .pdf or .svg with text that can still be edited, or 300 dpi .png.

    Example:
        >>> import pathlib, tempfile
        >>> G, path = cl.datasets.karate(), pathlib.Path(tempfile.mkdtemp(), "karate.svg")
        >>> cl.save_figure(cl.draw(G, cl.consensus(G).communities, title="Karate"), path)
        >>> ">Karate</text>" in path.read_text(encoding="utf-8")
        True
    """
    import matplotlib
    from matplotlib.text import Text

    for label in figure.findobj(Text):  # the library's own are clean, but not those added to them
        label.set_text(fit_for_xml(label.get_text()))
    # Many journals refuse the Type 3 fonts that matplotlib embeds by default.
    with matplotlib.rc_context({"pdf.fonttype": 42, "ps.fonttype": 42, "svg.fonttype": "none"}):
        figure.savefig(path, dpi=300, bbox_inches="tight")
