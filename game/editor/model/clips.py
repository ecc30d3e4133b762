"""Lifts a part of the map, and puts it down elsewhere. Every layer's tiles stay on their own layer."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple
from xml.etree.ElementTree import Element

from game.editor.model.blueprint import Blueprint
from game.editor.model.contents import Placed, TileLayer
from game.editor.model.shapes import Cell, rectangle


class Area(NamedTuple):
    """Cells, from the first corner to the last."""

    low: Cell
    high: Cell

    @classmethod
    def between(cls, a: Cell, b: Cell) -> "Area":
        return cls((min(a[0], b[0]), min(a[1], b[1])), (max(a[0], b[0]), max(a[1], b[1])))

    def holds(self, x: float, y: float) -> bool:
        return self.low[0] <= x < self.high[0] + 1 and self.low[1] <= y < self.high[1] + 1

    def moved(self, dx: int, dy: int) -> "Area":
        return Area((self.low[0] + dx, self.low[1] + dy), (self.high[0] + dx, self.high[1] + dy))


class Clip(NamedTuple):
    area: Area | None
    tiles: Mapping[Element, Mapping[Cell, int]]  # by layer: each gid, in the layer's own cells
    things: tuple[Placed, ...]


def lifted(
    blueprint: Blueprint, layers: Iterable[TileLayer], area: Area | None, things: Iterable[Placed]
) -> Clip:
    _left, _top, width, height = blueprint.bounds
    tiles = {}
    for layer, across, up in layers if area else ():
        assert area
        rows, cells = blueprint.tiles[layer.element], rectangle(*area.moved(-across, -up))
        tiles[layer.element] = {
            (x, y): rows[y][x] for x, y in cells if 0 <= x < width and 0 <= y < height and rows[y][x]
        }
    return Clip(area, tiles, tuple(things))


def without_tiles(blueprint: Blueprint, clip: Clip) -> Blueprint:
    blank = {layer: dict.fromkeys(cells, 0) for layer, cells in clip.tiles.items()}
    return with_tiles(blueprint, clip._replace(tiles=blank), 0, 0)


def with_tiles(blueprint: Blueprint, clip: Clip, dx: int, dy: int) -> Blueprint:
    """Where the clip has no tile, the map's own shows through."""
    _left, _top, width, height = blueprint.bounds
    tiles = dict(blueprint.tiles)
    for layer in clip.tiles.keys() & tiles.keys():  # an undo may have taken a layer away
        rows: dict[int, list[int]] = {}
        for (x, y), gid in clip.tiles[layer].items():
            if 0 <= x + dx < width and 0 <= y + dy < height:
                if y + dy not in rows:
                    rows[y + dy] = list(tiles[layer][y + dy])
                rows[y + dy][x + dx] = gid
        tiles[layer] = tuple(tuple(rows[y]) if y in rows else row for y, row in enumerate(tiles[layer]))
    return blueprint._replace(tiles=tiles)
