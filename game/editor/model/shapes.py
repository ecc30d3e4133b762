"""The cells that each painting tool covers."""

from collections.abc import Iterator
from itertools import product
from typing import TypeAlias

from game.sim.level import Tiles

Cell: TypeAlias = tuple[int, int]


def line(start: Cell, end: Cell) -> Iterator[Cell]:
    (x, y), dx, dy = start, end[0] - start[0], end[1] - start[1]
    length = max(abs(dx), abs(dy), 1)
    return ((x + round(dx * n / length), y + round(dy * n / length)) for n in range(length + 1))


def rectangle(start: Cell, end: Cell) -> Iterator[Cell]:
    columns, rows = (range(min(a, b), max(a, b) + 1) for a, b in zip(start, end, strict=True))
    return product(columns, rows)


def region(tiles: Tiles, plane: str, start: Cell, highest: float) -> set[Cell]:
    """The joined cells that are like the first, up to the row `highest`. Terrain bounds every plane."""
    grid, terrain = getattr(tiles, plane), tiles.terrain

    def look(x: int, y: int) -> tuple[int, int]:
        return grid.at(x, y, -1), terrain.at(x, y, -1)

    wanted = look(*start)
    found, waiting = {start}, [start] if wanted != (-1, -1) else []
    while waiting:
        x, y = waiting.pop()
        for cell in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
            if cell not in found and cell[1] <= highest and look(*cell) == wanted:
                found.add(cell)
                waiting.append(cell)
    return found
