"""Karst Caves: violet limestone before a dark lake, lanterns and the glow of a far chamber.

Only what can be touched is violet. The distance is navy, night and ink, so actors show against it.
"""

from functools import partial
from itertools import product

import numpy as np

from game.hosts.protocol import VIEW_HEIGHT
from tools.art import facings, landmarks
from tools.art.autotile import Patch, plank_clips, terrain_clips, with_strip
from tools.art.brushes import Dice, Stones, across, below, dither, oval, place, rim, shifted, stones, wave
from tools.art.grids import parts_of
from tools.art.pixels import CLEAR, Drawing, Pixels, blank, recoloured, still

TERRAIN, DISTANT = parts_of("caves/terrain"), parts_of("caves/distance")
WIDTH = 768
CHAMBER = 310  # the x of its middle
WATERLINE = 204
PILLARS_HEIGHT = 384
BED = (4 * wave(64, 3, 2)).round().astype(int)
SEAM = wave(64, 5, 7)

# Each is the x of a far column and half the width of its waist.
FAR_COLUMNS = ((20, 9), (84, 4), (168, 11), (206, 3), (452, 6), (520, 13), (596, 4), (724, 6))
# Each is x, the y of its top, and half the width of its foot. Later ones stand in front.
FAR_STALAGMITES = (
    (52, 160, 12), (146, 168, 10), (262, 158, 11), (284, 182, 7), (366, 142, 13), (424, 166, 11),
    (484, 150, 14), (566, 164, 11), (630, 146, 14),
)  # fmt: skip
SHORE_STALAGMITES = (
    (8, 40, 26), (176, 84, 18), (150, 104, 16), (440, 70, 22), (410, 106, 15), (556, 20, 28), (590, 86, 18),
    (730, 84, 20),
)  # fmt: skip
# Each is x and half the width of its waist.
PILLARS = ((50, 14), (486, 11), (640, 17))


def clips() -> dict[str, Drawing]:
    return {
        "vault": still(_vault()),
        "glints": _glints(),
        "roof": still(_roof()),
        "shore": still(_shore()),
        "pillars": still(_pillars()),
        **terrain_clips("ground", partial(_ground, stones(64, 64, 5, 7, seed=11)), 4, 4),
        **terrain_clips("wall", partial(_wall, _flowstone_wall()), 4, 4),
        **plank_clips(TERRAIN),
        "dark_rock": still(facings.strata("BNL", "Lb", seed=5)),
        "jade_rock": still(facings.strata("GNT", "Tj", seed=8)),
        "hot_rock": still(facings.strata("ERe", "eO", seed=12)),
        **landmarks.standing(
            sage=landmarks.statue("EJQq", "L", "ba"),
            crystals=landmarks.crystals("GTtj", "GT"),
            lava_fall=landmarks.lava_fall(),
            fossil=landmarks.ammonite("kFfx", "k"),
            gate=landmarks.gate("kSsz", "ERrO"),
            light_hole=landmarks.light_hole("KBLS", "aA", "b"),
        ),
    }


def _ground(pattern: Stones, patch: Patch) -> Pixels:
    """Lit crags that sink into dark, bedded rock, under a coat of dripping calcite."""
    crags = patch.tiled_stones(pattern)
    depth = patch.depth[patch.middles(crags)]
    ramps = np.array([list(ramp) for ramp in ("UuuvV", "uuvvV", "uvvVk", "vVVVk", "VVVVV")])
    tone = np.select([depth < 3, depth < 6, depth < 10, depth < 15], [0, 1, 2, 3], 4)
    underside, cheek = crags.shaded | (crags.to_x - crags.to_y > 4), 2 * crags.to_y - crags.to_x > 1
    facet = np.select(np.array([crags.joint, crags.lit, underside, cheek], bool), np.array([4, 0, 3, 1]), 2)
    pixels: Pixels = ramps[tone, facet]
    # Deep down, beds of cobbles lie between smooth beds, each with a shadow under it.
    bed = (patch.y + BED[patch.x % 64]) % 64
    pixels[(tone == 4) & crags.joint & (abs(bed - 24) < 13)] = "k"
    pixels[(tone == 4) & underside & (abs(bed - 27) < 8)] = "k"
    pixels[(tone == 4) & (bed == 54) & (SEAM[patch.x % 64] > -0.2)] = "k"

    pixels = with_strip(pixels, TERRAIN["crust"], patch.top, patch.x)
    # Light on every face, so that a wall or a ceiling shows against the darkest distance.
    pixels = np.where(patch.edge(2), recoloured(pixels, "kVv", "Vvu"), pixels)
    pixels = np.where(patch.edge(), np.where(patch.top < 3, "u", "K"), pixels)
    return np.where(patch.body, pixels, CLEAR)


