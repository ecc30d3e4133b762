"""Paints cells. A level has four planes, and a map may spread each over any number of layers."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from xml.etree.ElementTree import Element

from game.editor.model.blueprint import Blueprint
from game.editor.model.brushes import Brush, gid_of
from game.editor.model.contents import ContentsReader, TileLayer
from game.editor.model.layer_data import blank_rows
from game.editor.model.shapes import Cell
from game.editor.model.xml_edits import changed
from game.levels.layers import Layer
from game.levels.tiles import plane_of
from game.levels.vocabulary import plain_name
from game.sim.characters import CHARACTERS


def painted(
    reader: ContentsReader,
    blueprint: Blueprint,
    layers: Iterable[TileLayer],
    brush: Brush,
    cells: Iterable[Cell],
) -> Blueprint:
    """The brush's tile goes on one layer, and whatever the others have in its plane there is rubbed out."""
    _left, _top, width, height = blueprint.bounds
    by_row: defaultdict[int, list[int]] = defaultdict(list)
    for x, y in cells:
        if 0 <= x < width and 0 <= y < height:
            by_row[y].append(x)
    old, layers, home, gid = blueprint, list(layers), None, 0
    if brush.cell:
        blueprint, gid = gid_of(brush.tile, blueprint, reader.tilesets(blueprint))
        if not (home := _home(layers, brush.plane)):
            blueprint, home = _with_layer(blueprint, brush.plane)
            layers.append(home)

    plane, tiles, any_change = cache(reader.plane), dict(blueprint.tiles), False
    for each in layers:
        rows = list(tiles[each.layer.element])
        for y in (y - each.up for y in by_row if 0 <= y - each.up < height):
            row = list(rows[y])
            for x in (x - each.across for x in by_row[y + each.up] if 0 <= x - each.across < width):
                if each is home:
                    row[x] = gid
                elif row[x] and plane(each.layer, row[x]) == brush.plane:
                    row[x] = 0
            if tuple(row) != rows[y]:
                rows[y], any_change = tuple(row), True
        tiles[each.layer.element] = tuple(rows)
    return blueprint._replace(tiles=tiles) if any_change else old


def _home(layers: list[TileLayer], plane: str) -> TileLayer | None:
    """The plane's layer that every hero meets. One with the plane's own name is best."""

    def suits(layer: Layer) -> bool:
        own = "decor" if plain_name(layer.name).startswith("decor") else plane_of(layer)
        return own == plane and len(layer.characters) == len(CHARACTERS) and not layer.meaning.kind

    suitable = (each for each in layers if suits(each.layer) and not (each.across or each.up))
    return min(suitable, key=lambda each: plain_name(each.layer.name) != plane, default=None)


def _with_layer(blueprint: Blueprint, plane: str) -> tuple[Blueprint, TileLayer]:
    data, (_left, _top, width, height) = Element("data", encoding="csv"), blueprint.bounds
    layer = changed(Element("layer"), [data], id=0, name=plane, width=width, height=height)
    blueprint, layer = blueprint.with_layer(layer, lowest=plane != "foreground")
    tiles = {**blueprint.tiles, layer: blank_rows(blueprint.bounds)}
    return blueprint._replace(tiles=tiles), TileLayer(Layer(layer), 0, 0)
