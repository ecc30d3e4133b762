"""The room that a boss fights in, measured from the level round its post."""

from math import ceil, floor
from typing import TYPE_CHECKING, NamedTuple

from game.sim.level import BRITTLE, CRUMBLE, SOLID
from game.sim.shapes import SKIN, Rect

if TYPE_CHECKING:
    from game.sim.stage import Stage

LONGEST_SIDE = 24
LONGEST_POOL = 44  # to each side. A boss sleeps when the player is further off than 48
HEADROOM = 3
TALLEST = 12


class Lair(NamedTuple):
    """A box with level ground all along it and nothing solid inside, so a boss needs no collision."""

    left: float
    floor: float
    right: float
    ceiling: float

    @property
    def middle(self) -> float:
        return (self.left + self.right) / 2

    def fit(self, x: float, width: float) -> float:
        """The nearest place to x where something so wide is wholly inside."""
        if self.right - self.left <= width:
            return self.middle
        return max(self.left + width / 2, min(x, self.right - width / 2))

    def end(self, way: int) -> float:
        return self.right if way > 0 else self.left


def measure_lair(stage: "Stage", x: float, y: float) -> Lair:
    post = first = last = floor(x)
    while post - first < LONGEST_SIDE and _is_walkable(stage, first - 1, y):
        first -= 1
    while last - post < LONGEST_SIDE and _is_walkable(stage, last + 1, y):
        last += 1
    return Lair(first, y, last + 1, _ceiling(stage, range(first, last + 1), y))


def measure_pool(stage: "Stage", x: float, y: float) -> Lair | None:
    """The water at a point or just under it, as a lair whose floor is the surface. None if it is dry."""
    water, column = stage.water, floor(x)
    surface = water.surface(x, y - 0.5, TALLEST) if water and water.covers(x, y - 0.5) else None
    if not water or surface is None:
        return None
    first, last, row = column, column, int(surface)

    def is_open(column: int) -> bool:
        roofed = any(stage.terrain.at(column, row + up, SOLID) == SOLID for up in range(HEADROOM))
        return water.covers(column, row - 1) and not roofed

    while column - first < LONGEST_POOL and is_open(first - 1):
        first -= 1
    while last - column < LONGEST_POOL and is_open(last + 1):
        last += 1
    return Lair(first, surface, last + 1, _ceiling(stage, range(first, last + 1), surface))


def _ceiling(stage: "Stage", columns: range, y: float) -> int:
    ceiling = ceil(y) + HEADROOM
    while ceiling < y + TALLEST and not any(
        stage.terrain.at(column, ceiling, SOLID) in (SOLID, CRUMBLE, BRITTLE) for column in columns
    ):
        ceiling += 1
    return ceiling


def _is_walkable(stage: "Stage", column: int, y: float) -> bool:
    middle = column + 0.5
    blocks = stage.index.near(middle, y).blocks
    room = Rect(column, y, column + 1, y + HEADROOM)
    has_floor = any(abs(block.top - y) < SKIN and block.left < middle < block.right for block in blocks)
    return has_floor and not any(block.solid and block.overlaps(room) for block in blocks)
