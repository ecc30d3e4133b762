"""The crate: bounces the player, cracks at the first stomp and breaks at the second, or at a slam."""

from typing import TYPE_CHECKING

from game.sim.events import Event
from game.sim.shapes import SKIN, Collider
from game.sim.state import Variable
from game.sim.things.thing import Thing

if TYPE_CHECKING:
    from game.sim.touches import Touches
    from game.sim.world import World

BOUNCE = 20.0
CRACKED = Variable("cracked boxes", frozenset[int]())


class Box(Thing):
    kind = "box"
    collider = Collider(1.375, 1.375, 0.6875)
    solid = True
    bounce = "stomp"

    @property
    def clearable(self) -> bool:
        return True

    def on_stand(self, touch: "Touches") -> None:
        world, top = touch.world, self.bounds().top
        # The player lands by falling, or by riding a platform down.
        if world.motor.meant_vy < 0 or touch.old_feet > top + SKIN:
            touch.stomp(self.number, BOUNCE, top)
            if self.number in world[CRACKED]:
                self.on_slam(world, touch.events)
            else:
                world[CRACKED] |= {self.number}
                touch.events.append(self.event("box_cracked"))

    def on_slam(self, world: "World", events: list[Event]) -> None:
        world.passable |= {self.number}
        events.append(self.event("box_broken"))
