"""The carp: leaps from the water by the clock. A stomp only knocks it back in, so routes may rely on it."""

from collections.abc import Mapping
from math import sqrt
from typing import TYPE_CHECKING, Any, ClassVar

from game.sim.clock import STEP, steps
from game.sim.enemies.enemy import Enemy
from game.sim.events import Event
from game.sim.shapes import Collider, Rect
from game.sim.things.properties import Number

if TYPE_CHECKING:
    from game.sim.stage import Stage
    from game.sim.world import World

GRAVITY = 30.0  # far less than a hero's, so that it hangs long enough to be landed on
DEPTH = 1.25  # of its centre, while it waits
WARNING = steps(0.5)
LONGEST_CLIMB = 200.0  # from where it is placed to the surface
KNOCKED_SPEED = 14.0


class Carp(Enemy):
    __slots__ = ("across", "flight", "home_x", "home_y", "offset", "period", "rise")

    NAME = "carp"
    STATES = ("lurk", "telegraph", "leap", "dive", "knocked")
    COLLIDER = Collider(1.3, 1.3, 0.0)
    BOUNCE = 24.0
    FLIES = True
    STEPPING_RANGE = 4.0
    PROPERTIES: ClassVar = {
        "height": Number(4.0, most=20.0),  # of its centre, above the surface
        "across": Number(0.0, most=20.0, above=-20.0),  # it leaps so far, and back the next time
        "every": Number(2.5, most=60.0),  # seconds, unless a leap and its warning take longer
        "delay": Number(0.0, most=60.0),
    }

    def __init__(self, stage: "Stage", number: int) -> None:
        super().__init__(stage, number)
        own, water = stage.things[number].values(), stage.water
        surface = None
        if water and water.covers(self.x, self.y - 0.5):
            surface = water.surface(self.x, self.y - 0.5, LONGEST_CLIMB)
        self.home_x = self.x
        self.home_y = self.y = (surface or self.y) - DEPTH
        self.across: float = own["across"]
        self.rise: float = own["height"] + DEPTH
        self.flight = steps(2 * sqrt(2 * self.rise / GRAVITY))
        self.period = max(steps(own["every"]), self.flight + WARNING + 1)
        self.offset = steps(own["delay"])

    @classmethod
    def comes_back(cls, own: Mapping[str, Any]) -> bool:
        return True

    @property
    def harmful(self) -> bool:
        return self.state in ("leap", "dive")

    @property
    def stompable(self) -> bool:
        return self.harmful

    def is_beaten_by(self, move: str, world: "World") -> bool:
        return self.harmful

    def take_stomp(self, events: list[Event]) -> None:
        self.enter("knocked", events)

    def range_of_flight(self) -> Rect:
        side = abs(self.across)
        return Rect(self.home_x - side, self.home_y, self.home_x + side, self.home_y + self.rise).grown(1.0)

    def act(self, world: "World", events: list[Event]) -> None:
        """Its place comes from the step number, so a row of carp keeps time wherever the player has been."""
        if world.steps < self.offset:
            return
        lap, step = divmod(world.steps - self.offset, self.period)
        if self.state == "knocked" and (self.y > self.home_y or WARNING <= step < WARNING + self.flight):
            self.y = max(self.y - KNOCKED_SPEED * STEP, self.home_y)
            return
        old_y = self.y
        share = min(max(step - WARNING, 0) / self.flight, 1.0)
        self.x = self.home_x + self.across * (1 - share if lap % 2 else share)
        self.y = self.home_y + 4 * self.rise * share * (1 - share)
        if self.across and share < 1:
            self.facing = 1 if (self.across > 0) != bool(lap % 2) else -1
        state = "telegraph" if step < WARNING else "leap" if share < 0.5 else "dive" if share < 1 else "lurk"
        if (old_y < self.home_y + DEPTH) != (self.y < self.home_y + DEPTH) and world.stage.water:
            events.append(Event("plop", self.x, self.home_y + DEPTH, self.number))
        if state != self.state:
            self.enter(state, events)
