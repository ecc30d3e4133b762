"""The Water Lord: calls out each friend in turn, and then all three. Only that friend's move can hurt him."""

from typing import TYPE_CHECKING, NamedTuple

from game.sim.bosses.catfish import CALTROP, CALTROP_SPEED, SPOUT, SPOUT_TIME, SURGE, SURGE_SPEED
from game.sim.bosses.guardian import HURT, IN_VIEW, Guardian
from game.sim.bosses.strikes import Strike, Weapon
from game.sim.clock import STEP, steps
from game.sim.events import Event
from game.sim.shapes import Collider, Rect
from game.sim.things.properties import Point

if TYPE_CHECKING:
    from game.sim.stage import Stage
    from game.sim.world import World

TOAD, FOX, BEAR = "balanced", "light", "heavy"
TRIDENT = Weapon("trident", 1.8, 0.6, steps(0.6))
TRIDENT_SPEED = 15.0


class Turn(NamedTuple):
    """How he fights until the next hit."""

    hero: str
    height: float  # of the water that he stands on
    speed: float
    weapons: tuple[Weapon, ...]


TURNS = (
    Turn(TOAD, 5.0, 4.0, (SURGE,)),
    Turn(TOAD, 5.5, 6.0, (SPOUT, SURGE)),
    Turn(FOX, 2.5, 9.0, ()),
    Turn(FOX, 3.5, 11.0, (TRIDENT,)),
    Turn(BEAR, 1.0, 2.0, (SURGE,)),
    Turn(BEAR, 2.0, 3.0, (CALTROP, SURGE)),
    Turn(TOAD, 6.0, 6.5, (TRIDENT, SPOUT, SURGE)),
    Turn(FOX, 4.0, 13.0, (SURGE, TRIDENT)),
    Turn(BEAR, 2.5, 3.0, (SURGE, SPOUT, CALTROP)),
)
OPENINGS = {TOAD: "tower", FOX: "coil", BEAR: "stalk"}

DISTANCE = 12.0  # from the player, where he rises and where he tries to stay from Toad
WHIRL, RISE, COIL, REEL = steps(0.5), steps(0.7), steps(0.7), steps(1.6)
WHIRLING_SPEED = 26.0
OVERSHOOT = 9.0  # past Fox, before he turns
PEARL_AHEAD, PEARL_UP = 5.5, 2.5  # from his feet
REEL_BACK, REEL_DOWN, REEL_SPEED = 4.5, 2.0, 11.0  # so that Toad's sling comes down on him
CROWN = 1.5  # a slam must meet him this near his top
HEM = 0.6  # a dash may meet him this far below his feet
VOLLEY = steps(1.8)  # he uses each of the turn's weapons once in this time


