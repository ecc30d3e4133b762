"""What the backdrop, the map and the ending share: the lit sea, the palace's towers, and the reef."""

from collections.abc import Sequence
from math import cos, sin
from typing import NamedTuple

import numpy as np

from tools.art import landscape as paint
from tools.art.brushes import Dice, across, below, dither, oval, place, rim, stones, streaks, wave
from tools.art.grids import parts_of
from tools.art.pixels import CLEAR, Pixels, blank

PARTS = parts_of("palace/distance")


class Tones(NamedTuple):
    """Ramps of shade, body and light."""

    wall: str
    roof: str
    window: str
    trim: str


FAR = Tones("TTT", "TTt", "t", "t")
MIDDLE = Tones("Ssz", "VMm", "j", "f")
NEAR = Tones("uUW", "MmP", "y", "q")


def lit_sea(width: int, height: int, sun: int, depths: Sequence[int]) -> Pixels:
    """It darkens at each of three depths, and beams fan out from over column `sun`."""
    picture = blank(width, height, "A")
    for letter, y in zip("jtT", depths, strict=True):
        picture[streaks(picture, y, 9, y)] = letter
    rows, columns = np.indices(picture.shape)
    slant = (columns - sun) / (rows + 110)
    beams = np.sin(slant * 17 + 1.6) + 0.6 * np.sin(slant * 41 + 1.6) - abs(slant) * 0.7
    strength = (beams > 0.3) * (1.7 - 1.75 * rows / height - abs(slant) * 0.5)
    paint.tint(picture, dither(picture, strength), "AjtT", "WAjt")
    return picture


