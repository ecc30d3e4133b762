"""Wind and floods: rectangles that act on a player whose centre is inside."""

from typing import TYPE_CHECKING

from game.sim.body import HEIGHT
from game.sim.clock import STEP
from game.sim.collision import slide_to
from game.sim.events import Event
from game.sim.things import Zone

if TYPE_CHECKING:
    from game.sim.world import World

UPDRAFT = 0  # a wind's facing, when it is neither left nor right
LIFT = 320.0  # more than any hero's gravity
LONGEST_RISE = 1.0  # further than any jump rises in a step
DRAINING = 4.0  # times as fast as a flood rises


def weather(world: "World", events: list[Event]) -> bool:
    """Blow the player about and move the floods. False if the player is under one."""
    body, stage = world.body, world.stage
    centre = body.y + HEIGHT / 2
    around = [
        zone
        for zone in stage.index.near(body.x, body.y).zones
        if zone.kind in ("wind", "flood")
        and zone.left < body.x < zone.right
        and zone.bottom < centre < zone.top
    ]
    floods = [zone for zone in around if zone.kind == "flood"]
    if floods or world.floods:
        _move_floods(world, floods, events)
    for zone in around:
        if zone.kind == "wind":
            _blow(world, zone)
    return not any(centre - stage.hazard_growth < zone.bottom + world.floods[zone.id] for zone in floods)


def _blow(world: "World", zone: Zone) -> None:
    body, wind = world.body, world.stage.things[zone.id]
    if wind.facing != UPDRAFT:
        slide_to(body, body.x + wind.facing * wind.speed * STEP, world.solids_near(body.x, body.y))
        return
    if body.vy < wind.speed:
        # Like a bounce, it cannot be cut, and it gives the air jumps back.
        world.motor.bounce(body, min(body.vy + LIFT * STEP, wind.speed))
    if world.stage.rules.keeps_bounces and body.vy > 0:
        _throw(world, min(body.vy, wind.speed), zone.top - body.y - HEIGHT / 2)


def _throw(world: "World", speed: float, depth: float) -> None:
    """An updraft throws the player as if from its very top, wherever inside it the last step began."""
    body = world.body
    throw = world.stage.tuning.raised(speed, min(depth, LONGEST_RISE))
    if depth < body.vy * STEP:
        body.vy = max(body.vy, throw)
    world.motor.ride_updraft(throw)


def _move_floods(world: "World", rising: list[Zone], events: list[Event]) -> None:
    things = world.stage.things
    depths = {
        number: depth - DRAINING * things[number].speed * STEP for number, depth in world.floods.items()
    }
    for zone in rising:
        if zone.id not in world.floods:
            events.append(Event("flood", world.body.x, world.body.y, zone.id))
        flood = things[zone.id]
        depths[zone.id] = min(world.floods.get(zone.id, 0.0) + flood.speed * STEP, flood.height)
    world.floods = {number: depth for number, depth in depths.items() if depth > 0}
