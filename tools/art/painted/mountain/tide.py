"""The Water Lord's tide: far below in the backdrop, and close behind as a level's flood."""

import numpy as np

from tools.art.brushes import across, oval, rim
from tools.art.grids import parts_of
from tools.art.pixels import Drawing, Pixels, blank

FRAMES = 4


def clips() -> dict[str, Drawing]:
    crest = parts_of("mountain/distance")["crest"]
    return {
        "tide": Drawing([(rollers(512, 64, frame / FRAMES), 5) for frame in range(FRAMES)]),
        "flood": Drawing([(_depths(frame), 4) for frame in range(FRAMES)]),
        "flood.crest": Drawing([(crest, 1)]),
    }


def rollers(width: int, height: int, phase: float) -> Pixels:
    """Rows of ringed waves, as on the hem of a court robe. Neighbouring rows sway opposite ways."""
    picture = blank(width, height)
    for row, y in enumerate(range(16, height + 14, 8)):
        sway = 2 * np.sin((phase + row / 2) * 2 * np.pi)
        for x in range(row % 2 * 16, width, 32):
            for ring, letter in enumerate("ZaAaza" if row < 2 else "Ababab"):
                picture[oval(picture, x + sway, y, 19 - ring * 2.6, 14 - ring * 2.2)] = letter
    return picture


def _depths(frame: int) -> Pixels:
    """Dark and whirling, so that nobody takes it for water to swim in."""
    picture = blank(64, 48, "B")
    for x, y in ((16, 12), (48, 36)):
        right, down = across(64, x), (np.arange(48)[:, None] - y) * 1.4
        turn = np.arctan2(down, right) / (2 * np.pi) + np.hypot(right, down) / 7 + frame / FRAMES
        arm = (turn % 1 < 0.45) & oval(picture, x, y, 16, 11.5)
        picture[arm] = "L"
        picture[rim(arm, 0, -1)] = "b"
    return picture
