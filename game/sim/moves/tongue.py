"""Toad's tongue: pulls him to the hook that is lit, and slings him on past it. With no hook, it flicks."""

from collections.abc import Iterator
from math import sqrt
from typing import TYPE_CHECKING

from game.sim.body import HEIGHT
from game.sim.buttons import Buttons
from game.sim.clock import STEP, steps
from game.sim.events import Event
from game.sim.index import ANCHOR_RANGE
from game.sim.moves.move import Move
from game.sim.shapes import Rect
from game.sim.things.properties import Point
from game.sim.touches import Touches

if TYPE_CHECKING:
    from game.sim.world import World

NONE = -1
REACH = float(ANCHOR_RANGE)  # from the body's centre
BEHIND = 0.5  # a hook above may be this far behind, for each tile that it is up
CLOSE = 2.5  # a hook this near is lit whichever way it lies, unless he has just left it
GRACE = steps(0.14)  # a hook that has just gone out of reach can still be caught
REST = steps(0.3)  # after a sling, before the same hook lights again

SHOOT = 3  # steps for the tongue to get there
SHOOT_DRAG = 0.6  # the share of the body's speed that is left after each
SPEED = 24.0
LONGEST_PULL = steps(0.6)
SNAGGED = 0.25  # a pull that gains less than this share of its stride lets go

# A sling goes on the way the pull went, but always up and never back, so that the moment of the press
# changes the flight less than it changes the angle.
LIFT, LIFT_BY_ANGLE, LEAST_LIFT = 19.0, 8.0, 16.0
LEAST_THROW = 13.0  # forward, while that way is held
HELD_DRAG, IDLE_DRAG = 14.0, 36.0  # on the speed above a run
HANG_SPEED, HANG = 6.0, 0.5  # rising or falling slower than this, he feels only that share of gravity
SLING_POSE = steps(0.24)

FLICK = steps(0.2)  # a hook that lights in this time is caught, which forgives an early press
FLICK_REACH = 3.6  # from the body's centre, and so 3 from its front
FLICK_SPREAD = 1.0  # up and down


