"""Works out the gems, keys and doors that nobody can reach a checkpoint without.

A thing is forced if a hero who flies and cannot be hurt finds no way there once the thing is forbidden.
That hero goes everywhere that a real one can, so nothing that can be missed is ever counted.
"""

from collections import defaultdict
from collections.abc import Iterator
from math import floor
from typing import TypeAlias

from game.sim.body import HALF_WIDTH, HEIGHT, Body
from game.sim.level import PIT_DEPTH, SOLID
from game.sim.setup import Setup
from game.sim.stage import Stage
from game.sim.things import PICKUP_RADIUS, bounds

# Places for the feet are cut into patches, two to a tile each way, in each of which the body covers the
# same tiles throughout. So the terrain is judged exactly.
Patch: TypeAlias = tuple[int, int]
_SIDE_PLAY = 1 - HALF_WIDTH
_HEADROOM = 2 - HEIGHT


def from_checkpoint(stage: Stage, checkpoint: int, held: list[int] | None = None) -> Setup:
    """The setup that begins there. By default it holds what nobody can arrive without."""
    flag = stage.things[checkpoint]
    things = [stage.things[n] for n in (forced_things(stage, checkpoint) if held is None else held)]
    return stage.setup._replace(
        checkpoint=(flag.x, flag.y), holding=tuple((t.kind, t.x, t.y) for t in things)
    )


def forced_things(stage: Stage, checkpoint: int) -> list[int]:
    flood = _Flood(stage, checkpoint)

    def among(numbers: list[int]) -> list[int]:
        """By halves, since one way that misses many things clears them all."""
        if flood.arrives(numbers):
            return []
        half = len(numbers) // 2
        return among(numbers[:half]) + among(numbers[half:]) if half else numbers

    return among(stage.numbers("gem", "key", "door")) if flood.arrives([]) else []


class _Flood:
    def __init__(self, stage: Stage, checkpoint: int) -> None:
        self._stage = stage
        terrain = stage.terrain
        self._open = {
            (i, j)
            for i in range(2, 2 * terrain.width - 1)
            for j in range(-2 * int(PIT_DEPTH), 2 * terrain.height - 3)
            if not any(
                terrain.at(x, y) == SOLID
                for x in range(i // 2 - 1, i // 2 + 1 + i % 2)
                for y in range(j // 2, j // 2 + 2 + j % 2)
            )
        }
        self._goal = set(self._around(checkpoint))
        self._inside = {number: set(self._covered(number)) for number in stage.numbers("gem", "key", "door")}
        self._keys: defaultdict[Patch, list[int]] = defaultdict(list)
        for key in stage.numbers("key"):
            for patch in self._around(key):
                self._keys[patch].append(key)

    def arrives(self, forbidden: list[int]) -> bool:
        """Any key opens every door of its colour, which errs on the side of a way being open."""
        things = self._stage.things
        colours: set[str] = set()
        while True:
            shut = [door for door in self._stage.numbers("door") if things[door].colour not in colours]
            shut += forbidden
            reached = self._spread(self._open.difference(*(self._inside[number] for number in shut)))
            if reached & self._goal:
                return True
            keys = {key for patch in reached & self._keys.keys() for key in self._keys[patch]}
            found = {things[key].colour for key in keys.difference(forbidden)}
            if found <= colours:
                return False
            colours |= found

    def _spread(self, unseen: set[Patch]) -> set[Patch]:
        x, y = self._stage.respawn_points[self._stage.start]
        column = floor(x + _SIDE_PLAY + 1e-6)
        start = (2 * column + (x - column > _SIDE_PLAY + 1e-6), 2 * floor(y) + (y % 1 > _HEADROOM + 1e-6))
        reached: set[Patch] = set()
        front = {start} & unseen
        while front and not reached & self._goal:
            reached |= front
            unseen -= front
            front = unseen & {n for i, j in front for n in ((i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1))}
        return reached

    def _around(self, number: int) -> Iterator[Patch]:
        """Every patch from some part of which the body overlaps the thing's bounds."""
        rect = bounds(self._stage.things[number])
        for i in range(2 * floor(rect.left) - 2, 2 * floor(rect.right) + 6):
            for j in range(2 * floor(rect.bottom) - 4, 2 * floor(rect.top) + 2):
                if any(body.rect().overlaps(rect) for body in _corners(i, j)):
                    yield i, j

    def _covered(self, number: int) -> Iterator[Patch]:
        """The patches from every part of which the body touches it."""
        thing = self._stage.things[number]
        for patch in self._around(number):
            rects = (body.rect() for body in _corners(*patch))
            if thing.kind == "door":
                touches = all(rect.overlaps(bounds(thing)) for rect in rects)
            else:
                touches = all(rect.overlaps_circle(thing.x, thing.y, PICKUP_RADIUS) for rect in rects)
            if touches:
                yield patch


def _corners(i: int, j: int) -> list[Body]:
    xs = (_SIDE_PLAY, 1 - _SIDE_PLAY) if i % 2 else (-_SIDE_PLAY, _SIDE_PLAY)
    ys = (_HEADROOM, 1.0) if j % 2 else (0.0, _HEADROOM)
    return [Body(i // 2 + x, j // 2 + y) for x in xs for y in ys]
