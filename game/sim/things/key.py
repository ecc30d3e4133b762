"""The key: carried until a lock of its colour uses it up."""

from typing import TYPE_CHECKING

from game.sim.events import Event
from game.sim.things.pickup import Pickup
from game.sim.things.properties import COLOURS, Variant

if TYPE_CHECKING:
    from game.sim.world import World


class Key(Pickup):
    kind = "key"
    goal = "helpful"
    holdable = True
    colour = Variant(COLOURS)

    def meet(self, world: "World", events: list[Event]) -> None:
        super().meet(world, events)
        world.carried += (self.number,)
