"""The map of Dragon Bay: rope bridges from tower to tower, before the storm and after it."""

from game.hosts.protocol import VIEW_HEIGHT, VIEW_WIDTH
from game.view.world_map import TRIAL_STOP
from tools.art import landscape as paint
from tools.art.brushes import oval, place, rim
from tools.art.grids import first_frame
from tools.art.painted.bay import sea
from tools.art.painted.maps.route import STOPS, spans
from tools.art.pixels import Drawing, Pixels, blank, stamp, still

WIDTH = VIEW_WIDTH + paint.MARGIN
HORIZON, SHORE = 88, 186
SUN = (250, 62)
ISLAND = sea.Rock("kFfx", "ghH")
# Each is x, height, half its width and lean.
FAR_TOWERS = (
    (14, 30, 13, 0),
    (96, 24, 12, 1),
    (178, 30, 12, -2),
    (200, 16, 10, 0),
    (330, 26, 12, 2),
    (500, 34, 14, 0),
)
MIDDLE_TOWERS = ((48, 52, 18, 2), (72, 30, 14, 0), (TRIAL_STOP[0], 44, 24, 0), (374, 24, 12, -2))


def clips() -> dict[str, Drawing]:
    return {"land": still(paint.trimmed(_land(False))), "land.green": still(paint.trimmed(_land(True)))}


def _land(green: bool) -> Pixels:
    if green:
        picture = paint.sky(VIEW_WIDTH, VIEW_HEIGHT, "aAZX", HORIZON)
        paint.rainbow(picture, 250, 104, 90)
    else:
        picture = sea.storm_sky(WIDTH, VIEW_HEIGHT, HORIZON + 8, SUN)
        sea.storm_clouds(picture, 24)
    sea.towers(picture, HORIZON, sea.FAR, FAR_TOWERS)
    picture[HORIZON:] = sea.open_sea(WIDTH, VIEW_HEIGHT - HORIZON, 0)
    middle, near = blank(WIDTH, VIEW_HEIGHT), blank(WIDTH, VIEW_HEIGHT)
    sea.towers(middle, HORIZON + 6, sea.MIDDLE, MIDDLE_TOWERS)
    sea.reflect(middle, HORIZON + 6, 0, "zz")
    stamp(picture, middle, 0, 0)
    for name, x, y in (("far_junk", 96, 104), ("far_junk", 344, 102), ("small_junk", 214, 116)):
        sea.moor(picture, name, x, y, 0)
    for x, y in STOPS:
        sea.tower(near, x, y - 16, SHORE, 31, ISLAND)
    sea.arch(near, STOPS[3][0], SHORE, 11, 22, ISLAND)
    sea.reflect(near, SHORE, 0, "TT")
    stamp(picture, near, 0, 0)
    spans(picture, 5, "EdcD")
    for x, y in STOPS:
        lawn = oval(picture, x, y + 1, 22, 8)
        picture[lawn] = "H"
        picture[rim(lawn, 0, 2)] = "g"
    place(picture, first_frame("bay/decorations", "coracle"), 336, 200)
    sea.moor(picture, "small_junk", 172, 204, 0)
    return picture
