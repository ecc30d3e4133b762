"""Each hero's way in water. It takes the motor's place while the body's centre is under the surface."""

from typing import TYPE_CHECKING, NamedTuple

from game.sim.body import HEIGHT, Body
from game.sim.buttons import Buttons
from game.sim.clock import STEP
from game.sim.events import Event
from game.sim.solids import Solids
from game.sim.water import Water

if TYPE_CHECKING:
    from game.sim.world import World


class Swimmer(NamedTuple):
    pace: float  # as a share of the hero's run
    sinks: float  # its top speed down. Below zero it floats up
    keeps: float  # the share of any faster plunge that is left after a step
    stroke: float = 0.0  # the speed up that a press of jump gives
    wades: bool = False  # it jumps from the bed, and cannot leap from the surface


SWIMMERS = {
    "balanced": Swimmer(pace=0.8, sinks=4.0, keeps=0.82, stroke=9.0),
    "light": Swimmer(pace=0.65, sinks=-7.0, keeps=0.4),
    "heavy": Swimmer(pace=0.65, sinks=8.0, keeps=0.9, wades=True),
}

GRAVITY = 20.0
STEERING = 36.0  # acceleration
KICK = 2.5  # what a stroke adds in the direction held
STROKING = 4.0  # the pose of a stroke lasts while it rises faster than this
LEAP_DEPTH = 1.0  # with the centre this near the surface, a press of jump leaps out
LEAP, LEAST_LEAP = 0.9, 0.6  # held and tapped, as shares of a jump's speed from the surface
DRAUGHT = 0.2  # how far under the surface a floating hero's centre rests
BOB = 14.0  # how quickly it gets there
SLOW_MOTION = 0.5  # of a wader's jump, which is as high as on land


def swim(world: "World", buttons: Buttons, solids: Solids, events: list[Event]) -> bool:
    """False if the motor must take this step. Water does not slow a leap, a bounce or a sling."""
    body, motor, water = world.body, world.motor, world.stage.water
    if not (water and world.wet) or motor.bounce_speed:
        return False
    swimmer, tuning = SWIMMERS[world.character], motor.tuning
    surface = water.surface(body.x, body.y + HEIGHT / 2, LEAP_DEPTH)
    pressed = motor.wants_jump(buttons)
    motor.air_jumps = tuning.air_jumps
    motor.facing = motor.heading(buttons)
    top_speed = tuning.run_speed * swimmer.pace
    body.vx = _towards(body.vx, buttons.move * top_speed, STEERING * STEP)

    if pressed and surface is not None and not swimmer.wades:
        _leap(world, surface - body.y, buttons, solids)
        events.append(Event("leap", body.x, surface))
        return True
    if pressed and swimmer.stroke:
        body.vy = swimmer.stroke
        body.vx = _towards(body.vx, buttons.move * (top_speed + KICK), KICK)
    elif pressed and swimmer.wades and motor.coyote > 1:
        body.vy = (tuning.jump_speed - tuning.rising_gravity / 2) * SLOW_MOTION
    else:
        pressed = False
        _drift(world, swimmer, surface, buttons.jump)
    motor.coast(body, buttons, solids)
    if pressed:
        motor.buffer = motor.coyote = 0
        events.append(Event("stroke", body.x, body.y))
    if not _is_wet(body, water) and body.vy > 0:
        if swimmer.wades:
            body.vy, motor.cut_armed = body.vy / SLOW_MOTION, True
        else:  # a press just after a stroke has broken the surface is still a jump
            motor.coyote, motor.floor_speed = tuning.coyote + 1, 0.0
    return True


def note_splash(world: "World", water: Water, events: list[Event]) -> None:
    """Call once the body has moved."""
    body = world.body
    if _is_wet(body, water) != world.wet:
        world.wet = not world.wet
        if world.wet and body.vy > 0 and SWIMMERS[world.character].wades and not world.motor.bounce_speed:
            body.vy *= SLOW_MOTION  # or a jump through the side of the water would gain speed as it left
        centre = body.y + HEIGHT / 2
        if (surface := water.surface(body.x, centre - (not world.wet), 1.0 + LEAP_DEPTH)) is not None:
            events.append(Event("splash", body.x, surface, speed=abs(world.motor.meant_vy)))


def _is_wet(body: Body, water: Water) -> bool:
    return water.covers(body.x, body.y + HEIGHT / 2)


def _leap(world: "World", depth: float, buttons: Buttons, solids: Solids) -> None:
    """It peaks at the same height above the surface, however deep the feet were."""
    body, motor, tuning = world.body, world.motor, world.motor.tuning
    body.vy = tuning.raised(tuning.jump_speed * LEAP, depth) - tuning.rising_gravity
    motor.coast(body, buttons, solids)
    motor.buffer = motor.coyote = 0
    motor.cut_armed = True
    least = tuning.raised(tuning.jump_speed * LEAST_LEAP, depth) - tuning.rising_gravity
    motor.bounce_speed = min(least, body.vy)


def _drift(world: "World", swimmer: Swimmer, surface: float | None, jump_held: bool) -> None:
    body, goal, rate = world.body, -swimmer.sinks, GRAVITY
    if swimmer.sinks < 0:
        rate = 3 * GRAVITY
        if surface is not None:
            goal = min(goal, (surface - DRAUGHT - body.y - HEIGHT / 2) * BOB)
    elif swimmer.wades and body.vy > 0:
        slowed = world.motor.tuning.rising_gravity / STEP * SLOW_MOTION * SLOW_MOTION
        rate = slowed if jump_held else 3 * slowed
    plunge = min(goal, 0.0)
    if body.vy < plunge:
        body.vy = plunge + (body.vy - plunge) * swimmer.keeps
    elif body.vy > 2 * abs(swimmer.sinks) + swimmer.stroke:  # left over from the air
        body.vy *= swimmer.keeps
    body.vy = _towards(body.vy, goal, rate * STEP)
    if world.grounded:
        body.vy = max(body.vy, -GRAVITY * STEP)


def _towards(value: float, goal: float, limit: float) -> float:
    return max(value - limit, min(goal, value + limit))
