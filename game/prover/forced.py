"""Works out what a run from a checkpoint begins with.

A gem, a key or a door is forced if a hero who flies and cannot be hurt finds no way there without it.
That hero goes everywhere that a real one can, so nothing that can be missed is ever counted.
"""

from collections import defaultdict
from collections.abc import Iterator
from math import floor
from typing import TypeAlias

from game.prover.goals import to_touch
from game.prover.guide import Guide
from game.prover.nav_grid import is_junction
from game.prover.openings import Breach
from game.prover.route import has_clock
from game.prover.search import search
from game.sim.body import HALF_WIDTH, HEIGHT, Body
from game.sim.level import PIT_DEPTH, SOLID
from game.sim.moves.tongue import FLICK_REACH
from game.sim.setup import Setup
from game.sim.stage import Stage
from game.sim.things.thing import Thing
from game.sim.world import World
from game.work import finish

BUDGET = 500_000  # simulated steps in which to get to the checkpoint

# Places for the feet are cut into patches, two to a tile each way, in each of which the body covers the
# same tiles throughout. So the terrain is judged exactly.
Patch: TypeAlias = tuple[int, int]
_SIDE_PLAY = 1 - HALF_WIDTH
_HEADROOM = 2 - HEIGHT


def from_checkpoint(guide: Guide, checkpoint: int, held: list[int] | None = None) -> Setup:
    """The setup that begins there. By default it holds what nobody can arrive without."""
    stage = guide.stage
    flag, changed = stage.things[checkpoint], _changed_on_the_way(guide, checkpoint)
    if held is None:
        things = [stage.things[number] for number in forced_things(stage, checkpoint)] + changed
    else:
        things = [stage.things[number] for number in held] + [t for t in changed if isinstance(t, Breach)]
    places = (thing.cell if isinstance(thing, Breach) else (thing.x, thing.y) for thing in things)
    holding = tuple((thing.kind, float(x), float(y)) for thing, (x, y) in zip(things, places, strict=True))
    return stage.setup._replace(checkpoint=(flag.x, flag.y), holding=holding)


def _is_lever(thing: Thing) -> bool:
    """A switch or a shrine, say."""
    return is_junction(thing) and not thing.barrier


def _changed_on_the_way(guide: Guide, checkpoint: int) -> list[Thing]:
    """The switches, the hero and the broken tiles, as a direct run from the start leaves them."""
    candidates = [thing for thing in guide.things if _is_lever(thing) or isinstance(thing, Breach)]
    if not candidates:
        return []
    start = World(guide.stage)
    run = finish(search(guide, start, to_touch(guide.stage.things[checkpoint]), BUDGET))
    end = start.copy()
    for buttons in run.inputs:
        end.step(buttons)
    changed = []
    for thing in candidates:
        if thing.is_met(end) and not thing.is_met(start):
            after = start.copy()
            thing.meet(after, [])
            if not has_clock(after):  # a player who comes back here may find that its time has run out
                start = after
                changed.append(thing)
    return changed


def forced_things(stage: Stage, checkpoint: int) -> list[int]:
    reach = _Reach(stage, checkpoint)

    def among(numbers: list[int]) -> list[int]:
        """By halves, since one way that misses many things clears them all."""
        if reach.arrives(numbers):
            return []
        half = len(numbers) // 2
        return among(numbers[:half]) + among(numbers[half:]) if half else numbers

    return among([thing.number for thing in reach.holdable]) if reach.arrives([]) else []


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
        self.holdable = holdable = [t for t in stage.present if t.holdable and not _is_lever(t)]
        self._inside = {thing.number: set(self._covered(thing.number)) for thing in holdable}
        self._barriers = [thing for thing in holdable if thing.barrier]
        self._helpers: defaultdict[Patch, list[int]] = defaultdict(list)
        for thing in holdable:
            if thing.goal == "helpful" and not thing.barrier:
                flicked = thing.flickable and stage.level.moves  # perhaps through a slit
                for patch in self._around(thing.number, FLICK_REACH * flicked):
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

    def _around(self, number: int, reach: float = 0.0) -> Iterator[Patch]:
        """Every patch from some part of which the body overlaps the thing's bounds, grown by `reach`."""
        rect = self._stage.things[number].bounds().grown(reach)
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
