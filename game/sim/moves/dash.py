"""Fox's dash: straight ahead with no gravity, once until she lands or bounces."""

from typing import TYPE_CHECKING

from game.sim.body import HALF_WIDTH, HEIGHT
from game.sim.brittle import shatter
from game.sim.buttons import Buttons
from game.sim.clock import STEP, steps
from game.sim.collision import floors_under, is_free
from game.sim.events import Event
from game.sim.moves.move import Move
from game.sim.shapes import SKIN

if TYPE_CHECKING:
    from game.sim.enemies.enemy import Enemy
    from game.sim.touches import Touches
    from game.sim.world import World

COIL = 2  # steps of wind-up, in which she can still turn round
LENGTH = steps(0.2)
SPEED = 25.0
REST = steps(0.16)  # from the end of one dash to the start of the next
GRACE = steps(0.06)  # after its end, it still beats an enemy and a jump is still a long one
CORNER_SLIP = 0.6  # how far up or down she shifts to clear a corner

SKIM_LENGTH = 2 * LENGTH
SKIM_ABOVE, SKIM_BELOW = 0.6, 1.5  # feet this near the water's surface are put on it

LONG_JUMP_FROM = LENGTH // 2  # an earlier press of jump waits for this step
LONG_JUMP_DRAG = 14.0

RECOIL_SPEED, RECOIL_HOP, RECOIL_LOCK = 9.0, 13.0, steps(0.2)


class Dash(Move):
    __slots__ = ("ready", "rest", "skimming")

    PHASES = ("coil", "dash", "long_jump")
    BUFFER = steps(0.16)
    GAIN = (14, 1)

    def __init__(self) -> None:
        super().__init__()
        self.ready = True
        self.rest = 0
        self.skimming = False

    def useful(self, world: "World") -> bool:
        return (self.ready or world.grounded or world.wet) and self.phase in ("", "long_jump")

    def start(self, world: "World", buttons: Buttons, events: list[Event]) -> bool:
        self._refill(world)
        if not self.ready or self.rest or self.phase in ("coil", "dash"):
            return False
        self.ready = False
        self.enter("coil")
        world.motor.facing = world.motor.heading(buttons)
        events.append(Event("dash", world.body.x, world.body.y))
        return True

    def act(self, world: "World", buttons: Buttons, events: list[Event]) -> bool:
        self._refill(world)
        if self.phase == "coil" and self.age >= COIL:
            world.motor.facing = world.motor.heading(buttons)
            self.enter("dash")
        if self.phase == "dash" and self.age >= (SKIM_LENGTH if self.skimming else LENGTH):
            self._stop(world)
        if self._may_long_jump(world) and world.motor.wants_jump(buttons):
            self._long_jump(world, events)
        elif self.phase == "long_jump":
            self._fly(world, buttons)
        elif self.phase:
            self._rush(world, buttons, events)
            return True
        self.rest = max(self.rest - 1, 0)
        return False

    def on_bounce(self, world: "World") -> None:
        """A long jump carries on over a spring or an enemy."""
        self.ready = True
        if self.phase != "long_jump":
            self._stop(world)

    def beats(self, enemy: "Enemy", touch: "Touches") -> bool:
        world = touch.world
        if self.phase not in ("coil", "dash") and not (self._has_just_ended and _is_going_ahead(world)):
            return False
        if enemy.is_beaten_by("dash", world):
            touch.events.append(Event("dash_hit", enemy.x, world.body.y + HEIGHT / 2, enemy.number))
            touch.hit(enemy)
        elif enemy.parries(world, touch.events):
            self._stop(world)
            world.body.vx, world.body.vy = -world.motor.facing * RECOIL_SPEED, RECOIL_HOP
            world.motor.steering_lock, world.motor.coyote = RECOIL_LOCK, 0
        else:
            return False
        self.ready = True
        return True

    @property
    def _has_just_ended(self) -> bool:
        return self.rest > REST - GRACE

    def _refill(self, world: "World") -> None:
        if not self.phase and (world.grounded or world.wet or world.motor.bounce_speed):
            self.ready = True

    def _rush(self, world: "World", buttons: Buttons, events: list[Event]) -> None:
        body, motor = world.body, world.motor
        body.vx, body.vy = _velocity(world) if self.phase == "dash" else 0.0, 0.0
        self.skimming = _skim(world)
        if self.phase == "dash":
            shatter(world, body.rect().moved(body.vx * STEP, 0.0), events)
            _slip_round_corner(world)
        motor.coast(body, buttons, world.player_solids())
        if self.skimming:
            self.ready = True
            motor.coyote, motor.floor_speed = motor.tuning.coyote + 1, 0.0
            motor.air_jumps = motor.tuning.air_jumps
            if self.age % 2:
                events.append(Event("skim", body.x, body.y))
        if motor.buffer:
            motor.buffer = motor.tuning.buffer  # a jump pressed in a dash is never lost
        if self.phase == "dash" and not body.vx:
            self._stop(world)
            events.append(Event("bump", body.x + motor.facing * HALF_WIDTH, body.y))

    def _stop(self, world: "World") -> None:
        self.enter("")
        self.rest = REST
        if world.body.vx:
            world.body.vx = world.motor.facing * world.motor.tuning.run_speed

    def _may_long_jump(self, world: "World") -> bool:
        in_time = self.age >= LONG_JUMP_FROM if self.phase == "dash" else self._has_just_ended
        return in_time and world.motor.coyote > 1 and _is_going_ahead(world)

    def _long_jump(self, world: "World", events: list[Event]) -> None:
        """The motor makes the jump in this same step."""
        self.enter("long_jump")
        self.ready, self.rest = True, 0
        world.body.vx = _velocity(world)
        _hold_course(world)
        events.append(Event("long_jump", world.body.x, world.body.y))

    def _fly(self, world: "World", buttons: Buttons) -> None:
        """The speed lasts until she lands, hits a wall, pulls back or jumps again."""
        body, motor = world.body, world.motor
        speed = body.vx * motor.facing - LONG_JUMP_DRAG * STEP
        jumps = motor.air_jumps and motor.wants_jump(buttons)
        pulls_back = buttons.move * motor.facing < 0
        if world.grounded or world.wet or jumps or pulls_back or speed <= motor.tuning.run_speed:
            self.enter("")
        else:
            body.vx = motor.facing * speed
            _hold_course(world)


