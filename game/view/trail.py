"""A dotted trail from the player to the nearest of some things, round the walls between them."""

from collections import deque
from collections.abc import Sequence
from math import floor, sin
from typing import TypeAlias

from game.sim.level import SOLID, SPIKES, Grid
from game.sim.things.thing import Thing
from game.view.canvas import Canvas
from game.view.lens import Lens
from game.view.moment import Moment

Cell: TypeAlias = tuple[int, int]

CELLS_A_FRAME = 100
LENGTH = 16  # in tiles
SPACING = 2
# Sideways first, so that a trail keeps its height for as long as it can.
STEPS = ((1, 0), (-1, 0), (0, -1), (0, 1), (1, 1), (-1, 1), (1, -1), (-1, -1))


class Trail:
    """The search spreads out from the things, a little in each frame, until it meets the player."""

    def __init__(self, terrain: Grid, targets: Sequence[Thing]) -> None:
        self._terrain = terrain
        self._onward: dict[Cell, Cell | None] = {(floor(t.x), floor(t.y)): None for t in targets}
        self._edge = deque(self._onward)

    def from_cell(self, cell: Cell) -> list[Cell]:
        """The first few cells of the way. Empty while none is known."""
        for _ in range(CELLS_A_FRAME):
            if cell in self._onward or not self._edge:
                break
            self._spread(self._edge.popleft())
        way: list[Cell] = []
        while len(way) < LENGTH and (onward := self._onward.get(way[-1] if way else cell)):
            way.append(onward)
        return way

    def draw(self, canvas: Canvas, lens: Lens, moment: Moment) -> tuple[float, float] | None:
        """Returns a place a little way along it, if the way is known."""
        x, y = moment.player()
        way = self.from_cell((floor(x), floor(y + 1)))
        for number, (column, row) in list(enumerate(way))[3::SPACING]:
            lift = 0.15 * sin(8 * moment.now - number)  # a ripple runs along it, away from the player
            canvas.sprite("effects/trail", *lens.point(column + 0.5, row + 0.5 + lift))
        return (way[:4][-1][0] + 0.5, way[:4][-1][1] + 0.5) if way else None

    def _spread(self, cell: Cell) -> None:
        x, y = cell
        for dx, dy in STEPS:
            new = (x + dx, y + dy)
            if new not in self._onward and all(map(self._is_open, (new, (x + dx, y), (x, y + dy)))):
                self._onward[new] = cell
                self._edge.append(new)

    def _is_open(self, cell: Cell) -> bool:
        return self._terrain.at(*cell, outside=SOLID) not in (SOLID, SPIKES)
