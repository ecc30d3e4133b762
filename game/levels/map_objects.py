"""Finds each object of a map where Tiled draws it, with what it inherits from its template and its tile."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from math import cos, radians, sin, sqrt
from typing import Any, NamedTuple, TypeAlias
from xml.etree.ElementTree import Element

from game.language import _, ngettext
from game.levels.documents import beside
from game.levels.elements import ENTRY_WEIGHT, ITEM_WEIGHT, class_of, number_in, properties_of, weight
from game.levels.faults import Fault, Place, quoted
from game.levels.layers import Layer, opacity_of
from game.levels.own.names import CLASSES, IGNORE, UNSAID, Meaning, Names
from game.levels.pytmx_reader import read_shape
from game.levels.tilesets import FLIPPED_ACROSS, FLIPPED_OVER, Tileset, Tilesets, find_tile
from game.levels.vocabulary import OBJECT_CLASSES, TILE_CLASSES, plain_name
from game.sim.things.kinds import KINDS
from game.sim.things.thing import Thing

Point: TypeAlias = tuple[float, float]

FIGURES = ("polyline", "polygon", "ellipse", "text")  # an object with none is a rectangle, a point or a tile
WAYS = {"left": (-1.0, 0.0), "right": (1.0, 0.0), "up": (0.0, -1.0), "down": (0.0, 1.0)}


class MapObject(NamedTuple):
    """Lengths are in the map's pixels, with y down."""

    kind: str
    place: Place
    characters: frozenset[str]  # for whom its layer exists
    properties: Mapping[str, str]  # with what it inherits, and what its flips and rotation say. None is blank
    property_names: list[str]  # of those that the maker wrote
    points: list[Point]  # its corners, or the points of its polygon or polyline
    is_line: bool  # a polygon or a polyline
    slanted: bool  # rotated by other than quarter turns
    tipped: bool  # a tile whose picture is not upright
    tile: tuple[Tileset, int] | None = None  # and its gid

    def box(self) -> tuple[float, float, float, float]:
        """The left, top, width and height of the upright rectangle round it."""
        xs, ys = zip(*self.points, strict=True)
        return min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)


class TileObject(NamedTuple):
    """One that is scenery."""

    layer: Layer
    tileset: Tileset
    gid: int
    corners: list[Point]  # in its layer
    y: float
    opacity: float


class Turn(NamedTuple):
    """How a tile object's picture is flipped, and then rotated clockwise."""

    gid: int
    degrees: float

    def applied_to(self, way: str) -> str:
        """The nearest of the four ways to where an arrow in the picture now points."""
        x, y = WAYS[way]
        flipped = (-x if self.gid & FLIPPED_ACROSS else x, -y if self.gid & FLIPPED_OVER else y)
        [(x, y)] = _rotated([flipped], self.degrees)
        return max(WAYS, key=lambda name: WAYS[name][0] * x + WAYS[name][1] * y)


