"""Brushes for the old town and its reflection, shared by the backdrop, the map and the story."""

from collections.abc import Sequence
from math import pi, sin
from typing import NamedTuple

import numpy as np

from tools.art.brushes import Dice, Mask, across, foliage, oval, place, rim, shifted
from tools.art.grids import parts_of
from tools.art.landscape import tint
from tools.art.pixels import CLEAR, Pixels, recoloured

PARTS = parts_of("river/distance")
# A lantern's silk: its shade, body and flame.
SILKS = ("rpP", "oyY", "Mmn", "rpP", "Ttj", "OoY", "vuU")
LIGHTS = "DcopPyYt"


class Paints(NamedTuple):
    wall: str  # in shade, plain, lit, and right by a lamp
    roof: str  # its gutters, tiles and ridge
    timber: str
    window: str  # dim and bright


IN_THE_DISTANCE = Paints("kVMd", "NBL", "k", "Dc")
NEAR_BY = Paints("eQqy", "Eef", "E", "oY")


def block(picture: Pixels, x: float, top: int, bottom: int, half_width: float) -> Mask:
    rows = np.arange(len(picture))[:, None]
    return np.asarray((abs(across(picture.shape[1], x)) <= half_width) & (rows >= top) & (rows < bottom))


def roof(picture: Pixels, x: int, eaves: int, half_width: int, height: int, ramp: str, bow: int = 0) -> None:
    """Ribs of tile under a ridge whose ends curl up. `bow` arches it, as over a bridge."""
    side = across(picture.shape[1], x)
    out = abs(side) / half_width
    rows = np.arange(len(picture))[:, None] + (bow * (1 - out**2) + 3 * out.clip(0, 1) ** 8).round()
    tiles = (rows <= eaves) & (rows > eaves - height) & (abs(side) <= half_width - (eaves - rows) * 0.45)
    picture[tiles] = ramp[1]
    picture[(tiles & (side % 3 == 0)) | rim(tiles, 0, 1)] = ramp[0]
    picture[rim(tiles, 0, -1)] = ramp[2]
    for end in (-1, 1):
        curl = recoloured(PARTS["curl"], "L", ramp[2])[:, ::end]
        place(picture, curl, x + end * int(half_width - height * 0.45), eaves - height + 1)


def lantern(picture: Pixels, x: int, y: int, silk: int, size: str = "lantern") -> None:
    """Hung from x, y."""
    part = recoloured(PARTS[size], SILKS[0], SILKS[silk % len(SILKS)])
    place(picture, part, x, y + len(part))


def glow(picture: Pixels, x: int, y: int, radius: int, wall: str) -> None:
    """Lamplight on a wall, in two rings."""
    for reach in (radius, radius * 0.55):
        tint(picture, oval(picture, x, y, reach, reach), wall[:3], wall[1:])


