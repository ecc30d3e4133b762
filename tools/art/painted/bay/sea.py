"""Brushes for the bay's sky, towers and sea, shared by the backdrop and the map."""

from collections.abc import Sequence
from math import pi, sin
from typing import NamedTuple

import numpy as np

from tools.art import landscape as paint
from tools.art.brushes import Dice, Mask, across, below, dither, oval, place, rim, shifted, streaks, wave
from tools.art.grids import parts_of
from tools.art.pixels import CLEAR, Pixels, blank

PARTS = parts_of("bay/distance")


class Rock(NamedTuple):
    stone: str  # its clefts, shade, body and sunlit edge
    scrub: str  # shade, body and light; none in the far haze


FAR = Rock("zzzZ", "")
MIDDLE = Rock("sszZ", "stj")
NEAR = Rock("VSsx", "GTt")


def storm_sky(width: int, height: int, horizon: int, sun: tuple[int, int]) -> Pixels:
    """Leaden overhead, and gold where the sun has got under the cloud."""
    sky = blank(width, height, "S")
    for letter, share in (("s", 0.26), ("u", 0.4), ("n", 0.52), ("C", 0.68), ("X", 0.93)):
        sky[streaks(sky, int(horizon * share), 8, ord(letter))] = letter
    x, y = sun
    rows = np.indices(sky.shape)[0]
    paint.tint(sky, paint.rays(sky, x, y, 13, 330) & dither(sky, 0.3 + rows / y * 0.7), "SsunC", "sunCX")
    paint.tint(sky, oval(sky, x, y, 52, 44), "unC", "nCX")
    paint.halo(sky, x, y, (24, 20), "YW")
    return sky


def storm_clouds(picture: Pixels, lowest: int) -> None:
    """Three ranks hang from the top. The sun is below them, so it lights their undersides."""
    width = picture.shape[1]
    dice = Dice(lowest)
    for share, ramp in ((1.0, "Svnc"), (0.62, "VSum"), (0.22, "kVvv")):
        line = lowest * share + lowest * 0.42 * wave(width, 6, 3) + 5 * wave(width, 17, lowest)
        picture[~below(picture, line - 12)] = ramp[0]
        billows = [(x + dice.roll(-5, 5), dice.roll(9, 17)) for x in range(0, width, 24)]
        for x, size in billows[::2] + billows[1::2]:
            billow = oval(picture, x, line[x % width] - 12, size * 1.6, size)
            under = billow & below(picture, line - 12)
            picture[billow] = ramp[0]
            picture[rim(billow, 2, 6) & under] = ramp[1]
            picture[rim(billow, 1, 2) & under] = ramp[2]
            picture[rim(billow, 0, 1) & under & (abs(across(width, x + 4)) < size * 0.7)] = ramp[3]


