"""Pictures at other sizes. Nothing is scaled by a fraction, so that every host draws the same pixels."""

from functools import cache, lru_cache

from game.view.art import Picture
from game.view.canvas import Canvas, Stamp, stamp
from game.view.viewport import Box

PLATE_OPACITY = 190
BUBBLE_BORDER = 4

CACHED_PANELS = 64


def draw_panel(
    canvas: Canvas, clip: str, x: int, y: int, width: int, height: int, border: int, seconds: float = 0.0
) -> None:
    """Keep a picture's borders, and repeat its middle to fill a rectangle."""
    pieces = _panel(canvas.art[clip].at(seconds), width, height, border)
    canvas.stamps([(piece, x, y) for piece in pieces])


def draw_bubble_panel(canvas: Canvas, x: int, y: int, width: int, height: int) -> None:
    """It has no pattern, so nine rectangles will do at any size."""
    picture, border = canvas.art["ui/bubble"].ticks[0], BUBBLE_BORDER
    for top, tall, down, taller in _stretched(picture.height, height, border):
        for left, wide, across, wider in _stretched(picture.width, width, border):
            canvas.stretch(picture, Box(left, top, wide, tall), Box(x + across, y + down, wider, taller))


def draw_squashed(
    canvas: Canvas, picture: Picture, x: int, y: int, mirrored: bool, opacity: int, squash: int
) -> None:
    """About its feet: `squash` rows shorter and as many columns wider, or the reverse if negative."""
    if not squash:
        canvas.picture(picture, x, y, mirrored, opacity)
        return
    for top, down, tall in _respaced(picture.height, picture.pivot_y, -squash, 22):
        for left, across, wide in _respaced(picture.width, picture.pivot_x, squash, 8):
            piece = Picture(picture.image, picture.x + left, picture.y + top, wide, tall, -across, -down)
            canvas.picture(piece, x, y, mirrored, opacity)


@lru_cache(CACHED_PANELS)
def _panel(picture: Picture, width: int, height: int, border: int) -> list[Stamp]:
    return [
        stamp(Picture(picture.image, picture.x + left, picture.y + top, wide, tall, -across, -down))
        for top, down, tall in _tiled(picture.height, height, border)
        for left, across, wide in _tiled(picture.width, width, border)
    ]


def _tiled(size: int, wanted: int, border: int) -> list[tuple[int, int, int]]:
    """Where each piece starts in the picture, where it goes, and its length."""
    if wanted == size:
        return [(0, 0, size)]
    middle, edge = size - 2 * border, min(border, wanted // 2)
    pieces = [(border, at, min(middle, wanted - edge - at)) for at in range(edge, wanted - edge, middle)]
    return [(0, 0, edge), *pieces, (size - edge, wanted - edge, edge)] if edge else pieces


def _stretched(size: int, wanted: int, border: int) -> list[tuple[int, int, int, int]]:
    """Where each piece starts in the picture and its length there, and then the same on the screen."""
    middle = (border, 1, border, wanted - 2 * border)
    return [(0, border, 0, border), middle, (size - border, border, wanted - border, border)]


@cache
def _respaced(size: int, pivot: int, growth: int, reach: int) -> list[tuple[int, int, int]]:
    """Like _tiled, but from the pivot. Lines are doubled or dropped at even spaces within `reach` of it."""
    first, last = max(pivot - reach, 0), min(pivot + reach, size)
    seams = [first + (last - first) * (2 * n + 1) // (2 * abs(growth)) for n in range(abs(growth))]
    each = 1 if growth > 0 else -1
    shift = -each * sum(seam < pivot for seam in seams)
    pieces, start = [], 0
    for seam in seams:
        pieces.append((start, start - pivot + shift, seam + (growth > 0) - start))
        start = seam + (growth < 0)
        shift += each
    return [*pieces, (start, start - pivot + shift, size - start)]


def draw_plate(canvas: Canvas, left: int, top: int, width: int, height: int) -> None:
    """A dark, round-ended ground, since thin letters are hard to read on a pale sky."""
    canvas.fill("ink", left + 1, top, width - 2, height, PLATE_OPACITY)
    for x in (left, left + width - 1):
        canvas.fill("ink", x, top + 1, 1, height - 2, PLATE_OPACITY)
