"""The panel after a level is cleared."""

from collections.abc import Callable

from game.input.controls import MENU_MOVES, Press
from game.language import _, localised
from game.levels.packs import Journey, Listing
from game.modes.destinations import ToWatch
from game.modes.heroes import hero_name
from game.modes.mode import Go, Mode
from game.modes.outcome import Outcome
from game.replays.medals import MEDALS, medal_steps
from game.screens.keeping import export_items
from game.screens.library.share import Share
from game.screens.medals import medal_fact
from game.ui.dialog import Dialog
from game.ui.ui import Ui
from game.ui.widgets import Fact, Figure, Item, Row, Text, Widget, table
from game.view.canvas import Canvas
from game.view.hud import clock_text, gap_colour, gap_text
from game.view.text import draw_text
from game.view.viewport import Box

MEDAL_JINGLE_AT = 1.2  # when the drum has died away


def _opening_news(opened: Journey | Listing) -> str:
    if isinstance(opened, Journey):
        return _("A new journey is open on the map: {title}").format(title=localised(opened.titles))
    return _("The trial {level} is open on the map.").format(level=opened.number)


class Results(Dialog):
    NAME = "results"
    WIDTH = 350

    def __init__(
        self,
        ui: Ui,
        mode: Mode,
        go: Go,
        outcome: Outcome,
        restart: Callable[[], None],
        advance: Callable[[float], None],
    ) -> None:
        """`advance` keeps the level alive behind the panel."""
        super().__init__(ui)
        self._mode, self._go, self._outcome = mode, go, outcome
        self._restart, self._advance = restart, advance
        self._age = 0.0

    def title(self) -> str:
        return _("Cleared with assists") if self._outcome.assisted else _("Level clear!")

    def entries(self) -> list[Widget]:
        outcome = self._outcome
        tables = [table(self._facts())]
        if par := outcome.par:
            colours = {medal: "gold" if medal == outcome.medal else "dim" for medal in MEDALS}
            tables.append(table([medal_fact(m, clock_text(medal_steps(m, par)), colours[m]) for m in MEDALS]))
        news = [Text(_opening_news(each), "mint") for each in outcome.opened]
        return [Figure(34, self._draw_time), *news, Row(tables, cell=150)]

    def footer(self) -> list[Widget]:
        ui, mode, go, replay = self.ui, self._mode, self._go, self._outcome.replay
        following = mode.following()
        onward = [Item(_("Next"), lambda: go(following))] if following else []
        others = [
            Item(_("Watch"), (lambda: go(ToWatch(mode.course, replay))) if replay else None),
            Item(_("Share"), (lambda: ui.push(Share(ui, replay))) if replay else None),
            Item(_("Leave"), self.back),
        ]
        first = Row([*onward, Item(_("Replay"), self._restart)])
        return [first, Row(others), *export_items(ui, mode.profile, go)]

    def hint(self) -> str:
        """A restart button that menus use keeps its meaning there, so it is not offered."""
        controls = self.ui.controls
        layout = next((each for device, each in controls.layouts.items() if device == controls.device), None)
        if layout and layout["restart"] and layout["restart"][0] not in MENU_MOVES:
            return _("{choose} Choose · {restart} Replay")
        return super().hint()

    def back(self) -> None:
        self._go(self._mode.leave())

    def press(self, press: Press) -> None:
        if press.action == "restart" and not press.move:
            self._restart()
        else:
            super().press(press)

    def update(self, seconds: float) -> bool:
        if self._outcome.medal and self._age < MEDAL_JINGLE_AT <= self._age + seconds:
            self.ui.play("medal")
        self._age += seconds
        self._advance(seconds)
        return True

    def _facts(self) -> list[Fact]:
        outcome, label = self._outcome, _("Best")
        if outcome.character != self._mode.course.level.hero_for(self._mode.profile.settings.character):
            label += f" ({hero_name(outcome.character)})"
        facts = [
            Fact("ui/clock", label, clock_text(outcome.best) if outcome.best else "-"),
            Fact("ui/skull", _("Deaths"), str(outcome.deaths)),
        ]
        if outcome.bonus_found is not None:
            icon, word = (
                ("ui/lotus", _("Found")) if outcome.bonus_found else ("ui/lotus.missing", _("Hidden"))
            )
            facts.append(Fact(icon, _("Lotus"), word))
        if outcome.gap is not None:
            facts.append(Fact("ui/ghost", _("Ghost"), gap_text(outcome.gap), gap_colour(outcome.gap)))
        return facts

    def _draw_time(self, canvas: Canvas, box: Box) -> None:
        outcome, centre = self._outcome, box.centre[0]
        draw_text(canvas, clock_text(outcome.steps), centre, box.top + 24, "white", "centre", zoom=2)
        if outcome.medal or outcome.assisted:
            badge = canvas.art[f"ui/medal.{outcome.medal}" if outcome.medal else "ui/assist"].ticks[0]
            canvas.picture(badge, centre - 74, box.top + 16, zoom=2)
        if outcome.old_best and outcome.best == outcome.steps < outcome.old_best:
            draw_text(canvas, _("New best!"), centre + 48, box.top + 20, "mint")