def _flowstone_wall() -> Pixels:
    """Rows of round drips that barely catch the light. It is calm, because actors are seen against it."""
    sheet = blank(64, 64, "K")
    dice = Dice(6)
    for row, x in product(range(3), range(0, 64, 8)):
        y = row * 21 + round(6 * wave(64, 4, row)[x]) + dice.roll(-3, 3)
        length = dice.roll(7, 15)
        for right, (start, hem) in enumerate(((0.3, -1), (0.4, 0), (0.6, 1), (1, 1), (1, 1), (0.8, 0))):
            rows = np.arange(-round(length * start), hem + 1)
            sheet[(y + rows) % 64, (x + right + row * 3) % 64] = "k"
    return sheet


def _wall(sheet: Pixels, patch: Patch) -> Pixels:
    """Flowstone in the shade. The edge is ragged and unlit, so it offers no foothold."""
    if patch.is_post:
        return patch.tiled(TERRAIN["post"])
    side = patch.side - (2.5 + 2.5 * wave(64, 8, 1))[patch.y % 64]
    top = patch.top - (2.5 + 2.5 * wave(64, 8, 2))[patch.x % 64]
    inside = np.minimum(side, top)
    return np.select([inside < 0, inside < 1, inside < 3], [CLEAR, "K", "k"], patch.tiled(sheet))


