"""The backdrops of the opening."""

from tools.art import landscape as paint
from tools.art.brushes import foliage, oval, place, rim
from tools.art.grids import first_frame, parts_of
from tools.art.pixels import Pixels

PAGE = (384, 176)


def drought() -> Pixels:
    picture = paint.sky(*PAGE, "ocC", 70)
    lighter = "ocC", "cCX"
    paint.tint(picture, paint.rays(picture, 252, 38, 14, 190), *lighter)
    paint.halo(picture, 252, 38, (54,), "C")
    paint.halo(picture, 252, 38, (44, 34, 30), "XYW")
    paint.ridge(picture, 98, 30, "nX")
    paint.terraces(picture, 30, 100, 90, 6, "Cc", "dDC")
    paint.terraces(picture, 370, 102, 76, 4, "Cc", "dDC")
    place(picture, parts_of("story/landmarks")["hut"], 30, 74)
    paint.cracks(picture, paint.skyline(picture, [(0, 110), (200, 104), (384, 110)]), 100, 46, "edcC")
    place(picture, first_frame("paddies/decorations", "dead_tree"), 204, 112)
    place(picture, first_frame("paddies/decorations", "scarecrow"), 290, 120)
    paint.tint(picture, oval(picture, 122, 161, 46, 7) | oval(picture, 244, 160, 24, 4), "Ccd", "Dde")
    return picture


def temper() -> Pixels:
    picture = paint.sky(*PAGE, "R", 0)
    warmer = "RrpoyY", "rpoyYW"
    for radius in (290, 200, 124, 72):
        paint.tint(picture, oval(picture, 322, 42, radius, radius), *warmer)
    paint.tint(picture, paint.rays(picture, 322, 42, 18), *warmer)
    paint.ridge(picture, 180, 34, "Rp")
    paint.peak(picture, 322, 50, 190, 62, "kRr")
    paint.stairs(picture, [(322, 64), (334, 94), (310, 121), (336, 148), (312, 170)], 4, "kOC")
    paint.cloud(picture, 356, 60, 26, "PXW")
    paint.cloud(picture, 320, 72, 46, "PXW")
    place(picture, parts_of("story/landmarks")["far_gate"], 322, 56)
    paint.cloud(picture, 368, 122, 28, "pPn")
    paint.cloud(picture, 272, 140, 24, "pPn")
    paint.cloud_bank(picture, 174, 9, "kR", 2)
    return picture


def setting_out() -> Pixels:
    picture = paint.sky(*PAGE, "aAZXC", 116)
    paint.tint(picture, paint.rays(picture, 338, 92, 12, 170), "aAZXC", "AZXWX")
    paint.halo(picture, 338, 92, (46, 38), "XW")
    paint.ridge(picture, 118, 46, "Un")
    for x, top, half_width in ((8, 30, 50), (108, 44, 44), (200, 60, 36)):
        paint.peak(picture, x, top, 150, half_width, "szZ")
    paint.terraces(picture, 90, 156, 150, 4, "x", "ffX")
    hill = paint.skyline(picture, [(0, 156), (110, 150), (230, 134), (320, 113), (384, 114)])
    picture[hill] = "D"
    picture[rim(hill, 0, -2)] = "c"
    verge = paint.skyline(picture, [(0, 178), (150, 168), (270, 150), (384, 134)])
    paint.cracks(picture, verge, 90, 26, "EedD")
    paint.road(picture, [(-10, 167), (110, 158), (230, 143), (338, 120)], 15, 9, "ecC")
    for x, y, reach in ((56, 162, 26), (146, 153, 15), (236, 144, 18), (336, 122, 30)):
        paint.tint(picture, oval(picture, x, y, reach, 3), "Cc", "DD")
    paint.bushes(picture, [(16, 157, 8), (4, 152, 5)], "xXW")
    paint.bamboo(picture, 382, 176, 172, -14, "ghH", 4)
    foliage(picture, [(378, 168, 20), (346, 178, 17)], "Ggh", 2)
    return picture
