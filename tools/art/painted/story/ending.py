"""The backdrops of the ending."""

import numpy as np

from tools.art import landscape as paint
from tools.art.brushes import Dice, foliage, oval, place, rim
from tools.art.grids import parts_of
from tools.art.painted.story.opening import PAGE
from tools.art.pixels import Pixels


def audience() -> Pixels:
    picture = paint.sky(*PAGE, "kVvMm", 150)
    paint.halo(picture, 300, 72, (72, 69, 62, 59), "yTtT")
    paint.cloud_bank(picture, 138, 13, "mn")
    for x in (10, 206):
        picture[:, x - 8 : x + 8] = list("KRRRrrrrrrrpprrK")
        for y in (22, 126):
            picture[y : y + 4, x - 9 : x + 9] = np.array(list("YyoE"))[:, None]
    picture[:9] = np.array(list("RrrrrRyoK"))[:, None]
    paint.cloud_bank(picture, 164, 12, "nX")
    for radius, thickness in ((44, 7), (78, 5), (112, 3)):
        boom = oval(picture, 138, 112, radius, radius * 0.86)
        picture[boom & ~oval(picture, 135, 112 + thickness, radius + 1, radius * 0.86)] = "Y"
    return picture


def downpour() -> Pixels:
    picture = paint.sky(*PAGE, "SszZ", 110)
    paint.ridge(picture, 116, 46, "sz")
    for x, top, half_width in ((122, 56, 44), (262, 48, 54)):
        paint.peak(picture, x, top, 142, half_width, "BSs", "GTt")
    paint.waterfall(picture, 258, 68, 132, 6)
    paint.waterfall(picture, 122, 82, 132, 4)
    for y, body, lining in ((26, "S", "z"), (12, "B", "s"), (-3, "k", "S")):
        dice = Dice(y + 9)
        storm = np.indices(picture.shape)[0] < y
        for x in range(0, PAGE[0] + 30, 38):
            storm |= oval(picture, x + dice.roll(-8, 8), y + dice.roll(-7, 5), dice.roll(18, 32), 15.6)
        picture[storm] = body
        picture[rim(storm, 1, 2)] = lining
    paint.terraces(picture, 80, 150, 110, 4, "HA", "ghH")
    paint.terraces(picture, 310, 152, 100, 4, "HA", "ghH")
    for x, height, lean in ((4, 130, 14), (16, 104, 16), (366, 112, -14), (380, 138, -12)):
        paint.bamboo(picture, x, 176, height, lean, "ghH", 3)
    pond = paint.patch(picture, 192, 178, 170, 24)
    paint.water(picture, pond, "baA")
    picture[rim(pond, 0, -1)] = "i"
    for x, y, reach in ((190, 169, 38), (190, 168, 22), (120, 168, 10), (262, 166, 12)):
        ripple = oval(picture, x, y, reach, reach / 6 + 1)
        picture[rim(ripple, 2, 0) | rim(ripple, -2, 0) | rim(ripple, 0, 1)] = "W"
    for side in (-1, 1):
        for reach, y in ((38, 148), (26, 150)):
            splash = [
                (190 + side * (reach - 16), 167),
                (190 + side * (reach - 8), y + 6),
                (190 + side * reach, y),
            ]
            picture[paint.stroke(picture, splash, 0.8, 2.6)] = "W"
    return picture


def green_land() -> Pixels:
    picture = paint.sky(*PAGE, "aAZ", 100)
    paint.rainbow(picture, 236, 136, 126, 4)
    paint.cloud(picture, 40, 26, 62, "szZ")
    paint.cloud(picture, 356, 40, 46, "zZW")
    paint.ridge(picture, 104, 32, "zZ")
    for x, top, half_width in ((18, 48, 44), (246, 50, 44)):
        paint.peak(picture, x, top, 120, half_width, "Ttj", "ghH")
    paint.waterfall(picture, 244, 70, 108, 4)
    picture[110:] = "h"
    paint.terraces(picture, 40, 122, 100, 5, "HA", "ghi")
    paint.terraces(picture, 226, 126, 84, 3, "HA", "ghi")
    paint.terraces(picture, 356, 120, 90, 6, "HA", "ghi")
    place(picture, parts_of("story/landmarks")["hut"], 222, 118)
    paint.water(picture, paint.skyline(picture, [(0, 138), (200, 140), (384, 146)]), "TaA")
    paint.terraces(picture, 336, 146, 76, 1, "H", "Ggi")
    paint.tint(picture, oval(picture, 316, 147, 40, 4), "H", "h")
    paint.tufts(picture, "A", "h", 400)
    paint.tree(picture, 380, 140, 24, "mnW")
    foliage(picture, [(380, 174, 18), (352, 182, 15)], "Ggh", 2)
    return picture
