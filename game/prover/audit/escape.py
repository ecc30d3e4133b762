"""Whether the level can still be won from some state: by a proof that it cannot, or by a run that does it."""

from collections.abc import Hashable, Mapping
from typing import Any, NamedTuple

from game.levels.reach.survey import GIVING_UP, survey
from game.prover.audit.hops import is_supported
from game.prover.goals import Goal, Waypoint, to_win
from game.prover.guide import Guide
from game.prover.runs import Inputs
from game.prover.search import search
from game.sim.state import Variable
from game.sim.things.spawn import Spawn
from game.sim.things.thing import Thing
from game.sim.world import World
from game.work import Work

BUDGETS = (30_000, 250_000)  # simulated steps, for a first look and for a hard one
MOST_DEATHS = 4  # a player may fetch something from a place with no way out, and give up there


class Run(NamedTuple):
    """From the level's start."""

    inputs: Inputs
    world: World

    def then(self, inputs: Inputs) -> "Run":
        world = self.world.copy()
        for buttons in inputs:
            world.step(buttons)
        return Run(self.inputs + inputs, world)


class DeadEnd(NamedTuple):
    certain: bool
    missed: tuple[Thing, ...]  # empty if it is keys that are short


class _Needs(NamedTuple):
    """What a known run relies on, from one place."""

    taken: frozenset[int] = frozenset()
    enemies: frozenset[int] = frozenset()  # that it goes on to bounce on


def lasting(variables: Mapping[Variable[Any], Any]) -> Hashable:
    """Without the time on any clock."""
    return frozenset(item for item in variables.items() if item[0].progress)


def clock_runs(world: World) -> bool:
    """Such as a timed gate's."""
    return any(not v.progress and v.after_death == "as_at_checkpoint" for v in world.variables)


def dead_enemies(world: World) -> frozenset[int]:
    return frozenset(enemy.number for enemy in world.roster.everyone() if not enemy.alive)


class Escapes:
    """Remembers every winning run, so that a later search can end as soon as it joins one."""

    def __init__(self, guide: Guide, seed: int) -> None:
        self._guide = guide
        self._seed = seed
        self._goal = to_win(guide.stage)._replace(reached=self._is_home)
        self._known: dict[Hashable, _Needs] = {}

    def learn(self, start: World, inputs: Inputs) -> Work[None]:
        """They win, or join a run that does."""
        world, passed = start.copy(), []
        for buttons in inputs:
            world.step(buttons)
            if is_supported(world) and not clock_runs(world):
                passed.append((_where(world), world.taken, dead_enemies(world)))
            if not world.steps % 25:
                yield
        used = dead_enemies(world)
        later = self._known.get(_where(world), _Needs()).enemies
        for where, taken, dead in passed:
            self._known.setdefault(where, _Needs(taken, (used - dead) | later))

    def from_checkpoint(self, run: Run) -> Work[tuple[Run, Inputs] | DeadEnd]:
        """For a player who gives up now: where the way on begins, and its inputs."""
        run = run.then(GIVING_UP)
        if self._is_home(run.world):
            return run, ()
        if lost := (yield from certainly_lost(run.world)):
            return lost
        attempts, deaths = self._attempts(run.world), 0
        while True:
            seed = (self._seed, deaths, len(attempts))
            result = yield from search(self._guide, run.world, *attempts[0], seed)
            if result.found:
                yield from self.learn(run.world, result.inputs)
                return run, result.inputs
            later = run.then(result.inputs)
            gained = later.world.taken != run.world.taken and later.world.checkpoint == run.world.checkpoint
            if gained and deaths < MOST_DEATHS:
                run, deaths = later.then(GIVING_UP), deaths + 1
            elif not (attempts := attempts[1:]):
                return DeadEnd(False, result.missed[:1])

    def is_stuck(self, world: World, certain: bool) -> Work[bool]:
        """Whether playing on from here is no better than giving up."""
        if certain:
            return bool((yield from certainly_lost(world)))
        result = yield from search(self._guide, world, self._goal, 2 * BUDGETS[0], self._seed)
        later = Run((), world).then(result.inputs).world
        return not result.found and (later.taken, later.checkpoint) == (world.taken, world.checkpoint)

    def _is_home(self, world: World) -> bool:
        if world.complete or not is_supported(world) or clock_runs(world):
            return world.complete
        needs = self._known.get(_where(world))
        return bool(needs and needs.taken <= world.taken and not needs.enemies & dead_enemies(world))

    def _attempts(self, world: World) -> list[tuple[Goal, int]]:
        """A fight is slow to search, so the first try fetches all else and joins a run that has fought it."""
        needed = self._goal.needed
        bosses = tuple(thing for thing in needed if isinstance(thing, Spawn) and not thing.is_met(world))
        attempts = [(self._goal, budget) for budget in BUDGETS]
        if bosses:
            others = tuple(thing for thing in needed if not isinstance(thing, Spawn))
            ends = tuple(Waypoint(boss.x, boss.y + 1) for boss in bosses)
            attempts[0] = (self._goal._replace(needed=others, ends=ends), 2 * BUDGETS[0])
        return attempts


def certainly_lost(world: World) -> Work[DeadEnd | None]:
    found = yield from survey(world)
    return DeadEnd(True, tuple(found.culprits)) if found.lost else None


def _where(world: World) -> Hashable:
    state = world.passable, world.beaten, world.boss_hits, lasting(world.variables)
    return state, round(world.body.x), round(world.body.y)
