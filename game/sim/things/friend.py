"""A friend: says a few lines as the player passes, and takes no part in play."""

from typing import TYPE_CHECKING

from game.sim.shapes import Collider
from game.sim.things.properties import Text, Variant
from game.sim.things.thing import Thing

if TYPE_CHECKING:
    from game.sim.touches import Touches


class Friend(Thing):
    kind = "friend"
    collider = Collider(7.0, 8.0, 3.0)  # within earshot
    affects_play = False
    who = Variant(("crab", "tiger", "bee", "mountain_lord", "heron", "turtle", "toad", "fox", "bear"))
    text = Text(())

    def on_touch(self, touch: "Touches") -> None:
        if self.number not in touch.world.touching and any(words for _, words in self.text):
            touch.events.append(self.event("friend"))
