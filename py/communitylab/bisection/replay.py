"""A run of Kernighan–Lin as an animation, and as the steps that a page's player shows."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
from matplotlib.animation import FuncAnimation
from matplotlib.artist import Artist
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from ..core.display import Block, prose_block
from ..core.network import Ints, Network
from ..core.partitions import Communities, to_labels
from ..drawing import style
from ..drawing.board import MOST_NODES, Board
from ..drawing.figures.bisection_plots import trace_passes
from ..drawing.figures.canvas import Canvas, colors_of, dot_key
from ..drawing.figures.labels import Labeller
from ..drawing.figures.picture import Picture, cut_key, edges_to_show, name_nodes
from ..drawing.geometry.names import shown
from ..drawing.geometry.page import xy
from ..drawing.geometry.placement import lay_out, node_discs
from ..drawing.packing import Data
from ..drawing.scene import Scene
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
    a, b, gain = shown(swap.a), shown(swap.b), swap.gain
    return text("replay.swap", number=number, step=step, a=a, b=b, gain=gain, cut=cut, q=q)


@dataclass(frozen=True, eq=False)
class _Story:
    """The moments of a run that are shown."""

    network: Network
    passes: Sequence[Pass]
    communities: Communities
    moments: Sequence[_Moment]
    seed: int

    @cached_property
    def final(self) -> Ints:
        return to_labels(self.network.nodes, self.communities)

    def sides(self, moment: _Moment) -> Ints:
        """Numbered as in the final split, whichever side of it is the second."""
        last = self.passes[-1]
        recolor = self.final[0] ^ last._sides_after(last.kept)[0]
        sides: Ints = self.passes[moment.number]._sides_after(moment.step) ^ recolor
        return sides

    def locked(self, moment: _Moment) -> Ints:
        """The pairs that may not move again in this pass, the latest last."""
        return self.passes[moment.number]._pairs[: 0 if moment.went_back else moment.step]

    def block(self, *, still: bool) -> Block:
        board = Board.of(Scene.of(self.network, self.communities), None, self.seed)
        block: Block = {
            "type": "replay",
            "graphs": [board.data(np.arange(len(self.network)))],
            "palette": style.community_colors(2),
            "steps": list(map(self._step, self.moments)),
        }
        if still:
            lines = [str(each) for each in self.passes]
            block["still"] = [prose_block("\n".join(lines)), board.picture()]
        return block

    def _step(self, moment: _Moment) -> Data:
        said, _, score = _caption(self.passes, moment).rpartition("\n")
        locked = self.locked(moment)
        return {
            "graph": 0,
            "stage": text("kl.plot.pass", number=moment.number + 1),
            "text": said,
            "score": score,
            "quality": self.passes[moment.number].q[moment.step],
            "colors": self.sides(moment).tolist(),
            "ringed": locked[-1:].ravel().tolist(),
            "pale": locked[:-1].ravel().tolist(),
        }


class _Film(FuncAnimation):
    """An animation for which a cell shows a player, since its frames take seconds to draw."""

    def __init__(self, story: _Story) -> None:
        self._story, self._was_played = story, False
        self._figure, show = _stage(story)
        super().__init__(
            self._figure, show, len(story.moments), interval=_MILLISECONDS_PER_FRAME, repeat=False
        )
        self._figure.stale = False

    def _repr_blocks_(self, *, still: bool) -> list[Block]:
        """None if the network is too large for the player, or the figure has been changed."""
        if self._figure.stale or len(self._story.network) > MOST_NODES:
            return []
        self._was_played = True
        return [self._story.block(still=still)]

    def __del__(self) -> None:
        if not self._was_played:  # It warns that nobody has seen the animation.
            super().__del__()


def replay(
    network: Network, passes: Sequence[Pass], communities: Communities, max_frames: int, seed: int
) -> FuncAnimation:
    """Nodes stay where the final split puts them, so their colours are seen to sort themselves."""
    moments = list(_moments(passes))
    chosen = np.linspace(0, len(moments) - 1, min(max_frames, len(moments))).round().astype(int)
    return _Film(_Story(network, passes, communities, [moments[each] for each in chosen], seed))


def _stage(story: _Story) -> tuple[Figure, Callable[[int], list[Artist]]]:
    """The figure at the first frame, and the function that shows any other."""
    network, passes, final = story.network, story.passes, story.final
    ax, curve = style.new_panels(2, 1, size=(6.4, 6), height_ratios=[3.1, 1])
    trace_passes([each.q for each in passes], [each.kept for each in passes], curve)
    curve.set_xticks([])
    curve.set_ylabel("Q")
    curve.margins(y=0.2)
    cursor = curve.axvline(0, color=style.INK, lw=1)
    (now,) = curve.plot([], [], "o", color=style.INK, ms=6)
    discs = node_discs(network, lay_out(network, final, story.seed))
    points, radii = discs.points, discs.radii
    swapped = text("replay.key.swapped")
    key = [
        Line2D([], [], ls="", marker="o", ms=11, mfc="none", mec=style.INK, mew=2, label=swapped),
        dot_key(text("replay.key.locked"), style.MUTED, opacity=0.3),
        cut_key(text("replay.key.cut"), dashed=True),
    ]
    canvas = Canvas(ax, discs, title=_caption(passes, story.moments[0]), key=key)
    picture = Picture(canvas, network, points, edges_to_show(network, None))
    labeller = Labeller(canvas, points, radii)
    name_nodes(labeller, network, final, {}, None)
    rings = canvas.discs(points[:0], radii[:0], fc="none", ec=style.INK, linewidths=2.5, zorder=5)
    figure = style.finish(ax, curve, description=text("replay.alt"))
    ax.title.set_fontfamily(style.font_families())
    figure.set_layout_engine("none")  # so that nothing shifts between frames

    def show(frame: int) -> list[Artist]:
        moment = story.moments[frame]
        one_pass, sides, locked = passes[moment.number], story.sides(moment), story.locked(moment)
        opacity = np.ones(len(network))
        opacity[locked[:-1]] = 0.35
        labeller.contrast(picture.paint(sides, colors_of(sides), opacity))
        latest = locked[-1:].ravel()
        rings.set_offsets(xy(points[latest]))
        rings.set_sizes((2 * radii[latest] * canvas.scale + 6) ** 2)
        x = moment.number * len(one_pass._pairs) + moment.step
        cursor.set_xdata([x, x])
        now.set_data([x], [one_pass.q[moment.step]])
        ax.title.set_text(style.literal(_caption(passes, moment)))
        return []

    show(0)
    return figure, show
