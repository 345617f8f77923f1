"""The matplotlib backend: Agg, with `show()` sending figures to the cell's output."""

from collections.abc import Callable

from matplotlib.backend_bases import FigureManagerBase
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure

#: Where shown figures go; the runner's `Gallery` sets it.
on_show: Callable[[Figure], None] = print


class FigureManager(FigureManagerBase):
    def show(self) -> None:
        on_show(self.canvas.figure)

    @classmethod
    def pyplot_show(cls, *, block: bool | None = None) -> None:
        """Show and, unless told not to wait, close, as a reader would on a desktop."""
        from matplotlib import pyplot

        waits = not pyplot.isinteractive() if block is None else block
        for number in pyplot.get_fignums():
            figure = pyplot.figure(number)
            if waits:
                pyplot.close(figure)
            on_show(figure)


class FigureCanvas(FigureCanvasAgg):
    manager_class = FigureManager

    def draw_idle(self, *arguments: object, **options: object) -> None:
        """After `plt.ion()` every change asks for this, but there is no window to update."""
