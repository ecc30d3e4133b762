"""The title: the road from the terraces to Heaven. The middle stays calm, for the logo and the menu."""

import numpy as np

from game.hosts.protocol import VIEW_HEIGHT, VIEW_WIDTH
from tools.art import landscape as paint
from tools.art.brushes import foliage, oval, place, rim, shifted, stones, wave
from tools.art.grids import first_frame, parts_of
from tools.art.pixels import Drawing, Pixels, stamp, still

GATE = (450, 92)


def clips() -> dict[str, Drawing]:
    picture = paint.trimmed(_road_to_heaven())
    stamp(picture, first_frame("title/figures", "picture"), 0, 0)
    return {"picture": still(picture)}


def _road_to_heaven() -> Pixels:
    picture = paint.sky(VIEW_WIDTH, VIEW_HEIGHT, "kVMmPnC", 182)
    _heaven_light(picture)
    paint.ridge(picture, 206, 44, "Pn")
    paint.ridge(picture, 226, 38, "mP")
    _mountain(picture)
    _valley(picture)
    _ledge(picture)
    return picture


def _heaven_light(picture: Pixels) -> None:
    x, y = GATE[0], GATE[1] - 32
    paint.tint(picture, paint.rays(picture, x, y, 14, 150), "kVMmPn", "VMmPnC")
    picture[paint.rays(picture, x, y, 14, 96)] = "P"
    paint.halo(picture, x, y, (60, 55, 49), "PnC")
    paint.cloud(picture, 30, 58, 62, "VMm")
    paint.cloud(picture, 118, 112, 44, "mPn")
    for star_x, star_y in ((18, 10), (74, 18), (112, 7), (126, 36), (196, 11), (290, 8), (334, 17)):
        picture[star_y, star_x - 1 : star_x + 2] = picture[star_y - 1 : star_y + 2, star_x] = "v"
        picture[star_y, star_x] = "X"


def _mountain(picture: Pixels) -> None:
    landmarks = parts_of("story/landmarks")
    paint.peak(picture, 358, 150, 250, 36, "MmP")
    paint.peak(picture, 452, 78, 250, 96, "Vvm")
    paint.cloud(picture, 402, 96, 26, "nXW")
    paint.cloud(picture, 502, 92, 30, "nXW")
    paint.cloud(picture, 454, 112, 76, "nXW")
    place(picture, landmarks["gate"], *GATE)
    paint.bushes(picture, [(406, 137, 7), (398, 142, 6), (484, 156, 7)], "kTt")
    paint.stairs(picture, [(450, 91), (450, 106), (470, 130), (432, 160), (460, 187), (430, 217)], 8, "kDC")
    paint.cloud(picture, 508, 146, 34, "mPn")
    paint.peak(picture, 386, 180, 260, 52, "kVM")
    paint.bushes(picture, [(386, 192, 14), (372, 194, 8), (400, 195, 8)], "GTt")
    place(picture, landmarks["pavilion"], 386, 189)


def _valley(picture: Pixels) -> None:
    paint.cloud_bank(picture, 236, 11, "MM", 3)
    foliage(picture, [(x, 266 + x % 7 - max(x - 290, 0) // 2, 15) for x in range(170, 400, 19)], "VVV", 3)
    plain = paint.skyline(picture, [(0, 280), (200, 272), (330, 264), (VIEW_WIDTH, 250)])
    picture[plain] = "d"
    picture[rim(plain, 0, -1)] = "D"
    paint.terraces(picture, 436, 268, 112, 9, "cD", "edC")
    way = [(130, 280), (200, 284), (280, 283), (352, 276), (414, 264), (398, 246), (446, 232), (430, 219)]
    paint.road(picture, way, 7, 5, "edC")
    place(picture, parts_of("story/landmarks")["hut"], 366, 258)
    for x, height, lean in ((476, 62, -8), (488, 88, -7), (500, 74, 6)):
        paint.bamboo(picture, x, 280, height, lean, "GGg", 3)
    for x, height, lean in ((492, 70, -16), (507, 132, -10)):
        paint.bamboo(picture, x, 290, height, lean, "ghH", 4)
    foliage(picture, [(508, 274, 20), (478, 284, 18), (450, 292, 16)], "KGg", 1)


def _ledge(picture: Pixels) -> None:
    height, width = picture.shape
    rows, columns = np.indices(picture.shape)
    top = paint.patch(picture, 60, 236, 126, 21) & (columns < VIEW_WIDTH)
    undercut = 184 - (rows - 240) * 0.7 + 5 * wave(height, 40, 2)[:, None]
    face = np.logical_or.accumulate(top) & (columns < undercut)
    clods = stones(width, height, 40, 20, seed=2)
    gloom = ((rows + clods.to_y - 244) // 17).clip(0, 2)
    ramps = np.array([list(ramp) for ramp in ("DdeE", "deEK", "eEEK")])
    picture[face] = ramps[gloom, np.select([clods.joint, clods.lit, clods.shaded], [3, 0, 2], 1)][face]
    picture[shifted(top, 0, 5) & face] = "E"
    picture[shifted(top, 0, 3)] = "d"
    paint.cracks(picture, top, 170, 20, "eDcC")
    picture[rim(top, 0, 1)] = "C"
    for x, y, reach in ((38, 229, 28), (95, 236, 20), (144, 245, 20)):
        paint.tint(picture, oval(picture, x, y, reach, 4), "CcD", "Ddd")
