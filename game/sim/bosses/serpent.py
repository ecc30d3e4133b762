"""The sea serpent: hunts the player towards the exit, and three times rears up ahead to bar the way."""

from math import floor
from typing import TYPE_CHECKING

from game.sim.bosses.boss import Boss
from game.sim.bosses.strikes import Weapon
from game.sim.bosses.thunder_lord import BOLT, BOLT_LIFE
from game.sim.clock import STEP, steps
from game.sim.events import Event
from game.sim.shapes import Collider, Rect

if TYPE_CHECKING:
    from game.sim.stage import Stage
    from game.sim.world import World

BARRING = ("rear", "spit", "turning")
UPRIGHT = ("rise", *BARRING, "block", "hurt")
REARED = Collider(2.2, 5.0, 2.5)
DEPTH = 9.0  # below the surface, while it is out of sight
ASLEEP = 0.6  # the same, while it sleeps

# Lengths along the course.
LAST_STAND = 16.0  # before the exit
HEAD_START = 5.0  # past its post or the checkpoint, before it stirs
RESPITE = 16.0  # past a stand where it was hit
OVERTAKES = 27.0  # before a stand
TAIL = 10.0  # past one: nobody goes further until it has been hit there
LAG, CLOSE = 11.0, 5.0

SPEED = (8.0, 9.5, 11.0)  # by phase. Fox runs at 10.5 and swims at 6.8
SLOWING = 0.75  # when it is close, so that one slip can be made good
CLIMBING_SPEED = 12.0
ROUSE, DIVE, RISE, HURT = steps(0.8), steps(0.4), steps(0.6), steps(1.0)
TURNING = [steps(seconds) for seconds in (1.0, 0.85, 0.7)]
BLOCK = steps(0.4)
PAUSE = steps(0.9)  # between spits

BRINE = Weapon("brine", 0.9, 0.9, steps(0.6))
BRINE_SPEED, BRINE_RANGE = 12.0, 18.0
HUMP = Weapon("hump", 2.2, 2.2, steps(0.6))
HUMP_TIME = steps(1.3)
BOLT_HEIGHT = 14.0
SPACING, AHEAD = 14.0, 13.0  # a chase has a mark for a strike this often, and strikes it from this far


