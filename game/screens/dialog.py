"""Menus in a panel over the screen beneath."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.hosts.protocol import VIEW_HEIGHT, VIEW_WIDTH
from game.language import _
from game.screens.menu import CENTRE, ROW, Box, Item, Menu, column
from game.view.canvas import Canvas
from game.view.nine_slice import draw_panel
from game.view.text import draw_text, shorten, wrap

if TYPE_CHECKING:
    from game.screens.game import Game

SHADE = 120
PADDING = 14
HEADING = 30
LINE = 15
MAX_LINES = 9
HINT_ROOM = 18


def draw_frame(canvas: Canvas, box: Box, title: str) -> None:
    canvas.fill("ink", 0, 0, VIEW_WIDTH, VIEW_HEIGHT, SHADE)
    draw_panel(canvas, "ui/panel", *box, 8)
    draw_text(
        canvas, shorten(canvas.art, title, box.width - 2 * PADDING), CENTRE, box.top + 22, "gold", "centre"
    )


class Dialog(Menu):
    """A title, perhaps some words, and a column of buttons."""

    OVERLAY = True
    WIDTH = 220

    @property
    def still(self) -> bool:
        return True

    def title(self) -> str:
        raise NotImplementedError

    def words(self) -> str:
        return ""

    def entries(self) -> list[Item]:
        raise NotImplementedError

    def items(self) -> list[Item]:
        entries, lines = self.entries(), self._lines()
        top = self._box(len(lines), len(entries)).top + HEADING + _text_height(len(lines))
        return column(entries, top, self.WIDTH - 2 * PADDING)

    def draw(self, canvas: Canvas) -> None:
        lines = self._lines()
        box = self._box(len(lines), len(self.entries()))
        draw_frame(canvas, box, self.title())
        for number, line in enumerate(lines):
            draw_text(canvas, line, CENTRE, box.top + HEADING + 11 + number * LINE, "white", "centre")
        super().draw(canvas)
        self.draw_hint(canvas)

    def _lines(self) -> list[str]:
        words = self.words()
        return wrap(self.game.art, words, self.WIDTH - 2 * PADDING)[:MAX_LINES] if words else []

    def _box(self, lines: int, entries: int) -> Box:
        height = HEADING + _text_height(lines) + entries * ROW + PADDING - 4
        return Box(CENTRE - self.WIDTH // 2, (VIEW_HEIGHT - HINT_ROOM - height) // 2, self.WIDTH, height)


def _text_height(lines: int) -> int:
    return lines * LINE + 6 if lines else 0


class Message(Dialog):
    NAME = "message"
    WIDTH = 400

    def __init__(self, game: "Game", title: str, words: str) -> None:
        super().__init__(game)
        self._title, self._words = title, words

    def title(self) -> str:
        return self._title

    def words(self) -> str:
        return self._words

    def entries(self) -> list[Item]:
        return [self.back_item()]


class Question(Message):
    """The safe answer has the focus."""

    NAME = "question"
    WIDTH = 300

    def __init__(self, game: "Game", title: str, words: str, act: Callable[[], object]) -> None:
        super().__init__(game, title, words)
        self._act = act

    def entries(self) -> list[Item]:
        return [Item(_("Cancel"), self.back), Item(self._title, self._agree)]

    def _agree(self) -> None:
        self.game.pop()
        self._act()


def leave_by(game: "Game", act: Callable[[], object]) -> None:
    """Do something that replaces every screen, asking first if that would lose much."""
    if words := game.stack[0].at_stake:
        game.push(Question(game, _("Leave"), words, act))
    else:
        act()
