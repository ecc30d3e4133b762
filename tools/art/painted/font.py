"""Builds accented letters from base letters and marks, and lays the font out for game.view.text."""

import unicodedata
from itertools import groupby

import numpy as np

from game.view.text import BOX, COLOURS, STRIP
from tools.art.grids import parts_of
from tools.art.pixels import CLEAR, Drawing, Pixels, blank, stamp

# A cell has room for a capital under two marks, a descender, and the outline.
BASELINE = 15
CELL_HEIGHT = 18
LETTER_ASCENT = 9
MARGIN = 3  # for marks that are wider than their letter
SHADE_FROM = BASELINE - 4

LATIN_1 = range(0xC0, 0x100)
VIETNAMESE = [*map(ord, "ĂăĨĩŨũƠơƯư"), *range(0x1EA0, 0x1EFA)]

# The upper part of a letter, its lower part, and its outline.
PAINTS = {"white": "WWK", "gold": "YyK", "dim": "UUK", "coral": "PPK", "mint": "jjK", "ink": "KK."}


def clips() -> dict[str, Drawing]:
    """One strip for each width of glyph, named after its characters, with a row for each colour."""
    shapes = glyphs()

    def width(character: str) -> int:
        return int(shapes[character].shape[1])

    strips = {"box": _strip([shapes[BOX]])}
    for _, group in groupby(sorted(shapes, key=width), width):
        characters = "".join(group)
        strips[STRIP + characters] = _strip([shapes[character] for character in characters])
    return strips


def glyphs() -> dict[str, Pixels]:
    letters = parts_of("font/letters")
    marks = parts_of("font/marks")
    shapes = {character: _cell(letter) for character, letter in letters.items()}
    for character in map(chr, [*LATIN_1, *VIETNAMESE]):
        base, *accents = list(unicodedata.normalize("NFD", character))
        if accents:
            names = [unicodedata.name(accent).removeprefix("COMBINING ").lower() for accent in accents]
            loses_dot = base == "i" and names != ["dot below"]
            shapes[character] = _accented(shapes["ı" if loses_dot else base], names, marks)
    return shapes


def _cell(letter: Pixels) -> Pixels:
    cell = blank(letter.shape[1], CELL_HEIGHT)
    stamp(cell, letter, 0, BASELINE - LETTER_ASCENT)
    return cell


def _accented(base: Pixels, names: list[str], marks: dict[str, Pixels]) -> Pixels:
    width = base.shape[1]
    top = int(np.nonzero(base != CLEAR)[0].min())
    cell = np.pad(base, ((0, 0), (MARGIN, MARGIN)), constant_values=CLEAR)
    left = MARGIN + (width - 5) // 2  # centred marks are five wide
    above = []
    for name in names:
        if name == "horn":
            stamp(cell, marks[name], MARGIN + width - 1, top + 1 - len(marks[name]))
        elif name in ("dot below", "cedilla"):
            has_tail = (base[BASELINE:] != CLEAR).any()
            stamp(cell, marks[name], left + 2 if has_tail else left, BASELINE)
        else:
            above.append(name)
    if above:
        mark = marks[" + ".join(above)]
        stamp(cell, mark, left, top - 1 - len(mark))
    columns = np.nonzero(cell != CLEAR)[1]
    return cell[:, columns.min() : columns.max() + 1]


def _strip(shapes: list[Pixels]) -> Drawing:
    inked = np.hstack([np.pad(shape != CLEAR, ((0, 0), (1, 1))) for shape in shapes])
    # Corners count too, so that thin diagonals keep a solid edge.
    near = np.lib.stride_tricks.sliding_window_view(np.pad(inked, 1), (3, 3)).any(axis=(2, 3))
    is_upper = np.arange(CELL_HEIGHT)[:, None] < SHADE_FROM
    rows = []
    for colour in COLOURS:
        upper, lower, outline = list(PAINTS[colour])
        rows.append(np.where(inked, np.where(is_upper, upper, lower), np.where(near, outline, CLEAR)))
    return Drawing([(np.vstack(rows), 1)], pivot=(1, BASELINE))
