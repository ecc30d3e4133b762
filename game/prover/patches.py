"""A patch of brittle tiles, as two things that a route can visit: where it is broken from, and its hole."""

from game.sim.brittle import patch_at
from game.sim.events import Event
from game.sim.level import BRITTLE, Grid
from game.sim.shapes import Rect
from game.sim.solids import cell_id, cell_rect
from game.sim.things.thing import Thing
from game.sim.world import World


class Patch(Thing):
    """Its number is the id of its first cell."""

    def __init__(self, terrain: Grid, cells: list[tuple[int, int]]) -> None:
        super().__init__(*cells[0], number=cell_id(terrain, *cells[0]))
        self.tiles: list[Rect] = [cell_rect(terrain, cell_id(terrain, *cell)) for cell in cells]


class Hole(Patch):
    kind = "hole"
    solid = True


class Breach(Patch):
    kind = "brittle"
    goal = "helpful"

    def meet(self, world: World, events: list[Event]) -> None:
        world.fallen |= {self.number}

    def is_met(self, world: World) -> bool:
        return self.number in world.fallen


def find_patches(terrain: Grid) -> list[Patch]:
    patches: list[Patch] = []
    seen: set[tuple[int, int]] = set()
    for number, cell in enumerate(terrain.cells):
        if cell == BRITTLE and (place := divmod(number, terrain.width)[::-1]) not in seen:
            cells = patch_at(terrain, *place)
            seen.update(cells)
            patches += [Hole(terrain, cells), Breach(terrain, cells)]
    return patches
