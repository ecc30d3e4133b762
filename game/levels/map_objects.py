"""Finds each object of a map where Tiled draws it, with what it inherits from its template and its tile."""

from collections.abc import Iterable, Iterator, Mapping
from math import cos, radians, sin
from typing import Any, NamedTuple, TypeAlias
from xml.etree.ElementTree import Element

from game.language import _
from game.levels.documents import beside
from game.levels.elements import ENTRY_WEIGHT, ITEM_WEIGHT, class_of, number_in, properties_of, weight
from game.levels.faults import Fault, Place
from game.levels.layers import Layer
from game.levels.pytmx_reader import read_shape
from game.levels.tilesets import FLIPPED, Tileset, Tilesets, find_tile
from game.levels.vocabulary import OBJECT_CLASSES, plain_name

Point: TypeAlias = tuple[float, float]


class MapObject(NamedTuple):
    """Lengths are in the map's pixels, with y down."""

    kind: str
    place: Place
    characters: frozenset[str]  # for whom its layer exists
    properties: Mapping[str, str]  # with those that it inherits. None is blank
    own_properties: frozenset[str]  # the names of those set on the object itself
    points: list[Point]  # its corners, or the points of its polygon or polyline
    is_line: bool  # a polygon or a polyline
    flipped: bool

    def box(self) -> tuple[float, float, float, float]:
        """The left, top, width and height of the upright rectangle round it."""
        xs, ys = zip(*self.points, strict=True)
        return min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)


class ObjectFinder:
    def __init__(self, tiled: Any, tilesets: Tilesets, faults: list[Fault]) -> None:
        self._tiled = tiled
        self._tilesets = tilesets
        self._files = tilesets.files
        self._faults = faults

    def find(self, layers: Iterable[Layer]) -> Iterator[MapObject]:
        """Those that are visible and have a class."""
        for layer in layers:
            for element in layer.element.iterfind("object") if layer.element.tag == "objectgroup" else ():
                if found := self._resolve(element, layer):
                    yield found

    def _resolve(self, element: Element, layer: Layer) -> MapObject | None:
        sources, tilesets = self._with_template(element)  # each overrides those before it
        merged = Element("object", {key: value for source in sources for key, value in source.items()})
        gid = int(number_in(merged, "gid", limit=2**32))
        tileset, tile = find_tile(tilesets, gid)
        if tile is not None:
            sources.insert(0, tile)
        self._files.budget.spend(sum(map(weight, sources[:-1])))
        place = Place(layer.name, int(number_in(merged, "id")))
        kind = next(filter(None, map(class_of, reversed(sources))), "")
        if not kind and (name := plain_name(merged.get("name"))) in OBJECT_CLASSES:
            message = _("it is named {name} but has no class, so it was left out: set its Class (or Type)")
            self._faults.append(Fault("warning", message.format(name=name), place))
        if not kind or merged.get("visible") == "0":
            return None

        children = (child for source in reversed(sources) for child in source)
        line = next((child for child in children if child.tag in ("polyline", "polygon")), None)
        self._files.budget.spend(0 if line is None else ITEM_WEIGHT * line.get("points", "").count(" "))
        shape = read_shape(self._tiled, merged, line, place)
        points = _corners(shape, tileset, tile) if line is None else _line_points(shape)
        x, y = number_in(merged, "x") + layer.x, number_in(merged, "y") + layer.y
        properties = {key: value for source in sources for key, value in properties_of(source).items()}
        return MapObject(
            kind=kind,
            place=place,
            characters=layer.characters,
            properties={name: value for name, value in properties.items() if value.strip()},
            own_properties=frozenset(properties_of(element)),
            points=[(x + dx, y + dy) for dx, dy in _rotated(points, shape.rotation)],
            is_line=line is not None,
            flipped=bool(gid & FLIPPED),
        )

    def _with_template(self, element: Element) -> tuple[list[Element], list[Tileset]]:
        """The template's object and this one, and the tilesets that their tile's number refers to."""
        if not (reference := element.get("template")):
            return [element], self._tilesets.of_map
        file = beside("", reference)
        template = self._files.open(file, "template")
        self._files.budget.spend(ENTRY_WEIGHT * len(template))
        tilesets = (
            self._tilesets.of_map if "gid" in element.attrib else self._tilesets.named_in(template, file)
        )
        return [*template.findall("object")[:1], element], tilesets


def _corners(shape: Any, tileset: Tileset | None, tile: Element | None) -> list[Point]:
    """From the object's position: a rectangle's top left corner, or the point that a tileset aligns by."""
    width, height = shape.width, shape.height
    left = top = 0.0
    if tileset:
        image = None if tile is None else tile.find("image")
        picture, prefix = (tileset.root, "tile") if image is None else (image, "")
        width = width or number_in(picture, f"{prefix}width")
        height = height or number_in(picture, f"{prefix}height")
        alignment = tileset.root.get("objectalignment", "unspecified").replace("unspecified", "bottomleft")
        left = 0.0 if "left" in alignment else -width if "right" in alignment else -width / 2
        top = 0.0 if "top" in alignment else -height if "bottom" in alignment else -height / 2
    return [(x, y) for x in (left, left + width) for y in (top, top + height)]


def _line_points(shape: Any) -> list[Point]:
    points = list(shape.points)
    return points + points[:1] if shape.closed else points


def _rotated(points: list[Point], degrees: float) -> list[Point]:
    # Rounded, so that every machine gets the same level.
    c, s = round(cos(radians(degrees)), 9), round(sin(radians(degrees)), 9)
    return [(c * x - s * y, s * x + c * y) for x, y in points]
