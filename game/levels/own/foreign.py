"""Finds the things that another game's map paints as tiles, and the terrain that it draws as objects."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from math import ceil, floor
from posixpath import basename
from typing import Any
from unicodedata import normalize
from xml.etree.ElementTree import Element

from game.language import _
from game.levels.faults import Place
from game.levels.layers import Layer
from game.levels.limits import MAX_OBJECTS, Budget, over_limit
from game.levels.map_objects import MapObject, Point
from game.levels.own.manifest import Manifest
from game.levels.own.names import Meaning, Names
from game.levels.tiles import Run, rows_of
from game.levels.tilesets import Tilesets, find_tile
from game.levels.vocabulary import OBJECT_CLASSES, TILE_CLASSES
from game.sim.characters import CHARACTERS

EVERYONE = frozenset(CHARACTERS)


def thing_in_cell(
    tiled: Any, meaning: Meaning, column: int, row: int, layer: Layer | None = None
) -> MapObject:
    corners = [
        (x * tiled.tilewidth, y * tiled.tileheight) for x in (column, column + 1) for y in (row, row + 1)
    ]
    place, characters = (Place(layer.name), layer.characters) if layer else (Place(), EVERYONE)
    properties = dict(meaning.properties)
    return MapObject(
        meaning.kind, place, characters, properties, list(properties), corners, False, False, False
    )


def added_things(tiled: Any, file: str, manifest: Manifest) -> list[MapObject]:
    mine = (each for each in manifest.additions if basename(each.level) == normalize("NFC", file))
    return [thing_in_cell(tiled, each.meaning, *each.tile) for each in mine]


def painted_things(tiled: Any, layers: Iterable[Layer], tilesets: Tilesets, names: Names) -> list[MapObject]:
    """One for each cell whose tile or layer the manifest gives an object's class."""
    things: list[MapObject] = []
    meanings: dict[int, Meaning] = {}
    for layer in layers if names != Names() else ():
        for row, left, gids in rows_of(tiled, layer) if layer.element.tag == "layer" else ():
            for gid in set(gids) - meanings.keys():
                meanings[gid] = names.of_tile(find_tile(tilesets.of_map, gid)[0], gid)
            for column, gid in enumerate(gids, left):
                meaning = meanings[gid] if layer.meaning.kind not in OBJECT_CLASSES else layer.meaning
                if gid and meaning.kind in OBJECT_CLASSES:
                    tileset = find_tile(tilesets.of_map, gid)[0]
                    thing = thing_in_cell(tiled, meaning, column, row, layer)
                    things.append(thing._replace(tile=(tileset, gid) if tileset else None))
            if len(things) > MAX_OBJECTS:
                raise over_limit(MAX_OBJECTS, _("objects"))
    return things


def drawn_terrain(tiled: Any, shapes: Iterable[MapObject], budget: Budget) -> Iterator[Run]:
    """The cells that each object covers, as tiles of its class."""
    for shape in shapes:
        layer = Layer(Element("objectgroup", name=shape.place.layer), characters=shape.characters)
        points = [(x / tiled.tilewidth, y / tiled.tileheight) for x, y in shape.points]
        if not shape.is_line:  # its corners are listed column by column
            points = [points[corner] for corner in (0, 1, 3, 2, 0)]
        budget.spend(ceil(len(points) * sum(abs(b[1] - a[1]) + 1 for a, b in pairwise(points))))
        budget.spend(ceil(shape.box()[2] / tiled.tilewidth + 1) * ceil(shape.box()[3] / tiled.tileheight + 1))
        spans = list(_inside(points)) if points[0] == points[-1] else []
        for row, left, right in spans or _along(points):
            yield Run("terrain", layer, left, row, bytes([TILE_CLASSES[shape.kind]]) * (right - left))


def _inside(points: list[Point]) -> Iterator[tuple[int, int, int]]:
    """The cells whose middles are in a polygon, as a row, a first column and the column after the last."""
    for row in range(floor(min(y for x, y in points)), ceil(max(y for x, y in points))):
        middle = row + 0.5
        crossings = sorted(
            floor(ax + (bx - ax) * (middle - ay) / (by - ay) + 0.5)
            for (ax, ay), (bx, by) in pairwise(points)
            if (ay < middle) != (by < middle)
        )
        pairs = zip(crossings[::2], crossings[1::2], strict=True)
        yield from ((row, left, right) for left, right in pairs if left < right)


def _along(points: list[Point]) -> Iterator[tuple[int, int, int]]:
    """The cells under a line, or under a shape too thin to hold the middle of any."""
    for (ax, ay), (bx, by) in pairwise(points):
        count = max(1, round(max(abs(bx - ax), abs(by - ay))))
        for share in ((step + 0.5) / count for step in range(count)):
            column = floor(ax + (bx - ax) * share)
            yield floor(ay + (by - ay) * share + 0.5), column, column + 1
