"""The scenery of a map with `theme = own`. Nothing is baked, so tiles keep Tiled's order and opacity."""

from array import array
from bisect import bisect_right
from collections.abc import Iterator, Mapping
from itertools import accumulate, product
from math import ceil

from game.levels.own.media import Animation, Cut, Drawing, DrawnLayer, nearest
from game.sim.level import BRITTLE, CRUMBLE
from game.sim.solids import cell_id
from game.sim.stage import Stage
from game.sim.world import World
from game.view.art import TILE, Picture
from game.view.canvas import Canvas, stamp
from game.view.own.pixels import Pixels
from game.view.own.store import PictureStore
from game.view.scenery.scene import shade_outside
from game.view.viewport import Box

STRIDE = 32  # what is in view is listed again whenever the view has moved so many pixels
LEAST_REPEAT = 128  # a smaller picture that repeats is first repeated to this size
FALLEN_OPACITY = 50
SHAKES_A_SECOND = 25


class Flipbook:
    """An animation whose frames are ready to draw."""

    def __init__(self, frames: Animation, pictures: list[Picture]) -> None:
        self.pictures = [
            p._replace(pivot_x=-f.x, pivot_y=-f.y) for f, p in zip(frames, pictures, strict=True)
        ]
        self.stamps = list(map(stamp, self.pictures))
        self._ends = list(accumulate(frame.milliseconds for frame in frames))
        # The box round all its frames.
        self.left, self.top = min(frame.x for frame in frames), min(frame.y for frame in frames)
        self.right = max(picture.width - picture.pivot_x for picture in self.pictures)
        self.bottom = max(picture.height - picture.pivot_y for picture in self.pictures)

    def frame_at(self, seconds: float) -> int:
        return bisect_right(self._ends, int(seconds * 1000) % self._ends[-1])


