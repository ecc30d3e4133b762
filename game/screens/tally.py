"""The final tally, after the ending."""

from game.language import _
from game.levels.campaign import campaign, pack
from game.replays.medals import MEDALS
from game.saves.save import FIRST_JOURNEY
from game.screens import routes
from game.screens.courses import medal_of
from game.screens.dialog import draw_frame
from game.screens.game import Game
from game.screens.menu import CENTRE, Box, Item, Menu, row
from game.screens.results import LINE, MEDAL_NAMES, draw_fact
from game.screens.story import draw_rain
from game.sim.characters import CHARACTERS
from game.view.canvas import Canvas
from game.view.hud import clock_text

PANEL = Box(CENTRE - 120, 40, 240, 196)


class Tally(Menu):
    NAME = "tally"

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._age = 0.0
        # Each level counts once, by its best medal with any hero.
        won = [{medal_of(game.profile, name, character) for character in CHARACTERS} for name in campaign()]
        self._medals = [next((medal for medal in MEDALS if medal in medals), None) for medals in won]

    @property
    def tune(self) -> str:
        return "ending"

    def items(self) -> list[Item]:
        return row([Item(_("Continue"), self.back)], PANEL.top + PANEL.height - 34, 140)

    def back(self) -> None:
        routes.to_level_select(self.game)

    def update(self, seconds: float) -> None:
        if not self.game.comfort.reduced_motion:
            self._age += seconds

    def draw_behind(self, canvas: Canvas) -> None:
        canvas.sprite("maps/paddies.green", 0, 0)
        draw_rain(canvas, self._age)

    def draw(self, canvas: Canvas) -> None:
        profile = self.game.profile
        self.draw_behind(canvas)
        draw_frame(canvas, PANEL, _("Thank you for playing!"))
        steps, deaths = profile.totals(FIRST_JOURNEY)
        lotuses = sum(profile.has("lotuses", name) for name in campaign())
        hidden = chosen.lotuses if (chosen := pack()) else len(campaign())
        facts = [
            ("ui/clock", _("Time"), clock_text(steps)),
            ("ui/skull", _("Deaths"), str(deaths)),
            *([("ui/lotus", _("Lotuses"), f"{lotuses}/{hidden}")] if hidden else []),
            *(
                (f"ui/medal.{medal}", _(MEDAL_NAMES[medal]), str(self._medals.count(medal)))
                for medal in MEDALS
            ),
        ]
        for number, fact in enumerate(facts):
            draw_fact(canvas, *fact, Box(PANEL.left + 30, PANEL.top + 50 + number * LINE, PANEL.width - 60))
        super().draw(canvas)
        self.draw_hint(canvas, _("{choose} Choose"))
