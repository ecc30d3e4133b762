"""Tản Viên Mountain: pines and tea terraces in the morning mist, with the tide below."""

from tools.art.painted.mountain import backdrop, sights, terrain, tide, walls
from tools.art.pixels import Drawing


def clips() -> dict[str, Drawing]:
    return backdrop.clips() | terrain.clips() | tide.clips() | sights.clips() | walls.clips()
