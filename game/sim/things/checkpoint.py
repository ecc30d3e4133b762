"""The flag: the player comes back to the last one touched."""

from typing import TYPE_CHECKING

from game.sim.shapes import Collider
from game.sim.things.thing import Thing

if TYPE_CHECKING:
    from game.sim.touches import Touches
    from game.sim.world import World


class Checkpoint(Thing):
    kind = "checkpoint"
    collider = Collider(1.5, 2.6, 1.5)
    respawn = True

    def on_touch(self, touch: "Touches") -> None:
        """Between two flags that stand together, the one already raised stays so."""
        world = touch.world
        if world.checkpoint not in touch.touching or self._has_more_to_save(world):
            world.come_back_to(self.number)
            touch.events.append(self.event("checkpoint"))

    def _has_more_to_save(self, world: "World") -> bool:
        """The player has come back to it, with a gate or the hero changed."""
        come_back = world.checkpoint == self.number and self.number not in world.touching
        return come_back and world.saved != world.to_save()
