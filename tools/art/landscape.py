"""Brushes for whole pictures, shared by the story and the maps. A ramp is palette letters, dark to light."""

from collections.abc import Sequence
from itertools import pairwise
from typing import TypeAlias

import numpy as np

from tools.art.brushes import Dice, Field, Mask, across, below, foliage, oval, place, rim, shifted, wave
from tools.art.pixels import CLEAR, Pixels, blank, from_grid, recoloured

Point: TypeAlias = tuple[float, float]

MARGIN = 256  # brushes wrap round, so pictures are painted this much too wide and then cut
LEAVES = from_grid(
    """
    ......HHHH.....
    ...HHHHhhHHHH..
    .HHhh.hhHh..hHH
    Hh...hhh.hhh...
    ....hhh..hhhh..
    ...hh....h.hhh.
    ...h.....h...h.
    """
)
TUFT = from_grid("..h.h h.h.h .hhh.") != CLEAR


def sky(width: int, height: int, ramp: str, horizon: int) -> Pixels:
    """Bands from the top down to the horizon, which meet in long level wisps."""
    picture = blank(width + MARGIN, height, ramp[0])
    for band, letter in enumerate(ramp[1:], 1):
        y = horizon * band // len(ramp)
        picture[y:] = letter
        dice = Dice(y)
        for x in range(0, width, 128):
            picture[oval(picture, x + dice.roll(0, 90), y - dice.roll(1, 5), dice.roll(16, 44), 1.3)] = letter
            picture[oval(picture, x + dice.roll(0, 90), y + 2, dice.roll(14, 34), 0.9)] = ramp[band - 1]
    return picture


def trimmed(picture: Pixels) -> Pixels:
    return picture[:, :-MARGIN]


def halo(picture: Pixels, x: int, y: int, radii: Sequence[int], ramp: str) -> None:
    for radius, letter in zip(radii, ramp, strict=True):
        picture[oval(picture, x, y, radius + 0.4, radius + 0.4)] = letter


def rays(picture: Pixels, x: int, y: int, count: int, reach: int = 9999) -> Mask:
    """Beams that narrow to points at `reach`, like the star on a drum."""
    rows, columns = np.indices(picture.shape)
    turn = np.arctan2(rows - y + 0.3, columns - x + 0.1) * count / np.pi + 0.37
    return np.asarray(abs(turn % 2 - 1) < np.minimum(0.4, 1 - np.hypot(rows - y, columns - x) / reach))


def tint(picture: Pixels, mask: Mask, old: str, new: str) -> None:
    """Light or shade: change colours only inside the mask."""
    np.copyto(picture, recoloured(picture, old, new), where=mask)


def rainbow(picture: Pixels, x: int, y: int, radius: int, band: int = 3) -> None:
    bow = blank(*picture.shape[::-1])
    halo(bow, x, y, range(radius, radius - 7 * band, -band), "PcYjAu" + CLEAR)
    np.copyto(picture[:y], bow[:y], where=bow[:y] != CLEAR)


def curve(points: Sequence[Point]) -> Field:
    """Close-set x, y pairs along a smooth line through all the points."""
    knots = np.array([points[0], *points, points[-1]], float)
    pieces = []
    for before, start, end, after in zip(knots, knots[1:], knots[2:], knots[3:], strict=False):
        t = np.linspace(0, 1, int(abs(end - start).sum()) + 2)[:, None]
        bend = (1 - t) * ((end - before) / 2 - end + start) - t * ((after - start) / 2 - end + start)
        pieces.append(start + (end - start) * t + bend * t * (1 - t))
    return np.concatenate(pieces)


def stroke(picture: Pixels, points: Sequence[Point], start: float, end: float, flat: float = 1) -> Mask:
    """A line whose half width goes from `start` to `end`. With `flat` under 1 it lies on the ground."""
    mask = np.zeros(picture.shape, bool)
    line = curve(points)
    rows, columns = np.mgrid[: picture.shape[0], : picture.shape[1]]
    for (x, y), radius in zip(line, np.linspace(start, end, len(line)), strict=True):
        near = tuple(slice(max(int(at - radius), 0), max(int(at + radius) + 2, 0)) for at in (y, x))
        mask[near] |= (columns[near] - x) ** 2 + ((rows[near] - y) / flat) ** 2 <= radius * radius
    return mask


