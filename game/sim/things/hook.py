"""The lantern: Toad's tongue catches it. It may ride a path, and it may go dark for a time once used."""

from typing import TYPE_CHECKING

from game.sim.clock import steps
from game.sim.events import Event
from game.sim.platforms import Track
from game.sim.state import Variable
from game.sim.things.properties import TOP_SPEED, Number, Path, Point
from game.sim.things.thing import Thing

if TYPE_CHECKING:
    from game.sim.stage import Stage
    from game.sim.world import World

# By number, the step in which each dark hook lights again.
DARK = Variable[dict[int, int]]("dark hooks", {}, progress=False, after_death="reset")


class Hook(Thing):
    kind = "hook"
    centred = True
    path = Path((), optional=True)
    speed = Number(3.0, most=TOP_SPEED)
    rests = Number(0.0, most=600.0)  # seconds

    @property
    def needs_moves(self) -> bool:
        return True

    def place(self, stage: "Stage") -> None:
        stage.add_anchor(self, Track(self.path or ((self.x, self.y),), self.speed))

    def anchor(self, world: "World") -> Point | None:
        return None if self.number in world[DARK] else world.stage.anchors[self.number].place(world.steps)

    def on_latch(self, world: "World", events: list[Event]) -> None:
        if self.rests:
            world[DARK] = world[DARK] | {self.number: world.steps + steps(self.rests)}

    @classmethod
    def before_move(cls, world: "World", events: list[Event]) -> bool:
        if dark := world[DARK]:
            world[DARK] = {number: until for number, until in dark.items() if until > world.steps}
            for number in dark:
                if place := world.stage.things[number].anchor(world):
                    events.append(Event("relight", *place, number))
        return False
