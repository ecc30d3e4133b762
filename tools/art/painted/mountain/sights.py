"""The mountain's landmarks, and two lesser sights: wild honeycombs and the spray of a fall."""

import numpy as np

from tools.art.brushes import Dice, Mask, foliage, oval, place, rim
from tools.art.forms import paint_form, paint_lantern, paint_roof, upright
from tools.art.grids import parts_of
from tools.art.landmarks import standing
from tools.art.landscape import rays, stroke
from tools.art.painted.mountain import slopes
from tools.art.pixels import Drawing, Pixels, blank, from_grid

BARK, BRONZE, STONE, TILES, LACQUER = "KEed", "EJQq", "BSsz", "GGTt", "ERrp"
# The long-beaked bird that flies round a Đông Sơn drum.
BIRD = from_grid(
    """
    .........hhh..............
    ..........hhhh............
    ...........hhhh...hh......
    hhhh........hhhh...hh.....
    ..hhhhhhhhhhhhhhhhhhhhhhhh
    hhhh........hhhh...h......
    ...........hhhh...........
    ..........hhhh............
    .........hhh..............
    """
)


def clips() -> dict[str, Drawing]:
    return standing(
        great_pine=_great_pine(),
        pagoda=_pagoda(),
        bronze_drum=_bronze_drum(),
        stone_elephant=_stone_elephant(),
        temple_roof=_temple_roof(),
        tea_hill=_tea_hill(),
        honeycombs=_honeycombs(),
        spray=_spray(),
    )


