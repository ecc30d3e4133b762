"""Glades in the bamboo, past a pagoda and a stream to the rooster's perch."""

import numpy as np

from game.hosts.protocol import VIEW_HEIGHT, VIEW_WIDTH
from game.studio.art.brushes import Dice, foliage, rim, shifted
from game.studio.art.painted.maps.route import landmark, lay_road
from game.studio.art.painted.story import scenery as paint
from game.studio.art.pixels import Pixels

STREAM = ((196, 98), (176, 116), (178, 134), (152, 166), (166, 200), (130, 240))
# Each is x, the y of its foot and its height.
THICKETS = ((14, 118, 84), (84, 104, 66), (256, 98, 62), (404, 98, 66), (292, 204, 50), (100, 214, 50))


def land(green: bool) -> Pixels:
    picture = _depths(green)
    floor, leaves = ("ghH", "gHi") if green else ("edD", "dHi")
    for y, letters in ((98, floor[1:]), (150, floor[1:]), (192, floor[:2])):
        bank = paint.skyline(picture, [(x, y + (x * 7 + y) % 13 - 6) for x in range(0, 577, 64)])
        picture[bank] = letters[0]
        picture[rim(bank, 0, -3)] = letters[1]
    for x, y, half_width in ((128, 122, 44), (300, 120, 56), (470, 120, 62), (50, 164, 50), (380, 160, 56)):
        paint.terraces(picture, x, y, half_width, 3, floor[2], "GT" + ("i" if green else "C"))
    _stream(picture, green)
    lay_road(picture, "edX")
    landmark(picture, "bridge", 177, 134)
    landmark(picture, "pagoda", 352, 100)
    for x, foot, height in THICKETS:
        _thicket(picture, x, foot, height, leaves)
    _perch(picture)
    for x, y in ((46, 110), (452, 200), (226, 100)):
        paint.tree(picture, x, y, 13, "mnW" if green else "eOo")
    paint.cloud_bank(picture, 222, 12, "Gg")
    for x, lean in ((3, 6), (508, -3)):
        paint.bamboo(picture, x, 250, 130 if x > 9 else 250, lean, "Ggh", 6)
    foliage(picture, [(8, 208, 22), (42, 220, 17), (504, 204, 22), (476, 220, 16)], "Ggh", 4)
    return picture


def _depths(green: bool) -> Pixels:
    picture = paint.sky(VIEW_WIDTH, VIEW_HEIGHT, "AAZ" if green else "iCX", 70)
    if green:
        paint.rainbow(picture, 300, 150, 118)
    paint.ridge(picture, 84, 30, "jj")
    dice = Dice(8)
    for x in range(0, VIEW_WIDTH, 17):
        paint.bamboo(
            picture, x + dice.roll(0, 8), 100, dice.roll(30, 50) + abs(x - 300) // 4, x % 9 - 4, "ttt"
        )
    paint.cloud_bank(picture, 90, 8, "Tt", 3)
    paint.peak(picture, 194, 48, 104, 30, "Ssz", "ghH")
    rows, columns = np.indices(picture.shape)
    paint.tint(picture, (columns + rows // 2) % 130 < 20, "Ttj", "tjX")
    return picture


def _stream(picture: Pixels, green: bool) -> None:
    bed = paint.stroke(picture, STREAM, 7, 20, 0.6)
    picture[shifted(bed, -2, -2) | shifted(bed, 2, -1)] = "G" if green else "e"
    if green:
        paint.water(picture, bed, "baA")
        paint.waterfall(picture, 191, 62, 98, 7)
        landmark(picture, "lotus", 160, 192)
    else:
        picture[bed] = "f"
    paint.bushes(picture, [(146, 164, 5), (166, 154, 4), (178, 196, 7), (144, 186, 4), (176, 110, 3)], "Ssz")


def _thicket(picture: Pixels, x: int, foot: int, height: int, ramp: str) -> None:
    for offset in (-12, 12, -6, 6, 0):
        shade = "Ggh" if abs(offset) == 6 else ramp
        paint.bamboo(picture, x + offset, foot, height - abs(offset) * 3 // 2, offset, shade, 3)
    paint.bushes(picture, [(x - 9, foot, 8), (x + 8, foot + 1, 8)], "Ggh")


def _perch(picture: Pixels) -> None:
    for x in (478, 506):
        paint.bamboo(picture, x, 104, 34, 0, "eDc", 4)
    picture[72:76, 468:512] = np.array(list("CcDe"))[:, None]
    landmark(picture, "rooster", 490, 73)
    landmark(picture, "lantern", 492, 93)
