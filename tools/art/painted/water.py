"""Water in each colour: a band for each cell of depth, which lies behind a swimmer, and the waves on top."""

import numpy as np

from game.view.art import TILE
from game.view.scenery.terrain import WATER_DEPTHS
from tools.art.brushes import across
from tools.art.pixels import Drawing, Pixels, blank, recoloured, stamp, still

WIDTH = 128
BLUE = "WAabLBN"  # from the foam down to the deep
COLOURS = {"blue": BLUE, "jade": "WjtTTGG", "night": "WAbLBNN", "clear": "WAabbLL"}
BANDS = (("L", 20), ("B", 50), ("N", 82))  # each colour, and the row at which it takes over
SHAFTS = ((18, 7, 54), (34, 2, 38), (78, 4, 66), (104, 2, 30))  # of light: x, half its width, and length
WAVE_FRAMES = 16
CREST = 4  # rows of the waves that are above the surface
GLINTS = ((8, 8, 5), (37, 11, 3), (58, 7, 7), (83, 13, 4), (107, 9, 5), (122, 15, 2), (22, 16, 2))


def clips() -> dict[str, Drawing]:
    depths, waves = _depths(), [_waves(frame / WAVE_FRAMES) for frame in range(WAVE_FRAMES)]
    found = {}
    for name, letters in COLOURS.items():
        for depth, band in enumerate(np.split(recoloured(depths, BLUE, letters), WATER_DEPTHS)):
            found[f"{name}.{depth}"] = still(band)
        found[f"{name}.waves"] = Drawing([(recoloured(w, BLUE, letters), 2) for w in waves], (0, CREST))
    icon = blank(TILE, TILE, "b")
    stamp(icon, waves[0], 0, 0)
    return found | {"icon": still(icon)}


def _depths() -> Pixels:
    """The colours meet in long ripples. The last band is plain, since it repeats all the way down."""
    sheet = blank(WIDTH, WATER_DEPTHS * TILE, "b")
    y, x = np.indices(sheet.shape)
    for letter, row in BANDS:
        swell = 2.5 * np.sin(2 * np.pi * (x / 64 + row / 7)) + 1.5 * np.sin(2 * np.pi * (x / 32 + row / 3))
        sheet[(y > row + swell) | ((y > row + swell - 5) & (y % 2 == 0))] = letter
    lit = recoloured(sheet, "bLBN", "abLB")
    for middle, half, length in SHAFTS:
        inside = (abs((x + y // 3 - middle + WIDTH // 2) % WIDTH - WIDTH // 2) <= half) & (y < length)
        inside &= (y < 0.2 * length) | (y % np.where(y < 0.65 * length, 2, 4) == 0)
        sheet[inside] = lit[inside]
    return sheet


def _waves(time: float) -> Pixels:
    """One swell runs each way, so that the surface heaves and does not seem to flow."""
    sheet = blank(WIDTH, CREST + TILE)
    y, x = np.indices(sheet.shape)
    swell = 1.1 * np.sin(2 * np.pi * (x / 32 - time)) + 0.8 * np.sin(2 * np.pi * (3 * x / WIDTH + time))
    top = (CREST - 2 - swell).round()
    sheet[(y >= top) & (y <= CREST + 1 + swell.round() / 2)] = "a"
    sheet[y == top] = "A"
    sheet[(y == top) & (swell > 1.2)] = "W"
    for number, (middle, row, reach) in enumerate(GLINTS):
        phase = np.sin(2 * np.pi * (time + 0.37 * number))
        along = abs(across(WIDTH, middle + round(2 * np.cos(2 * np.pi * time + number))))
        sheet[row, along < reach * (phase + 0.6)] = "a"
        sheet[row, along < reach * (phase - 0.5)] = "A"
    return sheet
