"""Gives widgets their boxes, from top to bottom in a column of any width."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple, TypeAlias

from game.ui.widgets import LABEL_MARGIN, LINE, Figure, Item, Row, Text, Widget, draw_lines, label_lines
from game.view.art import Art
from game.view.text import LINE_HEIGHT, text_width, wrap
from game.view.viewport import Box

Part: TypeAlias = Item | Figure


class Column(NamedTuple):
    parts: list[Part]
    height: int

    def at(self, left: int, top: int) -> list[Part]:
        return moved(self.parts, left, top)


class Layout(NamedTuple):
    """The parts of `body` scroll together, inside `window`."""

    body: list[Part]
    window: Box
    fixed: Sequence[Part] = ()
    frame: Box = Box()  # of its panel, if it has one

    @property
    def overflow(self) -> int:
        return max([0, *(part.box.bottom - self.window.bottom for part in self.body)])

    def moved(self, down: int) -> "Layout":
        body, fixed = moved(self.body, 0, down), moved(self.fixed, 0, down)
        return Layout(body, self.window.moved(0, down), fixed, self.frame.moved(0, down))


def moved(parts: Iterable[Part], right: int, down: int) -> list[Part]:
    return [part._replace(box=part.box.moved(right, down)) for part in parts]


def column(art: Art, widgets: Iterable[Widget], width: int, target: int) -> Column:
    """With its corner at 0, 0. No button is less than `target` either way."""
    parts: list[Part] = []
    top = 0
    for widget in widgets:
        for line in _lines(art, widget, width, target):
            height = max(_height(art, part, part_width, target) for part, part_width in line)
            left = (width - sum(part_width for _part, part_width in line)) // 2
            for part, part_width in line:
                parts.append(part._replace(box=Box(left, top, part_width, height)))
                left += part_width
            top += height
    return Column(parts, top)


def _lines(art: Art, widget: Widget, width: int, target: int) -> Iterator[list[tuple[Part, int]]]:
    """Each line's parts, with their widths."""
    if isinstance(widget, Text):
        if widget.words:
            lines = wrap(art, widget.words, width - 4)
            yield [(Figure(len(lines) * LINE + 6, partial(draw_lines, lines, widget.colour)), width)]
    elif not isinstance(widget, Row):
        yield [(widget, width)]
    elif widget.cell:
        across = max(min(width // widget.cell, len(widget.parts)), 1)
        for first in range(0, len(widget.parts), across):
            yield [(part, width // across) for part in widget.parts[first : first + across]]
    else:
        yield from _lines_by_label(art, widget.parts, width, target)


def _lines_by_label(
    art: Art, parts: Sequence[Part], width: int, target: int
) -> Iterator[list[tuple[Part, int]]]:
    lines: list[list[tuple[Part, int]]] = []
    for part in parts:
        needed = max(text_width(art, part.label) + LABEL_MARGIN, target) if isinstance(part, Item) else width
        if not lines or sum(each for _part, each in lines[-1]) + needed > width:
            lines.append([])
        lines[-1].append((part, needed))
    for line in lines:
        even, spare = width // len(line), (width - sum(needed for _part, needed in line)) // len(line)
        all_fit = all(needed <= even for _part, needed in line)
        yield [(part, even if all_fit else needed + spare) for part, needed in line]


def _height(art: Art, part: Part, width: int, target: int) -> int:
    if isinstance(part, Figure):
        return part.height
    return max(target, part.height, len(label_lines(art, part, width)) * LINE_HEIGHT + 8)
