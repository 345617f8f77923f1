"""Figures and animations as pictures."""

import base64
import contextlib
import io
from collections.abc import Iterator
from typing import Any

from matplotlib.animation import AbstractMovieWriter, Animation
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from PIL import Image

from ..patches.ticks import remembered_ticks
from .png import to_png

MOST_FRAMES = 200
_CSS_PIXELS_PER_INCH = 96
_FIGURE_DENSITY = 2
_FRAME_DENSITY = 1.5
_MOST_PIXELS = 12_000_000
_PRINT_DPI = 300


def _dpi(figure: Figure, wanted: float) -> float:
    width, height = figure.get_size_inches()
    return min(wanted, float(_MOST_PIXELS / (width * height)) ** 0.5)


@contextlib.contextmanager
def _on_canvas(figure: Figure, dpi: float, canvas: FigureCanvasAgg | None = None) -> Iterator[Any]:
    """Lend the figure to another canvas, and leave it as it was."""
    own_canvas, own_dpi = figure.canvas, figure.dpi
    try:
        canvas = canvas or FigureCanvasAgg(figure)
        figure.set_canvas(canvas)
        figure.set_dpi(dpi)
        yield canvas
    finally:
        figure.set_dpi(own_dpi)
        figure.set_canvas(own_canvas)


def _free_pixels(canvas: object) -> None:
    """Each text remembers its last renderer, so a kept figure would keep megabytes of pixels."""
    if renderer := getattr(canvas, "renderer", None):
        renderer.__setstate__({"width": 1, "height": 1, "dpi": renderer.dpi})


def put_away(figure: Figure) -> None:
    """Free what the code's own drawing or saving of a closed figure took."""
    _free_pixels(figure.canvas)
    type(figure.canvas)(figure)


def _draw(canvas: Any) -> Image.Image:
    """`savefig` would draw it twice."""
    with remembered_ticks():
        canvas.draw()
    pixels = canvas.buffer_rgba()
    return Image.frombuffer("RGBA", pixels.shape[1::-1], pixels).copy()


def _sticks_out(figure: Figure) -> bool:
    needed, room = figure.get_tightbbox(), figure.bbox_inches.padded(0.02)
    return not (room.contains(*needed.min) and room.contains(*needed.max))


def _encode(image: Image.Image) -> str:
    return base64.b64encode(to_png(image)).decode()


def _describe(figure: Figure, image: Image.Image, dpi: float) -> dict[str, Any]:
    words = [figure.get_suptitle()]
    for axes in figure.axes:
        words += [axes.get_title("left"), axes.get_title(), axes.get_xlabel(), axes.get_ylabel()]
    width, height = (round(side * _CSS_PIXELS_PER_INCH / dpi) for side in image.size)
    alt = figure.get_label() or "; ".join(dict.fromkeys(filter(None, words)))
    return {"width": width, "height": height, "alt": alt}


def render_figure(figure: Figure) -> dict[str, Any]:
    """The fields of a "figure" event."""
    dpi = _dpi(figure, _FIGURE_DENSITY * _CSS_PIXELS_PER_INCH)
    with _on_canvas(figure, dpi) as canvas:
        image = _draw(canvas)
        clipped = figure.get_layout_engine() is None and _sticks_out(figure)
    _free_pixels(canvas)
    if clipped:
        file = io.BytesIO()
        figure.savefig(file, format="png", dpi=dpi, bbox_inches="tight")
        image = Image.open(file).convert("RGBA")
    return {"png": _encode(image), **_describe(figure, image, dpi)}


def export(figure: Figure, format: str) -> bytes:
    file = io.BytesIO()
    figure.savefig(file, format=format, dpi=_dpi(figure, _PRINT_DPI), bbox_inches="tight")
    put_away(figure)
    return file.getvalue()


class _TooManyFrames(Exception):
    pass


class Film(AbstractMovieWriter):
    """The frames of one figure."""

    def __init__(self, interval_ms: float) -> None:
        super().__init__()
        self.frames: list[str] = []
        self.is_cut = False
        self._interval_ms = interval_ms
        self._picture: dict[str, Any] = {}
        # One for all frames, since matplotlib measures each text once for each canvas.
        self._canvas: FigureCanvasAgg | None = None

    def add_frame(self, figure: Figure) -> None:
        self.is_cut = len(self.frames) == MOST_FRAMES
        if not self.is_cut:
            dpi = _dpi(figure, _FRAME_DENSITY * _CSS_PIXELS_PER_INCH)
            with _on_canvas(figure, dpi, self._canvas) as self._canvas:
                image = _draw(self._canvas)
            self.frames.append(_encode(image))
            self._picture = self._picture or _describe(figure, image, dpi)

    def fields(self) -> dict[str, Any]:
        """Those of an "animation" event. The film is over."""
        _free_pixels(self._canvas)
        self._canvas = None
        return {"frames": self.frames, "intervalMs": self._interval_ms, **self._picture}

    def setup(self, fig: Figure, outfile: Any, dpi: float | None = None) -> None:
        self.fig = fig

    def grab_frame(self, **savefig_kwargs: Any) -> None:
        self.add_frame(self.fig)
        if self.is_cut:
            raise _TooManyFrames
        # Laying out every frame anew is slow, and makes the axes jump.
        self.fig.set_layout_engine("none")

    def finish(self) -> None:
        pass


def render_animation(animation: Animation) -> Film:
    film = Film(getattr(animation.event_source, "interval", 200))
    with contextlib.suppress(_TooManyFrames):
        animation.save("", writer=film)
    return film
