"""The opening and the ending: pictures, with a line each."""

from collections.abc import Callable

from game.hosts.protocol import OPAQUE, VIEW_HEIGHT, VIEW_WIDTH
from game.input.controls import Press
from game.language import _, later
from game.screens.game import Game
from game.screens.menu import CENTRE
from game.screens.screen import Screen
from game.view.canvas import Canvas
from game.view.nine_slice import draw_panel
from game.view.prompts import draw_row, lay_out
from game.view.text import draw_text, wrap

LINES = {
    "opening": (
        later("The rain has stopped. The paddies crack under a white sun."),
        later("Toad has had enough. He will climb to Heaven and complain."),
        later("Fox and Bear come too, to beat the bronze drum at the end of every road."),
    ),
    "ending": (
        later("Toad beats Heaven's own drum, and the Jade Emperor listens at last."),
        later("It rains. It rains on the peaks, the bamboo and the paddies."),
        later("The land turns green. To this day, when Toad grinds his teeth, rain follows."),
    ),
}
PAGE_TIME = {"opening": 4.5, "ending": 7.0}
FADE_TIME = 0.4
LEFT, TOP, WIDTH, HEIGHT = 64, 26, 384, 176
RAIN = (("story/rain.far", -30, 190), ("story/rain.near", -60, 340))  # pixels a second, across and down


def draw_rain(canvas: Canvas, seconds: float) -> None:
    for clip, across, down in RAIN:
        tile = canvas.art[clip].ticks[0]
        for y in range(round(down * seconds) % tile.height - tile.height, VIEW_HEIGHT, tile.height):
            for x in range(round(across * seconds) % tile.width - tile.width, VIEW_WIDTH, tile.width):
                canvas.picture(tile, x, y)


class Story(Screen):
    """One press skips the whole opening. In the ending, which is earned, it turns one page."""

    NAME = "story"

    def __init__(self, game: Game, name: str, then: Callable[[], None]) -> None:
        super().__init__(game)
        self._name = name
        self._then = then
        self._page = 0
        self._age = 0.0
        self._away = False  # the page waits for a player who is in another window
        game.profile.note("seen", name)

    @property
    def tune(self) -> str:
        return "ending" if self._name == "ending" else "title"

    @property
    def takes_double_taps(self) -> bool:
        return self._name == "opening"

    def press(self, press: Press) -> None:
        if press.move in ("choose", "back") or press.action in ("jump", "pause"):
            self._turn(skip=self._name == "opening" or press.move == "back")
        else:
            super().press(press)

    def click(self, x: float, y: float) -> None:
        self._turn(skip=self._name == "opening")

    def lose_focus(self) -> None:
        self._away = True

    def update(self, seconds: float) -> None:
        self._age += seconds
        if self._age > PAGE_TIME[self._name] and not self._away:
            self._turn(skip=False)

    def draw(self, canvas: Canvas) -> None:
        canvas.fill("ink", 0, 0, VIEW_WIDTH, VIEW_HEIGHT)
        draw_panel(canvas, "ui/panel", LEFT - 7, TOP - 7, WIDTH + 14, HEIGHT + 14, 8)
        opacity = round(OPAQUE * min(self._age / FADE_TIME, 1.0))
        if self._page and opacity < OPAQUE:
            canvas.sprite(f"story/{self._name}.{self._page}", LEFT, TOP)
        canvas.sprite(
            f"story/{self._name}.{self._page + 1}", LEFT, TOP, opacity=opacity if self._page else OPAQUE
        )
        if self._name == "ending" and self._page:
            draw_rain(canvas, 0.0 if self.game.comfort.reduced_motion else self._age)
            canvas.fill("ink", 0, TOP + HEIGHT + 7, VIEW_WIDTH, VIEW_HEIGHT)  # the words stay dry
        for number, line in enumerate(wrap(canvas.art, _(LINES[self._name][self._page]), 470)):
            draw_text(canvas, line, CENTRE, 232 + 16 * number, "white", "centre")
        hint = _("{choose} Skip") if self._name == "opening" else _("{choose} Next")
        draw_row(
            canvas,
            lay_out(canvas.art, hint, self.game.prompts(), VIEW_WIDTH)[0],
            CENTRE,
            VIEW_HEIGHT - 8,
            "dim",
        )

    def _turn(self, skip: bool) -> None:
        if skip or self._page + 1 == len(LINES[self._name]):
            self._then()
            return
        self._page += 1
        self._age, self._away = 0.0, False
        if (self._name, self._page) == ("ending", 1):
            self.game.play("thunder")
