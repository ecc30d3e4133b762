"""Finds the floor that a walking enemy is put on as a level loads."""

from bisect import bisect_right
from itertools import pairwise
from math import ceil, floor

from game.sim.index import SQUARE
from game.sim.level import EMPTY, ONE_WAY, SOLID, Grid
from game.sim.shapes import SKIN, Rect
from game.sim.solids import LOOSE, Block

FLOORS = (SOLID, ONE_WAY, *LOOSE)


class Floors:
    """A top counts if it is open where it is nearest to the body's middle, and so is not inside a wall."""

    def __init__(self, terrain: Grid) -> None:
        self._terrain = terrain
        self._tops: dict[tuple[int, int], list[float]] = {}  # so that many walkers cost one look at the map
        self.blocks: list[Block] = []  # of the solid things

    def under(self, body: Rect, x: float, height: float) -> float | None:
        """The highest top that is no higher than `height`."""
        terrain, left, right = self._terrain, body.left + SKIN, body.right - SKIN
        height = min(height, terrain.height)
        lowest = height - ceil(height) - SQUARE  # stored runs rely on this depth under the map
        tops = []
        for column in range(floor(left), ceil(right)):
            tiles = self._tile_tops(column, inward=max(-1, min(floor(x) - column, 1)))
            if below := bisect_right(tiles, height):
                tops.append(tiles[below - 1])
        for block in self.blocks:
            if block.left < right and block.right > left and lowest < block.top <= height:
                nearest = max(block.left, min(x, block.right - SKIN))
                if terrain.at(floor(nearest), floor(block.top)) != SOLID:
                    tops.append(block.top)
        return max(tops, default=None)

    def _tile_tops(self, column: int, inward: int) -> list[float]:
        """From the bottom up. Of a row of like tiles, only the one nearest the middle counts."""
        if (column, inward) not in self._tops:
            cells, inner = self._column(column), self._column(column + inward)
            self._tops[column, inward] = [
                y + 1.0
                for y, (cell, above) in enumerate(pairwise(cells))
                if cell in FLOORS and above != SOLID and (not inward or cell in LOOSE or cell != inner[y])
            ]
        return self._tops[column, inward]

    def _column(self, x: int) -> bytes:
        """With an empty cell on top."""
        width, height, cells = self._terrain
        return (cells[x::width] if 0 <= x < width else b"").ljust(height + 1, bytes([EMPTY]))
