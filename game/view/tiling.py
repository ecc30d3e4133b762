"""Fills boxes of any size with a picture, only as far as the view reaches."""

from typing import TypeAlias

from game.view.art import Picture
from game.view.canvas import Canvas
from game.view.lens import Lens
from game.view.nine_slice import draw_panel

Box: TypeAlias = tuple[int, int, int, int]  # left, top, width and height on the screen


def draw_stretched(canvas: Canvas, lens: Lens, clip: str, box: Box, border: int, seconds: float = 0) -> None:
    """Keep a picture's borders, and repeat its middle to fill a box."""
    left, top, width, height = box
    if -width < left < lens.width and -height < top < lens.height:
        picture = canvas.art[clip].ticks[0]
        left, width = _trimmed(left, width, lens.width, picture.width - 2 * border, border)
        top, height = _trimmed(top, height, lens.height, picture.height - 2 * border, border)
        draw_panel(canvas, clip, left, top, width, height, border, seconds)


def _trimmed(start: int, length: int, limit: int, period: int, border: int) -> tuple[int, int]:
    """Drop whole repeats that are out of view, so that those in view stay where they are."""
    if length <= limit:
        return start, length
    before, after = (max(out - border, 0) // period * period for out in (-start, start + length - limit))
    return start + before, length - before - after


def draw_tiled(canvas: Canvas, lens: Lens, tile: Picture, box: Box, dx: int, dy: int) -> None:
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