class Tongue(Move):
    __slots__ = (
        *("aim", "flicked", "flying", "gap", "grace", "hook"),
        *("lit", "recent", "rest", "side", "tip"),
    )

    PHASES = ("flick", "shoot", "pull", "sling")
    BUFFER = steps(0.16)
    GAIN = (0, 0)  # away from hooks

    def __init__(self) -> None:
        super().__init__()
        # These are numbers of things: what is lit, what was lit last, and what he holds or held last.
        self.lit = self.recent = self.hook = NONE
        self.grace = self.rest = 0
        self.side = 1  # the way he faced at the press
        self.tip: Point = (0.0, 0.0)  # where the tongue holds, or how far a flick goes from his centre
        self.aim: Point = (0.0, 0.0)  # the pull's direction
        self.gap = 0.0  # to the hook, before the last step of the pull
        self.flying = False  # from a sling until he is falling at the speed of a run
        self.flicked: tuple[int, ...] = ()

    def step(self, world: "World", buttons: Buttons, events: list[Event]) -> bool:
        self.grace, self.rest = max(self.grace - 1, 0), max(self.rest - 1, 0)
        self.lit = NONE if self.is_holding else self._choose(world, world.motor.heading(buttons))
        if self.lit != NONE:
            self.recent, self.grace = self.lit, GRACE + 1
        return super().step(world, buttons, events)

    @property
    def is_holding(self) -> bool:
        return self.phase in ("shoot", "pull")

    def useful(self, world: "World") -> bool:
        if self.is_holding or self.phase == "flick":
            return False
        return bool(self.grace or any(self._flickable(world, world.motor.facing)))

    def start(self, world: "World", buttons: Buttons, events: list[Event]) -> bool:
        if self.is_holding or self.phase == "flick":
            return False
        self.side, self.flicked = world.motor.heading(buttons), ()
        self.enter("flick")
        events.append(Event("tongue", *_centre(world)))
        return True

    def act(self, world: "World", buttons: Buttons, events: list[Event]) -> bool:
        if self.phase == "flick" and self.grace:
            self._shoot(world, world.motor.heading(buttons))
        if self.is_holding and self._hold(world, buttons, events):
            world.motor.coast(world.body, buttons, world.player_solids())
            return True
        if self.phase == "flick":
            self._flick(world, events)
        elif self.phase == "sling" and (self.age >= SLING_POSE or world.motor.cut_armed or world.grounded):
            self.enter("")
        if self.flying:
            self._fly(world, buttons.move * self.side)
        return False

    def _choose(self, world: "World", facing: int) -> int:
        """The nearest that is ahead or above, within reach and in clear line.

        An enemy's lure comes before any hook, and a hook far below is last.
        """
        x, y = _centre(world)
        reach, found = REACH * world.stage.setup.strength, []
        for number, place in world.anchors():
            ahead, up = (place[0] - x) * facing, place[1] - y
            gap, just_left = sqrt(ahead * ahead + up * up), number == self.hook
            in_view = ahead > -max(up, 0.0) * BEHIND or (gap <= CLOSE and not just_left)
            beneath = -up > max(ahead, 0.0)
            if in_view and gap <= reach and not (just_left and (self.rest or beneath)):
                found.append((number in world.stage.anchors, beneath, gap, number, place))
        return next((n for *_, n, place in sorted(found) if _is_clear(world, (x, y), place)), NONE)

    def _shoot(self, world: "World", facing: int) -> None:
        if place := world.stage.things[self.recent].anchor(world):
            self.hook, self.tip, self.side = self.recent, place, facing
            self.lit, self.grace, self.flying = NONE, 0, False
            world.motor.facing = facing
            self.enter("shoot")

    def _hold(self, world: "World", buttons: Buttons, events: list[Event]) -> bool:
        """Set the body's velocity. False once he has let go."""
        body, (x, y) = world.body, _centre(world)
        self.tip = world.stage.things[self.hook].anchor(world) or self.tip
        if self.phase == "shoot":
            if self.age < SHOOT:
                body.vx, body.vy = body.vx * SHOOT_DRAG, body.vy * SHOOT_DRAG
                return True
            self.enter("pull")
            events.append(Event("latch", *self.tip, self.hook))
            world.stage.things[self.hook].on_latch(world, events)
        dx, dy, stride = self.tip[0] - x, self.tip[1] - y, SPEED * STEP
        gap = sqrt(dx * dx + dy * dy)
        if not self.age:
            self.aim = (dx / gap, dy / gap) if gap else (0.0, 1.0)
        if gap <= stride or (self.age and self.gap - gap < SNAGGED * stride) or self.age >= LONGEST_PULL:
            self._sling(world, buttons, events)
            return False
        # What a wall or a floor stopped in the last step goes into sliding along it, and so round a corner.
        if self.age and not body.vx and world.motor.meant_vx and abs(dy) > stride:
            body.vx, body.vy = dx / gap * SPEED, SPEED if dy > 0 else -SPEED
        elif self.age and not body.vy and world.motor.meant_vy and abs(dx) > stride:
            body.vx, body.vy = SPEED if dx > 0 else -SPEED, dy / gap * SPEED
        else:
            body.vx, body.vy = dx / gap * SPEED, dy / gap * SPEED
        self.gap = gap
        return True

    def _sling(self, world: "World", buttons: Buttons, events: list[Event]) -> None:
        body, (across, up) = world.body, self.aim
        forward = max(across * self.side * SPEED, LEAST_THROW if buttons.move * self.side > 0 else 0.0)
        body.vx = self.side * forward * world.stage.setup.strength
        world.motor.bounce(body, max(LIFT + LIFT_BY_ANGLE * up, LEAST_LIFT))
        world.grounded, self.flying, self.rest = False, True, REST
        self.enter("sling")
        events.append(Event("sling", *self.tip, self.hook))

    def _fly(self, world: "World", forward: float) -> None:
        """The motor would brake a sling at once. The top of the arc is slowed, for the next press."""
        body, motor = world.body, world.motor
        speed = body.vx * self.side - (HELD_DRAG if forward else IDLE_DRAG) * STEP
        fast = forward >= 0 and speed > motor.tuning.run_speed
        self.flying = (fast or body.vy > -HANG_SPEED) and not (world.grounded or motor.wall_coyote)
        if self.flying and abs(body.vy) < HANG_SPEED:
            body.vy += (1 - HANG) * (
                motor.tuning.falling_gravity if body.vy < 0 else motor.tuning.rising_gravity
            )
        if self.flying and fast:
            body.vx = self.side * speed
            motor.steering_lock = max(motor.steering_lock, 2)  # the motor counts it down before it looks

    def _flick(self, world: "World", events: list[Event]) -> None:
        if self.age >= FLICK:
            self.enter("")
            return
        if world.motor.facing != self.side:
            self.side, self.flying = -self.side, False
        x, y = _centre(world)
        if not self.flicked:
            ends = (self.side * FLICK_REACH * sixths / 6 for sixths in range(6, 0, -1))
            self.tip = (next((end for end in ends if _is_clear(world, (x, y), (x + end, y))), 0.0), 0.0)
        for number, place in self._flickable(world, self.side) if SHOOT <= self.age <= 2 * SHOOT else ():
            if number not in self.flicked:
                self.flicked += (number,)
                self.tip = (place[0] - x, place[1] - y)
                touch = Touches(world, world.body.y, events)
                touch.player = world.stage.things[number].bounds()
                world.stage.things[number].on_touch(touch)

    def _flickable(self, world: "World", side: int) -> Iterator[tuple[int, Point]]:
        x, y = _centre(world)
        end = x + side * FLICK_REACH
        area = Rect(min(x, end), y - FLICK_SPREAD, max(x, end), y + FLICK_SPREAD)
        for zone in world.stage.index.near((x + end) / 2, y).zones:
            if zone.thing and zone.thing.flickable and zone.overlaps(area):
                place = ((zone.left + zone.right) / 2, (zone.bottom + zone.top) / 2)
                if zone.thing.number not in world.taken and _is_clear(world, (x, y), place):
                    yield zone.thing.number, place


def _centre(world: "World") -> Point:
    return world.body.x, world.body.y + HEIGHT / 2


def _is_clear(world: "World", start: Point, end: Point) -> bool:
    """Each half of the line is short enough for the blocks near its middle to be all that it can cross."""
    (x0, y0), (x1, y1) = start, end
    return not any(
        block.solid and block.is_crossed(x0, y0, x1, y1)
        for share in (0.25, 0.75)
        for block in world.solids_near(x0 + (x1 - x0) * share, y0 + (y1 - y0) * share)
    )
