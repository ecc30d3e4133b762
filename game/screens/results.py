"""The panel after a level is cleared."""

from typing import TYPE_CHECKING

from game.input.controls import MENU_MOVES, Press
from game.language import _, later
from game.replays.medals import MEDALS, medal_steps
from game.screens import routes
from game.screens.dialog import draw_frame
from game.screens.game import Game
from game.screens.menu import CENTRE, Box, Item, Menu, row
from game.screens.outcome import Outcome
from game.screens.share import Share
from game.screens.watch import Watch
from game.view.canvas import Canvas
from game.view.hud import clock_text, gap_colour, gap_text
from game.view.text import draw_text

if TYPE_CHECKING:
    from game.screens.play import Play

PANEL = Box(CENTRE - 160, 30, 320, 214)
MEDAL_NAMES = {"gold": later("Gold"), "silver": later("Silver"), "bronze": later("Bronze")}
MEDAL_JINGLE_AT = 1.2  # when the drum has died away
LINE = 19


def draw_fact(canvas: Canvas, icon: str, label: str, value: str, box: Box, colour: str = "white") -> None:
    """A line of a table: `box.top` is its baseline."""
    canvas.sprite(icon, box.left + 7, box.top - 4)
    draw_text(canvas, label, box.left + 19, box.top, "dim")
    draw_text(canvas, value, box.left + box.width, box.top, colour, "right")


class Results(Menu):
    NAME = "results"
    OVERLAY = True

    def __init__(self, game: Game, play: "Play", outcome: Outcome) -> None:
        super().__init__(game)
        self._play = play
        self._outcome = outcome
        self._age = 0.0

    def items(self) -> list[Item]:
        game, course, replay = self.game, self._play.course, self._outcome.replay
        first = [Item(_("Next"), self._next), Item(_("Replay"), self._play.restart)]
        second = [
            Item(_("Watch"), (lambda: game.push(Watch(game, course, replay))) if replay else None),
            Item(_("Share"), (lambda: game.push(Share(game, replay))) if replay else None),
            Item(_("Leave"), self.back),
        ]
        top, width = PANEL.top + PANEL.height - 56, PANEL.width - 28
        return row(first[::-1] if course.custom else first, top, width) + row(second, top + 23, width)

    def back(self) -> None:
        if self._play.course.custom or self._play.course.following or self.game.profile.has("seen", "ending"):
            self._play.leave()
        else:
            self._next()  # nobody misses the ending by accident

    def press(self, press: Press) -> None:
        if press.action == "restart" and not press.move:
            self._play.restart()
        else:
            super().press(press)

    def update(self, seconds: float) -> None:
        if self._outcome.medal and self._age < MEDAL_JINGLE_AT <= self._age + seconds:
            self.game.play("medal")
        self._age += seconds
        self._play.advance(seconds)

    def draw(self, canvas: Canvas) -> None:
        draw_frame(canvas, PANEL, _("Cleared with assists") if self._outcome.assisted else _("Level clear!"))
        self._draw_time(canvas)
        self._draw_facts(canvas)
        if self._outcome.par:
            self._draw_medals(canvas, self._outcome.par)
        super().draw(canvas)
        self.draw_hint(canvas, _("{choose} Choose · {restart} Replay") if self._has_restart_button() else "")

    def _has_restart_button(self) -> bool:
        """One that menus use keeps its meaning there."""
        device, layouts = self.game.controls.device, self.game.controls.layouts
        return any(name == device and layouts[name]["restart"][0] not in MENU_MOVES for name in layouts)

    def _draw_time(self, canvas: Canvas) -> None:
        outcome = self._outcome
        draw_text(canvas, clock_text(outcome.steps), CENTRE, PANEL.top + 54, "white", "centre", zoom=2)
        if outcome.medal or outcome.assisted:
            badge = canvas.art[f"ui/medal.{outcome.medal}" if outcome.medal else "ui/assist"].ticks[0]
            canvas.picture(badge, CENTRE - 74, PANEL.top + 46, zoom=2)
        if outcome.old_best and outcome.best == outcome.steps < outcome.old_best:
            draw_text(canvas, _("New best!"), CENTRE + 56, PANEL.top + 50, "mint")

    def _draw_facts(self, canvas: Canvas) -> None:
        outcome, course = self._outcome, self._play.course
        facts = [
            ("ui/clock", _("Best"), clock_text(outcome.best) if outcome.best else "-", "white"),
            ("ui/skull", _("Deaths"), str(outcome.deaths), "white"),
        ]
        if course.has_lotus:
            found = course.lotus_found(self.game.profile)
            icon, word = ("ui/lotus", _("Found")) if found else ("ui/lotus.missing", _("Hidden"))
            facts.append((icon, _("Lotus"), word, "white"))
        if outcome.gap is not None:
            facts.append(("ui/ghost", _("Ghost"), gap_text(outcome.gap), gap_colour(outcome.gap)))
        left = PANEL.left + 18 if outcome.par else CENTRE - 68
        for number, (icon, label, value, colour) in enumerate(facts):
            draw_fact(canvas, icon, label, value, Box(left, PANEL.top + 84 + number * LINE, 136), colour)

    def _draw_medals(self, canvas: Canvas, par: int) -> None:
        for number, medal in enumerate(MEDALS):
            box = Box(CENTRE + 16, PANEL.top + 84 + number * LINE, 124)
            colour = "gold" if medal == self._outcome.medal else "dim"
            draw_fact(
                canvas,
                f"ui/medal.{medal}",
                _(MEDAL_NAMES[medal]),
                clock_text(medal_steps(medal, par)),
                box,
                colour,
            )

    def _next(self) -> None:
        course = self._play.course
        if course.custom:
            self._play.leave()
        else:
            routes.onward(self.game, course.following)
