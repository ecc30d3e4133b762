"""All ground is a house: a tiled roof on top, yellow plaster at the sides and a beam beneath."""

import numpy as np

from game.view.art import TILE
from tools.art.autotile import Patch, plank_clips, terrain_clips, with_strip
from tools.art.grids import parts_of
from tools.art.landscape import tint
from tools.art.pixels import CLEAR, Drawing, Pixels, stamp

PARTS = parts_of("river/terrain")
# How far the lit plaster reaches in from a corner, row by row. Damp has made its edge uneven.
LIT = np.array([8] * 4 + [10] * 4 + [8] * 4 + [11] * 4 + [9] * 4 + [10] * 4 + [7] * 4 + [10] * 4)
CORNICE = {62: ("JQq", "Qqy"), 63: ("JQq", "eJQ")}  # between storeys


def clips() -> dict[str, Drawing]:
    return terrain_clips("ground", _ground, 2, 4) | terrain_clips("wall", _wall, 4, 4) | plank_clips(PARTS)


def _ground(patch: Patch) -> Pixels:
    side, reach = patch.side, LIT[patch.y % len(LIT)]
    # The lamplight fades in steps of half a brick, and the middle of a house is left dark.
    pixels = np.select([patch.depth < reach, patch.depth < 15 - patch.y // 4 % 2 * 2], ["q", "Q"], "J")
    pixels[(patch.top < TILE) & (pixels == "J")] = "Q"
    for row, (old, new) in CORNICE.items():
        tint(pixels, patch.y % 64 == row, old, new)
    pixels[side < 4] = "y"
    pixels[side == 1] = "C"
    pixels[(side == 4) | ((side < 4) & (patch.y % 16 == 15))] = "Q"
    pixels = with_strip(pixels, np.flipud(PARTS["beam"]), patch.bottom, patch.x)
    pixels = with_strip(pixels, PARTS["roof"], patch.top, patch.x)
    gable = PARTS["gable"]
    pixels = np.where(side < gable.shape[1], with_strip(pixels, gable, patch.top, side), pixels)
    pixels[patch.edge()] = "K"
    return np.where(patch.body, pixels, CLEAR)


def _wall(patch: Patch) -> Pixels:
    """The dark panelling of a merchant's hall. One cell wide, it is a stilt."""
    if patch.is_post:
        return patch.tiled(PARTS["stilt"])
    panels = np.tile(PARTS["panels"], (2, 2))
    stamp(panels, PARTS["screen"], 16, 0)
    frame = np.minimum.reduce([patch.left, patch.right, patch.bottom, patch.top])
    return np.select([(frame == 0) | (frame == 4), frame < 4], ["K", "E"], patch.tiled(panels))
