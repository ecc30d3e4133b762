"""The bay's landmarks. Bones are blunt and grey, so that spikes and crumbling tiles show against them."""

import numpy as np

from tools.art import landmarks
from tools.art.brushes import Dice, Mask, dither, foliage, oval, place
from tools.art.forms import paint_form
from tools.art.landscape import bushes, curve, rays, stroke, tint
from tools.art.painted.bay import sea
from tools.art.pixels import Drawing, Pixels, blank, outlined
from tools.art.shapes import blob, polygon

BONE, FAR_BONE, WOOD, WEED = "NSsz", "NLSS", "KEed", "GTt"
CRAG = sea.Rock("BSsx", "Ggh")


def clips() -> dict[str, Drawing]:
    return landmarks.standing(
        skull=_skull(),
        ribs=_ribs(),
        wreck=_wreck(),
        lighthouse=_lighthouse(),
        sea_arch=_sea_arch(),
        great_pearl=_great_pearl(),
    )


def _weed(picture: Pixels, x: int, y: int, length: int) -> None:
    for right, share in ((-4, 0.6), (0, 1.0), (4, 0.4)):
        strand = [
            (x + right, y),
            (x + right + 1, y + length * share / 2),
            (x + right - 1, y + length * share),
        ]
        picture[stroke(picture, strand, 1.6, 0.6)] = WEED[1 + (right > 0)]
    foliage(picture, [(x, y, 6)], WEED, x)


def _skull() -> Pixels:
    """Of the dragon that made the bay. It faces left, to meet the hero."""
    picture = blank(240, 176)
    for x, y in ((226, 166), (222, 150), (216, 135), (207, 121), (196, 108)):
        paint_form(picture, stroke(picture, [(x - 9, y + 10), (x + 4, y - 14)], 6.4, 3), BONE)
    for x, ramp in ((-26, FAR_BONE), (0, BONE)):
        horn = stroke(picture, [(160 + x, 72), (178 + x, 42), (206 + x, 26), (228 + x, 6)], 9, 3)
        horn |= stroke(picture, [(176 + x, 46), (170 + x, 26), (176 + x, 8)], 5, 2.6)
        horn |= stroke(picture, [(196 + x, 32), (214 + x, 42), (230 + x, 38)], 4.4, 2.6)
        paint_form(picture, horn, ramp, 3)
    picture[polygon(picture, [(96, 104), (180, 100), (176, 160), (112, 160), (122, 134)])] = "N"
    for x in range(36, 130, 15):
        height = 20 if x == 36 else 10
        paint_form(picture, stroke(picture, [(x + 2, 160), (x, 156 - height)], 5, 3), BONE)
        y = 100 + x // 9
        paint_form(picture, stroke(picture, [(x - 8, y), (x - 6, y + height + 4)], 5.4, 3), BONE)
    jaw = [
        (196, 108),
        (170, 112),
        (156, 146),
        (110, 158),
        (40, 156),
        (14, 148),
        (16, 176),
        (150, 180),
        (192, 160),
    ]
    paint_form(picture, blob(picture, jaw), BONE, 5)
    picture[oval(picture, 166, 156, 9, 4)] = "L"
    crown = [(204, 100), (188, 62), (146, 42), (112, 52), (98, 74), (58, 78), (42, 56), (12, 62), (4, 98)]
    paint_form(
        picture, blob(picture, [*crown, (24, 110), (70, 110), (124, 120), (160, 130), (190, 124)]), BONE, 6
    )
    for hole in (
        [(108, 88), (122, 68), (156, 62), (158, 92), (134, 104)],
        [(18, 74), (36, 68), (46, 88), (24, 90)],
        [(168, 84), (184, 82), (190, 110), (172, 110)],
        [(62, 90), (96, 84), (104, 102), (80, 98)],
    ):
        socket = blob(picture, hole)
        paint_form(picture, socket, "SNBL", 5)
    picture[oval(picture, 136, 85, 6.4, 6.4)] = "T"
    picture[oval(picture, 136, 85, 3.4, 4.4)] = "j"
    paint_form(picture, stroke(picture, [(104, 80), (120, 62), (146, 55), (166, 60)], 3, 5), BONE)
    for crack in (
        [(70, 78), (66, 84), (56, 86), (52, 96)],
        [(150, 104), (146, 112), (152, 120)],
        [(84, 160), (90, 168), (86, 175)],
    ):
        picture[stroke(picture, crack, 0.8, 0.6)] = "L"
    for x, y, length in ((212, 42, 34), (184, 66, 16), (52, 70, 14), (128, 160, 12), (14, 96, 30)):
        _weed(picture, x, y, length)
    return picture


