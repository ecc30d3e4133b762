"""The first screen."""

from typing import TYPE_CHECKING

from game.hosts.protocol import VIEW_HEIGHT
from game.input.controls import Press
from game.language import _
from game.levels.campaign import pack
from game.screens import routes
from game.screens.game import Game
from game.screens.menu import CENTRE, Item, Menu, column
from game.screens.place import last_level
from game.view.canvas import Canvas
from game.view.text import CAP_HEIGHT, LINE_HEIGHT, draw_text, wrap

if TYPE_CHECKING:
    from game.screens.demo import Demo

SCENE_TIME = 4.0  # before the recorded run starts
MENU_TOP, MENU_WIDTH = 128, 130
LOGO_Y = 56
LOGO_WIDTH, LOGO_HEIGHT = 480, 96


def draw_pack_title(canvas: Canvas, title: str, middle: int) -> None:
    """In the logo's place, as large as fits."""
    for zoom in (4, 3, 2, 1):
        lines = wrap(canvas.art, title, LOGO_WIDTH // zoom)
        if len(lines) * LINE_HEIGHT * zoom <= LOGO_HEIGHT:
            break
    baseline = middle + (CAP_HEIGHT - (len(lines) - 1) * LINE_HEIGHT) * zoom // 2
    for number, line in enumerate(lines):
        draw_text(canvas, line, CENTRE, baseline + number * LINE_HEIGHT * zoom, "gold", "centre", zoom)


class Title(Menu):
    NAME = "title"

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._age = self._scene_age = 0.0
        self._demo: Demo | None = None
        self._demos_shown = 0

    def items(self) -> list[Item]:
        game = self.game
        last = last_level(game.profile)
        entries = [
            Item(_("Continue") if last else _("Play"), lambda: routes.to_journey(game)),
            Item(_("Levels"), lambda: routes.to_level_select(game)),
            Item(_("Heroes"), lambda: routes.open_heroes(game)),
            Item(_("Extras"), lambda: routes.open_extras(game)),
            Item(_("Options"), lambda: routes.open_options(game)),
        ]
        if game.host.can_quit:
            entries.append(Item(_("Quit"), self._quit))
        return column(entries, MENU_TOP, MENU_WIDTH)

    def back(self) -> None:
        self.focus = 0

    def press(self, press: Press) -> None:
        super().press(press._replace(move="choose") if press.button == "PadStart" else press)

    def click(self, x: float, y: float) -> None:
        """A new player's tap anywhere starts the game."""
        if last_level(self.game.profile) or any(item.box.holds(x, y) for item in self.items()):
            super().click(x, y)
        else:
            routes.to_journey(self.game)

    def update(self, seconds: float) -> None:
        self._age += seconds
        self._scene_age += seconds
        if self._demo:
            self._demo.update(seconds)
            if self._demo.over or self._demo.comfort != self.game.comfort:
                self._show(None)
        elif self._scene_age > SCENE_TIME and not self.game.comfort.reduced_motion:
            from game.screens.demo import next_demo

            self._show(next_demo(self.game, self._demos_shown))
            self._demos_shown += 1

    def draw_behind(self, canvas: Canvas) -> None:
        if self._demo:
            self._demo.draw(canvas)
        else:
            canvas.sprite("story/title", 0, 0)

    def draw(self, canvas: Canvas) -> None:
        self.draw_behind(canvas)
        if chosen := pack():
            draw_pack_title(canvas, chosen.title, LOGO_Y)
        else:
            canvas.sprite("ui/logo", CENTRE, LOGO_Y)
            canvas.sprite("ui/logo.shine", CENTRE, LOGO_Y, self._age)
        super().draw(canvas)
        self.draw_hint(canvas, _("{choose} Choose"))
        if not self.game.profile.keeping:
            canvas.sprite("ui/warning", 12, VIEW_HEIGHT - 10)
            draw_text(canvas, _("Progress is not being kept"), 24, VIEW_HEIGHT - 6)

    def work_ahead(self, overrun: float) -> None:
        if self._demo:
            self._demo.work_ahead(overrun)

    def close(self) -> None:
        if self._demo:
            self._demo.close()

    def _show(self, demo: "Demo | None") -> None:
        if demo is not self._demo:
            self.game.start_wipe()
            self.close()
        self._demo, self._scene_age = demo, 0.0

    def _quit(self) -> None:
        self.game.running = False
