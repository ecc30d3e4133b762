"""Finds where a body that is let go comes to rest, in a time that does not depend on how far it falls."""

from array import array
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import compress, count
from math import ceil, floor
from operator import attrgetter

from game.sim.index import REACH, SQUARE
from game.sim.level import CRUMBLE, ONE_WAY, SOLID, Grid
from game.sim.shapes import SKIN, Rect
from game.sim.solids import Block

_TOP = attrgetter("top")
_MARKS = {kind: bytes(cell == kind for cell in range(256)) for kind in (SOLID, ONE_WAY, CRUMBLE)}


class Landings:
    """A block counts if its top is open where it is nearest to the body's middle, and not inside a wall."""

    def __init__(self, terrain: Grid, blocks: Iterable[Block]) -> None:
        self._terrain = terrain
        # Both are by the column of the body's middle, and go from the bottom up.
        self._tile_tops: dict[tuple[int, range], Sequence[int]] = {}
        self._blocks: defaultdict[int, list[Block]] = defaultdict(list)
        for block in sorted(blocks, key=_TOP):
            for column in range(floor(block.left) - REACH, ceil(block.right) + REACH):
                nearest = max(block.left, min(column, block.right - SKIN))
                if terrain.at(floor(nearest), floor(block.top)) != SOLID:
                    self._blocks[column].append(block)

    def under(self, body: Rect, x: float, height: float) -> float | None:
        """The highest top that is no higher than `height`."""
        column, left, right = floor(x), body.left + SKIN, body.right - SKIN
        height = min(height, self._terrain.height)
        tops = self._tops(column, range(floor(left), ceil(right)))
        below = bisect_right(tops, height)
        ground = float(tops[below - 1]) if below else None
        depth = ground or _deepest(height)
        blocks = self._blocks[column]
        between = blocks[bisect_right(blocks, depth, key=_TOP) : bisect_right(blocks, height, key=_TOP)]
        return next((b.top for b in reversed(between) if b.left < right and b.right > left), ground)

    def _tops(self, middle: int, columns: range) -> Sequence[int]:
        if (middle, columns) not in self._tile_tops:
            rows = 0
            for column in columns:
                uncovered = ~(self._rows(column, SOLID) >> 8)
                for kind in _MARKS:
                    cells = self._rows(column, kind)
                    if column != middle and kind != CRUMBLE:  # a run is judged by its nearest cell alone
                        cells &= ~self._rows(column + (1 if column < middle else -1), kind)
                    rows |= cells & uncovered
            marks = rows.to_bytes(self._terrain.height, "little")
            self._tile_tops[middle, columns] = array("L", compress(count(1), marks))
        return self._tile_tops[middle, columns]

    def _rows(self, column: int, kind: int) -> int:
        """A whole column as one integer, with a byte to a row: 1 where the cell is of this kind."""
        width, _, cells = self._terrain
        strip = cells[column::width] if 0 <= column < width else b""
        return int.from_bytes(strip.translate(_MARKS[kind]), "little")


def _deepest(height: float) -> float:
    """A fall ends a few whole rows under the map. Stored runs rely on how this rounds."""
    depth = min(height, height % 1)
    while depth > -SQUARE:
        depth -= 1
    return depth
