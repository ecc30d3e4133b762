"""Riding a moving platform."""

from collections.abc import Sequence

from game.sim.body import HALF_WIDTH, Body
from game.sim.clock import STEP
from game.sim.collision import rise_to, sink_to, slide_to
from game.sim.platforms import Platform
from game.sim.shapes import SKIN
from game.sim.solids import Solids


def carry(body: Body, platforms: Sequence[Platform], step: int, solids: Solids) -> bool:
    """Take a rider along, or pick up one that a rising platform meets. False if a ceiling crushes it."""
    rides = []
    for platform in platforms:
        (old_x, old_top), (x, top) = platform.place(step - 1), platform.place(step)
        riding = body.vy <= 0 and abs(body.y - old_top) <= SKIN
        overtaken = old_top - SKIN <= body.y < top
        if (riding or overtaken) and abs(body.x - old_x) < platform.half_width + HALF_WIDTH - SKIN:
            rides.append((top, x - old_x if riding else 0.0))
    if not rides:
        return True
    top, dx = max(rides)
    slide_to(body, body.x + dx, solids)  # a wall scrapes the rider off
    if top > body.y:
        if body.y + body.vy * STEP < top:  # too slow to get away
            body.vy = min(body.vy, 0.0)
        return rise_to(body, top, solids)
    sink_to(body, top, solids)
    return True
