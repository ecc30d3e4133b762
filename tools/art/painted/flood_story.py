"""The opening of the second journey."""

from itertools import pairwise

import numpy as np

from tools.art import landscape as paint
from tools.art.brushes import Dice, foliage, oval, place, rim
from tools.art.grids import first_frame, parts_of
from tools.art.painted.river import town
from tools.art.painted.river.backdrop import night_sky
from tools.art.painted.river.town import IN_THE_DISTANCE, NEAR_BY
from tools.art.painted.story.opening import PAGE
from tools.art.pixels import Drawing, Pixels, blank, from_grid, stamp, still

LORDS = parts_of("flood_story/lords")
WIDTH, HEIGHT = PAGE[0] + paint.MARGIN, PAGE[1]
BOLT = ((196, 0), (184, 22), (194, 26), (176, 56), (184, 58), (168, 92))


def clips() -> dict[str, Drawing]:
    pages = (_flood(), _water_lord(), _gifts())
    return {f"opening.{number}": still(paint.trimmed(page)) for number, page in enumerate(pages, 1)}


def _flood() -> Pixels:
    """The three drift past doors that are half under water."""
    picture = night_sky(WIDTH, HEIGHT, (196, 34))
    paint.cloud(picture, 222, 54, 34, "NBS")
    paint.ridge(picture, 92, 34, "BL")
    bank = blank(WIDTH, 108)
    for x, bays, storeys in ((128, 3, 2), (174, 3, 1), (218, 3, 1), (262, 3, 2)):
        town.house(bank, x, 114, bays, storeys, IN_THE_DISTANCE)
    for x, bays, storeys in ((18, 4, 4), (76, 4, 3), (312, 4, 3), (368, 4, 4)):
        town.house(bank, x, 116, bays, storeys, NEAR_BY)
    town.blossom(bank, [(50, 72, 10), (54, 84, 6), (338, 66, 10), (342, 80, 6)], "Mmn")
    stamp(picture, bank, 0, 0)
    picture[108:] = town.reflection(bank, HEIGHT - 108, 0)
    picture[109::2] = "B"
    picture[108, np.arange(WIDTH) % 19 > 3] = "s"
    town.garland(picture, (44, 20), (342, 20), 42, "K", "lamp")
    for hero, x in (("bear", 166), ("fox", 192), ("toad", 218)):
        place(picture, first_frame(f"heroes/{hero}", f"{hero}.idle"), x, 154)
    hull = oval(picture, 192, 140, 58, 24) & ~oval(picture, 192, 134, 62, 17)
    picture[hull] = "e"
    picture[rim(hull, 0, -5)] = "T"
    picture[rim(hull, 0, -2)] = "D"
    picture[rim(hull, 0, 3)] = "E"
    place(picture, from_grid(".XXXX. XXKKXX .XXXX."), 228, 156)
    picture[oval(picture, 192, 164, 54, 1.5)] = "s"
    return picture


def _water_lord() -> Pixels:
    picture = paint.sky(*PAGE, "KNB", 110)
    for radius in (130, 84):
        paint.tint(picture, oval(picture, 300, 64, radius, radius), "KNB", "NBV")
    paint.tint(picture, paint.rays(picture, 300, 64, 16, 220), "KNBV", "NBLv")
    for start, end in pairwise(BOLT):
        picture[paint.stroke(picture, (start, end), 1.6, 1)] = "Y"
    paint.cloud_bank(picture, 138, 16, "BL")
    stamp(picture, LORDS["water_lord"], 202, 2)
    for x, y, size in ((372, 150, 24), (200, 152, 20), (246, 166, 22), (330, 168, 22), (288, 174, 20)):
        _breaker(picture, x, y, size)
    town.roof(picture, 60, 186, 124, 44, "Eef")
    heroes = parts_of("title/figures")
    for hero, x, y in (("bear", 0, 56), ("fox", 50, 75), ("toad", 98, 103)):
        stamp(picture, heroes[hero], x, y - 14)
    return picture


def _breaker(picture: Pixels, x: int, y: int, size: int) -> None:
    """A wave that curls over to the left."""
    swell = oval(picture, x + size // 2, y + size, size * 1.7, size * 1.5) | oval(
        picture, x, y, size, size * 0.8
    )
    picture[swell] = "b"
    for inset, letter in ((12, "B"), (10, "b"), (7, "a"), (4, "A")):
        picture[rim(swell, -1, -inset)] = letter
    dice = Dice(x)
    for step in range(-size, size, 5):
        top = y - size * 0.8 * (1 - (step / size) ** 2) ** 0.5
        picture[oval(picture, x + step, top + 1, dice.roll(2, 4) + 0.4, 2.4)] = "W"
        picture[oval(picture, x + step - 4, top - dice.roll(5, 9), 0.9, 0.9)] = "A"


def _gifts() -> Pixels:
    picture = paint.sky(*PAGE, "VvumP", 130)
    lighter = "VvumP", "vuUnC"
    paint.tint(picture, paint.rays(picture, 326, 66, 14, 260), *lighter)
    paint.halo(picture, 326, 66, (70, 62), "nC")
    for x, top, half_width in ((30, 50, 60), (130, 74, 50), (214, 60, 46)):
        paint.peak(picture, x, top, HEIGHT, half_width, "Vvu")
    paint.cloud_bank(picture, 150, 12, "UW")
    foliage(picture, [(x, 176, 20) for x in range(0, 260, 30)], "Ggh", 4)
    stamp(picture, LORDS["mountain_lord"], 236, 10)
    heroes = parts_of("story/ending_2")
    stamp(picture, heroes["bear"], -8, 92)
    stamp(picture, np.fliplr(heroes["fox"]), 78, 102)
    stamp(picture, heroes["toad"], 150, 92)
    for gift, x, y in (("slam", 46, 56), ("dash", 124, 62), ("tongue", 200, 54)):
        picture[paint.rays(picture, x, y, 12, 36)] = "C"
        paint.halo(picture, x, y, (21, 18), "CX")
        place(picture, LORDS[gift], x, y + 14)
    return picture
