"""What the checks and the audit have found, with a way to see each on the map."""

from collections.abc import Callable, Iterator
from functools import partial

from game.editor.adviser import Badge, Inquiry
from game.editor.labels import sentence, thing_label
from game.editor.view.marks import Showing
from game.editor.workshop import Workshop
from game.language import _, later
from game.modes.heroes import hero_name
from game.prover.audit.wording import figure, why_not_proved, why_trapped
from game.prover.runs import Inputs
from game.replays.ghost import ReplayGhost
from game.sim.things.properties import Point
from game.ui.dialog import Dialog
from game.ui.ui import Ui
from game.ui.widgets import Item, Row, Text, Widget, draw_button
from game.view.canvas import Canvas
from game.view.hud import clock_text
from game.view.text import draw_text
from game.view.viewport import Box

MOST_FAULTS = 12
VERDICTS: dict[Badge, tuple[str, str]] = {
    "looking": (later("Still looking for a way for {hero}…"), "dim"),
    "proved": (later("{hero} can win it."), "mint"),
    "trapped": (later("{hero} can win it, but can get stuck for good."), "gold"),
    "impossible": (later("{hero} cannot win it."), "coral"),
    "not_found": (later("No way was found for {hero}. There may still be one."), "gold"),
}


class Findings(Dialog):
    NAME = "findings"
    WIDTH = 360

    def __init__(self, ui: Ui, shop: Workshop) -> None:
        super().__init__(ui)
        self._shop = shop
        shop.view.showing, shop.view.heat = None, ()

    def title(self) -> str:
        return _("Can it be won?")

    def entries(self) -> list[Widget]:
        """The hero that is chosen here is also the one who is played, and whose jump is shown."""
        shop, hero = self._shop, self._shop.desk.hero
        heroes = [self._hero_item(each) for each in shop.desk.contents.heroes]
        verdict, colour = VERDICTS[shop.adviser.badge(hero)]
        inquiry = shop.adviser.inquiries.get(hero)
        return [
            *([Row(heroes)] if len(heroes) > 1 else []),
            Text(_(verdict).format(hero=hero_name(hero)), colour),
            *self._faults(errors=True),
            *(self._about(inquiry) if inquiry else ()),
            *self._faults(errors=False),
        ]

    def _hero_item(self, hero: str) -> Item:
        desk, badge = self._shop.desk, self._shop.adviser.badge(hero)

        def draw(canvas: Canvas, box: Box, focused: bool) -> None:
            draw_button(canvas, box, focused)
            x, y = box.centre
            draw_text(canvas, hero_name(hero), x - 7, y + 4, "gold" if hero == desk.hero else "dim", "centre")
            canvas.sprite(f"editor/{badge}", x + 18, y)
            if hero == desk.hero:
                canvas.fill("gold", box.left + 8, box.bottom - 5, box.width - 16, 1)

        return Item(hero_name(hero), lambda: setattr(desk, "hero", hero), draw=draw)

    def _about(self, inquiry: Inquiry) -> Iterator[Widget]:
        audit = inquiry.audit
        for trap in audit.traps[:2]:
            words = why_trapped(trap, thing_label)
            yield from (
                Text(words),
                Item(_("Show the trap"), partial(self._show, inquiry, trap.inputs, words)),
            )
        if par := inquiry.par:
            words = _("{hero} wins in {time}").format(
                hero=hero_name(par.setup.character), time=clock_text(par.steps)
            )
            yield Item(_("Show the winning run"), partial(self._show, inquiry, par.inputs, words))
            if found := audit.difficulty:
                heat = [(death.place, death.chance) for death in found.heat]
                yield Item(_("Show where it kills"), partial(self._show_heat, heat) if heat else None)
                yield Text(_in_words(found.deaths), "dim")
            else:
                yield Text(_("Looking for traps, and for where it kills…"), "dim")
        elif audit.nearest:
            words = " ".join(why_not_proved(audit, thing_label)[-1:])
            yield from (
                Text(words),
                Item(_("Show the nearest try"), partial(self._show, inquiry, audit.nearest.inputs, words)),
            )

    def _faults(self, errors: bool) -> Iterator[Widget]:
        places = dict(self._shop.marked_faults)
        faults = [fault for fault in self._shop.adviser.faults if (fault.severity != "warning") == errors]
        for fault in faults[:MOST_FAULTS]:
            go: Callable[[], object] = partial(self._go_to, places.get(fault, (0.0, 0.0)))
            yield (
                Item(sentence(fault), go)
                if fault in places
                else Text(sentence(fault), "coral" if errors else "dim")
            )
        if more := len(faults[MOST_FAULTS:]):
            yield Text(_("And {count} more.").format(count=more), "dim")

    def _go_to(self, place: Point) -> None:
        shop = self._shop
        shop.camera.x, shop.camera.y = place
        held = shop.desk.thing_at(*place, 0.1)
        shop.desk.select([] if held is None else [held])
        self.ui.pop()

    def _show(self, inquiry: Inquiry, inputs: Inputs, words: str) -> None:
        self._shop.view.showing = Showing(self.ui.art, ReplayGhost(inquiry.audit.stage, inputs, {}), words)
        self._shop.desk.select()
        self.ui.pop()

    def _show_heat(self, heat: list[tuple[Point, float]]) -> None:
        self._shop.view.heat = heat
        self._shop.camera.x, self._shop.camera.y = max(heat, key=lambda each: each[1])[0]
        self.ui.pop()


def _in_words(deaths: float) -> str:
    if deaths >= 0.5:
        return _("A careful expert would die {deaths} times.").format(deaths=figure(deaths))
    if deaths >= 0.01:
        return _("A careful expert would die once in {count} runs.").format(count=round(1 / deaths))
    return _("A careful expert would hardly ever die.")
