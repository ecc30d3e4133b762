"""Draws the water that is in front of a swimmer: a tint, and the waves. Its depths are scenery."""

from game.sim.level import SOLID
from game.sim.stage import Stage
from game.view.areas import Areas
from game.view.art import Art
from game.view.canvas import Canvas
from game.view.lens import Lens
from game.view.scenery.themes import THEMES
from game.view.tiling import draw_tiled

TINTS = {"blue": "rain", "jade": "jade", "night": "cobalt", "clear": "rain"}
TINT_OPACITY = 56
_IS_SOLID = bytes(cell == SOLID for cell in range(256))


class WaterView:
    def __init__(self, art: Art, stage: Stage) -> None:
        self._colour = THEMES[stage.level.theme].water
        self._pools: tuple[Areas, Areas] | None = None
        if stage.water:
            art.load("water")
            wet = stage.water.wet
            # A grid as one long number, so that a map of any size takes no loop.
            under, rock = (int.from_bytes(c) for c in (wet.cells, stage.terrain.cells.translate(_IS_SOLID)))
            tops = (under & ~((under | rock) << 8 * wet.width)).to_bytes(len(wet.cells))
            self._pools = Areas(wet), Areas(wet._replace(cells=tops))

    def draw(self, canvas: Canvas, lens: Lens, seconds: float) -> None:
        if not self._pools:
            return
        bodies, surfaces = self._pools
        for body in bodies.within(lens.seen):
            canvas.fill(TINTS[self._colour], *lens.box(body), TINT_OPACITY)
        waves = canvas.art[f"water/{self._colour}.waves"].at(seconds)
        for surface in surfaces.within(lens.seen.grown(1)):
            left, top, width, _ = lens.box(surface)
            draw_tiled(
                canvas, lens, waves, (left, top - waves.pivot_y, width, waves.height), -left - lens.left, 0
            )
