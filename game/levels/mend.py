"""Rewrites a map as Tiled saved it into the plain form that pytmx reads correctly.

Afterwards there are no groups, templates, chunks, tile objects or hidden parts. Every layer has its offset in
whole cells, every object is a rectangle or a polyline with its own class, and every property is a string.
"""

from bisect import bisect_right
from collections.abc import Iterator
from math import cos, floor, isfinite, radians, sin
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

from game.levels.documents import Documents, beside
from game.levels.faults import Fault, Place
from game.levels.limits import MAX_DISTANCE, check_size
from game.levels.tile_data import check_tile_data
from game.levels.vocabulary import OBJECT_CLASSES, narrowed, plain_name
from game.sim.characters import CHARACTERS
from game.sim.level import LevelError

FLIPPED = 0x8000_0000
TILE_NUMBER = 0x0FFF_FFFF
MIRRORED = {"left": "right", "right": "left"}


class Tileset(NamedTuple):
    first_gid: int
    root: Element
    tiles: dict[int, Element]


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
        self._cell_width = _number(self._source, "tilewidth")
        self._cell_height = _number(self._source, "tileheight")
        self._tile_indexes: dict[Element, dict[int, Element]] = {}
        self.tilesets = self._tilesets_of(self._source, "")

    def mend(self) -> Element:
        source = self._source
        if (orientation := source.get("orientation", "orthogonal")) != "orthogonal":
            raise LevelError(f"it is {orientation[:20]}. In Map Properties, set Orientation to Orthogonal")
        if min(self._cell_width, self._cell_height) < 1:
            raise LevelError("it has no tile size")
        size = {
            side: str(int(_number(source, side))) for side in ("width", "height", "tilewidth", "tileheight")
        }
        if source.get("infinite") != "1":
            check_size(int(size["width"]), int(size["height"]))
        result = Element("map", size, infinite=source.get("infinite", "0"))
        _write_properties(result, _properties(source))
        ends = [*(tileset.first_gid for tileset in self.tilesets[1:]), TILE_NUMBER]
        result.extend(list(map(self._plain_tileset, self.tilesets, ends)))
        for layer in self._visible_layers(Layer(source, 0.0, 0.0, frozenset(CHARACTERS))):
            if layer.element.tag == "layer":
                result.extend(list(self._plain_tile_layers(layer)))
            else:
                group = SubElement(result, "objectgroup", name=layer.element.get("name", ""))
                objects = (self._plain_object(found, layer) for found in layer.element.iterfind("object"))
                group.extend([plain for plain in objects if plain is not None])
        _check_spread(result)
        return result

    def _tilesets_of(self, document: Element, file: str) -> list[Tileset]:
        tilesets = []
        for entry in document.iterfind("tileset"):
            source = entry.get("source")
            root = self._documents.open(beside(file, source), "tileset") if source else entry
            if root not in self._tile_indexes:
                self._tile_indexes[root] = {int(_number(tile, "id")): tile for tile in root.iterfind("tile")}
            tilesets.append(Tileset(int(_number(entry, "firstgid")), root, self._tile_indexes[root]))
        return sorted(tilesets, key=lambda tileset: tileset.first_gid)

    def _plain_tileset(self, tileset: Tileset, end: int) -> Element:
        """`end` is the next tileset's first number: this one may have grown since the map was saved."""
        result = Element("tileset", firstgid=str(tileset.first_gid), name=tileset.root.get("name", ""))
        for number, tile in tileset.tiles.items():
            kind = _class_of(tile)
            self._budget.spend(_weight(tile) if kind == "decor" else 200)  # it can be named many times
            if kind and tileset.first_gid + number < end:
                plain = SubElement(result, "tile", id=str(number), type=kind)
                if kind == "decor":
                    _write_properties(plain, {"decoration": _properties(tile).get("decoration", "0")})
        return result

    def _visible_layers(self, group: Layer) -> Iterator[Layer]:
        for element in group.element:
            if element.tag not in ("layer", "objectgroup", "imagelayer", "group"):
                continue
            place = Place(element.get("name", ""))
            if element.get("visible") == "0":
                self._faults.append(Fault("warning", "it is hidden, so it was left out", place))
            elif element.tag == "imagelayer":
                self._faults.append(Fault("warning", "the game does not draw image layers", place))
            else:
                layer = Layer(
                    element,
                    group.x + _number(element, "offsetx"),
                    group.y + _number(element, "offsety"),
                    narrowed(group.characters, _properties(element).get("only", ""), place, self._faults),
                )
                yield from self._visible_layers(layer) if element.tag == "group" else [layer]

    def _plain_tile_layers(self, layer: Layer) -> Iterator[Element]:
        """Each chunk of an infinite map becomes a layer."""
        name, data = layer.element.get("name", ""), layer.element.find("data")
        if data is None:
            raise LevelError(f"{Place(name)} is damaged: it has no data")
        role = next((r for r in ("background", "foreground") if plain_name(name).startswith(r)), "terrain")
        encoding, compression = data.get("encoding", ""), data.get("compression", "")
        infinite = self._source.get("infinite") == "1"
        if infinite and (data.text or "").strip():
            raise LevelError(f"{Place(name)} is damaged: the map is infinite, but its data has no chunks")
        for part in data.findall("chunk") if infinite else [data]:
            box = part if infinite else layer.element
            width, height = int(_number(box, "width")), int(_number(box, "height"))
            check_size(width, height)
            check_tile_data(part.text or "", encoding, compression, width * height, name, self._budget)
            column = int(_number(box, "x")) + floor(layer.x / self._cell_width + 0.5)
            row = int(_number(box, "y")) + floor(layer.y / self._cell_height + 0.5)
            result = Element("layer", name=name, width=str(width), height=str(height), role=role)
            result.attrib |= {"offsetx": str(column), "offsety": str(row)}
            result.set("characters", " ".join(layer.characters))
            SubElement(result, "data", encoding=encoding, compression=compression).text = part.text
            yield result

    def _plain_object(self, source: Element, layer: Layer) -> Element | None:
        parents, tilesets = self._with_template(source)
        merged = Element("object", {key: value for parent in parents for key, value in parent.items()})
        gid = int(_number(merged, "gid", limit=2**32))
        tileset, tile = _find_tile(tilesets, gid & TILE_NUMBER)
        if tile is not None:
            parents.insert(0, tile)
        self._budget.spend(sum(map(_weight, parents[:-1])))
        kind = next(filter(None, map(_class_of, reversed(parents))), "")
        if not kind and (name := plain_name(merged.get("name"))) in OBJECT_CLASSES:
            message = f"it is named {name} but has no class, so it was left out: set its Class (or Type)"
            place = Place(layer.element.get("name", ""), int(_number(merged, "id")))
            self._faults.append(Fault("warning", message, place))
        if not kind or merged.get("visible") == "0":
            return None

        properties = {key: value for parent in parents for key, value in _properties(parent).items()}
        if gid & FLIPPED:
            turned = {"facing": "right", "direction": MIRRORED.get(properties.get("direction", ""), "")}
            properties |= {k: v for k, v in turned.items() if v and k not in _properties(source)}

        line = next((s for p in reversed(parents) for s in p if s.tag in ("polyline", "polygon")), None)
        self._budget.spend(0 if line is None else 200 * line.get("points", "").count(" "))
        points = _line_points(line) if line is not None else _corners(merged, tileset, tile)
        x, y = _number(merged, "x") + layer.x, _number(merged, "y") + layer.y
        points = [(x + dx, y + dy) for dx, dy in _rotated(points, _number(merged, "rotation"))]
        result = Element("object", id=str(int(_number(merged, "id"))), type=kind)
        result.set("characters", " ".join(layer.characters))
        if line is not None:
            SubElement(result, "polyline", points=" ".join(f"{x},{y}" for x, y in points))
        else:
            xs, ys = zip(*points, strict=True)
            box = {"x": min(xs), "y": min(ys), "width": max(xs) - min(xs), "height": max(ys) - min(ys)}
            result.attrib |= {key: str(value) for key, value in box.items()}
        _write_properties(result, properties)
        return result

    def _with_template(self, source: Element) -> tuple[list[Element], list[Tileset]]:
        """The object after what it inherits from, and the tilesets that its tile number refers to."""
        if not (reference := source.get("template")):
            return [source], self.tilesets
        file = beside("", reference)
        template = self._documents.open(file, "template")
        self._budget.spend(50 * len(template))
        tilesets = self.tilesets if "gid" in source.attrib else self._tilesets_of(template, file)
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


