"""Whether the level can still be won from some state: by a proof that it cannot, or by a run that does it."""

from collections.abc import Hashable, Mapping
from typing import Any, NamedTuple

from game.levels.reach.survey import GIVING_UP, survey
from game.prover.audit.hops import is_supported
from game.prover.goals import Goal, Waypoint, to_win
from game.prover.guide import Guide
from game.prover.runs import Inputs
from game.prover.search import Result, search
from game.sim.roster import Roster
from game.sim.state import Variable
from game.sim.things.box import CRACKED
from game.sim.things.spawn import Spawn
from game.sim.things.thing import Thing
from game.sim.world import World
from game.work import Work

FIRST_LOOK, LOOK, HARD_LOOK = 40_000, 80_000, 200_000  # simulated steps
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
    unused: frozenset[int] = frozenset()  # the boxes and enemies that it goes on to bounce on


def lasting(variables: Mapping[Variable[Any], Any]) -> Hashable:
    """Without the time on any clock, or a crack in a box."""
    return frozenset(item for item in variables.items() if item[0].progress and item[0] is not CRACKED)


def clock_runs(world: World) -> bool:
    """Such as a timed gate's."""
    return any(not v.progress and v.after_death == "as_at_checkpoint" for v in world.variables)


def used_up(world: World) -> frozenset[int]:
    dead = frozenset(enemy.number for enemy in world.roster.everyone() if not enemy.alive)
    return dead.union(number for number in world.passable if world.stage.things[number].clearable)


class Escapes:
    """Remembers every winning run, so that a later search can end as soon as it joins one."""

    def __init__(self, guide: Guide, seed: int) -> None:
        self._guide = guide
        self._seed = seed
        self._goal = to_win(guide.stage)._replace(reached=self._is_home)
        self._known: dict[Hashable, _Needs] = {}

    def learn(self, start: World, inputs: Inputs) -> Work[None]:
        """They win, or join a run that does."""
        world, passed, stomped = start.copy(), [], list[int]()
        for buttons in inputs:
            stomped += (event.thing for event in world.step(buttons) if event.name == "stomp")
            if is_supported(world) and not clock_runs(world):
                passed.append((_where(world), world.taken, len(stomped)))
            if not world.steps % 25:
                yield
        later = self._known.get(_where(world), _Needs()).unused
        for where, taken, count in passed:
            self._known.setdefault(where, _Needs(taken, later.union(stomped[count:])))

    def from_checkpoint(self, run: Run) -> Work[tuple[Run, Inputs] | DeadEnd]:
        """For a player who gives up now: where the way on begins, and its inputs."""
        run = run.then(GIVING_UP)
        if self._is_home(run.world):
            return run, ()
        if lost := (yield from certainly_lost(run.world)):
            return lost
        first = yield from self._search(run.world, self._before_any_fight(run.world), FIRST_LOOK)
        if first.found:
            return run, first.inputs
        # An enemy in the way can be dodged or waited for, which a search is slow to do.
        if (alone := _without_enemies(run.world)) and (
            yield from self._search(alone, self._goal, LOOK)
        ).found:
            return run, ()
        follow = first.inputs
        for _ in range(MOST_DEATHS):
            result = yield from self._search(run.world, self._goal, HARD_LOOK, follow)
            if result.found:
                return run, result.inputs
            later, follow = run.then(result.inputs), ()
            if later.world.taken == run.world.taken or later.world.checkpoint != run.world.checkpoint:
                break
            run = later.then(GIVING_UP)
        return DeadEnd(False, result.missed[:1])

    def _search(self, world: World, goal: Goal, budget: int, follow: Inputs = ()) -> Work[Result]:
        result = yield from search(self._guide, world, goal, budget, (self._seed, budget), follow)
        if result.found:
            yield from self.learn(world, result.inputs)
        return result

    def is_stuck(self, world: World, certain: bool) -> Work[bool]:
        """Whether playing on from here is no better than giving up."""
        if certain:
            return bool((yield from certainly_lost(world)))
        result = yield from self._search(world, self._goal, LOOK)
        later = Run((), world).then(result.inputs).world
        return not result.found and (later.taken, later.checkpoint) == (world.taken, world.checkpoint)

    def _is_home(self, world: World) -> bool:
        if world.complete or not is_supported(world) or clock_runs(world):
            return world.complete
        needs = self._known.get(_where(world))
        return bool(needs and needs.taken <= world.taken and not needs.unused & used_up(world))

    def _before_any_fight(self, world: World) -> Goal:
        """A fight is slow to search, so fetch all else, and join a run that has won it."""
        needed = self._goal.needed
        bosses = [thing for thing in needed if isinstance(thing, Spawn) and not thing.is_met(world)]
        others = tuple(thing for thing in needed if not isinstance(thing, Spawn))
        ends = tuple(Waypoint(boss.x, boss.y + 1) for boss in bosses)
        return self._goal._replace(needed=others, ends=ends) if bosses else self._goal


def _without_enemies(world: World) -> World | None:
    """None if there are none, but for bosses."""
    everyone = world.roster.everyone()
    if not any(enemy.alive and not enemy.IS_BOSS for enemy in everyone):
        return None
    alone = world.copy()
    alone.roster = Roster(enemy.copy() for enemy in everyone if enemy.IS_BOSS)
    return alone


def certainly_lost(world: World) -> Work[DeadEnd | None]:
    found = yield from survey(world)
    return DeadEnd(True, tuple(found.culprits)) if found.lost else None


def _where(world: World) -> Hashable:
    opened = frozenset(number for number in world.passable if not world.stage.things[number].clearable)
    state = opened, world.beaten, world.boss_hits, lasting(world.variables)
    return state, round(world.body.x), round(world.body.y)
