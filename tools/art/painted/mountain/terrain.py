"""Terrace walls of grey granite under moss. They are cool, so that red brittle bricks stand out."""

import numpy as np

from tools.art.autotile import Patch, plank_clips, terrain_clips, with_strip
from tools.art.brushes import stones, wave
from tools.art.grids import parts_of
from tools.art.pixels import CLEAR, Drawing, Pixels

PARTS = parts_of("mountain/terrain")
BOULDERS = stones(64, 64, 5, 6, 23)
BLOCKS = stones(64, 64, 3, 6, 8)
FOLDS = (3 * wave(64, 3, 2)).round().astype(int)


def clips() -> dict[str, Drawing]:
    return terrain_clips("ground", _ground, 4, 4) | terrain_clips("wall", _wall, 4, 4) | plank_clips(PARTS)


def _ground(patch: Patch) -> Pixels:
    """Boulders near the air, some of them mossy, and folded strata behind."""
    boulders = patch.tiled_stones(BOULDERS)
    depth = np.maximum(patch.depth[patch.middles(boulders)], patch.depth - 4)
    tone = np.select([depth < 8, depth < 13, depth < 16], [4, 3, 2], 0)
    tone -= (patch.top > 12) & (tone > 3)
    tone -= (patch.bottom < np.minimum(patch.side, patch.top)) & (tone > 2) & ~boulders.lit
    tone = np.where(tone > 0, tone + boulders.lit - boulders.shaded - 3 * boulders.joint, 0).clip(0)
    pixels = np.array(list("NNBSsz"))[tone]
    moss = (boulders.number % 4 == 0) & (boulders.to_y > patch.x % 3 - 1) & (tone > 2)
    pixels[moss] = np.where(boulders.lit, "h", "g")[moss]
    bed = (patch.y + FOLDS[patch.x % 64]) % 32
    broken = (patch.x + patch.y // 32 * 24) % 64
    pixels[(depth >= 16) & (((bed < 2) & (broken < 50)) | ((bed == 6) & (broken > 36)))] = "B"
    pixels[(depth >= 16) & (bed == 19) & (broken % 32 < 19)] = "K"
    pixels = with_strip(pixels, PARTS["turf"], patch.top, patch.x)
    pixels[patch.edge()] = "K"
    return np.where(patch.body, pixels, CLEAR)


def _wall(patch: Patch) -> Pixels:
    """Old masonry in the shade. One cell wide, it is the trunk of a pine."""
    if patch.is_post:
        return patch.tiled(PARTS["trunk"])
    blocks = patch.tiled_stones(BLOCKS)
    pixels = np.select([blocks.joint, blocks.lit & (blocks.number % 3 == 0)], ["k", "v"], "V")
    pixels[blocks.shaded & (blocks.to_x > 2)] = "k"
    pixels[blocks.joint & (blocks.number % 6 == 1)] = "T"
    return np.where((patch.depth > blocks.number % 3) & (patch.top + patch.side > 7), pixels, CLEAR)
