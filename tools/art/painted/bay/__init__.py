"""Dragon Bay: limestone towers in a jade sea, in the last sun before a storm."""

from tools.art.painted.bay import backdrop, terrain, wonders
from tools.art.pixels import Drawing


def clips() -> dict[str, Drawing]:
    return backdrop.clips() | terrain.clips() | wonders.clips()
