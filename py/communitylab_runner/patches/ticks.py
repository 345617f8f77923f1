"""Working out an axis's ticks once for each place that it has while a figure is drawn.

matplotlib does it anew for every spine, label and title that it measures: some fifteen times
an axis with a layout engine, which is a quarter of the time that a simple plot takes.
"""

import contextlib
from collections.abc import Iterator
from typing import Any

from matplotlib.axis import Axis, XAxis, YAxis


def _situation(axis: Any) -> tuple[object, ...]:
    """All that its ticks depend on, and that drawing may change."""
    locator = axis.get_major_locator()
    # Shared axes have one locator, which goes by the size of only one of them.
    sizes = [each.axes.bbox.bounds for each in (axis, locator.axis) if isinstance(each, Axis)]
    return axis, locator, *axis.get_view_interval(), *sizes


@contextlib.contextmanager
def remembered_ticks() -> Iterator[None]:
    base: Any = Axis
    update = base._update_ticks
    # By formatter, since several axes may have the same one, and it keeps the latest's offset.
    latest: dict[object, tuple[object, list[Any]]] = {}

    def update_if_changed(axis: Any) -> Any:
        if type(axis) not in (XAxis, YAxis):  # Polar and 3D ticks depend on more.
            return update(axis)
        formatter, situation = axis.get_major_formatter(), _situation(axis)
        if formatter not in latest or latest[formatter][0] != situation:
            latest[formatter] = situation, update(axis)
        return list(latest[formatter][1])

    base._update_ticks = update_if_changed
    try:
        yield
    finally:
        base._update_ticks = update
