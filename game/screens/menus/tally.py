"""A journey's tally, after its ending."""

from collections.abc import Callable

from game.language import _
from game.levels.packs import Journey
from game.modes.destinations import Destination
from game.modes.progress import ENDING, after_tally, lotuses
from game.modes.standing import medal_of
from game.replays.medals import MEDALS
from game.saves.profile import Profile
from game.screens.medals import medal_fact
from game.screens.menus.stories import tale_called
from game.screens.menus.story import draw_rain
from game.sim.characters import CHARACTERS
from game.ui.dialog import Dialog
from game.ui.ui import Ui
from game.ui.widgets import Fact, Item, Widget, draw_painting, table
from game.view.canvas import Canvas
from game.view.hud import clock_text
from game.view.world_map import map_clip


class Tally(Dialog):
    NAME = "tally"
    OVERLAY = False
    WIDTH = 240

    def __init__(self, ui: Ui, profile: Profile, go: Callable[[Destination], None], journey: Journey) -> None:
        super().__init__(ui)
        self._profile, self._go, self._journey = profile, go, journey
        self._age = 0.0
        profile.note("seen", journey.ending or ENDING)
        # Each level counts once, by its best medal with any hero.
        won = [
            {medal_of(profile, listing, character) for character in CHARACTERS} for listing in journey.levels
        ]
        self._medals = [next((medal for medal in MEDALS if medal in medals), None) for medals in won]

    @property
    def tune(self) -> str:
        return "ending"

    def title(self) -> str:
        return _("Thank you for playing!")

    def entries(self) -> list[Widget]:
        steps, deaths = self._profile.totals(self._journey.id)
        found, hidden = lotuses(self._profile, self._journey.levels)
        trials = [self._profile.has("cleared", trial.name) for trial in self._journey.trials]
        facts = [
            Fact("ui/clock", _("Time"), clock_text(steps)),
            Fact("ui/skull", _("Deaths"), str(deaths)),
            *([Fact("ui/lotus", _("Lotuses"), f"{found}/{hidden}")] if hidden else []),
            *([Fact("ui/tick", _("Trials"), f"{sum(trials)}/{len(trials)}")] if trials else []),
            *(medal_fact(medal, str(self._medals.count(medal))) for medal in MEDALS),
        ]
        return [table(facts)]

    def footer(self) -> list[Widget]:
        return [Item(_("Continue"), self.back)]

    def hint(self) -> str:
        return _("{choose} Choose")

    def back(self) -> None:
        self._go(after_tally(self._profile, self._journey))

    def update(self, seconds: float) -> bool:
        if not self.ui.comfort.reduced_motion:
            self._age += seconds
        return True

    def draw_behind(self, canvas: Canvas) -> None:
        draw_painting(canvas, map_clip(self._journey.levels[0], ended=True))
        if self._journey.ending and tale_called(self._journey.ending).rain_from is not None:
            draw_rain(canvas, self._age)
