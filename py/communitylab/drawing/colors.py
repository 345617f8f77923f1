"""Colour numbers that let a community keep its colour across scales and comparisons."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ..core.matching import matches
from ..core.network import Ints


def follow_colors(partitions: Sequence[Ints], anchor: int = 0) -> list[Ints]:
    """For each partition, the number that `style.community_color` takes for each community.

    The anchor's communities have their own numbers, as in any drawing of it. From there outwards,
    a community takes the colour of its match in the neighbouring partition, so the largest part of
    one that splits keeps its colour. The others get colours that nothing else has.

    Args:
        partitions: Rows of labels for the same nodes. Negative labels are in no community.
        anchor: The position of the partition that decides.
    """
    colors = [np.arange(labels.max(initial=-1) + 1) for labels in partitions]
    unused = len(colors[anchor])
    for place in sorted(range(len(partitions)), key=lambda place: abs(place - anchor))[1:]:
        nearer = place + (1 if place < anchor else -1)
        pairs = matches(partitions[nearer], partitions[place])
        new = np.setdiff1d(colors[place], pairs.second)
        colors[place][pairs.second] = colors[nearer][pairs.first]
        colors[place][new] = unused + np.arange(len(new))
        unused += len(new)
    return colors
