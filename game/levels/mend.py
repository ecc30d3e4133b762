"""Rewrites a map as Tiled saved it into the plain form that pytmx reads correctly.

Afterwards there are no groups, templates, chunks, tile objects or hidden parts. Every layer has its offset in
whole cells, every object is a rectangle or a polyline with its own class, and every property is a string.
"""

from collections.abc import Iterator
from math import floor
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

from game.language import _
from game.levels.documents import Documents, beside
from game.levels.elements import (
    ENTRY_WEIGHT,
    ITEM_WEIGHT,
    class_of,
    number_in,
    properties_of,
    weight,
    write_properties,
)
from game.levels.faults import Fault, Place
from game.levels.limits import check_size
from game.levels.outlines import Points, corners, line_points, rotated
from game.levels.tile_data import check_tile_data
from game.levels.tilesets import FLIPPED, TILE_NUMBER, Tileset, TilesetReader, find_tile
from game.levels.vocabulary import OBJECT_CLASSES, narrowed, plain_name
from game.sim.characters import CHARACTERS
from game.sim.level import LevelError

MIRRORED = {"left": "right", "right": "left"}


class Layer(NamedTuple):
    """With what it inherits from its groups."""

    element: Element
    x: float
    y: float
    characters: frozenset[str]


class Mender:
    def __init__(self, documents: Documents, file: str, faults: list[Fault]) -> None:
        self._documents = documents
        self._budget = documents.budget
        self._faults = faults
        self._source = documents.open(file, "map")
        self._cell_width = number_in(self._source, "tilewidth")
        self._cell_height = number_in(self._source, "tileheight")
        self._tileset_reader = TilesetReader(documents)
        self._tilesets = self._tileset_reader.named_in(self._source, "")

    def mend(self) -> Element:
        source = self._source
        if (orientation := source.get("orientation", "orthogonal")) != "orthogonal":
            message = _("it is {orientation}. In Map Properties, set Orientation to Orthogonal")
            raise LevelError(message.format(orientation=orientation[:20]))
        if min(self._cell_width, self._cell_height) < 1:
            raise LevelError(_("it has no tile size"))
        size = {
            side: str(int(number_in(source, side))) for side in ("width", "height", "tilewidth", "tileheight")
        }
        if source.get("infinite") != "1":
            check_size(int(size["width"]), int(size["height"]))
        result = Element("map", size, infinite=source.get("infinite", "0"))
        write_properties(result, properties_of(source))
        ends = [*(tileset.first_gid for tileset in self._tilesets[1:]), TILE_NUMBER]
        result.extend(list(map(self._plain_tileset, self._tilesets, ends)))
        for layer in self._visible_layers(Layer(source, 0.0, 0.0, frozenset(CHARACTERS))):
            if layer.element.tag == "layer":
                result.extend(list(self._plain_tile_layers(layer)))
            else:
                group = SubElement(result, "objectgroup", name=layer.element.get("name", ""))
                objects = (self._plain_object(found, layer) for found in layer.element.iterfind("object"))
                group.extend([plain for plain in objects if plain is not None])
        _check_spread(result)
        return result

    def _plain_tileset(self, tileset: Tileset, end: int) -> Element:
        """`end` is the next tileset's first number: this one may have grown since the map was saved."""
        result = Element("tileset", firstgid=str(tileset.first_gid), name=tileset.root.get("name", ""))
        for number, tile in tileset.tiles.items():
            kind = class_of(tile)
            self._budget.spend(weight(tile) if kind == "decor" else ITEM_WEIGHT)
            if kind and tileset.first_gid + number < end:
                plain = SubElement(result, "tile", id=str(number), type=kind)
                if kind == "decor":
                    write_properties(plain, {"decoration": properties_of(tile).get("decoration", "0")})
        return result

    def _visible_layers(self, group: Layer) -> Iterator[Layer]:
        for element in group.element:
            if element.tag not in ("layer", "objectgroup", "imagelayer", "group"):
                continue
            place = Place(element.get("name", ""))
            if element.get("visible") == "0":
                self._faults.append(Fault("warning", _("it is hidden, so it was left out"), place))
            elif element.tag == "imagelayer":
                self._faults.append(Fault("warning", _("the game does not draw image layers"), place))
            else:
                layer = Layer(
                    element,
                    group.x + number_in(element, "offsetx"),
                    group.y + number_in(element, "offsety"),
                    narrowed(group.characters, properties_of(element).get("only", ""), place, self._faults),
                )
                yield from self._visible_layers(layer) if element.tag == "group" else [layer]

    def _plain_tile_layers(self, layer: Layer) -> Iterator[Element]:
        """Each chunk of an infinite map becomes a layer."""
        name, data = layer.element.get("name", ""), layer.element.find("data")
        if data is None:
            raise LevelError(_("{layer} is damaged: it has no data").format(layer=Place(name)))
        role = next((r for r in ("background", "foreground") if plain_name(name).startswith(r)), "terrain")
        encoding, compression = data.get("encoding", ""), data.get("compression", "")
        infinite = self._source.get("infinite") == "1"
        if infinite and (data.text or "").strip():
            message = _("{layer} is damaged: the map is infinite, but its data has no chunks")
            raise LevelError(message.format(layer=Place(name)))
        for part in data.findall("chunk") if infinite else [data]:
            box = part if infinite else layer.element
            width, height = int(number_in(box, "width")), int(number_in(box, "height"))
            check_size(width, height)
            check_tile_data(part.text or "", encoding, compression, width * height, name, self._budget)
            column = int(number_in(box, "x")) + floor(layer.x / self._cell_width + 0.5)
            row = int(number_in(box, "y")) + floor(layer.y / self._cell_height + 0.5)
            result = Element("layer", name=name, width=str(width), height=str(height), role=role)
            result.attrib |= {"offsetx": str(column), "offsety": str(row)}
            result.set("characters", " ".join(layer.characters))
            SubElement(result, "data", encoding=encoding, compression=compression).text = part.text
            yield result

    def _plain_object(self, source: Element, layer: Layer) -> Element | None:
        lineage, tilesets = self._with_template(source)
        merged = Element("object", {key: value for element in lineage for key, value in element.items()})
        gid = int(number_in(merged, "gid", limit=2**32))
        tileset, tile = find_tile(tilesets, gid)
        if tile is not None:
            lineage.insert(0, tile)
        self._budget.spend(sum(map(weight, lineage[:-1])))
        kind = next(filter(None, map(class_of, reversed(lineage))), "")
        if not kind and (name := plain_name(merged.get("name"))) in OBJECT_CLASSES:
            message = _("it is named {name} but has no class, so it was left out: set its Class (or Type)")
            place = Place(layer.element.get("name", ""), int(number_in(merged, "id")))
            self._faults.append(Fault("warning", message.format(name=name), place))
        if not kind or merged.get("visible") == "0":
            return None

        shapes = (child for element in reversed(lineage) for child in element)
        line = next((shape for shape in shapes if shape.tag in ("polyline", "polygon")), None)
        self._budget.spend(0 if line is None else ITEM_WEIGHT * line.get("points", "").count(" "))
        points = corners(merged, tileset, tile) if line is None else line_points(line)
        x, y = number_in(merged, "x") + layer.x, number_in(merged, "y") + layer.y
        points = [(x + dx, y + dy) for dx, dy in rotated(points, number_in(merged, "rotation"))]
        result = Element("object", id=str(int(number_in(merged, "id"))), type=kind)
        result.set("characters", " ".join(layer.characters))
        write_shape = _write_box if line is None else _write_line
        write_shape(result, points)
        write_properties(result, _inherited_properties(lineage, flipped=bool(gid & FLIPPED)))
        return result

    def _with_template(self, source: Element) -> tuple[list[Element], list[Tileset]]:
        """The object after what it inherits from, and the tilesets that its tile number refers to."""
        if not (reference := source.get("template")):
            return [source], self._tilesets
        file = beside("", reference)
        template = self._documents.open(file, "template")
        self._budget.spend(ENTRY_WEIGHT * len(template))
        tilesets = self._tilesets if "gid" in source.attrib else self._tileset_reader.named_in(template, file)
        return [*template.findall("object")[:1], source], tilesets


