"""The flood: rises while the player's centre is in its basin, and scalds a player who is under it."""

from typing import TYPE_CHECKING

from game.sim.body import HEIGHT
from game.sim.clock import STEP
from game.sim.events import Event
from game.sim.state import Variable
from game.sim.things.properties import TOP_SPEED, Number, Size
from game.sim.things.thing import Thing

if TYPE_CHECKING:
    from game.sim.world import World

DRAINING = 4.0  # times as fast as it rises
# By number, for each flood that is not empty.
DEPTHS = Variable[dict[int, float]]("flood depths", {}, progress=False, after_death="reset")


class Flood(Thing):
    kind = "flood"
    may_be_buried = True
    speed = Number(3.0, most=TOP_SPEED)
    size = Size((8.0, 8.0))

    @classmethod
    def before_move(cls, world: "World", events: list[Event]) -> bool:
        rising, old, stage = world.around_player(cls), world[DEPTHS], world.stage
        if not (rising or old):
            return False
        depths = {n: depth - DRAINING * stage.thing(n, cls).speed * STEP for n, depth in old.items()}
        for flood in rising:
            if flood.number not in old:
                events.append(Event("flood", world.body.x, world.body.y, flood.number))
            depths[flood.number] = min(old.get(flood.number, 0.0) + flood.speed * STEP, flood.size[1])
        world[DEPTHS] = {number: depth for number, depth in depths.items() if depth > 0}
        centre = world.body.y + HEIGHT / 2 - stage.hazard_growth
        return any(centre < flood.bounds().bottom + depths[flood.number] for flood in rising)
