"""A level's tiles as the picture sees them: rows count down, and the edges go on for ever."""

from game.sim.level import EMPTY, SOLID, WATER, Grid, Tiles
from game.sim.water import Water

# Tables for bytes.translate. A bake reads cells a row at a time, since one at a time would drop a frame.
_IS_SOLID = bytes(cell == SOLID for cell in range(256))
_ONLY_SOLID = bytes(cell if cell == SOLID else EMPTY for cell in range(256))


class Land:
    def __init__(self, tiles: Tiles) -> None:
        self.tiles = tiles
        self.width = tiles.terrain.width
        self.height = tiles.terrain.height
        self.wet = Water(tiles.terrain).wet if WATER in tiles.terrain.cells else None
        # The foreground counts, so that nothing gives a secret passage away.
        terrain, foreground = (
            int.from_bytes(grid.cells.translate(_IS_SOLID)) for grid in (tiles.terrain, tiles.foreground)
        )
        self._ground = (terrain | foreground).to_bytes(self.width * self.height)

    def cell(self, grid: Grid, column: int, row: int) -> int:
        """Outside the map, only solid cells carry on."""
        if 0 <= column < self.width and 0 <= row < self.height:
            return grid.cells[(self.height - 1 - row) * self.width + column]
        return SOLID if grid.cells[self._nearest(column, row)] == SOLID else EMPTY

    def cells(self, grid: Grid, columns: range, row: int) -> bytes:
        """`cell` for each column."""
        before, inside, after = self._strip(grid.cells, columns, row)
        if not 0 <= row < self.height:
            inside = inside.translate(_ONLY_SOLID)
        return before.translate(_ONLY_SOLID) + inside + after.translate(_ONLY_SOLID)

    def is_ground(self, column: int, row: int) -> bool:
        return self._ground[self._nearest(column, row)] == 1

    def ground(self, columns: range, row: int) -> bytes:
        """1 for each column that is ground, and 0 for the others."""
        return b"".join(self._strip(self._ground, columns, row))

    def walls(self, columns: range, row: int) -> bytes:
        """Like `ground`. A back wall runs on behind the ground, and shows no edge against it."""
        pairs = zip(self.cells(self.tiles.background, columns, row), self.ground(columns, row), strict=True)
        return bytes([1 if wall else ground for wall, ground in pairs])

    def is_vacant(self, column: int, row: int) -> bool:
        terrain, _, decor, foreground = self.tiles
        return not (
            self.cell(terrain, column, row)
            or self.cell(decor, column, row)
            or self.cell(foreground, column, row)
        )

    def _strip(self, cells: bytes, columns: range, row: int) -> tuple[bytes, bytes, bytes]:
        """What lies before the map, in it and after it."""
        start, stop, width = columns.start, columns.stop, self.width
        first = self._nearest(0, row)
        if start >= 0 and stop <= width:
            return b"", cells[first + start : first + stop], b""
        line = cells[first : first + width]
        before, after = min(stop, 0) - start, stop - max(start, width)
        return line[:1] * before, line[max(start, 0) : max(stop, 0)], line[-1:] * after

    def _nearest(self, column: int, row: int) -> int:
        # min and max would double its cost.
        width, height = self.width, self.height
        column = 0 if column < 0 else column if column < width else width - 1
        row = 0 if row < 0 else row if row < height else height - 1
        return (height - 1 - row) * width + column
