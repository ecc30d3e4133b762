"""Fades the piece of foreground that the hero is behind, so that a secret room can be played."""

from array import array
from collections.abc import Iterator
from contextlib import contextmanager
from math import floor

from game.hosts.protocol import DRAW_SIZE
from game.sim.body import HALF_WIDTH, HEIGHT
from game.sim.level import Grid
from game.view.areas import runs
from game.view.art import TILE
from game.view.canvas import Canvas
from game.view.lens import Lens
from game.view.moment import Moment
from game.view.viewport import Box

FADE_TIME = 0.2
FADED = 0.2  # the share of its opacity that is left
FURTHEST = 40  # tiles from where the hero went in. It bounds the search, and is more than a view


class Secrets:
    def __init__(self, foreground: Grid) -> None:
        self._grid = foreground
        self._box = Box()  # round the piece, in pixels from the level's top left corner
        self._entry = (0, 0)
        self._share = 0.0

    @contextmanager
    def fading(self, canvas: Canvas, lens: Lens) -> Iterator[Canvas]:
        """A canvas to draw the foreground on."""
        view = canvas.viewport.box
        hole = self._box.moved(-lens.left, -lens.top).overlap(view)
        if not (self._share and hole.width and hole.height):
            yield canvas
            return
        whole = Canvas(canvas.art, canvas.viewport)
        yield whole
        faint, opacities = whole.draws[:], slice(DRAW_SIZE - 1, None, DRAW_SIZE)
        faint[opacities] = array("i", [round(o * (1 - (1 - FADED) * self._share)) for o in faint[opacities]])
        for part in (
            view._replace(height=hole.top),
            view._replace(top=hole.bottom, height=view.height - hole.bottom),
            hole._replace(left=0, width=hole.left),
            hole._replace(left=hole.right, width=view.width - hole.right),
            hole,
        ):
            if part.width and part.height:
                with canvas.inside(part, (part.left, part.top)) as clipped:
                    clipped.draws.extend(faint if part is hole else whole.draws)

    def update(self, moment: Moment, seconds: float) -> None:
        x, y = moment.player()
        cells = (
            (floor(x + dx), floor(y + dy))
            for dx in (-HALF_WIDTH / 2, HALF_WIDTH / 2)
            for dy in (0.5, HEIGHT - 0.5)
        )
        cell = next((cell for cell in cells if self._grid.at(*cell)), None)
        if cell and not self._holds(*cell):
            self._entry, self._box = cell, self._piece_at(*cell)
        self._share = max(0.0, min(self._share + (seconds if cell else -seconds) / FADE_TIME, 1.0))

    def _holds(self, x: int, y: int) -> bool:
        near = max(abs(x - self._entry[0]), abs(y - self._entry[1])) < FURTHEST // 2
        return near and self._box.overlap(self._pixels(x, y, x + 1, y + 1))[2:] == (TILE, TILE)

    def _piece_at(self, x: int, y: int) -> Box:
        """Round all the cells that are joined to this one, so that other secrets stay hidden."""
        rows = {
            row: list(runs(self._grid, row, x - FURTHEST, x + FURTHEST))
            for row in range(y - FURTHEST, y + FURTHEST)
        }
        joined = [(y, left, right) for left, right in rows[y] if left <= x < right]
        for row, left, right in joined:
            for beside in (row - 1, row + 1):
                for run in [run for run in rows.get(beside, ()) if run[0] < right and run[1] > left]:
                    rows[beside].remove(run)
                    joined.append((beside, *run))
        heights, lefts, rights = zip(*joined, strict=True)
        return self._pixels(min(lefts), min(heights), max(rights), max(heights) + 1)

    def _pixels(self, left: int, bottom: int, right: int, top: int) -> Box:
        return Box(
            left * TILE, (self._grid.height - top) * TILE, (right - left) * TILE, (top - bottom) * TILE
        )