def _find_tile(tilesets: list[Tileset], gid: int) -> tuple[Tileset | None, Element | None]:
    position = bisect_right(tilesets, gid, key=lambda tileset: tileset.first_gid)
    if not gid or not position:
        return None, None
    tileset = tilesets[position - 1]
    return tileset, tileset.tiles.get(gid - tileset.first_gid)


def _corners(source: Element, tileset: Tileset | None, tile: Element | None) -> list[tuple[float, float]]:
    """Two opposite corners and the other two, from the object's own position."""
    width, height = _number(source, "width"), _number(source, "height")
    left = top = 0.0
    if tileset:
        image = None if tile is None else tile.find("image")
        width = width or (_number(tileset.root, "tilewidth") if image is None else _number(image, "width"))
        height = height or (
            _number(tileset.root, "tileheight") if image is None else _number(image, "height")
        )
        alignment = tileset.root.get("objectalignment", "unspecified").replace("unspecified", "bottomleft")
        left = 0.0 if "left" in alignment else -width if "right" in alignment else -width / 2
        top = 0.0 if "top" in alignment else -height if "bottom" in alignment else -height / 2
    return [(x, y) for x in (left, left + width) for y in (top, top + height)]


def _line_points(line: Element) -> list[tuple[float, float]]:
    pairs = (pair.partition(",") for pair in line.get("points", "").split(" ") if pair)
    points = [(_finite(x, "points"), _finite(y, "points")) for x, _, y in pairs] or [(0.0, 0.0)]
    return points + points[:1] if line.tag == "polygon" else points


