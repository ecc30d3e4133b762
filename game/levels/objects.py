"""Turns pytmx's objects into things."""

import re
import unicodedata
from collections.abc import Collection, Mapping
from itertools import pairwise
from math import floor
from typing import Any

from game.levels.faults import Fault, Place, unknown
from game.levels.limits import MAX_CELLS, MAX_PATH, MAX_TEXT, MAX_THING_SIZE
from game.levels.tiles import Bounds
from game.levels.vocabulary import CENTRED, FACINGS, OBJECT_CLASSES, WIND_DIRECTIONS, characters_for
from game.sim.enemies.kinds import BOSSES, ENEMIES
from game.sim.level import COLOURS, LevelError, Thing
from game.sim.movers import TOP_SPEED

SIZES = {"door": (1.0, 3.0), "wind": (3.0, 8.0), "flood": (8.0, 8.0)}  # of one placed as a point
UPDRAFT_SPEED, GUST_SPEED, FLOOD_SPEED = 14.0, 4.0, 3.0
MOVER_SPEED = MOVER_LENGTH = 3.0
DIGITS = 6  # so that the same place gives the same bits at any tile size


def translations(properties: Mapping[str, str], name: str) -> dict[str, str]:
    """`text` and `text_vi` become {"": ..., "vi": ...}."""
    return {
        match[1] or "": unicodedata.normalize("NFC", value.strip()[: 3 * MAX_TEXT])[:MAX_TEXT]
        for key, value in properties.items()
        if (match := re.fullmatch(rf"{name}(?:_([a-z]{{2,3}}))?", key))
    }


class ObjectReader:
    def __init__(self, tiled: Any, bounds: Bounds, faults: list[Fault]) -> None:
        self._tiled = tiled
        self._bounds = bounds
        self._faults = faults
        self._path_left = float(MAX_PATH)
        self._area_left = float(MAX_CELLS)

    def read(self) -> list[tuple[Thing, Place]]:
        found = []
        for layer in self._tiled.objectgroups:
            for source in layer:
                x, y = self._anchor(source)
                # Feet are on the edge between two cells, and belong to the upper one.
                tile = (floor(x / self._tiled.tilewidth), floor((y - 0.5) / self._tiled.tileheight))
                place = Place(layer.name, source.id, tile)
                if source.type not in OBJECT_CLASSES:
                    self._faults.append(Fault("error", unknown("class", source.type, OBJECT_CLASSES), place))
                elif characters := characters_for(source.properties.get("only", ""), place, self._faults):
                    only = "" if len(characters) > 1 else min(characters)
                    thing = Thing(source.type, *self._to_units(x, y), only=only)
                    found.append((self._with_details(thing, source, place), place))
        return found

    def _anchor(self, source: Any) -> tuple[float, float]:
        if hasattr(source, "points"):
            return source.points[0].x, source.points[0].y
        return source.x + source.width / 2, source.y + source.height / (2 if source.type in CENTRED else 1)

    def _to_units(self, x: float, y: float) -> tuple[float, float]:
        left, top, _, height = self._bounds
        x, y = x / self._tiled.tilewidth - left, top + height - y / self._tiled.tileheight
        return round(x, DIGITS) + 0.0, round(y, DIGITS) + 0.0  # adding zero turns -0.0 into 0.0

    def _with_details(self, thing: Thing, source: Any, place: Place) -> Thing:
        properties = source.properties
        if thing.kind in ("key", "door"):
            colour = properties.get("colour") or properties.get("color")
            thing = thing._replace(colour=self._choice("colour", colour, COLOURS, place))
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

    def _sized(self, thing: Thing, source: Any, place: Place) -> Thing:
        width = round(source.width / self._tiled.tilewidth, DIGITS)
        height = round(source.height / self._tiled.tileheight, DIGITS)
        if hasattr(source, "points") or not (width and height):
            width, height = SIZES[thing.kind]
        if max(width, height) > MAX_THING_SIZE:
            message = f"a {thing.kind} can be at most {MAX_THING_SIZE} tiles each way"
            self._faults.append(Fault("fatal", message, place))
        self._area_left -= width * height
        if self._area_left < 0:
            raise LevelError(f"its doors, winds and floods cover more than the limit of {MAX_CELLS:,} cells")
        return thing._replace(width=width, height=height)

    def _wind(self, thing: Thing, source: Any, place: Place) -> Thing:
        direction = self._choice("direction", source.properties.get("direction"), WIND_DIRECTIONS, place)
        usual = UPDRAFT_SPEED if direction == "up" else GUST_SPEED
        speed = self._amount("speed", source.properties, usual, TOP_SPEED, place)
        return self._sized(thing, source, place)._replace(facing=WIND_DIRECTIONS[direction], speed=speed)

    def _mover(self, thing: Thing, source: Any, place: Place) -> Thing:
        if not hasattr(source, "points"):
            self._faults.append(Fault("fatal", "a mover is a path: draw it with Insert Polygon", place))
            return thing
        path = tuple(self._to_units(*point) for point in source.points)
        self._path_left -= sum(1 + abs(b[0] - a[0]) + abs(b[1] - a[1]) for a, b in pairwise(path))
        if self._path_left < 0:
            raise LevelError(f"its movers' paths are over the limit of {MAX_PATH:,} tiles in all")
        speed = self._amount("speed", source.properties, MOVER_SPEED, TOP_SPEED, place)
        length = self._amount("length", source.properties, MOVER_LENGTH, MAX_THING_SIZE, place)
        return thing._replace(path=path, speed=speed, width=length)

    def _choice(self, name: str, value: str | None, choices: Collection[str], place: Place) -> str:
        """The first choice is the default."""
        value = (value or "").strip().lower()
        if value and value not in choices:
            self._faults.append(Fault("fatal", unknown(name, value, choices), place))
        return value if value in choices else next(iter(choices))

    def _amount(
        self, name: str, properties: Mapping[str, str], default: float, most: float, place: Place
    ) -> float:
        text = properties.get(name, str(default)).strip()
        if re.fullmatch(r"[0-9]+\.?[0-9]*|\.[0-9]+", text[:30]) and 0 < float(text[:30]) <= most:
            return float(text[:30])
        message = f"{name} is {text[:20]!r}: it must be a number such as 2.5, above 0 and at most {most:g}"
        self._faults.append(Fault("fatal", message, place))
        return default
