"""The seed spitter: stands still, and fires along its line of sight."""

from typing import TYPE_CHECKING

from game.sim.balls import Ball
from game.sim.clock import steps
from game.sim.enemies.walker import Walker
from game.sim.events import Event

if TYPE_CHECKING:
    from game.sim.stage import Stage
    from game.sim.world import World

WIND_UP = steps(0.3)
RELOAD = steps(1.5)
MUZZLE_AHEAD = MUZZLE_UP = 1.0
BALL_SPEED = 9.0


class Cannon(Walker):
    __slots__ = ("has_fired",)

    NAME = "cannon"
    STATES = ("idle", "telegraph")
    SIGHT = (14.0, 2.5)
    STEPPING_RANGE = 0.0

    def __init__(self, stage: "Stage", number: int) -> None:
        super().__init__(stage, number)
        self.has_fired = False

    def act(self, world: "World", events: list[Event]) -> None:
        match self.state:
            case "idle" if (self.age >= RELOAD or not self.has_fired) and self.sees_ahead(world):
                self.enter("telegraph", events)
            case "telegraph" if self.age >= WIND_UP:
                ball = Ball(self.x + self.facing * MUZZLE_AHEAD, self.y + MUZZLE_UP, self.facing * BALL_SPEED)
                world.balls += (ball,)
                self.has_fired = True
                self.enter("idle", events)
                events.append(Event("shot", ball.x, ball.y, self.number))
