"""Heaven's Rooster: leaps at the player twice, and the second landing leaves him dizzy."""

from typing import TYPE_CHECKING

from game.sim.bosses.guardian import SHARED_STATES, Guardian
from game.sim.bosses.strikes import Weapon
from game.sim.clock import steps
from game.sim.events import Event
from game.sim.shapes import Collider

if TYPE_CHECKING:
    from game.sim.stage import Stage
    from game.sim.world import World

CROUCH = steps(0.6)
FLIGHT = steps(0.9)
LEAP_HEIGHT = 5.5
LONGEST_LEAP = 13.0
LEAPS = 2

WAVE = Weapon("wave", 0.8, 0.8, FLIGHT)
WAVE_SPEED = 10.0

FEATHER = Weapon("feather", 1.2, 0.4, steps(0.7))
FEATHER_SPEED = 12.0
FEATHER_HEIGHTS = (0.4, 2.5, 0.4)  # jump, stay down, jump
FEATHER_GAP = steps(0.65)
CROW = FEATHER.warning + FEATHER_GAP * (len(FEATHER_HEIGHTS) - 1)


class Rooster(Guardian):
    __slots__ = ("from_x", "leaps_left", "to_x")

    NAME = "rooster"
    STATES = (*SHARED_STATES, "crow", "crouch", "leap")
    COLLIDER = Collider(2.4, 2.8, 1.4)
    SLUMPED = Collider(2.4, 1.7, 0.85)

    def __init__(self, stage: "Stage", number: int) -> None:
        super().__init__(stage, number)
        self.from_x = self.to_x = self.x
        self.leaps_left = 0

    def begin_attack(self, world: "World", events: list[Event]) -> None:
        self.leaps_left = LEAPS
        if self.hits >= 2:
            self._throw_feathers(world.steps)
        self.enter("crow" if self.hits >= 2 else "crouch", events)

    def attack(self, world: "World", events: list[Event]) -> None:
        match self.state:
            case "crow" if self.age >= CROW:
                self.enter("crouch", events)
            case "crouch":
                self.face(world.body.x)
                if self.age >= CROUCH:
                    self._take_off(world, events)
            case "leap":
                self._fly(events)

    def _throw_feathers(self, step: int) -> None:
        x = self.lair.fit(self.x + self.facing * 2.0, FEATHER.width)
        vx, end = self.facing * FEATHER_SPEED, self.lair.end(self.facing)
        for number, height in enumerate(FEATHER_HEIGHTS):
            self.strikes += (FEATHER.sent(step + number * FEATHER_GAP, x, self.y + height, vx, end),)

    def _take_off(self, world: "World", events: list[Event]) -> None:
        self.leaps_left -= 1
        self.from_x = self.x
        self.to_x = self.fit(max(self.x - LONGEST_LEAP, min(world.body.x, self.x + LONGEST_LEAP)))
        self.mark_landing(world.steps, self.to_x, FLIGHT)
        if self.hits >= 1 and not self.leaps_left:
            for way in (-1, 1):
                x = self.lair.fit(self.to_x + way * 1.7, WAVE.width)
                self.strikes += (WAVE.sent(world.steps, x, self.y, way * WAVE_SPEED, self.lair.end(way)),)
        self.enter("leap", events)

    def _fly(self, events: list[Event]) -> None:
        share = self.age / FLIGHT
        height = min(LEAP_HEIGHT, self.lair.ceiling - self.lair.floor - self.COLLIDER.height)
        self.x = self.from_x + (self.to_x - self.from_x) * share
        self.y = self.lair.floor + 4 * height * share * (1 - share)
        if self.age >= FLIGHT and self.leaps_left:
            self.enter("crouch", events)
        elif self.age >= FLIGHT:
            self.come_down(events)
