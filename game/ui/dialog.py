"""Menus in a panel over the screen beneath."""

from collections.abc import Callable
from itertools import product

from game.language import _
from game.ui.layout import Column, Layout
from game.ui.menu import Menu
from game.ui.ui import Ui
from game.ui.widgets import Item, Text, Widget, draw_frame
from game.view.canvas import Canvas
from game.view.viewport import Box

MARGIN = 2
PADDING = 11
HEADING = 28
MOST_TRIMMED = 20  # from a list that scrolls
SLIP = 8  # how far beside a button a second tap on it may land


class Dialog(Menu):
    """A title, perhaps some words, and a column of buttons. What does not fit scrolls, above the last one."""

    OVERLAY = True
    WIDTH = 220

    def title(self) -> str:
        raise NotImplementedError

    def words(self) -> str:
        return ""

    def entries(self) -> list[Widget]:
        return []

    def footer(self) -> list[Widget]:
        return [self.back_item()]

    def layout(self) -> Layout:
        safe = self.ui.viewport.safe
        width = min(self.WIDTH, safe.width - 2 * MARGIN)
        body = self.column([Text(self.words()), *self.entries()], width - 2 * PADDING)
        footer = self.column(self.footer(), width - 2 * PADDING)
        room, round_body = safe.height - self.hint_height, HEADING + footer.height + PADDING - 2
        shown = max(min(body.height, room - 2 * MARGIN - round_body), 0)
        if shown < body.height:
            shown = _with_a_glimpse(body, shown)
        height = shown + round_body
        frame = Box(safe.centre[0] - width // 2, safe.top + (room - height) // 2, width, height)
        window = Box(frame.left + PADDING, frame.top + HEADING, width - 2 * PADDING, shown)
        return Layout(body.at(window.left, window.top), window, footer.at(window.left, window.bottom), frame)

    def draw(self, canvas: Canvas) -> None:
        if not self.OVERLAY:
            self.draw_behind(canvas)
        layout = self.layout()
        draw_frame(canvas, layout.frame, self.title())
        self.draw_parts(canvas, layout)
        self.draw_hint(canvas, canvas.viewport.safe.bottom)


class Message(Dialog):
    NAME = "message"
    WIDTH = 400

    def __init__(self, ui: Ui, title: str, words: str) -> None:
        super().__init__(ui)
        self._title, self._words = title, words

    def title(self) -> str:
        return self._title

    def words(self) -> str:
        return self._words


class Question(Message):
    """Repeating the gesture that asked it never says yes.

    Cancel has the focus, and the other answer keeps clear of the button that was tapped.
    """

    NAME = "question"
    WIDTH = 300

    def __init__(self, ui: Ui, title: str, words: str, act: Callable[[], object]) -> None:
        super().__init__(ui, title, words)
        self._act = act
        left, top, width, height = ui.last_tapped
        self._avoided = Box(left - SLIP, top - SLIP, width + 2 * SLIP, height + 2 * SLIP) if width else Box()

    def footer(self) -> list[Widget]:
        return [Item(_("Cancel"), self.back), Item(self._title, self._agree)]

    def layout(self) -> Layout:
        """The usual one, unless the answers must change places or the panel must move."""
        usual, safe, step = super().layout(), self.ui.viewport.safe, self.ui.target_size + SLIP
        cancel, agree = usual.fixed
        swapped = [
            cancel._replace(box=cancel.box.moved(0, agree.box.height)),
            agree._replace(box=agree.box.moved(0, -cancel.box.height)),
        ]
        up, down = safe.top - usual.frame.top, safe.bottom - usual.frame.bottom
        layouts = [
            usual._replace(fixed=answers).moved(shift)
            for shift, answers in product((0, min(step, down), max(-step, up)), (usual.fixed, swapped))
        ]
        return min(layouts, key=lambda layout: _area(layout.fixed[1].box.overlap(self._avoided)))

    def _agree(self) -> None:
        self.ui.pop()
        self._act()


def leave_by(ui: Ui, act: Callable[[], object]) -> None:
    """Do something that replaces every screen, asking first if that would lose anything."""
    if words := ui.stack[0].at_stake:
        ui.push(Question(ui, _("Leave"), words, act))
    else:
        act()


def _with_a_glimpse(body: Column, room: int) -> int:
    """A height that cuts through a button, so that a list does not seem to end there."""
    cuts = [part.box.top + part.box.height * 3 // 5 for part in body.parts]
    return max((cut for cut in cuts if room - MOST_TRIMMED <= cut <= room), default=room)


def _area(box: Box) -> int:
    return box.width * box.height