class LayerView:
    def __init__(
        self, layer: DrawnLayer, books: Mapping[int, Flipbook], drawing: Drawing, stage: Stage
    ) -> None:
        self._layer, self._books, self._drawing, self._terrain = layer, books, drawing, stage.terrain
        edges = [(book.left, book.top, book.right, book.bottom) for book in books.values()]
        left, top, right, bottom = zip(*edges, strict=True)
        self._reach = min(left), min(top), max(right), max(bottom)
        self._near: Box | None = None
        self._steady: list[tuple[Flipbook, int, int]] = []
        self._breakable: list[tuple[Flipbook, int, int, int]] = []  # with the id of its cell
        self._moving: list[Flipbook] = []
        self._frames: list[int] | None = None  # of those, as they are in _draws
        self._draws = array("i")

    def draw(self, canvas: Canvas, view: Box, seconds: float, world: World | None, flat: bool) -> None:
        (x, y), (across, down) = self._drawing.origin, (1, 1) if flat else self._layer.parallax
        # As in Tiled, a layer is where it was drawn when the view's middle is at the origin.
        left = view.left - nearest(self._layer.x + (1 - across) * (view.left + view.width / 2 - x))
        top = view.top - nearest(self._layer.y + (1 - down) * (view.top + view.height / 2 - y))
        near = Box(left - left % STRIDE, top - top % STRIDE, view.width + STRIDE, view.height + STRIDE)
        if near != self._near:
            self._look_at(near)
        if (frames := [book.frame_at(seconds) for book in self._moving]) != self._frames:
            listing, shown = Canvas(canvas.art), dict(zip(self._moving, frames, strict=True))
            listing.stamps([(book.stamps[shown.get(book, 0)], x, y) for book, x, y in self._steady])
            self._frames, self._draws = frames, listing.draws
        if self._draws or self._breakable:
            with canvas.inside(canvas.viewport.box, (left - near.left, top - near.top)) as inner:
                inner.draws.extend(self._draws)
                self._draw_breakable(inner, seconds, world)

    def _draw_breakable(self, canvas: Canvas, seconds: float, world: World | None) -> None:
        for book, x, y, cell in self._breakable:
            picture = book.pictures[book.frame_at(seconds)]
            if not (world and cell in world.fallen):
                shake = world and cell in world.crumbling and int(seconds * SHAKES_A_SECOND) % 2
                canvas.picture(picture, x + bool(shake), y)
            elif self._terrain.cells[-1 - cell] == CRUMBLE:  # it will be back
                canvas.picture(picture, x, y, opacity=FALLEN_OPACITY)

    def _look_at(self, near: Box) -> None:
        self._near, self._frames, self._steady, self._breakable = near, None, [], []
        layer, terrain = self._layer, self._terrain
        for book, x, y in self._tiles(near) if layer.rows else self._pictures(near):
            if layer.is_terrain:
                place = nearest((layer.x + x) / TILE), terrain.height - 1 - nearest((layer.y + y) / TILE)
                if terrain.at(*place) in (CRUMBLE, BRITTLE):
                    self._breakable.append((book, x - near.left, y - near.top, cell_id(terrain, *place)))
                    continue
            self._steady.append((book, x - near.left, y - near.top))
        self._moving = list({book for book, x, y in self._steady if len(book.stamps) > 1})

    def _tiles(self, near: Box) -> Iterator[tuple[Flipbook, int, int]]:
        left, top, right, bottom = self._reach
        first, stop = (near.left - right) // TILE + 1, ceil((near.right - left) / TILE)
        rows = range((near.top - bottom) // TILE + 1, ceil((near.bottom - top) / TILE))
        across, down = self._drawing.order
        for row in rows[::down]:
            for start, gids in self._layer.rows.get(row, ())[::across]:
                for column in range(max(first, start), min(stop, start + len(gids)))[::across]:
                    if book := self._books.get(gids[column - start]):
                        yield book, column * TILE, row * TILE

    def _pictures(self, near: Box) -> Iterator[tuple[Flipbook, int, int]]:
        across, down = self._layer.repeats
        for book in self._books.values():
            xs = range(near.left - near.left % book.right, near.right, book.right) if across else (0,)
            ys = range(near.top - near.top % book.bottom, near.bottom, book.bottom) if down else (0,)
            for y, x in product(ys, xs):
                level_with = y + book.top < near.bottom and y + book.bottom > near.top
                if level_with and x + book.left < near.right and x + book.right > near.left:
                    yield book, x, y


class OwnScenery:
    """It has the methods of Scenery, and draws nothing until `load` has been called."""

    def __init__(self, drawing: Drawing, stage: Stage) -> None:
        self._drawing, self._stage = drawing, stage
        self._size = stage.terrain.width * TILE, stage.terrain.height * TILE
        self._sky: Picture | None = None
        self._behind: list[LayerView] = []
        self._in_front: list[LayerView] = []
        self.world: World | None = None  # which knows the tiles that have fallen

    def load(self, store: PictureStore) -> None:
        """`store` has decoded the drawing's files."""
        drawing, hero = self._drawing, self._stage.setup.character
        layers = [layer for layer in drawing.behind + drawing.in_front if hero in layer.characters]
        frames = ((frame, layer) for layer in layers for each in layer.animations.values() for frame in each)
        wanted = list(dict.fromkeys((frame.cut, layer.repeats) for frame, layer in frames))
        pieces = [_piece(store, *each) for each in wanted]
        sky = Pixels(1, 1, drawing.sky + b"\xff").repeated(LEAST_REPEAT, LEAST_REPEAT)
        *pictures, self._sky = store.upload([*pieces, sky])
        made = dict(zip(wanted, pictures, strict=True))

        def view(layer: DrawnLayer) -> LayerView:
            books = {
                key: Flipbook(frames, [made[frame.cut, layer.repeats] for frame in frames])
                for key, frames in layer.animations.items()
            }
            return LayerView(layer, books, drawing, self._stage)

        self._behind = [view(layer) for layer in drawing.behind if hero in layer.characters]
        self._in_front = [view(layer) for layer in drawing.in_front if hero in layer.characters]

    def draw_behind(self, canvas: Canvas, left: int, top: int, seconds: float) -> None:
        self._draw_sky(canvas)
        for layer in self._behind:
            layer.draw(canvas, canvas.viewport.box.moved(left, top), seconds, self.world, flat=False)

    def draw_in_front(self, canvas: Canvas, left: int, top: int, seconds: float) -> None:
        for layer in self._in_front:
            layer.draw(canvas, canvas.viewport.box.moved(left, top), seconds, self.world, flat=False)
        shade_outside(canvas, Box(-left, -top, *self._size))

    def draw_whole(self, canvas: Canvas) -> None:
        """As Tiled exports it, with no parallax."""
        self._draw_sky(canvas)
        for layer in self._behind + self._in_front:
            layer.draw(canvas, canvas.viewport.box, 0.0, None, flat=True)

    def prepare(self, seen: Box, share: float) -> None:
        """There is nothing to bake."""

    def bake_ahead(self, overrun: float) -> None:
        """Nor here."""

    def close(self) -> None:
        """The store owns the images."""

    def _draw_sky(self, canvas: Canvas) -> None:
        if sky := self._sky:
            view = canvas.viewport
            for x, y in product(range(0, view.width, sky.width), range(0, view.height, sky.height)):
                canvas.picture(sky, x, y)


def _piece(store: PictureStore, cut: Cut, repeats: tuple[bool, bool]) -> Pixels:
    pixels = store.pixels(cut)
    across, down = (
        ceil(LEAST_REPEAT / side) if does else 1 for side, does in zip(cut.size, repeats, strict=True)
    )
    return pixels.repeated(across, down) if any(repeats) else pixels
