"""Draws a flood only where there is no rock, so that ledges and walls still show."""

from itertools import groupby
from math import ceil, floor

from game.sim.level import SOLID, Grid
from game.sim.shapes import Rect
from game.sim.things.flood import DEPTHS, Flood
from game.view.canvas import Canvas
from game.view.lens import Lens
from game.view.moment import Moment
from game.view.things.look import Look
from game.view.tiling import draw_tiled

CREST_DRIFT = 14  # pixels a second
STRIDE = 8  # the hollows near the view are found again whenever it has moved so many tiles


class FloodLook(Look[Flood]):
    in_front = True
    _window: tuple[float, ...] = ()
    _hollows: list[Rect]

    def icon(self) -> tuple[str, ...]:
        return ("weather/flood.icon",)

    def draw(self, canvas: Canvas, lens: Lens, moment: Moment) -> None:
        basin = self.thing.bounds()
        mud, crest = (canvas.art[clip].at(moment.now) for clip in ("weather/flood", "weather/flood.crest"))
        old, new = (d.get(self.thing.number, 0.0) for d in (moment.before(DEPTHS), moment.world[DEPTHS]))
        basin_left, surface = lens.point(basin.left, basin.bottom + old + (new - old) * moment.blend)
        drift = round(CREST_DRIFT * moment.now)
        for hollow in self._hollows_near(lens.seen, basin, moment.world.stage.terrain):
            if hollow.overlaps(lens.seen):
                left, top, width, height = lens.box(hollow)
                for tile, start, end, slide in (
                    (crest, surface - crest.height, surface, drift),
                    (mud, surface, top + height, 0),
                ):
                    y = max(start, top)
                    box = (left, y, width, min(end, top + height) - y)
                    draw_tiled(canvas, lens, tile, box, basin_left - left + slide, start - y)

    def _hollows_near(self, seen: Rect, basin: Rect, terrain: Grid) -> list[Rect]:
        left, bottom, right, top = (floor(edge / STRIDE) * STRIDE for edge in seen.grown(1).edges)
        corner = max(basin.left, left), max(basin.bottom, bottom)
        window = (*corner, min(basin.right, right + STRIDE), min(basin.top, top + STRIDE))
        if window != self._window:
            self._window, self._hollows = window, _find_hollows(terrain, *window)
        return self._hollows


def _find_hollows(terrain: Grid, left: float, bottom: float, right: float, top: float) -> list[Rect]:
    """The open parts of a rectangle, with a row above it for the crest."""
    hollows: list[Rect] = []
    below: dict[tuple[float, float], Rect] = {}
    for y in range(floor(bottom), ceil(top) + 1):
        row = {}
        cells = [(terrain.at(x, y) == SOLID, x) for x in range(floor(left), ceil(right))]
        for solid, run in groupby(cells, lambda cell: cell[0]):
            if not solid:
                columns = [x for _, x in run]
                span = (max(columns[0], left), min(columns[-1] + 1, right))
                if span not in below:
                    hollows.append(Rect(span[0], max(y, bottom), span[1], y))
                row[span] = below.get(span, hollows[-1])
                row[span].top = y + 1
        below = row
    return hollows
