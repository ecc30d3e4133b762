"""The town's landmarks. None is a round red lantern, which would be taken for a hook."""

from collections.abc import Sequence

import numpy as np

from tools.art import landmarks
from tools.art.brushes import Dice, dither, oval, rim
from tools.art.forms import paint_form
from tools.art.landscape import Point, curve, stroke, tint
from tools.art.pixels import Drawing, Pixels, blank, recoloured
from tools.art.shapes import Tube, blob, polygon, tube

JADE, FLAME, GILT, WOOD = "GTtj", "ROoy", "eQqc", "KedD"
DIMMED = ("GTtjOoycDd", "NGTteODDde")  # so that Toad and the hooks show against the dragon


def clips() -> dict[str, Drawing]:
    return landmarks.standing(
        dragon_head=recoloured(_dragon_head(), *DIMMED),
        dragon_coil=recoloured(_dragon_coil(), *DIMMED),
        water_wheel=_water_wheel(),
        sky_lanterns=_sky_lanterns(),
        carp_lantern=_carp_lantern(),
        gate=recoloured(landmarks.gate("kMmn", "NBba"), "RrOo", "eJQq"),
    )


def _scales(picture: Pixels, silk: Tube, girth: float, ramp: str) -> None:
    """Silk that is lit from inside, and so brightest along its middle."""
    line, shade, body, light = list(ramp)
    row, across = np.divmod(silk.aside * girth + 40, 8)
    along = (silk.along + row % 2 * 5 - (across - 4) ** 2 / -4) % 10
    picture[silk.body] = body
    picture[silk.body & (abs(silk.aside) < 0.5) & (along > 3) & (along < 8)] = light
    picture[silk.body & ((along < 1.4) | (abs(silk.aside) > 0.82))] = shade
    picture[silk.body & (abs(silk.aside) > 1 - 1.2 / girth)] = line


def _dragon_body(picture: Pixels, spine: Sequence[Point]) -> None:
    """Its back is on the left of one who goes along `spine`. The fin is round, unlike spikes."""
    silk = tube(picture, spine, (18, 18))
    wave = abs(np.sin(silk.along * np.pi / 17)) ** 0.7
    height = -silk.aside - 1
    fin = (height > -0.1) & (height < 0.12 + 0.45 * wave) & (silk.along > 0) & (silk.along < silk.along.max())
    paint_form(picture, fin, FLAME, 1)
    picture[fin & (height < 0.3 * wave)] = "O"
    _scales(picture, silk, 18, JADE)
    belly = silk.body & (silk.aside > 0.36) & (silk.aside < 0.94)
    picture[belly] = "c"
    picture[belly & (silk.aside > 0.74)] = "D"
    picture[belly & ((silk.along % 7 < 1.2) | (silk.aside < 0.44))] = "d"
    picture[silk.body & (abs((silk.along + 4 * silk.aside**2) % 51 - 34) < 1.2)] = "Q"  # hoops of cane


def _dragon_coil() -> Pixels:
    picture = blank(208, 160)
    for x in (78, 130):
        paint_form(picture, stroke(picture, [(x, 50), (x, 162)], 1.4, 1.4), "KEed", 1)
    _dragon_body(picture, [(30, 176), (44, 118), (62, 58), (104, 32), (146, 58), (162, 118), (178, 176)])
    return picture


