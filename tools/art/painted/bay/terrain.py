"""Limestone under turf. It is warm and dark, so that it stands clear of the cool towers behind."""

import numpy as np

from tools.art import facings
from tools.art.autotile import Patch, plank_clips, terrain_clips, with_strip
from tools.art.brushes import Stones, stones
from tools.art.grids import parts_of
from tools.art.pixels import CLEAR, Drawing, Pixels, still

PARTS = parts_of("bay/terrain")
BEDS = stones(64, 64, 5, 7, 11)
FLUTES = Stones._make(
    array.T for array in stones(64, 64, 3, 5, 4)
)  # stood on end, as dripping water cuts them


def clips() -> dict[str, Drawing]:
    return {
        **terrain_clips("ground", _ground, 4, 4),
        **terrain_clips("wall", _wall, 4, 4),
        **plank_clips(PARTS),
        "sea_cave": still(_sea_cave(FLUTES)),
        "rampart": still(facings.masonry("BSs", "T")),
        "grotto": still(facings.strata("BNL", "bA", seed=21)),
    }


def _ground(patch: Patch) -> Pixels:
    """Each stone takes one tone, the darker the further it lies from the air."""
    beds = patch.tiled_stones(BEDS)
    depth = np.maximum(patch.depth[patch.middles(beds)], patch.depth - 4)
    shaded = patch.bottom < np.minimum(patch.side, patch.top)
    tone = np.select([depth < 7, depth < 12, depth < 16], [4, 3, 2], 0)
    tone -= shaded & (tone > 2)
    tone = np.where(tone > 0, tone + beds.lit - beds.shaded - 2 * beds.joint, 0).clip(0)
    pixels = np.array(list("kkVFfx"))[tone]
    flutes = patch.tiled_stones(FLUTES)
    pixels[(tone == 0) & flutes.joint & (flutes.number % 3 > 0) & (flutes.to_x < 0)] = "K"
    pixels[(patch.right < 3) & ~beds.joint] = "x"
    pixels = with_strip(pixels, PARTS["turf"], patch.top, patch.x)
    pixels[patch.edge()] = "K"
    return np.where(patch.body, pixels, CLEAR)


def _sea_cave(flutes: Stones) -> Pixels:
    """Lit green by the water."""
    return np.select([flutes.joint, flutes.lit & (flutes.to_x > 0)], ["N", "T"], "G")


def _wall(patch: Patch) -> Pixels:
    """The rough edge round a facing. One cell wide, it is a pile."""
    if patch.is_post:
        return patch.tiled(PARTS["pile"])
    flutes = patch.tiled_stones(FLUTES)
    pixels = _sea_cave(flutes)
    pixels[(patch.depth < 5) & ~flutes.joint] = "T"
    return np.where(patch.depth > flutes.number % 3, pixels, CLEAR)
