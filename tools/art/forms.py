"""Brushes for landmarks: rounded forms, glows, roofs and lanterns. Ramps run from dark to light."""

import numpy as np

from tools.art.brushes import Mask, across, dither, oval, rim, shifted
from tools.art.landscape import stroke
from tools.art.pixels import Pixels


def paint_form(picture: Pixels, shape: Mask, ramp: str, depth: int = 2) -> None:
    """A rounded form, lit from the upper right, that shades what it lies on. `ramp` has four tones."""
    line, shade, body, light = list(ramp)
    picture[shifted(shape, 0, 1) | shifted(shape, -1, 0) | shifted(shape, 1, 0)] = line
    picture[shape] = body
    picture[rim(shape, -depth, depth)] = shade
    picture[rim(shape, (depth + 1) // 2, -((depth + 1) // 2))] = light


def upright(picture: Pixels, x: float, half_width: float, top: int, bottom: int) -> Mask:
    rows = np.arange(len(picture))[:, None]
    return np.asarray((abs(across(picture.shape[1], x)) <= half_width) & (rows >= top) & (rows < bottom))


def paint_glow(picture: Pixels, x: int, y: int, half_width: int, half_height: int, ramp: str) -> None:
    rows, columns = np.indices(picture.shape)
    near = 1 - np.hypot((columns - x) / half_width, (rows - y) / half_height)
    for step, letter in enumerate(ramp):
        picture[dither(picture, (near - step * 0.24) * 4)] = letter


def paint_roof(picture: Pixels, x: int, top: int, half_width: int, height: int, ramp: str) -> None:
    """Rows of tiles, whose eaves sweep up at the corners."""
    rows, columns = np.indices(picture.shape)
    aside = abs(columns - x) / half_width
    eave = top + height - 11 * aside**5
    ridge = top + 3 - 9 * aside**2 + (height * 2.2 * (aside - 0.55).clip(0)) * (1.75 - aside)
    roof = (aside <= 1) & (rows >= np.minimum(ridge, eave - 3)) & (rows < eave)
    paint_form(picture, roof, ramp)
    picture[roof & ((columns - x) % 5 == 0) & ~rim(roof, 0, -3)] = ramp[1]
    picture[rim(roof, 0, 3) & ((columns - x) % 5 > 1)] = ramp[3]
    for side in (-1, 1):
        tip = x + side * (half_width - 2)
        curl = [(tip, top + height - 11), (tip + side * 3, top + height - 17), (tip, top + height - 20)]
        picture[stroke(picture, curl, 1.8, 0.8)] = ramp[2]


def paint_lantern(picture: Pixels, x: int, y: int) -> None:
    picture[y - 16 : y + 12, x] = "J"
    paint_form(picture, oval(picture, x, y, 5.4, 6.4), "RrOo")
    picture[oval(picture, x, y, 1.6, 4)] = "c"
    picture[y - 7 : y + 8 : 14, x - 2 : x + 3] = "Q"