def _check_spread(plain: Element) -> None:
    """Refuses most infinite maps that are too large before a cell is read: Tiled saves no empty chunk."""
    chunks = plain.findall("layer[@role='terrain']")
    if chunks and plain.get("infinite") == "1":
        spans = []
        for start, size in (("offsetx", "width"), ("offsety", "height")):
            starts = [int(chunk.attrib[start]) for chunk in chunks]
            ends = [int(chunk.attrib[start]) + int(chunk.attrib[size]) for chunk in chunks]
            spans.append(max(max(starts) - min(ends), 1))
        check_size(*spans)


def _inherited_properties(lineage: list[Element], flipped: bool) -> dict[str, str]:
    """Flipping an object turns it round, unless it says itself which way it faces."""
    properties = {key: value for element in lineage for key, value in properties_of(element).items()}
    if flipped:
        turned = {"facing": "right", "direction": MIRRORED.get(plain_name(properties.get("direction")), "")}
        own = properties_of(lineage[-1])
        properties |= {key: way for key, way in turned.items() if way and key not in own}
    return properties


def _write_line(element: Element, points: Points) -> None:
    SubElement(element, "polyline", points=" ".join(f"{x},{y}" for x, y in points))


def _write_box(element: Element, points: Points) -> None:
    xs, ys = zip(*points, strict=True)
    box = {"x": min(xs), "y": min(ys), "width": max(xs) - min(xs), "height": max(ys) - min(ys)}
    element.attrib |= {key: str(value) for key, value in box.items()}
