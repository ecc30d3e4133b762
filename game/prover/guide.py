"""Estimates how many steps a run still needs. It only guides: every step of a run is really simulated."""

from collections.abc import Hashable, Sequence
from functools import partial
from math import floor, inf

from game.prover.distances import Bridges, Distances
from game.prover.goals import Goal
from game.prover.jump_model import JumpModel
from game.prover.nav_grid import RUN, NavGrid, Place, is_bridge
from game.prover.openings import Breach, find_openings
from game.prover.route import NO_WAY, Planner, Route, Situation, works_again
from game.prover.ways import Ways
from game.sim.enemies.enemy import Enemy
from game.sim.stage import Stage
from game.sim.things.spawn import Spawn
from game.sim.things.thing import Thing
from game.sim.world import World
from game.work import Work

__all__ = ["NO_WAY", "Guide", "Leg"]

DISTRICT = 6  # tiles each way that share a route
ARENA = 25  # tiles: this near to its post, a boss is chased by sight
SPARE_LIFT = 2  # what a hero is taken to have on meeting a thing in mid-air

# In steps.
RUN_UP = 3.0  # gained by being at full speed, and lost by going the wrong way
LIFT_WORTH = 0.3
MOVE_WORTH = 25  # of a dash kept for a brittle wall, which is more than using it early gains
HIT_WORTH = 900
BOSS_WORTH = 12 * HIT_WORTH  # more than all its hits


class Leg:
    """The way to the next thing on a route, for one situation."""

    def __init__(
        self, grid: NavGrid, target: Thing, ways: list[tuple[Distances, float]], rest: float
    ) -> None:
        self.target = target
        self.is_fight = isinstance(target, Spawn)
        self.is_wait = target.barrier and not target.goal  # it opens when a clock runs out
        self.grid = grid
        self._ways = ways  # to the target and to each open junction, with the steps on to the target
        self.rest = rest  # the steps from the target on

    def steps_left(self, world: World) -> float:
        grid, body = self.grid, world.body
        model, column = grid.model, floor(body.x)
        place = grid.place(column, floor(body.y + 1e-6))
        lift = model.jump if world.grounded or world.motor.coyote > 1 else model.lift_left(world)
        scale, left, right = model.pace / RUN, inf, inf
        for distances, onward in self._ways:
            left = min(left, distances.at(place, lift) * scale + onward)
            right = min(right, distances.at(place + 1, lift) * scale + onward)
        share = body.x - column
        steps = min(left + share * model.pace, right + (1 - share) * model.pace)
        if steps == inf:
            steps = NO_WAY + (abs(body.x - self.target.x) + abs(body.y - self.target.y)) * model.pace
        rest = self.rest - HIT_WORTH * world.boss_hits
        if self.is_fight:
            return rest + self._fight(world, steps)
        if left != right and max(left, right) < inf:
            speed = max(-1.0, min(body.vx / world.motor.tuning.run_speed, 1.0))
            steps -= RUN_UP * (speed if right < left else -speed)
        if isinstance(self.target, Breach) and not (world.move.phase or world.move.useful(world)):
            steps += MOVE_WORTH
        return rest + steps + RUN_UP + LIFT_WORTH * max(model.jump - lift, 0)

    def boss(self, world: World) -> Enemy | None:
        """The target, if it is near."""
        return next((enemy for enemy in world.roster.near if enemy.number == self.target.number), None)

    def _fight(self, world: World, approach: float) -> float:
        if not (boss := self.boss(world)) or (boss.state == boss.STATES[0] and not world.boss_hits):
            return approach
        pace, body = self.grid.model.pace, world.body
        chase = abs(body.x - boss.x) * pace
        if boss.stompable:
            height = body.y - boss.rect().top
            chase += height if height > 0 else 10 - 2 * height
        else:
            chase = max(chase, 3 * pace) + 20
        return max(approach - ARENA * pace, 0.0) + chase - HIT_WORTH  # waking it counts as a hit