def skyline(picture: Pixels, points: Sequence[Point]) -> Mask:
    """All that lies under a smooth line, drawn from left to right."""
    x, y = curve(points).T
    return below(picture, np.interp(np.arange(picture.shape[1]), x, y))


def patch(picture: Pixels, x: int, y: int, half_width: float, half_height: float) -> Mask:
    """An oval with a wandering edge."""
    height, width = picture.shape
    rows = np.arange(height)[:, None]
    down = (rows - y) / half_height + min(0.24, 3 / half_height) * wave(width, width // 30, x)
    return np.asarray((across(width, x) / half_width) ** 2 + down**2 <= 1)


def cloud(picture: Pixels, x: int, y: int, half_width: int, ramp: str) -> None:
    """Two rows of billows, with their foot at y."""
    shade, body, light = list(ramp)
    dice = Dice(x + y)
    size = min(half_width // 4 + 2, 13)
    for lift, reach, scale in ((size * 0.7, half_width * 3 // 5, 1.0), (0, half_width, 0.72)):
        row = oval(picture, x, y - 3, reach * 1.2, 2.6)
        for offset in range(-reach + size // 2, reach, size):
            radius = scale * size * (1.15 - 0.55 * abs(offset) / reach) + dice.roll(-1, 1)
            middle = y - lift * (1 - abs(offset) / half_width) - radius * 0.6
            row |= oval(picture, x + offset, middle, radius * 1.35, radius)
        picture[row] = body
        picture[rim(row, 2, -size // 2)] = light
        picture[rim(row, -1, 2)] = shade


def cloud_bank(picture: Pixels, y: int, size: int, ramp: str, roll: int = 6) -> None:
    """Billows from side to side, filling all below them. `ramp` is body and light."""
    dice = Dice(y)
    width = picture.shape[1]
    rise = y + roll * wave(width, 9, y)
    picture[below(picture, rise)] = ramp[0]
    x = 0
    while x < width - MARGIN + size:
        radius = dice.roll(size // 2, size * 4 // 3)
        billow = oval(picture, x, rise[x] + 3, radius * 1.3, radius)
        picture[billow] = ramp[0]
        picture[rim(billow, 1, -2 - radius // 6) & ~below(picture, rise + 2)] = ramp[1]
        x += radius + size * 2 // 3


def peak(picture: Pixels, x: int, top: int, foot: int, half_width: int, ramp: str, scrub: str = "") -> None:
    """A limestone tower with lesser ones against it, lit from the right."""
    for right, down, share in ((0, 0, 0.85), (-0.5, 0.32, 0.55), (0.52, 0.46, 0.52), (-0.08, 0.66, 0.45)):
        at, summit = x + int(right * half_width), top + int(down * (foot - top))
        girth = half_width * share
        _spire(picture, at, summit, foot, girth, ramp)
        if scrub:
            size = int(girth / 5) + 2
            bushes(
                picture, [(at - 1, summit + size // 2, size), (at - size, summit + size + 2, size - 1)], scrub
            )


def _spire(picture: Pixels, x: int, top: int, foot: int, half_width: float, ramp: str) -> None:
    height, width = picture.shape
    rows = np.arange(height)[:, None]
    fall = ((rows - top) / (foot - top)).clip(0)
    girth = half_width * (0.46 * np.minimum(fall * 4, 1) ** 0.55 + 0.54 * fall)
    side = across(width, x) + half_width / 18 * wave(height, height // 9, x)[:, None]
    spire = (fall > 0) & (rows < foot) & (abs(side) < girth)
    # Old rain has cut flutes, so the shade runs down the rock in fingers.
    flutes = wave(width, width // 4, x)[np.arange(width) // 2 * 2]
    picture[spire] = ramp[1]
    picture[spire & (side < girth * (0.26 * flutes - 0.25) + half_width * (fall - 0.3) * 0.4)] = ramp[0]
    picture[spire & (side > girth * (0.55 + 0.2 * flutes + 0.4 * fall))] = ramp[2]


def ridge(picture: Pixels, y: int, tallest: int, ramp: str) -> None:
    """A far range from side to side. `ramp` is body and light."""
    dice = Dice(y + tallest)
    sheet = blank(*picture.shape[::-1])
    for x in range(0, picture.shape[1] - MARGIN + 30, 21):
        _spire(sheet, x + dice.roll(-9, 9), y - dice.roll(tallest // 5, tallest), y + 6, 17, ramp[0] * 3)
    sheet[y:] = ramp[0]
    picture[sheet != CLEAR] = ramp[0]
    picture[rim(sheet != CLEAR, 2, -1)] = ramp[1]


def bushes(picture: Pixels, clumps: Sequence[tuple[int, int, int]], ramp: str) -> None:
    """Small round crowns; `foliage` is for those near enough to show leaves."""
    for x, y, radius in clumps:
        for right, down in ((0, -0.3), (-0.6, 0.15), (0.6, 0.2)):
            crown = oval(
                picture, x + int(right * radius), y + int(down * radius), radius * 0.7, radius * 0.55
            )
            picture[crown] = ramp[1]
            picture[rim(crown, -1, 2)] = ramp[0]
            picture[rim(crown, 1, -1 - radius // 7)] = ramp[2]


def tree(picture: Pixels, x: int, y: int, size: int, ramp: str) -> None:
    """Its crown is about `size` to each side of the trunk."""
    boughs = [(x + int(u * size), y - int(v * size)) for u, v in ((0, 1.45), (-0.6, 1.05), (0.62, 1.1))]
    for bough in boughs:
        wood = stroke(picture, [(x, y), (x + 1, y - size / 2), bough], size / 7 + 0.6, 0.8)
        picture[wood] = "e"
        picture[rim(wood, -1, 0)] = "E"
    foliage(picture, [(*bough, size * 3 // 5) for bough in boughs], ramp, x)


def bamboo(picture: Pixels, x: int, foot: int, height: int, lean: int, ramp: str, girth: int = 2) -> None:
    dice = Dice(x)
    joint = 7 + 3 * girth
    sprays = []
    for up in range(height):
        at = x + lean * up * up // (height * height)
        node = (up + x) % joint == 0
        ring = ramp[0] * girth if node else ramp[1] * (girth - 1 - girth // 4) + ramp[2] * (1 + girth // 4)
        place(picture, np.array([list(ring)]), at, foot - up)
        if up == height - 1 or (up > height * 2 // 5 and (up + x) % (joint // 2 + 1) == 0):
            sprays.append((at + dice.roll(-6, 6), foot - up + 4))
    leaves = recoloured(LEAVES, "hH", ramp[1:])
    for at, y in sprays:
        place(picture, leaves[:, :: 1 if y % 2 else -1], at, y)


def terraces(picture: Pixels, x: int, y: int, half_width: int, steps: int, fields: str, bank: str) -> None:
    """A hill of paddies whose lowest is centred on x, y. `bank` is shade, body and the lip of the dyke."""
    rise = 5 + half_width // 90
    side = across(picture.shape[1], x)
    for step in range(steps):
        reach = half_width * (1 - step / (steps + 0.8))
        field = patch(picture, x, y - step * rise, reach, reach * 0.22 + 1)
        wall = np.logical_or.reduce([shifted(field, 0, down) for down in range(-1, rise - 1)])
        picture[wall] = bank[1]
        picture[wall & (side < reach * (step % 3 / 5 - 0.5))] = bank[0]
        picture[field] = fields[(steps - 1 - step) % len(fields)]
        picture[rim(field, 0, 1)] = bank[2]


def cracks(picture: Pixels, area: Mask, horizon: int, size: int, ramp: str) -> None:
    """Baked plates that shrink toward the horizon. `ramp` is crack, edge, plate and glint."""
    rows = np.arange(len(picture))[:, None]
    middle = float(np.nonzero(area[:, :-MARGIN])[1].mean())
    depth = (rows - horizon).clip(1) + 14
    u, v = across(picture.shape[1], middle) * 70 / depth / size, np.sqrt(depth) * 30 / size
    nearest = np.full(picture.shape, np.inf)
    plate = np.zeros(picture.shape, int)
    for right, down in np.ndindex(3, 3):
        i, j = np.floor(u).astype(int) + right - 1, np.floor(v).astype(int) + down - 1
        noise = (i * 7919 + j * 104729) ** 2 % 1009
        distance = (i + noise % 10 / 11 - u) ** 2 + (j + noise // 10 % 10 / 11 - v) ** 2
        plate = np.where(distance < nearest, i * 1000 + j, plate)
        nearest = np.minimum(nearest, distance)
    crack = (plate != np.roll(plate, 1, 0)) | (plate != np.roll(plate, 1, 1))
    picture[area] = ramp[2]
    picture[area & shifted(crack, 0, 1)] = ramp[3]
    picture[area & shifted(crack, 0, -1) & (depth > 44)] = ramp[1]
    picture[area & crack] = ramp[1]
    picture[area & crack & (depth > 36)] = ramp[0]


def water(picture: Pixels, area: Mask, ramp: str) -> None:
    """`ramp` is the far bank's shadow, the surface and its glints."""
    picture[area] = ramp[1]
    dice = Dice(3)
    height, width = picture.shape
    for y in range(0, height, 3):
        for _ in range(3):
            x = dice.roll(0, width)
            glint = np.s_[y, x : x + dice.roll(5, 20)]
            picture[glint] = np.where(area[glint], ramp[2], picture[glint])
    picture[rim(area, 0, -2)] = ramp[0]


def riverbed(picture: Pixels, points: Sequence[Point], start: float, end: float, bank: str) -> Mask:
    """Paints the banks, and returns what lies between them, for water or for dust."""
    bed = stroke(picture, points, start, end, 0.6)
    picture[shifted(bed, -2, -2) | shifted(bed, 2, -1)] = bank
    return bed


def waterfall(picture: Pixels, x: int, top: int, foot: int, width: int) -> None:
    dice = Dice(x)
    for column in range(x, x + width):
        picture[top + (column in (x, x + width - 1)) : foot, column] = "a" if column == x else "A"
        for y in range(top + dice.roll(0, 12), foot - 8, 22):
            picture[y : y + dice.roll(4, 10), column] = "W"
    bushes(picture, [(x + width // 2, foot, width + 2)], "AWW")


def tufts(picture: Pixels, ground: str, blade: str, count: int) -> None:
    """Grass, wherever it lands on open ground of one colour."""
    dice = Dice(count)
    for _ in range(count):
        x, y = dice.roll(0, picture.shape[1] - MARGIN), dice.roll(108, 210)
        spot = picture[y : y + 3, x : x + 5]
        if spot.shape == TUFT.shape and (spot == ground).all():
            spot[TUFT] = blade


def road(picture: Pixels, points: Sequence[Point], start: float, end: float, ramp: str) -> None:
    """`ramp` is the bank beneath, the verge and the way."""
    way = stroke(picture, points, start, end, 0.6)
    picture[shifted(way, 0, 2) | shifted(way, 1, 0) | shifted(way, -1, 0)] = ramp[0]
    picture[shifted(way, 0, -1)] = ramp[1]
    picture[way] = ramp[2]


def stairs(picture: Pixels, landings: Sequence[tuple[int, int]], half_width: int, ramp: str) -> None:
    """Straight flights from the top down. `ramp` is side, riser and tread."""
    for (x0, y0), (x1, y1) in pairwise(landings):
        for y in range(y0, y1, 3):
            x = x0 + (x1 - x0) * (y - y0) // (y1 - y0)
            for row, letter in enumerate(ramp[2] * 2 + ramp[1] + ramp[0] * 2):
                picture[y + row, x - half_width : x + half_width] = letter
