"""Names the shape of a cell by which of the eight round it are filled."""

from collections.abc import Callable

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


def shape_at(filled: Callable[[int, int], bool], column: int, row: int) -> int:
    neighbours = 0
    for bit, (right, down) in STEPS.items():
        if filled(column + right, row + down):
            neighbours |= bit
    return SHAPES[neighbours]
