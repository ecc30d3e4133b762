"""The gong: turns over every gate of its colour, for good or for a time."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from game.sim.clock import steps
from game.sim.events import Event
from game.sim.shapes import Collider
from game.sim.state import Variable
from game.sim.things.gate import TURNED, Gate, turn_over
from game.sim.things.properties import COLOURS, Number, Variant
from game.sim.things.thing import Flaw, Thing

if TYPE_CHECKING:
    from game.sim.stage import Stage
    from game.sim.touches import Touches
    from game.sim.world import World

TICK = steps(0.5)
HURRY = steps(1.5)  # with this long left, the clock ticks faster
HURRIED_TICK = steps(0.1)


class Countdown(NamedTuple):
    left: int
    length: int


# By colour.
COUNTDOWNS = Variable[dict[str, Countdown]]("countdowns", {}, progress=False, after_death="as_at_checkpoint")


class Switch(Thing):
    kind = "switch"
    collider = Collider(1.5, 1.75, 0.875)
    goal = "helpful"
    holdable = flickable = True
    colour = Variant(COLOURS)
    seconds = Number(0.0, most=600.0)  # 0 is for good

    @classmethod
    def settle(cls, world: "World") -> None:
        """Appearing in one does not work it."""
        player = world.body.rect()
        world.touching += tuple(s.number for s in world.stage.all(cls) if s.is_touched_by(player))

    def on_touch(self, touch: "Touches") -> None:
        if self.number not in touch.world.touching:
            self.meet(touch.world, touch.events)

    def meet(self, world: "World", events: list[Event]) -> None:
        """A timed switch whose clock is running only winds it up again."""
        events.append(self.event("switch"))
        if not (self.seconds and self.colour in world[COUNTDOWNS]):
            turn_over(world, self.colour, events)
        if self.seconds:
            length = max(steps(self.seconds), 1)
            world[COUNTDOWNS] = world[COUNTDOWNS] | {self.colour: Countdown(length, length)}

    @classmethod
    def before_move(cls, world: "World", events: list[Event]) -> bool:
        if not (old := world[COUNTDOWNS]):
            return False
        world[COUNTDOWNS] = {colour: c._replace(left=c.left - 1) for colour, c in old.items() if c.left}
        for colour, (left, _) in old.items():
            if not left:
                turn_over(world, colour, events)
            elif left % (HURRIED_TICK if left <= HURRY else TICK) == 0:
                events.append(Event("tick", world.body.x, world.body.y))
        return False

    def is_met(self, world: "World") -> bool:
        return self.colour in world[TURNED]

    def toggles(self, stage: "Stage") -> frozenset[int]:
        return frozenset(gate.number for gate in stage.all(Gate) if gate.colour == self.colour)

    @classmethod
    def check(cls, things: Sequence[Thing]) -> Iterable[Flaw]:
        found = {(type(thing), thing.colour) for thing in things if isinstance(thing, Switch | Gate)}
        for thing in things:
            if isinstance(thing, Switch) and (Gate, thing.colour) not in found:
                yield Flaw(thing, "warning", "this switch has no gate: add a {colour} one", thing.values())
            elif isinstance(thing, Gate) and (Switch, thing.colour) not in found:
                yield Flaw(thing, "error", "this gate has no switch: add a {colour} one", thing.values())