def _ribs() -> Pixels:
    """One coil of its back."""
    picture = blank(240, 176)
    line = curve([(10, 172), (31, 102), (66, 45), (120, 23), (174, 45), (209, 102), (230, 172)])
    lengths = np.concatenate([[0], np.hypot(*np.diff(line, axis=0).T).cumsum()])
    joints = np.array([np.interp(np.linspace(0, lengths[-1], 27), lengths, axis) for axis in line.T]).T
    for shift, ramp in ((9, FAR_BONE), (-11, BONE)):
        for number, (x, y) in enumerate(joints[7:20:2]):
            length = (168 - y) * (0.45 if number == 4 and shift < 0 else 0.86 - shift / 100)
            x_end = 120 + (x - 120) * 0.86
            rib = [
                (x, y),
                (x + shift, y + length * 0.3),
                (x_end + shift * 1.1, y + length * 0.7),
                (x_end, y + length),
            ]
            paint_form(picture, stroke(picture, rib, 4.6, 2.6), ramp)
    for (x, y), step in zip(joints, np.gradient(joints, axis=0), strict=True):
        right, down = step / np.hypot(*step)
        bone = oval(picture, x, y, 7.4, 7.4)
        if y < 140:
            bone |= stroke(
                picture, [(x, y), (x + down * 14 + right * 4, y - right * 14 + down * 4)], 4.4, 2.8
            )
        paint_form(picture, bone, BONE)
    for number, length in ((4, 22), (10, 36), (11, 16), (16, 28), (21, 18)):
        _weed(picture, int(joints[number, 0]), int(joints[number, 1]) + 3, length)
    return picture