def _dragon_head() -> Pixels:
    """A festival dragon on poles, with a pearl in its jaws. It faces left, to meet the hero."""
    picture = blank(240, 176)
    paint_form(picture, stroke(picture, [(116, 80), (116, 178)], 1.4, 1.4), "KEed", 1)
    _dragon_body(picture, [(116, 60), (156, 58), (180, 88), (164, 128), (160, 160), (176, 196)])
    for x, y, sway in ((184, 20, 8), (150, 112, -6), (192, 44, -8), (170, 96, 7), (184, 70, 8)):
        lock = [(116, 56), ((116 + x) / 2, (56 + y) / 2 + sway), (x - 10, y - sway / 2 + 2), (x, y)]
        paint_form(picture, stroke(picture, lock, 13, 1.6), FLAME)
    for x, y in ((-12, 0), (0, 3)):
        antler = stroke(picture, [(112 + x, 36), (126 + x, 17 + y), (154 + x * 2, 5 + y)], 4.4, 2)
        antler |= stroke(picture, [(122 + x, 21 + y), (119 + x, 11 + y), (122 + x, 3 + y)], 3, 1.8)
        paint_form(picture, antler, GILT, 1)
    for x in (96, 84, 72):
        paint_form(
            picture, stroke(picture, [(x, 92), (x + 2, 106), (x + 11, 112), (x + 12, 121)], 6, 1), FLAME, 1
        )
    picture[polygon(picture, [(62, 58), (116, 56), (116, 84), (68, 90), (76, 74)])] = "R"
    picture[stroke(picture, [(108, 74), (92, 76), (80, 80)], 4, 2)] = "m"
    paint_form(picture, oval(picture, 60, 75, 10.4, 10.4), "vuUX", 3)
    jaw = blob(picture, [(134, 60), (106, 76), (80, 88), (54, 82), (48, 96), (76, 101), (108, 96), (134, 84)])
    for x in range(52, 100, 9):
        paint_form(picture, oval(picture, x, 64, 2.6, 4), "exCC", 1)
    paint_form(picture, jaw, JADE, 3)
    picture[rim(jaw, 0, 4) & ~rim(jaw, 0, 1)] = "c"
    brow = [(140, 52), (124, 30), (96, 22), (84, 42), (66, 46), (58, 30), (38, 34), (34, 56), (46, 66)]
    paint_form(picture, blob(picture, [*brow, (72, 64), (94, 60), (108, 76), (132, 76)]), JADE, 4)
    picture[stroke(picture, [(39, 59), (52, 63), (74, 61), (94, 60), (108, 68), (114, 62)], 1.8, 1.4)] = "q"
    for x, y in ((122, 48), (128, 58), (120, 57), (74, 52), (82, 52)):
        picture[rim(oval(picture, x, y, 3.4, 3.4), 1, 0)] = "T"
    picture[oval(picture, 47, 44, 4, 3)] = "G"
    for radius, letter in ((10.4, "G"), (8.4, "y"), (6.4, "Y")):
        picture[oval(picture, 99, 45, radius, radius * 0.85)] = letter
    picture[oval(picture, 97, 45, 3, 5.4)] = "K"
    picture[41:43, 97:99] = "W"
    paint_form(picture, stroke(picture, [(86, 40), (98, 33), (112, 34), (124, 26)], 4, 1.4), FLAME, 1)
    for whisker in (
        [(42, 50), (24, 44), (20, 26), (10, 16), (4, 24)],
        [(46, 56), (26, 66), (28, 92), (16, 110), (7, 102)],
    ):
        paint_form(picture, stroke(picture, whisker, 1.8, 0.8), GILT, 1)
    return picture


def _carp_lantern() -> Pixels:
    """The carp that children carry at the autumn moon, as large as a house."""
    picture = blank(176, 144)
    rows, columns = np.indices(picture.shape)
    for x, y, length in ((70, 70, 50), (98, 70, 68), (126, 60, 54)):
        picture[y : y + length, x] = "J"
        picture[y + length - 12 : y + length, x - 1 : x + 2] = "m"
        paint_form(picture, oval(picture, x, y + length - 14, 2.4, 2.4), GILT, 1)
    for (x, y), outline in (
        ((46, 76), [(54, 68), (26, 58), (-2, 76), (24, 88), (18, 128), (50, 104)]),
        ((104, 44), [(62, 46), (56, 18), (84, 2), (112, 10), (128, 26)]),
        ((92, 60), [(100, 66), (96, 90), (70, 100), (76, 70)]),
    ):
        fin = blob(picture, outline)
        paint_form(picture, fin, "kVMm", 1)
        picture[fin & (np.arctan2(rows - y, columns - x) * 5 % 1 < 0.22)] = "V"
    silk = tube(picture, [(156, 48), (120, 45), (80, 54), (42, 80)], (12, 25, 28, 25, 19, 12, 6))
    _scales(picture, silk, 26, "edDc")
    head = silk.body & oval(picture, 158, 46, 34, 36)
    paint_form(picture, head, "EeOo", 3)
    for radius, letter in ((8.4, "e"), (7.4, "C"), (4.4, "K")):
        picture[oval(picture, 146, 41, radius, radius)] = letter
    picture[38:40, 147:149] = "W"
    paint_form(picture, oval(picture, 167, 51, 4, 6), FLAME, 1)
    picture[oval(picture, 168, 51, 1.4, 3)] = "R"
    picture[stroke(picture, [(162, 57), (160, 70), (168, 78), (165, 86)], 1.2, 0.7)] = "c"
    paint_form(picture, blob(picture, [(130, 58), (122, 84), (98, 82), (108, 62)]), "kVMm")
    return picture


