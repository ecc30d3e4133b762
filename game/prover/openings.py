"""Brittle tiles, as things that a route can visit.

A patch can be long and winding, so each of its openings counts by itself: as a Mouth, which bars the way
until the patch is broken, and as a Breach, where a hero stands to break it.
"""

from collections.abc import Iterator
from typing import TypeAlias

from game.sim.brittle import patch_at
from game.sim.events import Event
from game.sim.level import BRITTLE, SOLID, Grid
from game.sim.solids import cell_id
from game.sim.things.thing import Thing
from game.sim.world import World

Cell: TypeAlias = tuple[int, int]


class Opening(Thing):
    """Its number is the id of its patch's first cell."""

    def __init__(self, terrain: Grid, cell: Cell, feet: list[Cell]) -> None:
        super().__init__(*feet[0], number=cell_id(terrain, *cell))
        self.cell = cell
        self.feet = feet  # the places at the edge of the patch where a body would be partly in it


class Mouth(Opening):
    kind = "mouth"
    solid = True


class Breach(Opening):
    kind = "brittle"
    goal = "helpful"

    def meet(self, world: World, events: list[Event]) -> None:
        world.fallen |= {self.number}

    def is_met(self, world: World) -> bool:
        return self.number in world.fallen


def covered(terrain: Grid, x: int, y: int) -> tuple[int, ...]:
    """A body whose feet are at a corner of the tiles covers two columns and two rows."""
    return terrain.at(x - 1, y), terrain.at(x, y), terrain.at(x - 1, y + 1), terrain.at(x, y + 1)


def find_openings(terrain: Grid) -> list[Opening]:
    openings: list[Opening] = []
    seen: set[Cell] = set()
    for number, tile in enumerate(terrain.cells):
        if tile == BRITTLE and (cell := divmod(number, terrain.width)[::-1]) not in seen:
            patch = patch_at(terrain, *cell)
            seen.update(patch)
            for feet in _groups(_edge(terrain, patch)):
                openings += [Mouth(terrain, cell, feet), Breach(terrain, cell, feet)]
    return openings


def _edge(terrain: Grid, patch: list[Cell]) -> set[Cell]:
    def fits(x: int, y: int) -> bool:
        return 0 < x < terrain.width and y < terrain.height - 1 and SOLID not in covered(terrain, x, y)

    inside = {(x + across, y - down) for x, y in patch for across in (0, 1) for down in (0, 1)}
    return {
        (x, y)
        for x, y in inside
        for beside in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1))
        if beside not in inside and fits(x, y) and fits(*beside)
    }


def _groups(places: set[Cell]) -> Iterator[list[Cell]]:
    """Of places that touch."""
    while places:
        group = [min(places)]
        places.remove(group[0])
        for x, y in group:
            near = places & {(x + across, y + up) for across in (-1, 0, 1) for up in (-1, 0, 1)}
            places -= near
            group += sorted(near)
        yield group
