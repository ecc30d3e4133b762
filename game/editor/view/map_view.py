"""Draws the map that is on the desk, from back to front."""

from collections.abc import Sequence
from math import floor, sqrt

from game.editor.desk import Desk
from game.editor.model.bodies import body_of, is_zone
from game.editor.view.land_view import LandView
from game.editor.view.map_camera import MapCamera
from game.editor.view.marks import STEPS_TO_A_DOT, Mark, Showing
from game.editor.view.portraits import picture_at_scale, portrait
from game.hosts.protocol import DRAW_SIZE, OPAQUE, VIEW_HEIGHT, DrawList
from game.levels.vocabulary import HEROES
from game.sim.platforms import Track
from game.sim.shapes import Rect
from game.sim.things.properties import Point
from game.view.art import Art, Picture
from game.view.canvas import Canvas, Stamp, remembered, stamp
from game.view.scenery.backdrop import Backdrop
from game.view.viewport import MOST_HEIGHT, Box

BAKING_SECONDS = 0.003  # of a frame
SECTOR = 8  # things are gathered again only when the view enters another
WIDEST_BIRD = 48  # pixels. What flies across a backdrop is not stretched with it
DOT_GAP = 7  # view pixels
GRID_OPACITY, HEAT_OPACITY = 26, 130


