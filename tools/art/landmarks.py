"""Large pictures that themes share, each in its own colours. Ramps run from dark to light.

None has a level, lit top, which would look like a place to stand.
"""

import numpy as np

from tools.art.brushes import Dice, dither, foliage, oval, rim, wave
from tools.art.forms import paint_form, paint_glow, paint_lantern, paint_roof, upright
from tools.art.landscape import rays, stroke
from tools.art.pixels import Drawing, Pixels, blank


def standing(**pictures: Pixels) -> dict[str, Drawing]:
    """Clips with their pivots at the middle of the foot."""
    return {name: Drawing([(p, 1)], (p.shape[1] // 2, len(p))) for name, p in pictures.items()}


def fish(ramp: str, bed: str) -> Pixels:
    """The bones of a giant carp, in a bed of darker rock."""
    picture = blank(232, 96)
    rows = np.arange(96)[:, None]
    picture[
        oval(picture, 116, 48, 114, 42)[(rows + 4 * wave(232, 14, 2)).astype(int).clip(0, 95), range(232)]
    ] = bed
    for tip in range(-3, 4):
        ray = [(44, 50), (30, 50 + tip * 5), (22 - abs(tip) * 2, 50 + tip * 7)]
        paint_form(picture, stroke(picture, ray, 1.8, 0.9), ramp, 1)
    for x in range(54, 164, 9):
        y, reach = 46 - 5 * np.sin((x - 54) / 34), 8 + 22 * np.sin((x - 46) / 48)
        for side in (-0.85, 1.15):
            rib = [(x, y), (x - 2, y + side * reach * 0.55), (x - 10, y + side * reach)]
            paint_form(picture, stroke(picture, rib, 2.1, 0.9), ramp, 1)
    for x in range(45, 170, 9):
        paint_form(picture, oval(picture, x, 46 - 5 * np.sin((x - 54) / 34), 4.6, 4), ramp, 1)
    paint_form(picture, stroke(picture, [(174, 62), (192, 68), (211, 63)], 6, 2), ramp)
    paint_form(picture, stroke(picture, [(180, 45), (196, 46), (212, 51)], 19, 4), ramp, 3)
    picture[stroke(picture, [(176, 29), (172, 45), (178, 61)], 0.8, 0.8)] = ramp[1]
    picture[oval(picture, 192, 42, 6.4, 6.4)] = ramp[1]
    picture[oval(picture, 193, 42, 4.6, 4.6) | oval(picture, 208, 49, 1.6, 1.2)] = ramp[0]
    return picture


def ammonite(ramp: str, glow: str) -> Pixels:
    picture = blank(128, 120)
    paint_glow(picture, 64, 60, 64, 60, glow)
    for step in range(66):
        turn, radius = step * 0.25 + 2.2, 2.4 * 1.042**step
        x, y = 58 + radius * np.cos(turn), 64 + radius * np.sin(turn)
        paint_form(picture, oval(picture, x, y, radius * 0.46 + 1, radius * 0.46 + 1), ramp, 1 + step // 30)
    picture[oval(picture, x, y - 1, 12, 11)] = ramp[0]
    return picture


def statue(ramp: str, glow: str, halo: str) -> Pixels:
    """A sage who sits on a lotus, with a halo."""
    picture = blank(160, 160)
    line, shade, _, light = list(ramp)
    paint_glow(picture, 80, 78, 80, 78, glow)
    picture[rays(picture, 80, 50, 14, 110) & oval(picture, 80, 50, 47, 47)] = halo[0]
    for radius, letter in ((33, halo[1]), (31, halo[0]), (28, halo[1])):
        picture[oval(picture, 80, 50, radius, radius)] = letter
    trunk = oval(picture, 80, 104, 26, 34) | oval(picture, 80, 85, 30, 13)
    paint_form(picture, trunk, ramp, 4)
    for fold in range(0, 24, 7):
        robe = [(94 + fold / 3, 74 + fold / 2), (82 + fold / 2, 92 + fold), (58, 100 + fold)]
        picture[stroke(picture, robe, 0.8, 0.8) & trunk] = shade
    for side in (-1, 1):
        paint_form(picture, stroke(picture, [(80 + side * 38, 130), (80 - side * 10, 136)], 12, 7), ramp, 3)
    for side in (-1, 1):
        arm = [(80 + side * 27, 86), (80 + side * 33, 110), (80 + side * 7, 122)]
        paint_form(picture, stroke(picture, arm, 8, 4.5), ramp, 3)
        paint_form(picture, oval(picture, 80 + side * 18, 57, 3, 11), ramp, 1)
    paint_form(picture, oval(picture, 80, 122, 11, 4), ramp)
    paint_form(picture, oval(picture, 80, 114, 5, 5), "QqyY")
    paint_form(picture, oval(picture, 80, 53, 17, 20), ramp, 3)
    hair = oval(picture, 80, 44, 18, 14) & ~oval(picture, 80, 55, 17, 13) | oval(picture, 80, 29, 7, 7)
    rows, columns = np.indices(picture.shape)
    picture[hair] = line
    picture[hair & (rows % 3 > 0) & ((columns + rows // 3 * 2) % 4 > 0)] = shade
    for side in (-1, 1):
        for y, bend, letter in ((54, 2, line), (50, -2, shade)):
            arc = [(80 + side * 4, y), (80 + side * 8, y + bend), (80 + side * 12, y)]
            picture[stroke(picture, arc, 0.7, 0.7)] = letter
    picture[52:61, 79], picture[52:60, 81], picture[61, 78:83] = shade, light, shade
    picture[65, 76:85:8], picture[66, 77:84], picture[46:48, 79:82] = line, line, "q"
    for right in (52, -52, 39, -39, 26, -26, 13, -13, 0):
        paint_form(picture, stroke(picture, [(80 + right * 0.85, 155), (80 + right * 1.1, 146)], 6, 7), ramp)
    return picture


def gate(stone: str, tiles: str) -> Pixels:
    """A temple gate of two roofs, with a moon window and lanterns."""
    picture = blank(168, 144)
    rows, columns = np.indices(picture.shape)
    arch = oval(picture, 84, 104, 22, 22) | upright(picture, 84, 22, 104, 144)
    wall = (upright(picture, 84, 54, 66, 144) | upright(picture, 84, 28, 28, 60)) & ~arch
    paint_form(picture, wall, stone, 3)
    picture[wall & ((rows % 8 == 0) | ((columns + rows // 8 * 8) % 16 == 0)) & (rows // 8 % 3 > 0)] = stone[1]
    picture[oval(picture, 84, 104, 27, 27) & ~arch & (rows < 106)] = stone[3]
    picture[rim(wall, 0, 2)] = stone[0]
    picture[wall & (((rows > 66) & (rows < 77)) | (rows < 36))] = stone[1]
    for x in (32, 57, 111, 136):
        paint_form(picture, upright(picture, x, 3, 68, 144), tiles)
        paint_form(picture, oval(picture, x, 142, 7, 6), stone)
    picture[oval(picture, 84, 43, 9, 9)] = stone[0]
    picture[oval(picture, 84, 43, 7, 7) & (columns % 4 > 0) & (rows % 4 > 0)] = "Q"
    paint_lantern(picture, 17, 86)
    paint_lantern(picture, 151, 86)
    paint_roof(picture, 84, 52, 78, 20, tiles)
    paint_roof(picture, 84, 11, 48, 20, tiles)
    paint_form(picture, oval(picture, 84, 9, 5, 5), "JQqc", 1)
    return picture


def eaves(tiles: str) -> Pixels:
    picture = blank(140, 60)
    for x in (30, 70, 110):
        paint_lantern(picture, x, 42 + 4 * (x == 70))
    paint_roof(picture, 70, 8, 64, 21, tiles)
    return picture


def bell(wood: str, tiles: str) -> Pixels:
    picture = blank(112, 112)
    rows, columns = np.indices(picture.shape)
    for x in (24, 88):
        paint_form(picture, upright(picture, x, 3, 26, 112), wood)
    picture[26:44, 55:58] = "J"
    girth = 15 * ((rows - 39).clip(0, 12) / 12) ** 0.4 + (rows - 70).clip(0) ** 2 / 40
    body = (abs(columns - 56) < girth) & (rows < 85)
    paint_form(picture, body, "EJQq", 4)
    picture[body & (np.isin(rows, (51, 53, 72, 74, 81)) | ((columns % 12 == 2) & (abs(rows - 62) < 10)))] = (
        "J"
    )
    paint_form(picture, oval(picture, 56, 73, 4, 4), "JQqc", 1)
    paint_roof(picture, 56, 8, 50, 22, tiles)
    return picture


def granary() -> Pixels:
    """A thatched store on stilts."""
    picture = blank(152, 128)
    rows, columns = np.indices(picture.shape)
    for x in (36, 62, 90, 116):
        paint_form(picture, upright(picture, x, 2, 90, 128), "EedD", 1)
    wall = upright(picture, 76, 46, 50, 98)
    paint_form(picture, wall, "eJQq")
    picture[wall & ((columns // 4 + rows // 3) % 2 == 0) & (rows % 3 > 0)] = "J"
    picture[wall & ((rows < 68) | (rows > 93))] = "e"
    paint_form(picture, upright(picture, 76, 11, 66, 94), "EEEd")
    paint_form(picture, oval(picture, 76, 94, 10, 13) & (rows < 94), "JQqc")
    picture[96:128, [69, 70, 82, 83]], picture[101:128:6, 70:83] = "e", "d"
    aside = abs(columns - 76)
    for hem in (62, 48, 35, 22):
        fringe = hem + 2 * wave(152, 50, hem) - (aside / 30) ** 2
        thatch = (aside < 34 + rows * 0.65) & (rows > 14 - (aside / 13) ** 2 * (aside < 42)) & (rows < fringe)
        paint_form(picture, thatch, "eJQq")
        picture[thatch & ((columns * 7 + hem) % 11 < 2) & (rows > fringe - 8)] = "J"
    return picture


def stores() -> Pixels:
    """Sacks and a heap of grain."""
    picture = blank(120, 56)
    rows, columns = np.indices(picture.shape)
    heap = rows > 10 + np.hypot(columns - 76, 9) * 1.1
    paint_form(picture, heap, "eJQq", 5)
    picture[heap & (rows % 5 == 0) & ((columns + rows * 3) % 11 < 2)] = "q"
    for x, y in ((32, 18), (23, 32), (42, 32), (13, 46), (32, 47), (51, 47)):
        paint_form(picture, oval(picture, x, y, 10, 10) | oval(picture, x + 1, y - 11, 4, 2.4), "eFfx", 3)
        picture[y - 9, x - 2 : x + 5], picture[y - 1 : y + 3, x - 1 : x + 3] = "e", "d"
    return picture


def banyan(bark: str, leaves: str) -> Pixels:
    picture = blank(208, 176)
    dice = Dice(3)
    for x in range(34, 180, 11):
        drop = [(x, 70), (x + dice.roll(-2, 2), 96), (x, dice.roll(104, 150))]
        picture[stroke(picture, drop, 1, 0.6)] = bark[1]
    for spread in (-3, 3, -2, 2, -1, 1, 0):
        limb = [
            (104 + spread * 11, 178),
            (104 + spread * 5, 150),
            (102 + spread * 5, 108),
            (104 + spread * 22, 62),
        ]
        paint_form(picture, stroke(picture, limb, 6, 3), bark)
    clumps = [
        (104 + right + dice.roll(-4, 4), y + right * right // 420 + dice.roll(-4, 4), dice.roll(17, 22))
        for y, reach in ((62, 72), (44, 60), (26, 36))
        for right in range(-reach, reach + 1, 24)
    ]
    foliage(picture, clumps, leaves, 5)
    return picture


def roots(bark: str, leaves: str) -> Pixels:
    """They hang from its top row."""
    picture = blank(128, 96)
    dice = Dice(8)
    for x, length, girth in ((24, 46, 3), (102, 54, 3), (44, 72, 4), (84, 66, 4), (64, 92, 6)):
        line = [
            (64 + (x - 64) * (0.7 + step / 12) + dice.roll(-6, 6), length * step / 4) for step in range(5)
        ]
        for step, (right, down) in enumerate(line[1:4]):
            side = (-1) ** (step + x // 20)
            twig = [(right, down), (right + side * 9, down + 7), (right + side * 11, down + 20)]
            picture[stroke(picture, twig, 1.5, 0.6)] = bark[1]
        paint_form(picture, stroke(picture, line, girth, 0.7), bark)
    foliage(picture, [(x, dice.roll(0, 12), dice.roll(6, 10)) for x in range(24, 110, 16)], leaves, 2)
    return picture


def light_hole(rock: str, sky: str, beam: str) -> Pixels:
    """A gap in the wall, and the light that slants from it."""
    picture = blank(112, 128)
    rows, columns = np.indices(picture.shape)
    ray = columns + (rows - 24) * 0.42 - 78
    streak = (abs(ray) < 17 + rows / 16) & (abs(ray - 6) > 1.5) & (abs(ray + 9) > 1) & (rows > 24)
    picture[streak & dither(picture, ((142 - rows) / 130).clip(0, 0.5))] = beam
    hole = oval(picture, 78, 24, 20, 12) | oval(picture, 84, 17, 12, 11) | oval(picture, 68, 29, 12, 9)
    dice = Dice(5)
    picture[hole] = sky[1]
    picture[hole & (rows > 26 + 5 * wave(112, 12, 1))] = sky[0]
    edge = np.argwhere(rim(hole, 1, 0) | rim(hole, -1, 0) | rim(hole, 0, 1) | rim(hole, 0, -1))
    for y, x in edge[::5]:
        paint_form(
            picture, oval(picture, 78 + (x - 78) * 1.15, 23 + (y - 23) * 1.15, dice.roll(3, 5), 3), rock, 1
        )
    return picture


def moon_window(frame: str, view: str) -> Pixels:
    """`view` is canes, hills and sky."""
    picture = blank(72, 72)
    rows, columns = np.indices(picture.shape)
    paint_form(picture, oval(picture, 36, 35, 33.4, 33.4), frame)
    pane = oval(picture, 36, 35, 27.4, 27.4)
    picture[oval(picture, 36, 35, 29.4, 29.4)] = frame[0]
    picture[pane] = view[2]
    picture[pane & (rows > 40 + 9 * wave(72, 5, 3))] = view[1]
    for x in (20, 28, 52):
        picture[pane & (abs(columns - x - rows / 14) < 1.3) & ((rows + x) % 13 > 0)] = view[0]
        for right, down in ((9, 1), (7, 7), (-7, 4)):
            leaf = [(x + 2, x * 0.6 + 6), (x + 2 + right, x * 0.6 + 6 + down)]
            picture[pane & stroke(picture, leaf, 1.6, 0.6)] = view[0]
    return picture


def crystals(ramp: str, glow: str) -> Pixels:
    """Blunt, so that they are not taken for spikes."""
    picture = blank(120, 88)
    rows, columns = np.indices(picture.shape)
    paint_glow(picture, 60, 62, 60, 60, glow)
    for lean, length, girth in (
        (-0.45, 62, 8),
        (0.5, 56, 8),
        (0.05, 78, 11),
        (-1, 42, 6),
        (1.05, 40, 6),
        (-0.2, 32, 6),
    ):
        right, up = columns - 60 - lean * 10, 92 - rows
        along, aside = right * np.sin(lean) + up * np.cos(lean), right * np.cos(lean) - up * np.sin(lean)
        tip = length - abs(aside) * 0.7
        prism = (abs(aside) < girth) & (along < tip) & (along > 0)
        paint_form(picture, prism, ramp, 1)
        picture[prism & (aside < -girth / 3)] = ramp[1]
        picture[
            prism & (aside > -girth / 3) & ((along > length - girth * 1.2) | (abs(aside - girth / 3) < 0.7))
        ] = ramp[3]
    return picture


def lava_fall() -> Pixels:
    """Far off and dull, since it does no harm."""
    picture = blank(112, 176)
    rows, columns = np.indices(picture.shape)
    paint_glow(picture, 56, 92, 40, 92, "ER")
    aside = columns - 56 + 3 * wave(176, 5, 2)[:, None]
    fall = (abs(aside) < 6 + rows / 26) & (rows > 22) & (rows < 168)
    flow = wave(176, 9, 4)[(rows + aside.round().astype(int) // 2 * 37) % 176]
    picture[fall] = "r"
    picture[fall & (abs(aside) < 4 + rows / 34 + 2 * flow) & (flow < -0.4)] = "R"
    picture[fall & (abs(aside) < 3 + rows / 60) & (flow > 0.3)] = "O"
    for half_width, letter in ((32, "R"), (25, "r"), (13, "O")):
        picture[oval(picture, 56, 167, half_width, half_width / 5)] = letter
    dice = Dice(2)
    for x, y in ((41, 28), (71, 27), (46, 19), (66, 18), (56, 16), *((x, 173) for x in range(22, 96, 11))):
        paint_form(picture, oval(picture, x, y, dice.roll(6, 9), dice.roll(4, 6)), "KKEe")
    for _ in range(14):
        x, y = dice.roll(22, 88), dice.roll(60, 156)
        picture[y : y + 2, x] = "r"
    return picture
