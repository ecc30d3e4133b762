"""Rewrites a map as Tiled saved it into the plain form that pytmx reads correctly.

Afterwards there are no groups, templates, chunks, tile objects or hidden parts. Every layer has its offset in
whole cells, every object is a rectangle or a polyline with its own class, and every property is a string.
"""

import binascii
import zlib
from bisect import bisect_right
from collections.abc import Iterator
from math import cos, floor, isfinite, radians, sin
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

from game.levels.documents import Documents, beside
from game.levels.faults import Fault, Place
from game.levels.limits import MAX_CELLS, MAX_DISTANCE
from game.sim.level import LevelError

FLIPPED = 0x8000_0000
TILE_NUMBER = 0x0FFF_FFFF


class Tileset(NamedTuple):
    first_gid: int
    root: Element
    tiles: dict[int, Element]


class Layer(NamedTuple):
    """With what it inherits from its groups."""

    element: Element
    x: float
    y: float
    only: tuple[str, ...]
    role: str


def plain_name(name: str | None) -> str:
    return (name or "").strip().lower()


class Mender:
    def __init__(self, documents: Documents, file: str, faults: list[Fault]) -> None:
        self._documents = documents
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
        result.extend(self._plain_tileset(tileset) for tileset in self.tilesets)
        for layer in self._visible_layers(Layer(source, 0.0, 0.0, (), "terrain")):
            if layer.element.tag == "layer":
                result.extend(self._plain_tile_layers(layer))
            else:
                group = SubElement(result, "objectgroup", name=layer.element.get("name", ""))
                objects = (self._plain_object(found, layer) for found in layer.element.iterfind("object"))
                group.extend(plain for plain in objects if plain is not None)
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

    def _plain_tileset(self, tileset: Tileset) -> Element:
        result = Element("tileset", firstgid=str(tileset.first_gid), name=tileset.root.get("name", ""))
        for number, tile in tileset.tiles.items():
            if kind := _class_of(tile):
                self._documents.spend(200)  # one tileset can be named many times
                decoration = _properties(tile).get("decoration", "0")
                plain = SubElement(result, "tile", id=str(number), type=kind)
                _write_properties(plain, {"decoration": decoration})
        return result

    def _visible_layers(self, group: Layer) -> Iterator[Layer]:
        for element in group.element:
            if element.tag not in ("layer", "objectgroup", "group"):
                continue
            name = element.get("name", "")
            if element.get("visible") == "0":
                self._faults.append(Fault("warning", "it is hidden, so it was left out", Place(name)))
                continue
            roles = [role for role in ("background", "foreground") if plain_name(name).startswith(role)]
            layer = Layer(
                element,
                group.x + _number(element, "offsetx"),
                group.y + _number(element, "offsety"),
                (*group.only, _properties(element).get("only", "")),
                roles[0] if roles else group.role,
            )
            yield from self._visible_layers(layer) if element.tag == "group" else [layer]

    def _plain_tile_layers(self, layer: Layer) -> Iterator[Element]:
        """Each chunk of an infinite map becomes a layer."""
        name = layer.element.get("name", "")
        for data in layer.element.iterfind("data"):
            infinite = self._source.get("infinite") == "1"
            for part in data.findall("chunk") if infinite else [data]:
                box = part if infinite else layer.element
                width, height = int(_number(box, "width")), int(_number(box, "height"))
                check_size(width, height)
                self._check_tile_data(data, part.text or "", width * height, name)
                column = _number(box, "x") + floor(layer.x / self._cell_width + 0.5)
                row = _number(box, "y") + floor(layer.y / self._cell_height + 0.5)
                result = Element("layer", name=name, width=str(width), height=str(height))
                result.attrib |= {"offsetx": str(int(column)), "offsety": str(int(row))}
                _write_properties(result, {"role": layer.role, "only": ",".join(layer.only)})
                SubElement(result, "data", data.attrib).text = part.text
                yield result

    def _check_tile_data(self, data: Element, text: str, cells: int, layer: str) -> None:
        """pytmx would unpack any amount, and take any number of cells."""
        encoding, compression = data.get("encoding"), data.get("compression") or None
        if encoding not in ("csv", "base64") or compression not in (None, "zlib", "gzip"):
            raise LevelError(
                f"{Place(layer)} is saved as {(compression or encoding or 'XML')[:20]}. "
                "In Map Properties, set Tile Layer Format to CSV"
            )
        if encoding == "csv":
            whole = text.count(",") + 1 == cells
        else:
            try:
                packed = binascii.a2b_base64(text)
                if compression:
                    self._documents.spend(4 * cells)
                    unpacker = zlib.decompressobj(zlib.MAX_WBITS | 32)
                    whole = len(unpacker.decompress(packed, 4 * cells + 1)) == 4 * cells
                    whole = whole and unpacker.eof and not unpacker.unused_data
                else:
                    whole = len(packed) == 4 * cells
            except (ValueError, zlib.error):
                whole = False
        if not whole:
            raise LevelError(f"{Place(layer)} is damaged: its data does not hold its {cells:,} cells")

    def _plain_object(self, source: Element, layer: Layer) -> Element | None:
        parents, tilesets = self._with_template(source)
        merged = Element("object", {key: value for parent in parents for key, value in parent.items()})
        gid = int(_number(merged, "gid", limit=2**32))
        tileset, tile = _find_tile(tilesets, gid & TILE_NUMBER)
        if tile is not None:
            parents.insert(0, tile)
        self._documents.spend(sum(map(_weight, parents[:-1])))
        kind = next(filter(None, map(_class_of, reversed(parents))), "")
        if not kind or merged.get("visible") == "0":
            return None

        properties = {key: value for parent in parents for key, value in _properties(parent).items()}
        if gid & FLIPPED and "facing" not in _properties(source):
            properties["facing"] = "right"
        properties["only"] = ",".join((*layer.only, properties.get("only", "")))

        line = next((s for p in reversed(parents) for s in p if s.tag in ("polyline", "polygon")), None)
        points = _line_points(line) if line is not None else _corners(merged, tileset, tile)
        x, y = _number(merged, "x") + layer.x, _number(merged, "y") + layer.y
        points = [(x + dx, y + dy) for dx, dy in _rotated(points, _number(merged, "rotation"))]
        result = Element("object", id=str(int(_number(merged, "id"))), type=kind)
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
        self._documents.spend(50 * len(template))
        tilesets = self.tilesets if "gid" in source.attrib else self._tilesets_of(template, file)
        return [*template.findall("object")[:1], source], tilesets


def check_size(width: int, height: int) -> None:
    if width < 1 or height < 1:
        raise LevelError("it has no width or no height")
    if width * height > MAX_CELLS:
        raise LevelError(f"at {width:,} x {height:,} it is over the limit of {MAX_CELLS:,} cells")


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
    pairs = (pair.partition(",") for pair in (line.get("points") or "0,0").split())
    points = [(_finite(x, "points"), _finite(y, "points")) for x, _, y in pairs] or [(0.0, 0.0)]
    return points + points[:1] if line.tag == "polygon" else points


def _rotated(points: list[tuple[float, float]], degrees: float) -> list[tuple[float, float]]:
    # Rounded, so that every machine gets the same level.
    c, s = round(cos(radians(degrees)), 9), round(sin(radians(degrees)), 9)
    return [(c * x - s * y, s * x + c * y) for x, y in points]


def _class_of(element: Element) -> str:
    return plain_name(element.get("type") or element.get("class"))


def _properties(element: Element) -> dict[str, str]:
    return {
        plain_name(entry.get("name")): entry.get("value", entry.text or "")
        for entry in element.iterfind("properties/property")
        if entry.get("type") != "class"
    }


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
