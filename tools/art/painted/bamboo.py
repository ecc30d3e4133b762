"""Bamboo Grove: mossy boulders in dark earth, before tall canes, mist and slanting light."""

from itertools import product
from math import hypot

import numpy as np

from game.hosts.protocol import VIEW_HEIGHT, VIEW_WIDTH
from game.view.art import TILE
from tools.art import facings, landmarks
from tools.art.autotile import Patch, plank_clips, terrain_clips, with_strip
from tools.art.brushes import Dice, across, below, dither, foliage, place, wave
from tools.art.grids import parts_of
from tools.art.pixels import CLEAR, Drawing, Pixels, blank, recoloured, stamp, still

TERRAIN, DISTANT = parts_of("bamboo/terrain"), parts_of("bamboo/distance")
WIDTH = 640
STOREY = 384  # the height at which the canes repeat

# Each is x, the y of its top, and half its width.
CRAGS = ((90, 56, 50), (160, 88, 44), (262, 96, 40), (385, 100, 40), (310, 62, 52), (540, 44, 52))
# Each is x at the top of the view, its width and its length.
SHAFTS = ((120, 22, 210), (150, 6, 160), (264, 14, 230), (424, 30, 290), (464, 9, 220), (570, 18, 200))
# Each is x and its width.
MIDDLE_CANES = ((22, 3), (40, 4), (128, 4), (182, 4), (197, 3), (226, 3), (418, 3), (436, 4), (560, 4))
NEAR_CANES = ((14, 6), (30, 4), (214, 5), (486, 6), (470, 4))
# The step from stalk to tip of each leaf in a fan, for a twig that points right.
FAN = ((-3, 9), (3, 10), (11, -1), (9, 6))


def clips() -> dict[str, Drawing]:
    return {
        "sky": still(_sky()),
        "crags": still(_crags()),
        "grove": still(_grove()),
        "canopy": still(_canopy()),
        "middle_canes": still(_canes(MIDDLE_CANES, "tjj", "jj", leaf_size=1.1, seed=3)),
        "shafts": still(_shafts()),
        "near_canes": still(_canes(NEAR_CANES, "Ttt", "Tt", leaf_size=1.7, seed=5)),
        "thicket": still(_thicket()),
        **terrain_clips("ground", _ground, 4, 4),
        **terrain_clips("wall", _wall, 2, 2),
        **plank_clips(TERRAIN),
        "screen": still(facings.boards("VF", "Ee")),
        "ruin": still(facings.masonry("NGT", "g")),
        "panels": still(facings.boards("Ee", "ER")),
        **landmarks.standing(
            gate=landmarks.gate("kSsz", "ERrO"),
            sage=landmarks.statue("kSsz", "T", "JQ"),
            bell=landmarks.bell("EedD", "ERrO"),
            eaves=landmarks.eaves("ERrO"),
            great_roots=landmarks.roots("EedD", "ghH"),
            moon_window=landmarks.moon_window("EedD", "tjX"),
        ),
    }


def _ground(patch: Patch) -> Pixels:
    """Boulders along every face, under a blanket of moss."""
    pixels = blank(3 * TILE, 3 * TILE, "E")
    corner = np.minimum.reduce([patch.top, patch.bottom, patch.left, patch.right]) == TILE
    for column, row in product((TILE, 2 * TILE - 1), repeat=2):
        if corner[row, column] and patch.depth[row, column] == 0:
            stamp(pixels, TERRAIN["cornerstone"], min(column, 2 * TILE - 11), min(row, 2 * TILE - 10))
    for strip, inward, along in (
        (TERRAIN["bed"], patch.top, patch.x),
        (TERRAIN["roof"][::-1], patch.bottom, patch.x),
        (TERRAIN["left_face"].T, patch.left, patch.y),
        (TERRAIN["right_face"].T[::-1], patch.right, patch.y),
        (TERRAIN["moss"], patch.top, patch.x),
    ):
        pixels = with_strip(pixels, strip, inward, along)
    pixels = recoloured(pixels, "G", "K")
    pixels[patch.edge()] = "K"
    return np.where(patch.body, pixels, CLEAR)


