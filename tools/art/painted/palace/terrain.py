"""Cast bronze, paved with pearl. It is warm and dark, so that it stands clear of the sea behind."""

import numpy as np

from tools.art.autotile import Patch, plank_clips, terrain_clips, with_strip
from tools.art.grids import parts_of
from tools.art.pixels import CLEAR, Drawing, Pixels, recoloured

PARTS = parts_of("palace/terrain")


def clips() -> dict[str, Drawing]:
    return terrain_clips("ground", _ground, 2, 2) | terrain_clips("wall", _wall, 2, 2) | plank_clips(PARTS)


def _ground(patch: Patch) -> Pixels:
    """Each face has a band from the rim of a drum."""
    pixels = patch.tiled(PARTS["waves"])
    pixels[patch.depth < 9] = "e"
    pixels[patch.depth == 9] = "K"
    pixels = with_strip(pixels, recoloured(PARTS["band"], "qQJ", "QJe"), patch.bottom, patch.x)
    pixels = with_strip(pixels, PARTS["band"], patch.side, patch.y)
    pixels = with_strip(pixels, PARTS["paving"], patch.top, patch.x)
    pixels[patch.edge()] = "K"
    return np.where(patch.body, pixels, CLEAR)


def _wall(patch: Patch) -> Pixels:
    """Scales of dark shell, in a frame. One cell wide, it is a column."""
    if patch.is_post:
        return patch.tiled(PARTS["column"])
    frame = np.array(list("kMMVk"))[patch.depth.clip(0, 4)]
    return np.where(patch.solid, np.where(patch.depth < 5, frame, patch.tiled(PARTS["scales"])), CLEAR)
