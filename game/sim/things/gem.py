"""The raindrop: the level cannot be left until every one is taken."""

from typing import TYPE_CHECKING

from game.sim.events import Event
from game.sim.things.pickup import Pickup

if TYPE_CHECKING:
    from game.sim.world import World


class Gem(Pickup):
    kind = "gem"
    goal = "needed"
    holdable = True

    def meet(self, world: "World", events: list[Event]) -> None:
        super().meet(world, events)
        world.gems += 1
        world.note_goal_met(events)