def _tier(picture: Pixels, x: int, y: int, half_width: int, drop: int, ramp: str, seed: int) -> None:
    """One bell of flowstone: a round shoulder over a skirt of blunt ribs. `ramp` is shade, body and light."""
    shade, body, light = list(ramp)
    dice = Dice(seed)
    rows = np.arange(len(picture))[:, None]
    side = across(picture.shape[1], x)
    slope = 1 - np.sqrt((1 - (side / (half_width + 1)) ** 2).clip(0))
    shoulder = y + min(half_width * 0.7, drop * 0.55) * slope
    hem = np.full(len(side), -np.inf)
    groove = np.zeros(picture.shape, bool)
    start = -half_width
    while start < half_width - 1:
        width = min(dice.roll(3, 6), half_width - start + 1)
        length = y + drop + dice.roll(-drop // 4, drop // 3)
        rib = (side >= start) & (side < start + width)
        hem[rib] = length - np.isin(side[rib], (start, start + width - 1))
        groove |= (side == start) & (rows > length - drop * dice.roll(3, 6) // 10)
        start += width
    bell = (rows >= shoulder.round()) & (rows <= hem)
    picture[shifted(bell, 0, 2) & (picture != CLEAR)] = shade
    picture[bell] = body
    sheen = rim(bell, 2 + half_width // 8, -2 - half_width // 8)
    picture[sheen & (side > -half_width * 0.5) & (rows < y + drop * 0.7)] = light
    # The tip of each rib bulges into the light.
    tips = rim(bell, 0, 5) & ~rim(bell, 0, 1) & np.roll(groove, -2, axis=1)
    picture[tips & (side > -half_width * 0.2)] = light
    picture[bell & (groove | rim(bell, -half_width // 3, 0))] = shade


def _stalagmite(picture: Pixels, x: int, top: int, foot: int, half_width: int, ramp: str) -> None:
    dice = Dice(x)
    y = foot
    while y > top:
        y = max(y - dice.roll(8, 15), top)
        girth = round(half_width * (0.12 + 0.88 * (y - top) / (foot - top)))
        _tier(picture, x + dice.roll(-1, 1), y, girth + 1, 17, ramp, x + y)
    # A point, since a blunt top looks like a place to stand.
    rise = np.arange(len(picture))[:, None] - top + 14
    picture[(abs(across(picture.shape[1], x)) < rise * (half_width * 0.12 + 2) / 18) & (rise < 20)] = ramp[1]


def _drapery(picture: Pixels, y: int, length: int, ramp: str, seed: int) -> None:
    """A roof that hangs in folds, with round tips."""
    shade, body, light = list(ramp)
    width = picture.shape[1]
    dice = Dice(seed)
    rows = np.arange(len(picture))[:, None]
    swell = wave(width, 11, seed)
    picture[~below(picture, y + 9 * swell + 4)] = body
    for x in range(0, width, 12):
        root = y + 9 * swell[x] - dice.roll(4, 14)
        reach = 16 + length * (swell[x] + 1.2) / 2.2 * (dice.roll(2, 10) / 10) ** 2
        fall = (rows - root) / reach
        side = across(width, x + dice.roll(-2, 2))
        girth = 2.1 + (6 + reach / 10) * (1 - fall).clip(0) ** 1.5 - ((1 - fall) * reach < 1)
        fold = (fall > 0) & (fall < 1) & (abs(side) < girth)
        picture[fold] = body
        picture[fold & (side < -girth * 0.45) & (fall > 0.3)] = shade
        picture[rim(fold, 1, 0) & (fall > 0.3) & (fall < 0.85)] = light


def _chamber(picture: Pixels) -> None:
    """Glow-worms on their threads, and their light on the mist behind the far rocks."""
    rows, columns = np.indices(picture.shape)
    distance = np.hypot((columns - CHAMBER) / 104, (rows - WATERLINE) / 84)
    glow = dither(picture, (1.1 - distance + 0.08 * wave(WIDTH, 90, 4)).clip(0, 0.5))
    picture[glow & (picture == "B")] = "b"
    dice = Dice(3)
    for _ in range(46):
        x = CHAMBER + dice.roll(-70, 70) + dice.roll(-50, 50)
        root = 60 + int((picture[60:, x] == "B").argmax())
        tip = min(root, 110) + dice.roll(2, 22)
        picture[root:tip:2, x] = "b"
        picture[tip, x] = "T"


def _vault() -> Pixels:
    """The far wall, and its reflection in the lake."""
    picture = blank(WIDTH, VIEW_HEIGHT + 16, "B")
    rows = np.indices(picture.shape)[0]
    _drapery(picture, 70, 56, "kkB", 6)
    for x, waist in FAR_COLUMNS:
        flare = ((rows - 146 - 2 * waist + 14) / 62) ** 4 * (10 + waist)
        girth = waist + flare.clip(0, 40) + 1.4 * wave(len(picture), 44, x)[:, None]
        side = across(WIDTH, x) + 3 * wave(len(picture), 7, x)[:, None]
        picture[(abs(side) < girth) & (rows > 50)] = "k"
        flutes = (side / girth * waist * 0.9).round() % 4 == 2
        lit = (side > 0) & (side < girth) & (wave(len(picture), 18, x)[rows] > -0.2) & (rows > 84)
        picture[flutes & lit] = "B"
    for x, top, half_width in FAR_STALAGMITES:
        _stalagmite(picture, x, top, WATERLINE, half_width, "kkB")
    mist = dither(picture, np.asarray((rows - WATERLINE + 26) / 34))
    picture[mist] = "B"
    _chamber(picture)
    for x in (116, CHAMBER + 8, 668):
        place(picture, DISTANT["pagoda"], x, WATERLINE)

    for down in range(len(picture) - WATERLINE):
        mirrored = recoloured(picture[WATERLINE - 1 - down * 3 // 2], "zsK", "BBk")
        if down % 3:
            mirrored = recoloured(mirrored, "b", "B")
        picture[WATERLINE + down] = np.roll(mirrored, (0, 1, 0, -1)[down // 2 % 4]) if down < 44 else "B"
    picture[WATERLINE, wave(WIDTH, 40, 1) > -0.4] = "V"
    place(picture, DISTANT["sampan"], 372, WATERLINE + 12)
    return picture


def _glints() -> Drawing:
    """Streaks of light on the lake that swell and shrink in turn."""
    lengths = (0, 0, 1, 3, 4, 2)
    frames = [blank(WIDTH, 48) for _ in lengths]
    for number, (step, frame) in product(range(70), enumerate(frames)):
        dice = Dice(number)
        x = dice.roll(220, 340) if number % 2 else dice.roll(10, WIDTH - 10)
        y, length = dice.roll(2, 46), lengths[(step + number // 2) % len(lengths)]
        frame[y, x - length : x + length] = "b"
    return Drawing([(frame, 5) for frame in frames])


def _garland(picture: Pixels, lantern: Pixels, left: int, right: int, y: int, sag: int) -> None:
    """A cord of lanterns, slung between two points at one height."""
    columns = np.arange(left, right)
    cord = (y + sag * (1 - np.linspace(-1, 1, len(columns)) ** 2)).round().astype(int)
    height, width = lantern.shape
    hooks = list(zip(columns.tolist(), cord.tolist(), strict=True))[width * 3 : -width * 2 : width * 4]
    picture[cord, columns % picture.shape[1]] = "K"
    for x, hook in hooks:
        place(picture, lantern, x, hook + height + 1)


def _roof() -> Pixels:
    picture = blank(WIDTH, 150)
    _garland(picture, DISTANT["lantern"], 110, 250, 26, 68)
    _drapery(picture, 36, 22, "KKk", 21)
    return picture


def _shore() -> Pixels:
    """Stalagmites, and rimstone pools that step down towards the viewer."""
    picture = blank(WIDTH, 190)
    _garland(picture, DISTANT["lantern"], 442, 552, 76, 16)
    for x, top, half_width in SHORE_STALAGMITES:
        _stalagmite(picture, x, top, 160, half_width, "KkB")
    dice = Dice(8)
    picture[below(picture, 166 + 4 * wave(WIDTH, 20, 2))] = "K"
    for y in (170, 158, 146):
        for x in range(y * 7 % 60, WIDTH, 64):
            middle, level, half_width = x + dice.roll(-10, 10), y + dice.roll(-4, 4), dice.roll(22, 36)
            if y > 150 or not 200 < x < 400:
                _tier(picture, middle, level, half_width, 15, "Kkk", x + y)
                picture[oval(picture, middle, level + 3, half_width - 1, 4.4)] = "k"
                picture[oval(picture, middle, level + 2, half_width - 3, 3.4)] = "B"
                picture[oval(picture, middle + 5, level + 3, half_width / 2, 1.2)] = "b"
    return picture


def _pillars() -> Pixels:
    """Columns without end. Three repeats are painted, and the middle one is kept."""
    picture = blank(WIDTH, 3 * PILLARS_HEIGHT)
    for repeat in range(0, len(picture), PILLARS_HEIGHT):
        _garland(picture, DISTANT["big_lantern"], 490, 636, repeat + 70, 26)
        _garland(picture, DISTANT["big_lantern"], 646, WIDTH + 58, repeat + 250, 32)
    for x, waist in PILLARS:
        girth, lean = wave(PILLARS_HEIGHT, 4, x), wave(PILLARS_HEIGHT, 3, x + 1)
        for y in range(2 * PILLARS_HEIGHT + 32, PILLARS_HEIGHT - 64, -16):
            at = y % PILLARS_HEIGHT
            dice = Dice(x + at)
            half_width = round(waist * (1.3 + 0.6 * girth[at]))
            middle, top = x + round(6 * lean[at]) + dice.roll(-2, 2), y + dice.roll(-4, 4)
            _tier(picture, middle, top, half_width, 28, "KKk", x + at)
            # A smaller bell bulges from the side that faces the light.
            if at % 32:
                _tier(picture, middle + half_width // 2, top + 9, half_width // 2 + 2, 20, "Kkk", at)
    return picture[PILLARS_HEIGHT : 2 * PILLARS_HEIGHT]
