"""Text with pictures of buttons in it, such as "Press {jump} to hop"."""

import re
from collections.abc import Mapping
from typing import NamedTuple, TypeAlias

from game.view.art import Art
from game.view.canvas import Canvas
from game.view.nine_slice import draw_panel
from game.view.text import draw_text, text_width, wrap

ROW_HEIGHT = 16
CAP_SIZE = 14
SPACE = 4


class Glyph(NamedTuple):
    """A button: an icon's clip, or else the label of a key cap."""

    label: str = ""
    icon: str = ""


Prompts: TypeAlias = Mapping[str, tuple[Glyph, ...]]  # for the device in use, by what they do
Row: TypeAlias = list[tuple[int, int, "str | Glyph"]]  # each piece with its left edge and its width


def lay_out(art: Art, text: str, prompts: Prompts, width: int) -> list[Row]:
    rows: list[Row] = []
    for paragraph in text.splitlines():
        rows.append([])
        for piece in _pieces(art, paragraph, prompts, width):
            size = text_width(art, piece) if isinstance(piece, str) else glyph_width(art, piece)
            left = row_width(rows[-1]) + _gap_before(piece) if rows[-1] else 0
            if left and left + size > width:
                rows.append([])
                left = 0
            rows[-1].append((left, size, piece))
    return rows


def row_width(row: Row) -> int:
    return row[-1][0] + row[-1][1] if row else 0


def draw_row(canvas: Canvas, row: Row, centre: int, baseline: int, colour: str = "white") -> None:
    start = centre - row_width(row) // 2
    for left, _, piece in row:
        if isinstance(piece, str):
            draw_text(canvas, piece, start + left, baseline, colour)
        else:
            draw_glyph(canvas, piece, start + left, baseline)


def glyph_width(art: Art, glyph: Glyph) -> int:
    return art[glyph.icon].ticks[0].width if glyph.icon else max(text_width(art, glyph.label) + 8, CAP_SIZE)


def draw_glyph(canvas: Canvas, glyph: Glyph, left: int, baseline: int) -> None:
    width = glyph_width(canvas.art, glyph)
    if glyph.icon:
        canvas.sprite(glyph.icon, left + width // 2, baseline - 4)
    else:
        draw_panel(canvas, "ui/keycap", left, baseline - 11, width, CAP_SIZE, 4)
        draw_text(canvas, glyph.label, left + width // 2, baseline, "ink", "centre")


def _pieces(art: Art, paragraph: str, prompts: Prompts, width: int) -> list[str | Glyph]:
    """Braces round anything but a button's name are just text."""
    pieces: list[str | Glyph] = []
    for part in re.findall(r"\{\w+\}|[^\s{]+|\{", paragraph):
        if part.startswith("{") and part[1:-1].lower() in prompts:
            pieces += prompts[part[1:-1].lower()]
        else:
            pieces += wrap(art, part, width)
    return pieces


def _gap_before(piece: str | Glyph) -> int:
    return 1 if isinstance(piece, str) and piece in ".,:;!?" else SPACE
