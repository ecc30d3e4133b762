"""The far bank. Its walls are kept cool and dim, so that none is taken for a house to stand on."""

import numpy as np

from game.hosts.protocol import VIEW_WIDTH
from tools.art import landscape as paint
from tools.art.brushes import Dice, below, dither, foliage, oval, place, rim, wave
from tools.art.painted.river import town
from tools.art.painted.river.town import IN_THE_DISTANCE, PARTS, Paints
from tools.art.pixels import CLEAR, Drawing, Pixels, blank, recoloured, still

WIDTH = 768
MOON = (128, 50)  # behind the hero, so that no lantern ahead is lost against it
RIPPLE_FRAMES, RIPPLE_TICKS = 4, 4
BRIDGE = 250
THROUGH_RAIN = ("YyPpnjtUumcrR", "cDprmtTuvMDRk")  # every light is a step dimmer than those of the level
# Each is x, bays and storeys.
HOUSES = (
    (22, 3, 2), (66, 3, 1), (106, 2, 2), (160, 4, 2), (338, 3, 2), (384, 3, 1), (430, 3, 3), (482, 4, 1),
    (590, 4, 2), (636, 2, 1), (672, 2, 3), (722, 4, 1),
)  # fmt: skip


def clips() -> dict[str, Drawing]:
    front = _waterfront()
    phases = [frame / RIPPLE_FRAMES for frame in range(RIPPLE_FRAMES)]
    return {
        "sky": still(night_sky(VIEW_WIDTH, 250, MOON)),
        "clouds": still(_clouds()),
        "hills": still(_hills()),
        "waterfront": still(front),
        "river": Drawing([(_river(front, phase), RIPPLE_TICKS) for phase in phases]),
        "boats": Drawing([(_boats(phase), 2 * RIPPLE_TICKS) for phase in phases[::2]]),
    }


def night_sky(width: int, height: int, moon: tuple[int, int]) -> Pixels:
    """Darkest overhead, and warmed low down by the lights of the town."""
    sky = blank(width, height, "N")
    rows = np.indices(sky.shape)[0]
    for letter, share in (("B", 0.14), ("L", 0.3)):
        sky[dither(sky, (rows - height * share + 4 * wave(width, 5, height)) / 18 + 0.5)] = letter
    x, y = moon
    for radius, colours in ((54, ("NB", "BL")), (32, ("BL", "LS"))):
        ring = oval(sky, x, y, radius - 4, radius - 4)
        paint.tint(sky, ring | (oval(sky, x, y, radius, radius) & dither(sky, rows * 0 + 0.5)), *colours)
    paint.halo(sky, x, y, (22, 20), "zX")
    for right, down, size in ((-7, -6, 5), (-2, -9, 3), (6, 5, 4), (-9, 6, 2), (9, -5, 2), (2, 9, 3)):
        sky[oval(sky, x + right, y + down, size + 0.4, size * 0.8)] = "x"
    return sky


def _clouds() -> Pixels:
    picture = blank(WIDTH, 96)
    for x, y, half_width in ((60, 56, 50), (230, 66, 36), (440, 74, 58), (630, 52, 44)):
        paint.cloud(picture, x, y, half_width, "NBL")
    dice = Dice(4)
    for lowest, ramp in ((18, "NB"), (4, "KN")):
        for x in range(0, WIDTH, 24):
            y = lowest + 9 * wave(WIDTH, 7, lowest)[x]
            billow = oval(picture, x, y - 8, dice.roll(18, 26), dice.roll(12, 16))
            billow |= town.block(picture, x, 0, max(int(y) - 8, 0), 14)
            picture[billow] = ramp[0]
            picture[rim(billow, 1, 2)] = ramp[1]
    return picture


