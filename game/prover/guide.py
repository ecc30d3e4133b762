"""Estimates how many steps a run still needs, along a chosen order of goals."""

from collections.abc import Callable
from functools import cached_property
from math import floor, inf
from typing import TypeAlias

from game.prover.chart import Chart, Places
from game.prover.field import Distances, each, flight_field, jump_field
from game.prover.gait import PHASES, Gait
from game.prover.goals import Goal, toggled
from game.prover.task import OutOfTimeError
from game.sim.body import HALF_WIDTH
from game.sim.bosses.boss import Boss
from game.sim.platforms import Platform
from game.sim.stage import Stage
from game.sim.world import World

# In ticks. Each looser picture of the hero is believed only where the stricter one finds no way.
NEEDS_A_STOMP = 25
NEEDS_WINGS = 150
WALLED_OFF = 5000
ARENA = 25  # this near to its post, a boss is chased by sight

MOVER_SIGHT = 24  # tiles

# In steps.
LANDING_TIMES = (1, 4, 8, 14, 20, 28, 36, 46, 56, 68)
GOAL_WORTH = 6
HIT_WORTH = 900
PATIENCE = 700  # a boss opens up in its own time, so staying alive near it counts as progress

Route: TypeAlias = tuple[Goal, ...]


class Guide:
    """Makes each chart and leg once. They depend only on their arguments, so a search stays repeatable."""

    def __init__(self, stage: Stage, on_time: Callable[[], bool]) -> None:
        self.stage = stage
        self._on_time = on_time
        self.gait = Gait(stage.tuning)
        self.barriers = frozenset(thing.number for thing in stage.present if thing.barrier)
        self._charts: dict[frozenset[int], Chart] = {}
        self._legs: dict[tuple[Route, frozenset[int]], Leg] = {}

    def check_time(self) -> None:
        if not self._on_time():
            raise OutOfTimeError

    def chart(self, opened: frozenset[int]) -> Chart:
        if opened not in self._charts:
            self._charts[opened] = Chart(self.stage, opened, self.check_time)
        return self._charts[opened]

    def leg(self, route: Route, opened: frozenset[int]) -> "Leg":
        if (route, opened) not in self._legs:
            after = None
            for start in reversed(range(len(route))):
                self.check_time()
                key = (route[start:], toggled(opened, route[:start]))
                if key not in self._legs:
                    self._legs[key] = Leg(self, *key, after)
                after = self._legs[key]
        return self._legs[route, opened]


