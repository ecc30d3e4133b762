"""The map of Lantern River: footbridges from roof to roof by night, and by day once the flood has gone."""

import numpy as np

from game.hosts.protocol import VIEW_HEIGHT, VIEW_WIDTH
from tools.art import landscape as paint
from tools.art.brushes import Dice, foliage, place
from tools.art.grids import first_frame
from tools.art.painted.maps.route import STOPS, spans
from tools.art.painted.river import town
from tools.art.painted.river.backdrop import night_sky
from tools.art.painted.river.town import IN_THE_DISTANCE, NEAR_BY, Paints
from tools.art.pixels import CLEAR, Drawing, Pixels, blank, recoloured, stamp, still

WIDTH = VIEW_WIDTH + paint.MARGIN
FAR_BANK, NEAR_WATER = 92, 180
BY_DAY = Paints("DcCC", "edP", "e", "Tt")
# Each is x, bays and storeys.
FAR_HOUSES = ((20, 3, 2), (66, 3, 1), (108, 2, 1), (284, 3, 1), (330, 3, 2), (372, 2, 1), (492, 3, 1))


def clips() -> dict[str, Drawing]:
    return {"land": still(paint.trimmed(_land(False))), "land.green": still(paint.trimmed(_land(True)))}


def _land(green: bool) -> Pixels:
    picture = _far_bank(green)
    near = blank(WIDTH, NEAR_WATER)
    for x, y in STOPS:
        storeys = (NEAR_WATER - y) // 22
        town.house(near, x, y + 14 + storeys * 22, 4, storeys, BY_DAY if green else NEAR_BY)
        near[: y + 2][town.block(near, x, 0, y + 2, 30)[: y + 2]] = CLEAR
        town.roof(near, x, y + 14, 33, 18, (BY_DAY if green else NEAR_BY).roof)
    for x, y in ((84, 170), (166, 140), (322, 160), (428, 150)):
        town.blossom(near, [(x, y, 8), (x + 3, y + 9, 5)], "Mmn")
    _stand_in_water(picture, near, green)
    spans(picture, 5, "EdcD")
    dice = Dice(2)
    for x in range(10, VIEW_WIDTH, 37):
        candle = recoloured(town.PARTS["candle"], "rpP", "Mmn" if green else town.SILKS[x % 3])
        place(picture, candle, x, dice.roll(188, 212))
    place(picture, first_frame("river/decorations", "sampan"), 176, 200)
    return picture


def _far_bank(green: bool) -> Pixels:
    if green:
        picture = paint.sky(VIEW_WIDTH, VIEW_HEIGHT, "aAZX", FAR_BANK)
        paint.rainbow(picture, 300, 110, 100)
    else:
        picture = blank(WIDTH, VIEW_HEIGHT)
        picture[:160] = night_sky(WIDTH, 160, (112, 36))
    for x, top, half_width in ((408, 50, 56), (470, 34, 44), (150, 50, 40)):
        paint.peak(picture, x, top, FAR_BANK, half_width, "szZ" if green else "NBB")
    bank, paints = blank(WIDTH, FAR_BANK), BY_DAY if green else IN_THE_DISTANCE
    foliage(bank, [(256, 74, 14), (134, 78, 12), (446, 80, 14)], "ghH" if green else "NGT", 3)
    for x, bays, storeys in FAR_HOUSES:
        town.house(bank, x, FAR_BANK, bays, storeys, paints)
    town.covered_bridge(bank, 196, FAR_BANK, paints)
    _stand_in_water(picture, bank, green)
    return picture


def _stand_in_water(picture: Pixels, houses: Pixels, green: bool) -> None:
    """The reflection is left faint, so that the stops stand out."""
    foot = len(houses)
    stamp(picture, houses, 0, 0)
    water = town.reflection(houses, VIEW_HEIGHT - foot, 0.3, "BB")
    rows = np.indices(water.shape)[0]
    water[(rows % 2 == 1) | (rows % 4 * 12 + rows > 56)] = "B"
    picture[foot:] = np.where(water == "B", "a", "A") if green else water
    picture[foot, (houses[-1] != CLEAR) & (np.arange(WIDTH) % 23 > 2)] = "W" if green else "s"
