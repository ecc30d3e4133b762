"""A level's tiles as the picture sees them: rows count down, and the edges go on for ever."""

from game.sim.level import EMPTY, SOLID, Grid, Tiles


class Land:
    def __init__(self, tiles: Tiles) -> None:
        self.tiles = tiles
        self.width = tiles.terrain.width
        self.height = tiles.terrain.height
        self._terrain = tiles.terrain.cells
        self._foreground = tiles.foreground.cells

    def cell(self, grid: Grid, column: int, row: int) -> int:
        """Outside the map, only solid cells carry on."""
        if 0 <= column < self.width and 0 <= row < self.height:
            return grid.cells[(self.height - 1 - row) * self.width + column]
        return SOLID if grid.cells[self._nearest(column, row)] == SOLID else EMPTY

    def is_ground(self, column: int, row: int) -> bool:
        """The foreground counts, so that nothing gives a secret passage away."""
        index = self._nearest(column, row)
        return self._terrain[index] == SOLID or self._foreground[index] == SOLID

    def is_wall(self, column: int, row: int) -> bool:
        """A back wall runs on behind the ground, and shows no edge against it."""
        return self.cell(self.tiles.background, column, row) != EMPTY or self.is_ground(column, row)

    def is_vacant(self, column: int, row: int) -> bool:
        terrain, _, decor, foreground = self.tiles
        return not (
            self.cell(terrain, column, row)
            or self.cell(decor, column, row)
            or self.cell(foreground, column, row)
        )

    def _nearest(self, column: int, row: int) -> int:
        # The innermost call of a bake; min and max would double its cost.
        width, height = self.width, self.height
        column = 0 if column < 0 else column if column < width else width - 1
        row = 0 if row < 0 else row if row < height else height - 1
        return (height - 1 - row) * width + column
