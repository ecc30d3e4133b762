"""The model player: how often it dies in each section of a level, and how long it takes."""

from collections.abc import Callable, Iterator
from itertools import groupby
from math import dist, floor
from typing import NamedTuple

from game.prover.audit.hops import Hop
from game.prover.audit.risk import REACTION, Death, Trial
from game.prover.audit.safe_route import SafeRoute
from game.prover.runs import Inputs, Point
from game.sim.clock import STEP
from game.sim.level import SOLID
from game.sim.stage import Stage
from game.sim.world import CONTROL_AFTER, World
from game.work import Work

SUREST_DEATH = 0.9  # in one try of a hop
FLAG_SIGHT = 12  # tiles: a player who would jump over a flag this low touches it


class Section(NamedTuple):
    """From one respawn point to the next."""

    start: Point
    deaths: float
    seconds: float  # with the retries
    death_cost: float  # the most seconds that one death loses
    worst: Point | None  # where a death is likeliest


class Difficulty(NamedTuple):
    sections: tuple[Section, ...]
    heat: tuple[Death, ...]  # each `chance` is the deaths to expect there
    route: Inputs

    @property
    def deaths(self) -> float:
        return sum(section.deaths for section in self.sections)

    @property
    def seconds(self) -> float:
        return sum(section.seconds for section in self.sections)

    @property
    def death_cost(self) -> float:
        return max(section.death_cost for section in self.sections)


def measure(
    stage: Stage, proof: Inputs, in_time: Callable[[], bool] = lambda: True, seed: int = 0
) -> Work[Difficulty]:
    """`proof` wins the level, and is used only if no safer route is found.

    An audit always uses seed 0, so that a level has one figure. Others show how much it owes to the route.
    """
    route, trials = yield from SafeRoute(stage, seed).find(proof, in_time)
    sections, heat = [], list[Death]()
    # A wound that a boss keeps is as good as a checkpoint.
    lasting = not stage.bosses_heal
    flags = _flags(stage, [trial.hop for trial in trials])
    pairs = zip(flags, trials, strict=True)
    for (flag, hits), group in groupby(pairs, lambda pair: (pair[0], lasting * pair[1].hop.start.boss_hits)):
        hops = []
        for _, trial in group:
            hops.append((trial, (yield from trial.deaths())))
        start, body = stage.respawn_points[flag], hops[0][0].hop.start.body
        way_back = dist(start, (body.x, body.y)) / stage.tuning.run_speed if hits else 0.0
        sections.append(_section(start, hops, heat, way_back + CONTROL_AFTER * STEP))
    return Difficulty(tuple(sections), tuple(heat), route)


def _section(start: Point, hops: list[tuple[Trial, list[Death]]], heat: list[Death], delay: float) -> Section:
    """Works back from its end: a hop is tried until it works, as often as the player must get past it."""
    tries, seconds, cost, lengths = 1.0, 0.0, 0.0, [_seconds(trial) for trial, _ in hops]
    first = len(heat)
    for number, (_, deaths) in reversed(list(enumerate(hops))):
        survives = 1.0
        for death in deaths:
            survives *= 1 - death.chance
        before, tries = tries, tries / max(survives, 1 - SUREST_DEATH)
        seconds += tries * lengths[number] + (tries - before) * delay
        if deaths:
            share = (tries - before) / sum(death.chance for death in deaths)
            heat += [death._replace(chance=death.chance * share) for death in deaths]
            cost = cost or sum(lengths[: number + 1]) + delay
    own = heat[first:]
    return Section(start, tries - 1, seconds, cost, max(own, key=lambda d: d.chance).place if own else None)


def _seconds(trial: Trial) -> float:
    """The player looks before a leap that can kill."""
    return (max(len(trial.plan), len(trial.hop.plan)) + REACTION * bool(trial.brinks)) * STEP


def _flags(stage: Stage, hops: list[Hop]) -> Iterator[int]:
    """The respawn point in force as each hop leaves the ground."""
    flag = stage.start
    for hop in hops:
        world, at_take_off = hop.start.copy(), None
        for buttons in hop.plan:
            checkpoint = world.checkpoint
            world.step(buttons)
            flag = world.checkpoint if world.checkpoint != checkpoint else _flag_below(world, flag)
            if at_take_off is None and not world.grounded:
                at_take_off = flag
        yield flag if at_take_off is None else at_take_off


def _flag_below(world: World, otherwise: int) -> int:
    """The route may leap over a flag, which no player does."""
    stage, body = world.stage, world.body
    for number, (x, y) in stage.respawn_points.items():
        above = abs(body.x - x) < 1 and -1 < body.y - y < FLAG_SIGHT and number != stage.start
        if above and all(stage.terrain.at(floor(x), row) != SOLID for row in range(floor(y), floor(body.y))):
            return number
    return otherwise
