"""A run of Kernighan–Lin as an animation."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from matplotlib.animation import FuncAnimation
from matplotlib.artist import Artist
from matplotlib.lines import Line2D

from ..core.network import Network
from ..core.partitions import Communities, to_labels
from ..drawing import style
from ..drawing.figures.bisection_plots import trace_passes
from ..drawing.figures.canvas import Canvas, colors_of, dot_key
from ..drawing.figures.labels import Labeller
from ..drawing.figures.picture import Picture, cut_key, edges_to_show, name_nodes
from ..drawing.geometry.names import shown
from ..drawing.geometry.page import xy
from ..drawing.geometry.placement import lay_out, node_discs
from ..messages import text
from .passes import Pass
from .runs import cut_between

_MILLISECONDS_PER_FRAME = 700


class _Moment(NamedTuple):
    """A point in the run: `step` swaps into pass `number`, which may then have gone back."""

    number: int
    step: int
    went_back: bool = False


def _moments(passes: Sequence[Pass]) -> Iterator[_Moment]:
    yield _Moment(0, 0)
    for number, one_pass in enumerate(passes):
        for step in range(1, len(one_pass.q)):
            yield _Moment(number, step)
        yield _Moment(number, one_pass.kept, went_back=True)


def _caption(passes: Sequence[Pass], moment: _Moment) -> str:
    one_pass, number, step = passes[moment.number], moment.number + 1, moment.step
    q, cut = one_pass.q[step], cut_between(one_pass._network, one_pass._sides_after(step))
    if moment.went_back:
        return text("replay.keep" if step else "replay.end", number=number, kept=step, cut=cut, q=q)
    if not step:
        return text("replay.start", cut=cut, q=q)
    swap = one_pass.swaps[step - 1]
    a, b, gain = style.literal(shown(swap.a)), style.literal(shown(swap.b)), swap.gain
    return text("replay.swap", number=number, step=step, a=a, b=b, gain=gain, cut=cut, q=q)


def replay(
    network: Network, passes: Sequence[Pass], communities: Communities, max_frames: int, seed: int
) -> FuncAnimation:
    """Nodes stay where the final split puts them, so their colours are seen to sort themselves."""
    final = to_labels(network.nodes, communities)
    # The colours are those of the final split, whichever side of it is the second.
    recolor = final[0] ^ passes[-1]._sides_after(passes[-1].kept)[0]
    moments = list(_moments(passes))
    chosen = np.linspace(0, len(moments) - 1, min(max_frames, len(moments))).round().astype(int)

    ax, curve = style.new_panels(2, 1, size=(6.4, 6), height_ratios=[3.1, 1])
    trace_passes([each.q for each in passes], [each.kept for each in passes], curve)
    curve.set_xticks([])
    curve.set_ylabel("Q")
    curve.margins(y=0.2)
    cursor = curve.axvline(0, color=style.INK, lw=1)
    (now,) = curve.plot([], [], "o", color=style.INK, ms=6)
    discs = node_discs(network, lay_out(network, final, seed))
    points, radii = discs.points, discs.radii
    swapped = text("replay.key.swapped")
    key = [
        Line2D([], [], ls="", marker="o", ms=11, mfc="none", mec=style.INK, mew=2, label=swapped),
        dot_key(text("replay.key.locked"), style.MUTED, opacity=0.3),
        cut_key(text("replay.key.cut"), dashed=True),
    ]
    canvas = Canvas(ax, discs, title=_caption(passes, moments[0]), key=key)
    picture = Picture(canvas, network, points, edges_to_show(network, None))
    labeller = Labeller(canvas, points, radii)
    name_nodes(labeller, network, final, {}, None)
    rings = canvas.discs(points[:0], radii[:0], fc="none", ec=style.INK, linewidths=2.5, zorder=5)
    figure = style.finish(ax, curve, description=text("replay.alt"))
    ax.title.set_fontfamily(style.font_families())
    figure.set_layout_engine("none")  # so that nothing shifts between frames

    def show(frame: int) -> list[Artist]:
        moment = moments[chosen[frame]]
        one_pass = passes[moment.number]
        sides = one_pass._sides_after(moment.step) ^ recolor
        swapped = one_pass._pairs[: moment.step]
        locked = swapped[:0] if moment.went_back else swapped
        opacity = np.ones(len(network))
        opacity[locked[:-1]] = 0.35
        labeller.contrast(picture.paint(sides, colors_of(sides), opacity))
        latest = locked[-1:].ravel()
        rings.set_offsets(xy(points[latest]))
        rings.set_sizes((2 * radii[latest] * canvas.scale + 6) ** 2)
        x = moment.number * len(one_pass._pairs) + moment.step
        cursor.set_xdata([x, x])
        now.set_data([x], [one_pass.q[moment.step]])
        ax.title.set_text(_caption(passes, moment))
        return []

    show(0)
    return FuncAnimation(figure, show, len(chosen), interval=_MILLISECONDS_PER_FRAME, repeat=False)