def _wall(patch: Patch) -> Pixels:
    """A screen of weathered canes, cut off at uneven heights so that it offers no foothold."""
    if patch.is_post:
        return patch.tiled(TERRAIN["post"])
    cut = np.array([3, 7, 0, 5])[patch.x % 32 // 8]
    pixels = np.where(patch.right == 0, "V", patch.tiled(TERRAIN["wattle"]))
    return np.where((patch.top < cut) | (patch.bottom < cut // 2), CLEAR, pixels)


def _sky() -> Pixels:
    sky = blank(VIEW_WIDTH, VIEW_HEIGHT, "X")
    rows, columns = np.indices(sky.shape)
    sky[dither(sky, (120 - np.hypot(columns - 312, rows - 66)) / 30)] = "C"
    return sky


def _crags() -> Pixels:
    """Wooded peaks that stand in the mist, with a pagoda."""
    picture = blank(WIDTH, 200)
    dice = Dice(6)
    for x, top, half_width in CRAGS:
        away = np.abs(across(WIDTH, x)) / half_width
        crag = below(picture, top + 26 * away**2 + 60 * away**5 + 3 * wave(WIDTH, 80, x))
        picture[crag] = "z"
        for _ in range(12):
            gully, y = x + dice.roll(0, half_width * 2 // 3), top + dice.roll(30, 80)
            place(picture, blank(1, dice.roll(4, 12), "Z"), gully, y)
        woods = [(x + right, top + 3 + 26 * right**2 // half_width**2, 5) for right in range(-30, 31, 10)]
        woods += [(x + dice.roll(-26, 30), top + dice.roll(12, 60), dice.roll(4, 7)) for _ in range(7)]
        foliage(picture, woods, "zzZ", x)
    x, top, _ = CRAGS[4]
    place(picture, DISTANT["pagoda"], x - 4, top + 2)
    picture[dither(picture, (np.indices(picture.shape)[0] - 135) / 24)] = "Z"
    return picture


def _grove() -> Pixels:
    """Far bamboo, nodding like plumes. From high up, only its tops are seen."""
    picture = blank(WIDTH, 220)
    dice = Dice(9)
    skyline = 70 + 12 * wave(WIDTH, 11, 3) + (110 - np.abs(across(WIDTH, 320))).clip(0) * 0.4
    picture[below(picture, skyline)] = "j"
    for x in range(0, WIDTH, 16):
        height, lean = dice.roll(18, 62), dice.roll(8, 20) * dice.side()
        for up in range(height):
            at = x + round(lean * (up / height) ** 3), int(skyline[x]) - up + 4
            place(picture, blank(1 + (up < height - 16), 1, "j"), *at)
            if (height - up) % 9 == 1:
                _fan(picture, *at, (-1) ** (up // 9), 0.9 - 0.3 * up / height, "jj", dice)
    # Under the leaves, shade shows between the stems, down to the undergrowth.
    eaves, undergrowth = skyline + 22, 170 + 8 * wave(WIDTH, 18, 5)
    picture[below(picture, eaves) & ~below(picture, undergrowth)] = "t"
    for x in range(0, WIDTH, 10):
        joint = _joint(dice.roll(2, 4), 32, "jjj")
        joint[1] = "t"
        stem = x + dice.roll(-2, 2)
        for y in range(int(eaves[x]) + dice.roll(16, 30), 210, len(joint)):
            place(picture, joint[:, 1:], stem, y)
    for x in range(0, WIDTH, 8):
        side = dice.side()
        _fan(picture, x, int(eaves[x]) + dice.roll(-5, 4), side, 1, "jj", dice)
        _fan(picture, x, int(undergrowth[x]) - dice.roll(2, 8), side, 1, "jj", dice)
    picture[below(picture, undergrowth) | (below(picture, skyline) & ~below(picture, eaves))] = "j"
    for x in range(0, WIDTH, 32):
        _fan(picture, x + dice.roll(-9, 9), int(skyline[x]) + dice.roll(3, 12), -1, 0.7, "jX", dice)
    return picture


def _canopy() -> Pixels:
    """The roof of leaves that the light falls through."""
    picture = blank(WIDTH, 100)
    dice = Dice(11)
    gaps = np.min([np.abs(across(WIDTH, x + width // 2)) - width for x, width, _ in SHAFTS], axis=0)
    for drop, size, letter in ((0.55, 1.1, "t"), (0.25, 1.3, "T")):
        eaves = (gaps.clip(-10, 60) + 12 + 14 * wave(WIDTH, 16, 2)) * drop - 8 * (letter == "T")
        picture[~below(picture, eaves)] = letter
        for x in range(0, WIDTH, 8):
            _fan(picture, x, int(eaves[x]) + dice.roll(-7, 5), dice.side(), size, letter * 2, dice)
    return picture


def _shafts() -> Pixels:
    """Sunlight from the upper right: an even veil, which thins as it falls."""
    picture = blank(WIDTH, VIEW_HEIGHT)
    rows, columns = np.indices(picture.shape)
    for x, width, length in SHAFTS:
        ray = (columns + rows // 2 - x) % WIDTH
        picture[(ray < width) & dither(picture, ((length - rows) / 160).clip(0, 0.5))] = "X"
    return picture


def _leaf(right: float, down: float, ramp: str) -> Pixels:
    """A drooping blade with its stalk in the middle of the picture. `ramp` is its lower and upper half."""
    length = hypot(right, down)
    y, x = np.mgrid[-24:25, -24:25]
    along = (x * right + y * down) / length**2
    aside = (y * right - x * down) / length + 0.3 * right * along * (1 - along)
    blade = np.abs(aside) < length * 0.27 * along.clip(0, 1) ** 0.6 * (1 - along) + 0.25
    return np.where(blade & (along > 0) & (along < 1), np.where(aside * right < 0, ramp[1], ramp[0]), CLEAR)


def _fan(picture: Pixels, x: int, y: int, side: int, size: float, ramp: str, dice: Dice) -> None:
    for right, down in FAN:
        leaf = _leaf(side * (right + dice.roll(-1, 1)) * size, (down + dice.roll(-1, 1)) * size, ramp)
        place(picture, leaf, x, y + 25)


def _canes(canes: tuple[tuple[int, int], ...], ramp: str, leaves: str, leaf_size: float, seed: int) -> Pixels:
    """Canes with no end, for climbs of any height. `ramp` is shade, body and light."""
    picture = blank(WIDTH, 3 * STOREY)
    dice = Dice(seed)
    for x, width in canes:
        spacing = 48 if width > 4 else 32
        bend = (x + 9 * wave(STOREY, 2, x)).round().astype(int)
        joint = _joint(width, spacing, ramp)
        for y in range(STOREY + dice.roll(4, 28), 2 * STOREY, spacing):
            for down, row in enumerate(joint):
                place(picture, row[None], int(bend[(y + down) % STOREY]), y + down + 1)
            if dice.roll(0, 2):
                side = dice.side()
                _branch(picture, int(bend[y % STOREY]) + side * width // 2, y, side, leaf_size, leaves, dice)
    above, storey, beneath = np.split(picture, 3)
    return np.where(beneath != CLEAR, beneath, np.where(above != CLEAR, above, storey))


def _joint(width: int, length: int, ramp: str) -> Pixels:
    """One length of cane, from the swollen ring at its top."""
    shade, body, light = list(ramp)
    joint = blank(width + 2, length)
    joint[:, 1:-1] = shade
    joint[4:, 2:-1] = body
    joint[7 : length * 2 // 3, -3 - width // 9] = light
    joint[:3] = shade
    joint[1, 1:] = light
    return joint


def _branch(picture: Pixels, x: int, y: int, side: int, size: float, ramp: str, dice: Dice) -> None:
    length = round(dice.roll(14, 28) * size)
    for out in range(length + 1):
        at = x + side * out, y - round(out * (1 - 0.6 * out / length))
        place(picture, blank(1, 2 if out < length // 2 else 1, ramp[0]), *at)
        if out in (length // 2, length):
            _fan(picture, at[0], at[1] - 1, side, size * (0.6 + 0.4 * out / length), ramp, dice)


def _thicket() -> Pixels:
    """The shade under the grove. It is dark so that a green hero shows, and so that a pit looks deep."""
    picture = blank(WIDTH, 170)
    dice = Dice(7)
    skyline = 34 + 14 * wave(WIDTH, 9, 70)
    picture[below(picture, skyline + 5)] = "T"
    for x in range(0, WIDTH, 16):
        stem, joint = x + dice.roll(-5, 5), _joint(dice.roll(2, 4), 32, "gTT")
        joint[1] = "t"
        for y in range(int(skyline[x]) + dice.roll(44, 70), 202, len(joint)):
            place(picture, joint, stem, y)
        _fan(picture, stem, int(skyline[x]) + dice.roll(14, 90), dice.side(), 1.3, "gg", dice)
    for x in range(0, WIDTH, 8):
        for drop, ramp in ((-10, "TT"), (4, "Tt" if x % 24 == 0 else "TT")):
            y = int(skyline[x]) + drop + dice.roll(-5, 6)
            _fan(picture, x, y, dice.side(), 1.3, ramp, dice)
    return picture
