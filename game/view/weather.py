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

GUST_LEAD = 48  # pixels a second, so that the wisps overtake a hero who is carried along
WINDS = 3  # up, left and right
CACHED_FLOODS = 16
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
    _tile(canvas, lens, _apart(canvas.art, clip), box, dx - left - lens.left, dy - top - lens.top)


def draw_flood(canvas: Canvas, lens: Lens, moment: Moment, number: int) -> None:
    """Only where there is no rock, so that ledges and walls still show."""
    stage = moment.world.stage
    basin = bounds(stage.things[number])
    mud, crest = (canvas.art[clip].at(moment.now) for clip in ("weather/flood", "weather/flood.crest"))
    basin_left, surface = lens.point(basin.left, basin.bottom + moment.flood_depth(number))
    drift = round(CREST_DRIFT * moment.now)
    for hollow in _hollows(stage.terrain, basin.edges):
        if hollow.overlaps(lens.seen):
            left, top, width, height = lens.box(hollow)
            for tile, start, end, slide in (
                (crest, surface - crest.height, surface, drift),
                (mud, surface, top + height, 0),
            ):
                y = max(start, top)
                box = (left, y, width, min(end, top + height) - y)
                _tile(canvas, lens, tile, box, basin_left - left + slide, start - y)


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


def _tile(
    canvas: Canvas, lens: Lens, tile: Picture, box: tuple[int, int, int, int], dx: int, dy: int
) -> None:
    """Fill a box with a repeating picture, slid by dx, dy."""
    left, top, width, height = box
    rows = _spans(top, height, lens.height, tile.height, dy)
    columns = _spans(left, width, lens.width, tile.width, dx) if rows else ()
    for source_y, y, tall in rows:
        for source_x, x, wide in columns:
            canvas.piece(tile, source_x, source_y, wide, tall, x, y)


def _spans(start: int, length: int, limit: int, period: int, slide: int) -> list[tuple[int, int, int]]:
    """Pieces are not cut at the view's edges, so that the same few recur as the camera moves."""
    spans = []
    at, end = max(start, -((-start - slide) % period)), start + length
    while at < end and at < limit and end > 0:
        source = (at - start - slide) % period
        stop = at + period - source
        spans.append((source, at, (stop if stop < end else end) - at))
        at = stop
    return spans
