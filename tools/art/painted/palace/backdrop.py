"""The surface far overhead, two ranks of the palace, and the reef that it stands in."""

from game.hosts.protocol import VIEW_HEIGHT, VIEW_WIDTH
from tools.art.brushes import place
from tools.art.painted.palace import seabed
from tools.art.pixels import Drawing, Pixels, blank, still

WIDTH = 768
FRAMES = 4
# Each is x, half its width and its storeys.
FAR_TOWERS = (
    (30, 10, 4), (66, 20, 2), (150, 9, 3), (236, 12, 5), (272, 22, 2), (380, 9, 4), (470, 18, 3),
    (506, 8, 5), (610, 22, 2), (648, 10, 4), (720, 8, 3),
)  # fmt: skip
TOWERS = ((196, 13, 4), (404, 13, 4), (244, 26, 2), (356, 26, 2), (300, 36, 3), (620, 15, 5), (662, 24, 2))
KELP = ((40, 110), (54, 78), (250, 70), (420, 120), (434, 92), (446, 60), (640, 96), (652, 66))


def clips() -> dict[str, Drawing]:
    phases = [frame / FRAMES for frame in range(FRAMES)]
    return {
        "sea": still(seabed.lit_sea(VIEW_WIDTH, VIEW_HEIGHT, VIEW_WIDTH // 2, (16, 58, 236))),
        "surface": Drawing([(seabed.ripples(256, 40, phase), 5) for phase in phases]),
        "giants": still(_giants()),
        "far": still(_far()),
        "shoals": still(_shoals()),
        "palace": still(_palace()),
        "kelp": Drawing([(_kelp(phase), 7) for phase in phases]),
        "reef": still(_reef()),
    }


def _giants() -> Pixels:
    picture = blank(WIDTH + 256, 80)
    for name, x, y in (("whale", 130, 56), ("manta", 600, 40), ("manta", 650, 66)):
        place(picture, seabed.PARTS[name], x, y)
    return picture


def _far() -> Pixels:
    picture = blank(WIDTH, 212)
    for x, half_width, storeys in FAR_TOWERS:
        seabed.tower(picture, x, 124, half_width, storeys, seabed.FAR)
    seabed.reef(picture, 118, "TT", ["TTT"], 22)
    return picture


def _shoals() -> Pixels:
    picture = blank(WIDTH, 90)
    for x, y, count in ((60, 30, 16), (380, 66, 22), (600, 24, 9)):
        seabed.shoal(picture, x, y, count, "j")
    return picture


def _palace() -> Pixels:
    picture = blank(WIDTH + 128, 254)
    seabed.scallop(picture, 300, 104, 84, "tjA")
    for x, half_width, storeys in TOWERS:
        seabed.tower(picture, x, 166, half_width, storeys, seabed.MIDDLE)
    seabed.pearl(picture, 300, 56, 11, "UXW")
    seabed.reef(picture, 162, "TS", ["VMm", "Svu", "Ssz"], 28)
    return picture


def _kelp(phase: float) -> Pixels:
    picture = blank(WIDTH, 120)
    for x, height in KELP:
        place(picture, seabed.kelp(height, "GT", phase + x / 50), x, 120)
    return picture


def _reef() -> Pixels:
    picture = blank(WIDTH, 116)
    seabed.reef(picture, 62, "GT", ["VMm", "GTt", "kVv"], 40)
    return picture
