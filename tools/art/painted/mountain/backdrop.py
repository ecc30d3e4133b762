"""The three peaks, a cliff with its falls, the tea hills and the nearest pines, each rising out of mist.

The rock is lilac, because Bear would be lost against grey.
"""

import numpy as np

from tools.art import landscape as paint
from tools.art.brushes import across, oval, rim
from tools.art.painted.mountain import slopes
from tools.art.pixels import Drawing, Pixels, blank, still

WIDTH = 768
SUN = (352, 74)
FALL_FRAMES = 3
# Each is x, its top and half its width, from back to front.
FAR_PEAKS = ((20, 34, 150), (130, 52, 130), (440, 48, 150), (540, 22, 140), (650, 44, 150))
THREE_PEAKS = ((176, 44, 104), (352, 58, 110), (268, 18, 100), (218, 92, 90), (610, 84, 130), (700, 104, 100))
TEA_HILLS = ((250, 34, 110), (560, 22, 120), (90, 26, 120), (700, 50, 100), (410, 52, 130))


def clips() -> dict[str, Drawing]:
    cliffs = _cliffs()
    return {
        "sky": still(slopes.dawn(WIDTH, 240, 170, SUN)),
        "far": still(_far()),
        "peaks": still(_peaks()),
        "high_mist": still(_mist(((120, 8, 46), (330, 30, 60), (590, 16, 52)), "ZX")),
        "cliffs": Drawing([(_falls(cliffs, frame / FALL_FRAMES), 2) for frame in range(FALL_FRAMES)]),
        "hills": still(_hills()),
        "low_mist": still(_mist(((60, 10, 54), (300, 34, 70), (540, 16, 44)), "jZ")),
        "pines": still(_pines()),
    }


def _far() -> Pixels:
    picture = blank(WIDTH, 130)
    for x, top, half_width in FAR_PEAKS:
        slopes.peak(picture, x, top, half_width, "UZX")
    slopes.fade(picture, 104, "Z")
    return picture


def _peaks() -> Pixels:
    picture = blank(WIDTH, 230)
    for x, top, half_width in THREE_PEAKS:
        shape = slopes.peak(picture, x, top + 14, half_width, "uUX" if top < 60 else "uUn")
        shape[: top + 44] = False
        shape[:, shape[top + 44]] = False
        slopes.wood(picture, shape, 8, "u", x)
    # The summit spreads like the parasol that gives the mountain its name.
    down, side = np.arange(len(picture))[:, None] - 32, across(WIDTH, 268)
    cap = (down >= 0) & (down < 17) & (abs(side) < 21 - 3.1 * np.sqrt(abs(down)) + down // 2 % 2)
    picture[cap] = "u"
    picture[cap & (side > down % 5 - 2) & (side % 6 > 1)] = "U"
    picture[rim(cap, 3, 0)] = "X"
    slopes.build(picture, "temple", 268, 32)
    paint.bushes(picture, [(252, 32, 5), (284, 32, 5), (261, 34, 3), (276, 34, 3)], "ttj")
    slopes.fade(picture, 160, "Z")
    return picture


def _mist(bands: tuple[tuple[int, int, int], ...], ramp: str) -> Pixels:
    picture = blank(WIDTH, 52)
    slopes.mist(picture, [(x, y + 2, reach) for x, y, reach in bands], ramp)
    return picture


def _cliffs() -> Pixels:
    picture = blank(WIDTH, 170)
    for x, top, half_width in ((520, 66, 34), (452, 30, 44), (70, 52, 40)):
        shape = slopes.crag(picture, x, top, half_width, "vuU")
        picture[rim(shape, 0, -3)] = "t"
        slopes.wood(picture, shape & (abs(shape.argmax(0) - top) < 50), 15, "Tt", x)
    slopes.build(picture, "pagoda", 430, 34)
    return picture


def _falls(cliffs: Pixels, phase: float) -> Pixels:
    picture = cliffs.copy()
    slopes.fade(picture, 136, "Z")
    for x, top, foot, wide in ((456, 31, 78, 9), (452, 80, 132, 15), (66, 53, 130, 8), (522, 68, 130, 4)):
        slopes.fall(picture, x, top, foot, wide, phase)
    return picture


def _hills() -> Pixels:
    picture = blank(WIDTH, 170)
    for number, (x, top, half_width) in enumerate(TEA_HILLS):
        slopes.tea_hill(picture, x, top, half_width, 6 + number // 2, "Ttji" if number > 1 else "ttjZ")
        if number % 2:
            slopes.build(picture, "hut", x + 4, top + 4)
        else:
            slopes.pine(picture, x - 8, top + 4, 24, 4, "TTt", "SS")
        for right, down in ((-30, 26), (22, 19), (40, 38)):
            slopes.build(picture, "picker", x + right, top + down)
    slopes.fade(picture, 104, "j")
    slopes.fade(picture, 114, "Z")
    return picture


def _pines() -> Pixels:
    picture = blank(WIDTH + 256, 190)
    ground = oval(picture, 150, 150, 150, 52) | oval(picture, 690, 156, 190, 54)
    slopes.wood(picture, ground, 34, "Tt", 5, sink=8)
    picture[ground] = "T"
    slopes.wood(picture, oval(picture, 420, 190, 2000, 54), 30, "Tt", 9)
    for x, foot, tall, lean in ((110, 106, 78, 16), (730, 110, 88, -18)):
        slopes.pine(picture, x, foot, tall, lean, "TTt", "SS")
    slopes.fade(picture, 132, "z")
    return picture