def _velocity(world: "World") -> float:
    return world.motor.facing * SPEED * world.stage.setup.strength


def _is_going_ahead(world: "World") -> bool:
    return world.body.vx * world.motor.facing > 0


def _hold_course(world: "World") -> None:
    """Keep the motor from braking in this step. It counts down first."""
    world.motor.steering_lock = 2


def _skim(world: "World") -> bool:
    """Put her feet on the water, if its surface is near them and there is room above it."""
    body, water = world.body, world.stage.water
    depth = body.y + SKIN if world.wet else body.y - SKIM_ABOVE  # in the shallows her feet are on the bed
    if not (water and water.covers(body.x, depth)):
        return False
    if floors_under(body, world.player_solids()) and not world.wet:
        return False  # on a jetty or a boat
    surface = water.surface(body.x, depth, body.y + SKIM_BELOW - depth)
    if surface is None or not is_free(body.rect().moved(0.0, surface - body.y), world.player_solids()):
        return False
    body.y = surface
    return True


def _slip_round_corner(world: "World") -> None:
    """Shift a body whose feet or head only clip what is ahead."""
    body, solids = world.body, world.player_solids()
    here = body.rect()
    ahead = here.moved(body.vx * STEP, 0.0)
    if walls := [block for block in solids if block.solid and block.overlaps(ahead)]:
        for y in (max(wall.top for wall in walls), min(wall.bottom for wall in walls) - HEIGHT):
            shift = y - body.y
            fits = all(is_free(rect.moved(0.0, shift), solids) for rect in (here, ahead))
            sinks_through = any(
                y + SKIN < b.top <= body.y + SKIN and b.overlaps(here.moved(0.0, shift)) for b in solids
            )
            if abs(shift) <= CORNER_SLIP + SKIN and fits and not sinks_through:
                body.y = y
                return
