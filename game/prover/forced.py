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
    reach = _Reach(stage, checkpoint)

    def among(numbers: list[int]) -> list[int]:
        """By halves, since one way that misses many things clears them all."""
        if reach.arrives(numbers):
            return []
        half = len(numbers) // 2
        return among(numbers[:half]) + among(numbers[half:]) if half else numbers

    return among([thing.number for thing in stage.present if thing.holdable]) if reach.arrives([]) else []


class _Reach:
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
        holdable = [thing for thing in stage.present if thing.holdable]
        self._inside = {thing.number: set(self._covered(thing.number)) for thing in holdable}
        self._barriers = [thing for thing in holdable if thing.barrier]
        self._helpers: defaultdict[Patch, list[int]] = defaultdict(list)
        for thing in holdable:
            if thing.goal == "helpful" and not thing.barrier:
                for patch in self._around(thing.number):
                    self._helpers[patch].append(thing.number)

    def arrives(self, forbidden: list[int]) -> bool:
        """No key is ever used up, which errs on the side of a way being open."""
        shut = self._barriers
        while True:
            closed = [*(barrier.number for barrier in shut), *forbidden]
            reached = self._spread(self._open.difference(*(self._inside[number] for number in closed)))
            if reached & self._goal:
                return True
            found = {number for patch in reached & self._helpers.keys() for number in self._helpers[patch]}
            met = [self._stage.things[number] for number in found.difference(forbidden)]
            before, shut = shut, [barrier for barrier in shut if not barrier.is_ready(met)]
            if len(shut) == len(before):
                return False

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
        rect = self._stage.things[number].bounds()
        for i in range(2 * floor(rect.left) - 2, 2 * floor(rect.right) + 6):
            for j in range(2 * floor(rect.bottom) - 4, 2 * floor(rect.top) + 2):
                if any(body.rect().overlaps(rect) for body in _corners(i, j)):
                    yield i, j

    def _covered(self, number: int) -> Iterator[Patch]:
        """The patches from every part of which the body touches it."""
        thing = self._stage.things[number]
        for patch in self._around(number):
            if all(thing.is_touched_by(body.rect()) for body in _corners(*patch)):
                yield patch


def _corners(i: int, j: int) -> list[Body]:
    xs = (_SIDE_PLAY, 1 - _SIDE_PLAY) if i % 2 else (-_SIDE_PLAY, _SIDE_PLAY)
    ys = (_HEADROOM, 1.0) if j % 2 else (0.0, _HEADROOM)
    return [Body(i // 2 + x, j // 2 + y) for x in xs for y in ys]
