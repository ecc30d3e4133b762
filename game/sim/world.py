"""One run of a level: all that changes, and the step that changes it."""

from game.sim.body import Body
from game.sim.buttons import RELEASED, Buttons
from game.sim.clock import steps
from game.sim.collision import floors_under
from game.sim.crumbling import crumble, restore_all
from game.sim.enemies.cannon import Ball, fly
from game.sim.enemies.kinds import ENEMIES, spawn
from game.sim.events import Event, EventName
from game.sim.level import PIT_DEPTH
from game.sim.motor import Motor
from game.sim.movers import carry
from game.sim.roster import WAKING_RANGE, Roster
from game.sim.solids import Solids
from game.sim.stage import Stage
from game.sim.state import State
from game.sim.touches import Touches, may_bounce_soon
from game.sim.weather import weather

APPEAR_AFTER = steps(0.45)
CONTROL_AFTER = steps(0.80)
GRACE = steps(1.2)


class World(State):
    __slots__ = (
        "alive",
        "at_exit",
        "balls",
        "body",
        "bosses_left",
        "checkpoint",
        "complete",
        "cracked",
        "crumbling",
        "dead_for",
        "deaths",
        "floods",
        "gems",
        "gone",
        "grace",
        "grounded",
        "keys",
        "lotuses",
        "motor",
        "roster",
        "stage",
        "steps",
    )

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.steps = self.deaths = self.lotuses = 0
        self.gems = len(stage.held.intersection(stage.numbers("gem")))
        self.alive = True
        self.dead_for = self.grace = 0
        self.grounded = self.at_exit = self.complete = False
        self.checkpoint = stage.start
        # These are replaced and never changed in place, so that copies can share them.
        self.gone = stage.held  # pickups taken, boxes broken, doors open, tiles fallen
        self.cracked: frozenset[int] = frozenset()
        self.keys = stage.held_keys
        self.crumbling: dict[int, int] = {}  # each tile trodden on, and in which step
        self.floods: dict[int, float] = {}  # the depth of each that is not empty
        self.balls: tuple[Ball, ...] = ()

        self._put_player(*(stage.setup.at or stage.respawn_points[stage.start]))
        self.bosses_left = len(stage.numbers("boss"))
        self.roster = Roster(spawn(stage, number) for number in stage.numbers("boss", *ENEMIES))
        self.roster.follow(self.body.x, self.body.y)

    def step(self, buttons: Buttons) -> list[Event]:
        events: list[Event] = []
        self.steps += 1
        if self.crumbling:
            crumble(self, events)
        if self.complete:
            self._wind_down(events)
        elif self.alive:
            self._play(buttons, events)
        else:
            self._wait_to_respawn(buttons, events)
        return events

    @property
    def exit_open(self) -> bool:
        return self.gems == self.stage.gem_count and not self.bosses_left

    @property
    def protected(self) -> bool:
        """From everything but a pit or a crush."""
        return self.grace > 0 or self.stage.setup.invincible

    def solids_near(self, x: float, y: float) -> Solids:
        """Without movers, which only the player stands on."""
        nearby = self.stage.index.near(x, y)
        if nearby.changeable and self.gone:
            return [block for block in nearby.blocks if block.id not in self.gone]
        return nearby.blocks

    def player_solids(self) -> Solids:
        solids = self.solids_near(self.body.x, self.body.y)
        if self.stage.movers:
            movers = self.stage.index.near(self.body.x, self.body.y).movers
            return [*solids, *(mover.block(self.steps) for mover in movers)]
        return solids

    def event(self, name: EventName, number: int) -> Event:
        thing = self.stage.things[number]
        return Event(name, thing.x, thing.y, number)

    def die(self, events: list[Event]) -> None:
        self.alive = False
        self.deaths += 1
        self.dead_for = self.grace = 0
        self.body.vx = self.body.vy = 0.0
        events.append(Event("death", self.body.x, self.body.y))

    def note_boss_beaten(self, events: list[Event]) -> None:
        self.bosses_left -= 1
        self.announce_exit(events)

    def announce_exit(self, events: list[Event]) -> None:
        if self.exit_open:
            events.append(Event("exit_open", self.body.x, self.body.y))

    def copy(self) -> "World":
        twin = super().copy()
        twin.body, twin.motor, twin.roster = self.body.copy(), self.motor.copy(), self.roster.copy()
        return twin

    def snapshot(self) -> tuple[object, ...]:
        return (
            super().snapshot(),
            self.body.snapshot(),
            self.motor.snapshot(),
            (*sorted(self.gone),),
            (*sorted(self.cracked),),
            self.keys,
            (*self.crumbling.items(),),
            (*self.floods.items(),),
            self.balls,
            (*(enemy.snapshot() for enemy in self.roster.everyone()),),
        )

    def _play(self, buttons: Buttons, events: list[Event]) -> None:
        body = self.body
        old_feet = body.y
        delay_jump = self.motor.wants_jump(buttons) and self._is_about_to_bounce(buttons)
        if buttons.give_up or not self._ride() or not self._weather(events):
            self.die(events)
            self._step_enemies(events)
            return
        old_vy = body.vy
        solids = self.player_solids()
        self.motor.step(body, buttons, solids, events, delay_jump)
        self._step_enemies(events)
        floors = floors_under(body, solids)
        Touches(self, old_feet, events).resolve(floors)
        self._note_landing(bool(floors) and body.vy <= 0, old_vy, events)
        if self.grace:
            self.grace -= 1

    def _is_about_to_bounce(self, buttons: Buttons) -> bool:
        """A press just before a spring or a stomp waits for it. Jumping at once would miss the bounce."""
        if not (self.stage.rules.keeps_bounces and may_bounce_soon(self)):
            return False
        future, no_jump = self.copy(), buttons._replace(jump=False)
        future.motor.buffer = 0
        events: list[Event] = []
        for _ in range(self.stage.tuning.buffer):
            future._play(no_jump, events)
            if not future.alive:
                return False
            if any(event.name in ("spring", "stomp") for event in events):
                return True
            future.steps += 1
        return False

    def _ride(self) -> bool:
        """False if a mover crushes the player."""
        if not self.stage.movers:
            return True
        body = self.body
        movers = self.stage.index.near(body.x, body.y).movers
        return not movers or carry(body, movers, self.steps, self.player_solids())

    def _weather(self, events: list[Event]) -> bool:
        """False if a flood scalds the player."""
        return not self.stage.has_weather or weather(self, events) or self.protected

    def _note_landing(self, grounded: bool, old_vy: float, events: list[Event]) -> None:
        if grounded and not self.grounded and self.alive:
            # A rising mover stops a fall before the motor runs.
            speed = -min(self.motor.meant_vy, old_vy)
            events.append(Event("land", self.body.x, self.body.y, speed=speed))
        self.grounded = grounded

    def _step_enemies(self, events: list[Event]) -> None:
        if self.balls:
            self.balls = fly(self, events)
        x, y = self.body.x, self.body.y
        self.roster.follow(x, y)
        for enemy in self.roster.near:
            awake = abs(enemy.x - x) <= WAKING_RANGE and abs(enemy.y - y) <= WAKING_RANGE
            if awake and not enemy.fall(self, events) and enemy.alive:
                enemy.age += 1
                enemy.act(self, events)

    def _wait_to_respawn(self, buttons: Buttons, events: list[Event]) -> None:
        self.dead_for += 1
        self._step_enemies(events)
        if self.dead_for == APPEAR_AFTER:
            self._appear(events)
        elif self.dead_for == CONTROL_AFTER:
            self.alive = True
            self.grace = GRACE
            events.append(Event("respawn", self.body.x, self.body.y))
        self.motor.jump_held = buttons.jump  # so that a jump held through a death is not a press

    def _appear(self, events: list[Event]) -> None:
        self._put_player(*self.stage.respawn_points[self.checkpoint])
        self.balls = ()
        self.floods = {}
        self.at_exit = False
        if self.bosses_left:
            self.roster = Roster(
                spawn(self.stage, enemy.number) if enemy.IS_BOSS and enemy.alive else enemy
                for enemy in self.roster.everyone()
            )
        self.roster.follow(self.body.x, self.body.y)
        restore_all(self)
        self.grounded = bool(floors_under(self.body, self.player_solids()))  # perhaps on a tile just back
        events.append(Event("appear", self.body.x, self.body.y))

    def _put_player(self, x: float, y: float) -> None:
        self.body = Body(x, y)
        self.motor = Motor(self.stage.tuning, self.stage.rules)
        self.grounded = bool(floors_under(self.body, self.player_solids()))

    def _wind_down(self, events: list[Event]) -> None:
        """After the exit the player comes to rest, and nothing touches it."""
        body, old_vy = self.body, self.body.vy
        self._step_enemies(events)
        if body.y >= -PIT_DEPTH:
            self._ride()
            solids = self.player_solids()
            self.motor.step(body, RELEASED, solids, events)
            self._note_landing(bool(floors_under(body, solids)), old_vy, events)
