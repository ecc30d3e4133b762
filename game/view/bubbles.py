"""Speech bubbles in the level, and the arrow that points the way."""

from collections.abc import Sequence
from functools import lru_cache
from math import atan2, pi, sin
from typing import NamedTuple, TypeVar

from game.hosts.protocol import DrawList
from game.sim.things.thing import Thing
from game.view.art import Art
from game.view.canvas import Canvas
from game.view.lens import Lens
from game.view.moment import Moment
from game.view.nine_slice import draw_panel
from game.view.prompts import ROW_HEIGHT, Glyph, Prompts, Row, draw_row, lay_out, row_width
from game.view.text import draw_text, text_width

T = TypeVar("T", bound=Thing)

TEXT_WIDTH = 200
MAX_ROWS = 12
PADDING = 7
PORTRAIT = 48
POINTER_DISTANCE = 2.2
# Anticlockwise from the right, and whether the clip is mirrored.
POINTERS = [("right", 0), ("up_right", 0), ("up", 0), ("up_right", 1), ("right", 1)]
POINTERS += [("down_right", 1), ("down", 0), ("down_right", 0)]


class Speaker(NamedTuple):
    name: str
    portrait: str  # a clip


def point_to(canvas: Canvas, lens: Lens, moment: Moment, targets: Sequence[Thing]) -> None:
    target = nearest_to_player(targets, moment)
    x, y = moment.player()
    dx, dy = target.x - x, target.y - (y + 1)
    scale = (POINTER_DISTANCE + 0.15 * sin(8 * moment.now)) / max((dx * dx + dy * dy) ** 0.5, 0.1)
    name, mirrored = POINTERS[round(atan2(dy, dx) / (pi / 4)) % 8]
    canvas.sprite(
        f"effects/pointer.{name}", *lens.point(x + dx * scale, y + 1 + dy * scale), 0, bool(mirrored)
    )


def draw_bubble(
    canvas: Canvas, text: str, prompts: Prompts, x: int, bottom: int, speaker: Speaker | None = None
) -> None:
    safe = canvas.viewport.safe
    bubble, width, height = _bubble(canvas.art, text, tuple(prompts.items()), speaker, safe.width)
    if bubble:
        # On an upright phone a level is too small to read, so a bubble is doubled if there is room.
        roomy = 2 * width < safe.width and 2 * height < safe.height // 2
        zoom = 2 if canvas.viewport.zoom < 1 and roomy else 1
        width, height = width * zoom, height * zoom
        left = max(safe.left + 4, min(x - width // 2, safe.right - width - 4))
        top = max(safe.top + 4, min(bottom - height, safe.bottom - height - 4))
        canvas.paste(bubble, left, top, zoom)
        tail_x = max(left + 8 * zoom, min(x, left + width - 8 * zoom))
        canvas.picture(canvas.art["ui/bubble.tail"].ticks[0], tail_x, top + height, zoom=zoom)


@lru_cache(3)  # three can show at once
def _bubble(
    art: Art,
    text: str,
    prompts: tuple[tuple[str, tuple[Glyph, ...]], ...],
    speaker: Speaker | None,
    room: int,
) -> tuple[DrawList, int, int]:
    """With its corner at 0, 0 and no tail; and its width and height."""
    canvas = Canvas(art)
    room -= 4 * PADDING + (PORTRAIT if speaker else 0)
    rows = lay_out(art, text, dict(prompts), min(TEXT_WIDTH if len(text) < 200 else 2 * TEXT_WIDTH, room))[
        :MAX_ROWS
    ]
    if not rows:
        return canvas.draws, 0, 0
    width, height = max(map(row_width, rows)) + 2 * PADDING, len(rows) * ROW_HEIGHT + PADDING
    if speaker:
        return _with_speaker(canvas, rows, speaker)
    draw_panel(canvas, "ui/bubble", 0, 0, width, height, 4)
    for number, row in enumerate(rows, 1):
        draw_row(canvas, row, width // 2, number * ROW_HEIGHT - 1)
    return canvas.draws, width, height


def _with_speaker(canvas: Canvas, rows: list[Row], speaker: Speaker) -> tuple[DrawList, int, int]:
    """The portrait is on the left. Beside it are the name, and then the words."""
    left = PORTRAIT + 2 * PADDING - 2
    width = left + max(text_width(canvas.art, speaker.name), *map(row_width, rows)) + PADDING
    height = max((len(rows) + 1) * ROW_HEIGHT + PADDING, PORTRAIT + 8)
    draw_panel(canvas, "ui/bubble", 0, 0, width, height, 4)
    canvas.fill("slate", 4, 4, PORTRAIT, PORTRAIT)
    canvas.sprite(speaker.portrait, 4 + PORTRAIT // 2, 4 + PORTRAIT)
    draw_text(canvas, speaker.name, left, ROW_HEIGHT, "gold")
    for number, row in enumerate(rows, 2):
        draw_row(canvas, row, left + row_width(row) // 2, number * ROW_HEIGHT - 1)
    return canvas.draws, width, height


def nearest_to_player(things: Sequence[T], moment: Moment) -> T:
    body = moment.world.body
    return min(things, key=lambda thing: (thing.x - body.x) ** 2 + (thing.y - body.y) ** 2)
