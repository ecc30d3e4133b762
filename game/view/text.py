"""Measures, wraps and draws text in the game's pixel font."""

from array import array
from functools import lru_cache
from typing import Literal, TypeAlias
from unicodedata import normalize

from game.hosts.protocol import OPAQUE, DrawList
from game.view.art import Art, Picture
from game.view.canvas import Canvas

Align: TypeAlias = Literal["left", "centre", "right"]

LINE_HEIGHT = 14
CAP_HEIGHT = 8
COLOURS = ("white", "gold", "dim", "coral", "mint", "ink")
BOX = "□"
ELLIPSIS = "…"
# The atlas has a clip for each width of glyph, named by this and then its characters from left to right.
# Each has a row for each colour. A clip for every glyph would be some 1,600 to read at the start.
STRIP = "strip:"
GAP = 1  # between letters; neighbours share it for their outlines
CACHED_LINES = 256


class _Font:
    def __init__(self, art: Art) -> None:
        self.glyphs: dict[str, Picture] = {}
        for name, clip in art.items():
            if name.startswith(f"font/{STRIP}"):
                characters = name.removeprefix(f"font/{STRIP}")
                image, x, y, width, height, *pivot = clip.ticks[0]
                width //= len(characters)
                height //= len(COLOURS)
                for place, character in enumerate(characters):
                    self.glyphs[character] = Picture(image, x + place * width, y, width, height, *pivot)
        self._advances = {character: glyph.width - GAP for character, glyph in self.glyphs.items()}

    def advance(self, character: str) -> int:
        return self._advances.get(character) or self._advances[BOX]


_fonts: dict[Picture, _Font] = {}


def draw_text(
    canvas: Canvas,
    text: str,
    x: int,
    y: int,
    colour: str = "white",
    align: Align = "left",
    zoom: int = 1,
    opacity: int = OPAQUE,
) -> None:
    """Draw one line standing on the baseline y: capitals fill the CAP_HEIGHT rows above it."""
    font = _font(canvas.art)
    if align != "left":
        width = _width(font, text) * zoom
        x -= width // 2 if align == "centre" else width
    canvas.draws.extend(_line(font, text, (x, y), colour, zoom, opacity))


def text_width(art: Art, text: str) -> int:
    """The width of one line, without its outline."""
    return _width(_font(art), text)


def has_glyph(art: Art, character: str) -> bool:
    return normalize("NFC", character) in _font(art).glyphs


def wrap(art: Art, text: str, width: int) -> list[str]:
    """Break at newlines, then at spaces, and inside a word only if it is wider than a line."""
    font = _font(art)
    paragraphs = normalize("NFC", text).replace("\r\n", "\n").split("\n")
    return [line for paragraph in paragraphs for line in _wrap_paragraph(font, paragraph, width)]


def shorten(art: Art, text: str, width: int) -> str:
    """The text if it fits, or else as much of it as fits with an ellipsis."""
    font = _font(art)
    text = normalize("NFC", text)
    if _fitting_end(font, text, 0, width) == len(text):
        return text
    room = width - font.advance(ELLIPSIS)
    return text[: _fitting_end(font, text, 0, room)].rstrip() + ELLIPSIS if room + GAP >= 0 else ""


def _font(art: Art) -> _Font:
    box = art["font/box"].ticks[0]  # loads the atlas, and tells one host's copy of it from another's
    if box not in _fonts:
        _fonts[box] = _Font(art)
    return _fonts[box]


@lru_cache(CACHED_LINES)
def _width(font: _Font, text: str) -> int:
    return max(sum(map(font.advance, normalize("NFC", text))) - GAP, 0)


@lru_cache(CACHED_LINES)
def _line(font: _Font, text: str, start: tuple[int, int], colour: str, zoom: int, opacity: int) -> DrawList:
    draws = array("i")
    row = COLOURS.index(colour)
    x, y = start
    for character in normalize("NFC", text):
        image, sx, sy, width, height, pivot_x, pivot_y = font.glyphs.get(character) or font.glyphs[BOX]
        if character != " ":
            target = (x - pivot_x * zoom, y - pivot_y * zoom, width * zoom, height * zoom)
            draws.extend((image, sx, sy + row * height, width, height, *target, 0, opacity))
        x += (width - GAP) * zoom
    return draws


def _wrap_paragraph(font: _Font, text: str, width: int) -> list[str]:
    lines: list[str] = []
    start = 0
    while True:
        end = max(_fitting_end(font, text, start, width), start + 1)
        if end >= len(text):
            return [*lines, text[start:]]
        space = text.rfind(" ", start, end + 1)
        if space > start:
            end = space
        lines.append(text[start:end].rstrip(" "))
        start = end
        while text.startswith(" ", start):
            start += 1
        if start == len(text):
            return lines


def _fitting_end(font: _Font, text: str, start: int, width: int) -> int:
    """The index of the first character from `start` on that does not fit."""
    room = width + GAP
    for index in range(start, len(text)):
        room -= font.advance(text[index])
        if room < 0:
            return index
    return len(text)
