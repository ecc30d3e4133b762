"""The plain theme: a two-colour lattice behind blocks of slate."""

import numpy as np

from tools.art.autotile import Patch, plank_clips, terrain_clips
from tools.art.grids import parts_of
from tools.art.pixels import Drawing, Pixels, still

PERIOD = 64


def clips() -> dict[str, Drawing]:
    return {
        "pattern": still(_pattern()),
        **terrain_clips("ground", _ground, 1, 1),
        **terrain_clips("wall", _wall, 1, 1),
        **plank_clips(parts_of("plain/terrain")),
    }


def _pattern() -> Pixels:
    y, x = abs(np.indices((PERIOD, PERIOD)) - (PERIOD - 1) / 2)
    return np.where(((x + y > 26) & (x + y <= 37)) | (x + y < 7), "Z", "z")


def _ground(patch: Patch) -> Pixels:
    lip = [patch.top == 0, patch.top < 3, patch.top == 3]
    rim = [patch.depth == 0, patch.depth < 5, patch.depth == 5]
    return np.select(lip + rim, list("iHgKSK"), "k")


def _wall(patch: Patch) -> Pixels:
    return np.where((patch.depth > 2) & ((patch.x + patch.y) % 16 == 0), "z", "s")