def _rotated(points: list[tuple[float, float]], degrees: float) -> list[tuple[float, float]]:
    # Rounded, so that every machine gets the same level.
    c, s = round(cos(radians(degrees)), 9), round(sin(radians(degrees)), 9)
    return [(c * x - s * y, s * x + c * y) for x, y in points]


def _class_of(element: Element) -> str:
    return plain_name(element.get("type") or element.get("class"))


def _properties(element: Element) -> dict[str, str]:
    properties = {
        plain_name(entry.get("name")): entry.get("value", entry.text or "")
        for entry in element.iterfind("properties/property")
        if entry.get("type") != "class"
    }
    if "color" in properties:  # now, so that either spelling overrides an inherited one
        properties.setdefault("colour", properties["color"])
    return properties


def _write_properties(element: Element, properties: dict[str, str]) -> None:
    holder = SubElement(element, "properties")
    for name, value in properties.items():
        if value.strip():
            SubElement(holder, "property", name=name, value=value)


def _weight(element: Element) -> int:
    """About the bytes that inheriting from an element adds to the map."""
    return sum(50 + len(e.text or "") + sum(50 + len(v) for v in e.attrib.values()) for e in element.iter())


def _number(element: Element, attribute: str, limit: float = MAX_DISTANCE * 16) -> float:
    return _finite(element.get(attribute, "0"), f"{attribute} of <{element.tag}>", limit)


def _finite(text: str, what: str, limit: float = MAX_DISTANCE * 16) -> float:
    try:
        number = float(text)
    except ValueError:
        raise LevelError(f"the {what} is {text[:20]!r}, which is not a number") from None
    if not isfinite(number) or abs(number) > limit:
        raise LevelError(f"the {what} is out of range")
    return number
