"""The flag: the player comes back to the last one touched."""

from typing import TYPE_CHECKING

from game.sim.shapes import Collider
from game.sim.things.thing import Thing

if TYPE_CHECKING:
    from game.sim.touches import Touches


class Checkpoint(Thing):
    kind = "checkpoint"
    collider = Collider(1.5, 2.6, 1.5)
    respawn = True

    def on_touch(self, touch: "Touches") -> None:
        """Between two flags that stand together, the one already raised stays so."""
        if touch.world.checkpoint not in touch.touching:
            touch.world.come_back_to(self.number)
            touch.events.append(self.event("checkpoint"))
