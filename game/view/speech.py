"""A panel with a portrait, a name and some words. It keeps to the view's edge, so that it hides no jump."""

from functools import lru_cache

from game.hosts.protocol import DrawList
from game.view.art import Art
from game.view.canvas import Canvas
from game.view.nine_slice import draw_bubble_panel
from game.view.prompts import ROW_HEIGHT, Glyph, Prompts, draw_row, lay_out, row_width
from game.view.text import draw_text, text_width

PORTRAIT = 48
BORDER, PADDING = 4, 7
TEXT_LEFT = BORDER + PORTRAIT + PADDING
TEXT_WIDTH = 250
MAX_ROWS = 6
UNDER_HUD = 28


def draw_speech(
    canvas: Canvas, portrait: str, name: str, text: str, prompts: Prompts, head: int, feet: int
) -> None:
    """At the bottom, unless it would cover `feet` there and is clear of `head` at the top. Those are rows."""
    safe = canvas.viewport.safe
    room = min(TEXT_WIDTH if len(text) < 200 else safe.width, safe.width - TEXT_LEFT - 3 * PADDING)
    draws, width, height = _panel(canvas.art, portrait, name, text, tuple(prompts.items()), room)
    high, low = safe.top + UNDER_HUD, safe.bottom - height - BORDER
    canvas.paste(draws, safe.centre[0] - width // 2, high if low <= feet and high + height < head else low)


@lru_cache(1)
def _panel(
    art: Art,
    portrait: str,
    name: str,
    text: str,
    prompts: tuple[tuple[str, tuple[Glyph, ...]], ...],
    room: int,
) -> tuple[DrawList, int, int]:
    canvas, rows = Canvas(art), lay_out(art, text, dict(prompts), room)[:MAX_ROWS]
    width = TEXT_LEFT + max([text_width(art, name), *map(row_width, rows)]) + PADDING
    height = max((len(rows) + 1) * ROW_HEIGHT + PADDING, PORTRAIT + 2 * BORDER)
    draw_bubble_panel(canvas, 0, 0, width, height)
    canvas.fill("slate", BORDER, BORDER, PORTRAIT, PORTRAIT)
    canvas.sprite(portrait, BORDER + PORTRAIT // 2, BORDER + PORTRAIT)
    draw_text(canvas, name, TEXT_LEFT, ROW_HEIGHT, "gold")
    for number, row in enumerate(rows, 2):
        draw_row(canvas, row, TEXT_LEFT + row_width(row) // 2, number * ROW_HEIGHT - 1)
    return canvas.draws, width, height
