"""The gate: open or shut, and the other way round while its colour is turned over."""

from typing import TYPE_CHECKING

from game.sim.events import Event
from game.sim.state import Variable
from game.sim.things.properties import COLOURS, Flag, Size, Variant
from game.sim.things.thing import Thing

if TYPE_CHECKING:
    from game.sim.world import World

TURNED = Variable("colours turned over", frozenset[str](), after_death="as_at_checkpoint")
# The gates that should be shut, but have someone in them.
WAITING = Variable("waiting gates", frozenset[int](), progress=False, after_death="reset")


class Gate(Thing):
    kind = "gate"
    solid = may_be_buried = True
    colour = Variant(COLOURS)
    open = Flag(False)
    size = Size((1.0, 3.0))

    @classmethod
    def settle(cls, world: "World") -> None:
        for gate in world.stage.all(cls):
            gate.follow(world, [])

    @classmethod
    def before_move(cls, world: "World", events: list[Event]) -> bool:
        for number in sorted(world[WAITING]):
            world.stage.thing(number, cls).follow(world, events)
        return False

    def follow(self, world: "World", events: list[Event]) -> None:
        """Open or shut, as its colour now says."""
        wanted, is_open = self.open != (self.colour in world[TURNED]), self.number in world.passable
        waits = is_open and not wanted and world.is_occupied(self.bounds())
        if waits != (self.number in world[WAITING]):
            world[WAITING] ^= {self.number}
        if wanted != is_open and not waits:
            world.passable ^= {self.number}
            events.append(self.event("gate"))


def turn_over(world: "World", colour: str, events: list[Event]) -> None:
    world[TURNED] ^= {colour}
    for gate in world.stage.all(Gate):
        if gate.colour == colour:
            gate.follow(world, events)
