"""Dry Paddies: cracked ochre earth before terraces, blue hills and a white sun."""

from functools import partial

import numpy as np

from game.hosts.protocol import VIEW_HEIGHT, VIEW_WIDTH
from tools.art import facings, landmarks
from tools.art.autotile import Patch, plank_clips, terrain_clips, with_strip
from tools.art.brushes import (
    Dice,
    Stones,
    across,
    below,
    dither,
    foliage,
    oval,
    place,
    rim,
    stones,
    streaks,
    wave,
)
from tools.art.grids import parts_of
from tools.art.pixels import CLEAR, Drawing, Pixels, blank, still

TERRAIN, DISTANT = parts_of("paddies/terrain"), parts_of("paddies/distance")
WIDTH = 768
SUN = (372, 62)

# Each is x, the y of its top, and half its width. Later ones stand in front.
FAR_PEAKS = (
    (20, 30, 36), (92, 8, 34), (130, 38, 32), (215, 44, 40), (262, 22, 30), (330, 56, 44), (410, 48, 30),
    (455, 18, 36), (505, 46, 34), (590, 30, 38), (640, 52, 32), (705, 14, 35),
)  # fmt: skip
NEAR_PEAKS = (
    (52, 8, 36), (14, 52, 30), (98, 44, 30), (172, 70, 36), (300, 52, 30), (268, 76, 28), (338, 80, 30),
    (492, 22, 34), (450, 66, 28), (538, 54, 32), (660, 40, 32), (622, 74, 28), (706, 72, 34),
)  # fmt: skip
# Each is x, the y of its foot, half its width, its number of fields, and what stands on the highest.
TERRACED_HILLS = (
    (400, 66, 130, 4, "hut"), (140, 72, 160, 7, "hut"), (630, 74, 150, 7, "temple"),
    (270, 104, 120, 4, "stack"), (520, 108, 120, 4, "hut"), (10, 110, 130, 4, "stack"),
)  # fmt: skip
BANK = 6  # the height of a step between fields
STRATA = np.array([3 * wave(64, 3, seed) for seed in (2, 5)]).round().astype(int)
# Which bricks of the back wall show through its plaster, by course.
BARE_BRICKS = np.array([wave(8, 4, course // 3) + wave(8, 8, course) / 2 > 0.85 for course in range(16)])


def clips() -> dict[str, Drawing]:
    return {
        "sky": still(_sky()),
        "clouds": still(_clouds()),
        "far_peaks": still(_far_peaks()),
        "near_peaks": still(_near_peaks()),
        "terraces": still(_terraces()),
        "hedges": still(_hedges()),
        **terrain_clips("ground", partial(_ground, stones(64, 64, 7, 10, seed=3)), 4, 4),
        **terrain_clips("wall", _wall, 4, 4),
        **plank_clips(TERRAIN),
        "limewash": still(facings.plaster("fxc", "Ff")),
        "earth": still(facings.strata("cxD", "DC", seed=3)),
        "planks": still(facings.boards("Dc", "JQ")),
        **landmarks.standing(
            fossil=landmarks.fish("exCX", "D"),
            granary=landmarks.granary(),
            banyan=landmarks.banyan("EedD", "ghH"),
            stores=landmarks.stores(),
            great_roots=landmarks.roots("EedD", "gJQ"),
            light_hole=landmarks.light_hole("EedD", "ZA", "X"),
        ),
    }


def _ground(pattern: Stones, patch: Patch) -> Pixels:
    """Clods that darken with depth, under a crust of baked plates."""
    clods = patch.tiled_stones(pattern)
    middle = patch.middles(clods)
    depth = patch.depth[middle]
    sunlit = (patch.top[middle] < 11) & patch.solid[middle]
    ramps = np.array([list(ramp) for ramp in ("cDde", "DddE", "deeE", "EEEE")])
    under = patch.bottom < 7
    tone = np.select([(depth < 3) & ~under, (depth < 6) | sunlit, depth < 13], [0, 1, 2], 3)
    pixels: Pixels = ramps[tone, np.where(clods.joint, 3, np.where(clods.lit, 0, 1 + clods.shaded))]
    # Deep down, only the strata show.
    bed = (patch.y + STRATA[patch.y // 32 % 2, patch.x % 64]) % 32
    pixels[(tone == 3) & (bed >= 12) & (bed < 21) & clods.joint] = "k"
    pixels[(tone == 3) & (bed == 11) & ~clods.joint] = "e"

    pixels = with_strip(pixels, TERRAIN["crust"], patch.top, patch.x)
    pixels = np.where(patch.edge(), np.where(patch.top < 3, "e", "E"), pixels)
    return np.where(patch.body, pixels, CLEAR)


def _wall(patch: Patch) -> Pixels:
    """Limewashed brick in a timber frame. Its top is a row of stakes, so it offers no foothold."""
    if patch.is_post:
        return patch.tiled(TERRAIN["post"])
    course, down = np.divmod(patch.y % 64, 4)
    brick, along = np.divmod((patch.x + course % 2 * 4) % 64, 8)
    bare = BARE_BRICKS[course, brick] & (down < 3) & (along < 7)
    pixels = np.where(bare, np.where(down == 0, "f", "c"), "x")
    stakes, jamb = TERRAIN["stakes"], TERRAIN["jamb"]
    for band, inward, run in (
        (jamb, patch.bottom, patch.x),
        (stakes, patch.top, patch.x),
        (jamb, patch.side, patch.y),
    ):
        laid = band[inward.clip(0, len(band) - 1), run % band.shape[1]]
        pixels = np.where(inward < len(band), laid, pixels)
    return pixels


def _sky() -> Pixels:
    sky = blank(VIEW_WIDTH, VIEW_HEIGHT, "A")
    for letter, y, spread in (("Z", 34, 12), ("X", 72, 12), ("C", 112, 12)):
        sky[streaks(sky, y, spread, seed=y)] = letter
    rows, columns = np.indices(sky.shape)
    distance = np.hypot(columns - SUN[0], rows - SUN[1])
    sky[dither(sky, (54 - distance) / 10)] = "X"
    sky[dither(sky, (39 - distance) / 5)] = "C"
    sky[distance < 25.2] = "Y"
    sky[distance < 22.6] = "W"
    return sky


def _clouds() -> Pixels:
    """Thin and flat-bottomed: there is no rain in them."""
    picture = blank(WIDTH, 90)
    dice = Dice(4)
    for x, y, length in ((90, 30, 56), (215, 66, 38), (440, 80, 50), (560, 24, 44), (690, 56, 60)):
        cloud = oval(picture, x, y, length, 2.4) | oval(picture, x + length // 2, y + 4, length * 0.7, 1.4)
        for offset in range(-length * 2 // 3, length * 2 // 3, 9):
            size = dice.roll(5, 8) + (length - 2 * abs(offset)) / 9
            cloud |= oval(picture, x + offset, y, size * 1.4, size * 0.8) & (np.arange(90)[:, None] <= y)
        picture[cloud] = "W"
        picture[rim(cloud, -3, 3)] = "X"
    return picture


def _tower(picture: Pixels, x: int, top: int, half_width: int, ramp: str) -> None:
    """A limestone tower with its sunny side to the right. `ramp` is shade, body and light."""
    height, width = picture.shape
    shade, body, light = list(ramp)
    fall = (np.arange(height)[:, None] - top).clip(0) / 70
    girth = half_width * (0.62 * np.minimum(fall * 3, 1) ** 0.5 + 0.42 * fall**1.3)
    crags = [wave(height, height // size, x + size)[:, None] for size in (5, 6, 17)]
    side = across(width, x) + 3 * crags[2]
    tower = (fall > 0) & (side > -girth + crags[0] * 1.3) & (side < girth + crags[1] * 1.3)
    picture[tower] = body
    flutes = 9 * wave(width, width // 4, x)
    ledges = wave(height + 40, (height + 40) // 9, x)[(np.arange(height)[:, None] + flutes + 20).astype(int)]
    picture[tower & (side < girth * (-0.3 + 0.28 * ledges))] = shade
    picture[tower & (side > girth * (0.55 + 0.3 * ledges + 0.25 * fall))] = light


def _far_peaks() -> Pixels:
    picture = blank(WIDTH, 190)
    for peak in FAR_PEAKS:
        _tower(picture, *peak, "zZZ")
    picture[below(picture, 84 + 7 * wave(WIDTH, 14, 1))] = "Z"
    return picture


def _near_peaks() -> Pixels:
    picture = blank(WIDTH, 176)
    dice = Dice(2)
    for x, top, half_width in NEAR_PEAKS:
        _tower(picture, x, top, half_width, "szZ")
        scrub = []
        for _ in range(9):
            down = dice.roll(4, 56)
            reach = min(down + 6, half_width * 2 // 3)
            scrub.append((x + dice.roll(-reach, reach // 3), top + down, dice.roll(2, 5)))
        foliage(picture, scrub, "ssz", x)
    for y in (99, 117):
        rise = 8 * wave(WIDTH, 14, y)
        picture[below(picture, y + rise)] = "z"
        foliage(picture, [(x, y + int(rise[x]), dice.roll(5, 9)) for x in range(0, WIDTH, 12)], "zzZ", y)
    return picture


def _terraces() -> Pixels:
    """Hills cut into steps, each field smaller than the one that it stands on."""
    picture = blank(WIDTH, 150)
    picture[below(picture, 62 + 3 * wave(WIDTH, 8, 1))] = "x"
    dice = Dice(5)
    for x, foot, half_width, fields, landmark in TERRACED_HILLS:
        for level in range(-2, fields):
            x, y = x + dice.roll(-11, 11), foot - level * (BANK + 2)
            girth = half_width * (fields - level) // (fields + 2) + 10
            _field(picture, x, y, girth, ("Cc", "Cx", "Ci", "cC")[(level + fields) % 4], foot)
        foliage(picture, [(x - 14, y - 4, 5), (x + 13, y - 3, 4)], "szZ", x)
        place(picture, DISTANT[landmark], x, y + 2)
    return picture


def _field(picture: Pixels, x: int, y: int, half_width: int, crop: str, hill: int) -> None:
    """A level field on its earth bank. `crop` is the colour of the soil and of the rows of stubble."""
    rows, columns = np.indices(picture.shape)
    lobes = 3.4 * wave(WIDTH, 18, hill) + 1.2 * wave(WIDTH, 28, y)
    side = across(WIDTH, x) / half_width
    depth = (3 + half_width / 9 + lobes) * np.sqrt((1 - side**2).clip(0))
    field = abs(rows - y) < depth
    bank = (rows >= y) & (rows < y + depth + BANK) & (abs(side) < 1)
    picture[bank] = "x"
    picture[bank & (side < -0.45 + (columns % 5 == 0) * 0.25)] = "f"
    picture[rim(bank, 0, 1)] = "f"
    picture[field] = crop[0]
    picture[field & (rows % 3 == 0) & ((columns + rows // 3 * 2) % 4 == 0)] = crop[1]
    picture[field & ((columns + y * 17 + rows * 2) % 64 < 2)] = "X"
    picture[rim(field, 0, 1)] = "X"


def _hedges() -> Pixels:
    """The bamboo hedges and palms of a village, sinking into shade so that a pit looks deep."""
    picture = blank(WIDTH, 130)
    dice = Dice(7)
    for middle, spread in ((20, 56), (300, 40), (540, 72)):
        for x in range(middle - spread + 14, middle + spread - 10, 31):
            top, lean = dice.roll(14, 44), dice.roll(-8, 8)
            for y in range(top, 90):
                bend = lean * (90 - y) ** 2 // (90 - top) ** 2
                place(picture, blank(1 if y < top + 14 else 2, 1, "s"), x + bend, y + 1)
            place(picture, DISTANT["crown"], x + lean, top + 6)
        clumps = [
            (middle + offset, 66 + abs(offset) * 22 // spread + dice.roll(-4, 4) + down, dice.roll(10, 14))
            for down in (0, 12, 24)
            for offset in range(-spread, spread + 1, 17)
        ]
        foliage(picture, clumps, "szz", middle)
    for y, ramp in ((102, "ssz"), (124, "SSs")):
        rise = 9 * wave(WIDTH, 22, y)
        picture[below(picture, y + rise)] = ramp[0]
        foliage(picture, [(x, y + int(rise[x]), dice.roll(8, 14)) for x in range(0, WIDTH, 16)], ramp, y)
    return picture
