"""The door: solid until the player pushes it with a key of its colour."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from game.sim.events import Event
from game.sim.shapes import Rect
from game.sim.things.key import Key
from game.sim.things.properties import COLOURS, Size, Variant
from game.sim.things.thing import Flaw, Thing

if TYPE_CHECKING:
    from game.sim.stage import Stage
    from game.sim.touches import Touches
    from game.sim.world import World


class Door(Thing):
    kind = "door"
    solid = holdable = may_be_buried = True
    goal = "helpful"
    colour = Variant(COLOURS)
    size = Size((1.0, 3.0))

    def on_push(self, touch: "Touches") -> None:
        self.meet(touch.world, touch.events)

    def meet(self, world: "World", events: list[Event]) -> None:
        if fitting := [number for number in world.carried if self._fits(world.stage.things[number])]:
            world.carried = tuple(number for number in world.carried if number != fitting[0])
            world.passable |= {self.number}
            events.append(self.event("door"))

    def is_met(self, world: "World") -> bool:
        return self.number in world.passable

    def is_ready(self, met: Iterable[Thing]) -> bool:
        alike = Counter(type(t) for t in met if isinstance(t, Key | Door) and t.colour == self.colour)
        return alike[Key] > alike[Door]

    def goal_area(self, stage: "Stage") -> Rect:
        return self.bounds().grown(0.6)  # it is reached from outside

    def toggles(self, stage: "Stage") -> frozenset[int]:
        return frozenset([self.number])

    @classmethod
    def check(cls, things: Sequence[Thing]) -> Iterable[Flaw]:
        counts = Counter((type(t), t.colour) for t in things if isinstance(t, Key | Door))
        for door in (thing for thing in things if isinstance(thing, Door)):
            keys, doors = counts[Key, door.colour], counts[Door, door.colour]
            values = {"colour": door.colour, "keys": keys, "doors": doors}
            if not keys:
                yield Flaw(door, "error", "this door has no key: add a {colour} one", values)
            elif keys < doors:
                yield Flaw(
                    door,
                    "warning",
                    "{doors} {colour} doors share {keys} of their keys, and a key opens one",
                    values,
                )

    def _fits(self, thing: Thing) -> bool:
        return isinstance(thing, Key) and thing.colour == self.colour
