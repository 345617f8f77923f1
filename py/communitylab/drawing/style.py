"""What every figure shares: one palette, one look, and text that draws in any language.

A plot starts with `new_axes` or `new_panels` and ends with `return finish(...)`.
"""

import colorsys
from typing import TYPE_CHECKING, cast

from ..core.characters import fit_for_xml

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

# The first seven are Okabe and Ito's colours for colour-blind readers, with a darker yellow.
PALETTE = (
    "#0072b2",
    "#e69f00",
    "#009e73",
    "#cc79a7",
    "#56b4e9",
    "#d55e00",
    "#d9c81e",
    "#332288",
    "#882255",
    "#9fd8c0",
    "#7a5c1e",
    "#9370f0",
)
INK = "#222222"
MUTED = "#8a8f98"
FAINT = "#e3e5e8"

CJK_FONTS = (
    "Noto Sans SC",
    "Noto Sans CJK SC",
    "Source Han Sans SC",
    "Microsoft YaHei",
    "PingFang SC",
    "Hiragino Sans GB",
    "Heiti TC",
    "SimHei",
    "WenQuanYi Micro Hei",
    "WenQuanYi Zen Hei",
    # matplotlib 3.10 lists only the first face of a font collection, which here is the Japanese.
    "Noto Sans CJK JP",
    "Arial Unicode MS",
    "Droid Sans Fallback",
)


def community_color(index: int) -> str:
    """The colour of community `index`, counted from 0, however many communities there are.

    No eye tells many more colours apart than `PALETTE` has. Later ones step round the hue circle
    by the golden angle and through three lightnesses, so that close numbers still differ clearly.
    """
    if index < len(PALETTE):
        return PALETTE[index]
    hue = index * 0.381966 % 1
    channels = colorsys.hls_to_rgb(hue, (0.42, 0.68, 0.55)[index % 3], 0.5)
    return "#" + bytes(round(255 * channel) for channel in channels).hex()


def community_colors(count: int) -> list[str]:
    """The colours of the first `count` communities."""
    return [community_color(index) for index in range(count)]


def literal(name: object) -> str:
    """`name` as figure text: no dollar sign starts a formula, and no character breaks an SVG."""
    return fit_for_xml(str(name)).replace("$", r"\$")


def new_axes(ax: "Axes | None" = None, *, size: tuple[float, float] = (6.4, 4.0)) -> "Axes":
    """`ax` if it is given, else the axes of a new pyplot figure of `size` inches."""
    return new_panels(1, 1, size=size)[0] if ax is None else ax


def new_panels(
    rows: int,
    columns: int,
    *,
    size: tuple[float, float],
    sharex: bool = False,
    height_ratios: list[float] | None = None,
    width_ratios: list[float] | None = None,
) -> "list[Axes]":
    """The axes of a new pyplot figure of `size` inches, row by row."""
    import matplotlib.pyplot as plt

    _, grid = plt.subplots(
        rows,
        columns,
        figsize=size,
        sharex=sharex,
        height_ratios=height_ratios,
        width_ratios=width_ratios,
        squeeze=False,
        layout="constrained",
    )
    panels: list[Axes] = list(grid.flat)
    for ax in panels:
        ax.spines[["top", "right"]].set_visible(False)
        ax.spines[["left", "bottom"]].set_color(MUTED)
        ax.tick_params(color=MUTED, labelsize=11)
        ax.xaxis.label.set_fontsize(12)
        ax.yaxis.label.set_fontsize(12)
        ax.set_prop_cycle(color=PALETTE)
        ax.set_axisbelow(True)
    return panels


def font_families() -> list[str]:
    """matplotlib's current font families, then an installed font that has Chinese, if any."""
    from matplotlib import font_manager, rcParams

    families = list(rcParams["font.family"])
    installed = set(font_manager.get_font_names())
    chinese = next((name for name in CJK_FONTS if name in installed), None)
    return families if chinese is None or chinese in families else [*families, chinese]


def finish(*axes: "Axes", description: str = "") -> "Figure":
    """The figure of `axes`, with a fallback font for any Chinese in them.

    `description` becomes the figure's text alternative, unless the figure holds other axes too.
    """
    from matplotlib.text import Text

    figure = cast("Figure", axes[0].get_figure(root=True))
    whole_figure = len(figure.axes) == len(axes)
    families = font_families()
    for owner in [figure] if whole_figure else axes:
        for label in owner.findobj(Text):
            if not label.get_text().isascii():
                label.set_fontfamily(families)
    if description and whole_figure:
        figure.set_label(description)
    return figure
