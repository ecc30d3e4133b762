"""The road from the terraces to Heaven's gate. The middle stays calm, for the logo and the menu."""

import numpy as np

from game.hosts.protocol import VIEW_HEIGHT, VIEW_WIDTH
from game.studio.art.brushes import foliage, oval, place, rim, shifted, stones, wave
from game.studio.art.painted.story import scenery as paint
from game.studio.art.pixels import Pixels

GATE = (448, 88)


def road_to_heaven() -> Pixels:
    picture = paint.sky(VIEW_WIDTH, VIEW_HEIGHT, "VvMmPnC", 200)
    _heaven_light(picture)
    paint.ridge(picture, 196, 46, "nX")
    paint.ridge(picture, 214, 34, "mn")
    _mountain(picture)
    _valley(picture)
    _ledge(picture)
    return picture


def _heaven_light(picture: Pixels) -> None:
    x, y = GATE[0], GATE[1] - 28
    lighter = "VvMmPnC", "vMmPnCX"
    for radius in (104, 78, 62, 52):
        paint.tint(picture, oval(picture, x, y, radius, radius), *lighter)
    paint.tint(picture, paint.rays(picture, x, y, 13) & oval(picture, x, y, 190, 190), *lighter)
    paint.cloud(picture, 34, 62, 62, "VMm")
    paint.cloud(picture, 110, 116, 44, "mPn")
    paint.cloud(picture, 0, 132, 40, "mnC")


def _mountain(picture: Pixels) -> None:
    landmarks = paint.parts("story/landmarks")
    paint.peak(picture, 356, 146, 240, 30, "Mmn", "vMm")
    paint.peak(picture, 450, 84, 260, 72, "Vvm")
    paint.cloud(picture, 498, 88, 44, "PCW")
    paint.cloud(picture, 396, 98, 34, "PCW")
    place(picture, landmarks["gate"], *GATE)
    paint.cloud(picture, 450, 108, 62, "PXW")
    paint.stairs(picture, [(448, 88), (448, 100), (470, 124), (428, 154), (462, 184), (430, 214)], 8, "kDC")
    paint.cloud(picture, 500, 140, 38, "mnX")
    paint.cloud(picture, 392, 158, 30, "mnX")
    paint.peak(picture, 506, 152, 270, 40, "kVM", "GTt")
    paint.peak(picture, 390, 186, 260, 32, "kVM", "GTt")
    place(picture, landmarks["pavilion"], 390, 188)


def _valley(picture: Pixels) -> None:
    paint.cloud_bank(picture, 232, 9, "Mm", 3)
    paint.terraces(picture, 222, 262, 96, 6, "mmP", "VMP")
    paint.terraces(picture, 440, 256, 104, 9, "DDc", "edc")
    paint.terraces(picture, 300, 300, 150, 6, "Dd", "Eec")
    way = [(176, 286), (270, 280), (352, 274), (412, 262), (394, 244), (444, 230), (430, 216)]
    paint.road(picture, way, 11, 5, "edC")
    place(picture, paint.parts("story/landmarks")["hut"], 366, 254)
    for x, height, lean in ((466, 62, -8), (478, 84, -9), (490, 70, 6)):
        paint.bamboo(picture, x, 268, height, lean, "Ggh")
    for x, height, lean in ((494, 100, -14), (506, 128, -10)):
        paint.bamboo(picture, x, 290, height, lean, "ghH", 4)
    foliage(picture, [(508, 274, 20), (478, 284, 18), (450, 292, 16)], "KGg", 1)


def _ledge(picture: Pixels) -> None:
    height, width = picture.shape
    rows, columns = np.indices(picture.shape)
    top = paint.patch(picture, 50, 234, 142, 19) & (columns < VIEW_WIDTH)
    undercut = 190 - (rows - 236) * 0.7 + 5 * wave(height, 40, 2)[:, None]
    face = np.logical_or.accumulate(top) & (columns < undercut)
    clods = stones(width, height, 40, 20, seed=2)
    gloom = ((rows + clods.to_y - 244) // 17).clip(0, 2)
    ramps = np.array([list(ramp) for ramp in ("DdeE", "deEK", "eEEK")])
    picture[face] = ramps[gloom, np.select([clods.joint, clods.lit, clods.shaded], [3, 0, 2], 1)][face]
    picture[shifted(top, 0, 5) & face] = "E"
    picture[shifted(top, 0, 3)] = "d"
    paint.cracks(picture, top, 170, 24, "eDcC")
    picture[rim(top, 0, 1)] = "C"
    for x, y, reach in ((40, 231, 28), (98, 237, 20), (150, 240, 22)):
        paint.tint(picture, oval(picture, x, y, reach, 4), "CcD", "Ddd")
    place(picture, paint.prop("reeds", "paddies/dressing"), 8, 244)
