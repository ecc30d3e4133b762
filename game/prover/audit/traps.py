"""Looks for traps as a careless player would find them, and keeps those that leave no way to win."""

from collections import deque
from collections.abc import Hashable
from math import dist
from typing import NamedTuple

from game.levels.reach.survey import GIVING_UP
from game.prover.audit.escape import DeadEnd, Escapes, Run, clock_runs, lasting, used_up
from game.prover.audit.hops import CALM, LONGEST_FALL, is_safe, is_supported
from game.prover.goals import Goal, Waypoint, to_touch
from game.prover.guide import NO_WAY, Guide
from game.prover.openings import Breach, find_openings
from game.prover.route import works_again
from game.prover.runs import RUNS, Inputs, Point
from game.prover.search import search
from game.sim.buttons import RELEASED
from game.sim.clock import steps
from game.sim.things.thing import Thing
from game.sim.world import World
from game.work import Work

# In simulated steps.
ERRAND = 25_000  # to get to a thing
SIDESTEP = 12_000  # to get there again, and miss something on the way

MOST_SUSPECTS = 80
MOST_TRAPS = 4
LONGEST_CLOCK = steps(60.0)
BACKING_UP = steps(1.0)  # how long before passing a thing the player turns on it


class Trap(NamedTuple):
    inputs: Inputs  # from the start
    cause: Thing  # what the player touched, opened or used up last
    certain: bool  # otherwise, only that no way on was found
    missed: tuple[Thing, ...]  # what can no longer be reached. Empty if it is keys that are short
    place: Point  # of the player


class TrapFinder:
    def __init__(self, guide: Guide, traps: list[Trap], seed: int = 0) -> None:
        """Each trap is added to `traps` as it is found."""
        self._guide, self._stage, self._seed = guide, guide.stage, seed
        self._traps = traps
        self._escapes = Escapes(guide, seed)
        self._start = Run((), World(guide.stage))
        self._errands: deque[tuple[Run, Thing]] = deque()
        self._uses: deque[tuple[Run, Thing]] = deque()  # runs that have just begun to use something up
        self._seen: set[Hashable] = set()
        self._suspects = 0

    def run(self, proof: Inputs) -> Work[None]:
        yield from self._escapes.learn(self._start.world, proof)
        moments = yield from self._study(self._start, proof)
        yield from self._rush(moments)
        for patch in find_openings(self._stage.terrain) if self._stage.level.moves else ():
            if isinstance(patch, Breach):
                self._uses.append((_before(moments, patch), patch))
        for moment in moments:
            self._plan_errands(moment)
        while (self._errands or self._uses) and self._suspects < MOST_SUSPECTS:
            if len(self._traps) >= MOST_TRAPS:
                return
            if self._uses:
                yield from self._use_up(*self._uses.popleft())
            if self._errands:
                yield from self._run_errand(*self._errands.popleft())

    # What a careless player does.

    def _rush(self, moments: list[Run]) -> Work[None]:
        """From flag to flag, leaving behind all that can be left."""
        flags = [self._stage.things[n] for n in self._stage.respawn_points if n != self._stage.start]
        run = self._start
        for flag in sorted(flags, key=lambda flag: len(_before(moments, flag).inputs)):
            arrivals = yield from self._ways_to(run, flag)
            if _held(run.world) or not arrivals:  # perhaps another way there misses it
                arrivals += filter(None, [(yield from self._go(self._start, _saving(self._start, flag)))])
            for arrival in sorted(arrivals, key=lambda arrival: -len(_held(arrival.world))):
                if (yield from self._judge(arrival, flag)):
                    run = arrival

    def _ways_to(self, run: Run, flag: Thing) -> Work[list[Run]]:
        goal = _saving(run, flag)
        if not (plain := (yield from self._go(run, goal))):
            return []
        met = [self._stage.things[number] for number in sorted(_held(plain.world) - _held(run.world))]
        ways = []
        for shunned in (met, *([thing] for thing in met if len(met) > 1)) if met else ():
            if way := (yield from self._go(run, _avoiding(goal, shunned), SIDESTEP)):
                ways.append(way)
                if shunned is met:
                    break
        return ways or [plain]

    def _plan_errands(self, run: Run) -> None:
        """Each helpful thing, once for each state of the others. Each flag, once for what it saves."""
        world, things = run.world, self._stage.present
        met = [thing for thing in things if thing.goal == "helpful" and thing.is_met(world)]
        errands = []
        for thing in things:
            if thing.respawn and thing.number != self._stage.start and world.to_save() != world.saved:
                key: Hashable = (thing.number, lasting(world.to_save()))
            elif thing.goal == "helpful" and _may_meet(thing, world, met):
                key = (thing.number, *(other.number for other in met))
            else:
                continue
            if key not in self._seen:
                self._seen.add(key)
                errands.append(thing)
        errands.sort(key=lambda thing: dist((thing.x, thing.y), _place(world)))
        self._errands += ((run, thing) for thing in errands)

    def _run_errand(self, run: Run, thing: Thing) -> Work[None]:
        start = run.world
        if thing.respawn:
            state = lasting(start.to_save())
            goal = _saving(run, thing)._replace(ruined=lambda world: lasting(world.to_save()) != state)
        else:
            others = [t for t in self._stage.present if t.goal == "helpful" and t.toggles(self._stage)]
            others = [t for t in others if t.toggles(self._stage) != thing.toggles(self._stage)]
            goal = Goal(
                (),
                (thing,),
                lambda world: thing.is_met(world) != thing.is_met(start),
                lambda world: any(other.is_met(world) and not other.is_met(start) for other in others),
            )
        if (yield from self._is_direct(start, goal)) and (done := (yield from self._go(run, goal, SIDESTEP))):
            yield from self._judge(done, thing)

    def _is_direct(self, world: World, goal: Goal) -> Work[bool]:
        """Whether the guide sees a way that needs nothing else first."""
        leg = yield from self._guide.leg(world, goal)
        return leg.target is goal.ends[0] and leg.steps_left(world) < NO_WAY

    def _use_up(self, run: Run, thing: Thing) -> Work[None]:
        """An enemy has gone with the first stomp, and a box needs another."""
        goal = Goal(
            (), (Waypoint(thing.x, thing.y + 1),), lambda w: not thing.solid or thing.number in w.passable
        )
        if done := (yield from self._go(run, to_touch(thing) if thing.goal else goal, SIDESTEP)):
            yield from self._judge(done, thing)

    def _go(self, run: Run, goal: Goal, budget: int = ERRAND) -> Work[Run | None]:
        if goal.reached(run.world):
            return run
        result = yield from search(self._guide, run.world, goal, budget, self._seed)
        return run.then(result.inputs) if result.found else None

    # What comes of it.

    def _judge(self, run: Run, cause: Thing) -> Work[bool]:
        """True if the player can still win."""
        world = run.world
        key = (world.progress(), world.checkpoint, lasting(world.saved), used_up(world))
        if world.complete or key in self._seen or any(t.cause.number == cause.number for t in self._traps):
            return False
        self._seen.add(key)
        self._suspects += 1
        found = yield from self._escapes.from_checkpoint(run)
        if isinstance(found, DeadEnd):
            run = yield from self._ended(run, found.certain)
            self._traps.append(Trap(run.inputs, cause, found.certain, found.missed, _place(run.world)))
            return False
        yield from self._study(*found)
        self._plan_errands(run)
        if clock_runs(world) and (waited := _waited_out(run)):
            self._plan_errands(waited)
        return True

    def _study(self, run: Run, inputs: Inputs) -> Work[list[Run]]:
        """Notes what a winning run bounces on. Gives the run's beginnings that end on the ground."""
        world, moments = run.world.copy(), [run]
        for step, buttons in enumerate(inputs, 1):
            events = world.step(buttons)
            for event in events:
                thing = self._stage.things[event.thing]
                key = ("used", event.thing, world.checkpoint)
                if event.name == "stomp" and thing.clearable and key not in self._seen:
                    self._seen.add(key)
                    self._uses.append((Run(run.inputs + inputs[:step], world.copy()), thing))
            if is_supported(world) and world.steps - moments[-1].world.steps >= CALM and not world.complete:
                moments.append(Run(run.inputs + inputs[:step], world.copy()))
                yield
        return moments

    def _ended(self, run: Run, certain: bool) -> Work[Run]:
        """The run, taken on until the player is plainly stuck. If there is no such place, it gives up."""
        for buttons in (RELEASED, *RUNS[:2]):
            later = run
            while not is_supported(later.world) and len(later.inputs) < len(run.inputs) + LONGEST_FALL:
                later = later.then((buttons,))
            later = later.then((RELEASED,) * CALM)
            unharmed = later.world.deaths == run.world.deaths and is_safe(later.world)
            same = (later.world.taken, later.world.checkpoint) == (run.world.taken, run.world.checkpoint)
            if unharmed and same and (yield from self._escapes.is_stuck(later.world, certain)):
                return later
            if is_supported(run.world):
                break
        return run.then(GIVING_UP)


