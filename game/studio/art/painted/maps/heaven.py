"""Islands in a sea of cloud, up to the Thunder Lord's gate."""

import numpy as np

from game.hosts.protocol import VIEW_HEIGHT, VIEW_WIDTH
from game.studio.art.brushes import across, rim, shifted, wave
from game.studio.art.painted.maps.route import ROUTE, STOPS, landmark, lay_road
from game.studio.art.painted.story import scenery as paint
from game.studio.art.pixels import Pixels

GARDENS = ((52, 96, "pagoda"), (214, 88, "pavilion"), (354, 80, "pavilion"))


def land(green: bool) -> Pixels:
    picture = paint.sky(VIEW_WIDTH, VIEW_HEIGHT, "baAZ" if green else "kVMmP", 130)
    clouds = "zZW" if green else "mnX"
    if green:
        paint.rainbow(picture, 220, 190, 156, 4)
    else:
        paint.halo(picture, 170, 116, (44, 34), "nC")
    paint.cloud_bank(picture, 128, 9, "ZW" if green else "Pn", 3)
    for x, top in ((100, 142), (262, 136), (430, 150)):
        paint.peak(picture, x, top, 200, 24, *(("Ttj", "ghH") if green else ("VMm",)))
    paint.cloud_bank(picture, 170, 12, "AW" if green else "mn")
    for x, y, building in GARDENS:
        _island(picture, x, y, 28, green)
        paint.tree(picture, x + 22, y, 10, "mnW" if green else "rpo")
        landmark(picture, building, x - 4, y + 2)
        if green:
            paint.waterfall(picture, x - 20, y + 3, y + 34, 4)
    _storm(picture, green)
    for x, y in STOPS[:-1]:
        paint.cloud(picture, x, y + 13, 36, clouds)
    _island(picture, 460, 102, 58, green)
    landmark(picture, "gate", 456, 104)
    _causeway(picture)
    for y, ramp in (
        (200, "zZ" if green else "Mm"),
        (228, "sz" if green else "VM"),
        (262, "Ss" if green else "kV"),
    ):
        paint.cloud_bank(picture, y, 16, ramp)
    return picture


def _island(picture: Pixels, x: int, y: int, half_width: int, green: bool) -> None:
    height, width = picture.shape
    side = across(width, x) / half_width
    crags = wave(width, width // 5, x)
    rows = np.arange(height)[:, None] - y
    rock = (abs(side) < 1) & (rows >= 0) & (rows < half_width * (0.9 + 0.2 * crags) * (1 - abs(side) ** 1.4))
    picture[rock] = "v"
    picture[rock & (side + 0.5 * crags < 0.1)] = "V"
    picture[rim(rock, -2, 2)] = "k"
    lawn = paint.patch(picture, x, y, half_width + 1, half_width / 7 + 1)
    picture[lawn] = "H" if green else "t"
    picture[rim(lawn, 0, 2)] = "h" if green else "T"


def _storm(picture: Pixels, green: bool) -> None:
    ramp = "zZW" if green else "KkS"
    paint.cloud(picture, 490, 72, 50, ramp)
    paint.cloud(picture, 428, 56, 44, ramp)
    if not green:
        landmark(picture, "bolt", 396, 84)
        landmark(picture, "bolt", 504, 62)


def _causeway(picture: Pixels) -> None:
    """The road, with a lacquered rail along its far side."""
    rail = paint.stroke(picture, [(x, y - 10) for x, y in ROUTE[:-1]], 1, 1)
    rail[:, STOPS[-1][0] - 34 :] = False
    posts = rail & (np.arange(picture.shape[1]) % 10 < 2)
    for down in range(8):
        picture[shifted(posts, 0, down)] = "R"
    picture[rail] = "r"
    picture[shifted(posts, 0, -2)] = "y"
    lay_road(picture, "RrC")
