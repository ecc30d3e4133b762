"""Moves the player's body among blocks. Every move is swept, so nothing tunnels at any speed."""

from typing import NamedTuple

from game.sim.body import HALF_WIDTH, HEIGHT, Body
from game.sim.clock import STEP
from game.sim.shapes import SKIN, Rect
from game.sim.solids import Block, Solids

WALL_PROBE_INSET = 0.25  # from the feet and from the head
SLIDE_REACH = 0.1
WALL_JUMP_REACH = 0.25
CORNER_CORRECTION = 0.3

_REACH = HALF_WIDTH - SKIN  # how far from its middle the body really overlaps


class Contacts(NamedTuple):
    """A wall is given by its side: -1, 1, or 0 for none."""

    floor: Block | None = None
    slide_wall: int = 0
    jump_wall: int = 0


AIRBORNE = Contacts()


def probe(body: Body, solids: Solids, find_walls: bool) -> Contacts:
    if floors := floors_under(body, solids):
        return Contacts(floors[-1])  # platforms come last
    if not find_walls:
        return AIRBORNE
    low, high = body.y + WALL_PROBE_INSET + SKIN, body.y + HEIGHT - WALL_PROBE_INSET - SKIN
    left = right = WALL_JUMP_REACH + 1
    for block in solids:
        if block.top > low and block.bottom < high and block.solid and block.kind != "edge":
            if block.left > body.x:
                right = min(right, block.left - body.x - HALF_WIDTH)
            else:
                left = min(left, body.x - HALF_WIDTH - block.right)
    if left > WALL_JUMP_REACH and right > WALL_JUMP_REACH:
        return AIRBORNE
    slide_wall = 1 if right <= SLIDE_REACH else -1 if left <= SLIDE_REACH else 0
    return Contacts(None, slide_wall, 1 if right <= WALL_JUMP_REACH else -1)


def floors_under(body: Body, solids: Solids) -> list[Block]:
    """What the body stands on, with any part of its width. A rising body stands on nothing."""
    floors = []
    if body.vy <= 0:
        left, right, y = body.x - _REACH, body.x + _REACH, body.y
        for block in solids:
            if -SKIN <= y - block.top <= SKIN and block.left < right and block.right > left:
                floors.append(block)
    return floors


def is_free(rect: Rect, solids: Solids) -> bool:
    return not any(block.solid and block.overlaps(rect) for block in solids)


def move(body: Body, solids: Solids) -> None:
    """Along x, then along y. A blocked axis loses its velocity."""
    if body.vx and not slide_to(body, body.x + body.vx * STEP, solids):
        body.vx = 0.0
    if body.vy:
        sweep = rise_to if body.vy > 0 else sink_to
        if not sweep(body, body.y + body.vy * STEP, solids):
            body.vy = 0.0


def slide_to(body: Body, goal: float, solids: Solids) -> bool:
    """Move sideways as far as there is room. Like the other sweeps, says whether the way was clear."""
    x, feet, head = body.x, body.y + SKIN, body.y + HEIGHT - SKIN
    end = goal
    for block in solids:
        if block.top > feet and block.bottom < head and block.solid:
            if x < block.left < end + HALF_WIDTH:
                end = block.left - HALF_WIDTH
            elif x > block.right > end - HALF_WIDTH:
                end = block.right + HALF_WIDTH
    body.x = end
    return end == goal


def sink_to(body: Body, goal: float, solids: Solids) -> bool:
    left, right, feet = body.x - _REACH, body.x + _REACH, body.y + SKIN
    clear = True
    for block in solids:
        if goal - SKIN <= block.top <= feet and block.left < right and block.right > left:
            goal, clear = block.top, False
    body.y = goal
    return clear


def rise_to(body: Body, goal: float, solids: Solids) -> bool:
    left, right, head = body.x - _REACH, body.x + _REACH, goal + HEIGHT - SKIN
    ceilings = []
    for block in solids:
        if body.y < block.bottom < head and block.left < right and block.right > left and block.solid:
            ceilings.append(block)
    if ceilings and not _round_corner(body, goal, ceilings, solids):
        body.y = min(block.bottom for block in ceilings) - HEIGHT
        return False
    body.y = goal
    return True


def _round_corner(body: Body, goal: float, ceilings: Solids, solids: Solids) -> bool:
    """Shift a head that only clips a corner out from under it."""
    past_left = min(block.left for block in ceilings) - HALF_WIDTH
    past_right = max(block.right for block in ceilings) + HALF_WIDTH
    for x in (past_left, past_right):
        way_up = Rect(x - HALF_WIDTH, body.y, x + HALF_WIDTH, goal + HEIGHT)
        if abs(x - body.x) <= CORNER_CORRECTION + SKIN and is_free(way_up, solids):
            body.x = x
            return True
    return False
