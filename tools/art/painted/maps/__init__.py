"""The level select: each world in the drought, and again after the rain."""

from tools.art.landscape import trimmed
from tools.art.painted.maps import bamboo, caves, heaven, paddies
from tools.art.pixels import Drawing, still

WORLDS = {"paddies": paddies.land, "bamboo": bamboo.land, "caves": caves.land, "heaven": heaven.land}


def clips() -> dict[str, Drawing]:
    return {
        name + suffix: still(trimmed(land(green)))
        for name, land in WORLDS.items()
        for suffix, green in (("", False), (".green", True))
    }
