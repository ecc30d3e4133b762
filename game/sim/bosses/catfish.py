"""The catfish: flees down its pool until the tongue catches its whisker and hauls it out, belly up."""

from typing import TYPE_CHECKING

from game.sim.bosses.guardian import HURT, Guardian
from game.sim.bosses.lair import measure_pool
from game.sim.bosses.strikes import Weapon
from game.sim.clock import STEP, steps
from game.sim.events import Event
from game.sim.shapes import Collider, Rect
from game.sim.things.properties import Point

if TYPE_CHECKING:
    from game.sim.stage import Stage
    from game.sim.world import World

DRAUGHT = 0.9  # of its belly, under the surface
WHISKER = 4.2  # from its belly up to the lantern
DISTANCE = 10.5  # that it keeps: out of the tongue's reach, but in view
CORNERED = 9.0
SIGHT = 20.0  # up and down from the surface
FLEEING_SPEED = (10.0, 13.0, 15.0)  # by hits taken. Toad runs at 9, so he needs the lanterns
CLOSING_SPEED = 8.0
SURFACING = steps(0.5)
PATIENCE = steps(3.2)

COIL = steps(0.8)
FLIGHT = steps(1.0)
LEAP_HEIGHT = 7.0
LONGEST_LEAP = 14.0
DIVE = steps(0.8)
DIVING_SPEED = 26.0
DIVING_DEPTH = 2.0

HAUL = steps(0.7)
HAUL_HEIGHT, HAUL_LENGTH = 5.0, 7.0
AFLOAT = [steps(seconds) for seconds in (2.8, 2.5, 2.2)]

SURGE = Weapon("surge", 1.2, 1.3, steps(0.6))
SURGE_SPEED = 9.0
SPOUT = Weapon("spout", 1.3, 6.5, steps(0.7))
SPOUT_TIME = steps(0.6)
CALTROP = Weapon("caltrop", 0.9, 0.9, steps(0.7))
CALTROP_SPEED = 13.0
VOLLEY = steps(1.3)  # a surge, a spout and a caltrop come in turn, in each such time