def _saving(run: Run, flag: Thing) -> Goal:
    before = (run.world.checkpoint, run.world.saved)
    return Goal((), (flag,), lambda w: w.checkpoint == flag.number and (w.checkpoint, w.saved) != before)


def _avoiding(goal: Goal, things: list[Thing]) -> Goal:
    return goal._replace(ruined=lambda world: any(thing.is_met(world) for thing in things))


def _may_meet(thing: Thing, world: World, met: list[Thing]) -> bool:
    return thing.is_ready(met) and (works_again(thing, world) or not thing.is_met(world))


def _held(world: World) -> set[int]:
    things = world.stage.present
    return {t.number for t in things if t.goal in ("needed", "helpful") and t.is_met(world)}


def _waited_out(run: Run) -> Run | None:
    world, waited = run.world.copy(), 0
    while clock_runs(world) and world.alive and waited < LONGEST_CLOCK:
        world.step(RELEASED)
        waited += 1
    return Run(run.inputs + (RELEASED,) * waited, world) if world.alive else None


def _place(world: World) -> Point:
    return world.body.x, world.body.y


def _before(moments: list[Run], thing: Thing) -> Run:
    """A little before the run first comes about as near to it as it ever does."""
    gaps = [dist(_place(moment.world), (thing.x, thing.y)) for moment in moments]
    near = next(moment for moment, gap in zip(moments, gaps, strict=True) if gap < min(gaps) + 4)
    earlier = (moment for moment in reversed(moments) if moment.world.steps <= near.world.steps - BACKING_UP)
    return next(earlier, moments[0])
