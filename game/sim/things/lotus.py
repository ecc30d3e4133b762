"""The hidden flower: a prize that no level needs."""

from typing import TYPE_CHECKING

from game.sim.events import Event
from game.sim.things.pickup import Pickup

if TYPE_CHECKING:
    from game.sim.world import World


class Lotus(Pickup):
    kind = "lotus"
    goal = "bonus"

    def meet(self, world: "World", events: list[Event]) -> None:
        super().meet(world, events)
        world.lotuses += 1
