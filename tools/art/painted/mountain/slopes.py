"""Brushes for the mountain, shared by its backdrop and its map. A ramp runs from shade to light."""

from collections.abc import Sequence

import numpy as np

from tools.art import landscape as paint
from tools.art.brushes import Dice, Mask, across, oval, place, rim, streaks, wave
from tools.art.grids import parts_of
from tools.art.pixels import CLEAR, Pixels, recoloured

PARTS = parts_of("mountain/distance")


def dawn(width: int, height: int, horizon: int, sun: tuple[int, int], ramp: str = "aAZXC") -> Pixels:
    picture = np.full((height, width), ramp[0])
    for band, letter in enumerate(ramp[1:]):
        picture[streaks(picture, horizon * (2 * band + 1) // 8, 9, band * 40)] = letter
    paint.tint(picture, oval(picture, *sun, 47, 47), "aAZX", "AZXC")
    paint.halo(picture, *sun, (33, 30), "nP")
    return picture


def peak(picture: Pixels, x: int, top: int, half_width: int, ramp: str, fall: int = 120) -> Mask:
    """It is `half_width` wide at `fall` below its top. A spur zigzags down it, between shade and sun."""
    height, width = picture.shape
    down = np.arange(height)[:, None] - top
    side = across(width, x)
    crags = 3 * wave(width, width // 13, x) + 1.5 * wave(width, width // 5, top)
    shape = down > fall * (np.hypot(side, 5) / half_width) ** 0.85 + crags - 8
    spur = side - (down.clip(0) ** 0.6) * wave(height, height // 11, x)[:, None]
    # Gullies fan out from the summit.
    fan = (spur / (down.clip(0) + 22) * 70).astype(int) % width
    gullies = wave(width, width // 7, x + 1)[fan] + 0.5 * wave(height, height // 6, top)[:, None]
    picture[shape] = ramp[0]
    picture[shape & ((spur > 0) | (gullies > 0.75))] = ramp[1]
    picture[shape & (spur > 0) & (gullies > 0.1 + down / fall)] = ramp[2]
    picture[shape & (spur > 5) & (gullies < -0.7)] = ramp[0]
    return np.asarray(shape)


def fir(picture: Pixels, x: int, foot: int, tall: int, ramp: str) -> None:
    height, width = picture.shape
    down, side = np.arange(height)[:, None] - (foot - tall), across(width, x)
    tier = max(tall // 6, 3)
    shape = (down >= 0) & (down < tall) & (abs(side) <= down * 0.17 + down % tier * 0.55)
    picture[shape] = ramp[0]
    picture[shape & (side > 0) & (down % tier < tier - 1 - side % 2)] = ramp[-1]


def wood(picture: Pixels, ground: Mask, tall: int, ramp: str, seed: int, sink: int = 2) -> None:
    """Stands of firs along the top of the ground."""
    dice, width = Dice(seed), picture.shape[1]
    thickness = wave(width, width // 48, seed)
    for x in range(0, width, max(tall // 3, 3)):
        if ground[:, x].any() and thickness[x] > -0.35:
            size = dice.roll(tall * 2 // 3, tall) + int(thickness[x] * tall / 4)
            fir(picture, x, int(ground[:, x].argmax()) + sink + dice.roll(0, 3), size, ramp)


def pine(picture: Pixels, x: int, foot: int, tall: int, lean: int, ramp: str, bark: str) -> None:
    """An old one, with a bent trunk and flat boughs."""
    trunk = [(x, foot), (x + lean * 0.7, foot - tall * 0.35), (x + lean * 0.3, foot - tall * 0.65)]
    trunk.append((x + lean, foot - tall * 0.9))
    stem = paint.stroke(picture, trunk, tall / 26 + 0.6, 0.9)
    picture[stem] = bark[1]
    picture[rim(stem, -2, 0)] = bark[0]
    way = 1 if lean > 0 else -1
    for right, up, size in ((0.27, 0.42, 0.17), (-0.2, 0.56, 0.19), (0.25, 0.7, 0.2), (0.0, 0.88, 0.23)):
        at, y = x + lean * up + way * right * tall, foot - up * tall
        picture[paint.stroke(picture, [(x + lean / 2, y + tall / 9), (at, y + 1)], 0.9, 0.7)] = bark[0]
        bough(picture, round(at), round(y), round(size * tall), ramp)


def bough(picture: Pixels, x: int, y: int, reach: int, ramp: str) -> None:
    """A flat pad of needles, made of fans."""
    size = reach / 4 + 1.5
    needles = np.arange(picture.shape[1]) % 2 == 0
    for lift, spread in ((size * 0.8, reach * 0.45), (0, reach * 0.8)):
        for right in np.linspace(-spread, spread, 2 + int(spread / size * 1.4)):
            middle = y - lift + abs(right) / reach * 2
            fan = oval(picture, x + right, middle, size * 1.3, size * 0.85)
            fan[max(round(middle) + 3, 0) :] = False
            picture[fan] = ramp[1]
            picture[rim(fan, 1, -1) | (rim(fan, 1, -3) & needles & (reach > 8))] = ramp[2]
            picture[rim(fan, 0, 2)] = ramp[0]


def tea_hill(picture: Pixels, x: int, top: int, half_width: int, step: int, ramp: str) -> Mask:
    """Hedges of tea, `step` apart, that bow round it. `ramp` begins with the path between them."""
    height, width = picture.shape
    down, side = np.arange(height)[:, None] - top, across(width, x)
    level = down + (side / half_width) ** 2 * 15 + 2.5 * wave(width, width // 50, x)
    hedge, within = np.divmod(level, step)
    leafy = within + ((np.arange(width) + hedge * 3) % 5 < 2)
    # The outline steps in with each hedge.
    shape = down + within.clip(0, 3) - within * 0.6 > (abs(side) / half_width) ** 1.9 * 62
    sun = side / (down.clip(0) * half_width / 70 + 20) + 0.25 * np.sin(hedge * 2.4)
    tone = np.select([leafy < step * 0.4, leafy < step * 0.8], [2, 1], 0) + (sun > -0.2)
    picture[shape] = np.array(list(ramp))[tone][shape]
    return np.asarray(shape)


def mist(picture: Pixels, bands: Sequence[tuple[int, int, int]], ramp: str) -> None:
    """Long round-ended ribbons, as in a woodcut. Each is x, y and half its length."""
    height, width = picture.shape
    for x, y, reach in bands:
        ribbon = np.zeros(picture.shape, bool)
        for right, down, share in ((0, 0, 1.0), (-0.45, -5, 0.45), (0.1, 5, 0.25), (0.6, 10, 0.6)):
            past = (abs(across(width, x + right * reach)) - share * reach).clip(0)
            ribbon |= past**2 + (np.arange(height)[:, None] - y - down) ** 2 < 11
        picture[ribbon] = ramp[1]
        picture[rim(ribbon, 0, 2)] = ramp[0]


def fade(picture: Pixels, y: int, letter: str) -> None:
    """All below y is lost in mist."""
    picture[streaks(picture, y, 9, y)] = letter


def fall(picture: Pixels, x: int, top: int, foot: int, wide: int, phase: float) -> None:
    """Falling water, which comes round as `phase` goes from 0 to 1."""
    dice, rows = Dice(x), np.arange(top, foot)
    for column in range(wide):
        flow = (rows - round(phase * 24) + dice.roll(0, 23)) % 24
        edge = column in (0, wide - 1)
        picture[top + edge : foot, x + column] = np.where(flow < dice.roll(7, 15), *("Aa" if edge else "WA"))[
            edge:
        ]
    for puff in range(-2, 3):
        swell = np.sin((phase + puff * 0.37) * 2 * np.pi)
        size = wide * (0.62 - abs(puff) * 0.12) + 1 + swell
        cloud = oval(picture, x + wide / 2 + puff * wide * 0.55, foot, size * 1.2, size)
        picture[cloud] = "W"
        picture[rim(cloud, -1, 2)] = "Z"


def crag(picture: Pixels, x: int, top: int, half_width: int, ramp: str) -> Mask:
    """A flat-topped cliff of upright slabs."""
    height, width = picture.shape
    down, side = np.arange(height)[:, None] - top, across(width, x)
    slab = (side + 2 * wave(height, height // 16, x)[:, None]) / 9
    column, within = np.divmod(slab, 1)
    drop = (abs(column + 0.5) * 9 / half_width) ** 4 * 46 + column * 7 % 5
    shape = down > drop
    ledge = (down + column * 17) % 31
    tone = np.select([within < 0.25, (within > 0.7) & (side > -half_width / 2)], [0, 2], 1)
    tone = np.select([ledge < 2, ledge < 4], [0, 2], tone) - (side < -half_width / 2)
    picture[shape] = np.array(list(ramp))[tone.clip(0)][shape]
    return np.asarray(shape)


def build(picture: Pixels, name: str, x: int, y: int, old: str = CLEAR, new: str = CLEAR) -> None:
    place(picture, recoloured(PARTS[name], old, new), x, y)
