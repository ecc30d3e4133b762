"""Plays runs through to check them, without freezing the page."""

from collections.abc import Callable, Iterator
from itertools import islice

from game.language import _
from game.ui.dialog import Dialog
from game.ui.ui import Ui
from game.ui.widgets import Item, Widget

SLICES_AT_ONCE = 30  # a minute of play, so that most runs need no dialog
SLICES_IN_A_FRAME = 10


def check_then(ui: Ui, shares: Iterator[float], then: Callable[[], object]) -> None:
    """`shares` does the checking, and yields how much of it is done."""
    if len(list(islice(shares, SLICES_AT_ONCE))) < SLICES_AT_ONCE:
        then()
    else:
        ui.push(Checking(ui, shares, then))


class Checking(Dialog):
    NAME = "checking"

    def __init__(self, ui: Ui, shares: Iterator[float], then: Callable[[], object]) -> None:
        super().__init__(ui)
        self._shares, self._then = shares, then
        self._share = 0.0

    def title(self) -> str:
        return _("Checking")

    def words(self) -> str:
        return f"{self._share:.0%}"

    def footer(self) -> list[Widget]:
        return [Item(_("Cancel"), self.back)]

    def update(self, seconds: float) -> bool:
        if shares := list(islice(self._shares, SLICES_IN_A_FRAME)):
            self._share = shares[-1]
        else:
            self.ui.pop()
            self._then()
        return True
