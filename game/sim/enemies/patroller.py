"""The beetle: walks to and fro, and can always be stomped."""

from typing import TYPE_CHECKING

from game.sim.enemies.walker import Walker
from game.sim.events import Event

if TYPE_CHECKING:
    from game.sim.world import World

SPEED = 3.0


class Patroller(Walker):
    __slots__ = ()

    NAME = "patroller"
    STATES = ("walk",)
    STEPPING_RANGE = 4.0

    def act(self, world: "World", events: list[Event]) -> None:
        self.patrol(world, SPEED)