class Leg:
    """The way to a route's first goal. It knows which ways of arriving suit the rest of the route."""

    def __init__(self, guide: Guide, route: Route, opened: frozenset[int], after: "Leg | None") -> None:
        self.goal = goal = route[0]
        self._gait = guide.gait
        self._chart = guide.chart(opened)
        self._movers = guide.stage.platforms.values()
        self._known: dict[tuple[int, int], int] = {}
        self.places: Places = 0
        for zone in goal.zones:
            self.places |= self._chart.touching(zone) & self._chart.roomy

        self._next = after
        self._ends = self._find_ends()
        self._beyond = min((ticks for ticks, _, _ in self._ends), default=0)
        self._bosses_after = sum(later.kind == "boss" for later in route[1:])
        self._worth = GOAL_WORTH * len(route) + (Boss.FULL_HEALTH + 1) * HIT_WORTH * self._bosses_after

    def steps_left(self, world: World, waited: int) -> tuple[float, bool]:
        """And whether timing matters here. `waited` is the steps since a goal was last met or a boss hit."""
        x = world.body.x
        column = floor(x)
        row, phase = self._gait.pose(world)
        place = self._chart.place(column, row)
        left = self.ticks(place, phase) + x - column
        right = self.ticks(place + self._chart.column, phase) + column + 1 - x
        steps = min(left, right) * self._gait.tick
        timed = False
        if world.stage.platforms and world.grounded:
            movers = world.stage.index.near(x, world.body.y).platforms
            timed = any(self._best_on_track[mover] <= min(left, right) + 1 for mover in movers)
        elif world.stage.platforms:
            by_ground = self._by_ground(place, phase, steps)
            if by_ground > steps + self._gait.tick:
                by_mover = self._by_mover(world)
                steps, timed = max(steps, min(by_ground, by_mover)), by_mover < by_ground
        if self.goal.kind == "boss":
            return self._worth + self._fight(world, steps, waited), True
        # The slope is which of the two columns is nearer to the goal, and so which way to get up speed.
        if slope := round(left - right - 2 * (x - column) + 1):
            steps += self._gait.run_up(world, 1 if slope > 0 else -1)
        return self._worth + steps, timed

    def ticks(self, place: int, phase: int) -> int:
        ticks = self._known.get((place, phase))
        if ticks is None:
            ticks = self._known[place, phase] = self._look_up(place, phase)
        return ticks

    def _look_up(self, place: int, phase: int) -> int:
        self._chart.check_time()
        if (flight := self._flight.at(place)) is None:
            return self._beyond + WALLED_OFF
        if (ticks := self._jumps[phase].at(place)) is not None:
            return ticks
        if self._chart.enemies and (ticks := self._stomps[phase].at(place)) is not None:
            return ticks + NEEDS_A_STOMP
        return self._beyond + flight + NEEDS_WINGS

    def _by_ground(self, place: int, phase: int, hoped: float) -> float:
        found = (self._ground_first[phase].at(side) for side in (place, place + self._chart.column))
        steps = (ticks * self._gait.tick for ticks in found if ticks is not None)
        return min(steps, default=hoped + NEEDS_WINGS * self._gait.tick)

    def _by_mover(self, world: World) -> float:
        """The chart has a mover everywhere on its path at once. In the air, ask where it will really be."""
        gait, chart, x, best = self._gait, self._chart, world.body.x, inf
        movers = [m for m in self._movers if abs(m.place(world.steps)[0] - x) < MOVER_SIGHT]
        for steps in LANDING_TIMES:
            highest = gait.highest_after(world, steps)
            for mover in movers:
                middle, top = mover.place(world.steps + steps)
                spot = min(max(x, middle - mover.half_width), middle + mover.half_width)
                if top <= highest + 0.5 and abs(spot - x) - HALF_WIDTH <= steps / gait.tick:
                    ticks = self.ticks(chart.place(round(spot), floor(top + 0.5)), gait.air_jumps * PHASES)
                    best = min(best, steps + ticks * gait.tick)
        return best

    def _find_ends(self) -> list[tuple[int, int, Places]]:
        phases = range((self._gait.air_jumps + 1) * PHASES)
        if not self._next:
            return [(0, phase, self.places) for phase in phases]
        return [
            (self._next.ticks(place, phase), phase, 1 << place)
            for place in each(self.places)
            for phase in phases
        ]

    @cached_property
    def _flight(self) -> Distances:
        return flight_field(self._chart, self.places)

    @cached_property
    def _jumps(self) -> list[Distances]:
        return jump_field(self._chart, self._gait, self._ends, self._chart.boxes)

    @cached_property
    def _stomps(self) -> list[Distances]:
        return jump_field(self._chart, self._gait, self._ends, self._chart.boxes | self._chart.enemies)

    @cached_property
    def _ground_first(self) -> list[Distances]:
        """For a hero whose next landing is not on a mover."""
        chart, standing = self._chart, self._gait.air_jumps * PHASES
        landings = [(ticks, standing, places) for ticks, places in self._jumps[standing].layers(chart.ground)]
        return jump_field(chart.without_movers(), self._gait, self._ends + landings, chart.boxes)

    @cached_property
    def _best_on_track(self) -> dict[Platform, int]:
        """The least ticks to go from anywhere that each mover goes."""
        standing, place = self._gait.air_jumps * PHASES, self._chart.place
        return {
            mover: min(self.ticks(place(round(x), floor(y + 0.5)), standing) for x, y in mover.track())
            for mover in self._movers
        }

    def _fight(self, world: World, approach: float, waited: int) -> float:
        boss = next((enemy for enemy in world.roster.near if enemy.number == self.goal.number), None)
        if not isinstance(boss, Boss) or boss.state == "idle":
            return approach + (Boss.FULL_HEALTH + 1) * HIT_WORTH
        tick, body = self._gait.tick, world.body
        chase = abs(body.x - boss.x) * tick
        if boss.stompable:
            height = body.y - boss.rect().top
            chase += height if height > 0 else 10 - 2 * height
        else:
            chase = max(chase, 3 * tick) + 20
        base = max(approach - ARENA * tick, self._beyond * tick)
        return base + chase + boss.health * HIT_WORTH - min(waited, PATIENCE)
