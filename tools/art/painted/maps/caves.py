"""The inside of a limestone mountain: ledges over a lake, and the hound's den."""

import numpy as np

from game.hosts.protocol import VIEW_HEIGHT, VIEW_WIDTH
from tools.art import landscape as paint
from tools.art.brushes import Dice, across, below, oval, place, rim, shifted, wave
from tools.art.grids import first_frame
from tools.art.painted.maps.route import STOPS, landmark, spans
from tools.art.pixels import CLEAR, Pixels, blank

LAKE = 180


def land(green: bool) -> Pixels:
    picture = paint.sky(VIEW_WIDTH, VIEW_HEIGHT, "k", 0)
    _window(picture, green)
    _teeth(picture[::-1], VIEW_HEIGHT - 26, 56, "kVV", 5)
    _teeth(picture, 160, 66, "kVV", 2)
    paint.water(picture, below(picture, np.full(picture.shape[1], LAKE - 12)), "Bba" if green else "KBS")
    if green:
        for x in (94, 334):
            paint.waterfall(picture, x, 20, LAKE - 6, 7)
    for x, y in ((-4, 138), *STOPS, (500, 110)):
        _pillar(picture, x, y, green)
    above_ledge = np.arange(len(picture))[:, None] < 102
    picture[oval(picture, 474, 88, 41, 47) & above_ledge] = "v"
    picture[oval(picture, 473, 90, 37, 45) & above_ledge] = "K"
    place(picture, np.fliplr(first_frame("enemies/hound", "hound.idle")), 480, 102)
    spans(picture, 4, "EdcD")
    _teeth(picture[::-1], VIEW_HEIGHT - 22, 26, "KKk", 7)
    for x, y in ((24, 84), (74, 64), (140, 62), (356, 70), (404, 84)):
        paint.tint(picture, oval(picture, x, y - 10, 15, 15), "kV", "Vv")
        picture[20 : y - 14, x] = "e"
        landmark(picture, "lantern", x, y)
    for x, y in ((34, 142), (158, 106), (318, 102), (414, 186)):
        landmark(picture, "crystal", x, y)
    for name, x, y in (("buddha", 498, 196), ("stupa", 172, 192)):
        picture[paint.patch(picture, x, y, 19, 4)] = "V"
        place(picture, first_frame("caves/decorations", name), x, y + 1)
    landmark(picture, "sampan", 262, 198)
    if green:
        for x, y in ((100, 200), (330, 198), (20, 200)):
            landmark(picture, "lotus", x, y)
    _teeth(picture, 232, 30, "KKk", 3)
    return picture


def _window(picture: Pixels, green: bool) -> None:
    """A gap in the mountain, and the daylight that falls from it."""
    outside = paint.sky(VIEW_WIDTH, VIEW_HEIGHT, "aAZ" if green else "mPnC", 104)
    if green:
        paint.rainbow(outside, 236, 116, 60, 2)
    paint.ridge(outside, 108, 34, "tj" if green else "mP")
    drips = blank(*picture.shape[::-1])
    _teeth(drips[::-1], VIEW_HEIGHT - 44, 44, "VVV", 4)
    _teeth(drips, 116, 40, "VVV", 6)
    picture[paint.patch(picture, 232, 84, 104, 58)] = "V"
    gap = oval(picture, 232, 80, 80, 44) & (drips == CLEAR)
    picture[shifted(gap, -3, 2) | shifted(gap, 3, 2)] = "v"
    picture[gap] = outside[gap]


def _teeth(picture: Pixels, floor: int, tallest: int, ramp: str, seed: int) -> None:
    """Stalagmites; on a picture turned upside down, stalactites."""
    width = picture.shape[1]
    dice = Dice(seed)
    top = floor + 4 * wave(width, 30, seed)
    for x in range(0, width, 21):
        at, reach = x + dice.roll(-6, 6), dice.roll(7, 13)
        tall = dice.roll(tallest // 5, tallest) * (40 + min(abs(at - 232), 120)) / 160
        top = np.minimum(top, floor - tall * (1 - (abs(across(width, at)) / reach) ** 1.15))
    rock = below(picture, top)
    picture[rock] = ramp[1]
    picture[rim(rock, -3, 0)] = ramp[0]
    picture[rim(rock, 2, 0)] = ramp[2]


def _pillar(picture: Pixels, x: int, y: int, green: bool) -> None:
    """Flowstone in tiers, with a level top for the road."""
    height, width = picture.shape
    rows = np.arange(height)[:, None]
    side = across(width, x)
    picture[oval(picture, x, LAKE + 6, 33, 4)] = "a" if green else "S"
    for top, reach in [*((top, 22 + top % 7) for top in range(LAKE - 12, y + 8, -17)), (y, 31)]:
        drips = 19 + 5 * wave(width, width // 6, x + top) * (top < LAKE - 12) - (side / reach) ** 2 * 7
        tier = (abs(side) < reach - (rows - top) ** 2 / 70) & (rows >= top) & (rows < top + drips)
        picture[np.roll(tier, 3, 0) & np.isin(picture, list("vu"))] = "k"
        picture[tier] = "v"
        picture[tier & (side < 4 + 12 * wave(width, width // 3, top))] = "V"
        picture[tier & (side > reach - 4 - (rows - top) ** 2 / 40)] = "u"
    shelf = paint.patch(picture, x, y, 32, 10)
    picture[shelf] = "h" if green else "u"
    picture[rim(shelf, 0, 2)] = "H" if green else "U"
