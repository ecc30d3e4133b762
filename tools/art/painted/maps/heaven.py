"""Islands in a sea of cloud, up to the Thunder Lord's gate."""

import numpy as np

from game.hosts.protocol import VIEW_HEIGHT, VIEW_WIDTH
from tools.art import landscape as paint
from tools.art.brushes import across, place, rim, wave
from tools.art.grids import first_frame
from tools.art.painted.maps.route import STOPS, landmark, spans
from tools.art.pixels import Pixels

GARDENS = ((48, 92, "pagoda"), (220, 80, "pavilion"), (340, 78, "pavilion"))


def land(green: bool) -> Pixels:
    picture = paint.sky(VIEW_WIDTH, VIEW_HEIGHT, "baaA" if green else "kVMmP", 130)
    clouds = "zZW" if green else "mnX"
    if green:
        paint.rainbow(picture, 220, 190, 156, 4)
    else:
        paint.halo(picture, 140, 100, (44, 34), "nC")
    paint.cloud_bank(picture, 128, 9, "ZW" if green else "Pn", 3)
    paint.cloud_bank(picture, 152, 11, "AW" if green else "mP")
    for x, top in ((140, 156), (302, 152)):
        paint.peak(picture, x, top, 204, 36, "Ttj" if green else "Vvu")
    paint.cloud_bank(picture, 192, 12, "zZ" if green else "Mm", 3)
    for x, y, building in GARDENS:
        paint.cloud(picture, x + 2, y + 10, 36, clouds)
        paint.tree(picture, x + 22, y, 10, "mnW" if green else "rpo")
        landmark(picture, building, x - 4, y + 2)
    _storm(picture, green)
    for x, y in STOPS[:-1]:
        _island(picture, x, y + 2, 31, green)
        if green:
            paint.waterfall(picture, x - 22, y + 8, y + 44, 4)
    _island(picture, 460, 102, 58, green)
    landmark(picture, "gate", 456, 104)
    if not green:
        place(picture, np.fliplr(first_frame("enemies/thunder_lord", "thunder_lord.idle")), 380, 76)
        paint.cloud(picture, 378, 84, 32, "KkS")
    spans(picture, -5, "RcCr")
    for y, ramp in (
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
    lawn = paint.patch(picture, x, y, half_width + 1, half_width / 9 + 4)
    picture[lawn] = "H" if green else "t"
    picture[rim(lawn, 0, 2)] = "h" if green else "T"


def _storm(picture: Pixels, green: bool) -> None:
    ramp = "zZW" if green else "KkS"
    paint.cloud(picture, 490, 72, 50, ramp)
    paint.cloud(picture, 420, 60, 46, ramp)
    if not green:
        landmark(picture, "bolt", 384, 108)
        landmark(picture, "bolt", 498, 60)
