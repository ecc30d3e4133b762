"""The times of a finished full run."""

from collections.abc import Callable
from functools import partial

from game.language import _
from game.modes.destinations import Destination, ToFullRun
from game.ui.dialog import Dialog
from game.ui.ui import Ui
from game.ui.widgets import Figure, Item, Row, Widget, draw_painting
from game.view.canvas import Canvas
from game.view.hud import clock_text, gap_colour, gap_text
from game.view.text import draw_text
from game.view.viewport import Box
from game.view.world_map import map_clip

CELL_WIDTH = 160


class SplitsTable(Dialog):
    NAME = "splits"
    OVERLAY = False
    WIDTH = 504

    def __init__(
        self, ui: Ui, go: Callable[[Destination], None], run: ToFullRun, old_best: list[int]
    ) -> None:
        super().__init__(ui)
        self._go, self._run, self._old_best = go, run, old_best

    @property
    def tune(self) -> str:
        return "ending"

    def title(self) -> str:
        return _("Full run, with assists") if self._run.assisted else _("Full run")

    def entries(self) -> list[Widget]:
        cells = [Figure(18, partial(self._draw_split, place)) for place in range(len(self._run.splits))]
        return [Figure(34, self._draw_total), Row(cells, CELL_WIDTH)]

    def footer(self) -> list[Widget]:
        again = ToFullRun(self._run.journey, self._run.character)
        return [Row([Item(_("Leave"), self.back), Item(_("Replay"), lambda: self._go(again))])]

    def back(self) -> None:
        self._go("title")

    def draw_behind(self, canvas: Canvas) -> None:
        draw_painting(canvas, map_clip(self._run.journey.levels[-1], ended=True))

    def _draw_total(self, canvas: Canvas, box: Box) -> None:
        draw_text(canvas, clock_text(self._run.steps), box.centre[0], box.top + 22, "white", "centre", zoom=2)

    def _draw_split(self, place: int, canvas: Canvas, box: Box) -> None:
        x, y, steps = box.centre[0] - CELL_WIDTH // 2, box.top + 12, self._run.splits[place]
        draw_text(canvas, self._run.journey.levels[place].number, x + 6, y, "dim")
        draw_text(canvas, clock_text(steps), x + 88, y, "white", "right")
        if place < len(self._old_best):
            gap = steps - self._old_best[place]
            draw_text(canvas, gap_text(gap), x + 150, y, gap_colour(gap), "right")
