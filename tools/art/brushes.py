"""Tools for painting scenery. They wrap from side to side, so what they paint repeats without a seam."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from game.view.scenery.scatter import scatter
from tools.art.pixels import CLEAR, Pixels, from_grid, stamp

Mask: TypeAlias = NDArray[np.bool_]
Numbers: TypeAlias = NDArray[np.int_]
Field: TypeAlias = NDArray[np.float64]

SPRAY = from_grid("..hhh.. hhhhhh. hhhhhhh h.hh.hh ...h..h") != CLEAR  # of leaves


class Dice:
    """Random numbers that are the same in every version of Python and NumPy, so that atlases are too."""

    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._rolls = 0

    def roll(self, low: int, high: int) -> int:
        """From low to high, both included."""
        self._rolls += 1
        return low + scatter(self._rolls, 0, self._seed) % (high - low + 1)

    def side(self) -> int:
        """1 for right, or -1 for left."""
        return 1 - 2 * self.roll(0, 1)


class Stones(NamedTuple):
    """A pattern of close-packed stones. Each array has a value for every pixel."""

    number: Numbers
    to_x: Numbers  # the step from the pixel to the middle of its stone
    to_y: Numbers
    joint: Mask  # the one-pixel gaps
    lit: Mask  # the top row of each stone
    shaded: Mask  # its bottom row


def shifted(mask: Mask, right: int, down: int) -> Mask:
    """Wraps from side to side, and repeats the top and bottom rows."""
    rows = (np.arange(mask.shape[0]) - down).clip(0, mask.shape[0] - 1)
    return np.roll(mask.take(rows, axis=0), right, axis=1)


def rim(mask: Mask, right: int, down: int) -> Mask:
    """The part of a shape that faces a light lying that way, as thick as the step is long."""
    return mask & ~shifted(mask, -right, -down)


def across(width: int, x: float) -> Field:
    """How far each column lies to the right of x, by the shorter way round."""
    return np.asarray((np.arange(width) - x + width / 2) % width - width / 2)


def wave(width: int, knots: int, seed: int) -> Field:
    """A smooth line between -1 and 1 that turns at about `knots` places."""
    heights = np.array([scatter(knot % knots, 0, seed) % 201 / 100 - 1 for knot in range(knots + 1)])
    knot, rest = np.divmod(np.arange(width) * knots, width)
    blend = rest / width
    return np.asarray(heights[knot] + np.diff(heights)[knot] * blend * blend * (3 - 2 * blend))


def below(picture: Pixels, skyline: Field) -> Mask:
    return np.asarray(np.arange(picture.shape[0])[:, None] >= skyline.round())


def oval(picture: Pixels, x: float, y: float, half_width: float, half_height: float) -> Mask:
    down = (np.arange(picture.shape[0])[:, None] - y) / half_height
    return np.asarray((across(picture.shape[1], x) / half_width) ** 2 + down**2 <= 1)


def place(picture: Pixels, part: Pixels, x: int, y: int) -> None:
    """Stand a part with the middle of its foot at x, y."""
    width = picture.shape[1]
    left = (x - part.shape[1] // 2) % width
    for start in (left, left - width):
        stamp(picture, part, start, y - part.shape[0])


def dither(picture: Pixels, amount: Field) -> Mask:
    """An even pattern that covers from none of the pixels to all, as `amount` goes from 0 to 1."""
    y, x = np.indices(picture.shape)
    return np.asarray(amount > np.array([[0.2, 0.6], [0.8, 0.4]])[y % 2, x % 2])


def streaks(picture: Pixels, y: int, spread: int, seed: int) -> Mask:
    """All that lies below y, with an edge that frays into level streaks like heat haze."""
    height, width = picture.shape
    mask = np.zeros(picture.shape, bool)
    mask[y + spread :] = True
    for row in range(max(y - spread, 0), min(y + spread, height)):
        cover = (row - y) / spread + (0.55 if row % 2 else -0.55)
        mask[row] = wave(width, width // 44, seed + row) < cover
    return mask


def foliage(picture: Pixels, clumps: Sequence[tuple[int, int, int]], ramp: str, seed: int) -> None:
    """Leafy masses, each an x, y and radius, from back to front. `ramp` is shade, body and light."""
    dice = Dice(seed)
    for x, y, radius in clumps:
        picture[oval(picture, x, y, radius, radius * 0.7)] = ramp[0]
        # From the bottom up, so that each spray hangs over the one below.
        for down, right in product(range(radius // 2, -radius, -3), range(-radius, radius + 1, 4)):
            right += dice.roll(-1, 1) + down % 2 * 2
            if right * right + 2 * down * down <= radius * radius * 1.1:
                sun = (right * 0.4 - down) / radius + dice.roll(-1, 1) / 10
                letter = ramp[(sun > -0.15) + (sun > 0.5)]
                spray = np.where(SPRAY[:, :: 1 if right > 0 else -1], letter, CLEAR)
                place(picture, spray, x + right, y + down + 2)


def stones(width: int, height: int, columns: int, rows: int, seed: int) -> Stones:
    """Laid in rough courses. The pattern repeats both ways."""
    dice = Dice(seed)
    middles = np.array(
        [
            (
                (column + row % 2 / 2) * width // columns + dice.roll(-2, 2),
                row * height // rows + dice.roll(-2, 2),
            )
            for row, column in product(range(rows), range(columns))
        ],
        int,
    )
    y, x = np.indices((height, width))
    to_x = (middles[:, :1, None] - x + width // 2) % width - width // 2
    to_y = (middles[:, 1:, None] - y + height // 2) % height - height // 2
    number = (to_x**2 + 2 * to_y**2).argmin(axis=0)
    joint = (number != np.roll(number, -1, 0)) | (number != np.roll(number, -1, 1))
    lit, shaded = (np.roll(joint, step, 0) & ~joint for step in (1, -1))
    return Stones(number, to_x[number, y, x], to_y[number, y, x], joint, lit, shaded)
