"""Trims a winning run by small edits: a step less here, a needless hop or wobble less there."""

from collections.abc import Iterator
from itertools import pairwise

from game.prover.goals import Goal
from game.prover.runs import PACE, Hold, Inputs, at_human_pace, holds, play, spelled_out
from game.sim.world import World
from game.work import Work

CHANGE_COST = 1.0  # in steps: calm is worth a little time
STRAY = 2.5  # an edit that leaves the hero this far off the old path is given up
SETTLE = 2  # holds after an edit in which it may stray


class Polisher:
    def __init__(self, start: World, goal: Goal, inputs: Inputs) -> None:
        self.steps = 0  # simulated so far
        self.run = holds(inputs)
        self._goal = goal
        self._worlds = [start]  # before each hold

    def polish(self, budget: int) -> Work[Inputs]:
        """Goes over the run until no edit helps, or it has simulated so many steps."""
        yield from self._retrace(0)
        before = None
        while before != self.run:
            before, at = self.run, 0
            while at < len(self.run) and self.steps < budget:
                for length, edit in _edits(self.run[at : at + 3]):
                    if (yield from self._try(at, length, edit)):
                        break
                else:
                    at += 1
        return spelled_out(self.run)

    def _try(self, at: int, length: int, edit: list[Hold]) -> Work[bool]:
        """Put `edit` in place of `length` holds, if the run then wins and is better."""
        world, played = self._worlds[at].copy(), self.run[:at]
        for number, (buttons, steps) in enumerate(edit + self.run[at + length :]):
            old = at + length + number - len(edit) + 1
            steps = play(world, buttons, steps + PACE * (old == len(self.run)))
            self.steps += steps
            played.append((buttons, steps))
            yield
            if world.complete or not world.alive:
                break
            if number >= len(edit) + SETTLE and _strayed(world, self._worlds[old]):
                return False
        if not self._goal.reached(world):
            return False
        inputs = spelled_out(played)
        if _cost(holds(inputs)) >= _cost(self.run) or not at_human_pace(inputs):
            return False
        self.run = holds(inputs)
        yield from self._retrace(max(at - 1, 0))
        return True

    def _retrace(self, start: int) -> Work[None]:
        del self._worlds[start + 1 :]
        for buttons, steps in self.run[start:]:
            self._worlds.append(self._worlds[-1].copy())
            self.steps += play(self._worlds[-1], buttons, steps)
            yield


def _edits(run: list[Hold]) -> Iterator[tuple[int, list[Hold]]]:
    """How many of these holds to replace, and with what."""
    buttons, steps = run[0]
    yield 1, []
    if len(run) == 3:
        yield 2, []
        if run[2][0] == buttons:
            yield 2, [(buttons, steps + run[1][1])]
            yield 3, [(buttons, steps + run[2][1] + run[1][1] - 2)]
    if len(run) > 1:
        yield 2, [(run[1][0], steps + run[1][1])]
        yield 2, [(buttons, steps + run[1][1])]
    for cut in (8, 3, 1):
        if steps - cut >= PACE:
            yield 1, [(buttons, steps - cut)]


def _strayed(world: World, old: World) -> bool:
    return abs(world.body.x - old.body.x) > STRAY or abs(world.body.y - old.body.y) > 2 * STRAY


def _cost(run: list[Hold]) -> float:
    changes = sum(
        (a.move != b.move) + (a.jump != b.jump) + bool(b.actions) for (a, _), (b, _) in pairwise(run)
    )
    return sum(steps for _, steps in run) + CHANGE_COST * changes
