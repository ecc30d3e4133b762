"""The Moon Rabbit's backdrops and large props. Their letters are those of moon_rabbit.toml."""

from collections.abc import Mapping

import numpy as np

from tools.art.brushes import Dice, below, dither, foliage, oval, place, rim, shifted, wave
from tools.art.pixels import CLEAR, Pixels, blank, outlined, recoloured, stamp

WIDTH = 512


def sky(parts: Mapping[str, Pixels], height: int = 288) -> Pixels:
    picture, dice = blank(WIDTH, height, "n"), Dice(3)
    y, x = np.indices(picture.shape)
    for letter, start in (("N", 70), ("u", 150), ("U", 215)):
        picture[dither(picture, (y - start + 5 * wave(WIDTH, 5, start)) / 22)] = letter
    river = np.abs(y - 70 - 45 * np.sin(2 * np.pi * x / WIDTH + 1) - 9 * wave(WIDTH, 14, 1))  # the Milky Way
    for old, new in (("N", "u"), ("n", "N")):
        picture[(picture == old) & dither(picture, (30 + 9 * wave(WIDTH, 19, 2) - river) / 26)] = new
    for _ in range(520):
        column, row = dice.roll(0, WIDTH - 1), dice.roll(0, 200)
        if river[row, column] < 22 or dice.roll(0, 2) == 0:
            picture[row, column] = "UUvvw"[dice.roll(0, 4)]
    for _ in range(12):
        spark = recoloured(parts["spark"], "W", "v")
        spark[1, 1] = "W"
        place(picture, spark, dice.roll(0, WIDTH), dice.roll(8, 170))
    return picture


def earth() -> Pixels:
    picture = blank(112, 112)
    y, x = np.indices(picture.shape)
    for radius, letter in ((54, "z"), (49, "Z"), (45, "L")):
        picture[oval(picture, 55.5, 55.5, radius, radius)] = letter
    globe, land = picture == "L", np.zeros(picture.shape, bool)
    ragged = 2.4 * wave(112, 17, 5)[:, None], 2.4 * wave(112, 19, 6)[None, :]
    masses = (
        (42, 33, 23, 13),
        (27, 47, 7, 12),
        (52, 50, 7, 10),
        (57, 62, 3, 7),
        (70, 72, 8, 3),
        (74, 85, 13, 7),
    )
    for cx, cy, wide, tall in (*masses, (76, 40, 3, 7), (50, 74, 6, 2)):
        land |= ((x - cx + ragged[0]) / wide) ** 2 + ((y - cy + ragged[1]) / tall) ** 2 < 1
    picture[globe & (shifted(land, 1, 1) | shifted(land, -1, -1))] = "B"
    picture[globe & land] = "g"
    picture[globe & rim(land, -1, -2)] = "G"
    for cx, cy, wide in ((60, 19, 15), (78, 56, 13), (30, 68, 14), (44, 88, 12), (22, 36, 7), (86, 33, 7)):
        cloud = oval(picture, cx, cy, wide, 1.6) | oval(picture, cx - 3, cy - 2, wide / 2, 2.2)
        picture[globe & shifted(cloud, 3, 2)] = "w"
        picture[globe & cloud] = "W"
    sunward = np.hypot(x - 34, y - 38)
    for edge, old, new in ((46, "LBgGWw", "lLhgwv"), (55, "lLhgwv", "uuHHUU")):
        night = globe & dither(picture, (sunward - edge) / 5)
        picture[night] = recoloured(picture, old, new)[night]
    picture[rim(globe, -1, -1)] = "B"
    return picture


