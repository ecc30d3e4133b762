"""Turns a map's objects into things, by the properties that each kind declares."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import pairwise
from math import floor
from typing import Any

from game.language import _
from game.levels.faults import Fault, Place, note_unknown_properties, quoted, unknown
from game.levels.limits import MAX_CELLS, MAX_CROWD, MAX_PATH, MAX_TEXT, MAX_THING_SIZE, over_limit
from game.levels.map_objects import MapObject, Point
from game.levels.tiles import Bounds
from game.levels.vocabulary import TILE_CLASSES, narrowed, plain_name
from game.sim.index import SQUARE
from game.sim.level import LevelError
from game.sim.things.kinds import KINDS
from game.sim.things.properties import Choice, Flag, Length, Number, Path, Property, Size, Text
from game.sim.things.thing import Thing
from game.work import Work

FLAG = Choice[bool]({"false": False, "true": True})
DIGITS = 6  # so that the same place gives the same bits at any tile size
_NUMBER = r"-?([0-9]{1,20}(\.[0-9]{0,20})?|\.[0-9]{1,20})"


def translations(properties: Mapping[str, str], name: str) -> dict[str, str]:
    """`text` and `text_vi` become {"": ..., "vi": ...}."""
    return {
        match[1] or "": unicodedata.normalize("NFC", value.strip()[: 3 * MAX_TEXT])[:MAX_TEXT]
        for key, value in properties.items()
        if (match := re.fullmatch(rf"{name}(?:_([a-z]{{2,3}}))?", key))
    }


class ObjectReader:
    def __init__(self, tile_size: Point, bounds: Bounds, faults: list[Fault]) -> None:
        self._tile_width, self._tile_height = tile_size
        self._bounds = bounds
        self._faults = faults
        self._path_left = float(MAX_PATH)
        self._area_left = float(MAX_CELLS)

    def read(self, objects: Iterable[MapObject]) -> Work[list[tuple[Thing, Place]]]:
        found = []
        for source in objects:
            yield
            x, y = _anchor(source)
            # Feet are on the edge between two cells, and belong to the upper one.
            tile = (floor(x / self._tile_width), floor((y - 0.5) / self._tile_height))
            place = source.place._replace(tile=tile)
            only = source.properties.get("only", "")
            if source.kind in TILE_CLASSES:
                message = _("{kind} is a tile: paint it on a tile layer").format(kind=source.kind)
                self._faults.append(Fault("error", message, place))
            elif source.kind not in KINDS:
                self._faults.append(Fault("error", unknown(_("class"), source.kind, KINDS), place))
            elif characters := narrowed(source.characters, only, place, self._faults):
                only = "" if len(characters) > 1 else min(characters)
                thing = KINDS[source.kind](*self._to_units(x, y), only)
                self._note_what_is_ignored(thing, source, place)
                found.append((self._with_properties(thing, source, place), place))
        _check_crowding(found)
        return found

    def _note_what_is_ignored(self, thing: Thing, source: MapObject, place: Place) -> None:
        known = [name for declared in thing.properties.values() for name in declared.names()]
        note_unknown_properties(source.property_names, (*known, "only"), place, self._faults)
        if thing.is_sized and source.slanted:
            message = _("this {kind} is not an upright rectangle, so it fills the rectangle round it")
            self._faults.append(Fault("warning", message.format(kind=source.kind), place))
        elif not (thing.is_sized or thing.centred) and source.tipped:
            message = _("the game cannot tilt this {kind} or turn it over, so it stands upright")
            self._faults.append(Fault("warning", message.format(kind=source.kind), place))

    def _to_units(self, x: float, y: float) -> Point:
        left, top, _width, height = self._bounds
        return _rounded(x / self._tile_width - left, top + height - y / self._tile_height)

    def _with_properties(self, thing: Thing, source: MapObject, place: Place) -> Thing:
        for attribute, declared in thing.properties.items():
            default = getattr(thing, attribute)  # which may depend on the properties before it
            thing = thing.replace(**{attribute: self._value(declared, default, thing, source, place)})
        return thing

    def _value(
        self, declared: Property[Any], default: Any, thing: Thing, source: MapObject, place: Place
    ) -> Any:
        name, properties = declared.name, source.properties
        match declared:
            case Choice() | Flag():
                words = (declared if isinstance(declared, Choice) else FLAG).accepted
                if (word := plain_name(properties.get(name))) and word not in words:
                    self._faults.append(Fault("fatal", unknown(name, word, words), place))
                return words.get(word, default)
            case Number():
                return self._amount(name, properties, default, declared.most, place, declared.above)
            case Length():
                drawn = 0.0 if source.is_line else self._drawn(source)[0]
                return self._amount(name, properties, drawn or default, MAX_THING_SIZE, place)
            case Text():
                return tuple(translations(properties, name).items())
            case Size():
                return self._size(thing, source, default, place)
            case Path():
                return self._path(thing, source, place, declared.optional)
        raise TypeError(f"a map cannot give a {type(declared).__name__}")

    def _drawn(self, source: MapObject) -> Point:
        width, height = source.box()[2:]
        return _rounded(width / self._tile_width, height / self._tile_height)

    def _size(self, thing: Thing, source: MapObject, default: Point, place: Place) -> Point:
        size = self._drawn(source)
        if source.is_line and any(size):
            size = size[0] or 1.0, size[1] or 1.0  # a straight line is one tile thick
        elif not all(size):
            size = default
        if max(size) > MAX_THING_SIZE:
            message = _("a {kind} can be at most {limit} tiles each way")
            self._faults.append(Fault("fatal", message.format(kind=thing.kind, limit=MAX_THING_SIZE), place))
        # The search for more faults goes on, and files the thing under every square that it crosses.
        width, height = (min(side, MAX_THING_SIZE) for side in size)
        self._area_left -= width * height
        if self._area_left < 0:
            raise over_limit(MAX_CELLS, _("cells of doors, winds and floods"))
        return width, height

    def _path(self, thing: Thing, source: MapObject, place: Place, optional: bool) -> tuple[Point, ...]:
        if source.is_line:
            path = tuple(self._to_units(*point) for point in source.points)
        else:
            if not (optional or source.properties.keys() & {"across", "up"}):
                message = _(
                    "a {kind} needs a path: draw it with Insert Polygon, or take the one in the palette"
                )
                self._faults.append(Fault("fatal", message.format(kind=thing.kind), place))
            path = ((thing.x, thing.y), self._far_end(thing, source.properties, place))
        if optional and len(set(path)) == 1:
            return ()
        self._path_left -= sum(1 + abs(b[0] - a[0]) + abs(b[1] - a[1]) for a, b in pairwise(path))
        if self._path_left < 0:
            raise over_limit(MAX_PATH, _("tiles of movers' paths"))
        return path

    def _far_end(self, thing: Thing, properties: Mapping[str, str], place: Place) -> tuple[float, float]:
        """Of a path from the palette, which says in two properties where it goes."""
        across, up = (
            self._amount(name, properties, 0, MAX_PATH, place, -MAX_PATH) for name in ("across", "up")
        )
        return _rounded(thing.x + across, thing.y + up)

    def _amount(
        self,
        name: str,
        properties: Mapping[str, str],
        default: float,
        most: float,
        place: Place,
        above: float = 0,
    ) -> float:
        text = properties.get(name, str(default)).strip()
        if re.fullmatch(_NUMBER, text) and (above < float(text) <= most or float(text) == default == 0):
            return float(text)
        message = _("{name} is {value}: it must be a number such as 2.5, above {least} and at most {most}")
        message = message.format(name=name, value=quoted(text, 20), least=f"{above:g}", most=f"{most:g}")
        self._faults.append(Fault("fatal", message, place))
        return min(default, most)


def _rounded(x: float, y: float) -> tuple[float, float]:
    return round(x, DIGITS) + 0.0, round(y, DIGITS) + 0.0  # adding zero turns -0.0 into 0.0


def _anchor(source: MapObject) -> Point:
    """The point of the object that is the thing's position."""
    kind, (left, top, width, height) = KINDS.get(source.kind, Thing), source.box()
    if "path" in kind.properties and source.is_line:
        return source.points[0]
    if "path" in kind.properties and not kind.centred:
        return left + width / 2, top
    return left + width / 2, top + height / (2 if kind.centred else 1)


def _check_crowding(found: list[tuple[Thing, Place]]) -> None:
    """Finding room for the player among a heap of blocks takes more than linear time."""
    crowds: Counter[tuple[float, float]] = Counter()
    for thing, place in found:
        if thing.solid or thing.respawn:
            square = (thing.x // SQUARE, thing.y // SQUARE)
            crowds[square] += 1
            if crowds[square] > MAX_CROWD:
                error = over_limit(MAX_CROWD, _("boxes, doors and checkpoints in a heap"))
                raise LevelError(f"{place}: {error}")
