"""A figure as the picture that stands in for an interactive view."""

from __future__ import annotations

import io
from typing import TYPE_CHECKING

from ..core.display import Block, picture_block

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_DPI = 144


def still_picture(figure: Figure) -> Block:
    """The figure as a PNG. It is closed, so that a cell does not show it as well."""
    import matplotlib.pyplot as plt

    png = io.BytesIO()
    plt.close(figure)
    figure.savefig(png, format="png", dpi=_DPI)
    width, height = (round(96 * inches) for inches in figure.get_size_inches())
    alt = str(figure.get_label())
    return picture_block(png.getvalue(), "image/png", width=width, height=height, alt=alt)
