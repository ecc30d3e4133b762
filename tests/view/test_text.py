import string
from unicodedata import normalize

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.hosts.pygame.images import CLEAR, PygameImages, new_surface
from game.paths import ATLASES
from game.view.art import Art
from game.view.canvas import Canvas
from game.view.text import CAP_HEIGHT, LINE_HEIGHT, draw_text, has_glyph, shorten, text_width, wrap

TONES = ("", "\u0300", "\u0301", "\u0303", "\u0309", "\u0323")
SMALL_VIETNAMESE = "đ" + "".join(normalize("NFC", vowel + tone) for vowel in "aăâeêioôơuưy" for tone in TONES)
VIETNAMESE = SMALL_VIETNAMESE + SMALL_VIETNAMESE.upper()
ASCII = string.ascii_letters + string.digits + string.punctuation
OTHERS = "äëïöüÿçåñßÄÖÜÇÅÑ←→↑↓×…·–—‘’“”✓°²§"
WHITE = (255, 253, 244)
INK = (28, 18, 41)
X, BASELINE = 60, 32


@pytest.fixture(scope="module")
def art():
    return Art(PygameImages())


def painted(art, text, **style):
    """The colour of every pixel drawn, by its place relative to the start of the baseline."""
    canvas = Canvas(art)
    draw_text(canvas, text, X, BASELINE, **style)
    surface = new_surface(120, 40)
    art.images.paint(surface, canvas.draws)
    places = ((x, y) for x in range(surface.width) for y in range(surface.height))
    colours = {(x - X, y - BASELINE): surface.get_at((x, y))[:3] for x, y in places}
    return {place: colour for place, colour in colours.items() if colour != CLEAR}


def strokes(art, text, **style):
    return frozenset(place for place, colour in painted(art, text, **style).items() if colour == WHITE)


def bounds(places):
    xs, ys = zip(*places, strict=True)
    return pygame.Rect(min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)


def test_every_character_has_a_shape_of_its_own(art):
    characters = set(ASCII + VIETNAMESE + OTHERS)
    assert [character for character in characters if not has_glyph(art, character)] == []
    assert len({strokes(art, character) for character in characters}) == len(characters)


def test_unknown_characters_show_a_box(art):
    assert not has_glyph(art, "雨")
    assert strokes(art, "雨") == strokes(art, "\t") == strokes(art, "□") != frozenset()


def test_decomposed_text_is_treated_as_composed(art):
    text = "Trời đổ mưa"
    decomposed = normalize("NFD", text)
    assert painted(art, decomposed) == painted(art, text)
    assert wrap(art, decomposed, 30) == wrap(art, text, 30)
    assert shorten(art, decomposed, 30) == shorten(art, text, 30)
    assert has_glyph(art, "e\u0323\u0302")


def test_capitals_stand_on_the_baseline_and_are_as_wide_as_measured(art):
    assert bounds(strokes(art, "HOP ON")) == (0, -CAP_HEIGHT, text_width(art, "HOP ON"), CAP_HEIGHT)


def test_small_letters_with_two_marks_fit_in_a_line(art):
    assert bounds(strokes(art, "ẫẳểgộ")).height <= LINE_HEIGHT


def test_a_running_clock_keeps_its_width(art):
    assert len({text_width(art, digit) for digit in string.digits}) == 1


def test_text_is_aligned_after_it_is_zoomed(art):
    assert bounds(strokes(art, "Toad", align="right", zoom=2)).right == 0
    centred = bounds(strokes(art, "Toad", align="centre", zoom=2))
    assert centred.left == -centred.right
    assert centred.height == 2 * CAP_HEIGHT


def test_an_outline_surrounds_every_stroke(art):
    pixels = painted(art, "Ẫỵ ĩư")
    beside = {(x + dx, y + dy) for x, y in strokes(art, "Ẫỵ ĩư") for dx in (-1, 0, 1) for dy in (-1, 0, 1)}
    assert set(pixels) == beside
    assert set(pixels.values()) == {WHITE, INK}


def test_ink_has_no_outline(art):
    assert painted(art, "Esc", colour="ink") == dict.fromkeys(strokes(art, "Esc"), INK)


def test_each_host_draws_from_its_own_copy_of_the_font(art):
    other = Art(PygameImages())
    other.images.load(ATLASES / "palette.png")
    assert painted(other, "Toad") == painted(art, "Toad")


def test_wrapping_fills_lines_and_keeps_newlines(art):
    width = text_width(art, "the rain")
    assert wrap(art, "the rain is late\n\nhop", width) == ["the rain", "is late", "", "hop"]


def test_a_word_wider_than_the_line_is_broken(art):
    assert wrap(art, "a ooooooo", text_width(art, "ooo")) == ["a", "ooo", "ooo", "o"]


@settings(derandomize=True, deadline=None)
@given(text=st.text("im ệW雨\n", max_size=60), width=st.integers(-5, 80))
def test_wrapping_loses_no_letter_and_overflows_only_by_a_lone_one(art, text, width):
    lines = wrap(art, text, width)
    assert "".join(lines).replace(" ", "") == "".join(text.split())
    assert all(text_width(art, line) <= width or len(line) <= 1 for line in lines)


def test_shortening_keeps_what_fits(art):
    assert shorten(art, "Bamboo Grove", text_width(art, "Bamboo Grove")) == "Bamboo Grove"
    assert shorten(art, "Bamboo Grove", text_width(art, "Bamboo G…")) == "Bamboo G…"
    assert shorten(art, "Bamboo Grove", text_width(art, "Bamboo G…") - 1) == "Bamboo…"
    assert shorten(art, "Bamboo Grove", text_width(art, "…")) == "…"
    assert shorten(art, "Bamboo Grove", text_width(art, "…") - 1) == ""
