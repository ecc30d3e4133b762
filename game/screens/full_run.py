"""A run of the whole campaign against the clock, with splits and no story."""

from typing import NamedTuple

from game.language import _
from game.levels.campaign import campaign, number_of
from game.saves.save import FIRST_JOURNEY
from game.screens import routes
from game.screens.courses import campaign_course
from game.screens.dialog import draw_frame, leave_by
from game.screens.game import Game
from game.screens.menu import CENTRE, Box, Item, Menu, row
from game.screens.outcome import Outcome
from game.screens.play import Play
from game.view.canvas import Canvas
from game.view.hud import clock_text, gap_colour, gap_text
from game.view.text import draw_text

PANEL = Box(10, 10, 492, 256)
ROWS, COLUMNS = 8, 3


class Splits(NamedTuple):
    character: str
    steps: tuple[int, ...] = ()  # the total at each exit so far
    assisted: bool = False  # changing hero on the way counts as an assist


class FullRun(Play):
    """One level of it. The clock runs on through restarts."""

    def __init__(self, game: Game, splits: Splits | None = None) -> None:
        self._splits = splits or Splits(game.profile.settings.character)
        self._in_first_level = not self._splits.steps
        self._earlier_steps = 0 if self._in_first_level else self._splits.steps[-1]
        self._old_best: list[int] = []
        super().__init__(game, campaign_course(campaign()[len(self._splits.steps)]))

    @property
    def shown_steps(self) -> int:
        return self._earlier_steps + self.playback.run.steps

    @property
    def can_skip(self) -> bool:
        return False

    @property
    def at_stake(self) -> str:
        return "" if self._in_first_level else _("This full run will be lost.")

    def restart(self) -> None:
        if self._in_first_level:  # the run begins afresh
            self._splits = Splits(self.game.profile.settings.character)
        elif self.outcome:
            return  # it could only throw away a level just won
        else:
            self._earlier_steps = self.shown_steps
            self._note_assists()
        super().restart()

    def leave(self) -> None:
        leave_by(self.game, lambda: routes.to_title(self.game))

    def complete(self) -> None:
        super().complete()
        self._note_assists()
        profile = self.game.profile
        splits = self._splits = self._splits._replace(steps=(*self._splits.steps, self.shown_steps))
        self._old_best = profile.full_run(FIRST_JOURNEY, splits.character, splits.assisted, len(campaign()))
        if not self.course.following:
            profile.note_full_run(FIRST_JOURNEY, splits.character, splits.assisted, list(splits.steps))

    def finish(self, outcome: Outcome) -> None:
        game, splits, best = self.game, self._splits, self._old_best
        if self.course.following:
            game.go(FullRun(game, splits))
            level = len(splits.steps) - 1
            gap = f"  {gap_text(splits.steps[-1] - best[level])}" if level < len(best) else ""
            number = number_of(self.course.level.name)
            game.notices.post(f"{number}  {clock_text(splits.steps[-1])}{gap}", "ui/clock")
        else:
            game.go(SplitsTable(game, splits, best))

    def _note_assists(self) -> None:
        if self.assisted or self.setup.character != self._splits.character:
            self._splits = self._splits._replace(assisted=True)


class SplitsTable(Menu):
    NAME = "splits"

    def __init__(self, game: Game, splits: Splits, old_best: list[int]) -> None:
        super().__init__(game)
        self._splits = splits
        self._old_best = old_best
        self._first = 0  # of the splits on this page

    @property
    def tune(self) -> str:
        return "ending"

    @property
    def still(self) -> bool:
        return True

    def items(self) -> list[Item]:
        again = Item(_("Replay"), lambda: routes.to_full_run(self.game))
        more = [Item("→", self._turn)] if len(self._splits.steps) > ROWS * COLUMNS else []
        return row([Item(_("Leave"), self.back), again, *more], PANEL.top + PANEL.height - 33, 280)

    def back(self) -> None:
        routes.to_title(self.game)

    def draw_behind(self, canvas: Canvas) -> None:
        canvas.sprite("maps/heaven.green", 0, 0)

    def draw(self, canvas: Canvas) -> None:
        self.draw_behind(canvas)
        draw_frame(canvas, PANEL, _("Full run, with assists") if self._splits.assisted else _("Full run"))
        draw_text(
            canvas, clock_text(self._splits.steps[-1]), CENTRE, PANEL.top + 52, "white", "centre", zoom=2
        )
        shown = list(enumerate(self._splits.steps))[self._first :][: ROWS * COLUMNS]
        for place, (level, steps) in enumerate(shown):
            x, y = PANEL.left + 18 + place // ROWS * 156, PANEL.top + 78 + place % ROWS * 18
            draw_text(canvas, number_of(campaign()[level]), x, y, "dim")
            draw_text(canvas, clock_text(steps), x + 86, y, "white", "right")
            if level < len(self._old_best):
                gap = steps - self._old_best[level]
                draw_text(canvas, gap_text(gap), x + 140, y, gap_colour(gap), "right")
        super().draw(canvas)
        self.draw_hint(canvas)

    def _turn(self) -> None:
        following = self._first + ROWS * COLUMNS
        self._first = following if following < len(self._splits.steps) else 0
