"""Finds the tileset and the tile that a tile's number stands for."""

from bisect import bisect_right
from posixpath import basename
from typing import NamedTuple
from xml.etree.ElementTree import Element

from game.levels.documents import BUILT_IN_TILESET, Documents, beside
from game.levels.elements import ITEM_WEIGHT, number_in

# The parts of a gid, which is how Tiled names a tile.
FLIPPED_ACROSS = 0x8000_0000
FLIPPED_OVER = 0x4000_0000
TILE_NUMBER = 0x0FFF_FFFF


class Tileset(NamedTuple):
    first_gid: int
    root: Element
    tiles: dict[int, Element]
    offset: tuple[float, float]  # how far from its place Tiled draws each tile, in pixels
    file: str  # that holds it, which its pictures' paths start from

    @property
    def is_built_in(self) -> bool:
        return basename(self.file).lower() == BUILT_IN_TILESET


class Tilesets:
    """Lists each tileset's tiles once, however many templates name it."""

    def __init__(self, root: Element, files: Documents) -> None:
        self.files = files
        self._known: dict[Element, Tileset] = {}
        self.of_map = self.named_in(root, "")
        files.budget.spend(ITEM_WEIGHT * sum(len(tileset.tiles) for tileset in self.of_map))

    def named_in(self, document: Element, file: str) -> list[Tileset]:
        """The tilesets of a map or a template, in the order of their numbers."""
        tilesets = []
        for entry in document.iterfind("tileset"):
            source = entry.get("source")
            path = beside(file, source) if source else file
            root = self.files.open(path, "tileset") if source else entry
            if root not in self._known:
                tiles = {int(number_in(tile, "id")): tile for tile in root.iterfind("tile")}
                offset = next(root.iterfind("tileoffset"), Element("tileoffset"))
                x, y = number_in(offset, "x"), number_in(offset, "y")
                self._known[root] = Tileset(0, root, tiles, (x, y), path)
            tilesets.append(self._known[root]._replace(first_gid=int(number_in(entry, "firstgid"))))
        return sorted(tilesets, key=lambda tileset: tileset.first_gid)


def find_tile(tilesets: list[Tileset], gid: int) -> tuple[Tileset | None, Element | None]:
    number = gid & TILE_NUMBER
    position = bisect_right(tilesets, number, key=lambda tileset: tileset.first_gid)
    if not number or not position:
        return None, None
    tileset = tilesets[position - 1]
    return tileset, tileset.tiles.get(number - tileset.first_gid)
