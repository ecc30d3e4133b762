"""The boar: charges on sight, and can be stomped only once a wall has stunned it."""

from typing import TYPE_CHECKING

from game.sim.clock import STEP, steps
from game.sim.enemies.walker import LEDGE_GAP, WALL_GAP, Walker
from game.sim.events import Event

if TYPE_CHECKING:
    from game.sim.world import World

WALK_SPEED = 2.5
CHARGE_SPEED = 11.0
TELEGRAPH = steps(0.5)
STUN = steps(1.6)


class Charger(Walker):
    __slots__ = ()

    NAME = "charger"
    STATES = ("walk", "telegraph", "charge", "stunned")
    SIGHT = (9.0, 3.5)

    @property
    def stompable(self) -> bool:
        return self.state == "stunned"

    def act(self, world: "World", events: list[Event]) -> None:
        match self.state:
            case "walk":
                self.patrol(world, WALK_SPEED)
                if self.sees_ahead(world):
                    self.enter("telegraph", events)
            case "telegraph" if self.age >= TELEGRAPH:
                self.enter("charge", events)
            case "charge":
                self._charge(world, events)
            case "stunned" if self.age >= STUN:
                self.enter("walk", events)

    def _charge(self, world: "World", events: list[Event]) -> None:
        wall, ledge = self.room_ahead(world)
        if wall <= WALL_GAP:
            self.enter("stunned", events)
        elif ledge < LEDGE_GAP and ledge < wall:
            self.turn()
            self.enter("walk", events)
        else:
            self.x += self.facing * min(CHARGE_SPEED * STEP, wall, ledge)