def _great_pine() -> Pixels:
    picture = blank(236, 176)
    for limb in (
        [(104, 116), (76, 104), (44, 102)],
        [(116, 92), (156, 92), (192, 82)],
        [(122, 72), (96, 64), (70, 60)],
        [(128, 58), (150, 56), (168, 46)],
    ):
        paint_form(picture, stroke(picture, limb, 5, 2), BARK)
    line = [(118, 176), (110, 146), (102, 120), (116, 92), (128, 62), (120, 26)]
    trunk = stroke(picture, line, 14, 3.5)
    for right in (-32, -14, 28):
        trunk |= stroke(picture, [(114, 154), (116 + right * 0.5, 168), (118 + right, 176)], 8, 3)
    paint_form(picture, trunk, BARK, 5)
    for right, bark in ((-6, "K"), (0, "E"), (6, "e")):
        grain = stroke(picture, [(x + right * y / 150, y) for x, y in line], 0.7, 0.6)
        picture[grain & trunk & ((np.arange(176)[:, None] + right * 3) % 19 > 4)] = bark
    for x, y, reach in ((44, 96, 36), (190, 76, 38), (70, 54, 38), (166, 42, 32), (116, 24, 40)):
        for aside, down, share, ramp in ((0, 4, 0.9, "KGg"), (-0.4, -1, 0.5, "Ggh"), (0.4, -3, 0.55, "Ggh")):
            slopes.bough(picture, round(x + aside * reach), y + down, round(reach * share), ramp)
        slopes.bough(picture, x + 2, y - 11, reach // 2, "ghH")
    return picture


def _pagoda() -> Pixels:
    picture = blank(132, 176)
    rows, _ = np.indices(picture.shape)
    for top, foot, half_width in ((130, 176, 36), (96, 126, 29), (66, 92, 22), (40, 62, 15)):
        wall = upright(picture, 66, half_width, top, foot)
        paint_form(picture, wall, "eDcC", 3)
        picture[wall & (rows < top + 11)] = "d"
        wide = half_width / 3.6
        door = oval(picture, 66, top + 13 + wide, wide, wide) | upright(
            picture, 66, wide, top + 14 + int(wide), foot
        )
        paint_form(picture, door & wall, "rEEE")
        for side in (-1, -0.5, 0.5, 1):
            paint_form(picture, upright(picture, 66 + round(side * half_width), 1, top, foot), LACQUER, 1)
        paint_roof(picture, 66, top - 13, half_width + 22, 19, TILES)
    for x in (13, 119):
        paint_lantern(picture, x, 146)
    for y, radius in ((24, 6), (16, 4.4), (10, 3), (4, 1.4)):
        paint_form(picture, oval(picture, 66, y, radius, 4), "JQqY", 1)
    return picture


def _bronze_drum() -> Pixels:
    """Its face: the sun, and rings of teeth, birds and beads."""
    picture = blank(176, 176)
    rows, columns = np.indices(picture.shape)
    radius, turn = np.hypot(columns - 88, rows - 84), np.arctan2(rows - 84, columns - 88) / (2 * np.pi) % 1
    for side in (-1, 1):
        paint_form(picture, stroke(picture, [(88 + side * 44, 140), (88 + side * 62, 176)], 6, 8), LACQUER)
    paint_form(picture, radius < 80, BRONZE, 3)
    picture[(abs(radius - 71.5) < 3.5) & (abs(turn * 56 % 1 - 0.5) * 14 > radius - 68)] = "J"
    picture[(abs(radius - 56.5) < 8) | (radius < 29)] = "e"
    along, out = (-turn * 10 % 1 * 34).astype(int), ((radius - 50.5) * 0.75).astype(int)
    bird = BIRD[out.clip(0, 8), along.clip(0, 25)] == "h"
    picture[bird & (along < 26) & (abs(radius - 56.5) < 6)] = "q"
    bead = np.hypot((turn * 24 % 1 - 0.5) * 10.2, radius - 39)
    picture[(abs(bead - 3.2) < 0.7) | (bead < 1.1)] = "e"
    for ring in (30, 33, 45, 48, 65, 67.5, 76):
        picture[abs(radius - ring) < 0.55] = "E" if ring in (30, 48, 65) else "J"
    picture[(abs(turn * 14 % 1 - 0.5) * 2 < (28 - radius) / 19)] = "q"
    picture[radius < 7] = "c"
    picture[rim(radius < 77, -4, 5) & (picture == "Q")] = "T"
    return picture


def _stone_elephant() -> Pixels:
    """It faces the player and is overgrown, so that it is not taken for the live one."""
    picture = blank(224, 176)
    rows, columns = np.indices(picture.shape)

    def carve(shape: Mask, depth: int = 4, ramp: str = STONE) -> None:
        paint_form(picture, shape, ramp, depth)

    carve(oval(picture, 112, 106, 58, 46), 5, "NBSs")
    for side in (-1, 1):
        x = 112 + side * 35
        carve(stroke(picture, [(x, 112), (x, 144), (x + side * 2, 172)], 20, 18), 6)
        picture[(abs(columns - x) < 18) & (abs(rows - 153) < 3)] = "J"
        picture[(abs(columns - x) < 18) & (abs(rows - 153) < 2) & (columns % 5 > 1)] = "q"
        for toe in (-11, 0, 11):
            carve(oval(picture, x + toe + side * 2, 174, 5, 7), 1, "BszZ")
        ear = oval(picture, 112 + side * 66, 54, 38, 34) | oval(picture, 112 + side * 60, 82, 24, 28)
        carve(ear)
        hollow = oval(picture, 112 + side * 60, 58, 32, 25) | oval(picture, 112 + side * 56, 80, 19, 20)
        picture[hollow] = "S"
        for down in (-14, 4, 24):
            vein = [
                (112 + side * 36, 60),
                (112 + side * 60, 56 + down),
                (112 + side * (84 - down), 60 + down * 1.4),
            ]
            picture[stroke(picture, vein, 1.4, 0.6) & hollow] = "B"
    head = oval(picture, 112, 64, 39, 38) | oval(picture, 96, 40, 21, 20) | oval(picture, 128, 40, 21, 20)
    trunk = stroke(picture, [(112, 84), (112, 118), (110, 146), (120, 162), (132, 152)], 19, 5)
    carve(head | trunk, 5)
    picture[trunk & ((rows + (columns - 112) ** 2 // 60) % 8 == 0) & (rows > 80) & (rows < 150)] = "S"
    for side in (-1, 1):
        tusk = [(112 + side * 22, 94), (112 + side * 31, 116), (112 + side * 48, 124), (112 + side * 62, 114)]
        carve(stroke(picture, tusk, 6.5, 1.5), 2, "BfxX")
        lid = [(112 + side * 15, 68), (112 + side * 22, 72), (112 + side * 30, 67)]
        picture[stroke(picture, lid, 1.2, 0.9)] = "N"
        picture[stroke(picture, [(x, 128 - y) for x, y in lid], 0.7, 0.7) & head] = "S"
    cloth = head & (rows < 62 - abs(columns - 112) * 0.95)
    carve(cloth, 2, "ERRr")
    picture[rim(cloth, 0, 4)] = "Q"
    picture[rim(cloth, 0, 2) & (columns % 4 < 2)] = "q"
    picture[rays(picture, 112, 39, 8, 16) & oval(picture, 112, 39, 10, 10) | oval(picture, 112, 39, 3, 3)] = (
        "q"
    )
    foliage(
        picture,
        [(34, 27, 12), (20, 42, 9), (50, 22, 8), (190, 30, 9), (50, 171, 12), (176, 172, 10)],
        "GTt",
        3,
    )
    dice = Dice(2)
    for x in (13, 19, 25, 194, 200):
        for y in range(40, dice.roll(70, 116), 4):
            picture[oval(picture, x + y // 4 % 2, y, 1.6, 2)] = "T"
    return picture


def _temple_roof() -> Pixels:
    """Two tiers, on whose ridge a pair of dragons face the moon."""
    picture = blank(236, 104)
    rows, columns = np.indices(picture.shape)
    loft = upright(picture, 118, 52, 46, 70)
    paint_form(picture, loft, "EERR")
    picture[loft & (abs(rows - 58) < 4) & (columns % 8 > 2)] = "Q"
    for x in (14, 222):
        paint_lantern(picture, x, 92)
    paint_roof(picture, 118, 64, 112, 28, "EeOo")
    paint_roof(picture, 118, 30, 76, 23, "EeOo")
    for side in (-1, 1):
        body = [(118 + side * x, y) for x, y in ((58, 15), (52, 26), (44, 19), (36, 29), (28, 24), (25, 14))]
        paint_form(picture, stroke(picture, body, 1.2, 3.6), TILES, 1)
        paint_form(picture, stroke(picture, [(118 + side * 25, 13), (118 + side * 15, 15)], 4, 2), TILES, 1)
        picture[stroke(picture, [(118 + side * 25, 10), (118 + side * 31, 4)], 1.1, 0.6)] = "q"
        picture[12, 118 + side * 22] = "Y"
    picture[rays(picture, 118, 22, 10, 20) & oval(picture, 118, 22, 12, 12)] = "O"
    paint_form(picture, oval(picture, 118, 22, 6.4, 6.4), "JqyY", 1)
    return picture


def _tea_hill() -> Pixels:
    """Round hedges wind up to a stilt house."""
    picture = blank(236, 160)
    parts, dice = parts_of("mountain/decorations"), Dice(7)
    place(picture, parts["peach_tree"], 82, 80)
    place(picture, parts["stilt_house"], 128, 68)
    for row in range(9):
        reach = int(106 * ((row + 1.4) / 9.4) ** 0.62)
        for right in np.linspace(-reach, reach, reach // 4):
            y = 71 + row * 11 - (right / reach) ** 2 * (row - 3) * 1.6 + 2 * np.sin(right / 19 + row)
            shaded = right < -reach * (0.45 + 0.25 * np.sin(row * 2.3))
            bush = oval(picture, 118 + right, y, 7, 7)
            picture[oval(picture, 118 + right, y + 9, 7, 8)] = "G"
            picture[bush] = "g" if shaded else "T"
            picture[rim(bush, 1, -4)] = "T" if shaded else "t"
            if not shaded and dice.roll(0, 2):
                picture[rim(bush, 1, -2) & oval(picture, 120 + right, y - 6, 3, 3)] = "j"
    for x, y in ((150, 92), (78, 116), (178, 128), (112, 138)):
        place(picture, from_grid("....C.... ..cCCCC.. DcccCCCCC ...ene... ..Rrrrp.D ..RrrrpDd"), x, y)
    return picture


def _honeycombs() -> Pixels:
    """They hang from its top row, and are dark there, so as not to look like a ledge."""
    picture = blank(52, 46)
    rows, columns = np.indices(picture.shape)
    for x, top, half_width, foot in ((11, 5, 8, 25), (41, 3, 8, 29), (26, 0, 11, 40)):
        comb = stroke(picture, [(x, top), (x, foot - half_width)], 2.5, half_width)
        paint_form(picture, comb, "EJQq", 3)
        cells = (rows % 4 > 1) & ((columns + rows // 4 * 2) % 4 > 1)
        picture[comb & cells] = np.where(rows > foot - 11, "y", "J")[comb & cells]
        picture[comb & (rows < top + 4)] = "e"
        picture[foot : foot + 5, x] = "q"
        picture[oval(picture, x, foot + 4, 1.4, 1.6)] = "y"
    return picture


def _spray() -> Pixels:
    """Where a fall breaks. It is loose and runs on downwards, since a neat cloud would invite a landing."""
    picture, dice = blank(72, 44), Dice(5)
    for x, y, size in ((34, 10, 7), (20, 20, 7), (49, 17, 8), (33, 25, 8), (9, 31, 5), (61, 30, 6)):
        for right in range(1 - size, size, 3):
            run = [(x + right, y), (x + right * 1.2, y + dice.roll(size + 4, size + 18))]
            picture[stroke(picture, run, 1.6, 0.6)] = "aA"[dice.roll(0, 2) == 0]
        puff = oval(picture, x, y, size, size * 0.8) | oval(
            picture, x + size * 0.7, y + 2, size / 2, size / 2
        )
        picture[puff] = "a"
        picture[rim(puff, 0, -size)] = "A"
        picture[rim(puff, 1, -2)] = "W"
    for x, y in ((8, 19), (19, 7), (46, 3), (60, 10), (67, 20)):
        picture[oval(picture, x, y, 1.2, 1.2)] = "A"
    return picture
