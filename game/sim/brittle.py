"""Tiles that a dash or a slam breaks for good, together with those joined to them."""

from typing import TYPE_CHECKING

from game.sim.events import Event
from game.sim.level import BRITTLE, Grid
from game.sim.shapes import Rect
from game.sim.solids import cell_id
from game.sim.state import Variable

if TYPE_CHECKING:
    from game.sim.world import World

# One cell_id for each broken patch. World.fallen holds all their cells.
BROKEN = Variable("broken patches", frozenset[int]())
MOST_REPORTED = 16  # cells of one patch, so that a great wall does not bury the view in debris


def shatter(world: "World", area: Rect, events: list[Event]) -> bool:
    """Break what the area overlaps, near the player. True if there was any."""
    terrain, broke = world.stage.terrain, False
    for block in world.solids_near(world.body.x, world.body.y):
        if block.kind == "brittle" and block.overlaps(area) and block.id not in world.fallen:
            cells = patch_at(terrain, int(block.left), int(block.bottom))
            remove(world, cells)
            events += [Event("shatter", x + 0.5, y + 0.5) for x, y in cells[:MOST_REPORTED]]
            broke = True
    return broke


def remove(world: "World", patch: list[tuple[int, int]]) -> None:
    ids = {cell_id(world.stage.terrain, x, y) for x, y in patch}
    world.fallen |= ids
    world[BROKEN] |= {min(ids)}


def patch_at(terrain: Grid, x: int, y: int) -> list[tuple[int, int]]:
    """A brittle cell and all that are joined to it side to side, nearest first."""
    cells, seen = [(x, y)], {(x, y)}
    for column, row in cells:
        for cell in ((column - 1, row), (column + 1, row), (column, row - 1), (column, row + 1)):
            if cell not in seen and terrain.at(*cell) == BRITTLE:
                seen.add(cell)
                cells.append(cell)
    return cells
