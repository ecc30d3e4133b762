"""The pause menu."""

from typing import TYPE_CHECKING

from game.input.controls import Press
from game.language import _, localised
from game.levels.campaign import number_of
from game.screens import routes
from game.screens.dialog import Dialog
from game.screens.game import Game
from game.screens.heroes import Heroes
from game.screens.menu import Item
from game.screens.options import Assists

if TYPE_CHECKING:
    from game.screens.play import Play


class Pause(Dialog):
    NAME = "pause"

    def __init__(self, game: Game, play: "Play") -> None:
        super().__init__(game)
        self._play = play

    def title(self) -> str:
        course = self._play.course
        title = localised(course.level.titles)
        return title if course.custom else f"{number_of(course.level.name)} · {title}"

    def entries(self) -> list[Item]:
        game, play = self.game, self._play
        return [
            Item(_("Resume"), self.back),
            Item(_("Back to the checkpoint"), self._give_up),
            Item(_("Restart"), play.restart),
            Item(_("Heroes"), lambda: game.push(Heroes(game, play.setup.character, play.dismiss_guest))),
            Item(_("Assists"), lambda: game.push(Assists(game, self._skip if play.can_skip else None))),
            Item(_("Options"), lambda: routes.open_options(game)),
            Item(_("Leave"), play.leave),
        ]

    def press(self, press: Press) -> None:
        if press.action == "pause" and not press.move:
            self.back()
        elif press.action == "restart" and not press.move:
            self._play.restart()
        else:
            super().press(press)

    def resume(self) -> None:
        self._play.take_up_settings()

    def _give_up(self) -> None:
        self.game.pop()
        self.game.controls.latch.give_up()

    def _skip(self) -> None:
        course = self._play.course
        self.game.profile.note("skipped", course.level.name)
        routes.onward(self.game, course.following)
