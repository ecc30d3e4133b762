"""Chooses each cell's picture from its neighbours and its place."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby, zip_longest

from game.sim.hazards import spike_direction
from game.sim.level import BRITTLE, CRUMBLE, EMPTY, ONE_WAY, SOLID, SPIKES, Grid
from game.view.art import TILE, Art, Picture
from game.view.canvas import Canvas
from game.view.scenery.dressing import Dresser
from game.view.scenery.land import Land
from game.view.scenery.memo import Memo
from game.view.scenery.neighbours import ENCLOSED, E, N, Neighbours, S, W
from game.view.scenery.scatter import scatter
from game.view.scenery.theme import Theme

SPIKE_CLIPS = {
    "up": "things/spikes",
    "down": "things/spikes.down",
    "left": "things/spikes.left",
    "right": "things/spikes.right",
}
PLANK_ENDS = {EMPTY: "free", ONE_WAY: "joined", SOLID: "fixed"}
FACINGS = {CRUMBLE: 1, BRITTLE: 2}  # any other tile takes the first
WALL_EDGE = 7  # pixels that a facing leaves bare, beside the air
BURIED_ONE_IN = 2  # blocks of 2 x 2 cells
CACHED_BLOCKS = 16
WATER_DEPTHS = 7  # cells, after which water gets no darker


class TerrainPainter:
    def __init__(self, art: Art, theme: Theme, land: Land, dresser: Dresser) -> None:
        self._art = art
        self._theme = theme
        self._picture = cache(dresser.picture)
        self._land = land
        self._dresser = dresser
        self._buried = Memo[list[Picture]](CACHED_BLOCKS)

    def paint_whole(self, canvas: Canvas, columns: range, rows: range) -> None:
        """Both planes, in one go."""
        for paint in (self.paint_behind, self.paint_in_front):
            for _ in paint(canvas, columns, rows):
                pass

    def paint_behind(self, canvas: Canvas, columns: range, rows: range) -> Iterator[None]:
        """It paints as it is iterated over, and yields wherever a bake may pause."""
        if self._land.wet:
            yield from self._water(canvas, self._land.wet, columns, rows)
        yield from self._back_wall(canvas, columns, rows)
        pieces = self._dresser.landmarks(columns, rows)
        for along_row in self._dresser.pieces(columns, rows):
            pieces += along_row
            yield
        for _, x, y, picture, mirrored in sorted(pieces):
            canvas.picture(picture, x - columns.start * TILE, y - rows.start * TILE, mirrored)
        yield from self._plane(canvas, self._land.tiles.terrain, columns, rows)

    def paint_in_front(self, canvas: Canvas, columns: range, rows: range) -> Iterator[None]:
        return self._plane(canvas, self._land.tiles.foreground, columns, rows)

    def _water(self, canvas: Canvas, wet: Grid, columns: range, rows: range) -> Iterator[None]:
        """It also backs the ground that it touches, whose rounded corners would let the sky through."""
        land, wide = self._land, range(columns.start - 1, columns.stop + 1)
        near = range(rows.start - WATER_DEPTHS, rows.stop + 1)
        water = {row: land.cells(wet, wide, row) for row in near}
        if not any(any(water[row]) for row in near[WATER_DEPTHS - 1 :]):
            return
        bands = [self._art[f"water/{self._theme.water}.{depth}"].ticks[0] for depth in range(WATER_DEPTHS)]
        depths = [0] * len(wide)  # rock counts too, so that water is dark under an overhang
        for row in near[:-1]:
            yield
            ground, here = land.ground(wide, row), water[row]
            depths = [depth + 1 if here[x] or ground[x] else 0 for x, depth in enumerate(depths)]
            if row in rows:
                above, below, cells = water[row - 1], water[row + 1], []
                for x in range(1, len(wide) - 1):
                    backs = ground[x] and (
                        above[x] or ((here[x - 1] or here[x + 1] or below[x]) and depths[x] > 1)
                    )
                    cells.append([bands[min(depths[x], WATER_DEPTHS) - 1]] if here[x] or backs else [])
                _draw_row(canvas, cells, columns.start, row, (row - rows.start) * TILE)

    def _back_wall(self, canvas: Canvas, columns: range, rows: range) -> Iterator[None]:
        """Whatever is painted in the background is wall, since none of it can be stood on."""
        land, background = self._land, self._land.tiles.background
        walls = [land.cells(background, columns, row) for row in range(rows.start, rows.stop + 1)]
        if not any(map(any, walls)):
            return
        neighbours = Neighbours(land.walls, columns, rows)
        for y, row in enumerate(rows):
            yield
            # It also backs the ground just above it, whose rounded corners would let the sky through.
            kinds = [
                walls[y][x] or (walls[y + 1][x] if land.is_ground(column, row) else EMPTY)
                for x, column in enumerate(columns)
            ]
            cells = [self._wall(kind, neighbours.shape(x, y)) if kind else [] for x, kind in enumerate(kinds)]
            _draw_row(canvas, cells, columns.start, row, y * TILE)
            for x, kind in enumerate(kinds):
                if kind and self._theme.facings and (shape := neighbours.shape(x, y)) != ENCLOSED:
                    _face_edge(canvas, self._facing(kind), shape, (columns[x], row), x * TILE, y * TILE)

    def _wall(self, kind: int, shape: int) -> list[Picture]:
        faced = self._theme.facings and shape == ENCLOSED
        return [self._facing(kind) if faced else self._picture(f"wall.{shape}")]

    def _facing(self, kind: int) -> Picture:
        return self._picture(self._theme.facings[FACINGS.get(kind, 0)])

    def _plane(self, canvas: Canvas, grid: Grid, columns: range, rows: range) -> Iterator[None]:
        kinds = [self._land.cells(grid, columns, row) for row in rows]
        if not any(map(any, kinds)):
            return
        neighbours = Neighbours(self._land.ground, columns, rows)
        for y, row in enumerate(rows):
            if any(kinds[y]):
                yield
                cells = [
                    self._ground(neighbours.shape(x, y), columns[x], row)
                    if kind == SOLID
                    else self._fitting(kind, grid, columns[x], row)
                    for x, kind in enumerate(kinds[y])
                ]
                _draw_row(canvas, cells, columns.start, row, y * TILE)

    def _ground(self, shape: int, column: int, row: int) -> list[Picture]:
        ground = [self._picture(f"ground.{shape}")]
        return ground + self._underground(column, row) if shape == ENCLOSED else ground

    def _fitting(self, cell: int, grid: Grid, column: int, row: int) -> list[Picture]:
        land = self._land
        if cell == ONE_WAY:
            left, right = (PLANK_ENDS.get(land.cell(grid, column + side, row), "free") for side in (-1, 1))
            return [self._picture(f"plank.{left}.{right}")]
        if cell == SPIKES:
            direction = spike_direction(land.tiles.terrain, column, land.height - 1 - row)
            return [self._art[SPIKE_CLIPS[direction]].ticks[0]]
        return []

    def _underground(self, column: int, row: int) -> list[Picture]:
        if self._theme.subsoil and not self._land.is_ground(column, row - 2):
            return [self._picture(self._theme.subsoil)]
        return self._buried(self._bury, column // 2, row // 2)

    def _bury(self, block_x: int, block_y: int) -> list[Picture]:
        names = self._theme.buried
        luck, roll = divmod(scatter(block_x, block_y, -1), BURIED_ONE_IN)
        if roll or not names:
            return []
        columns, rows = range(2 * block_x - 1, 2 * block_x + 3), range(2 * block_y - 2, 2 * block_y + 3)
        deep = all(all(self._land.ground(columns, row)) for row in rows)
        return [self._picture(names[luck % len(names)])] if deep else []


def _face_edge(canvas: Canvas, sheet: Picture, shape: int, cell: tuple[int, int], x: int, y: int) -> None:
    """Lay a facing over a cell at the edge of a wall, short of the edge itself. A post stays bare."""
    if shape & (W | E):
        left, right, top, bottom = (0 if shape & side else WALL_EDGE for side in (W, E, N, S))
        across, down = cell[0] * TILE % sheet.width + left, cell[1] * TILE % sheet.height + top
        canvas.piece(sheet, across, down, TILE - left - right, TILE - top - bottom, x + left, y + top)


def _draw_row(canvas: Canvas, cells: Sequence[list[Picture]], first_column: int, row: int, y: int) -> None:
    """A cell has sheets, from back to front. Each is pinned to the level like wallpaper.

    So a pattern runs on from cell to cell, and neighbours with the same sheet take one rectangle.
    """
    for layer in zip_longest(*cells):
        end = 0
        for sheet, run in groupby(layer):
            x, end = end, end + TILE * len(list(run))
            while sheet and x < end:
                left = (first_column * TILE + x) % sheet.width
                width = min(sheet.width - left, end - x)
                canvas.piece(sheet, left, row * TILE % sheet.height, width, TILE, x, y)
                x += width
