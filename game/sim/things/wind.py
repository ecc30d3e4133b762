"""The wind: carries a player whose centre is inside it, sideways or up."""

from typing import TYPE_CHECKING

from game.sim.body import HEIGHT
from game.sim.clock import STEP
from game.sim.collision import slide_to
from game.sim.events import Event
from game.sim.things.properties import FACINGS, TOP_SPEED, Number, Size, Variant
from game.sim.things.thing import Thing

if TYPE_CHECKING:
    from game.sim.world import World

UPDRAFT = 0  # its facing, when it is neither left nor right
LIFT = 320.0  # more than any hero's gravity
LONGEST_RISE = 1.0  # further than any jump rises in a step


class Wind(Thing):
    kind = "wind"
    may_be_buried = True
    facing = Variant[int]({"up": UPDRAFT, **FACINGS}, name="direction")
    speed = Number(lambda wind: 14.0 if wind.facing == UPDRAFT else 4.0, most=TOP_SPEED)
    size = Size((3.0, 8.0))

    @property
    def blows(self) -> int:
        return self.facing

    @classmethod
    def before_move(cls, world: "World", events: list[Event]) -> bool:
        body = world.body
        for wind in world.around_player(cls):
            if wind.facing == UPDRAFT:
                wind._lift(world)
            else:
                slide_to(body, body.x + wind.facing * wind.speed * STEP, world.solids_near(body.x, body.y))
        return False

    def _lift(self, world: "World") -> None:
        body = world.body
        if body.vy < self.speed:
            # Like a bounce, it cannot be cut, and it gives the air jumps back.
            world.motor.bounce(body, min(body.vy + LIFT * STEP, self.speed))
        if world.stage.rules.keeps_bounces and body.vy > 0:
            self._throw(world)

    def _throw(self, world: "World") -> None:
        """An updraft throws the player as if from its very top, wherever inside it the last step began."""
        body = world.body
        depth = self.bounds().top - body.y - HEIGHT / 2
        throw = world.motor.tuning.raised(min(body.vy, self.speed), min(depth, LONGEST_RISE))
        if depth < body.vy * STEP:
            body.vy = max(body.vy, throw)
        world.motor.ride_updraft(throw)
