"""Heaven's Hound: runs along the floor, up the wall and back across the ceiling, then drops on the player."""

from math import floor
from typing import TYPE_CHECKING

from game.sim.bosses.guardian import IN_VIEW, SHARED_STATES, Guardian
from game.sim.bosses.strikes import Weapon
from game.sim.clock import STEP, steps
from game.sim.events import Event
from game.sim.shapes import Collider, Rect

if TYPE_CHECKING:
    from game.sim.world import World

UPRIGHT = Collider(1.8, 2.8, 1.4)  # on a wall
GROWL = steps(0.8)
SPEED = 17.0
HOWL = steps(1.2)
LONGEST_HUNT = steps(1.8)
HANG = steps(0.6)
DROP_SPEED = 28.0

ROCK = Weapon("rock", 1.2, 1.2, steps(0.6))
ROCK_SPEED = 18.0
ROCK_SPACING = 4.5
ROCKS_A_SIDE = floor(IN_VIEW / ROCK_SPACING)
ROCK_STAGGER = steps(0.08)

FLAME = Weapon("flame", 0.8, 1.1, steps(0.9))
FLAME_SPACING = 7
FLAME_LIFE = steps(3.0)


class Hound(Guardian):
    __slots__ = ()

    NAME = "hound"
    STATES = (*SHARED_STATES, "growl", "run", "climb", "howl", "hunt", "hang", "drop")
    COLLIDER = Collider(2.8, 1.8, 0.9)
    SLUMPED = Collider(2.8, 1.5, 0.75)

    def rect(self) -> Rect:
        return UPRIGHT.at(self.x, self.y) if self.state in ("climb", "howl") else super().rect()

    def begin_attack(self, world: "World", events: list[Event]) -> None:
        self.enter("growl", events)

    def attack(self, world: "World", events: list[Event]) -> None:
        match self.state:
            case "growl" if self.age >= GROWL:
                self.enter("run", events)
            case "run":
                self._run(world.steps, events)
            case "climb" if self.head_for(self.x, self.lair.ceiling - UPRIGHT.height, SPEED):
                if self.hits >= 1:
                    self._shake_rocks(world)
                    self.enter("howl", events)
                else:
                    self._take_to_ceiling(events)
            case "howl" if self.age >= HOWL:
                self._take_to_ceiling(events)
            case "hunt":
                self._hunt(world, events)
            case "hang" if self.age >= HANG:
                self.enter("drop", events)
            case "drop" if self.head_for(self.x, self.lair.floor, DROP_SPEED):
                self.come_down(events)

    def _run(self, step: int, events: list[Event]) -> None:
        wall, stretch = self.lair.end(self.facing), self.x // FLAME_SPACING
        if self.head_for(self.fit(wall), self.y, SPEED):
            self.x = self.lair.fit(wall, UPRIGHT.width)
            self.enter("climb", events)
        elif self.hits >= 2 and self.x // FLAME_SPACING != stretch:
            self.strikes += (FLAME.aimed(step, self.x, self.y, FLAME_LIFE),)

    def _shake_rocks(self, world: "World") -> None:
        """One is over the player. They fall in turn, from the hound's side."""
        top = self.lair.ceiling - ROCK.height
        fall = int((top - self.lair.floor) / (ROCK_SPEED * STEP))
        under = self.lair.fit(world.body.x, ROCK.width)
        for turn in range(2 * ROCKS_A_SIDE + 1):
            x = under + self.facing * (ROCKS_A_SIDE - turn) * ROCK_SPACING
            if self.lair.fit(x, ROCK.width) == x:
                self.strikes += (ROCK.aimed(world.steps + turn * ROCK_STAGGER, x, top, fall, vy=-ROCK_SPEED),)

    def _take_to_ceiling(self, events: list[Event]) -> None:
        self.x, self.y = self.fit(self.x), self.lair.ceiling - self.COLLIDER.height
        self.turn()
        self.enter("hunt", events)

    def _hunt(self, world: "World", events: list[Event]) -> None:
        goal = self.fit(world.body.x)
        self.face(goal)
        if self.head_for(goal, self.y, SPEED) or self.age >= LONGEST_HUNT:
            fall = steps((self.y - self.lair.floor) / DROP_SPEED)
            self.mark_landing(world.steps, self.x, HANG + fall)
            self.enter("hang", events)
