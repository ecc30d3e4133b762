"""Speech bubbles in the level, and the arrow that points the way."""

from collections.abc import Sequence
from functools import lru_cache
from math import atan2, pi, sin
from typing import TypeVar

from game.hosts.protocol import DrawList
from game.sim.things.thing import Thing
from game.view.art import Art
from game.view.canvas import Canvas
from game.view.lens import Lens
from game.view.moment import Moment
from game.view.nine_slice import draw_bubble_panel
from game.view.prompts import ROW_HEIGHT, Glyph, Prompts, draw_row, lay_out, row_width

T = TypeVar("T", bound=Thing)

TEXT_WIDTH = 200
MAX_ROWS = 12
PADDING = 7
POINTER_DISTANCE = 2.2
# Anticlockwise from the right, and whether the clip is mirrored.
POINTERS = [("right", 0), ("up_right", 0), ("up", 0), ("up_right", 1), ("right", 1)]
POINTERS += [("down_right", 1), ("down", 0), ("down_right", 0)]


def point_to(canvas: Canvas, lens: Lens, moment: Moment, place: tuple[float, float]) -> None:
    x, y = moment.player()
    dx, dy = place[0] - x, place[1] - (y + 1)
    scale = (POINTER_DISTANCE + 0.15 * sin(8 * moment.now)) / max((dx * dx + dy * dy) ** 0.5, 0.1)
    name, mirrored = POINTERS[round(atan2(dy, dx) / (pi / 4)) % 8]
    canvas.sprite(
        f"effects/pointer.{name}", *lens.point(x + dx * scale, y + 1 + dy * scale), 0, bool(mirrored)
    )


def draw_bubble(canvas: Canvas, text: str, prompts: Prompts, x: int, bottom: int) -> None:
    bubble, width, height = _bubble(canvas.art, text, tuple(prompts.items()))
    if bubble:
        safe = canvas.viewport.safe
        # On an upright phone a level is too small to read, so a bubble is doubled if there is room.
        roomy = 2 * width < safe.width and 2 * height < safe.height // 2
        zoom = 2 if canvas.viewport.zoom < 1 and roomy else 1
        width, height = width * zoom, height * zoom
        left = max(safe.left + 4, min(x - width // 2, safe.right - width - 4))
        top = max(safe.top + 4, min(bottom - height, safe.bottom - height - 4))
        canvas.paste(bubble, left, top, zoom)
        tail_x = max(left + 8 * zoom, min(x, left + width - 8 * zoom))
        canvas.picture(canvas.art["ui/bubble.tail"].ticks[0], tail_x, top + height, zoom=zoom)


@lru_cache(2)  # two can show at once
def _bubble(
    art: Art, text: str, prompts: tuple[tuple[str, tuple[Glyph, ...]], ...]
) -> tuple[DrawList, int, int]:
    """With its corner at 0, 0 and no tail; and its width and height."""
    canvas = Canvas(art)
    rows = lay_out(art, text, dict(prompts), TEXT_WIDTH if len(text) < 200 else 2 * TEXT_WIDTH)[:MAX_ROWS]
    if not rows:
        return canvas.draws, 0, 0
    width, height = max(map(row_width, rows)) + 2 * PADDING, len(rows) * ROW_HEIGHT + PADDING
    draw_bubble_panel(canvas, 0, 0, width, height)
    for number, row in enumerate(rows, 1):
        draw_row(canvas, row, width // 2, number * ROW_HEIGHT - 1)
    return canvas.draws, width, height


def nearest_to_player(things: Sequence[T], moment: Moment) -> T:
    body = moment.world.body
    return min(things, key=lambda thing: (thing.x - body.x) ** 2 + (thing.y - body.y) ** 2)
