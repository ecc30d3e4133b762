"""Draws terrain that keeps changing, in the theme's real art.

It is baked in squares, as in play. A square that is out of date shows until its new picture is ready, with a
plain patch on each cell that has changed. So a stroke shows at once, however slow the machine.
"""

from collections.abc import Iterator
from itertools import groupby, product
from math import dist, floor
from time import perf_counter
from typing import NamedTuple, TypeAlias

from game.editor.view.map_camera import MapCamera
from game.hosts.protocol import OPAQUE
from game.sim.level import CRUMBLE, EMPTY, ONE_WAY, SPIKES, WATER, Tiles
from game.sim.things.properties import Point
from game.view.art import TILE, Art, Picture
from game.view.canvas import Canvas
from game.view.lens import Lens
from game.view.scenery.chunks import CHUNK, CHUNK_CELLS
from game.view.scenery.dressing import LANDMARK_UP, Dresser
from game.view.scenery.land import Land
from game.view.scenery.terrain import WATER_DEPTHS, TerrainPainter
from game.view.scenery.themes import THEMES
from game.view.things.brittle import BrittleView

Square: TypeAlias = tuple[int, int]  # across and down, from the level's top left corner

REACH = 4  # cells, over which a change can alter what grows on the ground
KEPT = 4  # squares beyond the view
FOREGROUND_OPACITY = 165  # so that the maker sees what it hides
PATCHES = {EMPTY: "mist", ONE_WAY: "straw", SPIKES: "coral", WATER: "rain"}


class Baked(NamedTuple):
    tiles: Tiles  # that it shows
    behind: Picture | None
    in_front: Picture | None