def garland(
    picture: Pixels, start: tuple[int, int], end: tuple[int, int], sag: int, cord: str, size: str = "lantern"
) -> None:
    (x0, y0), (x1, y1) = start, end
    spacing = PARTS[size].shape[1] * 2 + 1
    for x in range(x0, x1 + 1):
        along = (x - x0) / (x1 - x0)
        y = round(y0 + (y1 - y0) * along + 4 * sag * along * (1 - along))
        picture[y, x % picture.shape[1]] = cord
        if (x - x0) % spacing == spacing // 2 and x < x1 - 2:
            lantern(picture, x, y + 1, x // spacing, size)


def house(picture: Pixels, x: int, foot: int, bays: int, storeys: int, paints: Paints) -> None:
    """A shophouse, 12 pixels to a bay and 22 to a storey, with lanterns under its eaves."""
    dice = Dice(x)
    half_width = bays * 6 + 1
    for storey in reversed(range(storeys)):
        floor = foot - storey * 22
        top, highest = floor - 19, storey == storeys - 1
        picture[block(picture, x, top - 3, floor, half_width)] = paints.wall[1]
        picture[block(picture, x, top - 3, top + 4, half_width)] = paints.wall[0]
        lamps = [x - bays * 6 + 12 * post for post in range(bays + 1) if dice.roll(0, 2)]
        for lamp in lamps:
            glow(picture, lamp, top + 7, 9, paints.wall)
        for bay in range(bays):
            lit = dice.roll(0, 3) > 0
            part = PARTS["doorway" if storey == 0 and bay % 2 == bays // 2 % 2 else "window"]
            colours = paints.timber + (paints.window if lit else paints.roof[:2])
            place(picture, recoloured(part, "kDc", colours), x - bays * 6 + 12 * bay + 6, floor)
        if storey and dice.roll(0, 1):
            rails = block(picture, x, floor - 8, floor - 2, half_width + 1)
            picture[rim(rails, 0, -1) | (rails & (across(picture.shape[1], x) % 2 == 0))] = paints.timber
        roof(picture, x, top + 1, half_width + 4, dice.roll(11, 15) if highest else 5, paints.roof)
        for lamp in lamps:
            lantern(picture, lamp, top + 2, dice.roll(0, 6))


def covered_bridge(picture: Pixels, x: int, foot: int, paints: Paints) -> None:
    """The bridge of Hội An, with a temple on its back."""
    side = across(picture.shape[1], x)
    bow = (5 * (1 - (side / 52) ** 2)).round()
    rows = np.arange(len(picture))[:, None] + bow
    span = abs(side) <= 48
    arches = [oval(picture, x + at, foot, size, size) for at, size in ((-30, 8.4), (0, 12.4), (30, 8.4))]
    piers = span & (rows >= foot - 14) & block(picture, x, 0, foot, 48) & ~np.logical_or.reduce(arches)
    picture[piers] = paints.wall[1]
    picture[piers & shifted(np.logical_or.reduce(arches), 0, -2)] = paints.wall[2]
    hall = span & (rows >= foot - 36) & (rows < foot - 14)
    picture[hall] = paints.wall[3]
    picture[hall & (rows > foot - 30) & (abs(side % 12 - 6) < 2)] = paints.window[1]
    rails = (rows == foot - 22) | (rows >= foot - 16) | ((rows > foot - 22) & (side % 2 == 0))
    picture[hall & (rails | (abs(side % 12 - 6) > 4) | (rows < foot - 32))] = "R"
    picture[hall & ((side % 12 == 0) | (rows == foot - 22))] = "r"
    picture[block(picture, x, foot - 60, foot - 44, 16)] = "R"
    picture[oval(picture, x, foot - 55, 2.4, 2.4)] = paints.window[1]
    roof(picture, x, foot - 34, 58, 12, paints.roof, bow=5)
    roof(picture, x, foot - 60, 26, 10, paints.roof)
    for post in range(-42, 43, 12):
        lantern(picture, x + post, foot - 33 - int(bow[(x + post) % len(bow)]), post // 12 % 2)


def tower(picture: Pixels, x: int, foot: int, storeys: int, paints: Paints) -> None:
    for storey in range(storeys):
        floor, half_width = foot - storey * 15, 12 - storey * 3 // 2
        picture[block(picture, x, floor - 15, floor, half_width)] = paints.wall[0]
        picture[block(picture, x, floor - 9, floor - 3, 1)] = paints.window[1]
        roof(picture, x, floor - 11, half_width + 7, 5, paints.roof)
        for end in (-1, 1):
            lantern(picture, x + end * (half_width + 6), floor - 12, 0, "spark")
    picture[block(picture, x, foot - storeys * 15 - 9, foot - storeys * 15, 0)] = paints.roof[2]


def blossom(picture: Pixels, clumps: Sequence[tuple[int, int, int]], ramp: str = "kMm") -> None:
    """Bougainvillea."""
    foliage(picture, clumps, ramp, clumps[0][0])


def reflection(town: Pixels, height: int, phase: float, water: str = "BN") -> Pixels:
    """The water under a picture whose foot is the waterline. `water` is its sheen and its depths.

    Ripples slide each row sideways, the more the nearer it is, and every light draws out into a streak.
    `phase` goes from 0 to 1 through one ripple.
    """
    mirrored = recoloured(town[::-1], "LBVMmvudcCeQqyfEXxTG", "BNkVMVveDcEeQqFKffGN")
    sheet = np.full((height, town.shape[1]), water[1])
    rows = np.indices(sheet.shape)[0]
    sheet[((rows < height * 0.8) & (rows % 2 == 0)) | (rows < height * 0.6)] = water[0]
    lights = np.where(np.isin(town[::-1], list(LIGHTS)), mirrored, CLEAR)
    for row in range(height):
        if row < len(mirrored):
            np.copyto(sheet[row], mirrored[row], where=mirrored[row] != CLEAR)
        for trail in range(2, 26, 4):
            if 0 <= row - trail < len(lights) and row % 2 == 0:
                light = lights[row - trail]
                faded = recoloured(light, "DcqopPrt", "edQOrMRT") if trail > 8 else light
                np.copyto(sheet[row], faded, where=light != CLEAR)
        if row % 2:
            sheet[row] = recoloured(sheet[row], "MDcqorpPt", "VedQeRRMT")
        swing = sin(2 * pi * (phase + row / 11)) + 0.5 * sin(2 * pi * (row / 4.3 - phase))
        sheet[row] = np.roll(sheet[row], round(swing * (0.6 + row / 60)))
    return sheet