def squall(picture: Pixels, x: int, half_width: int) -> None:
    """A slanting curtain of rain, from the clouds to the foot of the picture."""
    height, width = picture.shape
    rows, columns = np.indices(picture.shape)
    slant = (columns + rows // 2) % width
    inside = 1 - abs(across(width, x + height // 4)[slant]) / half_width
    reach = height * (inside * 1.5 + 0.25 * wave(width, width // 3, x)[slant])
    picture[(rows < reach) & (inside > 0) & ((slant % 4 == 0) | ((slant % 2 == 0) & (rows < reach - 50)))] = (
        "s"
    )


def tower(picture: Pixels, x: int, top: int, foot: int, half_width: int, rock: Rock, lean: int = 0) -> Mask:
    """Sheer, domed with jungle, and undercut where the tide has eaten it."""
    height, width = picture.shape
    rows = np.arange(height)[:, None]
    fall = ((rows - top) / (foot - top)).clip(0, 1)
    dome = np.sqrt(1 - (1 - ((rows - top) / (half_width * 1.5)).clip(0, 1)) ** 2)
    girth = (
        half_width * (0.7 * dome + 0.3 * np.sin(fall * 2.0)) - (rows - foot + 7).clip(0, 4) * half_width / 22
    )
    steps = np.arange(height) // 3 * 3
    side = across(width, x) - lean * (1 - fall) + half_width / 11 * wave(height, height // 11, x)[steps, None]
    body = (rows > top) & (rows < foot) & (abs(side) < girth)
    cleft, shade, stone, light = list(rock.stone)
    flutes = wave(width, width // 4, x)[np.arange(width) // 2 * 2]
    picture[body] = stone
    picture[body & (side < girth * (0.4 * flutes + 0.05))] = shade
    picture[body & (side > girth * (0.62 + 0.25 * flutes + 0.25 * fall))] = light
    dice = Dice(x + top)
    for _ in range(half_width * (foot - top) // 130):
        at, y = x + dice.roll(-half_width, half_width), dice.roll(top, foot)
        stain = oval(picture, at, y, dice.roll(6, 13) / 10, dice.roll(4, 13))
        paint.tint(picture, body & stain, shade + stone + light, cleft + shade + stone)
    picture[body & (rows >= foot - 5 + flutes)] = cleft
    if rock.scrub:
        _jungle(picture, body, dice, half_width, rock.scrub)
    return np.asarray(body)


def _jungle(picture: Pixels, body: Mask, dice: Dice, half_width: int, ramp: str) -> None:
    """A cap on the summit, and strips along the ledges."""
    rows, columns = body.nonzero()
    top, tall = rows[0], rows[-1] - rows[0]
    size = 3 + half_width // 14
    clumps = []
    for _ in range(half_width * 2):
        at = dice.roll(0, int((rows < top + min(half_width * 0.7, tall * 0.4)).sum()))
        clumps.append((int(columns[at]), int(rows[at]) + 1, size + dice.roll(-1, 0)))
    for _ in range(half_width * tall // 330):
        at, way = dice.roll(0, len(rows) * 2 // 3), dice.side()
        for step in range(dice.roll(2, 5)):
            x, y = (columns[at] + way * step * size) % body.shape[1], rows[at] + step * 2
            if body[min(y + 6, len(body) - 1), x]:
                clumps.append((int(x), int(y), size - step // 2))
    paint.bushes(picture, sorted(clumps, key=lambda clump: -clump[1]), ramp)


def towers(picture: Pixels, foot: int, rock: Rock, shapes: Sequence[tuple[int, int, int, int]]) -> None:
    """Each is x, height, half its width and lean, from back to front."""
    for x, height, half_width, lean in shapes:
        tower(picture, x, foot - height, foot, half_width, rock, lean)


def arch(picture: Pixels, x: int, foot: int, half_width: int, height: int, rock: Rock) -> None:
    hole = oval(picture, x, foot, half_width, height) | oval(picture, x + 4, foot, half_width / 2, height + 4)
    picture[(shifted(hole, -4, -3) | shifted(hole, 1, -3)) & (picture != CLEAR)] = rock.stone[0]
    picture[hole] = CLEAR


def open_sea(width: int, height: int, phase: float) -> Pixels:
    """Pale at the horizon and jade near by. `phase` goes from 0 to 1 through one ripple."""
    sea = blank(width, height, "Z")
    sea[streaks(sea, 5, 4, 1)] = "j"
    sea[streaks(sea, 76, 24, 2)] = "t"
    dice = Dice(8)
    for _ in range(width // 3):
        x, y = dice.roll(0, width), dice.roll(6, height - 2)
        reach = (2 + y / 12) * (0.6 + sin(2 * pi * (phase + x / 7)) / 2)
        paint.tint(sea[y : y + 1], abs(across(width, x))[None] < reach, "jt", "Zj" if x % 3 else "tT")
    return sea


def reflect(picture: Pixels, foot: int, phase: float, ramp: str, squash: float = 2.2) -> None:
    """Mirror all that stands above `foot` in the rows below. `ramp` is for sails, and then for the rest."""
    for row in range(min(len(picture) - foot, int(foot / squash))):
        if row < 10 or row % 2 == 0 or (row < 22 and row % 4 == 1):
            source = picture[foot - 1 - int(row * squash)]
            swing = round(sin(2 * pi * (phase + row / 5.3)) * (0.8 + row / 16))
            mirrored = np.roll(np.where(np.isin(source, list("rpmn")), ramp[0], ramp[1]), swing)
            np.copyto(picture[foot + row], mirrored, where=np.roll(source != CLEAR, swing))
    width = picture.shape[1]
    shore = np.convolve(picture[foot - 1] != CLEAR, np.ones(7), "same") > 0
    picture[foot, shore & (wave(width, width // 6, round(phase * 4)) > -0.5)] = "Z"


def moor(picture: Pixels, name: str, x: int, y: int, phase: float, way: int = 1) -> None:
    """Float a part, with its reflection."""
    sheet = blank(*picture.shape[::-1])
    place(sheet, PARTS[name][:, ::way], x, y)
    reflect(sheet, y, phase, "mt" if len(PARTS[name]) > 30 else "nz")
    np.copyto(picture, sheet, where=sheet != CLEAR)
