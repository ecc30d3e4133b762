"""Builds a draw list. Coordinates are whole pixels, with y down."""

from array import array
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from struct import Struct, pack
from typing import Concatenate, ParamSpec, TypeAlias

from game.hosts.protocol import DRAW_SIZE, ENTER_BOX, LEAVE_BOX, OPAQUE, DrawList
from game.view.art import Art, Picture
from game.view.viewport import USUAL_VIEWPORT, Box, Viewport

# Several times faster than extending the array, which converts number by number.
_pack = Struct(f"{DRAW_SIZE}i").pack
_pack_stamp = Struct("20s 2i 16s").pack
REMEMBERED_DRAWINGS = 8
TARGET_X, TARGET_Y, TARGET_WIDTH, TARGET_HEIGHT = 5, 6, 7, 8  # places among a rectangle's numbers

P = ParamSpec("P")
Stamp: TypeAlias = tuple[bytes, int, int, bytes]


def stamp(picture: Picture, mirrored: bool = False) -> Stamp:
    """A picture that will be drawn often, with all but its place already packed."""
    image, sx, sy, width, height, pivot_x, pivot_y = picture
    source, style = pack("5i", image, sx, sy, width, height), pack("4i", width, height, mirrored, OPAQUE)
    return source, width - pivot_x if mirrored else pivot_x, pivot_y, style


class Canvas:
    def __init__(self, art: Art, viewport: Viewport = USUAL_VIEWPORT) -> None:
        self.art = art
        self.viewport = viewport
        self.draws: DrawList = array("i")

    def with_art(self, art: Art) -> "Canvas":
        """The same canvas, on which clips are taken from other art."""
        if art is self.art:
            return self
        canvas = Canvas(art, self.viewport)
        canvas.draws = self.draws
        return canvas

    @contextmanager
    def inside(self, box: Box, scroll: tuple[int, int] = (0, 0)) -> Iterator["Canvas"]:
        """A canvas as large as `box`, which shows only there. Its point `scroll` is at the box's corner."""
        if box == self.viewport.box and scroll == (0, 0):
            yield self
            return
        right, down = box.left - scroll[0], box.top - scroll[1]
        safe = self.viewport.safe.overlap(box).moved(-box.left, -box.top)
        inner = Canvas(self.art, Viewport(box.width, box.height, self.viewport.zoom, safe))
        yield inner
        self.draws.frombytes(_pack(ENTER_BOX, right, down, 0, 0, *box, 0, OPAQUE))
        self.draws.extend(inner.draws)
        self.draws.frombytes(_pack(LEAVE_BOX, 0, 0, 0, 0, 0, 0, 0, 0, 0, OPAQUE))

    def sprite(
        self, clip: str, x: int, y: int, seconds: float = 0.0, mirrored: bool = False, opacity: int = OPAQUE
    ) -> None:
        """Draw a clip as it is after `seconds`, with its pivot at x, y."""
        self.picture(self.art[clip].at(seconds), x, y, mirrored, opacity)

    def picture(
        self, picture: Picture, x: int, y: int, mirrored: bool = False, opacity: int = OPAQUE, zoom: int = 1
    ) -> None:
        image, sx, sy, width, height, pivot_x, pivot_y = picture
        x -= (width - pivot_x if mirrored else pivot_x) * zoom
        y -= pivot_y * zoom
        self.draws.frombytes(
            _pack(image, sx, sy, width, height, x, y, width * zoom, height * zoom, mirrored, opacity)
        )

    def stamps(self, placed: Iterable[tuple[Stamp, int, int]]) -> None:
        """Like `picture` for each, in half the time."""
        rectangles = [_pack_stamp(source, x - px, y - py, style) for (source, px, py, style), x, y in placed]
        self.draws.frombytes(b"".join(rectangles))

    def paste(self, draws: DrawList, x: int, y: int, zoom: int = 1) -> None:
        """Another canvas's drawing, enlarged and moved right and down. It must not have used `inside`."""
        moved = draws[:]
        sizes = [(TARGET_WIDTH, 0), (TARGET_HEIGHT, 0)] if zoom > 1 else []
        for place, by in [(TARGET_X, x), (TARGET_Y, y), *sizes]:
            moved[place::DRAW_SIZE] = array("i", [at * zoom + by for at in draws[place::DRAW_SIZE]])
        self.draws.extend(moved)

    def piece(self, picture: Picture, left: int, top: int, width: int, height: int, x: int, y: int) -> None:
        """Draw a part of a picture with its top left corner at x, y."""
        sx, sy = picture.x + left, picture.y + top
        self.draws.frombytes(_pack(picture.image, sx, sy, width, height, x, y, width, height, 0, OPAQUE))

    def stretch(self, picture: Picture, source: Box, target: Box) -> None:
        """Draw a part of a picture at a whole multiple of its width and of its height."""
        self.draws.frombytes(_pack(picture.image, *source.moved(picture.x, picture.y), *target, 0, OPAQUE))

    def fill(self, colour: str, x: int, y: int, width: int, height: int, opacity: int = OPAQUE) -> None:
        """Fill a rectangle with a colour named in the palette."""
        if width > 0 and height > 0:
            swatch = self.art[f"palette/{colour}"].ticks[0]
            # The middle of the swatch, so that no host samples a neighbour.
            self.draws.frombytes(
                _pack(swatch.image, swatch.x + 1, swatch.y + 1, 1, 1, x, y, width, height, 0, opacity)
            )

    def fill_around(self, colour: str, box: Box, opacity: int = OPAQUE) -> None:
        """Fill all of the view that is outside a box."""
        width, height = self.viewport.width, self.viewport.height
        self.fill(colour, 0, 0, width, box.top, opacity)
        self.fill(colour, 0, box.bottom, width, height - box.bottom, opacity)
        self.fill(colour, 0, box.top, box.left, box.height, opacity)
        self.fill(colour, box.right, box.top, width - box.right, box.height, opacity)

    def outline(self, colour: str, x: int, y: int, width: int, height: int) -> None:
        self.fill(colour, x, y, width, 1)
        self.fill(colour, x, y + height - 1, width, 1)
        self.fill(colour, x, y, 1, height)
        self.fill(colour, x + width - 1, y, 1, height)

    def bake(self, width: int, height: int) -> Picture:
        """Turn what has been drawn into a new image. Its owner discards it."""
        return Picture(self.art.images.bake(width, height, self.draws), 0, 0, width, height)


def remembered(draw: Callable[Concatenate[Canvas, P], None]) -> Callable[Concatenate[Canvas, P], None]:
    """For a drawing that depends only on its arguments and the viewport, and seldom changes."""

    @lru_cache(REMEMBERED_DRAWINGS)
    def drawing(art: Art, viewport: Viewport, /, *args: P.args, **kwargs: P.kwargs) -> DrawList:
        canvas = Canvas(art, viewport)
        draw(canvas, *args, **kwargs)
        return canvas.draws

    return lambda canvas, /, *args, **kwargs: canvas.draws.extend(
        drawing(canvas.art, canvas.viewport, *args, **kwargs)
    )
