"""Which figures a run shows: each once, or again when it has changed, and not too many.

Imported only with matplotlib.
"""

import functools
import itertools
import logging
import os
import time
from collections import deque
from typing import Any
from weakref import WeakKeyDictionary, WeakSet

from matplotlib import pyplot
from matplotlib.animation import Animation
from matplotlib.figure import Figure

from ..messages import text
from . import backend
from .output import Output
from .rendering import MOST_FRAMES, Film, export, put_away, render_animation, render_figure

FIRST_FIGURES = 30
LAST_FIGURES = 10
_QUICKEST_FRAME_MS = 50


class Gallery:
    def __init__(self, output: Output, *, still: bool) -> None:
        self._output, self._still = output, still
        # Unlike a plain count, these are not used again by the Python that replaces this one.
        self._ids = map(f"{os.urandom(4).hex()}-{{}}".format, itertools.count())
        self._kept: dict[str, dict[str, Figure]] = {}
        self._shown: WeakSet[Figure] = WeakSet()
        self._pictures: WeakKeyDictionary[Figure, int] = WeakKeyDictionary()
        self._animations: dict[Figure, Animation] = {}
        self._paused: dict[Figure, Film] = {}
        self._font_warnings: set[str] = set()
        self._this_run: dict[str, Figure] = {}
        self._latest: deque[Figure] = deque(maxlen=LAST_FIGURES)
        self._count = 0
        backend.on_show = self._show_figure
        pyplot.pause = self._pause
        logging.getLogger("matplotlib.font_manager").addFilter(self._is_news)
        self._watch_animations()

    def _is_news(self, warning: logging.LogRecord) -> bool:
        """matplotlib warns of a missing font each time that it measures a label."""
        is_news = warning.getMessage() not in self._font_warnings
        self._font_warnings.add(warning.getMessage())
        return is_news

    def _pause(self, interval: float) -> None:
        """A loop around `plt.pause` animates a window, so each pause is a frame of a player."""
        if not pyplot.get_fignums():
            time.sleep(interval)
            return
        figure = pyplot.gcf()
        film = self._paused.setdefault(figure, Film(max(1000 * interval, _QUICKEST_FRAME_MS)))
        if not film.is_cut:
            film.add_frame(figure)
            if film.is_cut:
                self._send_film(film)  # The loop may never end.

    def _watch_animations(self) -> None:
        """A figure does not know that it is animated."""
        create = Animation.__init__

        @functools.wraps(create)
        def create_and_note(animation: Animation, fig: Figure, *more: Any, **options: Any) -> None:
            create(animation, fig, *more, **options)
            self._animations[fig] = animation

        Animation.__init__ = create_and_note  # type: ignore[assignment]

    def show(self, value: object) -> bool:
        """Show `value` if it is a figure or an animation, and say whether it was."""
        if isinstance(value, Animation):
            self._show_animation(value)
        elif isinstance(value, Figure):
            self._show_figure(value)
        return isinstance(value, Animation | Figure)

    def show_remaining(self) -> None:
        for figure in list(self._paused):
            self._show_figure(figure)
        backend.FigureManager.pyplot_show()
        if left_out := max(0, self._count - FIRST_FIGURES - LAST_FIGURES):
            self._output.event("note", text=text("figures_cut", count=left_out))
        while self._latest:
            self._send(self._latest.popleft())

    def end_run(self, cell: str) -> None:
        pyplot.close("all")
        for figure in self._this_run.values():
            put_away(figure)
        self._kept[cell], self._this_run = self._this_run, {}
        for notes in (self._shown, self._pictures, self._animations, self._paused, self._latest):
            notes.clear()
        self._font_warnings.clear()
        self._count = 0

    def export(self, id: str, format: str) -> bytes | None:
        figure = next((figures[id] for figures in self._kept.values() if id in figures), None)
        return export(figure, format) if figure else None

    def _show_animation(self, animation: Animation) -> None:
        figure = next((fig for fig, each in self._animations.items() if each is animation), None)
        if figure:
            self._show_figure(figure)
        else:
            # It was made by the cell that this one continues.
            self._send_animation(animation)

    def _show_figure(self, figure: Figure) -> None:
        if figure in self._shown or not _has_content(figure):
            return
        self._shown.add(figure)
        self._count += 1
        if self._count <= FIRST_FIGURES:
            self._send(figure)
        else:
            self._latest.append(figure)

    def _send(self, figure: Figure) -> None:
        if figure in self._animations:
            self._send_animation(self._animations[figure])
            return
        film = self._paused.pop(figure, None)
        if film and len(film.frames) > 1 and not film.is_cut:
            self._send_film(film)
        else:
            self._send_picture(figure)
        figure.stale_callback = self._note_change

    def _note_change(self, figure: Any, is_stale: bool) -> None:
        self._shown.discard(figure)

    def _send_picture(self, figure: Figure) -> None:
        fields = render_figure(figure)
        # Saving a figure counts as a change too.
        if self._pictures.get(figure) != hash(fields["png"]):
            self._pictures[figure] = hash(fields["png"])
            id = next(self._ids)
            self._output.event("figure", id=id, **fields)
            # Its earlier pictures can no longer be drawn in another format.
            self._this_run = {
                old: each for old, each in self._this_run.items() if each is not figure
            }
            self._this_run[id] = figure

    def _send_animation(self, animation: Any) -> None:
        """It may have blocks that stand in for it, which spares drawing each frame."""
        has_blocks = hasattr(type(animation), "_repr_blocks_")
        if has_blocks and (blocks := animation._repr_blocks_(still=self._still)):
            for block in blocks:
                self._output.event(**block)
        else:
            self._send_film(render_animation(animation))

    def _send_film(self, film: Film) -> None:
        if film.frames:
            self._output.event("animation", **film.fields())
        if film.is_cut:
            self._output.event("note", text=text("frames_cut", count=MOST_FRAMES))


def _has_content(figure: Figure) -> bool:
    """False for the blank figure that `plt.savefig` or `plt.clf` opens after a `plt.show`."""
    return len(figure.get_children()) > 1
