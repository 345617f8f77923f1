"""The runner's shortcuts give the very pixels that matplotlib does."""

import base64
import io

import numpy as np
import pytest
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.ticker import ScalarFormatter
from PIL import Image

from communitylab_runner.display.rendering import render_figure


def panels(ground):
    figure = Figure(figsize=(5, 4), layout="constrained", facecolor=ground)
    (one, two), (three, four) = figure.subplots(2, 2, sharex="col", height_ratios=[1, 2])
    formatter = ScalarFormatter()
    for ax, top in (one, 3e7), (three, 2e9):
        ax.plot([0, 1], [0, top])
        ax.yaxis.set_major_formatter(formatter)
    two.semilogy([0, 1, 2], [1, 20, 300])
    two.secondary_yaxis("right", functions=(np.sqrt, np.square))
    figure.colorbar(four.imshow(np.eye(3)))
    return figure


@pytest.mark.parametrize(("ground", "mode"), [("white", "RGB"), ("none", "RGBA")])
def test_a_figure_is_shown_as_matplotlib_draws_it(ground, mode):
    shown = Image.open(io.BytesIO(base64.b64decode(render_figure(panels(ground))["png"])))
    figure = panels(ground)
    figure.set_dpi(192)
    canvas = FigureCanvasAgg(figure)
    canvas.draw()
    assert shown.mode == mode
    assert np.array_equal(shown.convert("RGBA"), canvas.buffer_rgba())
