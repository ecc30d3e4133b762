"""Draws brittle tiles. A patch has one outline, which shows what will break together."""

from game.sim.level import BRITTLE, Grid
from game.sim.solids import cell_id
from game.view.art import TILE, Art
from game.view.canvas import Canvas, Stamp, stamp
from game.view.lens import Lens

SECTOR = 8
EDGES = {"left": (-1, 0), "right": (1, 0), "bottom": (0, -1), "top": (0, 1)}


class BrittleView:
    def __init__(self, terrain: Grid) -> None:
        self._terrain = terrain
        self._has_any = BRITTLE in terrain.cells
        # By sector: each picture's cell_id, and its place in pixels from the level's bottom left corner.
        self._pieces: dict[tuple[int, int], list[tuple[int, Stamp, int, int]]] = {}

    def draw(self, canvas: Canvas, lens: Lens, fallen: frozenset[int]) -> None:
        if self._has_any:
            left, bottom = lens.point(0, 0)
            canvas.stamps(
                (picture, left + x, bottom - y)
                for sector in lens.seen.squares(SECTOR)
                for cell, picture, x, y in self._pieces_in(canvas.art, sector)
                if cell not in fallen
            )

    def _pieces_in(self, art: Art, sector: tuple[int, int]) -> list[tuple[int, Stamp, int, int]]:
        if sector not in self._pieces:
            terrain = self._terrain
            columns, rows = (range(n * SECTOR, (n + 1) * SECTOR) for n in sector)
            self._pieces[sector] = [
                (cell_id(terrain, x, y), stamp(art[clip].ticks[0]), x * TILE, (y + 1) * TILE)
                for y in rows
                for x in columns
                if terrain.at(x, y) == BRITTLE
                for clip in _clips(terrain, x, y)
            ]
        return self._pieces[sector]


def _clips(terrain: Grid, x: int, y: int) -> list[str]:
    edges = [edge for edge, (dx, dy) in EDGES.items() if terrain.at(x + dx, y + dy) != BRITTLE]
    return [f"things/brittle.{name}" for name in ((x + y) % 2, *edges)]