class WaterLord(Guardian):
    __slots__ = ("clock", "to_x")

    NAME = "water_lord"
    STATES = ("idle", "rouse", "tower", "recover", "coil", "charge", "stalk", "hurt", "whirl")
    COLLIDER = Collider(2.6, 4.0, 2.0)
    SLUMPED = Collider(2.6, 1.6, 0.8)  # as a whirlpool
    FULL_HEALTH = len(TURNS)
    NEEDS_MOVES = True

    def __init__(self, stage: "Stage", number: int) -> None:
        super().__init__(stage, number)
        self.to_x = self.x
        self.clock = 0  # steps of attack in this turn

    @property
    def tactics(self) -> Turn:
        return TURNS[min(self.hits, len(TURNS) - 1)]

    @property
    def harmful(self) -> bool:
        return self.state in ("tower", "coil", "charge", "stalk")

    def rect(self) -> Rect:
        """The water that he stands on is part of him."""
        body = (self.SLUMPED if self.state == "whirl" else self.COLLIDER).at(self.x, self.y)
        foot = self.y if self.state == "idle" else min(self.y, self.lair.floor)
        return Rect(body.left, foot, body.right, body.top)

    def lure(self, step: int) -> Point | None:
        if self.state != "tower":
            return None
        return self.lair.fit(self.x + self.facing * PEARL_AHEAD, 2.0), self.y + PEARL_UP

    def take_tongue(self, world: "World", events: list[Event]) -> None:
        self.strikes = ()
        self.to_x = self.fit(self.x - self.facing * REEL_BACK)
        self.enter("recover", events)

    def is_beaten_by(self, move: str, world: "World") -> bool:
        if move == "dash":
            return self.state in ("coil", "charge") and world.body.y >= self.y - HEM
        return self.state == "stalk" and world.body.y >= self.rect().top - CROWN

    def take_stomp(self, events: list[Event]) -> None:
        super().take_stomp(events)
        if not self.alive:
            self.y = self.lair.floor

    def fall(self, world: "World", events: list[Event]) -> bool:
        return False

    def act(self, world: "World", events: list[Event]) -> None:
        x, floor = world.body.x, self.lair.floor
        match self.state:
            case "idle":
                if self.sees(world) and abs(x - self.x) <= IN_VIEW:
                    self._whirl(world, events)
            case "whirl" if self.head_for(self.to_x, floor, WHIRLING_SPEED) and self.age >= WHIRL:
                self.enter("rouse" if self.sees(world) else "idle", events)
            case "rouse":
                self.face(x)
                self.y = floor + self._height * self.age / RISE
                if self.age >= RISE:
                    self.enter(OPENINGS[self.tactics.hero], events)
            case "recover":
                self.head_for(self.to_x, floor + max(self._height - REEL_DOWN, 0.0), REEL_SPEED)
                if self.age >= REEL:
                    self._whirl(world, events)
            case "hurt":
                self.y -= (self.y - floor) / (HURT - self.age + 1)
                if self.age >= HURT:
                    self._whirl(world, events)
            case _ if self.harmful:
                self.attack(world, events)
        if self.strikes:
            self.follow_strikes(world.steps, events)

    def attack(self, world: "World", events: list[Event]) -> None:
        x, (hero, _, speed, weapons) = world.body.x, self.tactics
        if world.alive and world.character != hero:  # a maker's shrine has changed the player
            self._whirl(world, events)
            return
        if self.state == "charge":
            arrived = self.head_for(self.fit(self.lair.end(self.facing)), self.y, speed)
            if arrived or (self.x - x) * self.facing > OVERSHOOT:
                self.enter("coil", events)
        else:
            self.face(x)
            if self.state != "coil":
                goal = x - self.facing * DISTANCE if self.state == "tower" else x
                self.head_for(self.fit(goal), self.y, speed)
            elif self.age >= COIL:
                self.enter("charge", events)
        if weapons and self.sees(world):
            count, wait = divmod(self.clock, VOLLEY // len(weapons))
            if not wait:
                self.strikes += (self._strike(weapons[count % len(weapons)], world),)
            self.clock += 1

    @property
    def _height(self) -> float:
        """Under a low roof he leaves room to land on him."""
        room = self.lair.ceiling - self.lair.floor - self.COLLIDER.height - REEL_DOWN
        return max(min(self.tactics.height, room), 0.0)

    def _whirl(self, world: "World", events: list[Event]) -> None:
        """He crosses to the side of the player that has more room, and calls out the next friend."""
        x = world.body.x
        self.to_x = self.fit(x + (DISTANCE if x < self.lair.middle else -DISTANCE))
        self.strikes, self.clock = (), 0
        self.enter("whirl", events)
        if self.sees(world) and world.character != self.tactics.hero:
            world.swap_hero(self.tactics.hero, self.number, events)
            world.take_over()

    def _strike(self, weapon: Weapon, world: "World") -> Strike:
        step, body, (_, floor, _, ceiling) = world.steps, world.body, self.lair
        if weapon in (SURGE, TRIDENT):
            way = 1 if body.x > self.x else -1
            x = self.lair.fit(self.x + way * self.COLLIDER.width, weapon.width)
            if weapon is SURGE:
                return SURGE.sent(step, x, floor, way * SURGE_SPEED, self.lair.end(way))
            y = max(floor, min(body.y + weapon.height, ceiling - weapon.height))
            return TRIDENT.sent(step, x, y, way * TRIDENT_SPEED, self.lair.end(way))
        x = self.lair.fit(body.x + body.vx * weapon.warning * STEP, weapon.width)
        if weapon is SPOUT:
            return SPOUT._replace(height=min(SPOUT.height, ceiling - floor)).aimed(step, x, floor, SPOUT_TIME)
        top = ceiling - CALTROP.height
        return CALTROP.aimed(step, x, top, int((top - floor) / (CALTROP_SPEED * STEP)), vy=-CALTROP_SPEED)