class Catfish(Guardian):
    __slots__ = ("from_x", "swims_at", "to_x")

    NAME = "catfish"
    STATES = ("idle", "swim", "coil", "leap", "dive", "hauled", "recover", "hurt")
    COLLIDER = SLUMPED = Collider(4.6, 2.0, 1.0)
    NEEDS_MOVES = True

    def __init__(self, stage: "Stage", number: int) -> None:
        super().__init__(stage, number)
        thing = stage.things[number]
        if pool := measure_pool(stage, thing.x, thing.y):
            self.lair, self.y = pool, pool.floor - DRAUGHT
        self.swims_at = self.y
        self.x = self.post = self.from_x = self.to_x = self.fit(thing.x)

    @property
    def harmful(self) -> bool:
        return self.state in ("idle", "coil", "leap") or (self.state == "swim" and self.age >= SURFACING)

    def lure(self, step: int) -> Point | None:
        return (self.x, self.y + WHISKER) if self.state in ("idle", "swim", "coil") else None

    def take_tongue(self, world: "World", events: list[Event]) -> None:
        """Toad's sling drags it along, so that it lands about where he does."""
        self.strikes = ()
        self.face(world.body.x)
        self.from_x, self.to_x = self.x, self.fit(self.x - self.facing * HAUL_LENGTH)
        self.enter("hauled", events)

    def sight(self) -> Rect:
        """It sees a diver, and a player who is slung above its lair."""
        left, surface, right, _ = self.lair
        return Rect(left, surface - SIGHT, right, surface + SIGHT)

    def fall(self, world: "World", events: list[Event]) -> bool:
        return False

    def act(self, world: "World", events: list[Event]) -> None:
        match self.state:
            case "idle" if self.sees(world) and abs(world.body.x - self.x) <= DISTANCE + 1:
                self.enter("swim", events)
            case "swim":
                self._swim(world, events)
            case "coil" if self.age >= COIL:
                reach = max(-LONGEST_LEAP, min(world.body.x - self.x, LONGEST_LEAP))
                self.from_x, self.to_x = self.x, self.fit(self.x + reach)
                self.mark_landing(world.steps, self.to_x, FLIGHT)
                self.enter("leap", events)
            case "leap" if self._fly(FLIGHT, LEAP_HEIGHT):
                self.enter("dive", events)
            case "hauled" if self._fly(HAUL, HAUL_HEIGHT):
                self.enter("recover", events)
            case "recover" | "hurt" if self.age >= (HURT if self.state == "hurt" else AFLOAT[self.hits]):
                self.enter("dive", events)
            case "dive":
                self._dive(world, events)
        if self.strikes:
            self.follow_strikes(world.steps, events)

    def _swim(self, world: "World", events: list[Event]) -> None:
        if not self.sees(world):
            self.enter("idle", events)
            return
        x = world.body.x
        gap, goal = abs(x - self.x), self.fit(x + (DISTANCE if self.x > x else -DISTANCE))
        fleeing = gap < DISTANCE and goal != self.x
        self.face(goal if fleeing else x)
        arrived = self.head_for(goal, self.y, FLEEING_SPEED[self.hits] if fleeing else CLOSING_SPEED)
        if self.age >= PATIENCE or (arrived and gap < CORNERED and self.age >= SURFACING):
            self.face(x)
            self.enter("coil", events)
        else:
            self._strike(world)

    def _strike(self, world: "World") -> None:
        """Spouts and caltrops are aimed at where the player is heading."""
        step, body, (_, surface, _, ceiling) = world.steps, world.body, self.lair
        turn, way = self.age % VOLLEY, 1 if body.x > self.x else -1
        if turn == 1:
            x = self.lair.fit(self.x + way * self.COLLIDER.width / 2, SURGE.width)
            end = self.lair.fit(x + way * 2 * DISTANCE, 0.0)
            self.strikes += (SURGE.sent(step, x, surface, way * SURGE_SPEED, end),)
        elif turn == VOLLEY // 3 and self.hits >= 1:
            x = self.lair.fit(body.x + body.vx * SPOUT.warning * STEP, SPOUT.width)
            spout = SPOUT._replace(height=min(SPOUT.height, ceiling - surface))
            self.strikes += (spout.aimed(step, x, surface, SPOUT_TIME),)
        elif turn == VOLLEY * 2 // 3 and self.hits >= 2:
            x = self.lair.fit(body.x + body.vx * CALTROP.warning * STEP, CALTROP.width)
            top = ceiling - CALTROP.height
            lasts = int((top - surface) / (CALTROP_SPEED * STEP))
            self.strikes += (CALTROP.aimed(step, x, top, lasts, vy=-CALTROP_SPEED),)

    def _fly(self, duration: int, height: float) -> bool:
        """One step of an arc from `from_x` to `to_x`. True once it is back in the water."""
        share = self.age / duration
        height = min(height, self.lair.ceiling - self.swims_at - self.COLLIDER.height)
        self.x = self.from_x + (self.to_x - self.from_x) * share
        self.y = self.swims_at + 4 * height * share * (1 - share)
        return self.age >= duration

    def _dive(self, world: "World", events: list[Event]) -> None:
        """It comes up on the side of the player that has more room to flee in."""
        if self.age == 1:
            self.facing = 1 if world.body.x < self.lair.middle else -1
        goal = self.fit(world.body.x + self.facing * DISTANCE)
        self.head_for(goal, self.y, DIVING_SPEED)
        share = self.age / DIVE
        depth = DIVING_DEPTH if self.swims_at < self.lair.floor else 0.0  # a maker may have left it dry
        self.y = self.swims_at - 4 * depth * share * (1 - share)
        if self.age >= DIVE:
            self.enter("swim", events)
