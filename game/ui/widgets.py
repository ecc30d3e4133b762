"""What menus are made of, and how each part is drawn. layout.py gives them their boxes."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, TypeAlias

from game.hosts.protocol import VIEW_HEIGHT, VIEW_WIDTH
from game.view.art import Art
from game.view.canvas import Canvas
from game.view.nine_slice import draw_panel
from game.view.text import draw_text, shorten, text_width, wrap
from game.view.viewport import Box

LINE = 15
FACT_LINE = 19
LABEL_MARGIN = 16
VALUE_WIDTH = 116  # of a setting's value, with its arrows
LEAST_INLINE_WIDTH = 270  # a narrower setting has its value under its label
SHADE = 120


class Item(NamedTuple):
    """A button."""

    label: str
    act: Callable[[], object] | None = None  # with neither this nor `adjust`, it refuses
    adjust: Callable[[int], object] | None = None  # by -1 or 1
    value: str = ""  # shown at the right
    draw: Callable[[Canvas, Box, bool], None] | None = None  # in place of the usual look; True if focused
    height: int = 0  # if it needs more than a button's
    box: Box = Box()


class Figure(NamedTuple):
    """Anything that is only looked at."""

    height: int
    draw: Callable[[Canvas, Box], None]
    box: Box = Box()


class Text(NamedTuple):
    """Centred, and wrapped to fit."""

    words: str
    colour: str = "white"


class Row(NamedTuple):
    """Side by side, on as many lines as it takes."""

    parts: Sequence[Item | Figure]
    cell: int = 0  # the least width of each, for a grid. Without it, buttons go by their labels


Widget: TypeAlias = Item | Figure | Text | Row


def label_lines(art: Art, item: Item, width: int) -> list[str]:
    if item.adjust:
        return [item.label] if width >= LEAST_INLINE_WIDTH else [item.label, item.value]
    if item.draw or item.value or text_width(art, item.label) <= width - LABEL_MARGIN:
        return [item.label]
    return wrap(art, item.label, width - LABEL_MARGIN)


def decrease_box(item: Item) -> Box:
    """The part of a setting that steps it back. The rest steps it on."""
    box = item.box
    if box.width < LEAST_INLINE_WIDTH:
        return box._replace(width=box.width // 3)
    return box._replace(left=box.right - VALUE_WIDTH - 16, width=VALUE_WIDTH // 2 + 16)


def draw_button(canvas: Canvas, box: Box, focused: bool) -> None:
    """It is a little smaller than its box, since the gaps between buttons count too, for fingers."""
    clip = "ui/button.chosen" if focused else "ui/button"
    draw_panel(canvas, clip, box.left + 1, box.top + 1, box.width - 2, box.height - 2, 6)


def draw_item(canvas: Canvas, item: Item, focused: bool) -> None:
    box, art = item.box, canvas.art
    if item.draw:
        item.draw(canvas, box, focused)
        return
    draw_button(canvas, box, focused)
    colour = "dim" if not (item.act or item.adjust) else "gold" if focused else "white"
    centre, middle = box.centre
    lines = label_lines(art, item, box.width)
    if item.adjust and len(lines) == 1:
        right = box.right - 10
        draw_text(canvas, item.label, box.left + 10, middle + 4, colour)
        draw_text(canvas, item.value, right - VALUE_WIDTH // 2 + 7, middle + 4, colour, "centre")
        _draw_arrows(canvas, right - VALUE_WIDTH + 14, right, middle)
        return
    if item.value and not item.adjust:
        label = shorten(art, item.label, box.width - text_width(art, item.value) - 40)
        draw_text(canvas, label, box.left + 21, middle + 4, colour)
        draw_text(canvas, item.value, box.right - 10, middle + 4, "dim", "right")
        margin = box.width
    else:
        for number, line in enumerate(lines):
            draw_text(canvas, line, centre, middle + 4 + 7 * (2 * number + 1 - len(lines)), colour, "centre")
        margin = box.width - max(text_width(art, line) for line in lines)
    if item.adjust:
        _draw_arrows(canvas, box.left + 12, box.right - 12, middle)
    elif focused and margin > 36:  # The cursor shows the focus by shape, where colour is not enough.
        canvas.sprite("ui/cursor", box.left + 11, middle)


def draw_lines(lines: list[str], colour: str, canvas: Canvas, box: Box) -> None:
    for number, line in enumerate(lines):
        draw_text(canvas, line, box.centre[0], box.top + 11 + number * LINE, colour, "centre")


class Fact(NamedTuple):
    icon: str
    label: str
    value: str
    colour: str = "white"


def table(facts: Sequence[Fact]) -> Figure:
    return Figure(len(facts) * FACT_LINE + 4, partial(_draw_facts, facts))


def draw_frame(canvas: Canvas, box: Box, title: str) -> None:
    """A dialog's panel, with all else dimmed."""
    canvas.fill("ink", *canvas.viewport.box, SHADE)
    draw_panel(canvas, "ui/panel", *box, 8)
    draw_text(
        canvas, shorten(canvas.art, title, box.width - 24), box.centre[0], box.top + 21, "gold", "centre"
    )


def draw_painting(canvas: Canvas, clip: str, left: int | None = None, top: int | None = None) -> None:
    """A 512 x 288 picture, centred unless placed. A wider view shows its dim reflection on each side."""
    view = canvas.viewport
    left = (view.width - VIEW_WIDTH) // 2 if left is None else left
    top = (view.height - VIEW_HEIGHT) // 2 if top is None else top
    canvas.sprite(clip, left, top)
    if view.width > VIEW_WIDTH:
        canvas.sprite(clip, left, top, mirrored=True)
        canvas.sprite(clip, left + 2 * VIEW_WIDTH, top, mirrored=True)
        canvas.fill_around("ink", Box(left, top, VIEW_WIDTH, VIEW_HEIGHT), SHADE + 50)
    canvas.fill_around("ink", Box(left - VIEW_WIDTH, top, 3 * VIEW_WIDTH, VIEW_HEIGHT))


def _draw_arrows(canvas: Canvas, left: int, right: int, y: int) -> None:
    canvas.sprite("ui/arrow", left, y, mirrored=True)
    canvas.sprite("ui/arrow", right, y)


def _draw_facts(facts: Sequence[Fact], canvas: Canvas, box: Box) -> None:
    width = min(box.width - 12, 200)
    left = box.centre[0] - width // 2
    for number, (icon, label, value, colour) in enumerate(facts):
        baseline = box.top + 13 + number * FACT_LINE
        canvas.sprite(icon, left + 7, baseline - 4)
        draw_text(canvas, label, left + 19, baseline, "dim")
        draw_text(canvas, value, left + width, baseline, colour, "right")