def mountains(parts: Mapping[str, Pixels]) -> Pixels:
    """With the palace of the moon on its peaks."""
    picture, columns = blank(WIDTH, 176), np.arange(WIDTH)
    peaks = ((30, 52), (104, 26), (170, 62), (246, 44), (330, 70), (398, 34), (470, 66))
    for x, top in sorted(peaks, key=lambda peak: peak[1]):
        offset = (columns - x + WIDTH // 2) % WIDTH - WIDTH // 2
        peak = below(picture, top + np.maximum(np.abs(offset) * 1.05, 7) + 3.5 * wave(WIDTH, 60, x))
        ridge = (np.arange(176) - top)[:, None] * 0.25 + 5 * wave(176, 15, x)[:, None]
        picture[peak] = "m"
        picture[peak & (offset < ridge - 4)] = "U"
        picture[rim(peak, 1, -1)] = "U"
        picture[rim(peak, -1, -1) & (offset < 4)] = "c"
        if top < 40:
            place(picture, recoloured(parts["pagoda"], "#", "n"), x, top + 10)
    haze = dither(picture, (np.indices(picture.shape)[0] - 95) / 30)
    picture[haze & (picture != CLEAR)] = "m"
    return picture


def craters() -> Pixels:
    picture, dice = blank(WIDTH, 128), Dice(8)
    land = below(picture, 26 + 12 * wave(WIDTH, 6, 4))
    picture[land], picture[rim(land, 0, -2)] = "N", "U"
    for x, y, radius in (
        (60, 34, 34),
        (215, 30, 22),
        (350, 38, 44),
        (455, 50, 18),
        (150, 62, 26),
        (270, 78, 16),
    ):
        offset = np.abs((np.arange(WIDTH) - x + WIDTH // 2) % WIDTH - WIDTH // 2)
        slope = below(picture, y - 8 + np.maximum(offset - radius, 0) * 0.55) & ~below(
            picture, y + 14 + 0 * offset
        )
        picture[slope & (offset < radius + 36)] = "N"
        picture[slope & (offset < radius + 14) & rim(slope, 0, -3)] = "u"
        picture[oval(picture, x, y - 8, radius + 2, radius / 6 + 2)] = "U"
        picture[oval(picture, x, y - 8, radius - 1, radius / 6)] = "n"
        picture[
            oval(picture, x + 4, y - 8, radius - 1, radius / 6)
            & ~oval(picture, x - 3, y - 7, radius, radius / 6)
        ] = "u"
    for _ in range(26):
        picture[oval(picture, dice.roll(0, WIDTH), dice.roll(60, 120), dice.roll(3, 8), 1.2)] = "n"
    return picture


def cavern(parts: Mapping[str, Pixels], ramp: str, seed: int, reach: int) -> Pixels:
    """Stalactites and stalagmites, which meet here and there. `ramp` is their body and their lit edge."""
    picture, dice, columns = blank(WIDTH, 320), Dice(seed), np.arange(WIDTH)
    rock = np.zeros(picture.shape, bool)
    for way in (1, -1):
        depth = 34 + 12 * wave(WIDTH, 9, seed + way)
        for x in range(0, WIDTH, 43):
            offset = np.abs((columns - x - dice.roll(-14, 14) + WIDTH // 2) % WIDTH - WIDTH // 2)
            depth = np.maximum(
                depth, dice.roll(reach // 2, reach) / (1 + (offset / dice.roll(11, 19)) ** 1.6)
            )
        rock |= (~below(picture, depth // 3 * 3))[::way]
    picture[rock], picture[rim(rock, -2, 0)] = ramp[0], ramp[1]
    for x in range(20, WIDTH, 71):
        floor = 160 + int(rock[160:, x].argmax())
        if floor > 245 and rock[floor + 3, x - 5 : x + 6].all():
            picture[oval(picture, x, floor - 2, 15, 12) & ~rock] = "z"
            place(picture, recoloured(parts["mushroom"], "WBLlwv", "LlluUu"), x, floor + 3)
    return picture


def trunk(height: int = 256) -> Pixels:
    """Many stems grown into one. It repeats upwards."""
    picture, dice = blank(height, 176), Dice(5)  # on its side, since the brushes repeat sideways
    rows = np.arange(176)[:, None]
    for x in (10, 22, 153, 166):  # hanging roots
        picture[np.abs(rows - x - 3 * wave(height, 4, x)) < 1] = "a"
    for x in (44, 132, 58, 118, 74, 104, 88):
        offset, half = rows - x - 9 * wave(height, 3, x), dice.roll(9, 12) + 2 * wave(height, 5, x + 1)
        picture[np.abs(offset) < half + 1] = "n"
        picture[np.abs(offset) < half] = "a"
        picture[np.abs(offset + 2) < half - 3] = "s"
        picture[(np.abs(offset + half - 4) < 1) & (wave(height, 13, x + 2) > -0.3)] = "b"
        picture[(np.abs(offset - 1) < 0.6) & (wave(height, 17, x + 3) > 0.2)] = "a"
    return picture.T.copy()


def limb() -> Pixels:
    """From the trunk, at the bottom left, up and out to the right."""
    picture = blank(192, 96)
    y, x = np.indices(picture.shape)
    offset = y - 6 - 74 * (1 - x / 192) ** 2.2 - 2.5 * wave(192, 7, 3) * (1 - x / 192)
    for less, shift, letter in ((-1, 0, "n"), (0, 0, "a"), (2, 1, "s")):
        half = (10 - x / 24) * np.minimum((x + 4) / 22, 1)
        picture[np.abs(offset + shift) < half - less] = letter
    return picture


def leaves(parts: Mapping[str, Pixels], ramp: str = "Hhg", lanterns: bool = True) -> Pixels:
    picture = blank(112, 80)
    foliage(picture, ((26, 36, 20), (84, 38, 21), (54, 26, 26), (40, 44, 17), (70, 46, 16)), ramp, 2)
    for x, length in ((24, 12), (58, 20), (88, 9)) if lanterns else ():
        picture[52 : 52 + length, x] = "t"
        stamp(picture, parts["small_lantern"], x - 2, 52 + length)
    return picture


def banyan(parts: Mapping[str, Pixels], lit: bool = True) -> Pixels:
    picture, dice = blank(240, 192), Dice(11)
    y, x = np.indices(picture.shape)
    for root in (38, 52, 71, 172, 190, 204):
        picture[
            (np.abs(x - root - wave(192, 5, root)[:, None]) < 1) & (y > 70) & (y < dice.roll(125, 175))
        ] = "s"
    for foot, top in ((-34, -78), (36, 80), (-20, -44), (22, 46), (-8, -16), (8, 18), (0, 0)):
        spread = foot * (0.38 + np.clip((y - 150) / 42, 0, 1) ** 2) + top * np.clip((135 - y) / 75, 0, 1) ** 2
        offset, half = x - 120 - spread - 2 * wave(192, 6, foot + 40)[:, None], 3.5 + y / 55
        for width, shift, letter in ((1, 0, "K"), (0, 0, "s"), (-2, 1, "t"), (-4.8, 3, "T")):
            picture[(np.abs(offset + shift) < half + width) & (y > 58)] = letter
    crown = [(36, 70, 26), (204, 72, 26), (72, 46, 32), (168, 48, 32), (120, 34, 38)]
    foliage(picture, crown, "Hhg", 4)
    foliage(picture, [(62, 72, 22), (180, 74, 21), (98, 62, 24), (146, 60, 24), (116, 30, 22)], "hgG", 5)
    for column, row in ((26, 100), (60, 112), (88, 98), (156, 102), (182, 116), (214, 98)):
        picture[84:row, column] = "t"
        if lit:
            glow = oval(picture, column, row + 3, 9, 9) & (picture == CLEAR)
            picture[glow], picture[glow & oval(picture, column, row + 3, 6, 6)] = "x", "X"
        lantern = parts["small_lantern"]
        stamp(picture, lantern if lit else recoloured(lantern, "yYoR", "cbbc"), column - 2, row)
    return picture


def moon_gate(parts: Mapping[str, Pixels], phase: int | None) -> Pixels:
    """Shut if it has no phase."""
    picture = blank(52, 54)
    y, x = np.indices(picture.shape)
    radius = np.hypot(x - 25.5, y - 33.5)
    picture[(y > 8) & (np.abs(x - 25.5) < 21)] = "R"
    picture[(picture == "R") & ((y < 12) | (x > 43) | (y % 6 == 5) | ((x + y // 6 * 4) % 9 == 0))] = "r"
    picture[radius < 19.5], picture[(radius < 19.5) & (x + y > 66)] = "y", "o"
    picture[radius < 17.5] = "O"
    if phase is None:
        picture[radius < 16.5] = "n"
        stamp(picture, recoloured(parts["star"], "YWyoKPO", "UUuuuuu"), 18, 26)
    else:
        rings = np.array(list("WYYfyf"))[((radius - phase * 2) // 2 % 4).astype(int)]
        picture[radius < 16.5] = rings[radius < 16.5]
        picture[radius < 6] = "W"
    picture[51:, 3:49], picture[51, 3:49] = "d", "f"
    stamp(picture, parts["roof"], 2, 1)
    return outlined(picture, "K")
