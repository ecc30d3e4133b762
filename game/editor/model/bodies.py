"""Where a thing is taken hold of, and where a new one comes to rest."""

from math import floor

from game.sim.level import EMPTY, SOLID, WATER, Grid
from game.sim.shapes import Collider, Rect
from game.sim.things.properties import Length, Point
from game.sim.things.spawn import Spawn
from game.sim.things.thing import Thing

SMALL = Collider(1.5, 1.5, 0.0)
STANDING = Collider(1.5, 1.75, 0.875)
WIDEST = 3.0  # a collider wider than this is a range, and not a body
RISE, DROP = 3, 2  # cells by which a new thing is lifted out of the ground, or let down onto it


def length_attribute(thing: Thing) -> str | None:
    return next((name for name, declared in thing.properties.items() if isinstance(declared, Length)), None)


def body_of(thing: Thing) -> Rect:
    if thing.is_sized:
        return thing.bounds()
    if attribute := length_attribute(thing):
        return Collider(getattr(thing, attribute), 1.0, -0.5).at(thing.x, thing.y)
    if thing.centred:
        return SMALL.at(thing.x, thing.y)
    collider = thing.actor.COLLIDER if isinstance(thing, Spawn) else thing.collider
    if not collider or (collider.width > WIDEST and not isinstance(thing, Spawn)):
        return STANDING.at(thing.x, thing.y)
    return Rect(
        thing.x - collider.width / 2,
        thing.y,
        thing.x + collider.width / 2,
        thing.y + max(collider.centre + collider.height / 2, 1),
    )


def is_zone(thing: Thing) -> bool:
    """Whether it is an area that other things and tiles may be inside."""
    return thing.is_sized and not thing.solid


def grip_of(thing: Thing) -> Rect:
    """A zone is held by its middle, so that a maker can paint inside it."""
    body = body_of(thing)
    return SMALL.at(thing.x, (body.bottom + body.top) / 2) if is_zone(thing) else body


def snapped(value: float, step: float) -> float:
    return floor(value / step + 0.5) * step


def resting_place(thing: Thing, x: float, y: float, terrain: Grid) -> Point:
    """For a thing that is put down at x, y."""
    if thing.centred:
        return snapped(x, 0.5), snapped(y, 0.5)
    body = body_of(thing)
    if thing.is_sized or length_attribute(thing):  # its sides keep to the grid
        half = (body.right - body.left) / 2
        x = snapped(x - half, 1) + half
    else:
        x = snapped(x, 0.5)
    if length_attribute(thing):
        return x, floor(y) + 1.0
    if is_zone(thing):
        return x, snapped(y - (body.top - body.bottom) / 2, 1)
    columns = {floor(x - 0.25), floor(x + 0.25)}
    for row in (floor(y) + step for step in (0, *range(1, RISE + 1), *range(-1, -DROP - 1, -1))):
        free = all(terrain.at(column, row) != SOLID for column in columns)
        above_floor = any(terrain.at(column, row - 1) not in (EMPTY, WATER) for column in columns)
        if (
            free
            and above_floor
            and (row <= y or any(terrain.at(c, floor(y)) not in (EMPTY, WATER) for c in columns))
        ):
            return x, float(row)
    return x, float(floor(y))
