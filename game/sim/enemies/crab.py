"""The crab: a shield in front and spines on top. It turns to face the player, but slowly."""

from typing import TYPE_CHECKING

from game.sim.clock import STEP, steps
from game.sim.enemies.walker import LEDGE_GAP, Walker
from game.sim.events import Event
from game.sim.shapes import Collider, Rect

if TYPE_CHECKING:
    from game.sim.world import World

SPEED = 2.0
WARY_WIDE, WARY_HIGH = 6.0, 2.5
TURNING = steps(0.7)
BLOCK = steps(0.4)


class Crab(Walker):
    __slots__ = ()

    NAME = "crab"
    STATES = ("walk", "turning", "block")
    COLLIDER = Collider(1.6, 1.5, 0.75)

    @property
    def stompable(self) -> bool:
        return False

    @property
    def harmful(self) -> bool:
        return self.state != "block"

    def sight(self) -> Rect:
        return Rect(self.x - WARY_WIDE, self.y - 0.5, self.x + WARY_WIDE, self.y + WARY_HIGH)

    def sees(self, world: "World") -> bool:
        """Most crabs are far off, and that is quick to tell."""
        return abs(world.body.x - self.x) < 2 * WARY_WIDE and super().sees(world)

    def is_beaten_by(self, move: str, world: "World") -> bool:
        return move == "slam" or bool(self.dazed) or world.motor.facing == self.facing

    def parries(self, world: "World", events: list[Event]) -> bool:
        self.enter("block", events)
        return True

    def act(self, world: "World", events: list[Event]) -> None:
        match self.state:
            case "walk" if not self.sees(world):
                self.patrol(world, SPEED)
            case "walk" if (world.body.x - self.x) * self.facing < 0:
                self.enter("turning", events)
            case "walk":
                # It does not turn its back on the player, even at the end of its floor.
                wall, ledge = self.room_ahead(world)
                self.x += self.facing * max(min(SPEED * STEP, wall, ledge - LEDGE_GAP), 0.0)
            case "turning" if self.age >= TURNING:
                self.turn()
                self.enter("walk", events)
            case "block" if self.age >= BLOCK:
                self.enter("walk", events)
