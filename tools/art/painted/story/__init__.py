"""The opening and the ending: backdrops painted behind the figures in sources/story."""

from tools.art.brushes import Dice
from tools.art.grids import first_frame
from tools.art.landscape import trimmed
from tools.art.painted.story import ending, opening
from tools.art.pixels import Drawing, Pixels, blank, stamp, still

RAIN_TILE = 128
BACKDROPS = {
    "opening.1": opening.drought,
    "opening.2": opening.temper,
    "opening.3": opening.setting_out,
    "ending.1": ending.audience,
    "ending.2": ending.downpour,
    "ending.3": ending.green_land,
}


def clips() -> dict[str, Drawing]:
    pictures = {"rain.near": _rain(3, "aAAAAAAWWWW"), "rain.far": _rain(5, "zzzZZ")}
    for name, paint in BACKDROPS.items():
        pictures[name] = trimmed(paint())
        stamp(pictures[name], first_frame(f"story/{name.replace('.', '_')}", name), 0, 0)
    return {name: still(picture) for name, picture in pictures.items()}


def _rain(across: int, streak: str) -> Pixels:
    """One streak somewhere in each square of a grid, so that the rain falls evenly."""
    tile = blank(RAIN_TILE, RAIN_TILE)
    dice = Dice(across)
    square = RAIN_TILE // across
    for number in range(across * across):
        x, y = (cell * square + dice.roll(0, square - 4) for cell in divmod(number, across))
        for down, letter in enumerate(streak):
            tile[(y + down) % RAIN_TILE, (x - down // 6) % RAIN_TILE] = letter
    return tile
