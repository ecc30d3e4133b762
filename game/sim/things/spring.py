"""The spring: throws a player who is not already rising."""

from typing import TYPE_CHECKING

from game.sim.shapes import Collider
from game.sim.things.thing import Thing

if TYPE_CHECKING:
    from game.sim.touches import Touches


class Spring(Thing):
    kind = "spring"
    collider = Collider(1.5, 0.5, 0.25)
    bounce = "launch"

    def on_touch(self, touch: "Touches") -> None:
        if touch.falling:
            touch.bounces.append((touch.world.motor.tuning.spring_speed, self.bounds().top))
            touch.events.append(self.event("spring"))
