"""The drum: ends the level, once every needed goal is met."""

from typing import TYPE_CHECKING

from game.sim.events import Event
from game.sim.shapes import Collider
from game.sim.things.thing import Thing

if TYPE_CHECKING:
    from game.sim.touches import Touches
    from game.sim.world import World


class Exit(Thing):
    kind = "exit"
    collider = Collider(2.5, 3.0, 1.75)
    goal = "end"

    def on_touch(self, touch: "Touches") -> None:
        touch.ending = self

    def meet(self, world: "World", events: list[Event]) -> None:
        if world.exit_open:
            world.complete = True
            events.append(self.event("complete"))
        elif not any(isinstance(world.stage.things[number], Exit) for number in world.touching):
            events.append(self.event("exit_shut"))

    def is_met(self, world: "World") -> bool:
        return world.complete
