"""Draws wind."""

from functools import lru_cache

from game.sim.things.wind import UPDRAFT, Wind
from game.view.art import TILE, Art, Picture
from game.view.canvas import Canvas
from game.view.lens import Lens
from game.view.moment import Moment
from game.view.things.look import Look
from game.view.tiling import draw_tiled

CLIPS = {UPDRAFT: "weather/updraft", -1: "weather/gust.left", 1: "weather/gust.right"}
CURRENTS = CLIPS | {-1: "weather/current.left", 1: "weather/current.right"}
GUST_LEAD = 48  # pixels a second, so that the wisps overtake a hero who is carried along


class WindLook(Look[Wind]):
    def icon(self) -> tuple[str, ...]:
        return (f"{CLIPS[self.thing.facing]}.icon",)

    def draw(self, canvas: Canvas, lens: Lens, moment: Moment) -> None:
        """The pattern is pinned to the level, so that zones which touch look like one wind."""
        wind, zone = self.thing, self.thing.bounds()
        if zone.overlaps(lens.seen):
            left, top, _, _ = box = lens.box(zone)
            travel = round(wind.speed * TILE * moment.now)
            dx = (travel + round(GUST_LEAD * moment.now)) * wind.facing
            dy = -travel if wind.facing == UPDRAFT else 0
            water = moment.world.stage.water
            clips = CURRENTS if water and water.covers(wind.x, (zone.bottom + zone.top) / 2) else CLIPS
            picture = _own_image(canvas.art, clips[wind.facing])
            draw_tiled(canvas, lens, picture, box, dx - left - lens.left, dy - top - lens.top)


@lru_cache(len(CLIPS) + len(CURRENTS))
def _own_image(art: Art, clip: str) -> Picture:
    """The desktop keeps a copy of each piece that is cut from an atlas, and wind is cut in countless ways."""
    canvas, picture = Canvas(art), art[clip].ticks[0]
    canvas.picture(picture, 0, 0)
    return canvas.bake(picture.width, picture.height)
