"""Adds, moves and changes things, by writing their objects as a maker would in Tiled."""

from collections.abc import Iterable, Sequence
from typing import Any
from xml.etree.ElementTree import Element

from game.editor.model.blueprint import Blueprint
from game.editor.model.brushes import gid_of, palette
from game.editor.model.contents import ContentsReader, Placed
from game.editor.model.xml_edits import changed, replaced, text_of, with_new_id, with_property
from game.levels.elements import number_in
from game.levels.layers import Layer
from game.levels.map_objects import FIGURES
from game.levels.palette import tile_properties
from game.levels.tilesets import find_tile
from game.sim.characters import CHARACTERS
from game.sim.things.properties import Choice, Length, Path, Point, Size, Variant
from game.sim.things.thing import Thing
from game.view.art import TILE


def moved(blueprint: Blueprint, things: Iterable[Placed], dx: float, dy: float) -> Blueprint:
    if not (dx or dy):
        return blueprint
    return blueprint.with_objects(
        {each.element: _shifted(blueprint, each.element, dx, dy) for each in things}
    )


def removed(blueprint: Blueprint, things: Iterable[Placed]) -> Blueprint:
    return blueprint.with_objects(dict.fromkeys(each.element for each in things))


def new_object(reader: ContentsReader, blueprint: Blueprint, thing: Thing) -> tuple[Blueprint, Element]:
    """From the palette, as Tiled's Insert Tile makes it. It is in no layer yet."""
    return _as_tile(reader, blueprint, Element("object", id="0", gid="0", x="0", y="0"), thing)


def added(
    reader: ContentsReader,
    blueprint: Blueprint,
    layers: Sequence[Layer],
    objects: Iterable[tuple[Element, Point]],
) -> tuple[Blueprint, list[Element]]:
    """Each object gets a new id, and is put with its thing at the given place."""
    plain = [layer for layer in layers if len(layer.characters) == len(CHARACTERS) and not layer.meaning.kind]
    if plain:
        layer = max(plain, key=lambda layer: len(layer.element))
    else:
        blueprint, element = blueprint.with_layer(Element("objectgroup", id="0", name="things"))
        layer = Layer(element)
    root, new = blueprint.root, []
    for element, place in objects:
        root, number = with_new_id(root, "nextobjectid", ["object"])
        new.append(_put_at(reader, blueprint, changed(element, id=number), layer, place))
    root = replaced(root, {layer.element: changed(layer.element, [*layer.element, *new])})
    return blueprint._replace(root=root), new


def with_words(blueprint: Blueprint, placed: Placed, name: str, words: str) -> Blueprint:
    """For a property that is kept as it is typed. An empty one still overrides a template's."""
    return blueprint.with_objects({placed.element: with_property(placed.element, name, words)})


def with_value(
    reader: ContentsReader,
    blueprint: Blueprint,
    placed: Placed,
    attribute: str,
    value: Any,
    at: Point | None = None,
) -> Blueprint:
    """With one of a thing's declared properties changed. The thing stays where it is, or goes to `at`."""
    thing, element, layer, _grip = placed
    declared, (tile_width, tile_height) = thing.properties[attribute], blueprint.tile_size
    match declared:
        case Size():
            width, height = value[0] * tile_width, value[1] * tile_height
            element = changed(element, _without_figure(element), width=width, height=height, rotation=None)
        case Length():
            element = with_property(element, declared.name, value)
            element = changed(element, width=value * tile_width) if "gid" in element.attrib else element
        case Path():
            element = _with_path(blueprint, placed, value)
        case Choice():
            if isinstance(declared, Variant) and _is_from_palette(reader, blueprint, element):
                blueprint, element = _as_tile(reader, blueprint, element, thing.replace(**{attribute: value}))
                element = with_property(element, declared.name, None)
            if getattr(reader.thing(blueprint, element, layer), attribute, None) != value:
                element = with_property(element, declared.name, declared.word_for(value))
        case _:
            element = with_property(element, declared.name, value)
    element = _put_at(reader, blueprint, element, layer, at or (thing.x, thing.y))
    return blueprint.with_objects({placed.element: element})


def _as_tile(
    reader: ContentsReader, blueprint: Blueprint, element: Element, thing: Thing
) -> tuple[Blueprint, Element]:
    tile = palette()[thing.label]
    blueprint, gid = gid_of(thing.label, blueprint, reader.tilesets(blueprint))
    width, height = getattr(thing, "size", (tile.width / TILE, tile.height / TILE))
    across, down = blueprint.tile_size
    return blueprint, changed(element, gid=gid, width=width * across, height=height * down, rotation=None)


def _is_from_palette(reader: ContentsReader, blueprint: Blueprint, element: Element) -> bool:
    tileset, _tile = find_tile(reader.tilesets(blueprint).of_map, int(number_in(element, "gid", 2**32)))
    return bool(tileset and tileset.is_built_in)


def _with_path(blueprint: Blueprint, placed: Placed, path: Sequence[Point]) -> Element:
    """A tile can say one straight line in two properties. Any other path needs a polyline."""
    thing, element = placed.thing, placed.element
    steps = [(x - thing.x, y - thing.y) for x, y in path or [(thing.x, thing.y)]]
    if len(steps) <= 2 and "gid" in element.attrib:
        return with_property(with_property(element, "across", steps[-1][0]), "up", steps[-1][1])
    inherited = tile_properties(thing) | {
        each.name: getattr(thing, name) for name, each in thing.properties.items() if isinstance(each, Length)
    }
    for name, value in (inherited | {"across": None, "up": None}).items():
        element = with_property(element, name, value)
    across, down = blueprint.tile_size
    points = " ".join(f"{text_of(dx * across)},{text_of(-dy * down)}" for dx, dy in steps)
    children = [*_without_figure(element), Element("polyline", points=points)]
    kind = {"class" if "class" in element.attrib else "type": thing.kind}
    return changed(element, children, gid=None, width=None, height=None, rotation=None, **kind)


def _without_figure(element: Element) -> list[Element]:
    return [child for child in element if child.tag not in (*FIGURES, "point")]


def _put_at(
    reader: ContentsReader, blueprint: Blueprint, element: Element, layer: Layer, place: Point
) -> Element:
    """A thing's place depends on its object's shape, tile and layer, so the loader is asked where it is."""
    thing = reader.thing(blueprint, element, layer)
    return _shifted(blueprint, element, place[0] - thing.x, place[1] - thing.y) if thing else element


def _shifted(blueprint: Blueprint, element: Element, dx: float, dy: float) -> Element:
    across, down = blueprint.tile_size
    return changed(element, x=number_in(element, "x") + dx * across, y=number_in(element, "y") - dy * down)
