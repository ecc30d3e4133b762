"""The map of Tản Viên Mountain: a path over the tea hills, with the tide at their feet until it ebbs."""

from game.hosts.protocol import VIEW_HEIGHT, VIEW_WIDTH
from game.view.world_map import TRIAL_STOP
from tools.art import landscape as paint
from tools.art.brushes import oval, place, rim
from tools.art.grids import first_frame
from tools.art.painted.maps.route import STOPS, lay_road
from tools.art.painted.mountain import slopes, tide
from tools.art.pixels import Drawing, Pixels, stamp, still

WIDTH = VIEW_WIDTH + paint.MARGIN
SHORE = 186


def clips() -> dict[str, Drawing]:
    return {"land": still(paint.trimmed(_land(False))), "land.green": still(paint.trimmed(_land(True)))}


def _land(green: bool) -> Pixels:
    picture = slopes.dawn(WIDTH, VIEW_HEIGHT, 110, (80, 62))
    if green:
        paint.rainbow(picture, 250, 120, 110)
    for x, top, half_width in ((10, 64, 130), (150, 56, 120), (500, 50, 120)):
        slopes.peak(picture, x, top, half_width, "UZX")
    for x, top in ((330, 50), (236, 44)):
        slopes.peak(picture, x, top, 110, "uUX")
    slopes.build(picture, "temple", 236, 48)
    slopes.mist(picture, ((170, 80, 40), (320, 76, 34)), "ZW")
    cliff = slopes.crag(picture, TRIAL_STOP[0], TRIAL_STOP[1] - 3, 30, "vuU")
    picture[rim(cliff, 0, -4)] = "h"
    slopes.fall(picture, TRIAL_STOP[0] - 22, TRIAL_STOP[1] + 10, 112, 6, 0)
    for x, top in ((0, 118), (100, 116), (180, 112), (260, 114), (340, 108), (420, 110), (510, 100)):
        slopes.tea_hill(picture, x, top, 80, 6, "Ttji")
    for x, y in sorted(STOPS, key=lambda stop: stop[1]):
        slopes.tea_hill(picture, x, y - 16, 84, 7, "ghHi")
    lay_road(picture, "eDc")
    for x, y in STOPS:
        lawn = oval(picture, x, y + 1, 22, 8)
        picture[lawn] = "c"
        picture[rim(lawn, 0, 2)] = "d"
    for x, foot, tall, lean in ((14, 124, 46, 7), (174, 112, 36, -6), (498, 160, 50, -8), (268, 178, 34, 5)):
        slopes.pine(picture, x, foot, tall, lean, "GTt", "Ee")
    for name, x, y in (("sunflowers", 118, 172), ("tea_baskets", 322, 170), ("sunflowers", 436, 178)):
        place(picture, first_frame("mountain/decorations", name), x, y)
    stamp(picture, tide.rollers(WIDTH, VIEW_HEIGHT - SHORE, 0), 0, SHORE + 36 * green)
    return picture
