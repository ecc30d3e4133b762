"""Shots that fly level until they meet something. They outlive whoever fired them."""

from typing import TYPE_CHECKING, NamedTuple

from game.sim.clock import STEP, steps
from game.sim.events import Event

if TYPE_CHECKING:
    from game.sim.world import World

BALL_RADIUS = 0.3
BALL_LIFE = steps(4.0)


class Ball(NamedTuple):
    x: float
    y: float
    vx: float
    age: int = 0


def fly(world: "World", events: list[Event]) -> tuple[Ball, ...]:
    """Move the balls, and return those still in the air."""
    flying = []
    for x, y, vx, age in world.balls:
        x += vx * STEP
        solids = world.solids_near(x, y)
        if age >= BALL_LIFE or any(b.solid and b.overlaps_circle(x, y, BALL_RADIUS) for b in solids):
            events.append(Event("ball_burst", x, y))
        else:
            flying.append(Ball(x, y, vx, age + 1))
    return tuple(flying)
