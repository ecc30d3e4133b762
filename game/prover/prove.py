"""Finds a run that wins a level, shortens it and verifies it."""

from math import inf
from typing import NamedTuple

from game.prover.goals import Waypoint, to_touch, to_win
from game.prover.guide import Guide
from game.prover.polish import Polisher
from game.prover.race import race
from game.prover.runs import Inputs, Point
from game.prover.search import Result, Search, search
from game.replays.recorder import Recorder
from game.replays.replay import Replay
from game.replays.verify import STEPS_IN_A_SLICE, verify_in_slices
from game.sim.level import Level
from game.sim.setup import Setup
from game.sim.stage import Stage
from game.sim.world import World
from game.work import Work, finish

# In simulated steps.
WAYPOINT_BUDGET = 300_000
POLISH_BUDGET = 25  # for each step of the run, and each unit of effort
WIDTHS = ((), (6,), (12,), (8, 20), (12, 30, 60))  # of the races, by effort


class Task(NamedTuple):
    level: Level
    setup: Setup
    lotus: bool = False
    via: tuple[Point, ...] = ()
    prefix: Inputs = ()  # kept as written
    old_run: Inputs = ()  # after the prefix: followed for as long as it is of use
    seed: int = 0


class PrefixError(ValueError):
    pass


class Outcome(NamedTuple):
    proof: Replay | None
    nearest: Result | None = None  # if there is no proof


def prove(task: Task, effort: int = 0, budget: float = inf) -> Work[Outcome]:
    """Effort 0 stops at the first run. `budget` is the simulated steps in which to find that."""
    prover = Prover(task)
    yield from prover.run(effort, budget)
    return (yield from prover.conclude())


class Prover:
    """Its work can be dropped at any time, and `outcome` then gives the best so far."""

    def __init__(self, task: Task, guide: Guide | None = None) -> None:
        self._task = task
        self._start = World(Stage(task.level, task.setup))
        self._guide = guide or Guide(self._start.stage, careful=task.setup.margin)
        self._goal = to_win(self._start.stage, task.lotus)
        for buttons in task.prefix:
            self._start.step(buttons)
        if self._start.deaths:
            raise PrefixError("the player dies in it")
        if self._start.complete and not self._goal.reached(self._start):
            raise PrefixError("it finishes the level without the lotus")
        self._search = Search(self._guide, self._start, self._goal, task.seed)
        self._won: Inputs | None = None

    def run(self, effort: int = 0, budget: float = inf) -> Work[None]:
        task, guide, start, goal = self._task, self._guide, self._start, self._goal
        yield from self._search.run(budget, task.old_run or (yield from self._pass_waypoints()))
        if not (result := self._search.result()).found:
            return
        self._won = result.inputs
        if effort and self._won:
            for width in WIDTHS[effort]:
                self._won = yield from race(guide, start, goal, self._won, width, (task.seed, width))
            polisher = Polisher(start, goal, self._won)
            self._won = yield from polisher.polish(POLISH_BUDGET * effort * len(self._won))

    def outcome(self) -> Outcome:
        return finish(self.conclude())

    def conclude(self) -> Work[Outcome]:
        if self._won is None:
            return Outcome(None, self._search.result())
        recorder = Recorder(self._start.stage)
        for buttons in self._task.prefix + self._won:
            recorder.step(buttons)
            if recorder.steps % STEPS_IN_A_SLICE == 0:
                yield
        proof = recorder.replay()
        for _ in verify_in_slices(proof, self._task.level):
            yield
        return Outcome(proof)

    def _pass_waypoints(self) -> Work[Inputs]:
        """A run through them in order and on to the exit, as far as one is found."""
        world, inputs = self._start.copy(), Inputs()
        goals = [to_touch(Waypoint(*place)) for place in self._task.via]
        for goal in goals and [*goals, self._goal]:
            result = yield from search(self._guide, world, goal, WAYPOINT_BUDGET, self._task.seed)
            if not result.found:
                break
            inputs += result.inputs
            for buttons in result.inputs:
                world.step(buttons)
        return inputs
