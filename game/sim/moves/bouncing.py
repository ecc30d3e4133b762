"""Bouncing off a spring, a crate or an enemy."""

from typing import TYPE_CHECKING

from game.sim.collision import rise_to
from game.sim.enemies.enemy import ARMS_LENGTH
from game.sim.index import REACH

if TYPE_CHECKING:
    from game.sim.world import World


def bounce(world: "World", bounces: list[tuple[float, float]]) -> None:
    """Of several in one step, take the greatest speed and the highest top."""
    body = world.body
    top = max(top for _, top in bounces)
    if top > body.y:
        # A low ceiling may stop it short. The lift can be longer than any step, so look from half way.
        rise_to(body, top, world.solids_near(body.x, (body.y + top) / 2))
    world.motor.bounce(body, max(speed for speed, _ in bounces))
    if world.move.phase:
        world.move.on_bounce(world)


def may_bounce_soon(world: "World") -> bool:
    """A quick test that errs towards yes. It spares most presses a look into the future."""
    body, index = world.body, world.stage.index
    if index.near(body.x, body.y).bouncy or index.near(body.x, body.y - REACH).bouncy:
        return True
    return any(enemy.alive and abs(enemy.x - body.x) < ARMS_LENGTH for enemy in world.roster.near)