def _sky_lanterns() -> Pixels:
    """Wishes on their way up. They are dim, small and have no outline."""
    picture = blank(240, 176)
    dice = Dice(12)
    rows, columns = np.indices(picture.shape)
    drift = curve([(14, 150), (80, 118), (150, 62), (226, 28)])
    taken: list[Point] = []
    for size in (6, 6, 6, 5, 5, 5, *[4] * 9, *[3] * 20, *[2] * 50, *[1] * 60):
        x, y = drift[dice.roll(0, len(drift) - 1)].astype(int)
        x, y = x + dice.roll(-12, 12), y + dice.roll(-34, 34) + dice.roll(-24, 24)
        if not (12 < x < 228 and 12 < y < 164) or any(np.hypot(x - a, y - b) < 13 for a, b in taken):
            continue
        taken.append((x, y))
        down = (rows - y) / (size * 1.3)
        paper = (abs(down) <= 1) & (abs(columns - x) <= size * (0.8 - 0.2 * down))
        paper &= (down > -0.3) | oval(picture, x, y - size * 0.3, size, size)
        if size > 3:
            picture[oval(picture, x, y, size * 1.8, size * 2) & dither(picture, np.array(0.3))] = "M"
        picture[paper] = "D" if size > 2 else "d"
        picture[paper & (down > -0.3)] = "c" if size > 2 else "D"
        tint(picture, paper & oval(picture, x, y + size, size * 0.5, size), "cD", "Cc")
        tint(picture, rim(paper, -1, 0) & (size > 3), "cD", "Dd")
    return picture


def _water_wheel() -> Pixels:
    """Of bamboo, with a scoop at the end of each spoke."""
    picture = blank(176, 176)
    rows, columns = np.indices(picture.shape)
    spokes = [(np.cos(turn), np.sin(turn)) for turn in np.arange(14) * np.pi / 7 + 0.1]

    def ring(x: int, radius: int, thickness: int, ramp: str) -> None:
        distance = np.hypot(columns - x, rows - 88)
        paint_form(picture, (distance < radius) & (distance > radius - thickness), ramp, 1)

    ring(82, 74, 4, "KEEe")
    for right, down in spokes:
        picture[stroke(picture, [(82, 88), (82 + right * 72, 88 + down * 72)], 1.2, 1.2)] = "E"
        paint_form(picture, stroke(picture, [(90, 88), (90 + right * 74, 88 + down * 74)], 2, 2), WOOD, 1)
    ring(90, 42, 4, WOOD)
    ring(90, 73, 7, WOOD)
    for right, down in spokes:
        x, y = 90 + right * 75, 88 + down * 75
        scoop = [
            (x + down * 7 - right * 2, y - right * 7 - down * 2),
            (x - down * 6 + right * 3, y + right * 6 + down * 3),
        ]
        if down < -0.3 and right > 0.3:
            spill = (abs(columns - scoop[1][0] - 2 - np.sqrt((rows - y).clip(0)) / 2) < 2) & (rows > y + 4)
            picture[spill] = "b"
            picture[spill & ((rows + columns * 11) % 19 < 8)] = "a"
        paint_form(picture, stroke(picture, scoop, 3.4, 4), "KJQc", 1)
    for side in (-1, 1):
        paint_form(picture, stroke(picture, [(90, 88), (90 + side * 30, 178)], 3.4, 4), "KEed")
    paint_form(picture, oval(picture, 90, 88, 13, 13), WOOD, 3)
    paint_form(picture, oval(picture, 90, 88, 5.4, 5.4), GILT, 1)
    return picture