def ripples(width: int, height: int, phase: float) -> Pixels:
    """The surface from below: a net of light, whose meshes flatten with distance."""
    picture = blank(width, height)
    y, x = np.indices(picture.shape)
    far = (y * (1 + y / 16) * 1.3 + 2 * np.sin(2 * np.pi * (x / 64 + phase))).astype(int) % 128
    along = (x + 3 * np.sin(2 * np.pi * (y / 12 + phase))).astype(int) % width
    net = stones(width, 128, width // 36, 7, 8).number[far, along]
    lines = (net != np.roll(net, 1, 0)) | (net != np.roll(net, 1, 1))
    lines &= ~below(picture, height - 8 + 7 * wave(width, 6, 2))
    picture[lines] = np.where(y < height // 2, "W", "A")[lines]
    return picture


def roof(picture: Pixels, x: int, y: int, half_width: int, tones: Tones) -> int:
    """Its eaves are at y, and curl up at the ends. Returns the row of its ridge."""
    rise = 5 + half_width // 4
    side = across(picture.shape[1], x)
    out = abs(side) / half_width
    curl = (3 + half_width / 6) * out.clip(0, 1) ** 6
    top = y - 1 - curl - rise * (1 - ((out - 0.4) / 0.6).clip(0, 1)) ** 1.7
    tiles = below(picture, top) & ~below(picture, y + 2 - curl * 0.8) & (out <= 1)
    picture[tiles] = tones.roof[1]
    picture[tiles & (side % 3 == 0)] = tones.roof[0]
    picture[rim(tiles, 0, -2)] = tones.roof[2]
    picture[rim(tiles, 0, 1)] = tones.trim
    return y - rise - 1


def tower(picture: Pixels, x: int, foot: int, half_width: int, storeys: int, tones: Tones) -> int:
    """Each storey is narrower than the last, and a pearl crowns it. Returns the row of the pearl."""
    rows, side = np.arange(len(picture))[:, None], across(picture.shape[1], x)
    y, eaves = foot, []
    for storey in range(storeys):
        half = round(half_width * (1 - 0.62 * storey / storeys))
        height = 15 + half // 2
        wall = (abs(side) <= half) & (rows >= y - height) & (rows < y)
        picture[wall] = tones.wall[1]
        picture[wall & (side > half - 3)] = tones.wall[2]
        picture[wall & ((side < 3 - half) | (rows < y - height + 5))] = tones.wall[0]
        bays = max(half // 6, 1)
        for bay in range(1 - bays, bays, 2):
            at, top = x + bay * 5, y - height + 9
            arch = oval(picture, at, top, 2.4, 2.6) | (
                (abs(side - bay * 5) <= 2) & (rows >= top) & (rows < y - 3)
            )
            picture[arch] = tones.window if (bay + storey + x) % 3 else tones.roof[0]
        y -= height
        eaves.append((y, half + 7 + half // 5))
    for y, half in eaves:
        ridge = roof(picture, x, y, half, tones)
    radius = 2 + half_width // 9
    picture[ridge - 3 : ridge + 1, abs(side) < 2] = tones.trim
    pearl(picture, x, ridge - 2 - radius, radius, tones.wall)
    return ridge - 2 - radius


def pearl(picture: Pixels, x: int, y: int, radius: float, ramp: str) -> None:
    for letter, lift, share in zip(ramp, (0, 0.18, 0.45), (1, 0.82, 0.36), strict=True):
        size = radius * share + 0.4
        picture[oval(picture, x + round(radius * lift / 2), y - radius * lift, size, size)] = letter


def scallop(picture: Pixels, x: int, y: int, radius: int, ramp: str) -> None:
    """An open shell, hinged at x, y."""
    up, side = y - np.arange(len(picture))[:, None], across(picture.shape[1], x)
    turn = np.arctan2(side, up + 0.01) * 4.2
    rib = abs((turn + 0.5) % 1 - 0.5)
    reach = np.hypot(side, up) / (radius * (1 - 0.36 * rib * rib - 0.003 * turn * turn))
    shell = (reach < 1) & (abs(turn) < 6.5)
    picture[shell] = ramp[1]
    picture[shell & (reach > 0.93)] = ramp[2]
    picture[shell & (rib > 0.42)] = ramp[0]


def coral(height: int, ramp: str, seed: int) -> Pixels:
    """A branching one. `ramp` is shade, body and the lit tips."""
    picture, dice = blank(height * 2, height), Dice(seed)
    mask = np.zeros(picture.shape, bool)
    twigs = [(float(height), float(height), 0.0)]
    for fork in range(4):
        length, girth, grown = height * (0.2, 0.28, 0.24, 0.17)[fork], height / 22 * 0.8**fork + 0.4, []
        for x, y, lean in twigs:
            end = x + length * sin(lean), y - length * cos(lean * 0.7)
            bend = x + length * 0.62 * sin(lean), y - length * 0.4 * cos(lean)
            mask |= paint.stroke(picture, [(x, y), bend, end], girth, girth * 0.85)
            grown += [(*end, lean * 0.6 + way * dice.roll(5, 9) / 10) for way in (-1, 1)]
        twigs = grown
    picture[mask] = ramp[1]
    picture[rim(mask, -1, 1)] = ramp[0]
    picture[rim(mask, 0, -2)] = ramp[2]
    return picture


def kelp(height: int, ramp: str, phase: float) -> Pixels:
    picture = blank(24, height)
    y, x = np.indices(picture.shape)
    side = x - 12 - 4 * (1 - y / height) ** 0.5 * np.sin(y / 9 + 2 * np.pi * phase)
    blade = abs(side) < np.minimum(y / 5 + 0.5, 2.6 + 0.9 * np.sin(y / 2.2))
    picture[blade] = np.where(side > 0.5, ramp[1], ramp[0])[blade]
    return picture


def reef(picture: Pixels, y: int, rock: str, corals: Sequence[str], size: int) -> None:
    """A bank of boulders from side to side, filling all below it. `rock` is body and light."""
    dice, width = Dice(y), picture.shape[1]
    line = y + size / 3 * wave(width, width // 90, y)
    for x in range(0, width, size):
        if dice.roll(0, 3):
            branches = coral(dice.roll(size * 2 // 3, size * 4 // 3), corals[x // size % len(corals)], x)
            place(picture, branches, x + dice.roll(0, size // 2), int(line[x]) + 3)
    picture[below(picture, line + 3)] = rock[0]
    for down in (5, size // 2 + 6):
        for x in range(0, width, size // 2):
            radius = dice.roll(size // 5, size // 2)
            boulder = oval(picture, x + down, line[x] + down + dice.roll(0, 5), radius, radius * 0.6)
            picture[boulder] = rock[0]
            picture[rim(boulder, 0, -2 if down == 5 else -1)] = rock[1]


def shoal(picture: Pixels, x: int, y: int, count: int, letter: str) -> None:
    dice, fish = Dice(x), np.where(PARTS["sprat"] != CLEAR, letter, CLEAR)
    for number in range(count):
        place(picture, fish, x + number * 5, y + round(7 * sin(number / 4)) + dice.roll(-2, 2) * 4)
