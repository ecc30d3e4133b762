"""Where the water is."""

from math import floor

from game.sim.level import EMPTY, SOLID, WATER, Grid

_IS_WATER = bytes(cell == WATER for cell in range(256))
_IS_FITTING = bytes(cell not in (EMPTY, SOLID, WATER) for cell in range(256))


class Water:
    """A cell holds one tile. So planks, spikes and the like are wet if water is above them or beside them."""

    def __init__(self, terrain: Grid) -> None:
        self._terrain = terrain
        width, height, cells = terrain
        wet, fittings = bytearray(cells.translate(_IS_WATER)), cells.translate(_IS_FITTING)
        end = len(cells)
        while (last := fittings.rfind(1, 0, end)) >= 0:  # each row of fittings, from the top down
            row = last - last % width
            first = end = max(fittings.rfind(0, row, last) + 1, row)
            beside = wet[max(first - 1, row) : min(last + 2, row + width)]
            if 1 in beside or 1 in wet[first + width : last + width + 1]:
                wet[first : last + 1] = fittings[first : last + 1]
        self.wet = Grid(width, height, bytes(wet))

    def covers(self, x: float, y: float) -> bool:
        return bool(self.wet.at(floor(x), floor(y)))

    def surface(self, x: float, y: float, reach: float) -> float | None:
        """The top of the water above a wet point, if it is within reach and has no roof on it."""
        column, row = floor(x), floor(y) + 1
        while row - y <= reach and self.wet.at(column, row):
            row += 1
        return float(row) if row - y <= reach and self._terrain.at(column, row, SOLID) != SOLID else None
