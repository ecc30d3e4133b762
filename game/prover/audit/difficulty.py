"""The model player: how often it dies in each section of a level, and how long it takes."""

from collections.abc import Callable, Iterator
from itertools import groupby
from math import floor
from typing import NamedTuple

from game.prover.audit.hops import Hop
from game.prover.audit.risk import REACTION, Death, Trial
from game.prover.audit.safe_route import SafeRoute
from game.prover.runs import Inputs, Point
from game.sim.clock import STEP
from game.sim.level import SOLID
from game.sim.stage import Stage
from game.sim.world import CONTROL_AFTER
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
    flags = _flags(stage, [trial.hop for trial in trials])
    for flag, group in groupby(zip(flags, trials, strict=True), lambda pair: pair[0]):
        hops = []
        for _, trial in group:
            hops.append((trial, (yield from trial.deaths())))
        sections.append(_section(stage.respawn_points[flag], hops, heat))
    return Difficulty(tuple(sections), tuple(heat), route)


def _section(start: Point, hops: list[tuple[Trial, list[Death]]], heat: list[Death]) -> Section:
    """Works back from its end: a hop is tried until it works, as often as the player must get past it."""
    tries, seconds, cost, lengths = 1.0, 0.0, 0.0, [_seconds(trial) for trial, _ in hops]
    first = len(heat)
    for number, (_, deaths) in reversed(list(enumerate(hops))):
        survives = 1.0
        for death in deaths:
            survives *= 1 - death.chance
        before, tries = tries, tries / max(survives, 1 - SUREST_DEATH)
        seconds += tries * lengths[number] + (tries - before) * CONTROL_AFTER * STEP
        if deaths:
            share = (tries - before) / sum(death.chance for death in deaths)
            heat += [death._replace(chance=death.chance * share) for death in deaths]
            cost = cost or sum(lengths[: number + 1]) + CONTROL_AFTER * STEP
    own = heat[first:]
    return Section(start, tries - 1, seconds, cost, max(own, key=lambda d: d.chance).place if own else None)


def _seconds(trial: Trial) -> float:
    """The player looks before a leap that can kill."""
    return (max(len(trial.plan), len(trial.hop.plan)) + REACTION * bool(trial.brinks)) * STEP


def _flags(stage: Stage, hops: list[Hop]) -> Iterator[int]:
    """The respawn point in force at each hop. The route may leap over a flag, which no player does."""
    flag = stage.start
    for hop in hops:
        yield flag
        world = hop.start.copy()
        for buttons in hop.plan:
            world.step(buttons)
            for number, (x, y) in stage.respawn_points.items():
                above = abs(world.body.x - x) < 1 and -1 < world.body.y - y < FLAG_SIGHT
                rows = range(floor(y), floor(world.body.y))
                if (
                    above
                    and number != stage.start
                    and all(stage.terrain.at(floor(x), r) != SOLID for r in rows)
                ):
                    flag = number
        if hop.end.checkpoint != hop.start.checkpoint:
            flag = hop.end.checkpoint
