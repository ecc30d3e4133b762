"""The wasp: follows the player through terrain, slower than any hero runs, as far as its range."""

from collections.abc import Mapping
from math import sqrt
from typing import TYPE_CHECKING, Any, ClassVar

from game.sim.body import HEIGHT
from game.sim.clock import STEP, steps
from game.sim.enemies.enemy import Enemy
from game.sim.events import Event
from game.sim.shapes import Collider, Rect
from game.sim.things.properties import Flag, Number

if TYPE_CHECKING:
    from game.sim.stage import Stage
    from game.sim.world import World

SIGHT = 6.0  # each way from its home
TELEGRAPH = steps(0.5)
SPEED = 5.0
STEERING = 0.06  # the share of the way from its velocity to the one it wants, in each step
RETURN_SPEED = 7.0
KNOCKED_SPEED = 14.0
KNOCKED = steps(0.8)  # at least


class Wasp(Enemy):
    __slots__ = ("home", "nest", "range", "vx", "vy")

    NAME = "wasp"
    STATES = ("hover", "telegraph", "follow", "return", "knocked")
    COLLIDER = Collider(1.2, 1.2, 0.0)
    FLIES = True
    PROPERTIES: ClassVar = {"range": Number(12.0, most=40.0), "nest": Flag(False)}
    STEPPING_RANGE = SIGHT

    def __init__(self, stage: "Stage", number: int) -> None:
        super().__init__(stage, number)
        self.home = (self.x, self.y)
        self.range: float = stage.things[number].values()["range"]
        self.nest = self.comes_back(stage.things[number].values())
        self.vx = self.vy = 0.0

    @classmethod
    def comes_back(cls, own: Mapping[str, Any]) -> bool:
        return bool(own["nest"])

    @property
    def harmful(self) -> bool:
        return self.state != "knocked"

    @property
    def stompable(self) -> bool:
        return self.harmful

    def is_beaten_by(self, move: str, world: "World") -> bool:
        return self.harmful

    def take_stomp(self, events: list[Event]) -> None:
        if self.nest:
            self.enter("knocked", events)
        else:
            super().take_stomp(events)

    def sight(self) -> Rect:
        """Once roused, it sees as far as it will follow."""
        reach = min(SIGHT, self.range) if self.state == "hover" else self.range
        return Rect(*self.home, *self.home).grown(reach)

    def range_of_flight(self) -> Rect:
        return Rect(*self.home, *self.home).grown(self.range + SPEED)  # it overshoots

    def act(self, world: "World", events: list[Event]) -> None:
        match self.state:
            case "hover" if self.sees(world):
                self.facing = 1 if world.body.x > self.x else -1
                self.vx = self.vy = 0.0
                self.enter("telegraph", events)
            case "telegraph" if self.age >= TELEGRAPH:
                self.enter("follow", events)
            case "follow" if self.sees(world):
                self._fly_to(world.body.x, world.body.y + HEIGHT / 2, SPEED, STEERING)
            case "follow":
                self.enter("return", events)
            case "return" if self._fly_home(RETURN_SPEED):
                self.enter("hover", events)
            case "knocked" if self._fly_home(KNOCKED_SPEED) and self.age >= KNOCKED:
                self.enter("hover", events)

    def _fly_home(self, speed: float) -> bool:
        """True once it is there."""
        if arrived := self._fly_to(*self.home, speed, 1.0) <= speed * STEP:
            self.x, self.y = self.home
        return arrived

    def _fly_to(self, x: float, y: float, speed: float, steering: float) -> float:
        """Returns how far away the place was."""
        dx, dy = x - self.x, y - self.y
        if distance := sqrt(dx * dx + dy * dy):
            self.vx += (dx / distance * speed - self.vx) * steering
            self.vy += (dy / distance * speed - self.vy) * steering
            self.x += self.vx * STEP
            self.y += self.vy * STEP
            self.facing = 1 if self.vx > 0 else -1
        return distance
