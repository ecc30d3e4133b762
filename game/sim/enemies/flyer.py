"""The bat: flutters through terrain, and dives on whoever passes beneath."""

from math import floor, pi
from typing import TYPE_CHECKING

from game.sim.body import HALF_WIDTH, HEIGHT
from game.sim.clock import STEP, steps
from game.sim.enemies.enemy import Enemy
from game.sim.events import Event
from game.sim.shapes import Collider, Rect

if TYPE_CHECKING:
    from game.sim.stage import Stage
    from game.sim.world import World

PATROL_SPEED = 3.5
PATROL_RANGE = 4.0
BOB_HEIGHT = 0.4
BOB_RATE = 2.0  # radians a second
RAY = 7.0
TELEGRAPH = steps(0.25)
DIVE_SPEED = 12.0
DIVE_DEPTH = 0.3  # below the player's head
RETURN_SPEED = 5.0


class Flyer(Enemy):
    __slots__ = ("dive_to", "home_x", "home_y")

    NAME = "flyer"
    STATES = ("patrol", "telegraph", "dive", "return")
    COLLIDER = Collider(1.6, 1.4, 0.38)
    FLIES = True
    STEPPING_RANGE = PATROL_RANGE

    def __init__(self, stage: "Stage", number: int) -> None:
        super().__init__(stage, number)
        self.facing = 1
        self.home_x, self.home_y = self.x, self.y
        self.dive_to = self.y

    def sight(self) -> Rect:
        eye = self.y + self.COLLIDER.centre
        return Rect(self.x, eye - RAY, self.x, eye)

    def range_of_flight(self) -> Rect:
        left, bottom, right, top = self.COLLIDER.at(self.home_x, self.home_y).grown(1.0).edges
        return Rect(left - PATROL_RANGE, bottom - RAY, right + PATROL_RANGE, top)

    def act(self, world: "World", events: list[Event]) -> None:
        match self.state:
            case "patrol":
                self._patrol()
                if abs(world.body.x - self.x) < HALF_WIDTH and self.sees(world):
                    belly = self.y - self.rect().bottom
                    self.dive_to = min(self.y, world.body.y + HEIGHT - DIVE_DEPTH + belly)
                    self.enter("telegraph", events)
            case "telegraph" if self.age >= TELEGRAPH:
                self.enter("dive", events)
            case "dive":
                self.y = max(self.y - DIVE_SPEED * STEP, self.dive_to)
                if self.y == self.dive_to:
                    self.enter("return", events)
            case "return":
                self.y = min(self.y + RETURN_SPEED * STEP, self.home_y)
                if self.y == self.home_y:
                    self.enter("patrol", events)

    def _patrol(self) -> None:
        if (self.x - self.home_x) * self.facing >= PATROL_RANGE:
            self.facing = -self.facing
        self.x += self.facing * PATROL_SPEED * STEP
        self.y = self.home_y + BOB_HEIGHT * _sine(BOB_RATE * self.age * STEP)


def _sine(angle: float) -> float:
    """Within 0.0002. The library's sine differs in its last bit from machine to machine."""
    half_turns = floor(angle / pi + 0.5)
    angle -= half_turns * pi
    square = angle * angle
    sine = angle * (1 - square / 6 * (1 - square / 20 * (1 - square / 42)))
    return -sine if half_turns % 2 else sine