class Serpent(Boss):
    __slots__ = ("mark", "post", "sea", "span", "stirs_at", "way")

    NAME = "serpent"
    STATES = ("idle", "rouse", "chase", "dive", "rise", "rear", "spit", "turning", "block", "hurt", "lurk")
    COLLIDER = Collider(2.8, 1.8, 0.9)
    NEEDS_MOVES = ROAMS = True

    def __init__(self, stage: "Stage", number: int) -> None:
        super().__init__(stage, number)
        thing = stage.things[number]
        self.post, self.sea = thing.x, thing.y
        self.x, self.y = thing.x, thing.y - ASLEEP
        end = next((other.x for other in stage.things if other.goal == "end"), thing.x)
        self.way = self.facing = 1 if end >= thing.x else -1
        self.span = max(abs(end - thing.x) - LAST_STAND, 0.0) / self.FULL_HEALTH  # of one leg
        self.mark = 0
        self.stirs_at = HEAD_START

    @property
    def phase(self) -> int:
        return min(self.hits, self.FULL_HEALTH - 1)

    @property
    def tail(self) -> float | None:
        """Where it bars the way beyond a stand. At the last one, the shut exit does that."""
        is_last = self.health + (self.state == "hurt") == 1
        return self.x + self.way * TAIL if self.state in UPRIGHT and not is_last else None

    @property
    def harmful(self) -> bool:
        return self.state == "chase" or self.state in BARRING

    def rect(self) -> Rect:
        return (REARED if self.state in UPRIGHT else self.COLLIDER).at(self.x, self.y)

    def goal_area(self) -> Rect:
        return REARED.at(self._place(self.FULL_HEALTH * self.span), self.sea)

    def is_beaten_by(self, move: str, world: "World") -> bool:
        return self.state in BARRING and move == "dash" and world.motor.facing == self.facing

    def parries(self, world: "World", events: list[Event]) -> bool:
        if self.state not in BARRING:
            return False
        self.enter("block", events)
        return True

    def take_stomp(self, events: list[Event]) -> None:
        self.strikes = ()
        self.stirs_at = self._stand + RESPITE
        super().take_stomp(events)
        if not self.alive:
            self.y = self.sea - ASLEEP

    def fall(self, world: "World", events: list[Event]) -> bool:
        return False

    def act(self, world: "World", events: list[Event]) -> None:
        gone = self._along(world.body.x)
        if self.state == "idle" and self.age == 1:
            self._catch_up(gone)
        if self.health > 1 and gone > self._stand + TAIL:
            gone = self._stand + TAIL
            world.body.x, world.body.vx = self._place(gone), 0.0
        match self.state:
            case "idle" | "lurk":
                self._wait(world, gone, events)
            case "rouse":
                self.x = self._place(max(self._along(self.x), gone - LAG))
                self.y += (self.sea - self.y) / (ROUSE - self.age + 1)
                if self.age >= ROUSE:
                    self.enter("chase", events)
            case "chase" if world.alive:
                self._chase(world, gone, events)
            case "dive":
                self.x += self.facing * SPEED[self.phase] * STEP
                self.y += (self.sea - DEPTH - self.y) / (DIVE - self.age + 1)
                if self.age >= DIVE:
                    self.enter("lurk", events)
            case "rise":
                self.y = self.sea - DEPTH * (1 - self.age / RISE) * (1 - self.age / RISE)
                if self.age >= RISE:
                    self.enter("rear", events)
            case "rear" | "spit" | "turning":
                self._bar(world, events)
            case "block" if self.age >= BLOCK:
                self.enter("rear", events)
            case "hurt":
                self._sink(events)
        if self.strikes:
            self.follow_strikes(world.steps, events)

    @property
    def _stand(self) -> float:
        return (self.hits + 1) * self.span

    def _along(self, x: float) -> float:
        return (x - self.post) * self.way

    def _place(self, along: float) -> float:
        return self.post + along * self.way

    def _catch_up(self, gone: float) -> None:
        """Each stand behind a player who has just appeared is a hit, so a death does not undo the chase."""
        while self.health > 1 and gone > self._stand + TAIL:
            self.health -= 1
        self.stirs_at = max(gone, 0.0) + HEAD_START

    def _wait(self, world: "World", gone: float, events: list[Event]) -> None:
        if self.state == "lurk":
            self.x = self._place(gone - LAG)
        if not world.alive or gone < self.stirs_at:
            return
        if gone > self._stand - OVERTAKES:
            self.x, self.y = self._place(self._stand), self.sea - DEPTH
            self.facing = 1 if world.body.x > self.x else -1
            self.enter("rise", events)
        else:
            if self.state == "lurk" or gone > LAG:
                self.x, self.y = self._place(gone - LAG), self.sea - DEPTH / 2
            self.facing, self.mark = self.way, floor((gone + AHEAD) / SPACING)
            self.enter("rouse", events)

    def _chase(self, world: "World", gone: float, events: list[Event]) -> None:
        """It dives to make a stand, or to come up again behind a player who has got over its head."""
        gap = gone - self._along(self.x)
        if gone > self._stand - OVERTAKES or gap < -self.COLLIDER.width:
            self._dive(events)
            return
        speed = SPEED[self.phase] * (SLOWING if gap < CLOSE else 1.0)
        self.x += self.way * max(speed * STEP, gap - LAG)
        climb = CLIMBING_SPEED * STEP
        self.y += max(-climb, min(max(world.body.y, self.sea - ASLEEP) - self.y, climb))
        if gone + AHEAD >= (self.mark + 1) * SPACING:
            self.mark += 1
            self._strike(world, self._place(self.mark * SPACING), bolt=self.mark % 2 == 1)

    def _bar(self, world: "World", events: list[Event]) -> None:
        if self.state == "turning":
            if self.age >= TURNING[self.phase]:
                self.turn()
                self.enter("rear", events)
        elif (world.body.x - self.x) * self.facing < 0:
            self.enter("turning", events)
        elif self.state == "spit":
            if self.age >= BRINE.warning:
                self.enter("rear", events)
        elif self.age % PAUSE == 1 + PAUSE // 2 and world.alive and abs(world.body.x - self.x) < BRINE_RANGE:
            self._spit(world)
            self.enter("spit", events)

    def _spit(self, world: "World") -> None:
        """Level, at the player's height. Its other strikes take turns under and over the player."""
        x, body = self.x + self.facing * REARED.width, world.body
        y = max(self.sea, min(body.y + BRINE.height / 2, self.sea + REARED.height - BRINE.height))
        self.strikes += (
            BRINE.sent(world.steps, x, y, self.facing * BRINE_SPEED, x + self.facing * BRINE_RANGE),
        )
        self.mark += 1
        self._strike(world, body.x, bolt=self.mark % 2 == 1)

    def _strike(self, world: "World", x: float, bolt: bool) -> None:
        """Only open water is struck, so a level's maker decides where by what is drawn there."""
        stage, weapon = world.stage, BOLT._replace(height=BOLT_HEIGHT) if bolt else HUMP
        rows = range(floor(self.sea), floor(self.sea + weapon.height) + (0 if bolt else 4))
        is_open = not any(stage.terrain.at(floor(x), row) for row in rows)
        if self.phase >= 1 + bolt and is_open and stage.water and stage.water.covers(x, self.sea - 0.5):
            self.strikes += (weapon.aimed(world.steps, x, self.sea, BOLT_LIFE if bolt else HUMP_TIME),)

    def _dive(self, events: list[Event]) -> None:
        self.stirs_at = 0.0
        self.enter("dive", events)

    def _sink(self, events: list[Event]) -> None:
        self.y = self.sea - DEPTH * (self.age / HURT) * (self.age / HURT)
        if self.age >= HURT:
            self.enter("lurk", events)
