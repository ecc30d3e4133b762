"""The Thunder Lord: drums down lightning from his cloud, then buries his axe in the ground."""

from math import ceil, floor
from typing import TYPE_CHECKING

from game.sim.bosses.guardian import SHARED_STATES, Guardian
from game.sim.bosses.strikes import Weapon
from game.sim.clock import steps
from game.sim.events import Event
from game.sim.shapes import Collider

if TYPE_CHECKING:
    from game.sim.world import World

HOVER = 5.2
STAND_OFF = 6.0  # from the player, so that there is room to jump
FLYING_SPEED = 13.0
LONGEST_FLIGHT = steps(1.2)
RAISE = steps(0.7)
CHOP_SPEED = 30.0

BOLT = Weapon("bolt", 1.5, 0.0, steps(0.9))  # as tall as the lair
BOLT_LIFE = steps(0.24)
BEAT = steps(0.6)
BEATS = 3
DRUM = (BEATS - 1) * BEAT + BOLT.warning

ORB = Weapon("orb", 0.9, 0.9, steps(0.6))
ORB_SPEED = 10.0
ORB_GAP = steps(1.0)
ORBS = 2
ROLL = ORBS * ORB_GAP + ORB.warning

STRIPE = 2 * BOLT.width  # the storm strikes every other stripe of ground
VOLLEY = BOLT.warning + BOLT_LIFE
VOLLEYS = 3


class ThunderLord(Guardian):
    __slots__ = ()

    NAME = "thunder_lord"
    STATES = (*SHARED_STATES, "soar", "drum", "roll", "storm", "hunt", "raise", "chop")
    COLLIDER = Collider(2.5, 3.0, 1.5)
    SLUMPED = Collider(2.5, 2.1, 1.05)

    def begin_attack(self, world: "World", events: list[Event]) -> None:
        self.enter("soar", events)

    def attack(self, world: "World", events: list[Event]) -> None:
        match self.state:
            case "soar":
                side = 1 if world.body.x < self.lair.middle else -1
                if self._fly_to(world.body.x + side * STAND_OFF):
                    self.enter("drum", events)
            case "drum":
                self._drum(world, events)
            case "roll" if self.age >= ROLL:
                self._after_roll(world, events)
            case "storm" if self.age >= VOLLEYS * VOLLEY:
                self.enter("hunt", events)
            case "hunt" if self._fly_to(world.body.x):
                self.mark_landing(world.steps, self.x, RAISE + steps((self.y - self.lair.floor) / CHOP_SPEED))
                self.enter("raise", events)
            case "raise" if self.age >= RAISE:
                self.enter("chop", events)
            case "chop" if self.head_for(self.x, self.lair.floor, CHOP_SPEED):
                self.come_down(events)
        if self.state in ("soar", "drum", "hunt"):
            self.face(world.body.x)

    def _fly_to(self, x: float) -> bool:
        """He climbs before he crosses, so as to pass over the player. True when the flight is over."""
        height = min(self.lair.floor + HOVER, self.lair.ceiling - self.COLLIDER.height)
        if self.y < height:
            self.head_for(self.x, height, FLYING_SPEED)
            return False
        return self.head_for(self.fit(x), height, FLYING_SPEED) or self.age >= LONGEST_FLIGHT

    def _drum(self, world: "World", events: list[Event]) -> None:
        if self.age % BEAT == 1 and self.age < BEATS * BEAT:
            self._call_bolt(world.steps, self.lair.fit(world.body.x, BOLT.width))
        elif self.age >= DRUM and self.hits >= 1:
            self._roll_orbs(world.steps)
            self.enter("roll", events)
        elif self.age >= DRUM:
            self.enter("hunt", events)

    def _roll_orbs(self, step: int) -> None:
        for number in range(ORBS):
            for way in (-1, 1):
                x, end = self.lair.fit(self.x + way * ORB.width / 2, ORB.width), self.lair.end(way)
                self.strikes += (ORB.sent(step + number * ORB_GAP, x, self.lair.floor, way * ORB_SPEED, end),)

    def _after_roll(self, world: "World", events: list[Event]) -> None:
        if self.hits >= 2:
            self._brew_storm(world)
        self.enter("storm" if self.hits >= 2 else "hunt", events)

    def _brew_storm(self, world: "World") -> None:
        """The first volley strikes the player's stripe, and each later one the stripes just spared."""
        origin = self.lair.fit(world.body.x, STRIPE) - STRIPE / 2
        first = ceil((self.lair.left - origin) / BOLT.width)
        last = floor((self.lair.right - origin) / BOLT.width)
        for volley in range(VOLLEYS):
            for lane in range(first, last):
                if lane // 2 % 2 == volley % 2:
                    self._call_bolt(world.steps + volley * VOLLEY, origin + (lane + 0.5) * BOLT.width)

    def _call_bolt(self, step: int, x: float) -> None:
        bolt = BOLT._replace(height=self.lair.ceiling - self.lair.floor)
        self.strikes += (bolt.aimed(step, x, self.lair.floor, BOLT_LIFE),)
