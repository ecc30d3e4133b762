"""Draws wind and floods, only as far as the view reaches."""

from functools import lru_cache
from itertools import groupby
from math import ceil, floor

from game.sim.level import SOLID, Grid, Thing
from game.sim.shapes import Rect
from game.sim.things import bounds
from game.sim.weather import UPDRAFT
from game.view.art import TILE, Art, Picture
from game.view.canvas import Canvas
from game.view.lens import Lens
from game.view.moment import Moment
from game.view.tiling import draw_tiled

GUST_LEAD = 48  # pixels a second, so that the wisps overtake a hero who is carried along
WINDS = 3  # up, left and right
CACHED_FLOODS = 64
MARGIN = 8  # a flood is surveyed in whole steps of so many tiles round the view, so that surveys are reused
CREST_DRIFT = 14  # pixels a second


def draw_wind(canvas: Canvas, lens: Lens, moment: Moment, wind: Thing, zone: Rect) -> None:
    """The pattern is pinned to the level, so that zones which touch look like one wind."""
    left, top, _, _ = box = lens.box(zone)
    travel = round(wind.speed * TILE * moment.now)
    if wind.facing == UPDRAFT:
        clip, dx, dy = "weather/updraft", 0, -travel
    else:
        clip = "weather/gust.right" if wind.facing > 0 else "weather/gust.left"
        dx, dy = (travel + round(GUST_LEAD * moment.now)) * wind.facing, 0
    draw_tiled(canvas, lens, _apart(canvas.art, clip), box, dx - left - lens.left, dy - top - lens.top)


def draw_flood(canvas: Canvas, lens: Lens, moment: Moment, number: int) -> None:
    """Only where there is no rock, so that ledges and walls still show."""
    stage = moment.world.stage
    basin = bounds(stage.things[number])
    mud, crest = (canvas.art[clip].at(moment.now) for clip in ("weather/flood", "weather/flood.crest"))
    basin_left, surface = lens.point(basin.left, basin.bottom + moment.flood_depth(number))
    drift = round(CREST_DRIFT * moment.now)
    for hollow in _hollows(stage.terrain, _near_view(basin, lens.seen)):
        if hollow.overlaps(lens.seen):
            left, top, width, height = lens.box(hollow)
            for tile, start, end, slide in (
                (crest, surface - crest.height, surface, drift),
                (mud, surface, top + height, 0),
            ):
                y = max(start, top)
                box = (left, y, width, min(end, top + height) - y)
                draw_tiled(canvas, lens, tile, box, basin_left - left + slide, start - y)


def _near_view(basin: Rect, seen: Rect) -> tuple[float, float, float, float]:
    left, bottom, right, top = (floor(edge / MARGIN) * MARGIN for edge in seen.grown(1).edges)
    return (
        max(basin.left, left),
        max(basin.bottom, bottom),
        min(basin.right, right + MARGIN),
        min(basin.top, top + MARGIN),
    )


@lru_cache(WINDS)
def _apart(art: Art, clip: str) -> Picture:
    """As an image of its own: the desktop copies each piece of an atlas, and wind's are countless."""
    canvas, picture = Canvas(art), art[clip].ticks[0]
    canvas.picture(picture, 0, 0)
    return canvas.bake(picture.width, picture.height)


@lru_cache(CACHED_FLOODS)
def _hollows(terrain: Grid, edges: tuple[float, float, float, float]) -> list[Rect]:
    """The open parts of a rectangle, with a row above it for the crest."""
    left, bottom, right, top = edges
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