def _wreck() -> Pixels:
    """A great junk, down by the bow. Its deck slopes too much to look like a floor."""
    picture = blank(240, 176)
    rows, columns = np.indices(picture.shape)
    dice = Dice(4)
    for (x, y), height, width in (((166, 120), 104, 40), ((104, 142), 132, 58)):
        top = x - height * 0.26, y - height
        picture[stroke(picture, [top, (x - 86, y + 14)], 0.6, 0.6)] = "E"
        up, right = y - rows + (columns - x) * -0.26, columns - x + (y - rows) * 0.26
        share, fan = up / height, (up - right * up / 260) / 14
        leech = width * (0.7 + 0.3 * np.sin(share * 3.4)) - 4 * np.sin(fan % 1 * np.pi)
        sail = (right > -12) & (right < leech) & (fan > 1.6) & (fan < height // 14 - 1) & (rows > 1)
        for _ in range(5):
            tear = x + dice.roll(-14, width - 14), y - dice.roll(22, height - 40)
            sail &= ~polygon(
                picture,
                [tear, (tear[0] + 12, tear[1] + 9), (tear[0] + 3, tear[1] + 8), (tear[0], tear[1] + 18)],
            )
        paint_form(picture, sail, "ERRM", 1)
        picture[sail & (fan % 1 > 0.55)] = "M"
        picture[sail & (fan % 1 < 0.13)] = "E"
        paint_form(picture, stroke(picture, [(x, y + 8), top], 2.8, 1.6), WOOD, 1)
    cabin = polygon(picture, [(176, 112), (170, 88), (216, 72), (226, 100)])
    paint_form(picture, cabin, "KedD")
    for x, y in ((183, 95), (196, 91), (209, 86)):
        picture[oval(picture, x, y, 3.4, 4.4)] = "K"
    paint_form(picture, stroke(picture, [(163, 86), (172, 86), (214, 71), (221, 63)], 2.6, 3.4), "KGTt")
    sheer = rows - (166 - columns * 0.1 - (columns / 27.5) ** 2 - (40 - columns).clip(0) ** 2 / 60)
    hull = (sheer > 0) & (columns > 6 + sheer / 3) & (columns < 236 - sheer**2 / 150)
    paint_form(picture, hull, "KEed", 3)
    picture[hull & ((sheer % 8 < 1) | ((columns + sheer // 8 * 17) % 44 < 1))] = "E"
    picture[hull & (sheer > 2) & (sheer < 7)] = "d"
    picture[hull & (sheer > 9) & (sheer < 15)] = "T"
    breach = hull & polygon(
        picture,
        [
            (132, 176),
            (138, 152),
            (150, 154),
            (156, 138),
            (170, 142),
            (186, 128),
            (184, 150),
            (196, 156),
            (188, 176),
        ],
    )
    picture[breach] = "K"
    picture[breach & ((columns - rows // 4) % 13 < 3)] = "e"
    for half_width, letter in ((11, "K"), (9, "x"), (3.4, "K")):
        picture[oval(picture, 34, 166, half_width, min(half_width, 4.4))] = letter
    for x, y, length in ((222, 100, 34), (120, 138, 20), (66, 154, 12)):
        _weed(picture, x, y, length)
    return picture


def _lighthouse() -> Pixels:
    picture = blank(176, 176)
    rows, columns = np.mgrid[:176, :176]
    aside = abs(columns - 88)
    picture[(abs(rows - 27) < 2 + aside / 6) & dither(picture, 1.05 - aside / 100)] = "Y"
    girth = 11 + (rows - 40) / 11
    shaft = (aside < girth) & (rows > 40)
    paint_form(picture, shaft, "VfxX", 5)
    tint(picture, shaft & ((rows + (columns - 88) // 3) // 22 % 2 == 1), "fxX", "GTt")
    for y in (62, 98, 130):
        paint_form(picture, oval(picture, 88, y, 3, 5.4), "Vkkk")
    paint_form(picture, oval(picture, 88, 174, 7.4, 18), "Vkkk")
    picture[(aside < 10) & (rows > 17) & (rows < 38)] = "y"
    picture[oval(picture, 88, 27, 5, 7)] = "W"
    picture[np.isin(aside, (6, 10)) & (rows > 17) & (rows < 38)] = "V"
    picture[(aside < 17) & ((rows == 34) | ((aside % 4 == 0) & (rows > 34) & (rows < 41)))] = "V"
    paint_form(picture, (aside < 58 - rows) & (rows > 39) & (rows < 46), "kVSs", 1)
    paint_form(picture, (rows > 3) & (rows < 19) & (aside < 1 + (rows - 3) ** 2 / 13), "KGTt")
    bushes(picture, [(62, 170, 9), (52, 174, 6), (112, 172, 8), (122, 175, 5)], CRAG.scrub)
    return picture


def _sea_arch() -> Pixels:
    """With a pavilion on its summit."""
    picture = blank(240, 176)
    for x, top, half_width, lean in ((118, 46, 60, 0), (178, 20, 36, -8), (58, 44, 36, 8)):
        sea.tower(picture, x, top, 176, half_width, CRAG, lean)
    sea.arch(picture, 120, 176, 52, 92, CRAG)
    for x, y, length in ((96, 90, 22), (128, 80, 30), (150, 98, 16)):
        _weed(picture, x, y, length)
    place(picture, sea.PARTS["pavilion"], 171, 23)
    return outlined(picture, "B")


def _great_pearl() -> Pixels:
    picture = blank(176, 144)
    rows, columns = np.indices(picture.shape)
    shine: Mask = rays(picture, 88, 92, 16, 130) & oval(picture, 88, 88, 86, 86)
    picture[shine & dither(picture, np.array(0.5))] = "u"
    turn = np.arctan2(columns - 88, 124 - rows)
    flute = abs(np.cos(turn * 5.5))
    reach = np.hypot((columns - 88) * 1.12, rows - 124) / (84 + 7 * flute - 9 * turn**2)
    shell = (reach < 1) & (abs(turn) < 1.45)
    paint_form(picture, shell, "kMmn", 3)
    for share, letter in ((0.86, "v"), (0.72, "u"), (0.55, "U")):
        picture[shell & (reach < share)] = letter
    tint(picture, shell & (flute < 0.2), "muUv", "MvuV")
    paint_form(picture, oval(picture, 88, 98, 22.4, 22.4), "vUXW", 5)
    picture[oval(picture, 96, 89, 4, 4)] = "W"
    lip = 119 + 3 * np.cos((columns - 88) / 3.2) - ((columns - 88) / 24) ** 2
    bowl = oval(picture, 88, 112, 66, 32) & (rows > lip)
    paint_form(picture, bowl, "kMmn", 3)
    picture[bowl & (rows > lip + 4) & (np.arctan2(columns - 88, 170 - rows) * 5 % 1 < 0.25)] = "M"
    return picture
