"""The nine-tusked elephant: a slam's quake trips its charge, and each blow on its back knocks out a tusk."""

from typing import TYPE_CHECKING

from game.sim.bosses.guardian import IN_VIEW, SHARED_STATES, Guardian
from game.sim.bosses.strikes import Weapon
from game.sim.clock import STEP, steps
from game.sim.events import Event
from game.sim.shapes import Collider

if TYPE_CHECKING:
    from game.sim.stage import Stage
    from game.sim.world import World

TUSKS_A_PHASE = 3
PAW = [steps(seconds) for seconds in (0.8, 0.6, 0.5)]  # by phase
CHARGE_SPEED = (10.0, 11.0, 12.0)
OVERRUN = 7.0  # past where the player stood

SKID, SKID_SPEED = 2.5, 9.0
DOWN = steps(1.6)  # from being tripped, and again from each blow
SLIDE, SLIDE_SPEED = 4.0, 11.0
RETREAT_SPEED = 16.0

TREMOR = Weapon("tremor", 1.0, 0.9, steps(0.7))
TREMOR_SPEED = 11.0

TRUMPET = steps(0.8)
ROCK = Weapon("rock", 1.2, 1.2, steps(0.6))
ROCK_HEIGHT, ROCK_SPEED = 8.0, 18.0
ROCKS = (-4.5, 0.0, 4.5)  # from the player


class Elephant(Guardian):
    __slots__ = ("to_x",)

    NAME = "elephant"
    STATES = (*SHARED_STATES, "retreat", "trumpet", "rear", "paw", "charge")
    COLLIDER = Collider(4.2, 4.0, 2.0)
    SLUMPED = Collider(4.2, 3.0, 1.5)
    FULL_HEALTH = 9
    NEEDS_MOVES = SPRINGY = True

    def __init__(self, stage: "Stage", number: int) -> None:
        super().__init__(stage, number)
        self.to_x = self.x  # where its charge, skid, slide or retreat ends

    @property
    def phase(self) -> int:
        return self.hits // TUSKS_A_PHASE

    @property
    def harmful(self) -> bool:
        return super().harmful and self.state != "retreat"

    def is_beaten_by(self, move: str, world: "World") -> bool:
        return move == "slam" and self.stompable

    def feel_quake(self, world: "World", events: list[Event]) -> None:
        """With all four feet planted it is too steady to trip."""
        if self.state == "charge":
            self.strikes = ()
            self.to_x = self.fit(self.x + self.facing * SKID)
            self.enter("recover", events)

    def take_stomp(self, events: list[Event]) -> None:
        """It slides from under the player, who must steer the bounce to land the next blow."""
        self.to_x = self.fit(self.x + (SLIDE if self.x < self.lair.middle else -SLIDE))
        super().take_stomp(events)

    def act(self, world: "World", events: list[Event]) -> None:
        match self.state:
            case "recover":
                self.head_for(self.to_x, self.y, SKID_SPEED)
                if self.age >= DOWN:
                    self._retreat(world, events)
            case "hurt":
                if not self.head_for(self.to_x, self.y, SLIDE_SPEED):
                    return
                if self.hits % TUSKS_A_PHASE:
                    self.enter("recover", events)
                else:
                    self._retreat(world, events)
            case _:
                super().act(world, events)

    def begin_attack(self, world: "World", events: list[Event]) -> None:
        if self.phase >= 2:
            self._trumpet(world, events)
        elif self.phase == 1:
            self._rear(world, events)
        else:
            self.enter("paw", events)

    def attack(self, world: "World", events: list[Event]) -> None:
        match self.state:
            case "trumpet" if self.age >= TRUMPET:
                self._rear(world, events)
            case "rear" if self.age >= TREMOR.warning:
                self.enter("paw", events)
            case "paw" if self.age >= PAW[self.phase]:
                ahead = max((world.body.x - self.x) * self.facing, 0.0)
                self.to_x = self.fit(self.x + self.facing * (ahead + OVERRUN))
                self.enter("charge", events)
            case "charge" if self.head_for(self.to_x, self.y, CHARGE_SPEED[self.phase]):
                self._turn_back(world, events)
            case "retreat" if self.head_for(self.to_x, self.y, RETREAT_SPEED):
                self._turn_back(world, events)

    def _turn_back(self, world: "World", events: list[Event]) -> None:
        self.face(world.body.x)
        self.enter("rouse", events)

    def _retreat(self, world: "World", events: list[Event]) -> None:
        """To the side of the player that has room for a run-up."""
        x = world.body.x
        self.to_x = self.fit(x + (IN_VIEW if x < self.lair.middle else -IN_VIEW))
        self.face(self.to_x)
        self.enter("retreat", events)

    def _rear(self, world: "World", events: list[Event]) -> None:
        self.face(world.body.x)
        x = self.lair.fit(self.x + self.facing * (self.COLLIDER.width + TREMOR.width) / 2, TREMOR.width)
        end = self.lair.end(self.facing)
        self.strikes += (TREMOR.sent(world.steps, x, self.y, self.facing * TREMOR_SPEED, end),)
        self.enter("rear", events)

    def _trumpet(self, world: "World", events: list[Event]) -> None:
        height = min(ROCK_HEIGHT, self.lair.ceiling - self.y - ROCK.height)
        fall = int(height / (ROCK_SPEED * STEP))
        for x in (world.body.x + offset for offset in ROCKS):
            if self.lair.fit(x, ROCK.width) == x:
                self.strikes += (ROCK.aimed(world.steps, x, self.y + height, fall, vy=-ROCK_SPEED),)
        self.enter("trumpet", events)