class ObjectFinder:
    def __init__(
        self,
        tiled: Any,
        tilesets: Tilesets,
        names: Names,
        own: bool,
        faults: list[Fault],
        first_reading: bool,
    ) -> None:
        """`first_reading` places objects as the first release did: see `read_as_stored`."""
        self.scenery: list[TileObject] = []  # if the map's `own` pictures are drawn
        self.terrain: list[MapObject] = []  # those to which the manifest gives a tile's class
        self._names, self._own = names, own
        self._first_reading = first_reading
        self._classless: list[tuple[str, Place]] = []  # with their names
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
        if self._classless:
            self._faults.append(_left_out(self._classless))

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
        figures = (child for source in reversed(sources) for child in source if child.tag in FIGURES)
        figure = next(figures, Element("rectangle"))
        meaning = self._meaning(merged.get("name", ""), kind, self._names.of_tile(tileset, gid), layer)
        kind = meaning.kind or kind
        if merged.get("visible") == "0" or meaning.kind == IGNORE:
            return None
        is_terrain = meaning.kind in TILE_CLASSES and kind != "decor"
        if tileset and self._own and (kind in ("", "decor") or is_terrain):
            self._add_scenery(merged, layer, tileset, tile, place)
            if not is_terrain:
                return None
        if meaning.kind == "decor":
            return None
        if not kind:
            if figure.tag != "text" or merged.get("name"):  # text with no name is the maker's own note
                self._classless.append((merged.get("name", ""), place))
            return None

        line = figure if figure.tag in ("polyline", "polygon") else None
        self._files.budget.spend(ITEM_WEIGHT * figure.get("points", "").count(" "))
        shape = read_shape(self._tiled, merged, line, place)
        if line is not None:
            points = list(shape.points) + list(shape.points[:1] if shape.closed else ())
            if self._first_reading and kind != "mover":
                points = points[:1]
        elif tileset:
            points = _tile_corners(
                shape, tileset._replace(offset=(0, 0)) if self._first_reading else tileset, tile
            )
        elif figure.tag == "ellipse" and shape.rotation % 90 and not self._first_reading:
            points = _ellipse_extremes(shape)
        else:
            points = [(x, y) for x in (0.0, shape.width) for y in (0.0, shape.height)]
        x, y = number_in(merged, "x") + layer.x, number_in(merged, "y") + layer.y

        written = {key: value for source in sources for key, value in properties_of(source).items()}
        written = {name: value for name, value in written.items() if value.strip()}
        if meaning.kind:  # the other game's properties are not ours to judge
            known = [name for each in KINDS.get(kind, Thing).properties.values() for name in each.names()]
            written = {name: written[name] for name in known if name in written} | dict(meaning.properties)
        turn = (
            Turn(gid & ~FLIPPED_OVER, 0.0)
            if self._first_reading
            else Turn(gid, shape.rotation if gid else 0.0)
        )
        shown = {"text": figure.text} if figure.tag == "text" and figure.text else {}
        found = MapObject(
            kind=kind,
            place=place,
            characters=layer.characters,
            properties=shown
            | written
            | self._turned(written, properties_of(element) | dict(meaning.properties), turn, place),
            property_names=list(written),
            points=[(x + dx, y + dy) for dx, dy in _rotated(points, shape.rotation)],
            is_line=line is not None,
            slanted=bool(shape.rotation % 90),
            tipped=bool(turn.degrees % 90) or turn.applied_to("up") != "up",
            tile=(tileset, gid) if tileset else None,
        )
        if is_terrain:
            self.terrain.append(found)
        return None if is_terrain else found

    def _meaning(self, name: str, kind: str, of_tile: Meaning, layer: Layer) -> Meaning:
        """What the manifest says it is. A class of ours gives way only to its exact name or class."""
        exact = self._names.objects.find([name, kind], by_pattern=False)
        if exact.kind or kind in OBJECT_CLASSES:
            return exact
        of_layer = Meaning("solid") if layer.meaning.kind == "terrain" else layer.meaning
        guesses = (of_tile, of_layer, self._names.objects.find([name, kind]))
        return next((each for each in guesses if each.kind in CLASSES), UNSAID)

    def _add_scenery(
        self, element: Element, layer: Layer, tileset: Tileset, tile: Element | None, place: Place
    ) -> None:
        shape = read_shape(self._tiled, element, None, place)
        x, y = number_in(element, "x"), number_in(element, "y")
        corners = [
            (x + dx, y + dy) for dx, dy in _rotated(_tile_corners(shape, tileset, tile), shape.rotation)
        ]
        gid = int(number_in(element, "gid", limit=2**32))
        self.scenery.append(TileObject(layer, tileset, gid, corners, y, opacity_of(element)))

    def _turned(
        self, properties: Mapping[str, str], own: Mapping[str, str], turn: Turn, place: Place
    ) -> dict[str, str]:
        """The way that a tile's picture points. A property on the object itself comes first."""
        turned = {}
        if "facing" not in own and turn.applied_to("left") == "right":  # the palette's enemies face left
            turned["facing"] = "right"
        if "direction" not in own and (direction := plain_name(properties.get("direction"))) in WAYS:
            if (way := turn.applied_to(direction)) != "down":
                turned["direction"] = way
            elif direction != "down":
                message = _("a wind cannot blow down: turn it to point up, left or right")
                self._faults.append(Fault("error", message, place))
        return turned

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


def _left_out(objects: list[tuple[str, Place]]) -> Fault:
    """One warning for all the objects that have no class, at the first of them."""
    name, place = objects[0]
    if len(objects) == 1 and plain_name(name) in OBJECT_CLASSES:
        message = _("it is named {name} but has no class, so it was left out: set its Class (or Type)")
        return Fault("warning", message.format(name=plain_name(name)), place)
    message = ngettext(
        "{count} object has no class, so it was left out: set its Class (or Type)",
        "{count} objects have no class, so they were left out: set their Class (or Type)",
        len(objects),
    ).format(count=len(objects))
    if commonest := Counter(name for name, place in objects if name).most_common(4):
        names = ", ".join(f"{quoted(name, 20)} ({count})" for name, count in commonest)
        message = _("{fault}. The commonest names: {names}").format(fault=message, names=names)
    return Fault("warning", message, place)


def _tile_corners(shape: Any, tileset: Tileset, tile: Element | None) -> list[Point]:
    """From the point that the tileset aligns by. The tileset's offset stretches with the picture."""
    image = None if tile is None else tile.find("image")
    if tile is not None and tile.get("width"):  # only part of the image
        image = tile
    picture, prefix = (tileset.root, "tile") if image is None else (image, "")
    full_width, full_height = number_in(picture, f"{prefix}width"), number_in(picture, f"{prefix}height")
    width, height = shape.width or full_width, shape.height or full_height
    alignment = tileset.root.get("objectalignment", "unspecified").replace("unspecified", "bottomleft")
    left = 0.0 if "left" in alignment else -width if "right" in alignment else -width / 2
    top = 0.0 if "top" in alignment else -height if "bottom" in alignment else -height / 2
    left += tileset.offset[0] * (width / full_width if full_width >= 1 else 1)
    top += tileset.offset[1] * (height / full_height if full_height >= 1 else 1)
    return [(x, y) for x in (left, left + width) for y in (top, top + height)]


def _ellipse_extremes(shape: Any) -> list[Point]:
    """The four points that will be furthest left, right, up and down once the ellipse is rotated."""
    a, b = shape.width / 2, shape.height / 2
    points = []
    for dx, dy in _rotated(list(WAYS.values()), -shape.rotation):
        reach = sqrt(a * dx * a * dx + b * dy * b * dy) or 1.0
        points.append((a + a * a * dx / reach, b + b * b * dy / reach))
    return points


def _rotated(points: list[Point], degrees: float) -> list[Point]:
    # Rounded, so that every machine gets the same level.
    c, s = round(cos(radians(degrees)), 9), round(sin(radians(degrees)), 9)
    return [(c * x - s * y, s * x + c * y) for x, y in points]
