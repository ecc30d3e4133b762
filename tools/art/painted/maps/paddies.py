"""Terraces, a village and a river, on the way to the buffalo's wallow."""

from game.hosts.protocol import VIEW_HEIGHT, VIEW_WIDTH
from tools.art import landscape as paint
from tools.art.brushes import foliage, oval, place
from tools.art.grids import first_frame
from tools.art.painted.maps.route import landmark, lay_road
from tools.art.pixels import Pixels

# Each is x, y, half its width and its steps.
FAR_HILLS = ((40, 106, 90, 4), (184, 100, 52, 2), (376, 100, 70, 3))
HILLS = ((134, 134, 72, 4), (474, 130, 88, 5), (314, 122, 46, 3), (10, 194, 84, 3), (450, 198, 100, 3))
RIVER = ((246, 94), (232, 106), (254, 128), (266, 160), (246, 190), (290, 230), (260, 300))


def land(green: bool) -> Pixels:
    picture = _distance(green)
    fields, bank, leaves = ("HA", "ghi", "ghH") if green else ("Cc", "edC", "edD")
    picture[98:] = "H" if green else "c"
    if not green:
        for x, y in ((200, 196), (350, 192)):
            paint.cracks(picture, paint.patch(picture, x, y, 56, 20), 120, 20, "DDcc")
    for hill in FAR_HILLS:
        paint.terraces(picture, *hill, *(("jA", "Tti") if green else ("C", "fxX")))
    _river(picture, green)
    for hill in HILLS:
        paint.terraces(picture, *hill, fields, bank)
    _wallow(picture, green)
    lay_road(picture, "edX")
    landmark(picture, "bridge", 256, 140)
    _village(picture, green)
    paint.tufts(picture, "H" if green else "c", "h" if green else "D", 160)
    paint.tufts(picture, "A", "h", 500)
    for y, ramp in ((226, leaves[1:]), (256, leaves[:2])):
        paint.cloud_bank(picture, y, 12, ramp)
    foliage(picture, [(6, 212, 22), (40, 222, 16), (506, 210, 22), (474, 222, 16)], leaves, 4)
    return picture


def _distance(green: bool) -> Pixels:
    picture = paint.sky(VIEW_WIDTH, VIEW_HEIGHT, "aaAZ" if green else "AZXC", 84)
    if green:
        paint.rainbow(picture, 250, 136, 104)
        paint.cloud(picture, 96, 54, 38, "AZW")
        paint.cloud(picture, 420, 52, 44, "AZW")
    else:
        paint.halo(picture, 340, 50, (25, 18, 15), "XYW")
    paint.ridge(picture, 90, 34, "zZ" if green else "Un")
    for x, top, half_width in ((112, 42, 34), (244, 50, 32), (424, 46, 30)):
        paint.peak(picture, x, top, 104, half_width, *(("Ttj", "ghH") if green else ("szZ", "ssz")))
    if green:
        paint.waterfall(picture, 242, 66, 96, 4)
    return picture


def _river(picture: Pixels, green: bool) -> None:
    bed = paint.riverbed(picture, RIVER, 4, 36, "g" if green else "e")
    if green:
        paint.water(picture, bed, "baA")
        landmark(picture, "lotus", 270, 168)
    else:
        paint.cracks(picture, bed, 80, 16, "eeDD")
    landmark(picture, "sampan", 254, 196)


def _wallow(picture: Pixels, green: bool) -> None:
    picture[paint.patch(picture, 478, 98, 44, 12)] = "h" if green else "d"
    paint.water(picture, paint.patch(picture, 480, 97, 36, 8), "baA" if green else "Eed")
    buffalo = first_frame("enemies/brute", "brute.idle")
    place(picture, buffalo[:-6, ::-1], 486, 98)
    place(picture, first_frame("paddies/dressing", "reeds"), 432, 100)


def _village(picture: Pixels, green: bool) -> None:
    for x, y, size in ((74, 106, 15), (352, 104, 14), (140, 190, 22)):
        picture[oval(picture, x - 3, y, size, 2.5)] = "h" if green else "D"
        paint.tree(picture, x, y, size, "mnW" if green else "dDc" if size < 20 else "ghH")
    for x, y in ((22, 100), (44, 112), (186, 98), (108, 200), (384, 92)):
        landmark(picture, "hut", x, y)
    for name, x, y in (
        ("scarecrow", 322, 190),
        ("banana", 494, 186),
        ("haystack", 462, 192),
    ):
        place(picture, first_frame("paddies/decorations", name), x, y)
