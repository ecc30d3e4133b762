"""Names the shape of a cell by which of the eight round it are filled."""

from collections.abc import Callable
from functools import cache

N, E, S, W, NE, SE, SW, NW = (1 << bit for bit in range(8))
STEPS = {N: (0, -1), E: (1, 0), S: (0, 1), W: (-1, 0), NE: (1, -1), SE: (1, 1), SW: (-1, 1), NW: (-1, -1)}
ENCLOSED = 255

_CORNERS = ((NE, N | E), (SE, S | E), (SW, S | W), (NW, N | W))


def _simplified(neighbours: int) -> int:
    """A corner shows only between two filled sides, which leaves 47 shapes of the 256."""
    for corner, sides in _CORNERS:
        if neighbours & sides != sides:
            neighbours &= ~corner
    return neighbours


SHAPES = bytes(map(_simplified, range(256)))


class Neighbours:
    """For some columns and rows. `filled` gives a row of cells as ones and zeroes."""

    def __init__(self, filled: Callable[[range, int], bytes], columns: range, rows: range) -> None:
        wider = range(columns.start - 1, columns.stop + 1)
        self._rows = [filled(wider, row) for row in range(rows.start - 1, rows.stop + 1)]

    def shape(self, x: int, y: int) -> int:
        """Counting from the first of those columns and rows."""
        above, level, below = self._rows[y : y + 3]
        return _shape_of(above[x : x + 3] + level[x : x + 3] + below[x : x + 3])


@cache
def _shape_of(block: bytes) -> int:
    """Of the middle cell of three by three."""
    return SHAPES[sum(bit for bit, (right, down) in STEPS.items() if block[4 + right + 3 * down])]
