"""Turns a map's objects into things."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from itertools import pairwise
from math import floor

from game.language import _
from game.levels.faults import Fault, Place, note_unknown_properties, quoted, unknown
from game.levels.limits import MAX_CELLS, MAX_CROWD, MAX_PATH, MAX_TEXT, MAX_THING_SIZE, over_limit
from game.levels.map_objects import MapObject, Point
from game.levels.tiles import Bounds
from game.levels.vocabulary import (
    CENTRED,
    FACINGS,
    OBJECT_CLASSES,
    TILE_CLASSES,
    WIND_DIRECTIONS,
    narrowed,
    plain_name,
)
from game.sim.enemies.kinds import BOSSES, ENEMIES
from game.sim.index import SQUARE
from game.sim.level import COLOURS, LevelError, Thing
from game.sim.movers import TOP_SPEED

SIZES = {"door": (1.0, 3.0), "wind": (3.0, 8.0), "flood": (8.0, 8.0)}  # of one placed as a point
PROPERTIES = {
    **dict.fromkeys(ENEMIES, ("facing",)),
    **dict.fromkeys(("key", "door"), ("colour",)),
    "boss": ("kind", "facing"),
    "wind": ("direction", "speed"),
    "flood": ("speed",),
    "mover": ("speed", "length", "across", "up"),
    "sign": ("text", "text_vi"),
}
UPDRAFT_SPEED, GUST_SPEED, FLOOD_SPEED = 14.0, 4.0, 3.0
MOVER_SPEED = MOVER_LENGTH = 3.0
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

    def read(self, objects: Iterable[MapObject]) -> list[tuple[Thing, Place]]:
        found = []
        for source in objects:
            x, y = _anchor(source)
            # Feet are on the edge between two cells, and belong to the upper one.
            tile = (floor(x / self._tile_width), floor((y - 0.5) / self._tile_height))
            place = source.place._replace(tile=tile)
            only = source.properties.get("only", "")
            if source.kind in TILE_CLASSES:
                message = _("{kind} is a tile: paint it on a tile layer").format(kind=source.kind)
                self._faults.append(Fault("error", message, place))
            elif source.kind not in OBJECT_CLASSES:
                self._faults.append(Fault("error", unknown(_("class"), source.kind, OBJECT_CLASSES), place))
            elif characters := narrowed(source.characters, only, place, self._faults):
                only = "" if len(characters) > 1 else min(characters)
                thing = Thing(source.kind, *self._to_units(x, y), only=only)
                self._note_what_is_ignored(source, place)
                found.append((self._with_details(thing, source, place), place))
        _check_crowding(found)
        return found

    def _note_what_is_ignored(self, source: MapObject, place: Place) -> None:
        note_unknown_properties(
            source.property_names, (*PROPERTIES.get(source.kind, ()), "only"), place, self._faults
        )
        if source.kind in SIZES and source.slanted:
            message = _("this {kind} is not an upright rectangle, so it fills the rectangle round it")
            self._faults.append(Fault("warning", message.format(kind=source.kind), place))
        elif source.kind not in (*SIZES, *CENTRED) and source.tipped:
            message = _("the game cannot tilt this {kind} or turn it over, so it stands upright")
            self._faults.append(Fault("warning", message.format(kind=source.kind), place))

    def _to_units(self, x: float, y: float) -> Point:
        left, top, _width, height = self._bounds
        return _rounded(x / self._tile_width - left, top + height - y / self._tile_height)

    def _size(self, source: MapObject) -> Point:
        width, height = source.box()[2:]
        return _rounded(width / self._tile_width, height / self._tile_height)

    def _with_details(self, thing: Thing, source: MapObject, place: Place) -> Thing:
        properties = source.properties
        if thing.kind in ("key", "door"):
            thing = thing._replace(colour=self._choice("colour", properties.get("colour"), COLOURS, place))
        if thing.kind in ENEMIES or thing.kind == "boss":
            facing = self._choice("facing", properties.get("facing"), FACINGS, place)
            thing = thing._replace(facing=FACINGS[facing])
        match thing.kind:
            case "boss":
                return thing._replace(boss=self._choice("kind", properties.get("kind"), BOSSES, place))
            case "door":
                return self._sized(thing, source, place)
            case "wind":
                return self._wind(thing, source, place)
            case "flood":
                speed = self._amount("speed", properties, FLOOD_SPEED, TOP_SPEED, place)
                return self._sized(thing, source, place)._replace(speed=speed)
            case "mover":
                return self._mover(thing, source, place)
            case "sign":
                return thing._replace(text=tuple(translations(properties, "text").items()))
        return thing

    def _sized(self, thing: Thing, source: MapObject, place: Place) -> Thing:
        width, height = self._size(source)
        if source.is_line and (width or height):
            width, height = width or 1.0, height or 1.0  # a straight line is one tile thick
        elif not (width and height):
            width, height = SIZES[thing.kind]
        if max(width, height) > MAX_THING_SIZE:
            message = _("a {kind} can be at most {limit} tiles each way")
            self._faults.append(Fault("fatal", message.format(kind=thing.kind, limit=MAX_THING_SIZE), place))
            # The search for more faults goes on, and files the thing under every square that it crosses.
            width, height = min(width, MAX_THING_SIZE), min(height, MAX_THING_SIZE)
        self._area_left -= width * height
        if self._area_left < 0:
            raise over_limit(MAX_CELLS, _("cells of doors, winds and floods"))
        return thing._replace(width=width, height=height)

    def _wind(self, thing: Thing, source: MapObject, place: Place) -> Thing:
        direction = self._choice("direction", source.properties.get("direction"), WIND_DIRECTIONS, place)
        usual = UPDRAFT_SPEED if direction == "up" else GUST_SPEED
        speed = self._amount("speed", source.properties, usual, TOP_SPEED, place)
        return self._sized(thing, source, place)._replace(facing=WIND_DIRECTIONS[direction], speed=speed)

    def _mover(self, thing: Thing, source: MapObject, place: Place) -> Thing:
        usual_length = MOVER_LENGTH
        if source.is_line:
            path = tuple(self._to_units(*point) for point in source.points)
        else:
            path = ((thing.x, thing.y), self._far_end(thing, source.properties, place))
            usual_length = self._size(source)[0] or MOVER_LENGTH
        self._path_left -= sum(1 + abs(b[0] - a[0]) + abs(b[1] - a[1]) for a, b in pairwise(path))
        if self._path_left < 0:
            raise over_limit(MAX_PATH, _("tiles of movers' paths"))
        speed = self._amount("speed", source.properties, MOVER_SPEED, TOP_SPEED, place)
        length = self._amount("length", source.properties, usual_length, MAX_THING_SIZE, place)
        return thing._replace(path=path, speed=speed, width=length)

    def _far_end(self, thing: Thing, properties: Mapping[str, str], place: Place) -> tuple[float, float]:
        """Of a mover from the palette, which says in two properties where it goes."""
        if not properties.keys() & {"across", "up"}:
            message = _("a mover needs a path: draw it with Insert Polygon, or take the one in the palette")
            self._faults.append(Fault("fatal", message, place))
        across, up = (
            self._amount(name, properties, 0, MAX_PATH, place, -MAX_PATH) for name in ("across", "up")
        )
        return _rounded(thing.x + across, thing.y + up)

    def _choice(self, name: str, value: str | None, choices: Collection[str], place: Place) -> str:
        """The first choice is the default."""
        value = plain_name(value)
        if value and value not in choices:
            self._faults.append(Fault("fatal", unknown(name, value, choices), place))
        return value if value in choices else next(iter(choices))

    def _amount(
        self,
        name: str,
        properties: Mapping[str, str],
        default: float,
        most: float,
        place: Place,
        above: int = 0,
    ) -> float:
        text = properties.get(name, str(default)).strip()
        if re.fullmatch(_NUMBER, text) and above < float(text) <= most:
            return float(text)
        message = _("{name} is {value}: it must be a number such as 2.5, above {least} and at most {most}")
        message = message.format(name=name, value=quoted(text, 20), least=above, most=f"{most:g}")
        self._faults.append(Fault("fatal", message, place))
        return min(default, most)


def _rounded(x: float, y: float) -> tuple[float, float]:
    return round(x, DIGITS) + 0.0, round(y, DIGITS) + 0.0  # adding zero turns -0.0 into 0.0


def _anchor(source: MapObject) -> Point:
    """The point of the object that is the thing's position."""
    left, top, width, height = source.box()
    if source.kind == "mover":
        return source.points[0] if source.is_line else (left + width / 2, top)
    return left + width / 2, top + height / (2 if source.kind in CENTRED else 1)


def _check_crowding(found: list[tuple[Thing, Place]]) -> None:
    """Finding room for the player among a heap of blocks takes more than linear time."""
    crowds: Counter[tuple[float, float]] = Counter()
    for thing, place in found:
        if thing.kind in ("box", "door", "checkpoint"):
            square = (thing.x // SQUARE, thing.y // SQUARE)
            crowds[square] += 1
            if crowds[square] > MAX_CROWD:
                error = over_limit(MAX_CROWD, _("boxes, doors and checkpoints in a heap"))
                raise LevelError(f"{place}: {error}")
