"""Tools for painting scenery. All wrap from side to side, so what they paint repeats without a seam."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from game.studio.art.pixels import Drawing, Pixels

Mask: TypeAlias = NDArray[np.bool_]
Numbers: TypeAlias = NDArray[np.int_]


def still(pixels: Pixels) -> Drawing:
    return Drawing([(pixels, 1)])


def shifted(mask: Mask, right: int, down: int) -> Mask:
    """Wraps from side to side, and repeats the top and bottom rows."""
    rows = (np.arange(mask.shape[0]) - down).clip(0, mask.shape[0] - 1)
    return np.roll(mask.take(rows, axis=0), right, axis=1)
