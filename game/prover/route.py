"""Chooses the order in which to visit what is needed, and the keys, switches and shrines on the way."""

from collections import Counter
from collections.abc import Callable, Hashable
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple, TypeAlias

from game.prover.goals import Goal
from game.prover.nav_grid import is_bridge, is_junction
from game.sim.things.thing import Thing
from game.sim.world import World
from game.work import Work

# In steps.
NO_WAY = 100_000.0
ERRAND = 40  # what meeting a thing is worth, so that a run that has met it is ahead of one that is about to
LONGEST_WAIT = 1500  # for a gate to open by itself
FUSS = 3  # what a route pays for each change, so that it makes no needless one

GREED = 1.04  # a route this much too long is good enough, and far quicker to find
EFFORT = 30_000  # the more things are needed, the fewer part routes of each length are extended


def has_clock(world: World) -> bool:
    """Whether something is running out, as in a flood or after a timed switch."""
    return any(not variable.progress for variable in world.variables)


def works_again(thing: Thing, world: World) -> bool:
    """As a switch does, and a key does not."""
    return not thing.barrier and bool(thing.toggles(world.stage))


class Situation(NamedTuple):
    """All that a route depends on, besides the place. Things are given by their index among the stops."""

    hero: str
    left: frozenset[int]  # needed
    met: frozenset[int]  # of the others
    open: frozenset[int]
    open_bridges: frozenset[int]  # by number, since they are no stops


class Route(NamedTuple):
    target: int  # the first stop that changes anything
    rest: float  # the steps from there on


class _Plan(NamedTuple):
    at: int | None  # a stop, or else where the hero is
    situation: Situation
    steps: float
    route: Route | None  # once it has changed anything

    def extended(self, stop: int, after: Situation, steps: float, changes: bool) -> "_Plan":
        route = self.route
        if route:
            route = Route(route.target, route.rest + steps + ERRAND * changes)
        elif changes:
            route = Route(stop, ERRAND)
        return _Plan(stop, after, self.steps + steps + FUSS * changes, route)


Measure: TypeAlias = Callable[[Situation, int | None, int], Work[float]]  # the steps from one stop to another


