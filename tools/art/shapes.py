"""Free shapes, for painting large creatures and boats."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from tools.art.brushes import Field, Mask
from tools.art.landscape import Point, curve
from tools.art.pixels import Pixels


class Tube(NamedTuple):
    """A body round a curved spine. Each array has a value for every pixel."""

    body: Mask
    along: Field  # pixels from the start
    aside: Field  # from -1 at its left edge to 1 at its right, as seen by one who goes along it


def polygon(picture: Pixels, corners: Sequence[Point]) -> Mask:
    rows, columns = np.indices(picture.shape) + 0.013  # so that no pixel lies on an edge
    inside = np.zeros(picture.shape, bool)
    for (x0, y0), (x1, y1) in pairwise([*corners, corners[0]]):
        if y0 != y1:
            inside ^= ((y0 > rows) != (y1 > rows)) & (columns < x0 + (rows - y0) * (x1 - x0) / (y1 - y0))
    return inside


def blob(picture: Pixels, corners: Sequence[Point]) -> Mask:
    """A polygon with its corners rubbed off."""
    for _ in range(2):
        corners = [
            (x0 + (x1 - x0) * share, y0 + (y1 - y0) * share)
            for (x0, y0), (x1, y1) in pairwise([*corners, corners[0]])
            for share in (0.25, 0.75)
        ]
    return polygon(picture, corners)


def tube(picture: Pixels, spine: Sequence[Point], girths: Sequence[float]) -> Tube:
    """`girths` are half widths, evenly spread from end to end."""
    rough = curve(spine)
    lengths = np.concatenate([[0], np.hypot(*np.diff(rough, axis=0).T).cumsum()])
    steps = np.arange(int(lengths[-1]))
    x, y = (np.interp(steps, lengths, axis) for axis in rough.T)
    rows, columns = np.indices(picture.shape)
    nearest, along = np.full(picture.shape, np.inf), np.zeros(picture.shape, int)
    for step in steps:
        distance = np.hypot(columns - x[step], rows - y[step]).round(6)
        along[distance < nearest] = step
        nearest = np.minimum(nearest, distance)
    girth = np.interp(along, np.linspace(0, steps[-1], len(girths)), girths)
    side = np.gradient(x)[along] * (rows - y[along]) - np.gradient(y)[along] * (columns - x[along])
    return Tube(nearest < girth, along.astype(float), np.copysign(nearest, side) / girth)
