"""Keeps a picture of any size as baked squares, only near the view."""

from collections.abc import Callable, Iterable, Iterator
from itertools import product
from math import ceil, dist
from operator import add
from time import perf_counter

from game.hosts.protocol import DRAW_SIZE, DrawList
from game.view.art import TILE, Art, Picture
from game.view.canvas import TARGET_HEIGHT, TARGET_Y, Canvas, Stamp, stamp
from game.view.viewport import Box

CHUNK_CELLS = 8
CHUNK = CHUNK_CELLS * TILE
BAKED_AHEAD = 1  # chunks beyond the view
BAKED_BELOW = 2  # since nothing moves the view as fast as a fall
KEPT = 3  # more, so that pacing to and fro bakes nothing twice
CUT_MARGIN = 48  # pixels baked at once round a view that has jumped; the rest can wait
# Seconds of a frame for baking ahead. They grow with the view's speed, or a fall would outrun a slow machine.
LEAST_SHARE, SHARE_A_PIXEL, MOST_SHARE = 0.0015, 0.0004, 0.0035

# Draws some columns and rows, with the first cell at the canvas's corner, and yields wherever it can pause.
Painter = Callable[[Canvas, range, range], Iterator[None]]


class Chunks:
    def __init__(self, art: Art, size: tuple[int, int], paint: Painter) -> None:
        """The view keeps within `size`, in pixels, wherever it fits. So nothing beyond is baked ahead."""
        self._art = art
        self._across, self._down = (_covering(0, length) for length in size)
        self._paint = paint
        self._baked: dict[tuple[int, int], Picture | None] = {}  # None where there is nothing to see
        self._visible: tuple[range, range] | None = None
        self._seen = Box()  # the last view
        self._moved = 0.0  # pixels since the view before
        self._shown: list[tuple[Stamp, int, int]] = []
        self._waiting: dict[tuple[int, int], Iterator[None]] = {}  # bakes, perhaps begun

    def draw(self, canvas: Canvas, left: int, top: int) -> None:
        seen = Box(left, top, canvas.viewport.width, canvas.viewport.height)
        self._moved, self._seen = dist((left, top), self._seen[:2]), seen
        if (visible := _in_view(seen)) != self._visible:
            self._look_at(*visible)
        if self._shown:
            canvas.stamps([(chunk, x - left, y - top) for chunk, x, y in self._shown])

    def bake_ahead(self, overrun: float) -> None:
        """Nearest first. A frame that is `overrun` seconds longer than usual gives that much less."""
        if not self._waiting:
            return
        share = min(max(LEAST_SHARE, self._moved * SHARE_A_PIXEL), MOST_SHARE)
        deadline = perf_counter() + share - overrun
        for place in sorted(self._waiting, key=lambda place: _gap(place, self._seen)):
            if perf_counter() > deadline:
                return
            for _ in self._waiting[place]:
                if perf_counter() > deadline:
                    return
            del self._waiting[place]

    def prepare(self, seen: Box, share: float) -> None:
        """Bake this share of what is still wanted round a view that has yet to be drawn."""
        self._plan(*_in_view(seen))
        self._finish(list(self._waiting)[: ceil(share * len(self._waiting))])

    def close(self) -> None:
        self._keep(range(0), range(0))
        self._visible = None
        self._waiting = {}

    def _look_at(self, across: range, down: range) -> None:
        # The view jumps when a try begins or the hero respawns. A longer frame is not noticed then.
        cut = self._visible is None or not all(map(_follows, self._visible, (across, down)))
        self._visible = across, down
        self._plan(across, down)
        if cut:
            self._finish([place for place in self._waiting if _gap(place, self._seen) < CUT_MARGIN])
        else:
            self._finish(product(across, down))
        self._shown = [
            (stamp(picture), x * CHUNK, y * CHUNK)
            for x, y in product(across, down)
            if (picture := self._baked[x, y])
        ]

    def _plan(self, across: range, down: range) -> None:
        self._keep(_widened(across, KEPT), _widened(down, KEPT))
        near = product(_ahead(across, self._across, BAKED_AHEAD), _ahead(down, self._down, BAKED_BELOW))
        self._waiting = {
            place: self._waiting.get(place) or self._bake(*place)
            for place in near
            if place not in self._baked
        }

    def _finish(self, places: Iterable[tuple[int, int]]) -> None:
        for place in places:
            for _ in self._waiting.pop(place, ()):
                pass

    def _keep(self, across: range, down: range) -> None:
        for x, y in list(self._baked):
            if not (x in across and y in down) and (picture := self._baked.pop((x, y))):
                self._art.images.discard(picture.image)

    def _bake(self, x: int, y: int) -> Iterator[None]:
        canvas = Canvas(self._art)
        yield from self._paint(canvas, _cells(x), _cells(y))
        if not canvas.draws:
            self._baked[x, y] = None
            return
        top, height = _painted_rows(canvas.draws)
        if top:
            painted, canvas = canvas, Canvas(self._art)
            canvas.paste(painted.draws, 0, -top)
        yield
        self._baked[x, y] = canvas.bake(CHUNK, height)._replace(pivot_y=-top)


def _painted_rows(draws: DrawList) -> tuple[int, int]:
    """The first, and how many. Clear rows cost a browser as much to draw as any others."""
    tops, heights = draws[TARGET_Y::DRAW_SIZE], draws[TARGET_HEIGHT::DRAW_SIZE]
    top = min(max(min(tops), 0), CHUNK - 1)
    return top, max(min(max(map(add, tops, heights)), CHUNK) - top, 1)


def _in_view(seen: Box) -> tuple[range, range]:
    return _covering(seen.left, seen.width), _covering(seen.top, seen.height)


def _covering(start: int, length: int) -> range:
    return range(start // CHUNK, (start + length - 1) // CHUNK + 1)


def _widened(chunks: range, by: int) -> range:
    return range(chunks.start - by, chunks.stop + by)


def _gap(place: tuple[int, int], seen: Box) -> int:
    """Pixels between a chunk and the view, across and then down."""
    x, y = place[0] * CHUNK - seen.left, place[1] * CHUNK - seen.top
    return max(x - seen.width, -x - CHUNK, 0) + max(y - seen.height, -y - CHUNK, 0)


def _follows(old: range, new: range) -> bool:
    return abs(new.start - old.start) <= BAKED_AHEAD


def _ahead(visible: range, level: range, after: int) -> list[int]:
    near = range(visible.start - BAKED_AHEAD, visible.stop + after)
    return [chunk for chunk in near if chunk in level or chunk in visible]


def _cells(chunk: int) -> range:
    return range(chunk * CHUNK_CELLS, (chunk + 1) * CHUNK_CELLS)
