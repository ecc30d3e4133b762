"""Wind, in lanes one cell wide, so that a zone's side never cuts a wisp and neighbours join up."""

import numpy as np

from game.view.art import TILE
from tools.art.brushes import across, place
from tools.art.grids import parts_of
from tools.art.pixels import Drawing, Pixels, blank, recoloured, stamp, still

LENGTH = 144
LANES = (24, 100, 58, 126)  # where each has its curl
# A lane's thread of air: its x from the curl, its y, and half its length. More would hide spikes.
THREAD_X, THREAD_Y, THREAD_REACH = -36, 13, 22


def clips() -> dict[str, Drawing]:
    cool = _wind(parts_of("weather/weather"))
    warm = recoloured(cool, "Aazs", "CDxf")
    winds = {"updraft": (np.rot90(cool), 0), "gust.right": (warm, -1), "gust.left": (np.fliplr(warm), 1)}
    icons = {f"{name}.icon": still(_icon(*wind)) for name, wind in winds.items()}
    dim = recoloured(cool, "AzsWZ", "abbAa")  # so that spikes stand out in it
    currents = {"current.right": still(dim), "current.left": still(np.fliplr(dim))}
    return {name: still(pixels) for name, (pixels, _) in winds.items()} | icons | currents


def _icon(streaks: Pixels, turns: int) -> Pixels:
    """Wind is nearly invisible when it stands still, so in a palette it gets an edge and an arrow."""
    arrow = blank(3 * TILE, 3 * TILE)
    for row in range(10):
        arrow[12 + row, 23 - row : 25 + row] = "a"
    arrow[22:36, 21:27] = "a"
    pixels = np.pad(streaks[1 : 3 * TILE - 1, 1 : 3 * TILE - 1], 1, constant_values="a")
    stamp(pixels, np.rot90(arrow, turns), 0, 0)
    return pixels


def _wind(parts: dict[str, Pixels]) -> Pixels:
    """Blowing to the right. Every stroke leads with its thick end."""
    sheet = blank(LENGTH, len(LANES) * TILE)
    rows = np.arange(len(sheet))[:, None]
    for lane, x in enumerate(LANES):
        # A dim dash along each side of the lane marks how far the zone reaches.
        for right, y in ((0, 0), (LENGTH // 2, TILE - 1)):
            sheet[lane * TILE + y, abs(across(LENGTH, x + right)) < 7] = "s"
        along = across(LENGTH, x + THREAD_X) / THREAD_REACH
        wave = (1.4 * np.sin(along * 3 + lane)).round()
        sheet[(rows == lane * TILE + THREAD_Y + wave) & (abs(along) < 1)] = "z"
        place(sheet, parts["curl" if lane % 2 else "streak"], x, lane * TILE + (11 if lane % 2 else 9))
    place(sheet, parts["petal"], LANES[0] + LENGTH // 2, 10)
    return sheet
