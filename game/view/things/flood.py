"""Draws a flood only where there is no rock, so that ledges and walls still show."""

from functools import lru_cache

from game.sim.level import SOLID, Grid
from game.sim.shapes import Rect
from game.sim.things.flood import DEPTHS, Flood
from game.view.areas import Areas
from game.view.canvas import Canvas
from game.view.lens import Lens
from game.view.moment import Moment
from game.view.scenery.themes import THEMES
from game.view.things.look import Look
from game.view.tiling import draw_tiled

CREST_DRIFT = 14  # pixels a second
_IS_OPEN = bytes(cell != SOLID for cell in range(256))


class FloodLook(Look[Flood]):
    in_front = True

    def icon(self) -> tuple[str, ...]:
        return ("weather/flood.icon",)

    def draw(self, canvas: Canvas, lens: Lens, moment: Moment) -> None:
        basin = self.thing.bounds()
        clip = THEMES.get(
            moment.world.stage.level.theme, THEMES["plain"]
        ).flood  # a maker's own is not listed
        mud, crest = (canvas.art[name].at(moment.now) for name in (clip, f"{clip}.crest"))
        old, new = (d.get(self.thing.number, 0.0) for d in (moment.before(DEPTHS), moment.world[DEPTHS]))
        basin_left, surface = lens.point(basin.left, basin.bottom + old + (new - old) * moment.blend)
        drift = round(CREST_DRIFT * moment.now)
        for hollow in _hollows(moment.world.stage.terrain).within(lens.seen):
            across = max(hollow.left, basin.left), min(hollow.right, basin.right)
            left, top, width, height = lens.box(
                Rect(across[0], max(hollow.bottom, basin.bottom), across[1], hollow.top)
            )
            for tile, start, end, slide in (
                (crest, surface - crest.height, surface, drift),
                (mud, surface, top + height, 0),
            ):
                y = max(start, top)
                box = (left, y, width, min(end, top + height) - y)
                draw_tiled(canvas, lens, tile, box, basin_left - left + slide, start - y)


@lru_cache(1)
def _hollows(terrain: Grid) -> Areas:
    return Areas(terrain._replace(cells=terrain.cells.translate(_IS_OPEN)))
