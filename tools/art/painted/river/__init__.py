"""Lantern River: the houses of a flooded town, before its lit waterfront on a night of rain."""

from tools.art.painted.river import backdrop, festival, terrain
from tools.art.pixels import Drawing


def clips() -> dict[str, Drawing]:
    return backdrop.clips() | terrain.clips() | festival.clips()
