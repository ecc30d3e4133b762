"""The shrine: the player becomes its hero."""

from typing import TYPE_CHECKING

from game.sim.characters import HEROES
from game.sim.events import Event
from game.sim.shapes import Collider
from game.sim.state import Variable
from game.sim.things.properties import Variant
from game.sim.things.thing import Thing

if TYPE_CHECKING:
    from game.sim.touches import Touches
    from game.sim.world import World

# The character being played, unless it is the one who began the level.
SWAPPED = Variable("swapped hero", "", after_death="as_at_checkpoint")


class Shrine(Thing):
    kind = "shrine"
    collider = Collider(2.0, 2.5, 1.25)
    goal = "helpful"
    holdable = True
    becomes = Variant[str]({hero: character for character, hero in HEROES.items()}, "hero", synonyms=HEROES)

    def on_touch(self, touch: "Touches") -> None:
        world = touch.world
        if self.number not in world.touching and not self.is_met(world):
            self.meet(world, touch.events)
            world.take_over()

    def meet(self, world: "World", events: list[Event]) -> None:
        world.swap_hero(self.becomes, self.number, events)

    def is_met(self, world: "World") -> bool:
        return world.character == self.becomes
