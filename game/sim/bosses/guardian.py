"""What Heaven's three bosses share: a lair, strikes, and the round of rousing, attacking and resting."""

from math import sqrt
from typing import TYPE_CHECKING, ClassVar

from game.sim.bosses.boss import Boss
from game.sim.bosses.lair import measure_lair
from game.sim.bosses.strikes import Weapon
from game.sim.clock import STEP, steps
from game.sim.events import Event
from game.sim.shapes import Collider, Rect

if TYPE_CHECKING:
    from game.sim.stage import Stage
    from game.sim.world import World

SHARED_STATES = ("idle", "rouse", "stalk", "recover", "hurt")
IN_VIEW = 11.0  # the camera always shows this much on both sides of the player
LONGEST_ABSENCE = steps(1.5)
STALKING_SPEED = 8.0
ROUSE = steps(0.7)
RECOVER = [steps(seconds) for seconds in (1.9, 1.7, 1.5)]  # by hits taken
HURT = steps(0.6)


class Guardian(Boss):
    """A subclass attacks, from `begin_attack` until it calls `come_down`."""

    __slots__ = ("absence", "lair", "post")

    SLUMPED: ClassVar[Collider]  # while it is down

    def __init__(self, stage: "Stage", number: int) -> None:
        super().__init__(stage, number)
        self.lair = measure_lair(stage, self.x, self.y)
        self.x = self.post = self.fit(self.x)
        self.absence = 0  # the steps of this attack that the player has spent outside the lair

    def begin_attack(self, world: "World", events: list[Event]) -> None:
        raise NotImplementedError

    def attack(self, world: "World", events: list[Event]) -> None:
        """One step in any state of its own."""
        raise NotImplementedError

    @property
    def harmful(self) -> bool:
        return self.state not in ("recover", "hurt", "rouse")

    def rect(self) -> Rect:
        return (self.SLUMPED if self.state in ("recover", "hurt") else self.COLLIDER).at(self.x, self.y)

    def sight(self) -> Rect:
        left, floor, right, ceiling = self.lair
        return Rect(left, floor, right, ceiling)

    def act(self, world: "World", events: list[Event]) -> None:
        match self.state:
            case "idle":
                if self.sees(world) and abs(world.body.x - self.x) <= IN_VIEW:
                    self.face(world.body.x)
                    self.enter("rouse", events)
            case "rouse" | "stalk":
                if self.state == "stalk" or self.age >= ROUSE:
                    self._seek(world, events)
            case "recover" | "hurt":
                if self.age >= (HURT if self.state == "hurt" else RECOVER[self.hits]):
                    self.enter("rouse", events)
            case _:
                self.absence += not self.sees(world)
                self.attack(world, events)
        if self.strikes:
            self.follow_strikes(world.steps, events)

    def fall(self, world: "World", events: list[Event]) -> bool:
        """Above its lair's floor it is leaping, climbing or flying."""
        if self.y > self.lair.floor or not super().fall(world, events):
            return False
        self.strikes = ()
        return True

    def land(self, world: "World", events: list[Event]) -> None:
        """It makes a new lair where it has fallen, and begins its attack again."""
        self.lair = measure_lair(world.stage, self.x, self.y)
        self.post = self.fit(self.x)
        if self.alive and self.state not in SHARED_STATES:
            self.enter("rouse", events)

    def take_stomp(self, events: list[Event]) -> None:
        self.strikes = ()  # a bounce cannot be cut short, so it must not land on anything
        super().take_stomp(events)

    def come_down(self, events: list[Event]) -> None:
        """A player who sat the attack out has not earned an opening."""
        self.enter("recover" if self.absence <= LONGEST_ABSENCE else "rouse", events)

    def face(self, x: float) -> None:
        if x != self.x:
            self.facing = 1 if x > self.x else -1

    def fit(self, x: float) -> float:
        return self.lair.fit(x, self.COLLIDER.width)

    def head_for(self, x: float, y: float, speed: float) -> bool:
        """Move one step in a straight line. True on arriving."""
        dx, dy = x - self.x, y - self.y
        strides = sqrt(dx * dx + dy * dy) / (speed * STEP)
        if strides <= 1:
            self.x, self.y = x, y
        else:
            self.x += dx / strides
            self.y += dy / strides
        return strides <= 1

    def mark_landing(self, step: int, x: float, until: int) -> None:
        mark = Weapon("landing", self.COLLIDER.width, 0.0, until)
        self.strikes += (mark.aimed(step, x, self.lair.floor, 0),)

    def _seek(self, world: "World", events: list[Event]) -> None:
        """Attack a player who can see it, close in on one who cannot, and go home if there is none."""
        intruder = self.sees(world)
        goal = world.body.x if intruder else self.post
        self.face(goal)
        if intruder and abs(goal - self.x) <= IN_VIEW:
            self.absence = 0
            self.begin_attack(world, events)
        elif self.state != "stalk":
            self.enter("stalk", events)
        elif self.head_for(self.fit(goal), self.y, STALKING_SPEED):
            self.enter("idle", events)
