"""The water buffalo: shuttles between walls, and is open to a stomp while it gets its breath back."""

from typing import TYPE_CHECKING

from game.sim.bosses.boss import Boss
from game.sim.clock import STEP, steps
from game.sim.events import Event
from game.sim.shapes import Collider, Rect

if TYPE_CHECKING:
    from game.sim.world import World

WAKING_ZONE = Collider(40.0, 12.0, 0.8)
CHARGE_SPEED = 13.0
STOPPING_GAP = 0.2
HASTE = (1.0, 0.75, 0.75 * 0.75)  # by hits taken
TELEGRAPH = [steps(0.9 * haste) for haste in HASTE]
RECOVER = [steps(1.8 * haste) for haste in HASTE]
HURT = steps(0.8)


class Brute(Boss):
    __slots__ = ()

    NAME = "brute"
    STATES = ("idle", "telegraph", "charge", "recover", "hurt")
    COLLIDER = Collider(1.7, 1.6, 0.8)

    @property
    def harmful(self) -> bool:
        return self.state in ("idle", "telegraph", "charge")

    def sight(self) -> Rect:
        return WAKING_ZONE.at(self.x, self.y)

    def act(self, world: "World", events: list[Event]) -> None:
        match self.state:
            case "idle" if self.sees(world):
                self.enter("telegraph", events)
            case "telegraph" if self.age >= TELEGRAPH[self.hits]:
                self.enter("charge", events)
            case "charge":
                self._charge(world, events)
            case "recover" if self.age >= RECOVER[self.hits]:
                self._come_again(events)
            case "hurt" if self.age >= HURT:
                self._come_again(events)

    def _charge(self, world: "World", events: list[Event]) -> None:
        room = max(min(self.room_ahead(world)) - STOPPING_GAP, 0.0)
        stride = CHARGE_SPEED * STEP
        self.x += self.facing * min(stride, room)
        if room <= stride:
            self.enter("recover", events)

    def _come_again(self, events: list[Event]) -> None:
        self.turn()
        self.enter("telegraph", events)
