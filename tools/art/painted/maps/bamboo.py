"""Glades in the bamboo, past a pagoda and a stream to the rooster's perch."""

import numpy as np

from game.hosts.protocol import VIEW_HEIGHT, VIEW_WIDTH
from tools.art import landscape as paint
from tools.art.brushes import Dice, foliage, place
from tools.art.grids import first_frame
from tools.art.painted.maps.route import STOPS, landmark, lay_road
from tools.art.pixels import Pixels

GAP = 310
STREAM = ((196, 98), (176, 116), (178, 134), (152, 166), (166, 200), (130, 240))
# Each is x, the y of its foot and its height.
THICKETS = ((14, 118, 84), (96, 102, 70), (246, 106, 66), (408, 102, 68), (292, 212, 50))


def land(green: bool) -> Pixels:
    picture = _depths(green)
    shade, floor, sunlit = list("ghH" if green else "Ggh")
    paint.cloud_bank(picture, 102, 7, floor + sunlit, 2)
    for x, y in STOPS:
        picture[paint.patch(picture, x, y + 6, 50, 18)] = sunlit
        picture[paint.patch(picture, x + 2, y + 4, 34, 12)] = "i" if green else "H"
    for x, half_width in ((250, 4), (330, 7), (420, 4)):
        shaft = paint.stroke(picture, [(x, 10), (x - 76, 162)], half_width + 3, 1)
        paint.tint(picture, shaft, "tjghH", "jXhHi")
    _stream(picture, green)
    lay_road(picture, "edC")
    landmark(picture, "bridge", 178, 138)
    landmark(picture, "pagoda", 352, 102)
    paint.tufts(picture, floor, sunlit, 140)
    for x, y, size in ((52, 108, 14), (436, 204, 20)):
        paint.tree(picture, x, y, size, "mnW" if green else "Ooy")
    paint.cloud_bank(picture, 204, 11, shade + floor)
    for x, foot, height in THICKETS:
        _thicket(picture, x, foot, height, "Ggh" if foot < 150 else "gHi")
    _perch(picture)
    landmark(picture, "shoots", 334, 184)
    for name, x, y in (("monk", 110, 194), ("stupa", 492, 186), ("fern", 20, 204), ("taro", 252, 204)):
        place(picture, first_frame("bamboo/decorations", name), x, y)
    return picture


def _depths(green: bool) -> Pixels:
    """Rank behind rank of stems, thinning toward a gap of sky."""
    picture = paint.sky(VIEW_WIDTH, VIEW_HEIGHT, "aAZ" if green else "iCX", 76)
    if green:
        paint.rainbow(picture, GAP, 120, 84)
    dice = Dice(8)
    for letter, clearance, spacing, canopy in (("j", 44, 7, 40), ("t", 70, 15, 26)):
        for x in range(0, VIEW_WIDTH, spacing):
            if abs(x - GAP) > clearance:
                at, girth = x + dice.roll(0, 4), dice.roll(2, 4)
                picture[:100, at : at + girth] = letter
        crowns = [
            (x, canopy - dice.roll(0, 12), 17) for x in range(0, VIEW_WIDTH, 22) if abs(x - GAP) > clearance
        ]
        foliage(picture, crowns, letter * 3, canopy)
        paint.cloud_bank(picture, 118 - canopy, 9, letter * 2, 3)
    paint.cloud_bank(picture[::-1], VIEW_HEIGHT - 14, 12, "TT", 5)
    paint.peak(picture, 194, 46, 104, 40, "Ssz", "ghH")
    return picture


def _stream(picture: Pixels, green: bool) -> None:
    bed = paint.riverbed(picture, STREAM, 7, 20, "G" if green else "e")
    if green:
        paint.water(picture, bed, "baA")
        paint.waterfall(picture, 191, 62, 98, 7)
        landmark(picture, "lotus", 160, 192)
    else:
        picture[bed] = "F"
    paint.bushes(picture, [(146, 164, 5), (166, 154, 4), (178, 196, 7), (144, 186, 4), (176, 110, 3)], "Ssz")


def _thicket(picture: Pixels, x: int, foot: int, height: int, ramp: str) -> None:
    for offset in (-11, 11, 0):
        paint.bamboo(picture, x + offset, foot, height - abs(offset) * 3 // 2, offset, ramp, 4)
    paint.bushes(picture, [(x - 9, foot, 8), (x + 8, foot + 1, 8)], "Ggh")


def _perch(picture: Pixels) -> None:
    for x in (474, 502):
        paint.bamboo(picture, x, 104, 34, 0, "eDc", 4)
    picture[72:76, 466:510] = np.array(list("CcDe"))[:, None]
    place(picture, np.fliplr(first_frame("enemies/rooster", "rooster.idle")), 482, 73)
    landmark(picture, "lantern", 488, 93)
