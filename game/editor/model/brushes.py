"""What a maker can paint or place. The things come from their kinds' own declarations."""

from functools import cache
from typing import NamedTuple
from xml.etree.ElementTree import Element, parse

from game.editor.model.blueprint import Blueprint
from game.editor.model.xml_edits import changed
from game.levels.documents import BUILT_IN_TILESET
from game.levels.elements import number_in
from game.levels.tilesets import Tileset, Tilesets
from game.levels.vocabulary import DECORATIONS, TILE_CLASSES
from game.paths import LEVELS
from game.sim.level import DECOR, EMPTY, SOLID
from game.sim.things.kinds import KINDS
from game.sim.things.thing import Thing

ROOM_TO_GROW = 100  # gids left free after a tileset that is not ours


class Brush(NamedTuple):
    name: str  # a tile's class or plane, or a thing's label
    plane: str = "terrain"
    cell: int = EMPTY
    thing: Thing | None = None

    @property
    def tile(self) -> str:
        """The name of its tile in the palette that Tiled shows."""
        return "solid" if self.cell == SOLID else self.name


class PaletteTile(NamedTuple):
    id: int
    width: float  # of its picture, in pixels
    height: float


NOTHING = Brush("empty")
TILES = [
    *(Brush(name, cell=cell) for name, cell in TILE_CLASSES.items() if cell != DECOR),
    *(Brush(plane, plane, SOLID) for plane in ("background", "foreground")),
    NOTHING,
]
DECOR_TILES = [Brush(f"decor.{number}", "decor", DECOR + number) for number in range(DECORATIONS)]


def thing_brushes() -> list[Brush]:
    return [Brush(thing.label, thing=thing) for kind in KINDS.values() for thing in kind.variants()]


@cache
def palette() -> dict[str, PaletteTile]:
    """By name, which is that of each tile's picture."""
    return {
        image.attrib["source"].rpartition("/")[2].removesuffix(".png"): PaletteTile(
            int(tile.attrib["id"]), number_in(image, "width"), number_in(image, "height")
        )
        for tile in parse(LEVELS / BUILT_IN_TILESET).iterfind("tile")
        for image in tile.iterfind("image")
    }


def gid_of(name: str, blueprint: Blueprint, tilesets: Tilesets) -> tuple[Blueprint, int]:
    """The map is given the palette if it lacks it, or if a later tileset has taken this tile's number."""
    number, listed = palette()[name].id, tilesets.of_map
    for tileset, following in zip(listed, [*listed[1:], None], strict=False):
        if tileset.is_built_in and (not following or tileset.first_gid + number < following.first_gid):
            return blueprint, tileset.first_gid + number
    first = _end_of(listed[-1]) + ROOM_TO_GROW if listed else 1
    source = next((tileset.file for tileset in listed if tileset.is_built_in), BUILT_IN_TILESET)
    children = list(blueprint.root)
    place = max(
        (n + 1 for n, child in enumerate(children) if child.tag in ("properties", "tileset")), default=0
    )
    children.insert(place, changed(Element("tileset"), firstgid=first, source=source))
    return blueprint._replace(root=changed(blueprint.root, children)), first + number


def _end_of(tileset: Tileset) -> int:
    return tileset.first_gid + max([int(number_in(tileset.root, "tilecount")), *tileset.tiles])
