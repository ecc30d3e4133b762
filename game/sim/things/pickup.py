"""The base of the round things that are taken by a touch."""

from typing import TYPE_CHECKING

from game.sim.events import Event
from game.sim.shapes import Collider, Rect
from game.sim.things.thing import Thing

if TYPE_CHECKING:
    from game.sim.stage import Stage
    from game.sim.touches import Touches
    from game.sim.world import World

RADIUS = 0.6


class Pickup(Thing):
    collider = Collider(2 * RADIUS, 2 * RADIUS, 0.0)
    centred = flickable = True

    def is_touched_by(self, player: Rect) -> bool:
        return player.overlaps_circle(self.x, self.y, RADIUS)

    def on_touch(self, touch: "Touches") -> None:
        if self.number not in touch.world.taken and self.is_touched_by(touch.player):
            self.meet(touch.world, touch.events)

    def meet(self, world: "World", events: list[Event]) -> None:
        world.taken |= {self.number}
        events.append(self.event(self.kind))

    def goal_area(self, stage: "Stage") -> Rect:
        return self.bounds().grown(-0.1)  # it is round, so the corners of its bounds miss it
