"""All ground is a street of houses, in plaster, timber and stone, with a beam beneath and a roof on top.

The roofs are green, with level courses, so that the red roots and white points of spikes stand out on them.
"""

import numpy as np

from game.view.art import TILE
from tools.art import facings
from tools.art.autotile import Patch, plank_clips, terrain_clips, with_strip
from tools.art.brushes import Numbers, oval
from tools.art.grids import parts_of
from tools.art.landscape import tint
from tools.art.painted.river import town
from tools.art.pixels import CLEAR, Drawing, Pixels, blank, stamp, still

PARTS = parts_of("river/terrain")
PLASTER, TIMBER, STONE = range(3)
RAMPS = np.array([list("eJQqy"), list("EedDc"), list("kFfDc")])  # joint, unlit, and three steps of lamplight
STREET = np.repeat([PLASTER, TIMBER, PLASTER, STONE], np.array([14, 11, 11, 12]) * TILE)  # by pixel
# How far the light reaches in from a corner, row by row. Damp has made its edge uneven.
LIT = np.array([8] * 4 + [10] * 4 + [7] * 4 + [9] * 4)


def clips() -> dict[str, Drawing]:
    return {
        **terrain_clips("ground", _ground, len(STREET) // TILE, 1),
        **terrain_clips("wall", _wall, 4, 4),
        **plank_clips(PARTS),
        "subsoil": still(_under_the_eaves()),
        "panelling": still(_panelling()),
        "quay": still(facings.masonry("NGT", "g")),
        "drapes": still(_drapes()),
    }


def _house_front(light: Numbers, x: Numbers, y: Numbers) -> Pixels:
    """`light` is from 1 to 4."""
    x, y = x % len(STREET), y % TILE
    house = STREET[x]
    boards = (x % 8 == 0) | ((x % 8 == 4) & (y == x // 8 * 5 % TILE))
    blocks = (y % 8 == 7) | ((x + y // 8 * 8) % 16 == 0)
    joint = np.select([house == TIMBER, house == STONE], [boards, blocks], False)
    pixels = RAMPS[house, light - joint]
    pixels[(house == STONE) & (light == 1) & joint] = "V"
    pixels[(STREET[x - 3] != house) | (STREET[(x + 3) % len(STREET)] != house)] = "E"
    return np.asarray(pixels)


def _ground(patch: Patch) -> Pixels:
    # The lamplight fades in steps of half a brick, and the middle of a house is left dark.
    side, reach = patch.side, LIT[patch.y % len(LIT)]
    fading = (patch.depth < 15 - patch.y // 4 % 2 * 2) | (patch.top < TILE)
    pixels = _house_front(np.select([side < 3, patch.depth < reach, fading], [4, 3, 2], 1), patch.x, patch.y)
    pixels = with_strip(pixels, np.flipud(PARTS["beam"]), patch.bottom, patch.x)
    pixels = with_strip(pixels, PARTS["roof"], patch.top, patch.x)
    gable = PARTS["gable"]
    pixels = np.where(side < gable.shape[1], with_strip(pixels, gable, patch.top, side), pixels)
    pixels[patch.edge()] = "K"
    return np.where(patch.body, pixels, CLEAR)


def _under_the_eaves() -> Pixels:
    """Pools of light, from lamps that never cross the edge of a cell."""
    sheet = blank(len(STREET), TILE)
    rows, columns = np.mgrid[:TILE, : len(STREET)]
    lamps = [cell * TILE + TILE // 2 for cell in (1, 5, 8, 12, 16, 19, 22, 27, 30, 34, 39, 44)]
    light = 1 + (rows < 6 + columns // 8 % 2 * 2)
    for x in lamps:
        light = np.maximum(light, 2 * oval(sheet, x, 3, 22, 12) + oval(sheet, x, 3, 13, 9))
        light += oval(sheet, x, 3, 7.4, 6.4)
    sheet = _house_front(light, columns, rows)
    for x in lamps:
        town.lantern(sheet, x, 0, x // TILE)
    return sheet


def _panelling() -> Pixels:
    """Dark, as in a merchant's hall."""
    panels = np.tile(PARTS["panels"], (2, 2))
    stamp(panels, PARTS["screen"], 16, 0)
    return panels


def _drapes() -> Pixels:
    """Bolts of silk, hung up to dry, with a roundel woven into each."""
    sheet = blank(240, 192)
    rows, columns = np.indices(sheet.shape)
    for number, (shade, body, sheen) in enumerate(map(list, ("KNB", "KkV", "NBL", "KGT", "kVv"))):
        aside = columns - number * 48
        bolt = (aside >= 0) & (aside < 48)
        fold = (aside + 2.4 * np.sin(rows * np.pi / 48 + number + aside / 9)) % 16
        sheet[bolt] = body
        sheet[bolt & (fold < 1.5)] = sheen
        for y in (24 + number * 29 % 48, 120 + number * 29 % 48):
            distance = np.hypot(aside - 23.5, rows - y)
            petals = 6 + 3 * np.cos(np.arctan2(rows - y, aside - 23.5) * 6)
            sheet[distance < 15] = body
            woven = (abs(distance - 13) < 1) | ((distance < petals) & (distance > 2))
            tint(sheet, woven, body, sheen)
        sheet[bolt & ((aside < 2) | (aside == 47))] = shade
    return sheet


def _wall(patch: Patch) -> Pixels:
    """The frame round a facing. One cell wide, it is a stilt."""
    if patch.is_post:
        return patch.tiled(PARTS["stilt"])
    frame = np.minimum.reduce([patch.left, patch.right, patch.bottom, patch.top])
    return np.select([(frame == 0) | (frame == 6), frame < 6], ["K", "E"], patch.tiled(_panelling()))
