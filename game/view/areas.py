"""Turns the marked cells of a grid into a few rectangles, only near the view."""

import re
from collections.abc import Iterator
from math import floor

from game.sim.level import Grid
from game.sim.shapes import Rect

STRIDE = 8  # they are found again whenever the view has moved so many tiles
_MARKED = re.compile(b"[^\0]+")


def runs(grid: Grid, y: int, left: int, right: int) -> Iterator[tuple[int, int]]:
    """Where each stretch of marked cells in part of a row begins and ends."""
    if 0 <= y < grid.height:
        row = y * grid.width
        for run in _MARKED.finditer(grid.cells, row + max(left, 0), row + max(min(right, grid.width), 0)):
            yield run.start() - row, run.end() - row


class Areas:
    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self._window: list[int] = []
        self._found: list[Rect] = []

    def within(self, seen: Rect) -> list[Rect]:
        window = [floor(edge / STRIDE) * STRIDE for edge in seen.edges]
        if window != self._window:
            left, bottom, right, top = self._window = window
            self._find(left, bottom, right + STRIDE, top + STRIDE)
        return [area for area in self._found if area.overlaps(seen)]

    def _find(self, left: int, bottom: int, right: int, top: int) -> None:
        self._found = []
        below: dict[tuple[int, int], Rect] = {}
        for y in range(bottom, top):
            row = {}
            for run in runs(self._grid, y, left, right):
                if run not in below:
                    self._found.append(Rect(run[0], y, run[1], y))
                row[run] = below.get(run, self._found[-1])
                row[run].top = y + 1
            below = row
