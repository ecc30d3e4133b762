"""What is to be proved, and the runs that the search builds towards it."""

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple, TypeAlias

from game.sim.buttons import Buttons
from game.sim.level import Level
from game.sim.setup import Setup
from game.sim.world import World

PACE = 5  # the fewest steps between two changes of the buttons

Inputs: TypeAlias = tuple[Buttons, ...]
Point: TypeAlias = tuple[float, float]
Hold: TypeAlias = tuple[Buttons, int]  # for so many steps


class OutOfTimeError(Exception):
    """Raised from deep in the guide's work, of which a part is no use."""


class Task(NamedTuple):
    level: Level
    setup: Setup
    lotus: bool = False
    via: tuple[Point, ...] = ()
    prefix: Inputs = ()  # kept as written
    old_run: Inputs = ()  # after the prefix: followed for as long as it is of use
    seed: int = 0


def holds(inputs: Iterable[Buttons]) -> list[Hold]:
    return [(buttons, len(list(run))) for buttons, run in groupby(inputs)]


def spelled_out(run: Iterable[Hold]) -> Inputs:
    return tuple(buttons for buttons, steps in run for _ in range(steps))


def at_human_pace(inputs: Iterable[Buttons]) -> bool:
    """The exit may cut the last hold short."""
    return all(steps >= PACE for _, steps in holds(inputs)[:-1])


def has_every_lotus(world: World) -> bool:
    return world.lotuses == len(world.stage.numbers("lotus"))


def play(world: World, buttons: Buttons, steps: int) -> int:
    """Stops at a death or the exit. Returns the steps played."""
    for step in range(1, steps + 1):
        world.step(buttons)
        if world.complete or not world.alive:
            return step
    return steps