def _hills() -> Pixels:
    """The Marble Mountains, behind the roofs of the upper town."""
    picture = blank(WIDTH, 130)
    for x, top, half_width in ((90, 22, 60), (190, 50, 44), (520, 18, 64), (600, 44, 50), (700, 56, 40)):
        paint.peak(picture, x, top, 130, half_width, "NBB")
    picture[below(picture, 92 + 5 * wave(WIDTH, 12, 2))] = "B"
    far = Paints("NNNN", "NNB", "N", "dD")
    town.tower(picture, 330, 100, 5, far)
    dice = Dice(6)
    for x in range(0, WIDTH, 24):
        eaves, half_width = dice.roll(80, 96), dice.roll(9, 14)
        picture[town.block(picture, x, eaves, 130, half_width - 2)] = "N"
        town.roof(picture, x, eaves, half_width, 6, far.roof)
        for window in range(dice.roll(0, 2)):
            picture[town.block(picture, x - 3 + window * 6 + 0.5, eaves + 4, eaves + 7, 0.5)] = "D"
    picture[104:] = "N"
    return picture


def _waterfront() -> Pixels:
    foot = 100
    picture = blank(WIDTH, foot)
    foliage(picture, [(536, 58, 20), (520, 74, 14), (552, 76, 15), (128, 56, 14), (756, 62, 16)], "NGT", 3)
    picture[town.block(picture, 536, 72, foot, 2)] = "K"
    for x, bays, storeys in HOUSES:
        town.house(picture, x, foot, bays, storeys, IN_THE_DISTANCE)
    town.covered_bridge(picture, BRIDGE, foot, IN_THE_DISTANCE)
    for x, y in ((44, 76), (362, 74), (614, 72), (186, 80)):
        town.blossom(picture, [(x, y, 8), (x + 4, y + 9, 5)])
    for start, end, sag in (
        ((42, 54), (94, 54), 7), ((358, 54), (412, 36), 8), ((450, 36), (566, 54), 14),
        ((612, 52), (660, 36), 6), ((686, 36), (772, 54), 10),
    ):  # fmt: skip
        town.garland(picture, start, end, sag, "N")
    return recoloured(picture, *THROUGH_RAIN)


def _river(front: Pixels, phase: float) -> Pixels:
    """With the rings that the rain makes."""
    river = town.reflection(front, 132, phase, "BN")
    for row, cover in ((0, 0.7), (2, -0.1), (5, -0.5), (9, -0.7)):
        river[row, wave(WIDTH, 60, row + round(phase * 2)) < cover] = "S" if row == 0 else "L"
    dice = Dice(5)
    for _ in range(70):
        x, y = dice.roll(0, WIDTH), dice.roll(6, 124)
        size = (1 + (round(phase * RIPPLE_FRAMES) + x) % RIPPLE_FRAMES) * (1 + y / 90)
        ring = oval(river, x, y, size + 0.4, size / 3 + 0.3) & ~oval(river, x, y, size - 0.8, size / 3 - 0.2)
        paint.tint(river, ring, "NBkV", "BLLL")
    return river


def _boats(phase: float) -> Pixels:
    """Sampans, and the candles that people set afloat for luck."""
    picture = blank(WIDTH, 76)
    dice = Dice(9)
    for x in range(0, WIDTH, 48):
        candle = recoloured(PARTS["candle"], town.SILKS[0], town.SILKS[dice.roll(0, 3)])
        _float(picture, candle, x + dice.roll(-9, 9), dice.roll(22, 62), phase)
    for x, y, way in ((120, 34, 1), (400, 42, 1), (620, 30, -1)):
        boat = PARTS["sampan"].copy()
        town.lantern(boat, 43, 3, x // 20)
        _float(picture, boat[:, ::way], x, y, phase)
    return picture


def _float(picture: Pixels, part: Pixels, x: int, y: int, phase: float) -> None:
    place(picture, part, x, y)
    for row, pixels in enumerate(recoloured(part, "kVKSspPY", "NNNLLrpo")[::-1]):
        swing = (row + int(phase * 2)) % 2 * 2 - 1
        if (pixels != CLEAR).any():
            place(picture, pixels[None], x + swing, y + 1 + row + (row if len(part) < 6 else 0))
