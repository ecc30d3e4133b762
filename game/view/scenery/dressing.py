"""What stands on the terrain and hangs from it: the maker's decorations, and what grows by itself."""

from collections.abc import Iterator, Sequence
from itertools import compress, product
from math import floor
from operator import gt
from typing import NamedTuple

from game.sim.level import DECOR
from game.view.art import TILE, Art, Picture
from game.view.scenery.land import Land
from game.view.scenery.memo import Memo
from game.view.scenery.scatter import scatter
from game.view.scenery.theme import Dressing, Theme

# How many cells a picture may spread from its own. A chunk looks this far for what leans into it.
REACH_SIDEWAYS = 2
REACH_UP = 4
REACH_DOWN = 2
LANDMARK_SIDEWAYS = 7
LANDMARK_UP = 10
LANDMARK_CLEARING = 5  # cells to each side, where nothing tall grows

INDOOR_HEIGHT = 20  # pixels; nothing taller, such as a tree, stands before a back wall
TURF_HEIGHT = 4  # pixels; a piece this low hides nothing, so it grows everywhere
CACHED_CELLS = 1024  # several chunks look at each cell
CACHED_ROWS = 128

# From an empty cell: the step to the ground that holds a piece, and the point where they meet.
HOLDS = (
    ("floor", 0, 1, TILE // 2, TILE),
    ("ceiling", 0, -1, TILE // 2, 0),
    ("wall", -1, 0, 0, TILE // 2),
    ("wall", 1, 0, TILE, TILE // 2),
)


class Piece(NamedTuple):
    depth: int  # greater is nearer
    x: int
    y: int
    picture: Picture
    mirrored: bool = False

    @property
    def left(self) -> int:
        picture = self.picture
        return self.x - (picture.width - picture.pivot_x if self.mirrored else picture.pivot_x)

    def crowds(self, other: "Piece") -> bool:
        return self.left < other.left + other.picture.width and other.left < self.left + self.picture.width


class Dresser:
    def __init__(self, art: Art, theme: Theme, land: Land, keep_clear: Sequence[tuple[float, float]]) -> None:
        self._art = art
        self._theme = theme
        self._land = land
        self._first_landmark = DECOR + len(theme.decorations)
        self._reserved = {
            (floor(x + right), land.height - 1 - floor(y + up))
            for x, y in keep_clear
            for right, up in product((-0.99, 0, 0.99), (-0.4, 0.5, 1.4))
        }
        self._grown = Memo[list[Piece]](CACHED_CELLS)
        self._row = Memo[list[Piece]](CACHED_ROWS)

    def pieces(self, columns: range, rows: range) -> Iterator[list[Piece]]:
        """All that may show in these cells, in pixels of the level. It works them out a row at a time."""
        for row in range(rows.start - REACH_DOWN, rows.stop + REACH_UP):
            yield self._row(self._leaning_in, columns, row)

    def landmarks(self, columns: range, rows: range) -> list[Piece]:
        """Likewise. One may have its foot in the ground, which then hides part of it."""
        if not self._theme.landmarks:
            return []
        first = self._first_landmark
        columns = range(columns.start - LANDMARK_SIDEWAYS, columns.stop + LANDMARK_SIDEWAYS)
        return [
            self._decoration(cell - DECOR, column, row)._replace(depth=-1)
            for row in range(rows.start, rows.stop + LANDMARK_UP)
            if max(decor := self._land.cells(self._land.tiles.decor, columns, row)) >= first
            for column, cell in zip(columns, decor, strict=True)
            if cell >= first
        ]

    def picture(self, clip: str) -> Picture:
        """From the theme's atlas."""
        return self._art[f"{self._theme.atlas}/{clip}"].ticks[0]

    def _leaning_in(self, columns: range, row: int) -> list[Piece]:
        first, last = (columns.start - REACH_SIDEWAYS) * TILE, (columns.stop + REACH_SIDEWAYS) * TILE
        # One reach for what leans in, and two more for whatever may crowd that out.
        columns = range(columns.start - 3 * REACH_SIDEWAYS, columns.stop + 3 * REACH_SIDEWAYS)
        return [piece for piece in self._along(columns, row) if first <= piece.x <= last]

    def _along(self, columns: range, row: int) -> list[Piece]:
        wider = range(columns.start - 1, columns.stop + 1)
        ground = {near: self._land.ground(wider, near) for near in (row - 1, row, row + 1)}
        here = ground[row][1:-1]
        if all(here):
            return []
        decor = self._land.cells(self._land.tiles.decor, columns, row)
        placed = [
            self._decoration(cell - DECOR, columns[x], row)
            for x, cell in enumerate(decor)
            if cell >= DECOR
            and not here[x]
            and self._theme.decoration(cell - DECOR) in self._theme.decorations
        ]
        grown: dict[str, list[Piece]] = {"floor": [], "ceiling": [], "wall": []}
        for hold in HOLDS:
            on, right, down, _, _ = hold
            holding = ground[row + down][1 + right : 1 + right + len(columns)]
            if holding != here:
                for column in compress(columns, map(gt, holding, here)):
                    grown[on] += self._grown(self._growth, column, row, *hold)
        return placed + grown["wall"] + _thinned(grown["floor"], placed) + _thinned(grown["ceiling"], [])

    def _decoration(self, number: int, column: int, row: int) -> Piece:
        picture = self.picture(self._theme.decoration(number))
        return Piece(len(self._theme.dressing), column * TILE + TILE // 2, (row + 1) * TILE, picture)

    def _growth(self, column: int, row: int, on: str, right: int, down: int, x: int, y: int) -> list[Piece]:
        pieces = []
        along, line = (row, column) if right else (column, row)
        for depth, rule in enumerate(self._theme.dressing):
            if rule.on == on and (luck := _luck(rule, along, line, depth)) is not None:
                picture = self.picture(rule.clips[luck // 2 % len(rule.clips)])
                mirrored = right > 0 if right else luck % 2 == 1
                piece = Piece(depth, column * TILE + x, row * TILE + y, picture, mirrored)
                if self._fits(piece, column, row, right, down):
                    pieces.append(piece)
        return pieces

    def _fits(self, piece: Piece, column: int, row: int, right: int, down: int) -> bool:
        """It needs ground along its whole foot, and to cover nothing that matters."""
        _, _, _, width, height, _, pivot_y = piece.picture
        columns, rows = _spanned(piece.left, width), _spanned(piece.y - pivot_y, height)
        foot = product([column + right], rows) if right else product(columns, [row + down])
        if not all(self._land.is_ground(*cell) for cell in foot):
            return False
        if down > 0 and height > INDOOR_HEIGHT and self._is_backed(column, row):
            return False
        return height <= TURF_HEIGHT or all(
            cell not in self._reserved and self._land.is_vacant(*cell) for cell in product(columns, rows)
        )

    def _is_backed(self, column: int, row: int) -> bool:
        """By a wall, or by a landmark that stands on the same floor."""
        land, near = self._land, range(column - LANDMARK_CLEARING, column + LANDMARK_CLEARING + 1)
        return bool(land.cell(land.tiles.background, column, row)) or (
            bool(self._theme.landmarks)
            and max(land.cells(land.tiles.decor, near, row)) >= self._first_landmark
        )


def _thinned(grown: list[Piece], placed: list[Piece]) -> list[Piece]:
    """Along one edge, a piece gives way to any decoration or taller piece that it would overlap."""
    if not grown:
        return []
    by_height = sorted(grown, key=lambda piece: (-piece.picture.height, piece))
    return [
        piece
        for rank, piece in enumerate(by_height)
        if piece.picture.height <= TURF_HEIGHT or not any(map(piece.crowds, placed + by_height[:rank]))
    ]


def _luck(rule: Dressing, along: int, line: int, salt: int) -> int | None:
    """A number for the one cell of a stretch, if any, that gets a piece."""
    stretch, place = divmod(along + 3 * line, rule.stretch)
    luck, roll = divmod(scatter(stretch, line, salt), 256)
    # Only the first half of a stretch is used, so that neighbours never crowd each other.
    luck, chosen = divmod(luck, (rule.stretch + 1) // 2)
    return luck if roll < rule.chance * 256 and place == chosen else None


def _spanned(start: int, length: int) -> range:
    return range(start // TILE, (start + length - 1) // TILE + 1)
