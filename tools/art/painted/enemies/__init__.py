"""The parts of bosses that are too large or too many for text grids."""

from tools.art.painted.enemies import serpent, water_lord
from tools.art.pixels import Drawing


def clips() -> dict[str, Drawing]:
    return serpent.clips() | water_lord.clips()
