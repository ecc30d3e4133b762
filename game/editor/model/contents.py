"""What a blueprint holds, as the game reads it.

The loader takes too long to run in each frame of a stroke. This uses its parts on only the rows and the
objects that have changed.
"""

from contextlib import suppress
from math import floor
from typing import NamedTuple
from weakref import WeakKeyDictionary
from xml.etree.ElementTree import Element

from game.editor.model.blueprint import Blueprint
from game.editor.model.bodies import grip_of
from game.editor.model.source import Source
from game.editor.model.xml_edits import changed
from game.levels.layers import Layer, visible_layers
from game.levels.load import heroes_of
from game.levels.map_objects import ObjectFinder
from game.levels.objects import ObjectReader
from game.levels.tiles import Bounds, Chunk, Legend, paint_runs, plane_of, runs_in
from game.levels.tilesets import Tilesets
from game.levels.vocabulary import THEMES, plain_name
from game.sim.level import DECOR, WATER, Grid, LevelError, Tiles
from game.sim.shapes import Rect
from game.sim.things.thing import Thing
from game.work import finish


class Placed(NamedTuple):
    thing: Thing
    element: Element
    layer: Layer
    grip: Rect  # where it can be taken hold of


class TileLayer(NamedTuple):
    layer: Layer
    across: int  # its offset, in cells
    up: int


class Contents(NamedTuple):
    tiles: Tiles  # that the chosen hero meets
    things: tuple[Placed, ...]  # of every hero
    tile_layers: tuple[TileLayer, ...]
    object_layers: tuple[Layer, ...]
    theme: str  # that the editor draws
    heroes: tuple[str, ...]
    moves: bool


class ContentsReader:
    def __init__(self, source: Source) -> None:
        """Raises LevelError."""
        self.source = source
        self._key: object = None
        self._keep_up_with(source.first)

    def read(self, blueprint: Blueprint, hero: str) -> Contents:
        self._keep_up_with(blueprint)
        manifest, properties, (width, height) = (
            self.source.manifest,
            blueprint.properties,
            blueprint.tile_size,
        )
        layers = list(visible_layers(Layer(blueprint.root), manifest.names, False, []))
        tile_layers = tuple(
            TileLayer(layer, floor(layer.x / width + 0.5), -floor(layer.y / height + 0.5))
            for layer in layers
            if layer.element in blueprint.tiles and hero in layer.characters
        )
        object_layers = tuple(layer for layer in layers if layer.element.tag == "objectgroup")
        things = tuple(
            Placed(known[0], element, layer, known[1])
            for layer in object_layers
            for element in layer.element
            if (known := self._things.get(element) or self._learn(blueprint, element, layer))
        )
        theme = plain_name(properties.get("theme")) or manifest.theme or next(iter(THEMES))
        return Contents(
            self._tiles(blueprint, tile_layers),
            things,
            tile_layers,
            object_layers,
            theme if theme in THEMES else "plain",
            heroes_of(properties.get("heroes", ""), manifest.heroes, []),
            plain_name(properties.get("moves")) == "true",
        )

    def thing(self, blueprint: Blueprint, element: Element, layer: Layer) -> Thing | None:
        """What an object would be in that layer, if anything."""
        self._keep_up_with(blueprint)
        self._things.pop(element, None)  # it may have been read in another layer
        known = self._learn(blueprint, element, layer)
        return known[0] if known else None

    def tilesets(self, blueprint: Blueprint) -> Tilesets:
        self._keep_up_with(blueprint)
        return self._tilesets

    def plane(self, layer: Layer, gid: int) -> str:
        """The plane of a level that a tile on this layer goes to."""
        [cell] = self._cells(layer, (gid,))
        return "decor" if cell >= DECOR else "terrain" if cell == WATER else plane_of(layer)

    def _learn(self, blueprint: Blueprint, element: Element, layer: Layer) -> tuple[Thing, Rect] | None:
        if element not in self._things:
            self._things[element], self._tilesets.files = None, self.source.files
            finder = ObjectFinder(
                self.source.header, self._tilesets, self.source.manifest.names, False, [], False
            )
            objects = finder.find([layer._replace(element=changed(layer.element, [element]))])
            with suppress(LevelError):
                for thing, _place in finish(
                    ObjectReader(blueprint.tile_size, blueprint.bounds, []).read(objects)
                ):
                    self._things[element] = thing, grip_of(thing)
        return self._things[element]

    def _keep_up_with(self, blueprint: Blueprint) -> None:
        if (key := (blueprint.bounds, blueprint.root.findall("tileset"))) != self._key:
            self._key, source = key, self.source
            self._tilesets = Tilesets(blueprint.root, source.files)
            self._legend = Legend(source.header, self._tilesets, source.manifest.names, True, [])
            self._things: WeakKeyDictionary[Element, tuple[Thing, Rect] | None] = WeakKeyDictionary()
            self._layers: tuple[TileLayer, ...] = ()
            self._rows: dict[int, tuple[object, Tiles]] = {}  # each with the gids that it was made from

    def _tiles(self, blueprint: Blueprint, layers: tuple[TileLayer, ...]) -> Tiles:
        _left, _top, width, height = blueprint.bounds
        if layers != self._layers:
            self._layers, self._rows = layers, {}
        sheets = [(blueprint.tiles[each.layer.element], each.up) for each in layers]
        for y in range(height):
            gids = [rows[y - up] if 0 <= y - up < height else () for rows, up in sheets]
            if y not in self._rows or self._rows[y][0] != gids:
                runs = [
                    run
                    for (layer, across, _up), row in zip(layers, gids, strict=True)
                    if any(row)
                    for run in runs_in(self._cells(layer, row), layer, across, 0)
                ]
                self._rows[y] = gids, paint_runs(runs, Bounds(0, 0, width, 1))
        planes = zip(*(self._rows[y][1] for y in range(height)), strict=True)
        return Tiles._make(Grid(width, height, b"".join([row.cells for row in rows])) for rows in planes)

    def _cells(self, layer: Layer, gids: tuple[int, ...]) -> bytes:
        with suppress(LevelError):
            return self._legend.cells(list(gids), Chunk(layer, layer.element, "", Bounds(0, 0, 0, 0)), 0)
        return bytes(len(gids))
