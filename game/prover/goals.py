"""What a search is for."""

from collections.abc import Callable
from typing import NamedTuple

from game.sim.shapes import Collider
from game.sim.stage import Stage
from game.sim.things.thing import Thing
from game.sim.world import World


class Goal(NamedTuple):
    """The guide leads through all the `needed` things to one of the `ends`. Only `reached` ends a search."""

    needed: tuple[Thing, ...]
    ends: tuple[Thing, ...]
    reached: Callable[[World], bool]
    ruined: Callable[[World], bool] = lambda _: False  # such a run is dropped, like one that dies


class Waypoint(Thing):
    kind = "waypoint"
    collider = Collider(2.0, 2.0, 0.0)


def to_win(stage: Stage, lotus: bool = False) -> Goal:
    """`lotus` asks for every bonus too."""
    bonuses = [thing for thing in stage.present if lotus and thing.goal == "bonus"]
    exits = tuple(thing for thing in stage.present if thing.goal == "end")
    return Goal(
        (*stage.needed, *bonuses),
        exits,
        lambda world: world.complete and all(bonus.is_met(world) for bonus in bonuses),
    )


def to_touch(*things: Thing) -> Goal:
    """Any one of them. One that is a goal of the level must be met, so a door has to open."""

    def reached(world: World) -> bool:
        return any(t.is_met(world) if t.goal else t.is_touched_by(world.body.rect()) for t in things)

    return Goal((), things, reached)


def to_next_checkpoint(start: World) -> Goal:
    """Along the way to the exit, as far as another checkpoint."""
    checkpoint = start.checkpoint
    return to_win(start.stage)._replace(
        reached=lambda world: world.complete or world.checkpoint != checkpoint
    )


def has_every_lotus(world: World) -> bool:
    return all(thing.is_met(world) for thing in world.stage.present if thing.goal == "bonus")
