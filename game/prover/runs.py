"""Runs as the search builds them: buttons that are each held for a few steps."""

from collections.abc import Iterable
from itertools import groupby
from typing import TypeAlias

from game.actions import extra_actions
from game.sim.buttons import Buttons
from game.sim.moves.move import ACTION
from game.sim.world import World

PACE = 5  # the fewest steps between two changes of the buttons

Inputs: TypeAlias = tuple[Buttons, ...]
Point: TypeAlias = tuple[float, float]
Hold: TypeAlias = tuple[Buttons, int]  # for so many steps

ACTING = frozenset([ACTION])
RUNS = tuple(Buttons(move) for move in (1.0, -1.0, 0.0))
JUMPS = tuple(buttons._replace(jump=True) for buttons in RUNS)


def choices(world: World) -> tuple[Buttons, ...]:
    """The buttons that are worth trying now."""
    motor = world.motor
    jump_spent = motor.jump_held and world.body.vy <= 0 and not motor.buffer
    plain = RUNS if jump_spent else RUNS + JUMPS
    if extras := [frozenset([name]) for name in extra_actions() if name != ACTION or may_act(world)]:
        bases = JUMPS if motor.jump_held else RUNS
        return plain + tuple(buttons._replace(actions=actions) for actions in extras for buttons in bases)
    return plain


def may_act(world: World) -> bool:
    """Whether a press of the action button could do anything."""
    return world.has_move and not world.move.held and world.move.useful(world)


def holds(inputs: Iterable[Buttons]) -> list[Hold]:
    return [(buttons, len(list(run))) for buttons, run in groupby(inputs)]


def spelled_out(run: Iterable[Hold]) -> Inputs:
    return tuple(buttons for buttons, steps in run for _ in range(steps))


def at_human_pace(inputs: Iterable[Buttons]) -> bool:
    """The exit may cut the last hold short."""
    return all(steps >= PACE for _, steps in holds(inputs)[:-1])


def play(world: World, buttons: Buttons, steps: int) -> int:
    """Stops at a death or the exit. Returns the steps played."""
    for step in range(1, steps + 1):
        world.step(buttons)
        if world.complete or not world.alive:
            return step
    return steps
