"""A round button of any size, in the game's pixel art."""

from math import sqrt
from typing import NamedTuple

from game.view.art import Art, Picture
from game.view.canvas import Canvas

DEPTH = 2  # the rows of its side that show until it is pressed


class ButtonColours(NamedTuple):
    rim: str
    face: str
    side: str


PLAIN = ButtonColours("lilac", "plum", "night")
BRIGHT = ButtonColours("mint", "teal", "pine")
HELD = ButtonColours("lemon", "amber", "rust")


def bake_button(art: Art, icon: str, size: int, colours: ButtonColours, held: bool) -> Picture:
    """One image, so that it fades as a whole. Its pivot is its middle, and its owner discards it."""
    canvas = Canvas(art)
    top, colours = (DEPTH, HELD) if held else (0, colours)
    for y in range(top, DEPTH + 1):
        _draw_disc(canvas, "ink", 0, y, size)
    _draw_disc(canvas, colours.side, 1, DEPTH + 1, size - 2)
    _draw_disc(canvas, colours.rim, 1, top + 1, size - 2)
    _draw_disc(canvas, colours.face, 2, top + 2, size - 4)
    canvas.sprite(icon, size // 2, top + size // 2)
    return canvas.bake(size, size + DEPTH)._replace(pivot_x=size // 2, pivot_y=size // 2)


def _draw_disc(canvas: Canvas, colour: str, left: int, top: int, size: int) -> None:
    radius = size / 2
    for row in range(size):
        indent = round(radius - sqrt(radius**2 - (row + 0.5 - radius) ** 2))
        canvas.fill(colour, left + indent, top + row, size - 2 * indent, 1)
