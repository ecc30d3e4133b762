"""A level's scenery: all that is drawn behind the things in it, and all that is drawn in front."""

from collections.abc import Sequence

from game.sim.level import Tiles
from game.view.art import TILE, Art
from game.view.canvas import Canvas
from game.view.scenery.backdrop import Backdrop
from game.view.scenery.chunks import Chunks
from game.view.scenery.dressing import Dresser
from game.view.scenery.flocks import FlockView
from game.view.scenery.land import Land
from game.view.scenery.terrain import TerrainPainter
from game.view.scenery.themes import THEMES
from game.view.viewport import Box

OUTSIDE_OPACITY = 150


class Scenery:
    """`left` and `top` are the view's corner, in pixels from the level's top left corner."""

    def __init__(
        self, art: Art, tiles: Tiles, theme: str, keep_clear: Sequence[tuple[float, float]] = ()
    ) -> None:
        look = THEMES[theme]
        land = Land(tiles)
        self._width, self._height = size = land.width * TILE, land.height * TILE
        self.painter = TerrainPainter(art, look, land, Dresser(art, look, land, keep_clear))
        self._backdrop = Backdrop(art, theme)
        self._behind = Chunks(art, size, self.painter.paint_behind)
        self._in_front = Chunks(art, size, self.painter.paint_in_front)
        self._flocks = [FlockView(flock, art[f"{look.atlas}/{flock.clip}"]) for flock in look.near]

    def prepare(self, seen: Box, share: float) -> None:
        self._behind.prepare(seen, share)
        self._in_front.prepare(seen, share)

    def draw_behind(self, canvas: Canvas, left: int, top: int, seconds: float) -> None:
        self._backdrop.draw(canvas, left, self._climb(canvas, top), seconds)
        self._behind.draw(canvas, left, top)

    def draw_in_front(self, canvas: Canvas, left: int, top: int, seconds: float) -> None:
        self._in_front.draw(canvas, left, top)
        for flock in self._flocks:
            flock.draw(canvas, left, self._climb(canvas, top), seconds, canvas.viewport.height)
        shade_outside(canvas, Box(-left, -top, self._width, self._height))

    def bake_ahead(self, overrun: float) -> None:
        self._behind.bake_ahead(overrun)
        self._in_front.bake_ahead(overrun)

    def close(self) -> None:
        self._behind.close()
        self._in_front.close()

    def _climb(self, canvas: Canvas, top: int) -> int:
        return self._height - canvas.viewport.height - top


def shade_outside(canvas: Canvas, level: Box) -> None:
    """A level smaller than the view stands lit, like a stage, in land that carries on round it."""
    if (seen := level.overlap(canvas.viewport.box)) != canvas.viewport.box:
        canvas.fill_around("ink", seen, OUTSIDE_OPACITY)