class Planner:
    """It learns what a key, a switch or a shrine does by meeting it in a copy of the world."""

    def __init__(self, things: list[Thing], goal: Goal) -> None:
        aims = [*goal.needed, *goal.ends]
        aids = [
            thing for thing in things if (thing.barrier or thing.goal == "helpful") and not is_bridge(thing)
        ]
        self._bridges = frozenset(thing.number for thing in things if is_bridge(thing))
        self.stops = aims + [thing for thing in aids if thing not in aims]
        self._needed = range(len(goal.needed))
        self._ends = range(len(goal.needed), len(aims))
        self._worlds: dict[Situation, World] = {}  # one of each
        self._visits: dict[tuple[Situation, int], Situation | None] = {}
        self._laters: dict[Situation, Situation] = {}
        self.steps: dict[str, list[list[float]]] = {}  # the least, by hero and from one stop to another
        self._shortest: list[list[float]] = []  # for any hero, with everything open
        self._to_end: list[float] = []  # likewise

    def situation(self, world: World) -> Situation:
        left = frozenset(n for n in self._needed if not self.stops[n].is_met(world))
        return self._situation(world, left)

    def measure(self, hero: str, between: Callable[[Thing, Thing], float]) -> Work[None]:
        """Learn how far apart the stops are for a hero."""
        table = []
        for start in self.stops:
            table.append([between(start, end) for end in self.stops])
            yield
        tables = [*self.steps.values(), table]
        shortest = [list(map(min, zip(*rows, strict=True))) for rows in zip(*tables, strict=True)]
        for middle, onward in enumerate(shortest):
            for row in shortest:
                row[:] = map(min, row, [row[middle] + steps for steps in onward])
                yield
        self.steps[hero], self._shortest = table, shortest
        self._to_end = [min(row[end] for end in self._ends) for row in shortest]

    def heroes(self, situation: Situation) -> set[str]:
        """Whom the player could become."""
        aids = (stop for stop in self.stops if stop.goal == "helpful")
        return {situation.hero, *(self._meet(self._worlds[situation], aid).character for aid in aids)}

    def passages(self, situation: Situation) -> list[int]:
        """The junctions that can be gone through with no change."""
        return [stop for stop in range(len(self.stops)) if self._after(situation, stop) == situation]

    def plan(self, start: Situation, first: list[float], measure: Measure) -> Work[Route]:
        """An A* search. `first` is the least that the hero is from each stop.

        Bridges can make a way longer. That is costly to find out, so `measure` is asked only of a likely way.
        """
        order, extended = count(), Counter[int]()
        width = EFFORT // (len(start.left) + 1) ** 3 + 20 * (len(self.stops) - self._ends.stop) + 2
        done: set[Hashable] = set()
        queue: list[tuple[float, int, _Plan, int, float]] = []
        plan: _Plan | None = _Plan(None, start, 0.0, None)
        while plan or queue:
            if plan:
                for stop, steps in enumerate(
                    first if plan.at is None else self.steps[plan.situation.hero][plan.at]
                ):
                    if (steps < NO_WAY or stop < self._ends.stop) and (
                        after := self._after(plan.situation, stop)
                    ):
                        least = plan.steps + steps + FUSS * (after != plan.situation)
                        heappush(
                            queue,
                            (least + GREED * self._at_least(stop, after), -next(order), plan, stop, steps),
                        )
                plan = None
                yield
                continue
            least, _, before, stop, hoped = heappop(queue)
            after = self._after(before.situation, stop) or start
            if (stop, after) in done or (extended[len(after.left)] >= width and stop not in self._ends):
                continue
            steps = (yield from measure(before.situation, before.at, stop)) if self._bridges else hoped
            if steps > hoped:
                heappush(queue, (least + steps - hoped, -next(order), before, stop, steps))
                continue
            finished = stop in self._ends and not after.left
            plan = before.extended(stop, after, steps, finished or after != before.situation)
            if finished and plan.route:
                return plan.route
            done.add((stop, after))
            extended[len(after.left)] += 1
        return Route(min(start.left, default=self._ends[0]), NO_WAY)

    def _at_least(self, at: int, situation: Situation) -> float:
        there, onward = self._shortest[at], self._to_end
        longest = max([there[stop] + onward[stop] for stop in situation.left], default=onward[at])
        return longest + FUSS * len(situation.left)

    def _after(self, now: Situation, stop: int) -> Situation | None:
        """None if going there is of no use."""
        if (now, stop) not in self._visits:
            self._visits[now, stop] = self._visit(now, stop)
        return self._visits[now, stop]

    def _visit(self, now: Situation, number: int) -> Situation | None:
        world, stop, after = self._worlds[now], self.stops[number], now
        if number in now.left:
            after = now._replace(left=now.left - {number})
            self._worlds.setdefault(after, world)
        elif stop.goal == "helpful" and (changed := self._meet(world, stop)) is not world:
            after = self._situation(changed, now.left)
        elif stop.barrier and number not in now.open and number in self._later(now).open:
            after = self._later(now)
        is_passage = number in now.open if stop.barrier else is_junction(stop)
        is_end = number in self._ends and not (now.left or stop.barrier)
        return after if after != now or is_passage or is_end else None

    def _later(self, now: Situation) -> Situation:
        """Once the next clock has run out."""
        if now not in self._laters:
            world = self._worlds[now].copy()
            progress = world.progress()
            for _ in range(LONGEST_WAIT):
                if not has_clock(world) or world.progress() != progress:
                    break
                for kind in world.stage.active_kinds:
                    kind.before_move(world, [])
            self._laters[now] = self._situation(world, now.left)
        return self._laters[now]

    def _situation(self, world: World, left: frozenset[int]) -> Situation:
        stops = list(enumerate(self.stops))
        met = frozenset(n for n, stop in stops if stop.goal == "helpful" and stop.is_met(world))
        gone = world.passable | world.fallen
        opened = frozenset(n for n, stop in stops if stop.barrier and stop.number in gone)
        situation = Situation(world.character, left, met, opened, self._bridges & world.passable)
        if situation not in self._worlds:
            self._worlds[situation] = world.copy()
        return situation

    @staticmethod
    def _meet(world: World, thing: Thing) -> World:
        if works_again(thing, world) or not thing.is_met(world):
            world = world.copy()
            world.body.x, world.body.y = thing.x, thing.y  # out of the way of any gate
            thing.meet(world, [])
        return world
