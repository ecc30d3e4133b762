"""The inside of a limestone mountain: ledges over a lake, and the hound's den."""

import numpy as np

from game.hosts.protocol import VIEW_HEIGHT, VIEW_WIDTH
from game.studio.art.brushes import Dice, across, below, oval, rim, wave
from game.studio.art.painted.maps.route import STOPS, landmark, lay_road
from game.studio.art.painted.story import scenery as paint
from game.studio.art.pixels import Pixels

LAKE = 180


def land(green: bool) -> Pixels:
    picture = paint.sky(VIEW_WIDTH, VIEW_HEIGHT, "k", 0)
    _window(picture, green)
    _teeth(picture[::-1], VIEW_HEIGHT - 26, 56, "kVV", 5)
    _teeth(picture, 160, 66, "kVV", 2)
    paint.water(picture, below(picture, np.full(picture.shape[1], LAKE - 12)), "Bba" if green else "KBS")
    if green:
        for x in (92, 250, 334):
            paint.waterfall(picture, x, 20, LAKE - 6, 7)
    for x, y in ((-4, 138), *STOPS, (500, 110)):
        _pillar(picture, x, y, green)
    landmark(picture, "den", 470, 102)
    lay_road(picture, "Kex")
    _teeth(picture[::-1], VIEW_HEIGHT - 22, 26, "KKk", 7)
    for x, y in ((24, 84), (96, 68), (176, 72), (344, 70), (404, 84)):
        paint.tint(picture, oval(picture, x, y - 10, 15, 15), "kV", "VM")
        picture[20 : y - 14, x] = "e"
        landmark(picture, "lantern", x, y)
    for x, y in ((26, 150), (160, 112), (322, 110), (402, 146), (110, 196), (434, 198)):
        landmark(picture, "crystal", x, y)
    landmark(picture, "sampan", 262, 198)
    if green:
        for x, y in ((166, 194), (330, 198), (20, 200)):
            landmark(picture, "lotus", x, y)
    _teeth(picture, 236, 36, "KKk", 3)
    return picture


def _window(picture: Pixels, green: bool) -> None:
    """A gap in the mountain, and the daylight that falls from it."""
    outside = paint.sky(VIEW_WIDTH, VIEW_HEIGHT, "aAZ" if green else "mPnC", 104)
    if green:
        paint.rainbow(outside, 250, 120, 70, 2)
    paint.ridge(outside, 108, 34, "tj" if green else "mn")
    for half_width, letter in ((104, "V"), (84, "v")):
        picture[paint.patch(picture, 232, 84, half_width, half_width * 0.55)] = letter
    gap = paint.patch(picture, 232, 82, 70, 36)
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
    picture[oval(picture, x, LAKE + 8, 38, 5)] = "A" if green else "k"
    for top, reach in [*((top, 26 + top % 7) for top in range(LAKE - 12, y + 8, -17)), (y, 36)]:
        drips = 19 + 5 * wave(width, width // 4, x + top) * (top < LAKE - 12) - (side / reach) ** 2 * 7
        tier = (abs(side) < reach - (rows - top) ** 2 / 70) & (rows >= top) & (rows < top + drips)
        picture[np.roll(tier, 3, 0) & np.isin(picture, list("vu"))] = "k"
        picture[tier] = "v"
        picture[tier & (side < -8 + 12 * wave(width, width // 3, top))] = "V"
        picture[rim(tier, 3, 0)] = "u"
    shelf = paint.patch(picture, x, y, 37, 9)
    picture[shelf] = "h" if green else "u"
    picture[rim(shelf, 0, 2)] = "H" if green else "U"