class Guide:
    """It keeps all that it works out, so one serves every search of a stage, from any checkpoint.

    A `careful` guide keeps away from hazards, and from jumps that are only just possible.
    """

    def __init__(self, stage: Stage, careful: bool = False) -> None:
        self.stage = stage
        self._careful = careful
        self.things = [*stage.present, *find_openings(stage.terrain)]
        self._has_bridges = any(map(is_bridge, stage.present))
        self._ways: dict[str, Ways] = {}  # by hero
        self._distances: dict[tuple[str, Bridges, Hashable], Distances] = {}  # to a thing, or to its places
        self._planners: dict[Hashable, Planner] = {}
        self._routes: dict[Hashable, Route] = {}
        self._legs: dict[Hashable, Leg] = {}

    def leg(self, world: World, goal: Goal) -> Work[Leg]:
        """It holds until `world.progress()` changes."""
        key = tuple(map(_name, goal.needed)), tuple(map(_name, goal.ends))
        planner = self._planners.get(key) or self._planners.setdefault(key, Planner(self.things, goal))
        situation = planner.situation(world)
        if situation.hero not in planner.steps:
            for hero in sorted(planner.heroes(situation)):
                yield from self._prepare(planner, hero)
        # A route leaves a switch by its best side. Unless it starts there too, ringing again seems a gain.
        touched = (stop for stop in planner.stops if stop.number in world.touching)
        switch = next((stop for stop in touched if works_again(stop, world)), None)
        here = (planner, situation, _name(switch) if switch else _district(world))
        if here not in self._routes:
            first = [self._steps(situation.hero, None, switch or world, stop) for stop in planner.stops]
            measure = partial(self._measure, planner.stops, switch or world)
            self._routes[here] = yield from planner.plan(situation, first, measure)
        route = self._routes[here]
        if (planner, situation, route.target) not in self._legs:
            leg = yield from self._make_leg(planner, situation, route, world)
            self._legs[planner, situation, route.target] = leg
        return self._legs[planner, situation, route.target]

    def _prepare(self, planner: Planner, hero: str) -> Work[None]:
        """Each part is kept only once it is whole, since a caller may drop the work at any time."""
        if hero not in self._ways:
            model = JumpModel(self.stage, hero)
            yield from model.measure()
            grid = NavGrid(self.stage, model, self._careful)
            yield from grid.build(self.things)
            ways = Ways(grid)
            yield from ways.find()
            self._ways[hero] = ways
        for stop in planner.stops:
            yield from self._distances_to(stop, hero, None).spread()
            yield
        yield from planner.measure(hero, partial(self._steps, hero, None))

    def _distances_to(self, thing: Thing, hero: str, bridges: Bridges) -> Distances:
        known, ways = self._distances, self._ways[hero]
        if (hero, bridges, _name(thing)) not in known:
            seeds = tuple(ways.grid.places_of(thing))
            distances = known.setdefault((hero, bridges, seeds), Distances(seeds, ways, bridges))
            known[hero, bridges, _name(thing)] = distances
        return known[hero, bridges, _name(thing)]

    def _measure(
        self, stops: list[Thing], origin: Thing | World, now: Situation, start: int | None, end: int
    ) -> Work[float]:
        hero, bridges, source = now.hero, self._bridges(now), origin if start is None else stops[start]
        yield from self._distances_to(stops[end], hero, bridges).spread_to(*self._leaving(source, hero))
        return self._steps(hero, bridges, source, stops[end])

    def _bridges(self, situation: Situation) -> Bridges:
        return situation.open_bridges if self._has_bridges else None

    def _steps(self, hero: str, bridges: Bridges, start: Thing | World, end: Thing) -> float:
        beats = self._distances_to(end, hero, bridges).nearest(*self._leaving(start, hero))
        return min(beats * self._ways[hero].grid.model.pace / RUN, NO_WAY)

    def _leaving(self, start: Thing | World, hero: str) -> tuple[Sequence[Place], int]:
        """From which places, and with how much lift."""
        grid = self._ways[hero].grid
        lift = grid.model.glide + SPARE_LIFT
        if isinstance(start, World):
            place = grid.place(floor(start.body.x), floor(start.body.y + 1e-6))
            return (place, place + 1), max(grid.model.lift_left(start), lift)
        return self._distances_to(start, hero, None).seeds, grid.model.jump if start.barrier else lift

    def _make_leg(self, planner: Planner, situation: Situation, route: Route, world: World) -> Work[Leg]:
        hero, stops = situation.hero, planner.stops
        passages = [stop for stop in planner.passages(situation) if stop != route.target]
        onward = {route.target: 0.0}
        due = [route.target]
        for end in due:  # back from the target, through whatever is open
            for start in passages:
                steps = onward[end] + (yield from self._measure(stops, world, situation, start, end))
                if steps < onward.get(start, NO_WAY):
                    onward[start] = steps
                    due.append(start)
        ways = []
        for stop, steps in onward.items():
            distances = self._distances_to(stops[stop], hero, self._bridges(situation))
            yield from distances.spread()
            ways.append((distances, steps))
        bosses = sum(isinstance(stops[number], Spawn) for number in situation.left)
        return Leg(self._ways[hero].grid, stops[route.target], ways, route.rest + BOSS_WORTH * bosses)


def _district(world: World) -> Hashable:
    return world.body.x // DISTRICT, world.body.y // DISTRICT


def _name(thing: Thing) -> Hashable:
    """Only the things of the map have a number of their own."""
    return thing.kind, thing.number, thing.x, thing.y
