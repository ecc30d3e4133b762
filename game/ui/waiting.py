"""Waits for files that a page has not yet downloaded."""

from collections.abc import Callable, Sequence
from pathlib import Path

from game.input.controls import Press
from game.language import _
from game.ui.dialog import Dialog
from game.ui.ui import Ui
from game.ui.widgets import Figure, Item, Widget
from game.view.canvas import Canvas
from game.view.nine_slice import draw_panel
from game.view.viewport import Box

UNSEEN_TIME = 0.25  # a shorter wait shows nothing, and its presses go to the next screen
BAR_HEIGHT = 10


def have_arrived(ui: Ui, paths: Sequence[Path] = ()) -> bool:
    """Also hurries them, if they have not."""
    return next(ui.host.downloads.fetch(paths), None) is None


def when_arrived(
    ui: Ui, paths: Sequence[Path], then: Callable[[], object], cancelled: Callable[[], object] = lambda: None
) -> None:
    """Call `then` once these files or folders can be read, with the code and art that every level needs."""
    if have_arrived(ui, paths):
        then()
    else:
        ui.push(Waiting(ui, paths, then, cancelled))


class Waiting(Dialog):
    NAME = "loading"
    WIDTH = 280

    def __init__(
        self, ui: Ui, paths: Sequence[Path], then: Callable[[], object], cancelled: Callable[[], object]
    ) -> None:
        super().__init__(ui)
        self._paths, self._then, self._cancelled = paths, then, cancelled
        self._age = 0.0
        self._early_presses: list[Press] = []
        self._away = self._failed = False
        self._start()

    def title(self) -> str:
        return _("The download failed") if self._failed else _("Loading")

    def words(self) -> str:
        advice = _("Check your connection. If it is fine, reload the page: the game may have been updated.")
        return advice if self._failed else ""

    def entries(self) -> list[Widget]:
        return [] if self._failed else [Figure(2 * BAR_HEIGHT, self._draw_bar)]

    def footer(self) -> list[Widget]:
        return [*([Item(_("Try again"), self._start)] if self._failed else []), self.back_item()]

    def hint(self) -> str:
        return super().hint() if self._failed else _("{back} Back")

    def back(self) -> None:
        self.ui.pop()
        self._cancelled()

    def targets(self) -> list[tuple[str, Box]]:
        return super().targets() if self._seen else []

    def press(self, press: Press) -> None:
        self._away = False
        if not self._seen:
            self._early_presses.append(press)
        elif self._failed or press.move == "back":  # an impatient player presses Enter again and again
            super().press(press)

    def tap(self, x: float, y: float) -> None:
        self._away = False
        if self._seen:
            super().tap(x, y)

    def lose_focus(self) -> None:
        self._away = True

    def update(self, seconds: float) -> bool:
        self._age += seconds
        if self._failed:
            return False
        try:
            self._share = next(self._download)
        except OSError:
            self._failed = True
        except StopIteration:
            self._go_on()
        return True

    def draw(self, canvas: Canvas) -> None:
        if self._seen:
            super().draw(canvas)

    @property
    def _seen(self) -> bool:
        return self._failed or self._age > UNSEEN_TIME

    def _start(self) -> None:
        self._download = self.ui.host.downloads.fetch(self._paths)
        self._share, self._failed = 0.0, False
        self.focus = 0

    def _go_on(self) -> None:
        ui = self.ui
        ui.pop()
        self._then()
        for press in [] if self._seen else self._early_presses:
            ui.top.press(press)
        if self._away:  # so that a level waits for them
            ui.top.lose_focus()

    def _draw_bar(self, canvas: Canvas, box: Box) -> None:
        draw_panel(canvas, "ui/bar", box.left, box.top + 3, box.width, BAR_HEIGHT, 4)
        canvas.fill("gold", box.left + 3, box.top + 6, round((box.width - 6) * self._share), BAR_HEIGHT - 6)