class MapView:
    def __init__(self, art: Art, desk: Desk, camera: MapCamera) -> None:
        self.trail: tuple[Mark, ...] = ()
        self.heat: Sequence[tuple[Point, float]] = ()  # the deaths to expect at each place
        self.showing: Showing | None = None
        self._art, self._desk, self._camera = art, desk, camera
        self._land = LandView(art, desk.contents.tiles, desk.contents.theme)
        self._backdrops: dict[str, Backdrop] = {}
        self._things, self._things_for = Canvas(art), object()
        self._shown: tuple[object, bool] = None, False
        self._size: object = None
        self._backdrop: Picture | None = None
        self._backdrop_for: object = None

    @property
    def busy(self) -> bool:
        """Whether more frames would finish the picture."""
        return self._land.busy

    def prepare(self) -> None:
        """A map that has just opened or changed its size is baked at once."""
        desk, land, size = self._desk, self._land, self._desk.blueprint.bounds
        contents, settled = desk.contents, desk.blueprint is desk.history.settled
        if self._shown[0] is not contents or self._shown[1] != settled:
            self._shown = contents, settled
            land.show(contents.tiles, contents.theme)
            if settled:
                land.keep_clear(frozenset((each.thing.x, each.thing.y) for each in contents.things))
        land.bake(self._camera, BAKING_SECONDS if size == self._size else 30 * BAKING_SECONDS)
        self._size = size

    def draw_backdrop(self, canvas: Canvas) -> None:
        """The canvas is the camera's area. While the view is still, its many layers are one baked picture."""
        camera = self._camera
        key, last = (self._desk.contents.theme, camera.area, camera.corner, camera.scale), self._backdrop_for
        self._backdrop_for = key
        if key != last:
            self._discard_backdrop()
            self._draw_layers(canvas)
            return
        if not self._backdrop:
            self._draw_layers(layers := Canvas(self._art, canvas.viewport))
            self._backdrop = layers.bake(camera.area.width, camera.area.height)
        canvas.picture(self._backdrop, 0, 0)

    def draw(self, canvas: Canvas) -> None:
        """The canvas counts pixels as the camera's `pixel` does."""
        camera, bounds = self._camera, self._desk.blueprint.bounds
        (left, top), level = camera.corner, camera.box(Rect(0, 0, bounds.width, bounds.height))
        seen = Box(left, top, camera.area.width, camera.area.height)
        self._land.draw_behind(canvas, camera)
        if camera.scale >= 0.5:
            with canvas.inside(seen, (left % camera.unit, top % camera.unit)) as grid:
                _draw_grid(grid, camera.unit)
        self._land.draw_in_front(canvas, camera)
        for outside in (
            Box(left, top, seen.width, level.top - top),
            Box(left, level.bottom, seen.width, seen.bottom - level.bottom),
            Box(left, level.top, level.left - left, level.height),
            Box(level.right, level.top, seen.right - level.right, level.height),
        ):
            canvas.fill("night", *outside.overlap(seen))
        canvas.outline("violet", level.left - 1, level.top - 1, level.width + 2, level.height + 2)
        canvas.draws.extend(self._gathered().draws)
        if self.showing:
            self._draw_showing(canvas, self.showing)

    def close(self) -> None:
        self._land.close()
        self._discard_backdrop()

    def _draw_layers(self, canvas: Canvas) -> None:
        """A backdrop is one screen high, so above that its top row is stretched."""
        theme, (_left, _top, width, height), seen = (
            self._desk.contents.theme,
            self._camera.area,
            self._camera.seen,
        )
        if theme not in self._backdrops:
            self._backdrops[theme] = Backdrop(self._art, theme)
        above, cut = max(height - MOST_HEIGHT, 0), max(VIEW_HEIGHT - height, 0) // 2
        with canvas.inside(Box(0, above - cut, width, height - above + cut)) as inner:
            self._backdrops[theme].draw(inner, self._camera.corner[0], round(seen.bottom * self._camera.unit))
        if above:
            _stretch_top_row(canvas, inner.draws, above)

    def _discard_backdrop(self) -> None:
        if self._backdrop:
            self._art.images.discard(self._backdrop.image)
            self._backdrop = None

    def _gathered(self) -> Canvas:
        camera, things = self._camera, self._desk.contents.things
        edges = [floor(edge / SECTOR) for edge in camera.seen.edges]
        if (key := (edges, camera.scale, things, self.trail, self.heat, self._desk.hero)) != self._things_for:
            left, bottom, right, top = (edge * SECTOR for edge in edges)
            self._things_for, self._things = key, Canvas(self._art)
            self._draw_things(self._things, Rect(left, bottom, right + SECTOR, top + SECTOR).grown(4))
        return self._things

    def _draw_things(self, canvas: Canvas, near: Rect) -> None:
        camera, things = self._camera, [placed.thing for placed in self._desk.contents.things]
        marks = [
            Mark("editor/dot.path", x, y)
            for thing in things
            if thing.points
            for x, y in Track(thing.points, 0.0).track()
        ]
        shown = [
            t
            for t in things
            if (t.bounds().overlaps(near) if t.is_sized else near.overlaps_circle(t.x, t.y, 4))
        ]
        for thing in sorted(shown, key=lambda thing: not is_zone(thing)):
            x, y = camera.pixel(thing.x, thing.y)
            if thing.unique:
                hero = self._art[f"heroes/{HEROES[thing.only or self._desk.hero]}.idle"].ticks[0]
                canvas.paste(picture_at_scale(self._art, hero, camera.scale), x, y)
            else:
                canvas.paste(portrait(self._art, thing, camera.scale), x, y)
            if thing.only:
                marks.append(Mark(f"editor/{thing.only}", body_of(thing).left, thing.y))
        worst = max((deaths for _place, deaths in self.heat), default=0.0) or 1.0
        for place, deaths in self.heat:
            side = round(camera.unit * (1 + 2 * sqrt(deaths / worst)))
            across, down = camera.pixel(place[0], max(place[1], 0) + 0.5)
            canvas.fill("coral", across - side // 2, down - side // 2, side, side, HEAT_OPACITY)
        self._draw_marks(canvas, [*marks, *self.trail], near)

    def _draw_marks(self, canvas: Canvas, marks: Sequence[Mark], near: Rect) -> None:
        left, bottom, right, top = near.edges
        stamps = {clip: stamp(self._art[clip].ticks[0]) for clip in {mark.clip for mark in marks}}
        # Zoomed out, dots would run together and hide the level, so each small square gets only one.
        kept: dict[tuple[str, int, int], tuple[Stamp, int, int]] = {}
        for clip, x, y in marks:
            if left < x < right and bottom < y < top:
                across, down = self._camera.pixel(x, y)
                kept.setdefault((clip, across // DOT_GAP, down // DOT_GAP), (stamps[clip], across, down))
        canvas.stamps(kept.values())

    def _draw_showing(self, canvas: Canvas, showing: Showing) -> None:
        camera, path = self._camera, showing.ghost.path
        dots = [
            Mark("editor/dot.run", step.x, step.y + 0.75) for step in path[: showing.step : STEPS_TO_A_DOT]
        ]
        self._draw_marks(canvas, dots, camera.seen)
        here = path[showing.step]
        picture = showing.view.picture(showing.step, showing.seconds)
        draws = picture_at_scale(self._art, picture, camera.scale, here.facing_left)
        canvas.paste(draws, *camera.pixel(here.x, here.y))


def _stretch_top_row(canvas: Canvas, draws: DrawList, height: int) -> None:
    for at in range(0, len(draws), DRAW_SIZE):
        image, source_x, source_y, width, tall, x, y, *_ = draws[at : at + DRAW_SIZE]
        if y <= 0 < y + tall and width > WIDEST_BIRD:
            canvas.draws.extend((image, source_x, source_y - y, width, 1, x, 0, width, height, 0, OPAQUE))


@remembered
def _draw_grid(canvas: Canvas, unit: int) -> None:
    width, height = canvas.viewport.width + unit, canvas.viewport.height + unit
    for x in range(0, width, unit):
        canvas.fill("ink", x, 0, 1, height, GRID_OPACITY)
    for y in range(0, height, unit):
        canvas.fill("ink", 0, y, width, 1, GRID_OPACITY)
