"""The opening and the ending: pictures, with a line each."""

from collections.abc import Callable

from game.hosts.protocol import OPAQUE
from game.input.controls import Press
from game.language import _
from game.saves.profile import Profile
from game.screens.menus.stories import tale_called
from game.ui.screen import Screen
from game.ui.ui import Ui
from game.view.canvas import Canvas
from game.view.nine_slice import draw_panel
from game.view.prompts import draw_row, lay_out
from game.view.text import draw_text, wrap
from game.view.viewport import Box

OPENING_PAGE_TIME, ENDING_PAGE_TIME = 4.5, 7.0
LETTERS_A_SECOND = 18
FADE_TIME = 0.4
WIDTH, HEIGHT, BORDER = 384, 176, 7
CAPTION_HEIGHT = 72  # with the hint
RAIN = (("story/rain.far", -30, 190), ("story/rain.near", -60, 340))  # pixels a second, across and down


def draw_rain(canvas: Canvas, seconds: float) -> None:
    view = canvas.viewport
    for clip, across, down in RAIN:
        tile = canvas.art[clip].ticks[0]
        for y in range(round(down * seconds) % tile.height - tile.height, view.height, tile.height):
            for x in range(round(across * seconds) % tile.width - tile.width, view.width, tile.width):
                canvas.picture(tile, x, y)


class Story(Screen):
    """One press skips the whole opening. The ending is earned, so a press turns only one page.

    A story counts as seen once it is over.
    """

    NAME = "story"

    def __init__(self, ui: Ui, profile: Profile, name: str, then: Callable[[], None]) -> None:
        self.ui = ui
        self._profile, self._name, self._then = profile, name, then
        self._tale = tale_called(name)
        self._is_ending = self._tale.is_ending
        reading_time = max(map(len, self._tale.lines)) / LETTERS_A_SECOND  # a maker's lines may be long
        self._page_time = max(ENDING_PAGE_TIME if self._is_ending else OPENING_PAGE_TIME, reading_time)
        self._page = 0
        self._age = 0.0
        self._away = False  # the player may be in another window

    @property
    def tune(self) -> str:
        return self._tale.tune

    @property
    def takes_double_taps(self) -> bool:
        return not self._is_ending

    def targets(self) -> list[tuple[str, Box]]:
        return [(_("Next") if self._is_ending else _("Skip"), self.ui.viewport.safe)]

    def press(self, press: Press) -> None:
        self._away = False
        if press.move in ("choose", "back") or press.action in ("jump", "pause"):
            self._turn(skip=not self._is_ending)

    def hover(self, x: float, y: float) -> None:
        self._away = False

    def tap(self, x: float, y: float) -> None:
        self._away = False
        self._turn(skip=not self._is_ending)

    def lose_focus(self) -> None:
        self._away = True

    def update(self, seconds: float) -> bool:
        self._age += seconds
        if self._age > self._page_time and not (self._away and self._is_ending):
            self._turn(skip=False)
        return True

    def draw(self, canvas: Canvas) -> None:
        safe, still = canvas.viewport.safe, self.ui.comfort.reduced_motion
        width = min(WIDTH, safe.width - 2 * BORDER - 4)
        top = safe.top + max((safe.height - HEIGHT - CAPTION_HEIGHT) // 2, BORDER)
        box = Box(safe.centre[0] - width // 2, top, width, HEIGHT)
        canvas.fill("ink", *canvas.viewport.box)
        draw_panel(
            canvas, "ui/panel", box.left - BORDER, top - BORDER, width + 2 * BORDER, HEIGHT + 2 * BORDER, 8
        )
        # A picture wider than the screen drifts across it, there on one page and back on the next.
        drift = 0.5 if still else abs(self._page % 2 - min(self._age / self._page_time, 1.0))
        with canvas.inside(box, scroll=(round((WIDTH - width) * drift), 0)) as picture:
            self._draw_picture(picture)
        if self._tale.rain_from is not None and self._page >= self._tale.rain_from:
            with canvas.inside(canvas.viewport.box._replace(height=box.bottom + BORDER)) as sky:
                draw_rain(sky, 0.0 if still else self._age)
        line = self._tale.lines[self._page]  # gettext gives its own header for an empty one
        words = wrap(canvas.art, line and _(line), min(470, safe.width - 16))
        for number, line in enumerate(words):
            draw_text(canvas, line, safe.centre[0], box.bottom + 28 + 16 * number, "white", "centre")
        hint = _("{choose} Next") if self._is_ending else _("{choose} Skip")
        row = lay_out(canvas.art, hint, self.ui.controls.prompts(), safe.width)[0]
        draw_row(canvas, row, safe.centre[0], safe.bottom - 8, "dim")

    def _draw_picture(self, canvas: Canvas) -> None:
        opacity = round(OPAQUE * min(self._age / FADE_TIME, 1.0)) if self._page else OPAQUE
        if opacity < OPAQUE:
            canvas.sprite(f"{self._tale.pictures}.{self._page}", 0, 0)
        canvas.sprite(f"{self._tale.pictures}.{self._page + 1}", 0, 0, opacity=opacity)

    def _turn(self, skip: bool) -> None:
        if skip or self._page + 1 == len(self._tale.lines):
            self._profile.note("seen", self._name)
            self._then()
            if self._away:  # so that the level waits for them
                self.ui.top.lose_focus()
            return
        self._page += 1
        self._age = 0.0
        if self._page == self._tale.rain_from:
            self.ui.play("thunder")
