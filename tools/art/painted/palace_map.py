"""The map of the Water Palace: six open shells on the sea bed, in the gloom and once the sun is back."""

from game.hosts.protocol import VIEW_HEIGHT, VIEW_WIDTH
from game.view.world_map import TRIAL_STOP
from tools.art import landscape as paint
from tools.art.brushes import oval, place, rim
from tools.art.grids import first_frame
from tools.art.painted.maps.route import STOPS, spans
from tools.art.painted.palace import seabed
from tools.art.pixels import Drawing, Pixels, stamp, still

WIDTH = VIEW_WIDTH + paint.MARGIN
BED = 190
# Each is x, half its width and its storeys.
FAR_TOWERS = ((16, 10, 4), (92, 12, 5), (176, 10, 4), (340, 10, 5), (500, 12, 5))
TOWERS = ((TRIAL_STOP[0], 15, 5), (196, 20, 3), (316, 20, 3), (256, 36, 4))
LIFE = (("sea_fan", 96, 198), ("clam", 176, 204), ("coral_tree", 334, 204), ("amphorae", 420, 202))


def clips() -> dict[str, Drawing]:
    return {"land": still(paint.trimmed(_land(False))), "land.green": still(paint.trimmed(_land(True)))}


def _land(sunny: bool) -> Pixels:
    picture = seabed.lit_sea(WIDTH, VIEW_HEIGHT, 256, (40, 110, 220) if sunny else (10, 36, 150))
    stamp(picture, seabed.ripples(WIDTH, 36, 0), 0, 0)
    place(picture, seabed.PARTS["whale"], 90, 76)
    for x, half_width, storeys in FAR_TOWERS:
        seabed.tower(picture, x, BED - 10, half_width, storeys, seabed.FAR)
    seabed.scallop(picture, 256, 104, 72, "tjA")
    for x, half_width, storeys in TOWERS:
        seabed.tower(picture, x, BED - 14, half_width, storeys, seabed.NEAR if sunny else seabed.MIDDLE)
    seabed.shoal(picture, 430, 66, 14, "y" if sunny else "j")
    seabed.reef(picture, BED - 14, "TS", ["VMm", "Svu"], 22)
    for x, y in STOPS:
        picture[y : BED + 10, x - 8 : x + 8] = list("EeeJJJQQQQqqyqQE")
        picture[y + 14 : BED : 12, x - 9 : x + 9] = "y"
        seabed.scallop(picture, x, y, 30, "MmP")
    seabed.reef(picture, BED + 8, "GT", ["MmP", "Ooy", "vuU"], 26)
    spans(picture, -5, "JUWq")
    for x, y in STOPS:
        dish = oval(picture, x, y + 3, 25, 10)
        picture[dish] = "X"
        picture[rim(dish, 0, 5)] = "m"
        picture[rim(dish, 0, 2)] = "M"
    for name, x, y in LIFE:
        place(picture, first_frame("palace/decorations", name), x, y + 4)
    return picture
