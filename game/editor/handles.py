"""The knobs by which a selected thing is sized and its path drawn, and the buttons that do the like."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NamedTuple

from game.editor.desk import Desk
from game.editor.model.bodies import body_of, length_attribute, snapped
from game.editor.model.contents import Placed
from game.editor.model.objects import with_value
from game.editor.tools import Drag
from game.levels.limits import MAX_THING_SIZE
from game.sim.things.properties import FACINGS, Choice, Path, Point
from game.sim.things.thing import Thing

NEW_LEG = 4.0  # tiles, of a path that has just been made longer


class Handle(NamedTuple):
    icon: str
    place: Point
    drag: Drag


def handles(desk: Desk) -> Iterator[Handle]:
    if not (placed := desk.only):
        return
    thing, before, body = placed.thing, desk.blueprint, body_of(placed.thing)

    def put(attribute: str, value: Any, at: Point | None = None) -> None:
        same = value == getattr(thing, attribute)
        desk.blueprint = before if same else with_value(desk.reader, before, placed, attribute, value, at)

    def size(point: Point) -> None:
        width, height = _extent(point[0] - body.left), _extent(point[1] - body.bottom)
        put("size", (width, height), (body.left + width / 2, body.bottom))

    def bend(number: int, point: Point) -> None:
        x, y = (origin + snapped(at - origin, 0.5) for origin, at in zip(thing.points[0], point, strict=True))
        put("path", (*thing.points[:number], (x, y), *thing.points[number + 1 :]))

    if thing.is_sized:
        yield Handle("size", (body.right, body.top), size)
    if attribute := length_attribute(thing):
        yield Handle(
            "length", (body.right, thing.y - 0.5), lambda at: put(attribute, _extent(2 * (at[0] - thing.x)))
        )
    for number, point in enumerate(thing.points[1:], 1):
        yield Handle("point", point, partial(bend, number))


def turning(desk: Desk, placed: Placed) -> Callable[[], None] | None:
    """What turns a thing the next way, or lays it on its side, if it can be turned."""
    thing = placed.thing
    for attribute, declared in thing.properties.items():
        if isinstance(declared, Choice) and FACINGS.keys() <= declared.values.keys():
            ways = list(declared.values.values())
            following = ways[(ways.index(getattr(thing, attribute)) + 1) % len(ways)]
            return partial(desk.set_value, placed, attribute, following)
    if thing.is_sized:
        left, bottom, right, top = thing.bounds().edges
        size, place = (top - bottom, right - left), (left + (top - bottom) / 2, bottom)
        return lambda: desk.change(with_value(desk.reader, desk.blueprint, placed, "size", size, place))
    return None


def lengthening(desk: Desk, placed: Placed) -> Callable[[], None] | None:
    """What adds a point to its path. Each leg turns from the last, so that the new point is seen as one."""
    if not _path_of(placed.thing):
        return None
    points = placed.thing.points or ((placed.thing.x, placed.thing.y),)
    x, y = points[-1]
    end = (x + NEW_LEG, y) if len(points) % 2 else (x, y + NEW_LEG)
    return partial(desk.set_value, placed, "path", (*points, end))


def shortening(desk: Desk, placed: Placed) -> Callable[[], None] | None:
    path, points = _path_of(placed.thing), placed.thing.points
    if not path or len(points) <= (0 if path.optional else 2):
        return None
    return partial(desk.set_value, placed, "path", points[:-1])


def _path_of(thing: Thing) -> Path | None:
    return next((declared for declared in thing.properties.values() if isinstance(declared, Path)), None)


def _extent(length: float) -> float:
    return max(1.0, min(snapped(length, 1.0), MAX_THING_SIZE))
