"""The ending of the second journey, which brings back every friend."""

import numpy as np

from tools.art import landscape as paint
from tools.art.brushes import Dice, oval, place, rim
from tools.art.grids import first_frame, parts_of
from tools.art.painted.bay import sea
from tools.art.painted.flood_story import HEIGHT, LORDS, WIDTH
from tools.art.painted.palace import seabed
from tools.art.painted.river import town
from tools.art.painted.river.backdrop import night_sky
from tools.art.painted.story.opening import PAGE
from tools.art.pixels import Drawing, Pixels, from_grid, stamp, still

PARTS = parts_of("flood_ending/parts")
HEROES = ("bear", "toad", "fox")
CREW = ("mountain_lord", "tiger", "heron", "crab", "bee", "turtle", "bear", "fox", "toad")  # from the stern
# Each is who, x and y, from back to front.
GUESTS = (
    ("bee", 78, 86), ("heron", 22, 116), ("mountain_lord", 362, 118), ("tiger", 68, 142), ("crab", 26, 148),
    ("turtle", 350, 150),
)  # fmt: skip
# Each is x, y, its radius and its colours.
FIREWORKS = ((44, 34, 28, "mnW"), (116, 20, 17, "tjW"), (270, 22, 19, "aAW"), (340, 38, 30, "oyY"))


def clips() -> dict[str, Drawing]:
    pages = (_surrender(), _bargain(), _voyage(), _feast())
    return {f"ending.{number}": still(paint.trimmed(page)) for number, page in enumerate(pages, 1)}


def _surrender() -> Pixels:
    picture = seabed.lit_sea(WIDTH, HEIGHT, 110, (14, 56, 150))
    stamp(picture, seabed.ripples(WIDTH, 30, 0), 0, 0)
    for x, half_width, storeys in ((22, 13, 4), (196, 12, 4), (110, 30, 3)):
        seabed.tower(picture, x, 140, half_width, storeys, seabed.MIDDLE)
    seabed.scallop(picture, 312, 120, 100, "JQy")
    seabed.scallop(picture, 312, 120, 80, "VMm")
    stamp(picture, PARTS["beaten_lord"], 210, 20)
    seabed.reef(picture, 160, "GT", ["MmP", "vuU"], 26)
    heroes = parts_of("story/ending_2")
    stamp(picture, heroes["bear"], -8, 92)
    stamp(picture, np.fliplr(heroes["fox"]), 76, 102)
    stamp(picture, heroes["toad"], 146, 92)
    return picture


def _bargain() -> Pixels:
    """The two lords, with a drum for a tea table."""
    picture = paint.sky(*PAGE, "umPnC", 130)
    paint.tint(picture, paint.rays(picture, 192, 96, 18, 240), "umPnC", "UnnCX")
    paint.halo(picture, 192, 96, (40, 34), "YW")
    paint.peak(picture, 330, 30, HEIGHT, 80, "Vvu")
    picture[126:] = sea.open_sea(WIDTH, HEIGHT - 126, 0)
    paint.terraces(picture, 300, 168, 150, 7, "HA", "ghi")
    stamp(picture, PARTS["calm_lord"], -30, 18)
    stamp(picture, LORDS["mountain_lord"], 244, 12)
    place(picture, parts_of("story/ending_1")["drum"], 190, 206)
    place(picture, PARTS["tea"], 190, 138)
    return picture


def _voyage() -> Pixels:
    picture = paint.sky(*PAGE, "aAZX", 104)
    paint.rainbow(picture, 192, 128, 122, 4)
    paint.cloud(picture, 40, 36, 50, "zZW")
    paint.cloud(picture, 350, 30, 42, "zZW")
    sea.towers(picture, 104, sea.FAR, ((110, 30, 13, 0), (250, 36, 14, 2), (280, 22, 12, 0)))
    sea.towers(picture, 106, sea.MIDDLE, ((16, 62, 20, 2), (48, 36, 15, 0), (368, 54, 19, -2)))
    picture[104:] = sea.open_sea(WIDTH, HEIGHT - 104, 0)
    sea.moor(picture, "small_junk", 196, 108, 0)
    for seat, who in enumerate(CREW):
        figure = _figure(who, "cheer" if who in HEROES else "idle")
        place(picture, figure, 54 + 32 * seat, 132 if who == "bee" else 146 - abs(seat - 4))
    hull = oval(picture, 186, 134, 172, 30) & ~oval(picture, 186, 90, 330, 52)
    hull |= paint.stroke(picture, [(60, 150), (26, 140), (20, 120), (8, 110)], 7, 1)
    hull |= paint.stroke(picture, [(310, 152), (342, 142), (346, 120)], 8, 6)
    picture[hull] = "r"
    rows, columns = np.indices(picture.shape)
    picture[hull & ((columns + abs(rows % 6 - 3)) % 7 == 0)] = "R"
    picture[rim(hull, 0, -3)] = "y"
    picture[rim(hull, 0, 3)] = "R"
    place(picture, PARTS["prow"], 356, 126)
    for x in range(56, 330, 17):
        picture[oval(picture, x, 164 - abs(x - 186) ** 2 // 2400, 10, 2.2)] = "W"
    return picture


def _feast() -> Pixels:
    picture = night_sky(WIDTH, HEIGHT, (192, 30))
    for x, y, radius, ramp in FIREWORKS:
        _firework(picture, x, y, radius, ramp)
    for x in range(10, 400, 46):
        town.house(picture, x, 140, 3, 2 + x % 3 // 2, town.IN_THE_DISTANCE)
    for left in (0, 192):
        town.garland(picture, (left, 56), (left + 192, 56), 16, "K", "lamp")
    heroes = parts_of("story/ending_2")
    for hero, x, y in (("bear", 82, 66), ("fox", 246, 70), ("toad", 166, 70)):
        stamp(picture, heroes[hero], x, y)
    for who, x, y in GUESTS:
        place(picture, _figure(who, "idle" if who == "bee" else "portrait"), x, y)
    picture[140:] = np.array(list("KXXxxxxxxxxxxxxxxxxfKyorrrrrrrrrrRRR"))[:, None]
    for x in range(0, PAGE[0], 12):
        place(picture, from_grid("..y.. .y.y. y.y.y .y.y. ..y.."), x + 6, 171)
    for seat, dish in enumerate(("cakes", "fruit", "tea", "cakes", "fruit", "cakes", "tea")):
        place(picture, PARTS[dish], 50 + 47 * seat, 158)
    return picture


def _figure(who: str, pose: str) -> Pixels:
    return first_frame(f"heroes/{who}" if who in HEROES else "friends/friends", f"{who}.{pose}")


def _firework(picture: Pixels, x: int, y: int, radius: int, ramp: str) -> None:
    dice = Dice(x)
    for turn in np.linspace(0, 2 * np.pi, 16, endpoint=False):
        reach = radius - dice.roll(0, radius // 4)
        for letter, start, end in zip(ramp, (0.25, 0.6, 0.92), (0.6, 0.8, 1.0), strict=True):
            ends = [
                (x + s * reach * np.cos(turn), y + s * reach * np.sin(turn) + 4 * s * s) for s in (start, end)
            ]
            picture[paint.stroke(picture, ends, 0.6, 0.5 + end / 2)] = letter
