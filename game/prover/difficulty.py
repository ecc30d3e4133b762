"""Measures how hard a winning run is to play. It judges that run, so compare like with like: par with par."""

from math import floor
from typing import NamedTuple

from game.prover.runs import JUMPS, PACE, RUNS, Inputs, Point, play
from game.sim.balls import BALL_RADIUS
from game.sim.level import ONE_WAY, SOLID
from game.sim.stage import Stage
from game.sim.world import World

CLOSE = 1.0  # tiles
SLIP = 3  # steps by which a hand is early or late
REACTION = 12  # steps before the player notices a slip
RESCUE = (2 * PACE, 8 * PACE)  # the steps of the two holds with which the player then tries to get out of it


class Difficulty(NamedTuple):
    near_hazards: float  # a share of the steps
    over_pits: float
    changes: int  # of the buttons
    tight: tuple[Point, ...]  # where a change cannot be made early, or cannot be made late, without dying


def measure(stage: Stage, inputs: Inputs) -> Difficulty:
    worlds = [World(stage)]
    for buttons in inputs:
        worlds.append(worlds[-1].copy())
        worlds[-1].step(buttons)
    changes = [step for step in range(SLIP, len(inputs)) if inputs[step] != inputs[step - 1]]
    tight = tuple(
        (worlds[step].body.x, worlds[step].body.y)
        for step in changes
        if worlds[step].alive
        and any(
            _doomed(worlds[step - SLIP].copy(), slipped + inputs[step + SLIP : step + REACTION])
            for slipped in ((inputs[step],) * 2 * SLIP, (inputs[step - 1],) * 2 * SLIP)
        )
    )
    near, over = (sum(map(test, worlds)) / len(worlds) for test in (_near_hazard, _over_pit))
    return Difficulty(near, over, len(changes), tight)


def _doomed(world: World, inputs: Inputs) -> bool:
    for buttons in inputs:
        world.step(buttons)
    return not _survives(world, RESCUE)


def _survives(world: World, lengths: tuple[int, ...]) -> bool:
    if world.complete or not world.alive or not lengths:
        return world.alive
    for buttons in RUNS + JUMPS:
        later = world.copy()
        play(later, buttons, lengths[0])
        if _survives(later, lengths[1:]):
            return True
    return False


def _near_hazard(world: World) -> bool:
    reach = world.body.rect().grown(CLOSE)
    zones = world.stage.index.near(world.body.x, world.body.y).zones
    return (
        any(zone.deadly and zone.overlaps(reach) for zone in zones)
        or any(e.alive and e.harmful and e.rect().overlaps(reach) for e in world.roster.near)
        or any(enemy.strikes_in(reach, world.steps) for enemy in world.roster.near)
        or any(reach.overlaps_circle(ball.x, ball.y, BALL_RADIUS) for ball in world.balls)
    )


def _over_pit(world: World) -> bool:
    """Movers and crumbling tiles do not count as ground."""
    rect, terrain = world.body.rect(), world.stage.terrain
    columns = range(floor(rect.left), floor(rect.right) + 1)
    return not any(terrain.at(x, y) in (SOLID, ONE_WAY) for x in columns for y in range(round(rect.bottom)))