class LandView:
    def __init__(self, art: Art, tiles: Tiles, theme: str) -> None:
        self._art, self._tiles, self._theme = art, tiles, theme
        self._land: Land | None = None
        self._places: frozenset[Point] = frozenset()
        self._baked: dict[Square, Baked] = {}
        self._stale: set[Square] = set()
        self._baking: Iterator[None] | None = None
        self._being_baked: Square | None = None
        self._edited: Square = (0, 0)
        self._seen: list[Square] = []
        self.busy = True

    def show(self, tiles: Tiles, theme: str) -> None:
        old, self._tiles, self.busy = self._tiles, tiles, True
        if old.terrain[:2] != tiles.terrain[:2]:
            self.close()
        elif theme != self._theme:
            self._stale |= self._baked.keys()
        elif old != tiles:
            for left, right, y in _differences(old, tiles):
                self._spoil(left, right, y, WATER_DEPTHS if WATER in tiles.terrain.cells else REACH)
                if old.decor != tiles.decor:
                    self._spoil(left, right, y, REACH, LANDMARK_UP)
        self._theme, self._land = theme, self._land if old == tiles else None

    def keep_clear(self, places: frozenset[Point]) -> None:
        """Nothing tall grows where a thing stands."""
        for x, y in places ^ self._places:
            self._spoil(floor(x), floor(x), floor(y), REACH)
        self._places = places

    def bake(self, camera: MapCamera, seconds: float) -> None:
        """Call before drawing, since it frees pictures that the last frame showed."""
        seen = list(self._squares(camera, 0))
        if seen == self._seen and not self.busy:
            return
        self._seen = seen
        deadline, kept = perf_counter() + seconds, set(self._squares(camera, KEPT))
        for square in self._baked.keys() - kept:
            self._discard(square)
        wanted = [s for s in self._squares(camera, 1) if s in self._stale or s not in self._baked]
        wanted.sort(key=lambda square: (square in seen, -dist(square, self._edited)))
        while (self._baking or wanted) and perf_counter() < deadline:
            self._baking = self._baking or self._bake(wanted.pop())
            if next(self._baking, True):
                self._baking = None
        self.busy = bool(self._baking or wanted or self._stale.intersection(seen))

    def draw_behind(self, canvas: Canvas, camera: MapCamera) -> None:
        for square in self._seen:
            baked = self._baked.get(square)
            if baked and baked.behind:
                self._draw(canvas, camera, square, baked.behind, OPAQUE)
            if not baked or square in self._stale or square == self._being_baked:
                self._draw_patches(canvas, camera, square, baked.tiles if baked else None)

    def draw_in_front(self, canvas: Canvas, camera: MapCamera) -> None:
        for square in self._seen:
            if (baked := self._baked.get(square)) and baked.in_front:
                self._draw(canvas, camera, square, baked.in_front, FOREGROUND_OPACITY)

    def close(self) -> None:
        self._baking, self._stale = None, set()
        for square in list(self._baked):
            self._discard(square)

    def _squares(self, camera: MapCamera, beyond: int) -> Iterator[Square]:
        (width, height, _cells), seen = self._tiles.terrain, camera.seen

        def span(low: float, high: float, cells: int) -> range:
            last = min(floor(high / CHUNK_CELLS) + beyond, (cells - 1) // CHUNK_CELLS)
            return range(max(floor(low / CHUNK_CELLS) - beyond, 0), last + 1)

        return product(
            span(seen.left, seen.right, width), span(height - seen.top, height - seen.bottom, height)
        )

    def _spoil(self, left: int, right: int, y: int, below: int, reach: int = REACH) -> None:
        row = self._tiles.terrain.height - 1 - y
        across = range((left - reach) // CHUNK_CELLS, (right + reach) // CHUNK_CELLS + 1)
        self._stale.update(
            product(across, range((row - reach) // CHUNK_CELLS, (row + below) // CHUNK_CELLS + 1))
        )
        self.busy = True
        self._edited = left // CHUNK_CELLS, row // CHUNK_CELLS

    def _bake(self, square: Square) -> Iterator[None]:
        """From the tiles as they are when it begins. A later change spoils the square again."""
        self._stale.discard(square)
        self._being_baked = square
        art, tiles, theme = self._art, self._tiles, THEMES[self._theme]
        land = self._land = self._land or Land(tiles)
        columns, rows = (range(n * CHUNK_CELLS, (n + 1) * CHUNK_CELLS) for n in square)
        near = [(x, y) for x, y in self._places if columns.start - 2 * REACH < x < columns.stop + 2 * REACH]
        painter = TerrainPainter(art, theme, land, Dresser(art, theme, land, near))
        behind, in_front = Canvas(art), Canvas(art)
        yield from painter.paint_behind(behind, columns, rows)
        _paint_breakable(behind, land, columns, rows)
        yield from painter.paint_in_front(in_front, columns, rows)
        self._discard(square)
        self._being_baked = None
        self._baked[square] = Baked(
            tiles, *(c.bake(CHUNK, CHUNK) if c.draws else None for c in (behind, in_front))
        )

    def _discard(self, square: Square) -> None:
        if baked := self._baked.pop(square, None):
            for picture in filter(None, (baked.behind, baked.in_front)):
                self._art.images.discard(picture.image)

    def _draw(
        self, canvas: Canvas, camera: MapCamera, square: Square, picture: Picture, opacity: int
    ) -> None:
        x, y = camera.pixel(square[0] * CHUNK_CELLS, self._tiles.terrain.height - square[1] * CHUNK_CELLS)
        side = CHUNK_CELLS * camera.unit
        canvas.draws.extend((*picture[:5], x, y, side, side, 0, opacity))

    def _draw_patches(self, canvas: Canvas, camera: MapCamera, square: Square, shown: Tiles | None) -> None:
        (width, height, _cells), left, unit = self._tiles.terrain, square[0] * CHUNK_CELLS, camera.unit
        top, length = height - square[1] * CHUNK_CELLS, min(CHUNK_CELLS, width - left)
        planes = zip(self._tiles, shown, strict=True) if shown else [(self._tiles.terrain, None)]
        for grid, old in (pair for pair in planes if pair[0] != pair[1]):
            for y in range(max(top - CHUNK_CELLS, 0), top):
                row = slice(y * width + left, y * width + left + length)
                now, was, x = grid.cells[row], old.cells[row] if old else bytes(length), left
                for (cell, before), run in groupby(zip(now, was, strict=True)) if now != was else ():
                    count = len(list(run))
                    if cell != before:
                        canvas.fill(PATCHES.get(cell, "ochre"), *camera.pixel(x, y + 1), count * unit, unit)
                    x += count


def _differences(old: Tiles, new: Tiles) -> Iterator[tuple[int, int, int]]:
    """The first and last changed column of each changed row, and the row."""
    for was, (width, height, cells) in zip(old, new, strict=True):
        for y in range(height) if was.cells != cells else ():
            before, after = was.cells[y * width : (y + 1) * width], cells[y * width : (y + 1) * width]
            if before != after:
                change = (int.from_bytes(before) ^ int.from_bytes(after)).to_bytes(width)
                yield width - len(change.lstrip(b"\0")), len(change.rstrip(b"\0")) - 1, y


def _paint_breakable(canvas: Canvas, land: Land, columns: range, rows: range) -> None:
    """Play draws these tiles with the things, since they can fall."""
    terrain, half = land.tiles.terrain, CHUNK_CELLS / 2
    for row in rows:
        for x, cell in enumerate(land.cells(terrain, columns, row)):
            if cell == CRUMBLE:
                canvas.sprite("things/crumble", x * TILE, (row - rows.start) * TILE)
    lens = Lens(columns.start + half, land.height - rows.start - half, land.height, CHUNK, CHUNK)
    BrittleView(terrain).draw(canvas, lens, frozenset())
